package halls

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/scene/actor"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

var helm = keep.Helm()

// seconds is how far into its beat the moment is.
func (m Moment) seconds() float32 { return m.Progress * m.Beat.Seconds }

// cue says what someone does at a moment, but for what they do with a prop.
func (m Moment) cue(seat engine.SeatID) actor.Cue {
	beat := m.Beat
	seconds := m.seconds()
	at, way := beat.whereabouts(seat, seconds)
	cue := actor.Cue{
		Placement: actor.Placement{At: at, Bearing: beat.spotOf(seat).Bearing, Scale: scaleOf(seat)},
		Seated:    beat.sitsAt(seat, seconds),
		AtEase:    true,
		Table:     beat.tableOf(seat),
		LookAt:    beat.gazeOf(seat, seconds),
		// Nobody walks from where the last beat had them, and a scene at rest has no time to walk in.
		Shot: beat.Shot,
		Cut:  beat.Seconds == 0,
	}
	if way != (mgl32.Vec3{}) {
		cue.Bearing = mesh.BearingOf(way)
	}
	if seat == castle.Bruno.ID {
		cue.Headgear = helm
	}
	if seat == m.Speaker {
		cue.Lips = m.Lips
	}
	if beat.parts[seat].eyesShut {
		const bowed = 0.12
		cue.EyesShut = true
		cue.Nod = bowed
	}
	if beat.Place == keep.Turret {
		leanOnThePlottersTable(&cue)
	}
	beat.react(&cue, seat, seconds)
	return cue
}

// leanOnThePlottersTable leaves the right hand free for a gesture.
func leanOnThePlottersTable(cue *actor.Cue) {
	cue.Bend = actor.Bend{Forward: 0.3}
	onTheEdge := fromBody(cue, -0.12, keep.PlottersTableTop+0.03, 0.43)
	cue.Reach[humanoid.Left] = actor.Reach{At: onTheEdge, Weight: 1, Grip: 0.1, Facing: mesh.Up.Mul(-1)}
}

func (b *Beat) react(cue *actor.Cue, seat engine.SeatID, seconds float32) {
	const atTheStart = 0.001
	p := b.parts[seat]
	if b.Kind == "" && b.Phase == castle.Mission && isGuest(seat) && len(b.atTheChest) == 0 {
		p.reaction = working
	}
	since := seconds - p.reactsAt
	if since < 0 {
		return
	}
	cue.Gesture = p.gesture
	cue.Mood = p.mood
	if seat != b.Subject {
		since -= hesitation(seat)
	}
	if cue.Gesture.Playback() != humanoid.Looped {
		cue.GestureSeconds = max(since, atTheStart)
	}
	if p.nods {
		cue.Nod = nodAfter(since)
	}
}

// nodAfter dips the head three times, each less deeply.
func nodAfter(seconds float32) float32 {
	const nods, secondsEach, deepest = 3, 0.5, 0.3
	done := mgl32.Clamp(seconds/secondsEach, 0, nods)
	return deepest * (1 - done/(nods+1)) * (1 - curve.Cos(done)) / 2
}

// tableOf is the height of the one that someone has a chair at, or 0.
func (b *Beat) tableOf(seat engine.SeatID) float32 {
	switch {
	case !b.hasChair(seat):
		return 0
	case b.Place == keep.Hall:
		return keep.TableTop
	}
	return keep.TrestleTop
}

// gazeOf is what someone looks at, if anything.
func (b *Beat) gazeOf(seat engine.SeatID, seconds float32) *mgl32.Vec3 {
	p := b.parts[seat]
	if p.gaze != nil || p.eyesShut {
		return p.gaze
	}
	other := b.Subject
	if p.looksAt != "" && seconds >= p.turnsAt+hesitation(seat)*min(p.turnsAt, 1) {
		other = p.looksAt
	}
	if other == seat || !slices.Contains(b.company(), other) {
		return nil
	}
	return new(b.faceOf(other, seconds))
}
