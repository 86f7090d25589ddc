package staging

import (
	"math"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine/district"
	"stiny/game/shadows/moments"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

// The seconds of a visit to a shrine or a post box.
const (
	visitArrival = 1.2
	visitTouch   = 1.9
	visitLift    = 2.1
	visitTurn    = 2.8
	// visitTurned is when the visitor has come round, so that the close-up begins on a face.
	visitTurned  = 3.6
	visitSeconds = 5
)

// farthestVisitor is how far from a place the viewer may last have seen its visitor. A seal is marked in passing.
const farthestVisitor = 20 * district.Metre

// standOff is how far from the middle of a landmark its visitor stands.
const standOff = 0.72

// visit is a theft, a mark or a delivery. The floor's origin is the landmark, and the visitor stands ahead of it.
func (w writer) visit(deed func(f floor, visitor Part, second float32) Tableau) *Scene {
	visitor, known := w.find(w.Who)
	place, isPlace := w.District.Place(w.Place)
	if !known || !isPlace || !visitor.at.Point.Within(farthestVisitor, w.pointOfPlace()) {
		return nil
	}
	a := act{
		seconds: visitSeconds,
		cast:    seats(visitor),
		at:      w.District.LocationOf(district.At(place.Node)),
		floors:  func(s *surroundings) []floor { return w.floorsAt(s, LandmarksOf(s.town, place)) },
	}
	a.shots = []shot{
		{until: visitArrival + 0.2, angle: 1.55, facing: math.Pi, alsoShows: []point{{mark: mark{ahead: -0.5}, height: 1}}},
		// Someone who reaches with the right hand opens their chest to their left.
		{until: visitTurned, angle: 1.65, facing: math.Pi, side: -1, size: fromTheChest, alsoShows: []point{{height: 1.15}}},
		{until: visitSeconds, angle: 0.7, size: headAndShoulders},
	}
	a.play = func(f floor, second float32) Tableau {
		return deed(f, f.enter(visitor.seat, mark{ahead: standOff}, math.Pi, 1.7, visitArrival, second), second)
	}
	return &Scene{acts: []act{a}, Peak: visitLift + 0.2}
}

// alarm shows the empty shrine, to those who do not know who has been there.
func (w writer) alarm() *Scene {
	const seconds = 3
	place, isPlace := w.District.Place(w.Place)
	if !isPlace {
		return nil
	}
	shelfAndEaves := []point{{height: actor.ShrineShelf - 0.2}, {height: 2}}
	a := act{
		seconds: seconds,
		at:      w.District.LocationOf(district.At(place.Node)),
		floors:  func(s *surroundings) []floor { return w.floorsAt(s, LandmarksOf(s.town, place)) },
		shots:   []shot{{until: seconds, angle: 0.2, tilt: 0.15, alsoShows: shelfAndEaves}},
		play:    func(f floor, _ float32) Tableau { return Tableau{Candle: candleOf(f)} },
	}
	return &Scene{acts: []act{a}, Peak: 0.5}
}

// floorsAt has the visitor come to any open side of a landmark, and best to its front.
func (w writer) floorsAt(s *surroundings, landmarks Landmarks) []floor {
	foot := landmarks.Shrine
	sides := []float32{0, math.Pi / 2, -math.Pi / 2}
	if w.Kind == moments.Delivery {
		foot = landmarks.PostBox
		sides = append(sides, math.Pi)
	}
	var floors, cramped []floor
	for _, side := range sides {
		f := s.floorAt(foot, landmarks.Facing(foot)+side)
		floors = append(floors, withEntries(f, 0.3, -0.3, 0, 0.8, -0.8, 1.4, -1.4)...)
		f.runUp = 0
		cramped = append(cramped, f)
	}
	return append(floors, cramped...)
}

// turnAway has a visitor turn from the landmark to the street, and step clear of it the way that they came.
func turnAway(f floor, part *Part, second float32) {
	const step = 0.75
	if second > visitTurn {
		part.At = f.above(mark{ahead: standOff}.toward(f.entry, step*f.runUp*rise(visitTurn, visitTurned, second)), 0)
		part.Bearing = f.bearing
	}
}

// candleOf is the light in the niche of a shrine on a floor's origin.
func candleOf(f floor) *vec { return new(mesh.Raised(f.origin, actor.ShrineShelf+0.5)) }

// steal has the thief lean on the shelf, lift the seal with a look over the shoulder, and then turn and hold it up.
func steal(f floor, thief Part, second float32) Tableau {
	shelf := mesh.Raised(f.origin, actor.ShrineShelf)
	handle := mesh.Raised(shelf, actor.SealGrip)
	turnAway(f, &thief, second)
	lifted := mesh.Raised(f.level(mark{ahead: 0.03}), actor.ShrineShelf+0.27)
	hand := model.Lerp(handle, lifted, rise(visitTouch+0.1, visitLift+0.25, second))
	// The hand is drawn back before the turn, and holds the seal up after it.
	hand = model.Lerp(hand, thief.beside(0.1, chestHeight, 0.3), rise(visitLift+0.3, visitTurn-0.05, second))
	weight := rise(visitArrival-0.1, visitTouch, second) - rise(visitTurn-0.2, visitTurn, second)
	if second > visitTurn {
		hand = thief.beside(0.1, chestHeight+0.15, 0.34)
		weight = rise(visitTurn+0.3, visitTurned+0.1, second)
	}
	thief.reach(hand, weight, rise(visitTouch-0.15, visitTouch, second))

	leaning := rise(visitArrival-0.1, visitTouch-0.2, second) - rise(visitLift+0.3, visitTurn, second)
	ledge := mesh.Raised(f.level(mark{right: 0.14, ahead: 0.33}), actor.ShrineShelf-0.01)
	thief.Reach[humanoid.Left] = actor.Reach{At: ledge, Weight: leaning, Grip: 0.1, Facing: mesh.Up.Mul(-1)}
	thief.Brace = 0.2

	thief.LookAt = &hand
	thief.looksOut = second > visitTouch-0.05 && second < visitTurn || second > visitTurned+0.4
	thief.Mood = face.Worried
	if second > visitTurn {
		thief.Mood = face.Sly
	}
	seal := &Prop{From: Rest{At: shelf}, To: Rest{Holder: thief.Seat}, Share: rise(visitTouch, visitLift, second)}
	return Tableau{Parts: []Part{thief}, Prop: seal, Candle: candleOf(f)}
}

func markSeal(f floor, detective Part, second float32) Tableau {
	shelf := mesh.Raised(f.origin, actor.ShrineShelf)
	top := mesh.Raised(shelf, actor.SealHeight)
	turnAway(f, &detective, second)
	detective.reach(top, rise(visitArrival-0.1, visitTouch, second)-rise(visitLift+0.2, visitTurn, second), 0)
	detective.Reach[humanoid.Right].Facing = mesh.Up.Mul(-1)
	detective.LookAt = &top
	if second > visitTurn {
		detective.Mood = face.Sly
		f.lookFar(&detective, 0.5*float32(math.Sin(float64(2*(second-visitTurn)))))
	}
	return Tableau{Parts: []Part{detective}, Prop: &Prop{From: Rest{At: shelf}}, Candle: candleOf(f)}
}

func deliver(f floor, carrier Part, second float32) Tableau {
	const depth = 0.3
	tray := mesh.Raised(f.origin, actor.PostBoxTop)
	handle := mesh.Raised(tray, actor.SealGrip)
	turnAway(f, &carrier, second)
	weight := rise(visitArrival-0.1, visitTouch, second) - rise(visitLift+0.1, visitTurn, second)
	carrier.reach(handle, weight, 1-rise(visitLift-0.1, visitLift+0.1, second))
	carrier.LookAt = &handle
	carrier.Mood = face.Worried
	if second > visitLift {
		carrier.Mood = face.Glad
	}
	if second > visitTurn {
		f.lookFar(&carrier, 0)
	}
	// The tray takes the seal down into the box.
	sunk := mesh.Raised(tray, -depth*rise(visitLift+0.25, visitTurn+0.3, second))
	seal := &Prop{From: Rest{Holder: carrier.Seat}, To: Rest{At: sunk}, Share: rise(visitTouch-0.1, visitLift-0.05, second)}
	return Tableau{Parts: []Part{carrier}, Prop: seal}
}
