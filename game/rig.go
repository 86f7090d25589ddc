package game

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/game/stage"
	"stiny/game/ui"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// rig moves the camera: by hand, after a character, or back to the overview.
type rig struct {
	current, goal camera.Camera
	// free is false while the camera keeps the whole play area in view.
	free      bool
	following engine.SeatID
	// framed is the part of the window that the overview was fitted to.
	framed image.Rectangle
}

func (r *rig) showOverview() { r.free, r.following, r.framed = false, "", image.Rectangle{} }

func (r *rig) follow(seat engine.SeatID) {
	const distance = 260
	r.free, r.following = true, seat
	r.goal.Distance, r.goal.Pitch = min(r.goal.Distance, distance), min(r.goal.Pitch, 0.75)
}

// update must come before the panels, which lie on top of its zone.
func (r *rig) update(a *app, moment stage.Moment, open ui.Rect) {
	u := a.ui
	if part := u.Pixels(open.Inset(16, 22)); !r.free && part != r.framed {
		r.goal, r.framed = stage.Overview(moment.District, part, a.window), part
	}
	if r.current == (camera.Camera{}) {
		r.current = r.goal
	}
	before := r.goal
	r.steer(a, u.Zone("scene", u.Screen, true))
	if r.goal != before {
		r.free = true
		low, high := mesh.Ground(moment.District.Area.Min), mesh.Ground(moment.District.Area.Max)
		r.goal.Target[0], r.goal.Target[2] = mgl32.Clamp(r.goal.Target[0], low[0], high[0]), mgl32.Clamp(r.goal.Target[2], high[2], low[2])
	}
	if r.following != "" {
		if at, known := moment.Locate(r.following); known {
			r.goal.Target = at.Add(mesh.Up.Mul(1.2))
		}
	}
	r.current = r.current.Approach(r.goal, a.elapsed)
}

func (r *rig) steer(a *app, touch ui.Touch) {
	u, seconds := a.ui, float32(a.elapsed.Seconds())
	var pan, turn mgl32.Vec2
	var zoom float32
	motion := mgl32.Vec2{float32(u.Input.Motion.X), float32(u.Input.Motion.Y)}
	switch {
	case u.Input.Turning:
		turn = motion.Mul(0.005 / u.Scale)
	case touch.Held:
		pan = motion
	}
	if touch.Hovered || u.Hovering("place.") || u.Hovering("figure.") {
		zoom = u.Input.Wheel * 0.18
	}
	for _, key := range u.Input.Held {
		if u.Typing() {
			break
		}
		move := keyMoves[key]
		pan = pan.Add(move.pan.Mul(600 * u.Scale * seconds))
		turn, zoom = turn.Add(move.turn.Mul(1.4*seconds)), zoom+move.zoom*1.6*seconds
	}
	if pan != (mgl32.Vec2{}) {
		r.goal, r.following = r.goal.Pan(pan, a.window), ""
	}
	if turn != (mgl32.Vec2{}) || zoom != 0 {
		r.goal = r.goal.Orbit(turn[0], turn[1]).Zoom(float32(math.Exp(float64(-zoom))))
	}
}

var keyMoves = map[ui.Key]struct {
	pan, turn mgl32.Vec2
	zoom      float32
}{
	ebiten.KeyW: {pan: mgl32.Vec2{0, 1}}, ebiten.KeyArrowUp: {pan: mgl32.Vec2{0, 1}},
	ebiten.KeyS: {pan: mgl32.Vec2{0, -1}}, ebiten.KeyArrowDown: {pan: mgl32.Vec2{0, -1}},
	ebiten.KeyA: {pan: mgl32.Vec2{1, 0}}, ebiten.KeyArrowLeft: {pan: mgl32.Vec2{1, 0}},
	ebiten.KeyD: {pan: mgl32.Vec2{-1, 0}}, ebiten.KeyArrowRight: {pan: mgl32.Vec2{-1, 0}},
	ebiten.KeyQ: {turn: mgl32.Vec2{-1, 0}}, ebiten.KeyE: {turn: mgl32.Vec2{1, 0}},
	ebiten.KeyR: {zoom: 1}, ebiten.KeyF: {zoom: -1},
}
