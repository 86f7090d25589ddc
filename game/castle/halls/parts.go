package halls

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/scene/keep"
)

// reaction is how someone takes a beat. It follows from what the beat tells, and never from a role that it does not, so a traitor
// looks as glad as the rest when another is unmasked.
type reaction struct {
	gesture humanoid.ClipName
	mood    face.Mood
	nods    bool
}

var (
	talking    = reaction{gesture: humanoid.Talk}
	listening  = reaction{gesture: humanoid.Listen}
	thinking   = reaction{gesture: humanoid.Think}
	accusing   = reaction{gesture: humanoid.Point, mood: face.Angry}
	denying    = reaction{gesture: humanoid.ShakeHead, mood: face.Worried}
	objecting  = reaction{gesture: humanoid.ShakeHead, mood: face.Angry}
	shrugging  = reaction{gesture: humanoid.Shrug, mood: face.Worried}
	approving  = reaction{mood: face.Glad, nods: true}
	worrying   = reaction{mood: face.Worried}
	scheming   = reaction{mood: face.Sly}
	startled   = reaction{gesture: humanoid.Startle, mood: face.Surprised}
	cheering   = reaction{gesture: humanoid.Cheer, mood: face.Glad}
	despairing = reaction{gesture: humanoid.Dejected, mood: face.Sad}
)

// posture is what someone does about their chair. The zero value stays in it, if the scene has one for them.
type posture int

const (
	sitsDown posture = iota + 1
	getsUp
)

// errand is what someone does with their hands.
type errand int

const (
	// turnsSlate lifts it in this beat, and holdsSlate has done so before.
	turnsSlate errand = iota + 1
	holdsSlate
	throwsPouch
	holdsCandle
	touchesChest
	// touchesShoulder is that of the beat's subject.
	touchesShoulder
)

// part is what one person does in a beat. The zero value keeps to their usual spot, and looks at the subject.
type part struct {
	reaction
	// reactsAt is the second at which the reaction begins.
	reactsAt float32
	// looksAt is whom they look at in place of the subject, from the second turnsAt. A gaze at a point comes before both.
	looksAt engine.SeatID
	turnsAt float32
	gaze    *mgl32.Vec3
	// spot, if it is set, has them on their feet and away from their usual one.
	spot *keep.Spot
	// route leads from where they are.
	route   route
	posture posture
	errand  errand
	// chalked is the name on the slate that they hold.
	chalked  string
	eyesShut bool
	cloaked  bool
}

// cast gives someone a part, in place of any other.
func (b *Beat) cast(seat engine.SeatID, p part) {
	if b.parts == nil {
		b.parts = map[engine.SeatID]part{}
	}
	b.parts[seat] = p
}

// recast changes someone's reaction, and leaves the rest of their part.
func (b *Beat) recast(seat engine.SeatID, taken reaction) {
	p := b.parts[seat]
	p.reaction = taken
	b.cast(seat, p)
}

// castAll gives every guest the same part. Only every third one makes its gesture, and others in the next beat, so that the
// company does not move as one.
func (b *Beat) castAll(p part) {
	for _, seat := range b.Present {
		own := p
		if (castle.ChairOf(seat)+castle.ChairOf(b.Subject)+b.View.Played)%3 != 0 {
			own.gesture = ""
		}
		b.cast(seat, own)
	}
}

// castEach gives a part to those of some guests who are present.
func (b *Beat) castEach(seats []engine.SeatID, p part) {
	for _, seat := range seats {
		if slices.Contains(b.Present, seat) {
			b.cast(seat, p)
		}
	}
}
