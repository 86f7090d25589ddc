package city

import (
	"cmp"
	"math"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// style is a kind of facade. The values are those of wall.frag.glsl.
type style uint8

const (
	blind style = iota
	villa
	slab
	town
	garage
)

// storey is the height of one, in metres.
const storey = 3

var (
	plasters  = []uint32{0xc4b08c, 0xc8bea8, 0xc8a464, 0xb48a70, 0x9ca48c, 0xc2b898, 0xa8998a, 0xccb07c, 0xb9a0a0, 0x98a2a8}
	panels    = []uint32{0xa8a49c, 0xb8ac90, 0x949ea4, 0xbc9c7c, 0x9ca88c, 0xb8b4ac}
	stones    = []uint32{0xb8a484, 0xc0b098, 0xb09478, 0xa89c88, 0xc4a878, 0xb08870}
	bricks    = []uint32{0x844a38, 0x74443a}
	roofTiles = []uint32{0x84422c, 0x763a28, 0x8e4c2e, 0x623426, 0x84422c, 0x463e3e, 0x543a30}
	roofFelts = []uint32{0x4a4a4e, 0x565452, 0x424448}
	terraces  = []uint32{0x8a5a42, 0x7e6250, 0x94664a, 0x6e6660}
)

// design is a building with everything decided. Heights are in metres.
type design struct {
	*district.Building
	dice
	rings           [][]vec
	style           style
	base, top, rise float32
	storeys         int
	shape           district.RoofShape
	wall, roof      mesh.Paint
}

// designOf follows the map where it speaks, and guesses from the footprint and
// its neighbours where it does not.
func (s *site) designOf(b *district.Building, latitude float64) design {
	const largestShed, largestVilla = 42, 420
	d := design{Building: b, rings: ringsOf(b.Outline), base: metres(b.Base), storeys: b.Levels}
	d.dice = diceAt(d.rings[0][0])
	area, height, crowded := mesh.Area(d.rings[0]), metres(b.Height), s.crowded(d.rings[0])
	if d.storeys == 0 && height > 0 {
		d.storeys = max(int(math.Round(float64((height-metres(b.RoofHeight))/3.5))), 1)
	}
	switch {
	case b.Part && area < largestShed, b.Use == district.Canopy:
		d.style, d.storeys = blind, cmp.Or(d.storeys, 1)
	case b.Use == district.Garage, area < largestShed && d.storeys < 3 && b.Use == "" && !crowded:
		d.style, d.storeys, height = garage, 1, 0
	case b.Use == district.Church, b.Part:
		d.style, d.storeys = town, cmp.Or(d.storeys, 3)
	case crowded && b.Use != district.House && b.Use != district.Hall:
		d.style, d.storeys = town, cmp.Or(d.storeys, 4+d.IntN(3))
	case b.Use == district.House, area < largestVilla && d.storeys < 4 && len(d.rings) == 1 && (b.Use == "" || d.storeys > 0):
		d.style, d.storeys = villa, cmp.Or(d.storeys, 2-d.IntN(4)/3)
	default:
		d.style, d.storeys = slab, cmp.Or(d.storeys, map[district.Use]int{district.Flats: 5, district.Hall: 1}[b.Use], 2)
	}
	southern := math.Abs(latitude) < 44
	d.shape = cmp.Or(b.Roof, d.usualRoof(southern))
	d.fitHeight(height)
	d.choosePaint(southern)
	return d
}

// crowded reports whether buildings cover most of the ground around a footprint.
func (s *site) crowded(ring []vec) bool {
	const side, spacing = 7, 12
	low, high := mesh.Bounds(ring)
	built := 0
	for i := range side * side {
		if s.buildingAt(low.Add(high).Mul(0.5).Add(vec{float32(i%side - side/2), 0, float32(i/side - side/2)}.Mul(spacing)), 0) != nil {
			built++
		}
	}
	return built > side*side*45/100
}

func (d *design) usualRoof(southern bool) district.RoofShape {
	switch {
	case d.Part || d.style != villa && d.style != town || d.style == town && southern && d.Use != district.Church:
		return district.Flat
	case d.chance(0.5):
		return district.Gabled
	}
	return district.Hipped
}

func (d *design) fitHeight(tagged float32) {
	box := boxAround(d.rings[0])
	pitch := map[district.RoofShape]float32{district.Hipped: d.between(0.6, 0.8), district.Gabled: d.between(0.75, 1), district.Pyramid: 1.1, district.Dome: 1, district.Onion: 2.4}[d.shape]
	d.rise = cmp.Or(metres(d.RoofHeight), pitch*min(box.halfWidth, deepestSlope))
	if d.shape == district.Flat {
		d.rise = 0
	}
	switch d.top = float32(d.storeys) * storey; {
	case d.style == garage:
		d.top = 2.8
	case d.style == villa && d.RoofHeight == 0 && !d.Part:
		d.top += 0.4
	case tagged > 0:
		d.rise = min(d.rise, max(tagged-d.base, 0))
		d.top = tagged - d.rise
		if d.Levels == 0 {
			d.storeys = max(int((d.top-d.base)/storey), 1)
		}
	}
	if d.Use == district.Canopy {
		d.base = d.top - 0.3
	}
	d.top = max(d.top, d.base)
}

func (d *design) choosePaint(southern bool) {
	switch {
	case d.Brick || d.style == villa && d.WallPaint == 0 && d.chance(0.08):
		d.wall = made(material.Brick, d.tint(bricks))
	case d.style == slab || d.style == garage:
		d.wall = made(material.Concrete, d.tint(panels))
	case d.style == town:
		d.wall = made(material.Limewash, d.tint(stones))
	default:
		d.wall = made([]material.ID{material.Plaster, material.Stucco}[d.IntN(2)], d.tint(plasters))
	}
	switch {
	case d.shape == district.Flat && southern:
		d.roof = made(material.Concrete, d.tint(terraces))
	case d.shape == district.Flat:
		d.roof = made(material.Asphalt, d.tint(roofFelts))
	case d.shape == district.Dome || d.shape == district.Onion:
		d.roof = mesh.Paint{Color: mesh.RGB(0x4c7868), Detail: [4]uint8{0, 140, 0, 110}}
	default:
		d.roof = made(material.Tiles, d.tint(roofTiles))
		d.roof.Detail[1] = 60
	}
	d.wall.Color, d.roof.Color = weathered(d.WallPaint, d.wall.Color), weathered(d.RoofPaint, d.roof.Color)
}

// weathered mutes a tagged colour, since "red" on a map is not pure red.
func weathered(tagged district.Paint, otherwise mesh.Color) mesh.Color {
	if tagged == 0 {
		return otherwise
	}
	c := mesh.RGB(uint32(tagged))
	grey := (float32(c[0]) + float32(c[1]) + float32(c[2])) / 3
	for i := range 3 {
		c[i] = uint8(26 + 0.46*float32(c[i]) + 0.2*grey)
	}
	return c
}

// box is the smallest rectangle around a ring. It runs along its longer side.
type box struct {
	centre, way           vec
	halfLength, halfWidth float32
}

func boxAround(ring []vec) box {
	best := box{halfLength: math.MaxFloat32, halfWidth: 1}
	for i := range min(len(ring), 64) {
		way := ring[(i+1)%len(ring)].Sub(ring[i])
		if way.Len() < 0.01 {
			continue
		}
		way = way.Normalize()
		turned := make([]vec, len(ring))
		for k, p := range ring {
			turned[k] = vec{p.Sub(ring[0]).Dot(way), 0, p.Sub(ring[0]).Dot(rightOf(way))}
		}
		low, high := mesh.Bounds(turned)
		middle, half := low.Add(high).Mul(0.5), high.Sub(low).Mul(0.5)
		if half[0]*half[2] < best.halfLength*best.halfWidth {
			best = box{ring[0].Add(way.Mul(middle[0])).Add(rightOf(way).Mul(middle[2])), way, half[0], half[2]}
		}
	}
	if best.halfWidth > best.halfLength {
		return box{best.centre, rightOf(best.way), best.halfWidth, best.halfLength}
	}
	return best
}

// at is a point by its distances along and to the right of the middle.
func (b box) at(along, right, height float32) vec {
	return raised(b.centre.Add(b.way.Mul(along)).Add(rightOf(b.way).Mul(right)), height)
}

func (b box) ring() []vec {
	return []vec{b.at(-b.halfLength, b.halfWidth, 0), b.at(b.halfLength, b.halfWidth, 0), b.at(b.halfLength, -b.halfWidth, 0), b.at(-b.halfLength, -b.halfWidth, 0)}
}

// fills is the share of the box that a ring covers.
func (b box) fills(ring []vec) float32 { return mesh.Area(ring) / (4 * b.halfLength * b.halfWidth) }
