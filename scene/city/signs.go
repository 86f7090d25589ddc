package city

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/lettering"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// signJunctions names the streets at each junction, on the first corner that has room for a pole.
func (b *builder) signJunctions() {
	atlas := newSignAtlas(b.district.EnglishNames)
	const leastGap = 25
	poles := grid[vec]{}
	for _, j := range b.junctions() {
		for _, c := range j.corners() {
			if c.first.Name == c.second.Name {
				continue
			}
			foot := c.at.Add(c.awayFromRoad().Normalize().Mul(1.7))
			isClose := func(other vec) bool { return other.Sub(foot).Len() < leastGap }
			if slices.ContainsFunc(poles.near(foot), isClose) || !b.claimBesideRoad(foot, 0.1) {
				continue
			}
			poles.add(foot, leastGap, foot)
			foot = b.Land.OnEarth(foot)
			b.MeshAt(render.Solid, render.Near, foot).Rod(iron, mesh.Raised(foot, -footing), mesh.Raised(foot, 3.05), 5, 0.035, 0.03)
			signs := b.MeshAt(render.Sign, render.Near, foot)
			atlas.addSign(signs, c.first, mesh.Raised(foot, 2.75))
			atlas.addSign(signs, c.second, mesh.Raised(foot, 2.45))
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

	plateLettering = lettering.Style{Font: lettering.Bold, Size: 32}
)

// signAtlas is one picture with a plate for each name.
type signAtlas struct {
	englishNames map[string]string
	picture      *image.NRGBA
	plates       map[string]image.Rectangle
}

func newSignAtlas(englishNames map[string]string) *signAtlas {
	return &signAtlas{
		englishNames: englishNames,
		picture:      image.NewNRGBA(image.Rect(0, 0, plateColumns*plateWidth, plateRows*plateHeight)),
		plates:       map[string]image.Rectangle{},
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

// plateOf paints a name when it is first asked for. The plate is empty if the name is too long or cannot be written, or if the
// atlas is full.
func (a *signAtlas) plateOf(name string) image.Rectangle {
	const margin, baseline = 20, 45
	name = strings.ToUpper(lettering.Legible(name, a.englishNames))
	if plate, known := a.plates[name]; known {
		return plate
	}
	width := int(plateLettering.Width(name)) + 2*margin
	slot := len(a.plates)
	if !strings.ContainsFunc(name, unicode.IsLetter) || width > plateWidth || slot == plateColumns*plateRows {
		return image.Rectangle{}
	}
	corner := image.Pt(slot%plateColumns*plateWidth, slot/plateColumns*plateHeight)
	plate := image.Rect(0, 0, width, plateHeight).Add(corner)
	draw.Draw(a.picture, plate, plateRed, image.Point{}, draw.Src)
	draw.Draw(a.picture, plate.Inset(4), plateWhite, image.Point{}, draw.Src)
	draw.Draw(a.picture, plate.Inset(7), plateRed, image.Point{}, draw.Src)
	plateLettering.Draw(a.picture, corner.Add(image.Pt(margin, baseline)), name, plateWhite.C)
	a.plates[name] = plate
	return plate
}
