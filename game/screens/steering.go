package screens

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/game/controls"
	"stiny/game/ui"
	"stiny/scene/camera"
)

const (
	// dragTurn is radians for each unit that the pointer is dragged, and wheelZoom the zoom of a notch.
	dragTurn  = 0.005
	wheelZoom = 0.18
	// A held key pans by units, turns by radians and zooms, each second.
	keyPan  = 600
	keyTurn = 1.4
	keyZoom = 1.6
)

// Steering is what the user did to the camera in a tick.
type Steering struct {
	// Pan is in pixels, and Turn in radians.
	Pan, Turn mgl32.Vec2
	// Zoom is the logarithm of how much nearer the camera comes.
	Zoom float32
}

var steeringKeys = []struct {
	action controls.Action
	move   Steering
}{
	{controls.PanForward, Steering{Pan: mgl32.Vec2{0, 1}}},
	{controls.PanBack, Steering{Pan: mgl32.Vec2{0, -1}}},
	{controls.PanLeft, Steering{Pan: mgl32.Vec2{1, 0}}},
	{controls.PanRight, Steering{Pan: mgl32.Vec2{-1, 0}}},
	{controls.OrbitLeft, Steering{Turn: mgl32.Vec2{-1, 0}}},
	{controls.OrbitRight, Steering{Turn: mgl32.Vec2{1, 0}}},
	{controls.ZoomIn, Steering{Zoom: 1}},
	{controls.ZoomOut, Steering{Zoom: -1}},
}

// ReadSteering reads the pointer and the keys, given what the pointer did to the scene.
func ReadSteering(u *ui.UI, scene ui.Touch) Steering {
	var s Steering
	motion := mgl32.Vec2{float32(u.Input.Motion.X), float32(u.Input.Motion.Y)}
	switch {
	case u.Input.Turning:
		s.Turn = motion.Mul(dragTurn / u.Scale)
	case scene.Held && u.Input.Dragged:
		s.Pan = motion
	}
	if scene.Hovered || u.Hovering("place.") || u.Hovering("figure.") {
		s.Zoom = u.Input.Wheel * wheelZoom
	}
	seconds := float32(u.Input.Elapsed.Seconds())
	for _, key := range steeringKeys {
		if !u.Holds(key.action) {
			continue
		}
		move := key.move
		s.Pan = s.Pan.Add(move.Pan.Mul(keyPan * u.Scale * seconds))
		s.Turn = s.Turn.Add(move.Turn.Mul(keyTurn * seconds))
		s.Zoom += move.Zoom * keyZoom * seconds
	}
	return s
}

// ReadOrbit is ReadSteering for a scene with no ground to pan over, where any drag turns about the target.
func ReadOrbit(u *ui.UI, scene ui.Touch) Steering {
	s := ReadSteering(u, scene)
	return Steering{Turn: s.Turn.Add(s.Pan.Mul(dragTurn / u.Scale)), Zoom: s.Zoom}
}

// Moves is false if the user did nothing.
func (s Steering) Moves() bool { return s != Steering{} }

// Apply moves a camera, and keeps it at least so many metres from its target.
func (s Steering) Apply(c camera.Camera, window image.Point, nearest float32) camera.Camera {
	c = c.Pan(s.Pan, window)
	c = c.Orbit(s.Turn[0], s.Turn[1])
	c = c.Zoom(float32(math.Exp(float64(-s.Zoom))))
	c.Distance = max(c.Distance, nearest)
	return c
}
