package survey

import (
	"math"
	"slices"

	"stiny/engine/district"
)

const (
	// cornerClearance is how wide a berth a path gives a corner.
	cornerClearance = 3 * district.Metre / 2
	// elbowRoom is the least that a path keeps from a wall.
	elbowRoom = district.Metre / 2
	// rimPenalty makes the rim of a square, which often runs along walls, the way of last resort.
	rimPenalty = 5
	// These bound the work on a square of any shape. The waypoints include the entrances.
	mostEntrances = 200
	mostWaypoints = 400
)

// floor is the open ground of a square: its outline, less the obstacles on it.
type floor struct {
	outline   district.Polygon
	obstacles index[district.Polygon]
	rim       index[district.Segment]
	// limits has the rim and the sides of the obstacles.
	limits index[district.Segment]
	// latestBlocker is tried first, since a side that hides one corner mostly hides the next too.
	latestBlocker district.Segment
}

func newFloor(outline district.Polygon, obstacles []district.Polygon) *floor {
	rim := slices.Collect(outline.Sides())
	limits := slices.Clone(rim)
	for _, obstacle := range obstacles {
		limits = slices.AppendSeq(limits, obstacle.Sides())
	}
	return &floor{
		outline:   outline,
		obstacles: newIndex(obstacles, district.Polygon.Bounds),
		rim:       newIndex(rim, boundsOf),
		limits:    newIndex(limits, boundsOf),
	}
}

func (f *floor) isOpen(point district.Point) bool {
	isBlocked := func(obstacle district.Polygon) bool { return obstacle.Contains(point) }
	return f.outline.Contains(point) && !f.obstacles.anyNear(district.Bounds(point), isBlocked)
}

func (f *floor) isRoomy(point district.Point) bool {
	return f.isOpen(point) && len(sidesTouching(f.limits, point)) == 0
}

// isBuried is true well inside an obstacle, as opposed to at its edge.
func (f *floor) isBuried(point district.Point) bool {
	return f.obstacles.anyNear(district.Bounds(point), func(obstacle district.Polygon) bool {
		for side := range obstacle.Sides() {
			if side.Nearest(point).Within(touchDistance, point) {
				return false
			}
		}
		return obstacle.Contains(point)
	})
}

// touches is true on the open ground and on the rim.
func (f *floor) touches(point district.Point) bool {
	isOnRim := len(sidesTouching(f.rim, point)) > 0
	return f.isOpen(point) || isOnRim && !f.isBuried(point)
}

func sidesTouching(sides index[district.Segment], point district.Point) []district.Segment {
	return slices.DeleteFunc(sides.near(district.Bounds(point).Grow(touchDistance)), func(side district.Segment) bool {
		return !side.Nearest(point).Within(touchDistance, point)
	})
}

// isClear reports whether one can walk straight between two points without brushing a wall. They may lie on the rim.
func (f *floor) isClear(from, to district.Point) bool {
	length := from.Distance(to)
	trim := min(2*touchDistance, length/3)
	line := district.Segment{A: from.Toward(to, trim, length), B: to.Toward(from, trim, length)}
	isInTheWay := func(side district.Segment) bool {
		if cross(line, side) {
			f.latestBlocker = side
			return true
		}
		return line.Nearest(side.A).Within(elbowRoom, side.A)
	}
	if cross(line, f.latestBlocker) || f.limits.anyNear(boundsOf(line).Grow(elbowRoom), isInTheWay) {
		return false
	}
	return f.isRoomy(middleOf(line))
}

// crossing is the shortest way over a square between two of its entrances.
type crossing struct {
	line   []district.Point
	length district.Length
}

// crossingsBetween returns a crossing for each pair of entrances that has one within an area.
func (f *floor) crossingsBetween(entrances []district.Point, area district.Rect) []crossing {
	links := map[district.Point][]link[district.Point]{}
	join := func(a, b district.Point, penalty district.Length) {
		if area.Contains(a) && area.Contains(b) {
			links[a] = append(links[a], link[district.Point]{to: b, cost: a.Distance(b) * penalty})
			links[b] = append(links[b], link[district.Point]{to: a, cost: a.Distance(b) * penalty})
		}
	}
	points := f.addWaypoints(entrances, area)
	for i, a := range points {
		for _, b := range points[:i] {
			if f.isClear(a, b) {
				join(a, b, 1)
			}
		}
	}
	for _, side := range f.rim.things {
		if !f.isBuried(middleOf(side)) {
			join(side.A, side.B, rimPenalty)
		}
	}
	for _, entrance := range entrances {
		for _, side := range sidesTouching(f.rim, entrance) {
			join(entrance, side.A, rimPenalty)
			join(entrance, side.B, rimPenalty)
		}
	}

	var crossings []crossing
	for i, start := range entrances {
		costs, previous := shortestWalks(links, start)
		for _, goal := range entrances[:i] {
			if _, reached := costs[goal]; !reached {
				continue
			}
			line := []district.Point{goal}
			for lastOf(line) != start {
				line = append(line, previous[lastOf(line)])
			}
			slices.Reverse(line)
			crossings = append(crossings, crossing{line: line, length: lineLength(line)})
		}
	}
	return crossings
}

// addWaypoints returns the entrances, and after them the points at which a path may bend: a step into the square
// from each entrance, and one off each corner that juts into the open ground.
func (f *floor) addWaypoints(entrances []district.Point, area district.Rect) []district.Point {
	points := slices.Clone(entrances)
	add := func(point district.Point) {
		isTaken := slices.ContainsFunc(points, func(other district.Point) bool { return other.Within(touchDistance, point) })
		if len(points) < mostWaypoints && !isTaken && area.Contains(point) && f.isRoomy(point) {
			points = append(points, point)
		}
	}
	for _, entrance := range entrances {
		// At a corner, a step away from each of its sides leads along the line that halves it.
		inside := entrance
		for _, side := range sidesTouching(f.rim, entrance) {
			inside = stepFrom(inside, headingOf(side.A, side.B)+math.Pi/2, cornerClearance)
		}
		add(inside)
	}
	// The open ground is to the left of the rim, and to the right of an obstacle's sides.
	rings := slices.Clone(f.outline)
	for _, ring := range slices.Concat(f.obstacles.things...) {
		rings = append(rings, reversed(ring))
	}
	for _, ring := range rings {
		for i, corner := range ring {
			before := ring[(i+len(ring)-1)%len(ring)]
			after := ring[(i+1)%len(ring)]
			if turn(before, corner, after) < 0 {
				arriving := headingOf(before, corner)
				bend := math.Remainder(headingOf(corner, after)-arriving, 2*math.Pi)
				add(stepFrom(corner, arriving+bend/2+math.Pi/2, cornerClearance))
			}
		}
	}
	return points
}
