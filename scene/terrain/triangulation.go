package terrain

import (
	"stiny/engine/district"
)

// horizon is half the side of the square that every triangulation covers.
const horizon = 20_000 * district.Metre

const (
	// snapDistance is how near a new point may come to a vertex or a fixed side before it is taken to be on it.
	snapDistance district.Length = 3
	// shortestFixed is the length below which a side is no longer forced into the triangulation.
	shortestFixed district.Length = 8
)

type (
	vertexID   int32
	triangleID int32
	// sideID is three times a triangle's id, plus 0, 1 or 2. A side runs anticlockwise, so its triangle is on its left.
	sideID int32
)

const noSide sideID = -1

func (t triangleID) sides() [3]sideID {
	first := sideID(3 * t)
	return [3]sideID{first, first + 1, first + 2}
}

func (s sideID) triangle() triangleID { return triangleID(s / 3) }
func (s sideID) next() sideID         { return s - s%3 + (s+1)%3 }
func (s sideID) previous() sideID     { return s - s%3 + (s+2)%3 }

type side struct {
	from vertexID
	// twin is the same side in the neighbouring triangle.
	twin sideID
	// fixed sides are never flipped.
	fixed bool
}

// triangulation is a Delaunay triangulation in which some sides are fixed. Points are whole centimetres, so the side of a line that
// a point is on is exact, and no input can tangle it.
type triangulation struct {
	points []district.Point
	sides  []side
	// leaving has a side that begins at each vertex.
	leaving []sideID
	// latest is where the next search begins.
	latest triangleID
	// changed is set for a triangle whenever its corners change.
	changed []bool
}

func newTriangulation() *triangulation {
	corners := []district.Point{{X: -horizon, Y: -horizon}, {X: horizon, Y: -horizon}, {X: horizon, Y: horizon}, {X: -horizon, Y: horizon}}
	t := &triangulation{points: corners, leaving: make([]sideID, len(corners))}
	southEast := t.setCorners(t.addTriangle(), 0, 1, 2)
	northWest := t.setCorners(t.addTriangle(), 2, 3, 0)
	t.join(southEast[2], side{twin: northWest[2]})
	return t
}

func (t *triangulation) triangles() triangleID { return triangleID(len(t.changed)) }

func (t *triangulation) cornersOf(triangle triangleID) [3]vertexID {
	first := 3 * triangle
	return [3]vertexID{t.sides[first].from, t.sides[first+1].from, t.sides[first+2].from}
}

func (t *triangulation) start(s sideID) district.Point { return t.points[t.sides[s].from] }
func (t *triangulation) end(s sideID) district.Point   { return t.start(s.next()) }

func (t *triangulation) addTriangle() triangleID {
	t.sides = append(t.sides, side{}, side{}, side{})
	t.changed = append(t.changed, true)
	return t.triangles() - 1
}

// setCorners leaves the triangle's sides with no neighbours.
func (t *triangulation) setCorners(triangle triangleID, a, b, c vertexID) [3]sideID {
	sides := triangle.sides()
	for i, corner := range [3]vertexID{a, b, c} {
		t.sides[sides[i]] = side{from: corner, twin: noSide}
		t.leaving[corner] = sides[i]
	}
	t.changed[triangle] = true
	return sides
}

// join gives a side the neighbour of the one that it replaces, and fixes it if that was fixed.
func (t *triangulation) join(s sideID, replaced side) {
	t.sides[s].twin = replaced.twin
	t.sides[s].fixed = replaced.fixed
	if replaced.twin != noSide {
		t.sides[replaced.twin].twin = s
	}
}

// turn is twice a triangle's area, and positive if it is anticlockwise.
func turn(a, b, c district.Point) district.Length { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

// locate walks from a triangle to the one that holds a point, which must be within the horizon.
func (t *triangulation) locate(p district.Point, from triangleID) triangleID {
	// The sides are tried in a scrambled order, since a fixed one can walk in circles.
	const multiplier, increment = 1664525, 1013904223
	var scramble uint32
	for {
		scramble = scramble*multiplier + increment
		s := sideID(3*from) + sideID(scramble>>16%3)
		inside := true
		for range 3 {
			if turn(t.start(s), t.end(s), p) < 0 {
				inside = false
				break
			}
			s = s.next()
		}
		if inside {
			return from
		}
		from = t.sides[s].twin.triangle()
	}
}

// insert adds a vertex, or returns one that is already there.
func (t *triangulation) insert(p district.Point) vertexID {
	t.latest = t.locate(p, t.latest)
	for _, corner := range t.cornersOf(t.latest) {
		if p.Within(snapDistance, t.points[corner]) {
			return corner
		}
	}
	vertex := vertexID(len(t.points))
	t.points = append(t.points, p)
	t.leaving = append(t.leaving, noSide)
	outerSides := t.split(t.latest, vertex)
	for _, s := range outerSides {
		if t.liesOn(s, p) {
			t.divide(s)
		} else {
			t.restoreDelaunay(s)
		}
	}
	return vertex
}

// split cuts a triangle in three around a vertex, and returns its old sides.
func (t *triangulation) split(triangle triangleID, middle vertexID) (outerSides [3]sideID) {
	old := [3]side(t.sides[3*triangle:])
	var parts [3][3]sideID
	for i, part := range [3]triangleID{triangle, t.addTriangle(), t.addTriangle()} {
		parts[i] = t.setCorners(part, old[i].from, old[(i+1)%3].from, middle)
	}
	for i, part := range parts {
		t.join(part[0], old[i])
		t.join(part[1], side{twin: parts[(i+1)%3][2]})
		outerSides[i] = part[0]
	}
	return outerSides
}

// liesOn reports whether a new point is on a side, or so near a fixed one that the side had better bend through it.
func (t *triangulation) liesOn(s sideID, p district.Point) bool {
	a, b := t.start(s), t.end(s)
	area := turn(a, b, p)
	if area == 0 {
		return true
	}
	return t.sides[s].fixed && area < a.Distance(b)*snapDistance/2 && t.canFlip(s)
}

// divide replaces a side by the two that run through the opposite corner.
func (t *triangulation) divide(s sideID) {
	if t.sides[s].fixed {
		t.setFixed(s.next())
		t.setFixed(s.previous())
	}
	first, second := t.flip(s)
	t.restoreDelaunay(first)
	t.restoreDelaunay(second)
}

func (t *triangulation) setFixed(s sideID) {
	t.sides[s].fixed = true
	t.sides[t.sides[s].twin].fixed = true
}

// canFlip is true if the two triangles at a side make a convex shape.
func (t *triangulation) canFlip(s sideID) bool {
	if t.sides[s].twin == noSide {
		return false
	}
	near := t.start(s.previous())
	far := t.start(t.sides[s].twin.previous())
	return turn(t.start(s), far, near) > 0 && turn(far, t.end(s), near) > 0
}

// flip turns a side into the other diagonal. It returns the two sides that now face the corner which faced it.
func (t *triangulation) flip(s sideID) (first, second sideID) {
	twin := t.sides[s].twin
	endToNear := t.sides[s.next()]
	nearToStart := t.sides[s.previous()]
	startToFar := t.sides[twin.next()]
	farToEnd := t.sides[twin.previous()]
	start := startToFar.from
	end := endToNear.from
	near := nearToStart.from
	far := farToEnd.from

	left := t.setCorners(s.triangle(), start, far, near)
	right := t.setCorners(twin.triangle(), far, end, near)
	t.join(left[0], startToFar)
	t.join(left[1], side{twin: right[2]})
	t.join(left[2], nearToStart)
	t.join(right[0], farToEnd)
	t.join(right[1], endToNear)
	return left[0], right[0]
}

// restoreDelaunay flips a side that faces a new vertex, and then those behind it, until all their triangles are well shaped.
func (t *triangulation) restoreDelaunay(s sideID) {
	if t.sides[s].fixed || !t.canFlip(s) {
		return
	}
	far := t.start(t.sides[s].twin.previous())
	if inCircle(t.start(s), t.end(s), t.start(s.previous()), far) {
		first, second := t.flip(s)
		t.restoreDelaunay(first)
		t.restoreDelaunay(second)
	}
}

// inCircle reports whether p is in the circle through an anticlockwise triangle. Its rounding affects only the triangles' shapes.
func inCircle(a, b, c, p district.Point) bool {
	lift := func(corner district.Point) float64 {
		dx, dy := corner.X-p.X, corner.Y-p.Y
		return float64(dx*dx + dy*dy)
	}
	return lift(a)*float64(turn(p, b, c))+lift(b)*float64(turn(p, c, a))+lift(c)*float64(turn(p, a, b)) > 0
}

// fix makes the line between two points a chain of sides that stay. Lines may cross.
func (t *triangulation) fix(from, to district.Point) { t.fixBetween(t.insert(from), t.insert(to)) }

// fixBetween halves a line until its pieces are sides.
func (t *triangulation) fixBetween(a, b vertexID) {
	if s := t.sideBetween(a, b); s != noSide {
		t.setFixed(s)
		return
	}
	if t.points[a].Within(shortestFixed, t.points[b]) {
		return
	}
	middle := t.insert(t.points[a].Toward(t.points[b], 1, 2))
	t.fixBetween(a, middle)
	t.fixBetween(middle, b)
}

func (t *triangulation) sideBetween(a, b vertexID) sideID {
	s := t.leaving[a]
	for {
		if t.sides[s.next()].from == b {
			return s
		}
		s = t.sides[s.previous()].twin
		if s == t.leaving[a] {
			return noSide
		}
	}
}
