package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

type shape int

const (
	lettering shape = iota
	filled
	outlined
	diamond
	pictured
)

// mark is one thing to draw, in pixels. Size is a radius, a font's size, or 1 for a square picture.
type mark struct {
	shape      shape
	rect, clip image.Rectangle
	color      Color
	size       float32
	text       string
	font       Font
	image      *image.RGBA
}

func (u *UI) add(m mark) {
	m.clip = u.clip
	u.marks = append(u.marks, m)
}

func (u *UI) addShape(s shape, r Rect, radius float32, c Color) {
	rect := u.Pixels(r)
	u.add(mark{shape: s, rect: rect, color: c, size: float32(min(u.pixel(radius), rect.Dx()/2, rect.Dy()/2))})
}

// Fill draws a rounded rectangle, or with a large radius a circle.
func (u *UI) Fill(r Rect, radius float32, c Color) { u.addShape(filled, r, radius, c) }

// Outline draws the edge of a rounded rectangle.
func (u *UI) Outline(r Rect, radius float32, c Color) { u.addShape(outlined, r, radius, c) }

// Diamond draws a square on its corner.
func (u *UI) Diamond(r Rect, c Color) { u.addShape(diamond, r, r.W, c) }

// Draw paints what the last tick described.
func (u *UI) Draw(screen *ebiten.Image) {
	u.covered = coveredBy(u.marks, screen.Bounds())
	for _, m := range u.marks {
		target := screen.SubImage(m.clip).(*ebiten.Image)
		tint := color.NRGBA{m.color[0], m.color[1], m.color[2], m.color[3]}
		if m.shape == pictured {
			var options ebiten.DrawImageOptions
			options.GeoM.Translate(float64(m.rect.Min.X), float64(m.rect.Min.Y))
			target.DrawImage(u.discs.of(m.image, m.rect.Dx(), m.size > 0), &options)
			continue
		}
		if m.shape != lettering {
			stretch(target, u.masks.of(m.shape, int(m.size), max(u.pixel(1), 1)), m.rect, tint)
			continue
		}
		face := u.letters.face(m.font, m.size)
		var options text.DrawOptions
		options.GeoM.Translate(float64(m.rect.Min.X), float64(m.rect.Min.Y)-face.Metrics().HAscent)
		options.ColorScale.ScaleWithColor(tint)
		text.Draw(target, m.text, face, &options)
	}
}

// Lay copies what Draw painted onto the window, and spares the pixels between.
func (u *UI) Lay(window ebiten.FinalScreen, screen *ebiten.Image, place ebiten.GeoM) {
	for _, r := range u.covered {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
		options.GeoM.Concat(place)
		window.DrawImage(screen.SubImage(r).(*ebiten.Image), &options)
	}
}

// coveredBy returns rectangles that hold every mark, and do not overlap.
func coveredBy(marks []mark, screen image.Rectangle) (runs []image.Rectangle) {
	const cell = 16
	columns, rows := screen.Dx()/cell+2, screen.Dy()/cell+1
	used := make([]bool, columns*rows)
	for _, m := range marks {
		r := m.rect
		if m.shape == lettering {
			r = r.Inset(-int(m.size))
		}
		r = r.Intersect(m.clip).Intersect(screen)
		for y := r.Min.Y / cell; y*cell < r.Max.Y; y++ {
			for x := r.Min.X / cell; x*cell < r.Max.X; x++ {
				used[y*columns+x] = true
			}
		}
	}
	for i, first := 0, 0; i < len(used); i++ {
		if !used[i] {
			if first < i {
				runs = append(runs, image.Rect(first%columns*cell, i/columns*cell, i%columns*cell, (i/columns+1)*cell))
			}
			first = i + 1
		}
	}
	return runs
}

// stretch draws a mask's corners as they are, and its middle row and column
// across the rest of a rectangle.
func stretch(target, mask *ebiten.Image, r image.Rectangle, tint color.NRGBA) {
	corner := mask.Bounds().Dx() / 2
	from := [4]int{0, corner, corner + 1, 2*corner + 1}
	xs, ys := [4]int{r.Min.X, r.Min.X + corner, r.Max.X - corner, r.Max.X}, [4]int{r.Min.Y, r.Min.Y + corner, r.Max.Y - corner, r.Max.Y}
	var vertices [16]ebiten.Vertex
	indices := make([]uint32, 0, 54)
	for i := range uint32(len(vertices)) {
		row, column := i/4, i%4
		vertices[i] = ebiten.Vertex{
			DstX: float32(xs[column]), DstY: float32(ys[row]), SrcX: float32(from[column]), SrcY: float32(from[row]),
			ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255, ColorA: float32(tint.A) / 255,
		}
		if row < 3 && column < 3 {
			indices = append(indices, i, i+1, i+4, i+1, i+5, i+4)
		}
	}
	target.DrawTriangles32(vertices[:], indices, mask, nil)
}

type maskKey struct {
	shape             shape
	radius, thickness int
}

// maskCache holds white shapes with smooth edges.
type maskCache map[maskKey]*ebiten.Image

func (c maskCache) of(s shape, radius, thickness int) *ebiten.Image {
	key := maskKey{s, radius, thickness}
	if c[key] == nil {
		c[key] = ebiten.NewImageFromImage(maskOf(s, radius, thickness))
	}
	return c[key]
}

func maskOf(s shape, radius, thickness int) *image.Alpha {
	img := image.NewAlpha(image.Rect(0, 0, 2*radius+1, 2*radius+1))
	for i := range img.Pix {
		x, y := math.Abs(float64(i%img.Stride-radius)), math.Abs(float64(i/img.Stride-radius))
		x, y = max(x-0.5, 0), max(y-0.5, 0)
		depth := float64(radius) - math.Hypot(x, y)
		switch {
		case radius == 0:
			depth = 1
		case s == diamond:
			depth = (float64(radius) - x - y) / math.Sqrt2
		case s == outlined:
			depth = min(depth, float64(thickness)-depth)
		}
		img.Pix[i] = uint8(255 * min(max(depth+0.5, 0), 1))
	}
	return img
}
