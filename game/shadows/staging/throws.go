package staging

import (
	"math"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/scene/mesh"
)

func (w writer) pass() *Scene {
	giver, seesGiver := w.find(w.Who)
	taker, seesTaker := w.find(w.Other)
	if !seesGiver || !seesTaker {
		return nil
	}
	// The prop is the one seal of the scene.
	giver.carrying = false
	taker.carrying = false
	if giver.at.Level == taker.at.Level && giver.at.Point.Within(withinOnePicture, taker.at.Point) {
		return &Scene{acts: []act{handOver(giver, taker)}, Peak: handOverTouch}
	}
	return &Scene{acts: []act{throw(giver, taker, false), catch(taker, giver)}, Peak: throwSeconds + catchTouch + 0.1}
}

const handOverTouch = 2

func handOver(giver, taker person) act {
	const seconds, halfGap = 4, 0.48
	a := act{seconds: seconds, cast: seats(giver, taker), at: taker.at, floors: inTheOpen(giver.bearingTo(taker.at.Point))}
	a.shots = []shot{{until: 1.3, angle: 1.2}, {until: seconds, angle: math.Pi / 2, size: fromTheChest}}
	a.play = func(f floor, second float32) Tableau {
		gives := f.enter(giver.seat, mark{ahead: -halfGap}, 0, 1.7, 1.2, second)
		takes := f.stand(taker.seat, mark{ahead: halfGap}, math.Pi)
		weight := rise(1.2, handOverTouch-0.1, second) - rise(handOverTouch+0.4, handOverTouch+1, second)
		share := rise(handOverTouch, handOverTouch+0.3, second)
		gives.reach(f.above(mark{right: 0.03, ahead: -0.03}, chestHeight-0.08), weight, 1-share)
		takes.reach(f.above(mark{right: -0.03, ahead: 0.03}, chestHeight-0.03), weight, share)
		gives.lookAt(takes)
		takes.lookAt(gives)
		gives.Mood = face.Worried
		if share == 1 {
			gives.Mood = face.Glad
			takes.Mood = face.Sly
		}
		return Tableau{Parts: []Part{gives, takes}, Prop: &Prop{From: Rest{Holder: giver.seat}, To: Rest{Holder: taker.seat}, Share: share}}
	}
	return a
}

const (
	throwSeconds = 2
	release      = 1.3
	catchTouch   = 0.8
)

// inFlight is where something is so many seconds after it left a point, or before it gets there, toward the floor's bearing.
func inFlight(f floor, point vec, seconds float32) Rest {
	const speed, climb, spin = 7, 6, 9
	return Rest{At: mesh.Raised(point.Add(mesh.Bearing(f.bearing).Mul(speed*seconds)), climb*seconds), Tumble: spin * seconds}
}

func throw(thrower, target person, isStone bool) act {
	a := solo(thrower, throwSeconds, thrower.bearingTo(target.at.Point), nil)
	a.shots = []shot{{until: throwSeconds, angle: 0.95}}
	a.play = func(f floor, second float32) Tableau {
		part := f.stand(thrower.seat, mark{}, 0)
		part.Carrying = thrower.carrying
		back, out, down := part.beside(0.34, 1.55, -0.25), part.beside(0.2, 1.68, 0.42), part.beside(0.05, 1.15, 0.5)
		hand := model.Lerp(back, out, rise(release-0.22, release, second))
		hand = model.Lerp(hand, down, rise(release, release+0.3, second))
		weight := rise(0.15, 0.8, second) - rise(release+0.3, throwSeconds, second)
		part.reach(hand, weight, 1-rise(release-0.05, release, second))
		part.LookAt = new(inFlight(f, out, 1).At)
		part.Mood = face.Sly
		thrown := &Prop{IsStone: isStone, From: Rest{Holder: thrower.seat}, To: inFlight(f, out, second-release)}
		thrown.Share = rise(release, release+0.05, second)
		if thrower.carrying {
			// The right hand has a seal, so the stone goes from the left.
			return throwLeftHanded(part, thrown)
		}
		return Tableau{Parts: []Part{part}, Prop: thrown}
	}
	return a
}

func throwLeftHanded(part Part, thrown *Prop) Tableau {
	hand := part.Reach[humanoid.Right]
	toRight := mesh.Bearing(part.Bearing + math.Pi/2)
	hand.At = hand.At.Sub(toRight.Mul(2 * hand.At.Sub(part.At).Dot(toRight)))
	part.Reach[humanoid.Left] = hand
	part.reach(vec{}, 0, 0)
	thrown.From.InLeftHand = true
	return Tableau{Parts: []Part{part}, Prop: thrown}
}

func catch(taker, thrower person) act {
	const seconds = 2.4
	a := solo(taker, seconds, taker.bearingTo(thrower.at.Point), nil)
	a.shots = []shot{{until: seconds, angle: 0.6}}
	a.play = func(f floor, second float32) Tableau {
		part := f.stand(taker.seat, mark{}, 0)
		high := part.beside(0.22, 1.6, 0.42)
		hand := model.Lerp(high, part.beside(0.08, chestHeight, 0.32), rise(catchTouch, catchTouch+0.6, second))
		share := rise(catchTouch-0.08, catchTouch, second)
		part.reach(hand, rise(0, catchTouch-0.2, second), share)
		coming := inFlight(f, high, max(catchTouch-second, 0))
		part.LookAt = &coming.At
		part.Mood = face.Surprised
		if share == 1 {
			part.LookAt = &hand
			part.Mood = face.Glad
		}
		return Tableau{Parts: []Part{part}, Prop: &Prop{From: coming, To: Rest{Holder: taker.seat}, Share: share}}
	}
	return a
}

// diversion shows only those of the two whom the viewer can place.
func (w writer) diversion() *Scene {
	shadow, seesShadow := w.find(w.Who)
	detective, seesDetective := w.find(w.Other)
	const wholeScene = 3.2
	switch {
	case seesShadow && seesDetective:
		return &Scene{acts: []act{throw(shadow, detective, true), startle(detective, 2.4)}, Peak: release - 0.1}
	case seesDetective:
		return &Scene{acts: []act{startle(detective, wholeScene)}, Peak: 1.2}
	case seesShadow:
		heard := shadow
		if seen := w.Before.Figure(w.Other).LastSeen; seen != nil {
			heard.at = seen.Location()
		}
		return &Scene{acts: []act{lengthened(throw(shadow, heard, true), wholeScene)}, Peak: release - 0.1}
	}
	return nil
}

func lengthened(a act, seconds float32) act {
	a.seconds = seconds
	a.shots[len(a.shots)-1].until = seconds
	return a
}

// startle has a stone land beside a detective, who turns to it.
func startle(detective person, seconds float32) act {
	const landing = 0.5
	a := solo(detective, seconds, detective.heading, nil)
	lands := point{mark: mark{right: 0.9, ahead: 0.7}, height: 0.05}
	a.shots = []shot{
		{until: landing + 0.8, angle: 0.3, tilt: 0.2, alsoShows: []point{lands}},
		{until: seconds, angle: 0.5, size: fromTheChest},
	}
	a.play = func(f floor, second float32) Tableau {
		part := f.enter(detective.seat, mark{}, 0, 0.8, landing+0.1, second)
		spot := f.above(lands.mark, lands.height)
		stone := &Prop{IsStone: true, From: inFlight(f, spot, max(landing-second, 0))}
		if second > landing {
			part.gesture(humanoid.Startle, landing, second)
			part.LookAt = new(mesh.Raised(spot, 1))
			part.Mood = face.Surprised
		}
		if second > landing+1.1 {
			part.Bearing += 0.6
			part.Mood = face.Angry
			f.lookFar(&part, 0.6+0.6*float32(math.Sin(float64(3*(second-landing-1.1)))))
		}
		return Tableau{Parts: []Part{part}, Prop: stone}
	}
	return a
}
