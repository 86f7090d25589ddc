// Package actor makes what stands and moves in a scene: people, seals and landmarks. Models and cues go in; a frame's figures and
// meshes come out. Each is in metres and stands on the origin.
package actor

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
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
	Face  *face.Rig
	Clips humanoid.Clips
}

// NewPerson loads a human model. It keeps none of its vertices and images.
func NewPerson(r *render.Renderer, m *model.Model, clips humanoid.Clips) (*Person, error) {
	// The rigs keep this copy, and need only its nodes once they have measured it.
	own := new(*m)
	defer own.DropSurfaces()
	rig, err := humanoid.NewRig(own)
	if err != nil {
		return nil, err
	}
	faceRig := face.NewRig(own, rig)
	body, err := r.LoadBody(m, faceRig)
	return &Person{Body: body, Rig: rig, Face: faceRig, Clips: clips}, err
}

// Placement is where a person stands, the compass bearing that they face, and how much they are enlarged.
type Placement struct {
	At             mgl32.Vec3
	Bearing, Scale float32
	// Lean tips the person over, about its direction and by its length in radians.
	Lean mgl32.Vec3
}

// Matrix maps a body's own space, in which it faces +Z, to the scene.
func (p Placement) Matrix() mgl32.Mat4 {
	move := mgl32.Translate3D(p.At.Elem())
	lean := mgl32.HomogRotate3D(p.Lean.Len(), model.Unit(p.Lean))
	turnAndScale := mesh.Placed(mgl32.Vec3{}, p.Bearing-math.Pi, p.Scale)
	return move.Mul4(lean).Mul4(turnAndScale)
}

// Figure places a pose in a frame, whose camera and size must be set.
func (p *Person) Figure(frame *render.Frame, s *humanoid.Skeleton, place Placement) render.Figure {
	toScene := place.Matrix()
	worlds := frame.NewWorlds(p.Rig.Nodes())
	p.Rig.FillWorlds(worlds, s)
	for i := range worlds {
		model.Compose(&worlds[i], &toScene, &worlds[i])
	}
	pixelSize := max(frame.Camera.PixelSize(place.At, frame.Size), 1e-6)
	return render.Figure{Body: p.Body, Worlds: worlds, Pixels: p.Rig.Height * place.Scale / pixelSize}
}

// Express moves the face of one of the person's figures. A figure that is given none has a face at rest.
func (p *Person) Express(figure *render.Figure, controls face.Controls) {
	figure.Face = p.Face.Pose(figure.Worlds, controls)
}

// Face returns the middle of the face, in the body's own space.
func Face(s *humanoid.Skeleton) mgl32.Vec3 {
	headToFace := s.Turned[humanoid.Head].Rotate(mgl32.Vec3{0, 0.07, 0.04})
	return s.At[humanoid.Head].Add(headToFace)
}

// Portrait returns a frame of the head and shoulders, to be given a set, light and quality. Its gaze is counted from the camera.
func (p *Person) Portrait(size image.Point, controls face.Controls) *render.Frame {
	pose := p.Clips[humanoid.Idle].At(0)
	// The shoulders are turned further from the camera than the face is, and the head is a little on one side.
	pose.Rotate(humanoid.Spine, model.RotationAbout(model.Y, 16))
	pose.Rotate(humanoid.Neck, model.RotationAbout(model.Y, -8))
	pose.Rotate(humanoid.Head, model.RotationAbout(model.Y, -8))
	pose.Rotate(humanoid.Head, model.RotationAbout(model.Z, 4))
	skeleton := p.Rig.Fit(&pose)
	frame := &render.Frame{
		Size:   size,
		Camera: camera.Camera{Yaw: 0.24, Pitch: 0.02, Distance: 0.66},
		Studio: true,
	}
	figure := p.Figure(frame, skeleton, Placement{Bearing: math.Pi, Scale: 1})
	// However small the picture, the face needs the finest mesh.
	figure.Pixels = math.MaxFloat32
	eyesToMiddle := mgl32.Vec3{0, -0.02, -0.03}
	frame.Camera.Target = p.Face.Eyes(figure.Worlds).Add(eyesToMiddle)
	controls.Gaze = controls.Gaze.Plus(p.Face.GazeAt(figure.Worlds, frame.Camera.Eye()))
	p.Express(&figure, controls)
	frame.Figures = append(frame.Figures, figure)
	return frame
}
