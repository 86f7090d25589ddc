package streets

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	easing "stiny/assets/builtin/curve"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

// cue says what a character does, from what the viewer knows of the turn. It keeps the point that they look at in lookedAt.
func (p picture) cue(spot Spot, everyone []Spot, lookedAt *mgl32.Vec3) actor.Cue {
	cue := actor.Cue{Placement: actor.Placement{At: spot.At, Bearing: spot.Bearing, Scale: p.Enlargement(spot.At)}}
	if cue.Scale <= lifeSize && !spot.Climbing {
		cue.Ground = p.Land
	}
	// Seen from above, a figure leans back and faces the camera, so that it is more than a hat.
	leaning := mgl32.Clamp((cue.Scale-3)/8, 0, 1)
	cue.Lean = p.Camera.Right().Mul(-0.55 * p.Camera.Pitch * leaning)
	if p.aloft() == 1 {
		cue.Bearing = p.Camera.Yaw + math.Pi
	}

	cue.Carrying = p.carries(spot)
	if p.isHiding(spot) {
		// From above, whoever hides shrinks into their ring.
		cue.Scale = max(cue.Scale*0.7, 1)
		cue.Mood = face.Worried
		if !p.IsWalking(spot) {
			cue.Crouch = 1
		}
	}
	if other, found := nearestTo(spot, everyone); found {
		const eyeHeight = 1.6
		*lookedAt = mesh.Raised(other, eyeHeight*cue.Scale)
		cue.LookAt = lookedAt
	}
	if cue.Scale <= lifeSize {
		p.feelPursuit(&cue, spot, everyone)
	}
	if spot.ID == p.Speaker {
		cue.Gesture = humanoid.Talk
	}
	if p.inMotion() {
		p.actOutTurn(&cue, spot.ID)
	}
	p.react(&cue, spot)
	return cue
}

// feelPursuit has those who see an opponent close by show it. A detective who is at a Shadow's heels grabs for them, and one who waits
// has a hand on the hip.
func (p picture) feelPursuit(cue *actor.Cue, spot Spot, everyone []Spot) {
	const alarming, grabFrom, grabAt = 20, 4, 2.6
	isDetective := spot.Team == shadows.Detectives
	opponents := make([]Spot, 0, figureCount)
	for _, other := range everyone {
		if other.Team != spot.Team && !p.isHiding(other) {
			opponents = append(opponents, other)
		}
	}
	opponent, found := nearestTo(spot, opponents)
	way := opponent.Sub(spot.At)
	switch {
	case !found || way.Len() > alarming:
		cue.Akimbo = isDetective
	case !isDetective:
		cue.Mood = face.Worried
	default:
		cue.Mood = face.Angry
		if p.IsWalking(spot) {
			isAhead := easing.Smoothstep(0.6, 0.85, model.Unit(way).Dot(mesh.Bearing(spot.Bearing)))
			hand := mesh.Raised(spot.At.Add(model.Unit(way).Mul(0.92)), 0.72*p.Cast[spot.ID].Rig.Height)
			weight := isAhead * easing.Smoothstep(grabFrom, grabAt, way.Len())
			cue.Reach[humanoid.Right] = actor.Reach{At: hand, Weight: weight, Grip: 0.25}
		}
	}
}

// nearestTo returns where the nearest other person is, if any is near enough to be looked at.
func nearestTo(spot Spot, everyone []Spot) (at mgl32.Vec3, found bool) {
	least := float32(70)
	for _, other := range everyone {
		distance := other.At.Sub(spot.At).Len()
		if other.ID != spot.ID && !earthParts(spot.Level, other.Level) && distance < least {
			least = distance
			at = other.At
			found = true
		}
	}
	return at, found
}

// earthParts is true if just one of two levels is under the ground.
func earthParts(a, b district.Level) bool { return a.IsTunnel() != b.IsTunnel() }

// actOutTurn chooses the gesture for what someone does in the turn being shown. A deed outranks talk.
func (p picture) actOutTurn(cue *actor.Cue, seat engine.SeatID) {
	for fact := range p.View.Latest() {
		switch fact := fact.(type) {
		case shadows.SealTaken:
			if fact.By == seat {
				cue.Gesture = humanoid.PickUp
				turnToward(cue, p.Town.Roadsides[fact.Cache])
			}
		case shadows.SealPassed:
			if (fact.From == seat || fact.To == seat) && p.Progress < throwShare {
				cue.Gesture = humanoid.Wave
			}
		case shadows.SealDelivered:
			if fact.By == seat {
				cue.Gesture = humanoid.Wave
			}
		}
	}
}

// react lets an arrest, or else a victory, take the place of any other gesture.
func (p picture) react(cue *actor.Cue, spot Spot) {
	arrest, takesPart := p.arrestOf(spot.ID)
	if takesPart && (p.inMotion() || p.Fresh) {
		cue.Gesture = humanoid.Arrest
		cue.Mood = face.Angry
		if arrest.Shadow == spot.ID {
			cue.Gesture = humanoid.Surrender
			cue.Mood = face.Sad
		}
		if cue.LookAt != nil {
			turnToward(cue, *cue.LookAt)
		}
		return
	}
	switch outcome := p.settled().Outcome; {
	case outcome == nil:
	case outcome.Winner == spot.Team:
		cue.Gesture = humanoid.Cheer
		cue.Mood = face.Glad
	default:
		cue.Gesture = humanoid.Dejected
		cue.Mood = face.Sad
	}
}

func turnToward(cue *actor.Cue, target mgl32.Vec3) { cue.Bearing = mesh.BearingOf(target.Sub(cue.At)) }
