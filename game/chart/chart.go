// Package chart draws a district flat, for the minimap, the end screen and heat maps. A district
// and strokes go in, and an image comes out. It also plots lines, and a match's chances.
package chart

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"
	"golang.org/x/image/vector"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

var (
	background = color.RGBA{R: 20, G: 23, B: 31, A: 255}
	houseInk   = mesh.RGB(0x30343f)
	streetInk  = mesh.RGB(0x5a5f6d)
	waterInk   = mesh.RGB(0x1d3f5e)
	bridgeInk  = mesh.RGB(0xa9aebb)
	tunnelInk  = mesh.RGB(0x3d414d)
)

// streetWidth is a share of the chart's.
const streetWidth = 0.0045

// Chart is a square picture of the play area, north up.
type Chart struct {
	Image *image.RGBA
	area  district.Rect
}

// Titled is a finished chart, and what it shows.
type Titled struct {
	Title string
	Image *image.RGBA
}

// New draws a district's water, houses, streets and bridges, so many pixels wide.
func New(d *district.District, side int) *Chart {
	c := &Chart{Image: image.NewRGBA(image.Rect(0, 0, side, side)), area: d.Area}
	draw.Draw(c.Image, c.Image.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	c.drawWater(d)
	c.drawHouses(d)
	c.drawStreets(d)
	return c
}

// Copy returns a chart that is drawn on apart from this one.
func (c *Chart) Copy() *Chart {
	picture := *c.Image
	picture.Pix = slices.Clone(picture.Pix)
	return &Chart{Image: &picture, area: c.area}
}

func (c *Chart) drawWater(d *district.District) {
	// The rasterizer is slow and inexact far outside its image, and the sea reaches the horizon.
	frame := orb.Bound{Min: orb.Point{-1, -1}, Max: orb.Point{float64(c.side()) + 1, float64(c.side()) + 1}}
	shapes := c.newShapes()
	for _, ground := range d.Grounds {
		if !ground.Cover.IsWater() {
			continue
		}
		// An island's ring runs the other way round, so it is left open.
		for _, ring := range ground.Outline {
			var shore orb.Ring
			for _, point := range ring {
				pixel := c.pixel(point)
				shore = append(shore, orb.Point{float64(pixel.X()), float64(pixel.Y())})
			}
			var corners []mgl32.Vec2
			for _, corner := range clip.Ring(frame, append(shore, shore[0])) {
				corners = append(corners, mgl32.Vec2{float32(corner.X()), float32(corner.Y())})
			}
			if len(corners) > 0 {
				addPolygon(shapes, corners...)
			}
		}
	}
	c.fill(shapes, waterInk)
}

// drawStreets draws tunnels faintly under the other streets, and bridges brightly over them.
func (c *Chart) drawStreets(d *district.District) {
	var tunnels, streets, bridges [][2]district.Point
	for _, edge := range d.Edges {
		stroke := [2]district.Point{d.Nodes[edge.A], d.Nodes[edge.B]}
		switch {
		case edge.Level.IsTunnel():
			tunnels = append(tunnels, stroke)
		case edge.Level.IsBridge():
			bridges = append(bridges, stroke)
		default:
			streets = append(streets, stroke)
		}
	}
	c.Draw(tunnels, tunnelInk, streetWidth)
	c.Draw(streets, streetInk, streetWidth)
	c.Draw(bridges, bridgeInk, 1.6*streetWidth)
}

func (c *Chart) drawHouses(d *district.District) {
	shapes := c.newShapes()
	for _, building := range d.Buildings {
		walls := building.Outline[0]
		if !d.Area.Contains(walls[0]) {
			continue
		}
		var corners []mgl32.Vec2
		for _, corner := range walls {
			corners = append(corners, c.pixel(corner))
		}
		addPolygon(shapes, corners...)
	}
	c.fill(shapes, houseInk)
}

// PositionOf is where a point lies, from 0 to 1 rightward and downward.
func (c *Chart) PositionOf(p district.Point) mgl32.Vec2 {
	middle := c.area.Centre()
	east := float32(p.X - middle.X)
	north := float32(p.Y - middle.Y)
	return mgl32.Vec2{0.5 + east/c.span(), 0.5 - north/c.span()}
}

// PointAt is the inverse of [Chart.PositionOf].
func (c *Chart) PointAt(share mgl32.Vec2) district.Point {
	middle := c.area.Centre()
	east := district.Length((share.X() - 0.5) * c.span())
	south := district.Length((share.Y() - 0.5) * c.span())
	return district.Point{X: middle.X + east, Y: middle.Y - south}
}

// span is the length of ground across the chart: the play area and a margin.
func (c *Chart) span() float32 { return 1.06 * float32(max(c.area.Width(), c.area.Height())) }

// side is in pixels.
func (c *Chart) side() float32 { return float32(c.Image.Rect.Dx()) }

func (c *Chart) pixel(p district.Point) mgl32.Vec2 { return c.PositionOf(p).Mul(c.side()) }

// Draw adds strokes, whose width is a share of the chart's.
func (c *Chart) Draw(strokes [][2]district.Point, ink mesh.Color, width float32) {
	if len(strokes) == 0 {
		return
	}
	shapes := c.newShapes()
	for _, stroke := range strokes {
		addStroke(shapes, c.pixel(stroke[0]), c.pixel(stroke[1]), width*c.side())
	}
	c.fill(shapes, ink)
}

// Spot adds a disc, whose radius is a share of the chart's width.
func (c *Chart) Spot(at district.Point, ink mesh.Color, radius float32) {
	const sides = 24
	middle := c.pixel(at)
	reach := radius * c.side()
	// A fill costs as much as its chart is large, and a heat map has hundreds of discs, so only their own rows are filled.
	rows := c.Image.Rect
	rows.Min.Y = max(int(middle.Y()-reach)-1, 0)
	rows.Max.Y = min(int(middle.Y()+reach)+2, rows.Max.Y)
	if rows.Empty() {
		return
	}
	var corners []mgl32.Vec2
	for _, offset := range mesh.Circle(mgl32.Vec3{}, reach, sides) {
		corner := middle.Add(mgl32.Vec2{offset.X(), offset.Z()})
		corners = append(corners, corner.Sub(mgl32.Vec2{0, float32(rows.Min.Y)}))
	}
	strip := &Chart{Image: c.Image.SubImage(rows).(*image.RGBA)}
	shapes := strip.newShapes()
	addPolygon(shapes, corners...)
	strip.fill(shapes, ink)
}

// newShapes collects polygons that are then filled at once, so that their overlaps are no darker.
func (c *Chart) newShapes() *vector.Rasterizer {
	shapes, isSpare := spareShapes.Get().(*vector.Rasterizer)
	if !isSpare {
		shapes = &vector.Rasterizer{}
	}
	shapes.Reset(c.Image.Rect.Dx(), c.Image.Rect.Dy())
	return shapes
}

// spareShapes has those that have been filled. Each takes twice the room of its chart.
var spareShapes sync.Pool

// addStroke gives it pointed ends, which fill the gap where two strokes meet at an angle.
func addStroke(shapes *vector.Rasterizer, from, to mgl32.Vec2, width float32) {
	if from == to {
		return
	}
	along := to.Sub(from).Normalize().Mul(width / 2)
	across := mgl32.Vec2{-along.Y(), along.X()}
	addPolygon(shapes, from.Add(across), to.Add(across), to.Add(along), to.Sub(across), from.Sub(across), from.Sub(along))
}

func addPolygon(shapes *vector.Rasterizer, corners ...mgl32.Vec2) {
	shapes.MoveTo(corners[0].Elem())
	for _, corner := range corners[1:] {
		shapes.LineTo(corner.Elem())
	}
	shapes.ClosePath()
}

func (c *Chart) fill(shapes *vector.Rasterizer, ink mesh.Color) {
	paint := image.NewUniform(color.NRGBA{R: ink[0], G: ink[1], B: ink[2], A: ink[3]})
	shapes.Draw(c.Image, c.Image.Rect, paint, image.Point{})
	spareShapes.Put(shapes)
}
