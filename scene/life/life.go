// Package life is what goes on in a town by itself: passers-by, traffic, smoke, falling leaves and birds. A built city and a view go in;
// the figures, things and swarms of a frame come out. It is told only of those whom the viewer sees, so it can give nothing away.
//
// The town is cut into blocks, and each is peopled when a camera first comes near (blocks.go). A passer-by has a stretch of pavement to
// themselves, which is clear of everything that stands and of every route (beats.go). Vehicles have lanes that do not cross (lanes.go).
// So nobody needs to steer, and where someone is follows from the clock.
package life

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/engine/district"
	"stiny/scene/camera"
	"stiny/scene/city"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
	"stiny/scene/weather"
)

type vec = mgl32.Vec3

// Town is the life of one city. Use it from one goroutine at a time.
type Town struct {
	district *district.District
	land     *terrain.Land
	skyline  *city.Skyline
	props    []city.Prop
	chimneys []vec

	blocks  map[cell]*block
	middles map[cell]vec
	lanes   []*lane
	// last is the life of the last frame, whose room the next one takes over.
	last render.Life
}

// New lays out the lanes of a city.
func New(d *district.District, built *city.City) *Town {
	t := &Town{
		district: d,
		land:     built.Land,
		skyline:  built.Skyline,
		props:    built.Props,
		chimneys: built.Chimneys,
		blocks:   map[cell]*block{},
		middles:  map[cell]vec{},
	}
	t.layLanes(built.Tramways)
	return t
}

// View is what life may know of a picture, beside its camera.
type View struct {
	Seconds float64
	// Still has people stand and smoke hang, and leaves out all else.
	Still   bool
	Weather weather.Weather
	// Players are the feet of those who are shown, and Soon where they will be in about a second.
	Players, Soon []vec
	// Staged is where a scene is played, or nil. Nobody comes near it, or between it and the camera.
	Staged *vec
}

// Distances of a camera from its target, in metres.
const (
	// Beyond these there are no people, and no traffic. Players are enlarged from about there, and the streets belong to them.
	peopleUpTo, trafficUpTo = 60, 90
	// UpTo is where the last of life is gone.
	UpTo = 260
)

// stageRadius is the room that a staged scene takes, with its cameras.
const stageRadius = 13

// picture is a frame while life is added to it.
type picture struct {
	*Town
	View
	frame  *render.Frame
	camera camera.Camera
	// These are the camera's.
	eye, forward, right, up vec
}

// Add fills in the life of a frame, whose camera and size must be set. What it adds is good until the next call.
func (t *Town) Add(frame *render.Frame, view View, people People) {
	if frame.Camera.Distance >= UpTo {
		return
	}
	if view.Still {
		view.Seconds = 0
	}
	t.last.Empty()
	t.last.Seconds = view.Seconds
	t.last.Rain = frame.Life.Rain
	frame.Life = t.last

	c := frame.Camera
	p := picture{Town: t, View: view, frame: frame, camera: c, eye: c.Eye(), forward: c.Forward(), right: c.Right(), up: c.Up()}
	p.addPassersBy(people)
	p.addTraffic()
	p.addSwarms()
	t.last = frame.Life
}

// within is 1 for a distance that is well within a limit, and fades to 0 there.
func within(distance, limit float32) float32 {
	return 1 - curve.Smoothstep(0.75*limit, limit, distance)
}

// nearness fades a point out as it comes to a distance from the eye.
func (p *picture) nearness(at vec, farthest float32) float32 {
	return within(at.Sub(p.eye).Len(), farthest)
}

// shows reports whether any of a ball may be in the picture.
func (p *picture) shows(centre vec, radius float32) bool {
	fromEye := centre.Sub(p.eye)
	depth := fromEye.Dot(p.forward) + radius
	halfHeight := depth * float32(math.Tan(camera.FieldOfView/2))
	halfWidth := halfHeight * float32(p.frame.Size.X) / float32(p.frame.Size.Y)
	isAcross := mgl32.Abs(fromEye.Dot(p.right)) < halfWidth+radius
	return depth > 0 && isAcross && mgl32.Abs(fromEye.Dot(p.up)) < halfHeight+radius
}

// runsIntoScene reports whether a line comes near the staged scene, if there is one.
func (p *picture) runsIntoScene(l line) bool {
	return p.Staged != nil && l.gapTo(*p.Staged, 0, l.length()) < stageRadius
}

func (p *picture) addThing(m *mesh.Mesh, place mgl32.Mat4, opacity float32) {
	p.frame.Life.Things = append(p.frame.Life.Things, render.Thing{Mesh: m, Place: place, Opacity: opacity})
}

func shade(opacity float32) mesh.Paint {
	return render.MarkPaint{Color: mesh.RGB(0x06070c).Fade(opacity), Softness: 200}.Pack()
}

// addShade darkens the floor under someone.
func (p *picture) addShade(at vec, radius, opacity float32) {
	p.frame.FloorMarks.Disc(shade(0.5*opacity), at, radius, 10)
}

// floorAt moves a point onto the floor of a level.
func (t *Town) floorAt(at vec, level district.Level) vec {
	return mesh.AtHeight(at, t.land.Stand(district.Location{Point: mesh.PointOf(at), Level: level}).Y())
}
