package window

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/ui"
	"stiny/scene/camera"
)

// steering is what the hands did to the camera in a tick.
type steering struct {
	pan, turn mgl32.Vec2
	zoom      float32
}

var keyMoves = map[ui.Key]steering{
	ebiten.KeyW: {pan: mgl32.Vec2{0, 1}}, ebiten.KeyArrowUp: {pan: mgl32.Vec2{0, 1}},
	ebiten.KeyS: {pan: mgl32.Vec2{0, -1}}, ebiten.KeyArrowDown: {pan: mgl32.Vec2{0, -1}},
	ebiten.KeyA: {pan: mgl32.Vec2{1, 0}}, ebiten.KeyArrowLeft: {pan: mgl32.Vec2{1, 0}},
	ebiten.KeyD: {pan: mgl32.Vec2{-1, 0}}, ebiten.KeyArrowRight: {pan: mgl32.Vec2{-1, 0}},
	ebiten.KeyQ: {turn: mgl32.Vec2{-1, 0}}, ebiten.KeyE: {turn: mgl32.Vec2{1, 0}},
	ebiten.KeyR: {zoom: 1}, ebiten.KeyF: {zoom: -1},
}

// turnRate is radians for each unit that the pointer is dragged.
const turnRate = 0.005

func readSteering(a *app, touch ui.Touch) (s steering) {
	u, seconds := a.ui, float32(a.elapsed.Seconds())
	switch motion := (mgl32.Vec2{float32(u.Input.Motion.X), float32(u.Input.Motion.Y)}); {
	case u.Input.Turning:
		s.turn = motion.Mul(turnRate / u.Scale)
	case touch.Held && u.Input.Dragged:
		s.pan = motion
	}
	if touch.Hovered || u.Hovering("place.") || u.Hovering("figure.") {
		s.zoom = u.Input.Wheel * 0.18
	}
	for _, key := range u.Input.Held {
		if move := keyMoves[key]; !u.Typing() {
			s = steering{s.pan.Add(move.pan.Mul(600 * u.Scale * seconds)), s.turn.Add(move.turn.Mul(1.4 * seconds)), s.zoom + move.zoom*1.6*seconds}
		}
	}
	return s
}

// apply keeps the camera at least so many metres from its target.
func (s steering) apply(c camera.Camera, window image.Point, nearest float32) camera.Camera {
	c = c.Pan(s.pan, window).Orbit(s.turn[0], s.turn[1]).Zoom(float32(math.Exp(float64(-s.zoom))))
	c.Distance = max(c.Distance, nearest)
	return c
}
