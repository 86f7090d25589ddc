package osm

import (
	"slices"

	"github.com/paulmach/orb"
)

// sides says beyond which edges of a box all of something lies. With none, its bounds touch the box.
// The sides of a way are those that all its nodes share, and likewise for a relation.
type sides uint8

const (
	toWest sides = 1 << iota
	toEast
	toSouth
	toNorth

	sideBits = iota
	// nowhere is for what has no position. It takes nothing from what its neighbours share.
	nowhere = toWest | toEast | toSouth | toNorth
)

func sidesOf(box orb.Bound, points ...orb.Point) sides {
	middle := box.Center().Lon()
	shared := nowhere
	for _, point := range points {
		if isMissing(point) {
			continue
		}
		var own sides
		if lon := middle + WrapLongitude(point.Lon()-middle); lon < box.Min.Lon() {
			own = toWest
		} else if lon > box.Max.Lon() {
			own = toEast
		}
		if point.Lat() < box.Min.Lat() {
			own |= toSouth
		} else if point.Lat() > box.Max.Lat() {
			own |= toNorth
		}
		shared &= own
	}
	return shared
}

// sideTable remembers the sides of every node or way of a file, in little memory. Things that were mapped together have
// ids that follow each other, so while the ids rise, it notes only where the sides change.
// An id that it was never given has the sides of some other, which at worst keeps a way that is not needed.
type sideTable struct {
	// changes has the first of each run of rising ids with the same sides.
	changes entries
	highest int64
	// strays has each id that came after a higher one.
	strays       entries
	straysSorted bool
	// recent is the run that was found last, since the nodes of a way are mostly in one.
	recent int
}

// mostEntries bounds a table at 192 MiB.
const mostEntries = 24 << 20

// entry is an id with its sides in the lowest bits.
type entry int64

func entryOf(id int64, beyond sides) entry { return entry(id<<sideBits) | entry(beyond) }

func (e entry) id() int64 { return int64(e >> sideBits) }

func (e entry) sides() sides { return sides(e) & nowhere }

// entries are searched in the order of their ids.
type entries []entry

// lastUpTo returns the index of the last entry whose id is at most one that is given, or -1.
func (list entries) lastUpTo(id int64) int {
	after, _ := slices.BinarySearch(list, entryOf(id+1, 0))
	return after - 1
}

func (t *sideTable) add(id int64, beyond sides) error {
	if len(t.changes)+len(t.strays) >= mostEntries {
		return errTooScattered
	}
	if len(t.changes) > 0 && id <= t.highest {
		t.strays = append(t.strays, entryOf(id, beyond))
		t.straysSorted = false
		return nil
	}
	t.highest = id
	if len(t.changes) == 0 || t.changes[len(t.changes)-1].sides() != beyond {
		t.changes = append(t.changes, entryOf(id, beyond))
	}
	return nil
}

func (t *sideTable) of(id int64) sides {
	if !t.straysSorted {
		slices.Sort(t.strays)
		t.straysSorted = true
	}
	if i := t.strays.lastUpTo(id); i >= 0 && t.strays[i].id() == id {
		return t.strays[i].sides()
	}
	if len(t.changes) == 0 || id < t.changes[0].id() || id > t.highest {
		return nowhere
	}
	isInRecent := t.recent+1 < len(t.changes) && t.changes[t.recent].id() <= id && id < t.changes[t.recent+1].id()
	if !isInRecent {
		t.recent = t.changes.lastUpTo(id)
	}
	return t.changes[t.recent].sides()
}
