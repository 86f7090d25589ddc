// Package atelier dresses the studio: the whole cast, one of them, or a guest.
package atelier

import (
	"cmp"
	"errors"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/castle/halls"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Scene is a moment in the studio.
type Scene struct {
	Line int
	// Chosen is one of the line, or empty for them all. A guest takes the place of either.
	Chosen engine.SeatID
	Guest  *model.Model
	// Clip is shown after so many loops. A guest that is not human plays Own, the
	// index of one of its own animations.
	Clip  humanoid.ClipName
	Own   int
	Loops float32

	Wireframe, Skeleton, Normals bool

	Camera camera.Camera
	Size   image.Point
	Scale  float32
}

// Everyone is the people of both games.
var Everyone = append(shadows.Cast(false), halls.Everyone...)

// lineLength is how many stand in the studio at once.
const lineLength = 6

// Lines is how many lines everyone makes.
var Lines = len(Everyone) / lineLength

// LineOf is the line that someone stands in, or the first for a stranger.
func LineOf(seat engine.SeatID) int {
	return max(slices.IndexFunc(Everyone, func(s engine.Seat) bool { return s.ID == seat }), 0) / lineLength
}

// Seats lists the scene's line.
func (a Scene) Seats() []engine.Seat { return Everyone[a.Line*lineLength:][:lineLength] }

// spacing is between people in the line, in metres.
const spacing = 0.82

// Whole returns the camera that shows the line, or one figure, in a view of a shape.
func Whole(line bool, open image.Rectangle, screen image.Point) camera.Camera {
	c, share := camera.Camera{Target: mgl32.Vec3{0, 0.98, 0}, Yaw: 0.3, Pitch: 0.07}, float32(2*math.Tan(camera.FieldOfView/2))/float32(screen.Y)
	if c.Distance = 2.25 / (share * float32(open.Dy())); line {
		c.Yaw, c.Distance = 0, max(c.Distance, spacing*(lineLength+0.3)/(share*float32(open.Dx())))
	}
	return c
}

// Close returns the camera that shows a face.
func Close(face mgl32.Vec3) camera.Camera {
	return camera.Camera{Target: face, Yaw: 0.3, Pitch: 0.02, Distance: 0.85}
}

// Compose sets the stage.
func (a Scene) Compose(s *stage.Stage) (*stage.Picture, error) {
	p := &stage.Picture{Frame: render.Frame{Size: a.Size, Camera: a.Camera}, Scale: a.Scale}
	var err error
	if p.Cast, err = s.Cast(a.Seats()); err != nil {
		return nil, err
	}
	switch {
	case a.Guest != nil:
		a.addGuest(p, s.Guest(a.Guest, a.Chosen))
	case a.Chosen != "":
		a.addPerson(p, p.Cast[a.Chosen].Person, mgl32.Vec3{}, 0)
	default:
		for i, seat := range a.Seats() {
			x := (float32(i) - (lineLength-1)/2.0) * spacing
			at := mgl32.Vec3{x, 0, 0.07*x*x - 0.3}
			a.addPerson(p, p.Cast[seat.ID].Person, at, 0.16*x)
			p.Label(stage.Label{Kind: stage.PlaceLabel, Seat: seat.ID, Text: seat.Name, Color: stage.White}, at.Add(mgl32.Vec3{0, 0, 0.3}))
		}
	}
	for i := range p.Frame.Figures {
		p.Frame.Figures[i].Wireframe, p.Frame.Figures[i].Normals = a.Wireframe, a.Normals
	}
	return p, s.InStudio(&p.Frame)
}

func (a Scene) addPerson(p *stage.Picture, person *actor.Person, at mgl32.Vec3, turn float32) {
	clip, place := person.Clips[a.Clip], actor.Placement{At: at, Bearing: math.Pi + turn, Scale: 1}
	pose := clip.At(a.Loops)
	pose.Blink = actor.Blink(a.Loops*clip.Duration() + 3*at[0])
	skeleton := person.Rig.Fit(&pose)
	figure := person.Figure(&p.Frame, skeleton, place)
	figure.Pixels = math.MaxFloat32
	p.Frame.Figures, p.Focus = append(p.Frame.Figures, figure), mgl32.TransformCoordinate(actor.Face(skeleton), place.Matrix())
	switch a.Clip {
	case humanoid.Carry:
		actor.Hold(&p.Frame.Pieces, skeleton, place)
	case humanoid.Sit:
		p.Frame.Pieces.Append(actor.Stool(skeleton), place.Matrix())
	}
	for b := humanoid.Hips + 1; b < humanoid.Bones && a.Skeleton; b++ {
		if person.Rig.Has(b) {
			a.addBone(p, mgl32.TransformCoordinate(skeleton.At[b.Parent()], place.Matrix()), mgl32.TransformCoordinate(skeleton.At[b], place.Matrix()))
		}
	}
}

func (a Scene) addBone(p *stage.Picture, from, to mgl32.Vec3) {
	p.Frame.Overlay.Stroke(mesh.Paint{Color: stage.Green}, from, to, a.Camera.Eye(), 3.5*a.Scale*a.Camera.PixelSize(to, a.Size))
}

// addGuest stands anything that is not human on the floor, at the size of a person.
func (a Scene) addGuest(p *stage.Picture, guest *stage.Guest) {
	m := a.Guest
	if p.Problem = guest.Problem; p.Problem != nil || m.Triangles() == 0 {
		return
	}
	if guest.Rig != nil {
		a.addPerson(p, &guest.Person, mgl32.Vec3{}, 0)
		return
	}
	worlds := m.Worlds(m.Rest())
	low, high := m.Bounds(worlds)
	size := high.Sub(low)
	scale := 1.9 / max(size.Len(), 1e-6)
	stand := mgl32.Scale3D(scale, scale, scale).Mul4(mgl32.Translate3D(-low[0]-size[0]/2, -low[1], -low[2]-size[2]/2))
	if a.Own < len(m.Animations) {
		_, part := math.Modf(float64(a.Loops))
		worlds = m.Worlds(m.Sample(&m.Animations[a.Own], float32(part)*m.Animations[a.Own].Duration()))
	}
	for i, node := range m.Nodes {
		if worlds[i] = stand.Mul4(worlds[i]); a.Skeleton && node.Parent != model.None {
			a.addBone(p, worlds[node.Parent].Col(3).Vec3(), worlds[i].Col(3).Vec3())
		}
	}
	p.Frame.Figures, p.Focus = append(p.Frame.Figures, render.Figure{Body: guest.Body, Worlds: worlds, Pixels: math.MaxFloat32}), mgl32.Vec3{0, size[1] * scale / 2, 0}
}

// Portrait draws the head and shoulders of whoever is chosen.
func (a Scene) Portrait(s *stage.Stage, size image.Point) (*image.RGBA, error) {
	if a.Guest != nil {
		guest := s.Guest(a.Guest, a.Chosen)
		if guest.Problem != nil || guest.Rig == nil {
			return nil, cmp.Or(guest.Problem, errors.New("only a human model has a portrait"))
		}
		return s.Portrait(&guest.Person, size)
	}
	cast, err := s.Cast(a.Seats())
	if err != nil {
		return nil, err
	}
	return s.Portrait(cast[cmp.Or(a.Chosen, a.Seats()[0].ID)].Person, size)
}
