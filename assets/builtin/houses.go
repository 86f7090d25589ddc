package builtin

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// frontage is what stands along one side of a street. With none, nothing does.
type frontage string

// slabs are tall blocks of flats. Any other frontage is villas.
const slabs frontage = "slabs"

const (
	// No house is nearer than these to a street, or to another house.
	streetGap = 8 * district.Metre
	houseGap  = 3 * district.Metre
	// No plot begins nearer than cornerGap to the end of a stretch of street.
	cornerGap = 8 * district.Metre
	// retryStep is how far along the next try is, where there was no room.
	retryStep = 4 * district.Metre

	slabDepth   = 12 * district.Metre
	garageWidth = 35 * district.Metre / 10
	garageDepth = 6 * district.Metre
	garageGap   = 35 * district.Metre / 10
)

type house struct {
	outline district.Ring
	bounds  district.Rect
	storeys int
}

func (h house) tags() osm.Tags {
	return osm.Tags{"building": "yes", "building:levels": strconv.Itoa(h.storeys)}
}

// suburbBuilder lines the practice district's streets with houses, in whole centimetres so that every machine builds the same ones.
type suburbBuilder struct {
	streets []polyline
	// reserved is ground that no house may stand on.
	reserved []district.Polygon
	houses   []house
	random   *rand.Rand
}

// buildAlong seeds its choices from the street, so that they do not depend on which other streets there are.
func (b *suburbBuilder) buildAlong(street polyline, left, right frontage) {
	b.random = rand.New(rand.NewPCG(uint64(street[0].X), uint64(street[0].Y)))
	for _, stretch := range street.segments() {
		b.buildOnLeft(stretch, left)
		b.buildOnLeft(district.Segment{A: stretch.B, B: stretch.A}, right)
	}
}

func (b *suburbBuilder) randomMetres(low, high district.Length) district.Length {
	spread := (high - low) * district.Metre
	return low*district.Metre + district.Length(b.random.Int64N(int64(spread)))
}

func (b *suburbBuilder) buildOnLeft(stretch district.Segment, kind frontage) {
	along := b.randomMetres(1, 6)
	if kind == "" {
		return
	}
	end := stretch.A.Distance(stretch.B) - cornerGap
	for along < end {
		var taken district.Length
		if kind == slabs {
			taken = b.buildSlab(stretch, along)
		} else {
			taken = b.buildVilla(stretch, along)
		}
		along += max(taken, retryStep)
	}
}

// buildSlab returns how much of the street it took, which is none if there was no room.
func (b *suburbBuilder) buildSlab(stretch district.Segment, along district.Length) district.Length {
	width := b.randomMetres(45, 80)
	depth := slabDepth
	endOnToStreet := b.random.IntN(3) == 0
	if endOnToStreet {
		width, depth = depth, width
	}
	site := plot{street: stretch, along: along, setback: b.randomMetres(20, 26)}
	storeys := 5 + b.random.IntN(8)
	if !b.build(site, rectangle(width, depth), storeys) {
		return 0
	}
	return width + b.randomMetres(24, 36)
}

// villaStoreys is drawn from, so most villas have two.
var villaStoreys = []int{1, 2, 2, 2, 2, 3}

// buildVilla returns how much of the street it took, which is none if there was no room.
func (b *suburbBuilder) buildVilla(stretch district.Segment, along district.Length) district.Length {
	width := b.randomMetres(9, 14)
	depth := b.randomMetres(9, 13)
	site := plot{street: stretch, along: along, setback: b.randomMetres(10, 14)}
	wingDepth := b.randomMetres(3, 5)
	shape := rectangle(width, depth)
	hasWing := b.random.IntN(5) < 2
	if hasWing {
		shape = withWing(width, depth, wingDepth)
	}
	storeys := villaStoreys[b.random.IntN(len(villaStoreys))]
	if !b.build(site, shape, storeys) {
		return 0
	}
	site.along += width + garageGap
	wantsGarage := b.random.IntN(3) == 0
	if wantsGarage && b.build(site, rectangle(garageWidth, garageDepth), 1) {
		width += garageWidth
	}
	return width + b.randomMetres(9, 14)
}

// withWing is an L, whose wing reaches toward the street.
func withWing(width, depth, wingDepth district.Length) []district.Point {
	wingWidth := width * 3 / 5
	back := depth + wingDepth
	return []district.Point{{}, {X: wingWidth}, {X: wingWidth, Y: wingDepth}, {X: width, Y: wingDepth}, {X: width, Y: back}, {Y: back}}
}

// build sets a shape on a plot, and reports whether there was room.
func (b *suburbBuilder) build(site plot, shape []district.Point, storeys int) bool {
	built := house{outline: site.outline(shape), storeys: storeys}
	built.bounds = district.Bounds(built.outline...)
	if !b.hasRoomFor(built) {
		return false
	}
	b.houses = append(b.houses, built)
	return true
}

func (b *suburbBuilder) hasRoomFor(planned house) bool {
	for _, street := range b.streets {
		for _, stretch := range street.segments() {
			if planned.isWithin(streetGap, stretch) {
				return false
			}
		}
	}
	for _, ground := range b.reserved {
		if slices.ContainsFunc(planned.outline, ground.Contains) {
			return false
		}
	}
	return !slices.ContainsFunc(b.houses, planned.crowds)
}

func (h house) polygon() district.Polygon { return district.Polygon{h.outline} }

// crowds reports whether two houses are too near, or one is inside the other.
func (h house) crowds(other house) bool {
	if !other.bounds.Grow(houseGap).Overlaps(h.bounds) {
		return false
	}
	for wall := range other.polygon().Sides() {
		if h.isWithin(houseGap, wall) || h.polygon().Contains(wall.A) {
			return true
		}
	}
	return other.polygon().Contains(h.outline[0])
}

// isWithin reports whether any wall comes within a gap of a line.
func (h house) isWithin(gap district.Length, line district.Segment) bool {
	if !district.Bounds(line.A, line.B).Grow(gap).Overlaps(h.bounds) {
		return false
	}
	near := func(point district.Point, segment district.Segment) bool {
		return point.Within(gap, segment.Nearest(point))
	}
	for wall := range h.polygon().Sides() {
		_, crossed := wall.Crossing(line)
		if crossed || near(wall.A, line) || near(line.A, wall) || near(line.B, wall) {
			return true
		}
	}
	return false
}
