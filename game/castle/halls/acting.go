package halls

import (
	"slices"

	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/scene/actor"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// The heights of a head, in metres.
const (
	seatedHeadHeight   = 1.2
	standingHeadHeight = 1.6
)

// servantScale makes a giant of him.
const servantScale = 1.24

var (
	helm  = keep.Helm()
	cloak = keep.Cloak()
)

// cue says what someone does at a moment.
func (m Moment) cue(seat engine.SeatID) actor.Cue {
	beat := m.Beat
	seconds := m.Progress * beat.Seconds
	path := beat.pathOf(seat)
	cue := actor.Cue{
		Placement: actor.Placement{At: path.after(seconds), Bearing: beat.spotOf(seat).Bearing, Scale: 1},
		Seated:    beat.seated(seat) && path.stays(),
		// Nobody walks from where the last beat had them.
		Cut: path.stays() || seconds < 0.1,
	}
	if seat == castle.Bruno.ID {
		cue.Scale = servantScale
		cue.Headgear = helm
	}
	if beat.Place == keep.Turret {
		cue.Cloak = cloak
	}
	beat.direct(&cue, seat)
	return cue
}

// direct gives someone a gesture, and a person to look at.
func (b *Beat) direct(cue *actor.Cue, seat engine.SeatID) {
	b.lookAt(cue, seat, b.Subject)
	unveiled, _ := b.Fact.(castle.Unveiled)
	switch {
	case slices.Contains(unveiled.Winners, seat):
		cue.Gesture = humanoid.Cheer
	case seat == b.Subject && b.isWhisper():
		b.lookAt(cue, seat, b.addressed())
		toListener := b.spotOf(b.addressed()).At.Sub(cue.At)
		cue.Bearing = mesh.BearingOf(toListener)
	case seat == b.Subject && b.isSpoken():
		b.lookAt(cue, seat, b.addressed())
		cue.Gesture = humanoid.Talk
	case b.Phase == castle.Mission && b.Subject == "" && isGuest(seat):
		cue.Gesture = humanoid.PickUp
	}
}

// isSpoken reports whether the beat's subject says its line.
func (b *Beat) isSpoken() bool {
	switch b.Fact.(type) {
	case nil, castle.Left, engine.Wrote:
		return false
	}
	return true
}

// lookAt turns someone's head to another, if that one is in the picture.
func (b *Beat) lookAt(cue *actor.Cue, seat, other engine.SeatID) {
	if other == seat || !slices.Contains(b.company(), other) {
		return
	}
	height := float32(standingHeadHeight)
	if b.seated(other) {
		height = seatedHeadHeight
	}
	cue.LookAt = new(b.pathOf(other).from.Add(mesh.Up.Mul(height)))
}
