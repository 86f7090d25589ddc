package city

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// signJunctions names the streets at each junction, on the first corner that has room for a pole.
func (b *builder) signJunctions() {
	atlas := newSignAtlas()
	for _, j := range b.junctions() {
		for _, c := range j.corners() {
			if c.first.Name == c.second.Name {
				continue
			}
			foot := c.at.Add(c.awayFromRoad().Normalize().Mul(1.7))
			if !b.claimBesideRoad(foot, 0.1) {
				continue
			}
			foot = b.Land.OnEarth(foot)
			b.MeshAt(render.Solid, render.Near, foot).Rod(iron, raised(foot, -footing), raised(foot, 3.05), 5, 0.035, 0.03)
			signs := b.MeshAt(render.Sign, render.Near, foot)
			atlas.addSign(signs, c.first, raised(foot, 2.75))
			atlas.addSign(signs, c.second, raised(foot, 2.45))
			break
		}
	}
	b.World.Signs = atlas.picture
}

// The size of a plate in pixels, and how many the atlas holds.
const (
	plateWidth, plateHeight = 512, 64
	plateColumns, plateRows = 4, 32
)

// Prague's street plates are red, with a white border.
var (
	plateRed   = image.NewUniform(color.NRGBA{R: 150, G: 28, B: 26, A: 255})
	plateWhite = image.NewUniform(color.NRGBA{R: 226, G: 222, B: 212, A: 255})
)

// signAtlas is one picture with a plate for each name.
type signAtlas struct {
	face    font.Face
	picture *image.NRGBA
	plates  map[string]image.Rectangle
}

func newSignAtlas() *signAtlas {
	// The typeface is embedded, so it cannot fail.
	typeface, _ := opentype.Parse(liberationsansbold.TTF)
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 32, DPI: 72})
	return &signAtlas{
		face:    face,
		picture: image.NewNRGBA(image.Rect(0, 0, plateColumns*plateWidth, plateRows*plateHeight)),
		plates:  map[string]image.Rectangle{},
	}
}

// addSign adds a plate that points along a street, and reads the same from both sides.
func (a *signAtlas) addSign(m *mesh.Mesh, street arm, at vec) {
	const height = 0.26
	plate := a.plateOf(street.Name)
	if plate.Empty() {
		return
	}
	lowerLeft := a.uv(plate.Min.X, plate.Max.Y)
	upperRight := a.uv(plate.Max.X, plate.Min.Y)
	length := height * float32(plate.Dx()) / plateHeight
	end := at.Add(street.direction.Mul(length))
	for _, side := range []segment{{from: at, to: end}, {from: end, to: at}} {
		m.Quad(mesh.Paint{}, side.upright(0, height), side.right(), lowerLeft, upperRight)
	}
}

func (a *signAtlas) uv(x, y int) mgl32.Vec2 {
	size := a.picture.Rect.Size()
	return mgl32.Vec2{float32(x) / float32(size.X), float32(y) / float32(size.Y)}
}

// plateOf paints a name when it is first asked for. The plate is empty if the name is too long, if the typeface cannot write it, or
// if the atlas is full.
func (a *signAtlas) plateOf(name string) image.Rectangle {
	const margin, baseline = 20, 45
	name = strings.ToUpper(name)
	if plate, known := a.plates[name]; known {
		return plate
	}
	width := font.MeasureString(a.face, name).Ceil() + 2*margin
	slot := len(a.plates)
	if name == "" || width > plateWidth || slot == plateColumns*plateRows || !a.canWrite(name) {
		return image.Rectangle{}
	}
	corner := image.Pt(slot%plateColumns*plateWidth, slot/plateColumns*plateHeight)
	plate := image.Rect(0, 0, width, plateHeight).Add(corner)
	draw.Draw(a.picture, plate, plateRed, image.Point{}, draw.Src)
	draw.Draw(a.picture, plate.Inset(4), plateWhite, image.Point{}, draw.Src)
	draw.Draw(a.picture, plate.Inset(7), plateRed, image.Point{}, draw.Src)
	pen := font.Drawer{Dst: a.picture, Src: plateWhite, Face: a.face, Dot: fixed.P(corner.X+margin, corner.Y+baseline)}
	pen.DrawString(name)
	a.plates[name] = plate
	return plate
}

func (a *signAtlas) canWrite(name string) bool {
	for _, letter := range name {
		if _, has := a.face.GlyphAdvance(letter); !has {
			return false
		}
	}
	return true
}
