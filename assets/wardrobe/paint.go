package wardrobe

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/builtin/figure"
	"stiny/assets/model"
)

// rgb is a colour as a texture holds it: sRGB, from 0 to 1.
type rgb = mgl32.Vec3

// rgbOf mutes a look's colour as much as a built-in figure does.
func rgbOf(c figure.Color) rgb {
	const muting = 0.84
	return rgb{float32(uint8(c >> 16)), float32(uint8(c >> 8)), float32(uint8(c))}.Mul(muting / 255)
}

func lightness(c rgb) float32 { return c.Dot(rgb{0.3, 0.5, 0.2}) }

// redyed turns a material of one usual colour into another, and keeps its light and shade.
func redyed(c, usual, wanted rgb) rgb {
	// This keeps the noise of a black material from being raised with its colour.
	const floor = 0.12
	shade := (lightness(c) + floor) / (lightness(usual) + floor)
	return wanted.Mul(mgl32.Clamp(shade, 0.4, 1.35))
}

// likeness is 1 for the same hue in any light, and 0 for one that is far warmer or colder.
func likeness(c, other rgb) float32 {
	warmth := func(c rgb) float32 { return c.X() - c.Z() }
	return curve.Smoothstep(0.13, 0.06, mgl32.Abs(warmth(c)-warmth(other)))
}

// easel holds the textures of a model that are being painted, by the numbers of their images.
type easel struct {
	model  *model.Model
	sheets map[int]*sheet
}

// sheet is one of them. Each of its pixels is painted only once.
type sheet struct {
	pixels  *image.RGBA
	painted []bool
}

// texel is a pixel of a texture, and where it lies on the body.
type texel struct {
	color rgb
	at    mgl32.Vec3
	// inside is 1 within the mouth, and 0 on the outside of the body.
	inside float32
}

// newEasel takes a model whose list of images is its own.
func newEasel(m *model.Model) *easel { return &easel{model: m, sheets: map[int]*sheet{}} }

// workOn hands over the texture of a piece, if it has one.
func (e *easel) workOn(p piece, work func(*sheet)) error {
	texture := e.model.Materials[p.primitive.Material].ColorMap
	if texture == nil {
		return nil
	}
	if e.sheets[texture.Image] == nil {
		if err := e.open(texture); err != nil {
			return err
		}
	}
	work(e.sheets[texture.Image])
	return nil
}

func (e *easel) open(texture *model.Texture) error {
	needsAlpha := slices.ContainsFunc(e.model.Materials, func(m model.Material) bool {
		return m.ColorMap != nil && m.ColorMap.Image == texture.Image && m.Alpha != model.Opaque
	})
	pixels, err := e.model.Pixels(texture.Image, model.ColorSide, needsAlpha)
	if err != nil {
		return err
	}
	e.sheets[texture.Image] = &sheet{pixels: pixels, painted: make([]bool, len(pixels.Pix)/4)}
	return nil
}

// finish puts the painted textures in place of the model's.
func (e *easel) finish() error {
	decoded := map[int]*image.RGBA{}
	maps.Copy(decoded, e.model.Decoded)
	for number, painted := range e.sheets {
		file, err := model.EncodeImage(painted.pixels, false)
		if err != nil {
			return err
		}
		e.model.Images[number] = file
		delete(decoded, number)
		if painted.pixels.Opaque() {
			decoded[number] = painted.pixels
		}
	}
	e.model.Decoded = decoded
	return nil
}

func (s *sheet) place(uv mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{uv.X() * float32(s.pixels.Rect.Dx()), uv.Y() * float32(s.pixels.Rect.Dy())}
}

// read also returns the opacity, which the pixel's colour has been multiplied by.
func (s *sheet) read(pixel image.Point) (rgb, uint8) {
	c := s.pixels.RGBAAt(pixel.X, pixel.Y)
	return rgb{float32(c.R), float32(c.G), float32(c.B)}.Mul(1 / max(float32(c.A), 1)), c.A
}

// middleColor has the median lightness among the middles of some of a piece's triangles. It is black if there are none.
func (s *sheet) middleColor(p piece, isChosen func(spot) bool) rgb {
	var colors []rgb
	for corners := range slices.Chunk(p.primitive.Indices, 3) {
		if !isChosen(p.spots[corners[0]]) {
			continue
		}
		var middle mgl32.Vec2
		for _, corner := range corners {
			middle = middle.Add(s.place(p.primitive.Vertices[corner].UV).Mul(1.0 / 3))
		}
		if c, opacity := s.read(image.Pt(int(middle.X()), int(middle.Y())).Mod(s.pixels.Rect)); opacity > math.MaxUint8/2 {
			colors = append(colors, c)
		}
	}
	if len(colors) == 0 {
		return rgb{}
	}
	slices.SortFunc(colors, func(a, b rgb) int { return cmp.Compare(lightness(a), lightness(b)) })
	return colors[len(colors)/2]
}

// paint recolours those of a piece's triangles that have a chosen corner. Then it goes a little past their edges, so that no
// seam shows where the texture is filtered.
func (s *sheet) paint(p piece, isChosen func(spot) bool, colorOf func(texel) rgb) {
	const bleed = 3
	for _, margin := range []float32{0, bleed} {
		for corners := range slices.Chunk(p.primitive.Indices, 3) {
			if slices.ContainsFunc(corners, func(i uint32) bool { return isChosen(p.spots[i]) }) {
				s.paintTriangle(p, corners, margin, colorOf)
			}
		}
	}
}

func (s *sheet) paintTriangle(p piece, corners []uint32, margin float32, colorOf func(texel) rgb) {
	var flat [3]mgl32.Vec2
	var bounds image.Rectangle
	for i, corner := range corners {
		flat[i] = s.place(p.primitive.Vertices[corner].UV)
		pixel := image.Pt(int(flat[i].X()), int(flat[i].Y()))
		bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(pixel).Inset(-1 - int(margin)))
	}
	area := cross(flat[1].Sub(flat[0]), flat[2].Sub(flat[0]))
	// A triangle that is larger than its texture repeats it, and has no pixels of its own.
	if area == 0 || bounds.Dx() > s.pixels.Rect.Dx() || bounds.Dy() > s.pixels.Rect.Dy() {
		return
	}
	// least is the weight that each corner has at the margin beyond its opposite edge.
	var least mgl32.Vec3
	for i := range least {
		least[i] = -margin * flat[(i+2)%3].Sub(flat[(i+1)%3]).Len() / mgl32.Abs(area)
	}
	perColumn := weightsIn(flat, flat[0].Add(mgl32.Vec2{1, 0})).Sub(mgl32.Vec3{1, 0, 0})
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		first := weightsIn(flat, mgl32.Vec2{float32(bounds.Min.X) + 0.5, float32(y) + 0.5})
		from, to := columnsWithin(first.Sub(least), perColumn, bounds.Dx())
		pixel := image.Pt(bounds.Min.X+from, y).Mod(s.pixels.Rect)
		for column := from; column < to; column++ {
			if isPainted := &s.painted[pixel.Y*s.pixels.Rect.Dx()+pixel.X]; !*isPainted {
				*isPainted = true
				s.paintPixel(pixel, p.texelAt(corners, first.Add(perColumn.Mul(float32(column)))), colorOf)
			}
			pixel.X++
			if pixel.X == s.pixels.Rect.Dx() {
				pixel.X = 0
			}
		}
	}
}

// columnsWithin returns those of a row in which three values that change evenly along it are all positive.
func columnsWithin(first, perColumn mgl32.Vec3, width int) (from, to int) {
	low, high := 0.0, float64(width-1)
	for i, value := range first {
		zeroAt := float64(-value / perColumn[i])
		switch {
		case perColumn[i] > 0:
			low = max(low, zeroAt)
		case perColumn[i] < 0:
			high = min(high, zeroAt)
		case value < 0:
			return 0, 0
		}
	}
	if low > high {
		return 0, 0
	}
	return int(math.Ceil(low)), int(high) + 1
}

func (s *sheet) paintPixel(pixel image.Point, t texel, colorOf func(texel) rgb) {
	var opacity uint8
	t.color, opacity = s.read(pixel)
	c := colorOf(t)
	toByte := func(share float32) uint8 { return uint8(mgl32.Clamp(share, 0, 1)*float32(opacity) + 0.5) }
	s.pixels.SetRGBA(pixel.X, pixel.Y, color.RGBA{R: toByte(c.X()), G: toByte(c.Y()), B: toByte(c.Z()), A: opacity})
}

// texelAt has no colour yet. One that is past the triangle's edge lies on that edge.
func (p piece) texelAt(corners []uint32, weights mgl32.Vec3) (t texel) {
	weights = mgl32.Vec3{max(weights[0], 0), max(weights[1], 0), max(weights[2], 0)}
	total := weights[0] + weights[1] + weights[2]
	for i, corner := range corners {
		t.at = t.at.Add(p.spots[corner].at.Mul(weights[i] / total))
		if p.spots[corner].isInMouth {
			t.inside += weights[i] / total
		}
	}
	return t
}

func cross(a, b mgl32.Vec2) float32 { return a[0]*b[1] - a[1]*b[0] }

// weightsIn gives each corner's share of a point. All are positive within the triangle, which must have an area.
func weightsIn(corners [3]mgl32.Vec2, at mgl32.Vec2) mgl32.Vec3 {
	a, b, c := corners[0].Sub(at), corners[1].Sub(at), corners[2].Sub(at)
	areas := mgl32.Vec3{cross(b, c), cross(c, a), cross(a, b)}
	return areas.Mul(1 / (areas[0] + areas[1] + areas[2]))
}
