// Package actor makes what stands and moves in a scene: people, seals and
// landmarks. Each is in metres and stands on the origin.
package actor

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Person is a model that is loaded and can be posed.
type Person struct {
	Body  *render.Body
	Rig   *humanoid.Rig
	Clips humanoid.Clips
}

// NewPerson loads a human model.
func NewPerson(r *render.Renderer, m *model.Model, clips humanoid.Clips) (*Person, error) {
	rig, err := humanoid.NewRig(m)
	if err != nil {
		return nil, err
	}
	body, err := r.LoadBody(m)
	return &Person{body, rig, clips}, err
}

// Placement is where a person stands, the compass bearing that they face, and
// how much they are enlarged.
type Placement struct {
	At             mgl32.Vec3
	Bearing, Scale float32
	// Lean tips the person over, about its direction and by its length in radians.
	Lean mgl32.Vec3
}

// Matrix maps a body's own space, in which it faces +Z, to the scene.
func (p Placement) Matrix() mgl32.Mat4 {
	return mgl32.Translate3D(p.At.Elem()).Mul4(mgl32.HomogRotate3D(p.Lean.Len(), model.Unit(p.Lean))).Mul4(mesh.Placed(mgl32.Vec3{}, p.Bearing-math.Pi, p.Scale))
}

// Figure places a pose in a frame, whose camera and size must be set.
func (p *Person) Figure(frame *render.Frame, s *humanoid.Skeleton, place Placement) render.Figure {
	worlds, matrix := p.Rig.Worlds(s), place.Matrix()
	for i := range worlds {
		worlds[i] = matrix.Mul4(worlds[i])
	}
	return render.Figure{Body: p.Body, Worlds: worlds, Pixels: p.Rig.Height * place.Scale / max(frame.Camera.PixelSize(place.At, frame.Size), 1e-6)}
}

// Face returns the middle of the face, in the body's own space.
func Face(s *humanoid.Skeleton) mgl32.Vec3 {
	return s.At[humanoid.Head].Add(s.Turned[humanoid.Head].Rotate(mgl32.Vec3{0, 0.07, 0.04}))
}

// Hold adds a seal to the right hand.
func Hold(pieces *mesh.Mesh, s *humanoid.Skeleton, place Placement) {
	// The larger a figure is drawn, the more its seal is enlarged beyond that.
	size, hand := 0.34*min(1+(place.Scale-1)/6, 2), humanoid.Right.Of(humanoid.Hand)
	grip := mgl32.Translate3D(s.At[hand].Elem()).Mul4(s.Turned[hand].Mat4()).Mul4(mgl32.Translate3D(-0.085, -0.032, 0))
	pieces.Append(Seal(), place.Matrix().Mul4(grip).Mul4(mgl32.HomogRotate3DX(math.Pi/2)).Mul4(mgl32.Scale3D(size, size, size)).Mul4(mgl32.Translate3D(0, -0.33, 0)))
}

// Dress adds what a cue has a person wear.
func Dress(props *mesh.Mesh, cue Cue, s *humanoid.Skeleton, place Placement) {
	at := func(bone humanoid.Bone) mgl32.Mat4 { return place.Matrix().Mul4(mgl32.Translate3D(s.At[bone].Elem())) }
	if cue.Headgear != nil {
		props.Append(cue.Headgear, at(humanoid.Head).Mul4(s.Turned[humanoid.Head].Mat4()).Mul4(mgl32.Translate3D(0, 0.08, 0.015)))
	}
	if cue.Cloak != nil {
		props.Append(cue.Cloak, at(humanoid.Neck))
	}
}

// Portrait returns a frame of the head and shoulders, to be given a set and light.
func (p *Person) Portrait(size image.Point) *render.Frame {
	pose := p.Clips[humanoid.Idle].At(0)
	s := p.Rig.Fit(&pose)
	frame := &render.Frame{Size: size, Camera: camera.Camera{Target: Face(s), Yaw: 0.3, Pitch: 0.02, Distance: 0.72}, Quality: render.High, Studio: true}
	figure := p.Figure(frame, s, Placement{Bearing: math.Pi, Scale: 1})
	figure.Pixels = math.MaxFloat32
	frame.Figures = append(frame.Figures, figure)
	return frame
}
