package city

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/lettering"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// sign is a plate that stands on a level line, and is read from that line's right.
type sign struct {
	plate
	foot   segment
	height float32
	// namesStreet puts it first, if there is not room for every plate.
	namesStreet bool
}

// plate is a line of text in a border.
type plate struct {
	text        string
	font        lettering.Font
	ground, ink mesh.Color
}

// The sizes of plates and of the picture that holds them all, in pixels.
const (
	plateHeight   = 48
	atlasWidth    = 2048
	mostAtlasRows = 80
)

func (p plate) style() lettering.Style {
	if p.font == lettering.Display {
		return lettering.Style{Font: p.font, Size: 32}
	}
	return lettering.Style{Font: p.font, Size: 26}
}

func (p plate) width() int {
	const margin = 13
	return max(int(p.style().Width(p.text))+2*margin, plateHeight)
}

// aspect is the plate's width over its height.
func (p plate) aspect() float32 { return float32(p.width()) / plateHeight }

func (p plate) paint(picture *image.RGBA) {
	const baseline = 35
	area := picture.Rect
	colorOf := func(c mesh.Color) *image.Uniform {
		return image.NewUniform(color.NRGBA{R: c[0], G: c[1], B: c[2], A: c[3]})
	}
	draw.Draw(picture, area, colorOf(p.ground), image.Point{}, draw.Src)
	draw.Draw(picture, area.Inset(3), colorOf(p.ink), image.Point{}, draw.Src)
	draw.Draw(picture, area.Inset(5), colorOf(p.ground), image.Point{}, draw.Src)
	left := (area.Dx() - int(p.style().Width(p.text))) / 2
	p.style().Draw(picture, area.Min.Add(image.Pt(left, baseline)), p.text, colorOf(p.ink).C)
}

// paintSigns makes one picture of all the plates, and adds the signs that it has room for.
func (b *builder) paintSigns() {
	areas, size := packPlates(b.signs)
	b.World.Signs = image.NewNRGBA(image.Rectangle{Max: size})
	// A plate is opaque, so its pixels are the same in this kind of image, which is far quicker to draw on.
	whole := (*image.RGBA)(b.World.Signs)
	for p, area := range areas {
		p.paint(whole.SubImage(area).(*image.RGBA))
	}
	uvOf := func(x, y int) mgl32.Vec2 {
		return mgl32.Vec2{float32(x) / float32(size.X), float32(y) / float32(size.Y)}
	}
	for _, s := range b.signs {
		if area, fits := areas[s.plate]; fits {
			m := b.MeshAt(render.Sign, render.Near, s.foot.from)
			m.Quad(mesh.Paint{}, s.foot.upright(0, s.height), s.foot.right(), uvOf(area.Min.X, area.Max.Y), uvOf(area.Max.X, area.Min.Y))
		}
	}
}

// packPlates lays each different plate in rows, and returns their places and the size that they take.
func packPlates(signs []sign) (areas map[plate]image.Rectangle, size image.Point) {
	areas = map[plate]image.Rectangle{}
	ofStreets := slices.DeleteFunc(slices.Clone(signs), func(s sign) bool { return !s.namesStreet })
	var next image.Point
	for _, s := range slices.Concat(ofStreets, signs) {
		if _, known := areas[s.plate]; known {
			continue
		}
		if next.X+s.width() > atlasWidth {
			if next.Y+plateHeight == mostAtlasRows*plateHeight {
				continue
			}
			next = image.Pt(0, next.Y+plateHeight)
		}
		areas[s.plate] = image.Rect(0, 0, s.width(), plateHeight).Add(next)
		next.X += s.width()
	}
	return areas, image.Pt(atlasWidth, next.Y+plateHeight)
}
