package survey

import (
	"slices"

	"github.com/peterstace/simplefeatures/rtree"

	"stiny/engine/district"
)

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
