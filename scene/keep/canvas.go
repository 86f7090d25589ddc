package keep

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/vector"

	"stiny/assets/builtin/curve"
	"stiny/scene/mesh"
)

type point = mgl32.Vec2

// canvas is a part of a picture. Its points are in pixels from its upper left corner.
type canvas struct {
	picture *image.RGBA
	part    image.Rectangle
	shapes  *vector.Rasterizer
}

func (c canvas) size() (width, height float32) { return float32(c.part.Dx()), float32(c.part.Dy()) }

// fill paints a polygon, as far as it lies on the canvas.
func (c canvas) fill(paint mesh.Color, corners ...point) {
	var box image.Rectangle
	for _, corner := range corners {
		pixel := image.Pt(int(math.Floor(float64(corner.X()))), int(math.Floor(float64(corner.Y()))))
		box = box.Union(image.Rectangle{Min: pixel, Max: pixel.Add(image.Pt(1, 1))})
	}
	box = box.Intersect(image.Rectangle{Max: c.part.Size()})
	if box.Empty() {
		return
	}
	origin := point{float32(box.Min.X), float32(box.Min.Y)}
	c.shapes.Reset(box.Dx(), box.Dy())
	c.shapes.MoveTo(corners[0].Sub(origin).Elem())
	for _, corner := range corners[1:] {
		c.shapes.LineTo(corner.Sub(origin).Elem())
	}
	c.shapes.ClosePath()
	ink := image.NewUniform(color.NRGBA{R: paint[0], G: paint[1], B: paint[2], A: paint[3]})
	c.shapes.Draw(c.picture, box.Add(c.part.Min), ink, image.Point{})
}

// band paints the whole width, between two heights.
func (c canvas) band(paint mesh.Color, top, bottom float32) {
	width, _ := c.size()
	c.box(paint, point{0, top}, point{width, bottom})
}

func (c canvas) box(paint mesh.Color, low, high point) {
	c.fill(paint, low, point{high.X(), low.Y()}, high, point{low.X(), high.Y()})
}

func (c canvas) oval(paint mesh.Color, middle point, across, down float32) {
	var corners [20]point
	for i := range corners {
		share := float32(i) / float32(len(corners))
		corners[i] = middle.Add(point{across * curve.Cos(share), down * curve.Sin(share)})
	}
	c.fill(paint, corners[:]...)
}

// blur is an oval that fades toward its edge.
func (c canvas) blur(paint mesh.Color, middle point, across, down float32) {
	for share := float32(1); share > 0.25; share -= 0.1 {
		c.oval(paint.Fade(0.16), middle, across*share, down*share)
	}
}

func (c canvas) diamond(paint mesh.Color, middle point, across, down float32) {
	c.fill(paint, middle.Sub(point{across, 0}), middle.Sub(point{0, down}), middle.Add(point{across, 0}), middle.Add(point{0, down}))
}

// leaf paints a pointed shape between its stalk and its tip. It also serves for a twig or a leg.
func (c canvas) leaf(paint mesh.Color, stalk, tip point, halfWidth float32) {
	along := tip.Sub(stalk)
	across := point{-along.Y(), along.X()}.Normalize().Mul(halfWidth)
	near, far := stalk.Add(along.Mul(0.25)), stalk.Add(along.Mul(0.6))
	c.fill(paint, stalk, near.Add(across), far.Add(across), tip, far.Sub(across), near.Sub(across))
}

// figure paints an outline whose Y runs up, so many pixels to its unit. A negative size has it face the other way.
func (c canvas) figure(paint mesh.Color, outline []point, at point, size float32) {
	corners := make([]point, len(outline))
	for i, p := range outline {
		corners[i] = at.Add(point{p.X() * size, -p.Y() * mgl32.Abs(size)})
	}
	c.fill(paint, corners...)
}
