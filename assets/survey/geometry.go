package survey

import (
	"iter"
	"math"
	"slices"

	"github.com/peterstace/simplefeatures/rtree"

	"stiny/engine/district"
)

func lastOf(points []district.Point) district.Point { return points[len(points)-1] }

func isClosed(points []district.Point) bool { return len(points) > 1 && points[0] == lastOf(points) }

// stretchesOf yields the straight parts of a line.
func stretchesOf(line []district.Point) iter.Seq[district.Segment] {
	return func(yield func(district.Segment) bool) {
		for i := 1; i < len(line); i++ {
			if !yield(district.Segment{A: line[i-1], B: line[i]}) {
				return
			}
		}
	}
}

func lineLength(line []district.Point) district.Length {
	var total district.Length
	for stretch := range stretchesOf(line) {
		total += stretch.A.Distance(stretch.B)
	}
	return total
}

func boundsOf(s district.Segment) district.Rect { return district.Bounds(s.A, s.B) }

func middleOf(s district.Segment) district.Point { return s.A.Toward(s.B, 1, 2) }

// undirected gives a segment and its reverse the same value.
func undirected(s district.Segment) district.Segment {
	if s.B.X < s.A.X || s.B.X == s.A.X && s.B.Y < s.A.Y {
		return district.Segment{A: s.B, B: s.A}
	}
	return s
}

// turn is positive if the way from a over b to c bends to the left.
func turn(a, b, c district.Point) district.Length {
	return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X)
}

// cross reports whether two segments pass through each other. Those that only touch do not.
func cross(s, t district.Segment) bool {
	opposite := func(a, b district.Length) bool { return a > 0 && b < 0 || a < 0 && b > 0 }
	return opposite(turn(s.A, s.B, t.A), turn(s.A, s.B, t.B)) && opposite(turn(t.A, t.B, s.A), turn(t.A, t.B, s.B))
}

// headingOf is in radians, anticlockwise from the east.
func headingOf(from, to district.Point) float64 {
	return math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X))
}

// stepFrom returns the point at a distance in a heading.
func stepFrom(from district.Point, heading float64, distance district.Length) district.Point {
	north, east := math.Sincos(heading)
	return district.Point{
		X: from.X + district.Length(math.Round(east*float64(distance))),
		Y: from.Y + district.Length(math.Round(north*float64(distance))),
	}
}

// capsuleAround has round ends, so that two of them join at any angle.
func capsuleAround(stretch district.Segment, radius district.Length) district.Polygon {
	const sidesPerEnd = 5
	heading := headingOf(stretch.A, stretch.B) - math.Pi/2
	var ring district.Ring
	for _, end := range []district.Point{stretch.B, stretch.A} {
		for corner := range sidesPerEnd + 1 {
			ring = append(ring, stepFrom(end, heading+math.Pi*float64(corner)/sidesPerEnd, radius))
		}
		heading += math.Pi
	}
	return district.Polygon{ring}
}

// index finds things by where they lie.
type index[Thing any] struct {
	things []Thing
	tree   *rtree.RTree
}

func newIndex[Thing any](things []Thing, bounds func(Thing) district.Rect) index[Thing] {
	items := make([]rtree.BulkItem, len(things))
	for i, thing := range things {
		items[i] = rtree.BulkItem{Box: boxOf(bounds(thing)), RecordID: i}
	}
	return index[Thing]{things: things, tree: rtree.BulkLoad(items)}
}

// near returns the things whose bounds touch an area, in the order in which they were given.
func (x index[Thing]) near(area district.Rect) []Thing {
	var numbers []int
	// The search fails only if this function does.
	_ = x.tree.RangeSearch(boxOf(area), func(number int) error {
		numbers = append(numbers, number)
		return nil
	})
	slices.Sort(numbers)
	found := make([]Thing, len(numbers))
	for i, number := range numbers {
		found[i] = x.things[number]
	}
	return found
}

// anyNear reports whether any of the things whose bounds touch an area passes a test. It is quicker than near.
func (x index[Thing]) anyNear(area district.Rect, passes func(Thing) bool) (found bool) {
	// Stop is no failure. It may end the search of one branch only.
	_ = x.tree.RangeSearch(boxOf(area), func(number int) error {
		found = found || passes(x.things[number])
		if found {
			return rtree.Stop
		}
		return nil
	})
	return found
}

func boxOf(r district.Rect) rtree.Box {
	return rtree.Box{MinX: float64(r.Min.X), MinY: float64(r.Min.Y), MaxX: float64(r.Max.X), MaxY: float64(r.Max.Y)}
}

// disjointSets is a union-find structure. It holds each member's parent, and a set is known by its root.
type disjointSets []int

func newDisjointSets(members int) disjointSets {
	parents := make(disjointSets, members)
	for i := range parents {
		parents[i] = i
	}
	return parents
}

func (s disjointSets) root(member int) int {
	for s[member] != member {
		// Skipping to the grandparent shortens the next search.
		s[member] = s[s[member]]
		member = s[member]
	}
	return member
}

func (s disjointSets) merge(a, b int) {
	rootOfA := s.root(a)
	s[rootOfA] = s.root(b)
}
