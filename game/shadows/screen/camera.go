package screen

import (
	"cmp"
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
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

// Distances and heights are in metres, and angles in radians.
const (
	followingDistance = 190
	followingPitch    = 0.66
	// lanesPitch is added to that in a town that is all narrow lanes.
	lanesPitch       = 0.5
	eyeLevelDistance = 7
	eyeLevelPitch    = 0.08
	// overShoulder turns an eye-level camera a little off its subject's heading.
	overShoulder    = 0.16
	hoverDistance   = 620
	nearestDistance = 3
	shoulderHeight  = 1.45
)

// cameraRig moves the camera: by hand, after a character, or back to the overview.
type cameraRig struct {
	// town is nil until it has been built.
	town          *stage.Town
	current, goal camera.Camera
	vantage       vantage
	subject       engine.SeatID
	// narrowness is the share of the streets that are narrow lanes.
	narrowness float32
	// framed is the part of the window that the overview was fitted to.
	framed image.Rectangle
	// heading is the subject's last bearing, which an eye-level camera turns with.
	heading float32
	// directed lets the camera find the best of each turn. judged is the last turn that it looked at.
	directed bool
	judged   *shadows.View
}

func (r *cameraRig) showOverview() {
	r.vantage = overview
	r.subject = ""
	r.framed = image.Rectangle{}
}

// follow keeps to eye level if the camera is there.
func (r *cameraRig) follow(seat engine.SeatID) {
	r.directed = false
	if r.vantage == eyeLevel {
		r.subject = seat
		return
	}
	r.watch(seat, following)
}

func (r *cameraRig) watch(seat engine.SeatID, from vantage) {
	r.vantage = from
	r.subject = seat
	if from == eyeLevel {
		r.goal.Distance = eyeLevelDistance
		r.goal.Pitch = eyeLevelPitch
		r.goal.Yaw = r.heading + overShoulder
	} else {
		r.goal.Distance = followingDistance
		r.goal.Pitch = followingPitch + lanesPitch*r.narrowness
	}
}

func (r *cameraRig) lookAt(spot mgl32.Vec3) {
	r.watch("", byHand)
	r.goal.Target = spot
	r.keepOnTop()
	r.directed = false
}

// keepOnTop moves the goal up or down, to where someone's shoulders would be on what is seen from above.
func (r *cameraRig) keepOnTop() {
	if r.town != nil {
		r.goal.Target[1] = r.town.Land.Top(r.goal.Target) + shoulderHeight
	}
}

// enter takes note of the town. What was framed before it was built was framed for flat land, so the camera cuts.
func (r *cameraRig) enter(town *stage.Town) {
	isFirst := r.town == nil && town != nil
	r.town = town
	if isFirst {
		r.narrowness = narrownessOf(town.District)
	}
	if isFirst && r.vantage == overview {
		r.framed = image.Rectangle{}
		r.current = camera.Camera{}
	}
}

// narrownessOf is the share of a district's junctions that have a wall close by.
func narrownessOf(d *district.District) float32 {
	const reach = 8 * district.Metre
	narrow := 0
	for _, node := range d.Junctions() {
		at := d.Nodes[node]
		around := district.Bounds(at).Grow(reach)
		crossing := d.Walled(around.Min, around.Max)
		if crossing || d.Walled(district.Point{X: around.Min.X, Y: around.Max.Y}, district.Point{X: around.Max.X, Y: around.Min.Y}) {
			narrow++
		}
	}
	return float32(narrow) / float32(max(len(d.Junctions()), 1))
}

// direct hovers over a major moment of a turn, or else over the one seal that is out, and otherwise shows the map.
func (r *cameraRig) direct(view *shadows.View, best moment.Moment) {
	if !r.directed || view == r.judged {
		return
	}
	r.judged = view
	subject := subjectOf(view, best)
	if subject == "" {
		r.showOverview()
		return
	}
	r.watch(subject, following)
	r.goal.Yaw = 0
	r.goal.Distance = hoverDistance
}

// subjectOf is empty if the viewer can follow nobody who matters, or if two seals are out and the whole map shows more.
func subjectOf(view *shadows.View, best moment.Moment) engine.SeatID {
	var carriers []engine.SeatID
	for _, figure := range view.Figures {
		if figure.Carrying && figure.Location != nil {
			carriers = append(carriers, figure.ID)
		}
	}
	matters := best.Weight >= moment.Major || best.Weight == moment.Notable && len(carriers) == 0
	switch {
	case matters && best.Kind != moments.Alarm && view.Figure(moments.Subject(best)).Track[best.Tick] != nil:
		return moments.Subject(best)
	case len(carriers) == 1:
		return carriers[0]
	}
	return ""
}

// frame fits the overview to a part of the window, whenever that changes.
func (r *cameraRig) frame(instant streets.Instant, part image.Rectangle) {
	if r.vantage == overview && part != r.framed {
		r.goal = instant.Overview(part)
		r.framed = part
	}
	if r.current == (camera.Camera{}) {
		r.current = r.goal
	}
}

// steer moves the camera by hand, within an area. Turning or zooming does not let go of a subject. With none, it zooms about
// a pixel, if it is given one.
func (r *cameraRig) steer(move screens.Steering, about *mgl32.Vec2, area district.Rect, window image.Point) {
	earlier := r.goal
	r.goal = move.Apply(r.goal, window, nearestDistance)
	if r.vantage == overview || move.Pan != (mgl32.Vec2{}) {
		r.vantage = byHand
		r.subject = ""
		r.directed = false
	}
	if about != nil && r.subject == "" && r.town != nil {
		r.zoomAbout(*about, earlier, window)
	}
	// North is toward negative Z.
	southWest := mesh.Ground(area.Min)
	northEast := mesh.Ground(area.Max)
	r.goal.Target[0] = mgl32.Clamp(r.goal.Target.X(), southWest.X(), northEast.X())
	r.goal.Target[2] = mgl32.Clamp(r.goal.Target.Z(), northEast.Z(), southWest.Z())
	if r.subject == "" {
		r.keepOnTop()
	}
}

// zoomAbout shifts the goal, which has just been zoomed from an earlier one, so that what was under a pixel stays there.
func (r *cameraRig) zoomAbout(pixel mgl32.Vec2, earlier camera.Camera, window image.Point) {
	// farthest is in distances of the camera. It keeps a pointer near the horizon from flinging the camera away.
	const farthest = 3
	ground, hit := r.town.Land.Pick(earlier.Eye(), earlier.Ray(pixel, window))
	offset := ground.Sub(earlier.Target)
	if hit && offset.Len() < farthest*earlier.Distance {
		r.goal.Target = r.goal.Target.Add(offset.Mul(1 - r.goal.Distance/earlier.Distance))
		r.goal = r.goal.OnLand(r.town.Land, shoulderHeight)
		r.goal.Distance = max(r.goal.Distance, nearestDistance)
	}
}

// track keeps the goal on the subject, if the viewer knows where they are.
func (r *cameraRig) track(instant streets.Instant) {
	if r.subject == "" {
		return
	}
	spot, known := instant.Locate(r.subject)
	if !known {
		return
	}
	target := instant.Above(spot, shoulderHeight)
	// Once it has caught up, the camera moves with its subject and does not trail.
	if r.current.Target.Sub(r.goal.Target).Len() < r.current.Distance/20 {
		r.current.Target = r.current.Target.Add(target.Sub(r.goal.Target))
	}
	r.goal.Target = target
	if !spot.Walked {
		return
	}
	if r.vantage == eyeLevel {
		r.goal.Yaw += float32(math.Remainder(float64(spot.Bearing-r.heading), 2*math.Pi))
	}
	r.heading = spot.Bearing
}

// approach moves the camera toward its goal, and keeps it clear of the land and the houses.
func (r *cameraRig) approach(elapsed time.Duration, cut bool) {
	const arrived = 2
	aim := r.goal
	switch {
	case r.town == nil:
	case r.subject != "":
		aim = r.town.ClearFrom(r.current, aim)
	default:
		aim = r.town.Lift(aim)
	}
	if cut {
		r.current = aim
	}
	r.current = r.current.Approach(aim, elapsed)
	if r.town == nil {
		return
	}
	onSubject := r.subject != "" && r.current.Target.Sub(aim.Target).Len() < arrived
	inTheStreet := r.current.Distance <= stage.StreetDistance
	blocked := onSubject && r.town.Hides(r.current) || r.subject != "" && !r.town.HasRoom(r.current.Eye())
	if blocked && inTheStreet {
		// Rather than swing through a house or sink through the earth on its way, the camera cuts.
		r.current = aim
	}
	r.current = r.town.Lift(r.current)
}

func (s *matchScreen) moveCamera(u *ui.UI, instant streets.Instant, open ui.Rect, scene ui.Touch) {
	m := s.match
	s.camera.enter(s.town())
	s.camera.direct(instant.View, s.bestOfTurn(m.Playback.At()))
	// A person on the northern edge needs room for a name, and a place's name on the southern edge must clear the map's credit.
	const headroom = 44
	framed := open.Inset(16, 22)
	framed.CutTop(headroom)
	framed.CutBottom(creditHeight)
	s.camera.frame(instant, u.Pixels(framed))
	if move := screens.ReadSteering(u, scene); move.Moves() {
		var about *mgl32.Vec2
		if u.Input.Wheel != 0 {
			about = new(pointerOf(u))
		}
		s.camera.steer(move, about, m.District.Area, u.Window)
	}
	s.camera.track(instant)
	s.camera.approach(u.Input.Elapsed, m.Settings.Window.ReducedMotion)
}

// showTools offers the vantages, over the row of the menu.
func (s *matchScreen) showTools(u *ui.UI, r ui.Rect, view *shadows.View) {
	rig := &s.camera
	button := func(from vantage, shortcut controls.Action) ui.Button {
		chosen := rig.vantage == from && !rig.directed
		return ui.Button{ID: ui.ID(from), Label: locale.Name("vantage", from), Chosen: chosen, Shortcuts: []controls.Action{shortcut}}
	}
	buttons := []ui.Button{
		button(overview, controls.MapView),
		button(following, controls.FollowView),
		button(eyeLevel, controls.StreetView),
	}
	if i := u.Buttons(r.CutTop(match.BarRow), buttons...); i >= 0 {
		from := vantage(buttons[i].ID)
		rig.directed = false
		rig.watch(cmp.Or(rig.subject, view.Viewer, view.Figures[0].ID), from)
		if from == overview {
			rig.showOverview()
		}
	}
	director := ui.Button{
		ID:        "director",
		Label:     locale.Text("vantage.director"),
		Tip:       locale.Text("vantage.director_tip"),
		Chosen:    rig.directed,
		Shortcuts: []controls.Action{controls.Director},
	}
	if s.match.ShowMenuRow(u, r.CutBottom(match.BarRow), rulesDialog{s}, director) == director.ID {
		rig.directed = !rig.directed
	}
}
