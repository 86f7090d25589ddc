package staging

import (
	"math"

	"stiny/assets/builtin/curve"
	"stiny/assets/face"
	"stiny/scene/actor"
	"stiny/scene/city"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// coverMark is where the thing stands that someone on a floor's origin hides behind.
var coverMark = mark{ahead: 0.9}

// CoverOn is what there is to hide behind on a kind of ground.
func CoverOn(ground city.GroundKind) *mesh.Mesh {
	switch ground {
	case city.Carriageway:
		return actor.Roadworks()
	case city.Unpaved:
		return actor.Woodpile()
	default:
		return actor.Crates()
	}
}

// withCover stands a hideout's cover before the origin of an act.
func withCover(a act) act {
	play := a.play
	a.hasCover = true
	a.play = func(f floor, second float32) Tableau {
		tableau := play(f, second)
		foot := f.above(coverMark, 0)
		tableau.Scenery = render.Landmark{Mesh: CoverOn(f.groundAt(foot)), Place: mesh.Placed(foot, f.bearing, 1)}
		return tableau
	}
	return a
}

// spaceOfCover is the space that a cover fills on a floor.
func spaceOfCover(f floor) []column {
	const count = 5
	columns := make([]column, count)
	for i := range columns {
		aside := (actor.CoverHalfWidth - actor.CoverHalfDepth) * (2*float32(i)/(count-1) - 1)
		at := f.above(mark{right: aside, ahead: coverMark.ahead}, 0)
		columns[i] = columnAt(at, 1.15*actor.CoverHalfDepth, -1, actor.CoverHeight)
	}
	return columns
}

// From these angles a camera sees both a cover and whoever is behind it: in profile, and the face of one whose back is to it.
const (
	asideOfCover = 1.3
	behindCover  = 2.3
)

// backToCover is where someone crouches with their back to it.
var backToCover = mark{ahead: 0.1}

func (w writer) hiding() *Scene {
	const seconds, arrival, cut = 3.8, 0.9, 1.9
	shadow, known := w.find(w.Who)
	if !known {
		return nil
	}
	a := solo(shadow, seconds, shadow.heading, func(f floor, second float32) Part {
		part := f.enter(shadow.seat, backToCover, math.Pi, 2.4, arrival, second)
		part.Crouch = rise(arrival, cut-0.1, second)
		part.Mood = face.Worried
		f.lookFar(&part, math.Pi+0.9*curve.Sin((second-cut)/2.6))
		return part
	})
	a.floors = offTheWay(shadow.heading)
	a.shots = []shot{
		{until: cut, angle: behindCover - 0.4, facing: math.Pi},
		{until: seconds, angle: behindCover + 0.3, facing: math.Pi, size: fromTheChest},
	}
	return &Scene{acts: []act{withCover(a)}, Peak: cut + 0.6}
}

func lieLow(f floor, shadow person) Part {
	part := f.stand(shadow.seat, backToCover, math.Pi)
	part.Crouch = 1
	part.Carrying = shadow.carrying
	part.Mood = face.Worried
	return part
}

// keepStill has someone who hides listen for a detective.
func (w writer) keepStill(shadow person) act {
	a := solo(shadow, glimpseSeconds, shadow.heading, func(f floor, second float32) Part {
		part := lieLow(f, shadow)
		f.lookFar(&part, math.Pi+0.9-1.8*rise(0.5, 1.3, second))
		return part
	})
	a.floors = offTheWay(shadow.heading)
	a.shots = []shot{{until: glimpseSeconds, angle: behindCover, facing: math.Pi}}
	return withCover(a)
}

// walkPast has a detective go by, on the other side of a cover.
func (w writer) walkPast(detective, shadow person) act {
	const seconds, gap, halfWay = 3.8, 2.2, 1.5
	a := act{seconds: seconds, cast: seats(shadow, detective), at: shadow.at, floors: offTheWay(shadow.heading)}
	a.shots = []shot{{until: seconds, angle: behindCover - 0.1, facing: math.Pi}}
	a.play = func(f floor, second float32) Tableau {
		walker := f.stand(detective.seat, mark{right: halfWay * (2*second/seconds - 1) * f.runUp, ahead: gap}, math.Pi/2)
		walker.Mood = face.Angry
		f.lookFar(&walker, 0.9)
		hider := lieLow(f, shadow)
		f.lookFar(&hider, math.Pi+0.8*curve.Sin(second/seconds))
		return Tableau{Parts: []Part{hider, walker}}
	}
	return withCover(a)
}
