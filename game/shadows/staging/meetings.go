package staging

import (
	"math"

	"stiny/assets/builtin/curve"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/shadows/moments"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

func seats(people ...person) []engine.SeatID {
	all := make([]engine.SeatID, len(people))
	for i, p := range people {
		all[i] = p.seat
	}
	return all
}

// The seconds of an arrest.
const (
	arrestTouch = 1.25
	arrestCut   = 1.7
	// arrestYield is when the prisoner stops struggling.
	arrestYield   = 2.9
	arrestSeconds = 4.4
)

var (
	prisonersMark  = mark{right: -0.2}
	detectivesMark = mark{right: 0.26, ahead: -0.52}
)

// detectivesAngle turns the detective toward the prisoner.
const detectivesAngle = -0.15

// arrest has the detective come from behind, so that both faces look the same way. A viewer who never saw the prisoner's hideout
// is shown it where the detective was.
func (w writer) arrest() *Scene {
	detective, seesDetective := w.find(w.Who)
	prisoner, seesPrisoner := w.find(w.Other)
	switch {
	case !seesDetective && !seesPrisoner:
		return nil
	case !seesPrisoner:
		prisoner = person{seat: w.Other, at: detective.at, heading: detective.heading, carrying: w.Carries(w.Other)}
	case !seesDetective:
		detective = person{seat: w.Who, at: prisoner.at, heading: prisoner.heading}
	}
	a := act{
		seconds: arrestSeconds,
		cast:    seats(prisoner, detective),
		at:      prisoner.at,
		floors:  inTheOpen(detective.bearingTo(prisoner.at.Point)),
		shots: []shot{
			{until: arrestCut, angle: 0.6},
			// The hand on the shoulder is seen from the prisoner's right.
			{until: arrestSeconds, angle: 0.5, side: 1, isFirm: true, size: fromTheChest},
		},
	}
	a.play = func(f floor, second float32) Tableau {
		caught := f.enter(prisoner.seat, prisonersMark, 0, 3.4, arrestTouch-0.15, second)
		caught.Carrying = prisoner.carrying
		caught.Brace = 0.45
		return layHandOn(f, caught, f.enter(detective.seat, detectivesMark, detectivesAngle, 4.9, arrestTouch-0.1, second), second)
	}
	if w.Kind == moments.Find {
		a = w.flushOut(a, detective, prisoner)
	}
	return &Scene{acts: []act{a}, Peak: arrestCut + 0.45}
}

// flushOut changes an arrest into that of someone who crouches behind a cover, and whom the detective comes upon from the side.
func (w writer) flushOut(a act, detective, prisoner person) act {
	a.floors = offTheWay(detective.bearingTo(prisoner.at.Point))
	a.shots[0].angle = asideOfCover
	a.play = func(f floor, second float32) Tableau {
		caught := f.stand(prisoner.seat, prisonersMark, 0)
		caught.Crouch = 1 - rise(arrestTouch-0.3, arrestCut-0.1, second)
		caught.Carrying = prisoner.carrying
		// From the left, the way would lead through the prisoner.
		f.entry = max(f.entry, -f.entry)
		return layHandOn(f, caught, f.enter(detective.seat, detectivesMark, detectivesAngle, 2.6, arrestTouch-0.15, second), second)
	}
	return withCover(a)
}

// layHandOn has the detective take the prisoner by the shoulder, and hold up handcuffs. The prisoner starts, looks round, and gives up.
func layHandOn(f floor, caught, detective Part, second float32) Tableau {
	seized := rise(arrestTouch-0.2, arrestTouch+0.3, second)
	yielded := rise(arrestYield, arrestYield+0.8, second)
	strain := seized * (1 - yielded) * (1 + 0.15*curve.Sin(1.6*second))

	caught.Bend = actor.Bend{Forward: 0.1*strain + 0.1*yielded, Twist: 0.25 * strain, Aside: 0.05 * strain}
	caught.Nod = 0.08 * strain
	if caught.Carrying {
		caught.reach(caught.beside(0.02, chestHeight-0.03, 0.26), seized*(1-yielded), 1)
	} else {
		caught.reach(caught.beside(0.02, chestHeight-0.04, 0.22), seized*(1-yielded), 0.4)
		caught.Reach[humanoid.Right].Facing = mesh.Bearing(caught.Bearing).Mul(-1)
	}

	detective.Touches = caught.Seat
	detective.HasCuffs = true
	detective.Nod = -0.12 * seized
	detective.Brace = 0.25
	// The palm comes down on the shoulder from behind, which keeps the wrist of a short detective straight.
	pressing := mesh.Raised(mesh.Bearing(mesh.BearingOf(caught.At.Sub(detective.At))), -1.1)
	detective.Reach[humanoid.Left] = actor.Reach{Weight: rise(arrestTouch-0.35, arrestTouch, second), Grip: 0.75, Facing: pressing}
	detective.reach(detective.beside(0.22, chestHeight+0.04, 0.36), rise(arrestTouch, arrestCut+0.2, second), 1)

	detective.lookAt(caught)
	detective.Mood = face.Angry
	caught.Mood = face.Worried
	switch {
	case second > arrestYield:
		detective.Mood = face.Sly
		caught.Mood = face.Sad
		caught.LookAt = new(f.above(mark{ahead: 3}, 0.7))
	case second > arrestTouch:
		caught.Mood = face.Surprised
		f.lookFar(&caught, 0.85)
	}
	if second > arrestTouch {
		// Ahead of the prisoner, so that the detective is not all profile.
		detective.LookAt = new(caught.beside(0.25, eyeHeight+0.1, 0.7))
	}
	return Tableau{Parts: []Part{caught, detective}}
}

// glimpseSeconds is the length of each of the two acts of people who are too far apart for one picture.
const glimpseSeconds = 2

func (w writer) sighting() *Scene {
	watcher, seesWatcher := w.find(w.Who)
	seen, seesOther := w.find(w.Other)
	if !seesWatcher || !seesOther {
		return nil
	}
	isHunter := w.View.Figure(watcher.seat).Team == shadows.Detectives
	spots := solo(watcher, glimpseSeconds, watcher.bearingTo(seen.at.Point), func(f floor, second float32) Part {
		part := f.enter(watcher.seat, mark{}, 0, 0.9, 0.6, second)
		f.lookFar(&part, 0)
		part.Mood = face.Surprised
		if isHunter {
			part.gesture(humanoid.Point, 0.6, second)
		} else {
			part.Crouch = 0.35 * rise(0.6, 1.2, second)
			part.Mood = face.Worried
		}
		return part
	})
	return &Scene{acts: []act{spots, w.passBy(seen, watcher)}, Peak: 1.5}
}

// passBy has someone walk on, and look about them.
func (w writer) passBy(walker, other person) act {
	a := solo(walker, glimpseSeconds, walker.heading, func(f floor, second float32) Part {
		part := f.enter(walker.seat, mark{}, 0, 2.4, glimpseSeconds, second)
		part.Mood = face.Worried
		glance := float32(math.Remainder(float64(walker.bearingTo(other.at.Point)-f.bearing), 2*math.Pi))
		glance = min(max(glance, -1), 1)
		if w.View.Figure(walker.seat).Team == shadows.Detectives {
			// A detective who has missed someone looks the other way.
			part.Mood = face.Angry
			glance *= -0.7
		}
		f.lookFar(&part, glance*rise(0.3, 0.9, second))
		return part
	})
	a.shots[0].size = fromTheThighs
	return a
}

// withinOnePicture is how near two must be, to be staged together.
const withinOnePicture = 12 * district.Metre

func (w writer) nearMiss() *Scene {
	detective, seesDetective := w.find(w.Who)
	shadow, seesShadow := w.find(w.Other)
	if !seesDetective || !seesShadow {
		return nil
	}
	isHidden := w.IsHidden(shadow.seat, w.Tick)
	if isHidden && shadow.at.Level == detective.at.Level && shadow.at.Point.Within(withinOnePicture, detective.at.Point) {
		return &Scene{acts: []act{w.walkPast(detective, shadow)}, Peak: 2}
	}
	escapes := w.passBy(shadow, detective)
	if isHidden {
		escapes = w.keepStill(shadow)
	}
	return &Scene{acts: []act{w.passBy(detective, shadow), escapes}, Peak: glimpseSeconds + 1}
}
