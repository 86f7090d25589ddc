package cars

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/scene/mesh"
)

// The skin is stretched over sections across the car. The strips between their points run from the sill up to the middle of the top.
const (
	sillStrip = iota
	doorStrip
	lampStrip
	shoulderStrip
	windowStrip
	railStrip
	outerTopStrip
	innerTopStrip
	stripCount
)

const (
	// cornerLength is how far from each end the body begins to narrow.
	cornerLength = 0.5
	// lampLength is how far round the corners the lights reach.
	lampLength  = 0.3
	pillarWidth = 0.09
	seamWidth   = 0.012
	archGap     = 0.055
)

// spine is the line along the middle of the top, as pairs of a place and a height.
func (b body) spine() []mgl32.Vec2 {
	cabin := b.roofRear - b.roofFront
	deck := b.beltAt(b.rearFoot) + 0.05
	return []mgl32.Vec2{
		{-b.halfLength, b.bonnet - 0.13},
		{0.08 - b.halfLength, b.bonnet - 0.055},
		{lampLength - b.halfLength, b.bonnet + 0.015},
		{b.screenFoot, b.belt + 0.05},
		{b.roofFront, b.roof - 0.06},
		{b.roofFront + 0.15*cabin, b.roof - 0.012},
		{b.roofFront + 0.45*cabin, b.roof},
		{b.roofRear, b.roof - 0.055},
		{b.rearFoot, deck},
		{b.halfLength - 0.05, deck - 0.035},
		{b.halfLength, deck - 0.12},
	}
}

// beltAt rises a little toward the tail.
func (b body) beltAt(z float32) float32 { return b.belt + 0.022*(z-b.screenFoot) }

func (b body) topAt(z float32) float32 {
	spine := b.spine()
	for i := 1; i < len(spine); i++ {
		from, to := spine[i-1], spine[i]
		if z <= to.X() {
			return from.Y() + (to.Y()-from.Y())*(z-from.X())/(to.X()-from.X())
		}
	}
	return spine[len(spine)-1].Y()
}

func (b body) halfWidthAt(z float32) float32 {
	intoCorner := max(1-(b.halfLength-mgl32.Abs(z))/cornerLength, 0)
	return b.halfWidth * (0.72 + 0.28*curve.Sqrt(1-intoCorner*intoCorner))
}

func (b body) axles() []float32 { return []float32{b.frontAxle, b.rearAxle} }

// bottomAt rises over the wheels.
func (b body) bottomAt(z float32) float32 {
	radius := b.wheelRadius + archGap
	for _, axle := range b.axles() {
		if offset := z - axle; mgl32.Abs(offset) < radius-0.001 {
			return b.wheelRadius + curve.Sqrt(radius*radius-offset*offset)
		}
	}
	return b.sill
}

// section returns the points of the right half, with one more than there are strips.
func (b body) section(z float32, d detail) []vec {
	top, half, bottom := b.topAt(z), b.halfWidthAt(z), b.sill
	if d > outline {
		bottom = b.bottomAt(z)
	}
	belt := min(b.beltAt(z), top-0.045)
	eaves := max(top-0.075, belt+0.005)
	// The taller the windows, the farther they lean in.
	halfRoof := half - 0.065 - 0.3*(eaves-belt)
	trim := max(bottom+0.025, b.sill+0.09)
	return []vec{
		{half - 0.02, bottom, z},
		{half - 0.008, trim, z},
		{half, max(belt-0.19, trim+0.005), z},
		{half - 0.012, max(belt-0.06, trim+0.01), z},
		{half - 0.055, max(belt, trim+0.015), z},
		{halfRoof, eaves, z},
		{halfRoof - 0.06, top - 0.033, z},
		{halfRoof * 0.5, top - 0.008, z},
		{0, top, z},
	}
}

// seams are where the doors begin and end.
func (b body) seams() []float32 {
	return append([]float32{b.screenFoot + 0.12, b.glassEnd - 0.02}, b.pillars[:min(len(b.pillars), 1)]...)
}

// stations lists where the sections lie, from the nose back.
func (b body) stations(d detail) []float32 {
	stations := []float32{-b.halfLength, lampLength - b.halfLength, b.screenFoot, b.roofFront, b.roofRear, b.rearFoot, b.halfLength}
	if d == outline {
		return stations
	}
	stations = append(stations, b.glassEnd, b.halfLength-lampLength)
	for _, pillar := range b.pillars {
		stations = append(stations, pillar, pillar+pillarWidth)
	}
	archPieces := 4
	if d == full {
		archPieces = 10
		for _, point := range b.spine() {
			stations = append(stations, point.X())
		}
		for _, fromEnd := range []float32{0.025, 0.16} {
			stations = append(stations, fromEnd-b.halfLength, b.halfLength-fromEnd)
		}
		for _, seam := range b.seams() {
			stations = append(stations, seam, seam+seamWidth)
		}
	}
	for _, axle := range b.axles() {
		for i := range archPieces + 1 {
			stations = append(stations, axle+(b.wheelRadius+archGap)*float32(math.Cos(math.Pi*float64(i)/float64(archPieces))))
		}
	}
	slices.Sort(stations)
	return slices.CompactFunc(stations, func(p, q float32) bool { return mgl32.Abs(p-q) < 0.004 })
}

// paintAt is that of a strip, at a place along the car.
func (b body) paintAt(strip int, z float32, d detail) mesh.Paint {
	startsWithin := func(width float32) func(float32) bool {
		return func(start float32) bool { return z > start && z < start+width }
	}
	isScreen := z > b.screenFoot && z < b.roofFront || z > b.roofRear && z < b.rearFoot
	isSideWindow := strip == windowStrip && z > b.screenFoot && z < b.glassEnd
	switch {
	case strip == sillStrip:
		return blackTrim
	case strip >= outerTopStrip && isScreen:
		return glass
	case isSideWindow && slices.ContainsFunc(b.pillars, startsWithin(pillarWidth)):
		return blackTrim
	case isSideWindow:
		return glass
	case d == outline:
		return lacquer
	case strip == lampStrip && z < lampLength-b.halfLength:
		return headlight
	case strip == lampStrip && z > b.halfLength-lampLength:
		return tailLight
	case d == full && strip < windowStrip && slices.ContainsFunc(b.seams(), startsWithin(seamWidth)):
		return shadow
	}
	return lacquer
}

// stripEdges lists the points of a section that each detail keeps.
var stripEdges = [...][]int{
	outline: {doorStrip, windowStrip, railStrip, stripCount},
	plain:   {sillStrip, doorStrip, lampStrip, shoulderStrip, windowStrip, railStrip, outerTopStrip, stripCount},
	full:    {sillStrip, doorStrip, lampStrip, shoulderStrip, windowStrip, railStrip, outerTopStrip, innerTopStrip, stripCount},
}

func (b body) addSkin(m *mesh.Mesh, d detail) {
	stations := b.stations(d)
	edges := stripEdges[d]
	for i := 1; i < len(stations); i++ {
		front, rear := b.section(stations[i-1], d), b.section(stations[i], d)
		for k := 1; k < len(edges); k++ {
			low, high := edges[k-1], edges[k]
			strip := low
			if high == stripCount {
				strip = innerTopStrip
			}
			paint := b.paintAt(strip, (stations[i-1]+stations[i])/2, d)
			corners := []vec{front[low], front[high], rear[high], rear[low]}
			m.Face(paint, corners...)
			m.Face(paint, mirrored(corners)...)
		}
	}
	m.Soften(0.6)
	var nose, tail []vec
	for _, edge := range edges {
		nose = append(nose, b.section(-b.halfLength, d)[edge])
		tail = append(tail, b.section(b.halfLength, d)[edge])
	}
	nose = acrossCar(nose)
	slices.Reverse(nose)
	m.Face(lacquer, nose...)
	m.Face(lacquer, acrossCar(tail)...)
	m.Weld()
}

// acrossCar returns a whole section, given its right half up to the middle.
func acrossCar(half []vec) []vec { return append(half, mirrored(half)[1:]...) }

// mirrored returns the corners of a face on the other side of the car, still anticlockwise.
func mirrored(corners []vec) []vec {
	var other []vec
	for _, p := range slices.Backward(corners) {
		other = append(other, vec{-p.X(), p.Y(), p.Z()})
	}
	return other
}
