// Package chart draws a district flat, for the minimap and the end screen.
package chart

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/vector"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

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

// New draws a district's houses and streets, so many pixels wide.
func New(d *district.District, side int) *Chart {
	c := &Chart{image.NewRGBA(image.Rect(0, 0, side, side)), d.Area}
	draw.Draw(c.Image, c.Image.Rect, image.NewUniform(color.RGBA{20, 23, 31, 255}), image.Point{}, draw.Src)
	pen := vector.NewRasterizer(side, side)
	for _, b := range d.Buildings {
		if d.Area.Contains(b.Outline[0][0]) {
			var corners []mgl32.Vec2
			for _, p := range b.Outline[0] {
				corners = append(corners, c.pixel(p))
			}
			outline(pen, corners...)
		}
	}
	c.ink(pen, mesh.RGB(0x30343f))
	var streets [][2]district.Point
	for _, e := range d.Edges {
		streets = append(streets, [2]district.Point{d.Nodes[e.A], d.Nodes[e.B]})
	}
	c.Draw(streets, mesh.RGB(0x5a5f6d), 0.0045)
	return c
}

// Share is where a point lies, from 0 to 1 rightward and downward.
func (c *Chart) Share(p district.Point) mgl32.Vec2 {
	middle := c.area.Centre()
	return mgl32.Vec2{0.5 + float32(p.X-middle.X)/c.span(), 0.5 - float32(p.Y-middle.Y)/c.span()}
}

// PointAt is the inverse of Share.
func (c *Chart) PointAt(share mgl32.Vec2) district.Point {
	middle := c.area.Centre()
	return district.Point{X: middle.X + district.Length((share[0]-0.5)*c.span()), Y: middle.Y - district.Length((share[1]-0.5)*c.span())}
}

func (c *Chart) span() float32 { return 1.06 * float32(max(c.area.Width(), c.area.Height())) }

func (c *Chart) pixel(p district.Point) mgl32.Vec2 { return c.Share(p).Mul(float32(c.Image.Rect.Dx())) }

// Draw adds strokes, whose width is a share of the chart's.
func (c *Chart) Draw(strokes [][2]district.Point, ink mesh.Color, width float32) {
	side := c.Image.Rect.Dx()
	pen := vector.NewRasterizer(side, side)
	for _, stroke := range strokes {
		if a, b := c.pixel(stroke[0]), c.pixel(stroke[1]); a != b {
			along := b.Sub(a).Normalize().Mul(width * float32(side) / 2)
			across := mgl32.Vec2{-along[1], along[0]}
			outline(pen, a.Add(across), b.Add(across), b.Add(along), b.Sub(across), a.Sub(across), a.Sub(along))
		}
	}
	c.ink(pen, ink)
}

// Spot adds a disc, whose radius is a share of the chart's width.
func (c *Chart) Spot(at district.Point, ink mesh.Color, radius float32) {
	side, middle := c.Image.Rect.Dx(), c.pixel(at)
	var corners []mgl32.Vec2
	for _, p := range mesh.Circle(mgl32.Vec3{}, radius*float32(side), 24) {
		corners = append(corners, middle.Add(mgl32.Vec2{p[0], p[2]}))
	}
	pen := vector.NewRasterizer(side, side)
	outline(pen, corners...)
	c.ink(pen, ink)
}

func outline(pen *vector.Rasterizer, corners ...mgl32.Vec2) {
	pen.MoveTo(corners[0].Elem())
	for _, corner := range corners[1:] {
		pen.LineTo(corner.Elem())
	}
	pen.ClosePath()
}

func (c *Chart) ink(pen *vector.Rasterizer, ink mesh.Color) {
	pen.Draw(c.Image, c.Image.Rect, image.NewUniform(color.NRGBA{ink[0], ink[1], ink[2], ink[3]}), image.Point{})
}
