package osm

import (
	"cmp"
	"encoding/binary"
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
// ids that follow each other, so while the ids rise, it notes only where a run with other sides begins. A real file has
// a run for every six to nine nodes. An id that it was never given has the sides of some other, which at worst keeps
// a way that is not needed.
type sideTable struct {
	// pages has the runs, in the order of their ids.
	pages []page
	// latest is the run that is still open.
	latest run
	// strays has each id that came after a higher one.
	strays       []entry
	straysSorted bool
	// recent is the run that was found last, since the nodes of a way are mostly in one.
	recent run
}

// run is the ids from first up to but not including end.
type run struct {
	first, end int64
	sides      sides
}

// page has some runs that follow each other. Each is an entry whose id is its length, as a varint.
type page struct {
	first int64
	used  uint8
	runs  [55]byte
}

// entry is an id with its sides in the lowest bits.
type entry int64

func entryOf(id int64, beyond sides) entry { return entry(id<<sideBits) | entry(beyond) }

func (e entry) id() int64 { return int64(e >> sideBits) }

func (e entry) sides() sides { return sides(e) & nowhere }

// Sizes in bytes.
const (
	pageSize     = 64
	maxTableSize = 160 << 20
)

func (t *sideTable) add(id int64, beyond sides) error {
	switch {
	case pageSize*len(t.pages)+idSize*len(t.strays) > maxTableSize:
		return errTooScattered
	case t.latest == run{}:
		t.latest = run{first: id, end: id + 1, sides: beyond}
	case id < t.latest.end:
		t.strays = append(t.strays, entryOf(id, beyond))
		t.straysSorted = false
	case beyond == t.latest.sides:
		t.latest.end = id + 1
	default:
		t.latest.end = id
		t.store(t.latest)
		t.latest = run{first: id, end: id + 1, sides: beyond}
	}
	return nil
}

func (t *sideTable) store(closed run) {
	var buffer [binary.MaxVarintLen64]byte
	packed := binary.AppendUvarint(buffer[:0], uint64(entryOf(closed.end-closed.first, closed.sides)))
	if len(t.pages) == 0 || !t.pages[len(t.pages)-1].hasRoomFor(packed) {
		t.pages = append(t.pages, page{first: closed.first})
	}
	last := &t.pages[len(t.pages)-1]
	last.used += uint8(copy(last.runs[last.used:], packed))
}

func (p *page) hasRoomFor(packed []byte) bool { return int(p.used)+len(packed) <= len(p.runs) }

func (r run) has(id int64) bool { return r.first <= id && id < r.end }

func (t *sideTable) of(id int64) sides {
	if !t.straysSorted {
		slices.Sort(t.strays)
		t.straysSorted = true
	}
	if i, _ := slices.BinarySearch(t.strays, entryOf(id, 0)); i < len(t.strays) && t.strays[i].id() == id {
		return t.strays[i].sides()
	}
	if t.latest.has(id) {
		return t.latest.sides
	}
	if !t.recent.has(id) {
		t.recent = t.find(id)
	}
	return t.recent.sides
}

// find returns the stored run that has an id, or else an empty one that is nowhere.
func (t *sideTable) find(id int64) run {
	after, _ := slices.BinarySearchFunc(t.pages, id+1, func(p page, id int64) int { return cmp.Compare(p.first, id) })
	if after == 0 {
		return run{sides: nowhere}
	}
	holder := &t.pages[after-1]
	found := run{end: holder.first}
	for rest := holder.runs[:holder.used]; len(rest) > 0; {
		packed, size := binary.Uvarint(rest)
		rest = rest[size:]
		found = run{first: found.end, end: found.end + entry(packed).id(), sides: entry(packed).sides()}
		if found.has(id) {
			return found
		}
	}
	return run{sides: nowhere}
}
