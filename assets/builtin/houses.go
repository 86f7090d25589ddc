package builtin

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// frontage is what stands along one side of a street.
type frontage string

const (
	villas frontage = "villas"
	slabs  frontage = "slabs"
)

type house struct {
	outline district.Ring
	bounds  district.Rect
	storeys int
}

func (h house) tags() osm.Tags {
	return osm.Tags{"building": "yes", "building:levels": strconv.Itoa(h.storeys)}
}

// plots lines streets with houses, in whole centimetres so that every machine
// builds the same town.
type plots struct {
	streets  [][]district.Point
	reserved []district.Polygon
	houses   []house
	dice     *rand.Rand
}

func (p *plots) line(street []district.Point, left, right frontage) {
	p.dice = rand.New(rand.NewPCG(uint64(street[0].X), uint64(street[0].Y)))
	for i := 1; i < len(street); i++ {
		p.front(district.Segment{A: street[i-1], B: street[i]}, left)
		p.front(district.Segment{A: street[i], B: street[i-1]}, right)
	}
}

func (p *plots) between(low, high district.Length) district.Length {
	return low*district.Metre + district.Length(p.dice.Int64N(int64((high-low)*district.Metre)))
}

// front builds along the left of a stretch of street.
func (p *plots) front(s district.Segment, kind frontage) {
	for along := p.between(1, 6); kind != "" && along < s.A.Distance(s.B)-8*district.Metre; {
		var used district.Length
		if kind == slabs {
			used = p.slab(s, along)
		} else {
			used = p.villa(s, along)
		}
		along += max(used, 4*district.Metre)
	}
}

// slab and villa return how much of the street they took.
func (p *plots) slab(s district.Segment, along district.Length) district.Length {
	width, depth := p.between(45, 80), 12*district.Metre
	if p.dice.IntN(3) == 0 {
		width, depth = depth, width
	}
	if !p.build(s, along, p.between(20, 26), 5+p.dice.IntN(8), []district.Point{{}, {X: width}, {X: width, Y: depth}, {Y: depth}}) {
		return 0
	}
	return width + p.between(24, 36)
}

func (p *plots) villa(s district.Segment, along district.Length) district.Length {
	width, depth, setback := p.between(9, 14), p.between(9, 13), p.between(10, 14)
	shape := []district.Point{{}, {X: width}, {X: width, Y: depth}, {Y: depth}}
	if wing := p.between(3, 5); p.dice.IntN(5) < 2 {
		shape = []district.Point{{}, {X: width * 3 / 5}, {X: width * 3 / 5, Y: wing}, {X: width, Y: wing}, {X: width, Y: depth + wing}, {Y: depth + wing}}
	}
	if !p.build(s, along, setback, 1+(p.dice.IntN(6)+3)/4, shape) {
		return 0
	}
	const garageWidth, garageDepth = 350, 600
	garage := []district.Point{{}, {X: garageWidth}, {X: garageWidth, Y: garageDepth}, {Y: garageDepth}}
	if p.dice.IntN(3) == 0 && p.build(s, along+width+350, setback, 1, garage) {
		width += garageWidth
	}
	return width + p.between(9, 14)
}

// build sets a shape beside the street, if there is room for it.
func (p *plots) build(s district.Segment, along, setback district.Length, storeys int, shape []district.Point) bool {
	length, dx, dy := s.A.Distance(s.B), s.B.X-s.A.X, s.B.Y-s.A.Y
	h := house{storeys: storeys}
	for _, corner := range shape {
		x, y := along+corner.X, setback+corner.Y
		h.outline = append(h.outline, district.Point{X: s.A.X + (x*dx-y*dy)/length, Y: s.A.Y + (x*dy+y*dx)/length})
	}
	h.bounds = district.Bounds(h.outline...)
	if p.blocked(h) {
		return false
	}
	p.houses = append(p.houses, h)
	return true
}

func (p *plots) blocked(h house) bool {
	const streetGap, houseGap = 8 * district.Metre, 3 * district.Metre
	outline := district.Polygon{h.outline}
	for _, street := range p.streets {
		for i := 1; i < len(street); i++ {
			if closerThan(streetGap, h, district.Segment{A: street[i-1], B: street[i]}) {
				return true
			}
		}
	}
	for _, other := range p.houses {
		if !other.bounds.Grow(houseGap).Overlaps(h.bounds) {
			continue
		}
		for side := range (district.Polygon{other.outline}).Sides() {
			if closerThan(houseGap, h, side) || outline.Contains(side.A) || (district.Polygon{other.outline}).Contains(h.outline[0]) {
				return true
			}
		}
	}
	return slices.ContainsFunc(p.reserved, func(ground district.Polygon) bool { return slices.ContainsFunc(h.outline, ground.Contains) })
}

func closerThan(gap district.Length, h house, s district.Segment) bool {
	if !district.Bounds(s.A, s.B).Grow(gap).Overlaps(h.bounds) {
		return false
	}
	for wall := range (district.Polygon{h.outline}).Sides() {
		if _, crossed := wall.Crossing(s); crossed || wall.A.Within(gap, s.Nearest(wall.A)) || s.A.Within(gap, wall.Nearest(s.A)) || s.B.Within(gap, wall.Nearest(s.B)) {
			return true
		}
	}
	return false
}
