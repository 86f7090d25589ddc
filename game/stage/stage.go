// Package stage dresses a view of the pursuit for the renderer. A view and a
// camera go in; a frame and its labels come out. It is given nothing else, so it
// cannot show what the viewer does not know.
package stage

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// The colours of things in the game.
var (
	Gold   = mesh.RGB(0xf2b84b)
	Green  = mesh.RGB(0x7fe0b0)
	Red    = mesh.RGB(0xff6a55)
	Violet = mesh.RGB(0xd9a0ff)
	White  = mesh.RGB(0xf4eee2)
)

// TeamColor is told apart by the colour-blind, and always comes with a shape:
// a circle for a detective and a diamond for a Shadow.
func TeamColor(team engine.Team) mesh.Color {
	if team == shadows.Detectives {
		return mesh.RGB(0x6cb8ff)
	}
	return mesh.RGB(0xff8a66)
}

// Moment is everything that a picture depends on. Equal moments look the same.
type Moment struct {
	District *district.District
	// View is nil for the empty city.
	View *shadows.View
	// Before is the view of the turn before. It is set, with Progress from 0 to 1,
	// while View's turn is being shown.
	Before   *shadows.View
	Progress float32
	// Preview is the route that the viewer is considering.
	Preview *shadows.Preview
	Camera  camera.Camera
	Size    image.Point
	// Scale is the pixels in a unit of the interface.
	Scale   float32
	Quality render.Quality
}

// Picture is a frame, and the words that belong on it.
type Picture struct {
	Moment Moment
	Frame  render.Frame
	Labels []Label
}

// Compose sets the stage.
func Compose(m Moment) *Picture {
	p := &Picture{Moment: m, Frame: render.Frame{Size: m.Size, Camera: m.Camera, Quality: m.Quality}}
	if m.View != nil {
		p.addBoundary()
		p.addPlaces()
		p.addRoutes()
		p.addFigures()
	}
	return p
}

// settled is the view whose state holds at this moment: a turn's results are
// not shown until its movement has been.
func (m Moment) settled() *shadows.View {
	if m.Before != nil {
		return m.Before
	}
	return m.View
}

// unit is how many metres a unit of the interface covers at a point.
func (m Moment) unit(at mgl32.Vec3) float32 { return m.Camera.PixelSize(at, m.Size) * m.Scale }

// enlargement keeps a person readable from far away, and true to life nearby.
func (m Moment) enlargement(at mgl32.Vec3) float32 {
	const unitsPerMetre = 19
	return max(1, unitsPerMetre*m.unit(at))
}

// Overview returns the camera that shows the whole play area, north up, within
// a part of the screen.
func Overview(d *district.District, part image.Rectangle, screen image.Point) camera.Camera {
	return camera.Camera{Pitch: 0.98}.Framing(cornersOf(d.Area), part, screen)
}

func cornersOf(r district.Rect) []mgl32.Vec3 {
	return mesh.GroundLine([]district.Point{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}})
}
