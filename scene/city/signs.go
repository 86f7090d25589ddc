package city

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// The picture of the signs is a table of plates.
const (
	plateWidth, plateHeight = 512, 64
	plateColumns, plateRows = 4, 32
)

type signwriter struct {
	face   font.Face
	img    *image.NRGBA
	plates map[string]image.Rectangle
}

// signJunctions names the streets at each junction, on Prague's red plates.
func (b *builder) signJunctions() {
	// The typeface is embedded, so it cannot fail.
	typeface, _ := opentype.Parse(liberationsansbold.TTF)
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 32, DPI: 72})
	w := signwriter{face, image.NewNRGBA(image.Rect(0, 0, plateColumns*plateWidth, plateRows*plateHeight)), map[string]image.Rectangle{}}
	for _, j := range b.junctions() {
		for i := range j.arms {
			c, p, q, found := j.cornerAfter(i)
			at := c.at.Add(p.way.Add(q.way).Normalize().Mul(1.7))
			if !found || p.Name == q.Name || !b.stand(at, 0.1) {
				continue
			}
			b.meshAt(render.Solid, render.Near, at).Rod(iron, at, raised(at, 3.05), 5, 0.035, 0.03)
			w.hang(b.meshAt(render.Sign, render.Near, at), p.Name, raised(at, 2.75), p.way)
			w.hang(b.meshAt(render.Sign, render.Near, at), q.Name, raised(at, 2.45), q.way)
			break
		}
	}
	b.World.Signs = w.img
}

// hang adds a plate that points along a street, and reads the same from both sides.
func (w *signwriter) hang(m *mesh.Mesh, name string, at, way vec) {
	const height = 0.26
	plate := w.plate(name)
	if plate.Empty() {
		return
	}
	uv := func(x, y int) mgl32.Vec2 {
		return mgl32.Vec2{float32(x) / float32(w.img.Rect.Dx()), float32(y) / float32(w.img.Rect.Dy())}
	}
	end := at.Add(way.Mul(height * float32(plate.Dx()) / plateHeight))
	for _, s := range []stretch{{at, end}, {end, at}} {
		normal, paint := rightOf(s.way()), mesh.Paint{}
		m.Join(m.Add(s.a, normal, uv(plate.Min.X, plate.Max.Y), paint), m.Add(s.b, normal, uv(plate.Max.X, plate.Max.Y), paint),
			m.Add(raised(s.b, at[1]+height), normal, uv(plate.Max.X, plate.Min.Y), paint), m.Add(raised(s.a, at[1]+height), normal, uv(plate.Min.X, plate.Min.Y), paint))
	}
}

// plate is empty for a name that is too long, or that the typeface cannot write.
func (w *signwriter) plate(name string) image.Rectangle {
	const margin = 20
	name = strings.ToUpper(name)
	if plate, known := w.plates[name]; known {
		return plate
	}
	width, slot := font.MeasureString(w.face, name).Ceil()+2*margin, len(w.plates)
	if name == "" || width > plateWidth || slot == plateColumns*plateRows || slices.ContainsFunc([]rune(name), func(r rune) bool {
		_, has := w.face.GlyphAdvance(r)
		return !has
	}) {
		return image.Rectangle{}
	}
	plate := image.Rect(0, 0, width, plateHeight).Add(image.Pt(slot%plateColumns*plateWidth, slot/plateColumns*plateHeight))
	red, white := image.NewUniform(color.NRGBA{150, 28, 26, 255}), image.NewUniform(color.NRGBA{226, 222, 212, 255})
	for i, paint := range []image.Image{red, white, red} {
		draw.Draw(w.img, plate.Inset([]int{0, 4, 7}[i]), paint, image.Point{}, draw.Src)
	}
	pen := font.Drawer{Dst: w.img, Src: white, Face: w.face, Dot: fixed.P(plate.Min.X+margin, plate.Min.Y+45)}
	pen.DrawString(name)
	w.plates[name] = plate
	return plate
}
