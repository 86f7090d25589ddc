package window

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/shadows/streets"
	"stiny/game/ui"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// vantage is where the camera watches from.
type vantage string

const (
	overview  vantage = "overview"
	following vantage = "follow"
	eyeLevel  vantage = "street"
	byHand    vantage = "free"
)

// rig moves the camera: by hand, after a character, or back to the overview.
type rig struct {
	current, goal camera.Camera
	vantage       vantage
	subject       engine.SeatID
	// framed is the part of the window that the overview was fitted to.
	framed image.Rectangle
	// heading is the subject's last bearing, which an eye-level camera turns with.
	heading float32
	// directed lets the camera find the best of each turn. judged is the last turn that it looked at.
	directed bool
	judged   *shadows.View
}

func (r *rig) showOverview() { r.vantage, r.subject, r.framed = overview, "", image.Rectangle{} }

// follow keeps to eye level if the camera is there.
func (r *rig) follow(seat engine.SeatID) {
	if r.directed = false; r.vantage == eyeLevel {
		r.subject = seat
		return
	}
	r.watch(seat, following)
}

func (r *rig) watch(seat engine.SeatID, from vantage) {
	r.vantage, r.subject, r.goal.Distance, r.goal.Pitch = from, seat, 190, 0.66
	if from == eyeLevel {
		r.goal.Distance, r.goal.Pitch, r.goal.Yaw = 6, 0.08, r.heading+0.16
	}
}

// goTo looks at a spot.
func (r *rig) goTo(at mgl32.Vec3) {
	r.watch("", following)
	r.vantage, r.goal.Target, r.directed = byHand, at, false
}

// direct goes down to the street for an arrest, a theft or a delivery, hovers over
// a flight or a near miss, and otherwise shows the map.
func (r *rig) direct(moment streets.Moment) {
	if !r.directed || moment.View == r.judged {
		return
	}
	r.judged = moment.View
	switch h := streets.HighlightOf(moment.View); {
	case h.Seat == "":
		r.showOverview()
	case h.Drama >= streets.Theft:
		near, _ := moment.CloseUp(h, 0)
		r.watch(h.Seat, following)
		r.goal.Distance, r.goal.Pitch, r.goal.Yaw = near.Camera.Distance, near.Camera.Pitch, near.Camera.Yaw
	default:
		r.watch(h.Seat, following)
		r.goal.Yaw, r.goal.Distance = 0, 330
	}
}

func (r *rig) update(a *app, moment streets.Moment, open ui.Rect, touch ui.Touch) {
	u := a.ui
	r.direct(moment)
	if part := u.Pixels(open.Inset(16, 22)); r.vantage == overview && part != r.framed {
		r.goal, r.framed = streets.Overview(moment.District, part, a.window), part
	}
	if r.current == (camera.Camera{}) {
		r.current = r.goal
	}
	if move := readSteering(a, touch); move != (steering{}) {
		if r.goal = move.apply(r.goal, a.window, 3); r.vantage == overview || move.pan != (mgl32.Vec2{}) {
			r.vantage, r.subject, r.directed = byHand, "", false
		}
		low, high := mesh.Ground(moment.District.Area.Min), mesh.Ground(moment.District.Area.Max)
		r.goal.Target[0], r.goal.Target[2] = mgl32.Clamp(r.goal.Target[0], low[0], high[0]), mgl32.Clamp(r.goal.Target[2], high[2], low[2])
	}
	r.track(moment)
	shown, aim := a.viewport.shown, r.goal
	guarded := shown != nil && shown.Town != nil && shown.Town.District == moment.District && r.vantage != overview
	if guarded {
		aim = shown.Town.Skyline.Clear(aim)
	}
	if a.preferences.ReducedMotion {
		r.current = aim
	}
	// Rather than swing through a house on its way, the camera cuts.
	if r.current = r.current.Approach(aim, a.elapsed); guarded && r.subject != "" && r.current.Target.Sub(aim.Target).Len() < 2 && shown.Town.Skyline.Hides(r.current) {
		r.current = aim
	}
}

func (r *rig) track(moment streets.Moment) {
	if r.subject == "" {
		return
	}
	spot, known := moment.Locate(r.subject)
	if !known {
		return
	}
	target := spot.At.Add(mesh.Up.Mul(1.45))
	// Once it has caught up, the camera moves with its subject and does not trail.
	if r.current.Target.Sub(r.goal.Target).Len() < r.current.Distance/20 {
		r.current.Target = r.current.Target.Add(target.Sub(r.goal.Target))
	}
	if r.goal.Target = target; spot.Walked {
		if r.vantage == eyeLevel {
			r.goal.Yaw += float32(math.Remainder(float64(spot.Bearing-r.heading), 2*math.Pi))
		}
		r.heading = spot.Bearing
	}
}
