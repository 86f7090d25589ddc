// Package atelier dresses the studio. A choice of people or of a visiting model goes in, and a frame comes out.
package atelier

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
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
	// Clip is shown after so many Loops. With none, people are at ease, which needs a rehearsal.
	// A guest that is not human plays Animation, the index of one of its own.
	Clip      humanoid.ClipName
	Animation int
	Loops     float32
	// Face is what everyone's face is doing if there is no rehearsal, and in a portrait.
	Face face.Controls
	Acting
	Attire
	Lighting Lighting

	Wireframe, Skeleton, Normals bool

	Camera camera.Camera
	Size   image.Point
	Scale  float32
}

const (
	// spacing is between people in the line, in metres.
	spacing = 0.82
	// lineSpread is how much farther off the lamps stand from the line than from one person.
	lineSpread = 2.5
	// fullDetail is a height in pixels at which nothing of a figure is simplified.
	fullDetail = math.MaxFloat32
)

// subject is a person in their place. A guest has no seat.
type subject struct {
	*actor.Person
	seat  engine.SeatID
	place actor.Placement
}

// standingAt has someone face the camera, but for a turn in radians.
func standingAt(at mgl32.Vec3, turn float32) actor.Placement {
	return actor.Placement{At: at, Bearing: math.Pi + turn, Scale: 1}
}

// Compose sets the stage.
func (a Scene) Compose(s *stage.Stage) (*stage.Picture, error) {
	cast, err := a.loadCast(s)
	if err != nil {
		return nil, err
	}
	p := &stage.Picture{Frame: render.Frame{Size: a.Size, Camera: a.Camera, Clock: a.Clock}, Scale: a.Scale, Cast: cast}
	lampSpread := float32(1)
	switch {
	case a.Guest != nil:
		guest, err := a.loadGuest(s)
		if err != nil {
			return nil, err
		}
		a.addGuest(p, guest)
	case a.Chosen != "":
		a.addPerson(p, subject{Person: cast[a.Chosen].Person, seat: a.Chosen, place: standingAt(mgl32.Vec3{}, 0)})
	default:
		a.addLine(p, a.Seats())
		lampSpread = lineSpread
	}
	if err := a.addCloakOverPose(s, p); err != nil {
		return nil, err
	}
	for i := range p.Frame.Figures {
		p.Frame.Figures[i].Wireframe = a.Wireframe
		p.Frame.Figures[i].Normals = a.Normals
	}
	return p, a.Lighting.inStudio(s, &p.Frame, lampSpread)
}

// addLine stands people in a shallow arc, turned toward its middle, with their names before their feet.
func (a Scene) addLine(p *stage.Picture, line []engine.Seat) {
	middle := float32(len(line)-1) / 2
	for i, seat := range line {
		x := (float32(i) - middle) * spacing
		at := mgl32.Vec3{x, 0, 0.07*x*x - 0.3}
		a.addPerson(p, subject{Person: p.Cast[seat.ID].Person, seat: seat.ID, place: standingAt(at, 0.16*x)})
		name := stage.Label{Kind: stage.PlaceLabel, Seat: seat.ID, Text: seat.Name, Color: stage.White}
		p.Label(name, at.Add(mgl32.Vec3{0, 0, 0.3}))
	}
}

func (a Scene) addPerson(p *stage.Picture, who subject) {
	skeleton := a.pose(who)
	toWorld := who.place.Matrix()
	figure := who.Figure(&p.Frame, skeleton, who.place)
	figure.Pixels = fullDetail
	a.express(who, &figure)
	p.Frame.Figures = append(p.Frame.Figures, figure)
	p.Focus = who.Face.Eyes(figure.Worlds)

	switch a.Clip {
	case humanoid.Carry:
		actor.HoldSeal(&p.Frame.Pieces, skeleton, who.place)
	case humanoid.Sit, humanoid.SitAtTable:
		p.Frame.Pieces.Append(actor.Stool(skeleton), toWorld)
	case humanoid.SitDown, humanoid.StandUp:
		seated := who.Clips[humanoid.SitDown].Within(1)
		p.Frame.Pieces.Append(actor.Stool(who.Rig.Fit(&seated)), toWorld)
	}
	if !a.Skeleton {
		return
	}
	for bone := humanoid.Hips + 1; bone < humanoid.Bones; bone++ {
		if who.Rig.Has(bone) {
			from := mgl32.TransformCoordinate(skeleton.At[bone.Parent()], toWorld)
			to := mgl32.TransformCoordinate(skeleton.At[bone], toWorld)
			a.addBone(p, from, to)
		}
	}
}

func (a Scene) addBone(p *stage.Picture, from, to mgl32.Vec3) {
	const unitsWide = 3.5
	width := unitsWide * a.Scale * a.Camera.PixelSize(to, a.Size)
	p.Frame.Overlay.Stroke(mesh.Paint{Color: stage.Green}, from, to, a.Camera.Eye(), width)
}

func (a Scene) addGuest(p *stage.Picture, guest *stage.Guest) {
	switch {
	case guest.Problem != nil:
		p.Problem = guest.Problem
	case a.Guest.Triangles() == 0:
		// It has nothing to draw.
	case guest.Rig != nil:
		a.addPerson(p, subject{Person: &guest.Person, place: standingAt(mgl32.Vec3{}, 0)})
	default:
		a.addObject(p, guest)
	}
}

// addObject stands a guest that is not human on the floor, at the size of a person.
func (a Scene) addObject(p *stage.Picture, guest *stage.Guest) {
	const diagonal = 1.9
	m := a.Guest
	worlds := m.Worlds(m.Rest())
	low, high := m.Bounds(worlds)
	size := high.Sub(low)
	scale := diagonal / max(size.Len(), 1e-6)
	toOrigin := mgl32.Translate3D(-low.X()-size.X()/2, -low.Y(), -low.Z()-size.Z()/2)
	stand := mgl32.Scale3D(scale, scale, scale).Mul4(toOrigin)

	if a.Animation < len(m.Animations) {
		animation := &m.Animations[a.Animation]
		_, partOfLoop := math.Modf(float64(a.Loops))
		worlds = m.Worlds(m.Sample(animation, float32(partOfLoop)*animation.Duration()))
	}
	for i, node := range m.Nodes {
		worlds[i] = stand.Mul4(worlds[i])
		if a.Skeleton && node.Parent != model.None {
			a.addBone(p, originOf(worlds[node.Parent]), originOf(worlds[i]))
		}
	}
	p.Frame.Figures = append(p.Frame.Figures, render.Figure{Body: guest.Body, Worlds: worlds, Pixels: fullDetail})
	p.Focus = mgl32.Vec3{0, size.Y() * scale / 2, 0}
}

func originOf(world mgl32.Mat4) mgl32.Vec3 { return world.Col(3).Vec3() }
