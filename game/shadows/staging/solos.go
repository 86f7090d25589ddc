package staging

import (
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine/street"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// solo is one close shot of someone in the open, who faces about a bearing and keeps what they carry.
func solo(p person, seconds, bearing float32, play func(f floor, second float32) Part) act {
	return act{
		seconds: seconds,
		cast:    seats(p),
		at:      p.at,
		floors:  inTheOpen(bearing),
		shots:   []shot{{until: seconds, angle: 0.5, size: fromTheChest}},
		play: func(f floor, second float32) Tableau {
			part := play(f, second)
			part.Carrying = p.carrying
			return Tableau{Parts: []Part{part}}
		},
	}
}

// falseTrail has a Shadow chalk an arrow toward the place that the next clue will name.
func (w writer) falseTrail() *Scene {
	const seconds, touch, drawn = 3.8, 1.1, 2
	shadow, known := w.find(w.Who)
	if !known {
		return nil
	}
	a := solo(shadow, seconds, shadow.bearingTo(w.pointOfPlace()), nil)
	a.shots = []shot{{until: seconds, angle: 0.8, tilt: 0.4, alsoShows: []point{{mark: mark{ahead: 1}}}}}
	a.play = func(f floor, second float32) Tableau {
		part := f.stand(shadow.seat, mark{}, 0)
		part.Carrying = shadow.carrying
		part.Crouch = rise(0.1, touch-0.2, second) - rise(drawn+0.1, drawn+0.7, second)
		share := rise(touch, drawn, second)
		tail := mark{right: -0.22, ahead: 0.22}
		chalk := f.above(mark{right: tail.right, ahead: tail.ahead + 0.2*share}, 0.19)
		part.Reach[humanoid.Left] = actor.Reach{At: chalk, Weight: rise(0.4, touch, second) - rise(drawn, drawn+0.4, second), Grip: 0.8}
		part.LookAt = &chalk
		part.Mood = face.Sly
		if second > drawn+0.4 {
			f.lookFar(&part, 0.4)
		}
		arrow := render.Landmark{Mesh: actor.ChalkArrow(), Place: mesh.Placed(f.above(tail, 0), f.bearing, max(share, 0.01))}
		return Tableau{Parts: []Part{part}, Scenery: arrow}
	}
	return &Scene{acts: []act{a}, Peak: drawn}
}

// climb ends as the cat springs, toward where the climb leads.
func (w writer) climb() *Scene {
	const seconds, arrival, spring = 3, 1, 2.65
	cat, known := w.find(w.Who)
	landing := w.View.Figure(w.Who).Track[street.Ticks]
	if !known || landing == nil {
		return nil
	}
	a := solo(cat, seconds, cat.bearingTo(landing.Point), func(f floor, second float32) Part {
		part := f.enter(cat.seat, mark{}, 0, 2.6, arrival, second)
		part.Crouch = 0.6 * (rise(spring-0.9, spring-0.2, second) - rise(spring-0.15, spring+0.1, second))
		part.LookAt = new(f.above(mark{ahead: 5}, 4))
		part.Mood = face.Sly
		if second > spring {
			airborne := second - spring
			part.At = mesh.Raised(part.At, 3.2*airborne-4*airborne*airborne)
			part.Ground = nil
		}
		for _, side := range humanoid.Sides {
			if side == humanoid.Left || !cat.carrying {
				part.Reach[side].At = part.beside(-0.22*side.Sign(), 1.8, 0.25)
				part.Reach[side].Weight = rise(spring-0.15, spring+0.2, second)
			}
		}
		return part
	})
	a.shots = []shot{{until: spring - 1.2, angle: 0.9}, {until: seconds, angle: 0.7}}
	return &Scene{acts: []act{a}, Peak: spring - 0.2}
}

func (w writer) closure() *Scene {
	detective, known := w.find(w.Who)
	if !known {
		return nil
	}
	a := solo(detective, 3, detective.bearingTo(w.pointOfPlace()), func(f floor, second float32) Part {
		part := f.stand(detective.seat, mark{}, 0)
		part.gesture(humanoid.Point, 0.5, second)
		part.Mood = face.Angry
		f.lookFar(&part, 0)
		return part
	})
	a.shots[0] = shot{until: a.seconds, angle: 0.75}
	return &Scene{acts: []act{a}, Peak: 1.8}
}

// brokenPact shows the one who did not come, and then the one who had asked.
func (w writer) brokenPact() *Scene {
	holder, known := w.find(w.Who)
	if !known {
		return nil
	}
	holder.carrying = w.View.Figure(w.Who).Carrying
	shrugs := solo(holder, 3, holder.bearingTo(w.pointOfPlace()), func(f floor, second float32) Part {
		part := f.stand(holder.seat, mark{}, 0)
		part.gesture(humanoid.Shrug, 0.9, second)
		part.Mood = face.Worried
		f.lookFar(&part, 0.6*rise(0.7, 1.3, second))
		return part
	})
	scene := &Scene{acts: []act{shrugs}, Peak: 1.6}
	if asker, known := w.find(w.Other); known {
		asker.carrying = w.View.Figure(w.Other).Carrying
		scene.acts = append(scene.acts, solo(asker, 2, asker.heading, func(f floor, second float32) Part {
			part := f.stand(asker.seat, mark{}, 0)
			part.gesture(humanoid.ShakeHead, 0.2, second)
			part.Mood = face.Angry
			return part
		}))
	}
	return scene
}
