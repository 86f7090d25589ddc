package life

import (
	"sync"

	"stiny/scene/cars"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// vehicle is one kind of traffic. Lengths are in metres, and its body is made facing north.
type vehicle struct {
	// trailer is each body but the first, and is nil unless several are coupled together.
	body, trailer                    func() *mesh.Mesh
	bodies                           int
	bodyLength, halfWidth, wheelbase float32
	// headlights and tailLights are each the right one of a pair.
	headlights, tailLights vec
	isLitInside            bool
	// speed is in metres a second, and interval is the seconds between two.
	speed, interval float32
}

func (v *vehicle) length() float32 { return float32(v.bodies) * v.bodyLength }

func (v *vehicle) meshOf(body int) *mesh.Mesh {
	if body == 0 {
		return v.body()
	}
	return v.trailer()
}

func pairOf(right vec) [2]vec { return [2]vec{{-right.X(), right.Y(), right.Z()}, right} }

var (
	tram = vehicle{
		body: sync.OnceValue(buildTram), trailer: sync.OnceValue(buildTramBody),
		bodies: 2, bodyLength: 14.6, halfWidth: 1.25, wheelbase: 6.4,
		headlights: tramCoach.headlights, tailLights: tramCoach.tailLights, isLitInside: true,
		speed: 8, interval: 55,
	}
	bus = vehicle{
		body: sync.OnceValue(buildBus), bodies: 1, bodyLength: 11.6, halfWidth: 1.25, wheelbase: 5.8,
		headlights: busCoach.headlights, tailLights: busCoach.tailLights, isLitInside: true,
		speed: 9, interval: 55,
	}
	car = vehicle{
		body: sync.OnceValue(buildCar), bodies: 1, bodyLength: 4.2, halfWidth: 0.9, wheelbase: 2.5,
		headlights: vec{0.58, 0.66, -2.05}, tailLights: vec{0.6, 0.8, 2.05},
		speed: 10, interval: 40,
	}
)

// wireHeight is that of a tram's overhead wire.
const wireHeight = 5.4

func enamel(color uint32) mesh.Paint {
	return render.SolidPaint{Color: mesh.RGB(color), Gloss: 170}.Pack()
}

var (
	blackPaint = mesh.Paint{Color: mesh.RGB(0x18181a)}
	steel      = render.SolidPaint{Color: mesh.RGB(0x606468), Gloss: 120}.Pack()
	pragueRed  = enamel(0xa01c18)
	cream      = enamel(0xe8d8b0)
)

// tramCoach tapers to round ends.
var tramCoach = coach{
	side:  []vec{{0.42, 0, -7}, {0.8, 0, -6.78}, {1.02, 0, -6.25}, {1.25, 0, -4.6}},
	bays:  7,
	doors: []int{0, 3, 6},
	skirt: cream, flank: pragueRed, pillars: cream, roof: enamel(0xa8a498),
	headlights: vec{0.5, 0.95, -6.95},
	tailLights: vec{0.5, 1, 6.95},
}

var busCoach = coach{
	side:  []vec{{0.95, 0, -5.75}, {1.25, 0, -5.5}},
	bays:  8,
	doors: []int{0, 4},
	skirt: enamel(0x284078), flank: pragueRed, pillars: enamel(0x24262a), roof: enamel(0xd8d8d0),
	headlights: vec{0.85, 0.8, -5.74},
	tailLights: vec{0.9, 1.1, 5.74},
}

func buildTram() *mesh.Mesh {
	m := buildTramBody()
	tramCoach.addCab(m)
	return m
}

func buildTramBody() *mesh.Mesh {
	m := tramCoach.build()
	for _, z := range [...]float32{-4.15, -2.25, 2.25, 4.15} {
		addWheels(m, vec{0.8, 0.34, z}, 0.34)
	}
	addPantograph(m, vec{0, roofHeight, -3.2})
	m.Rod(blackPaint, vec{0, 0.5, -7.3}, vec{0, 0.5, 7.3}, 5, 0.07, 0.07)
	return m
}

// addPantograph adds two diamonds, and the bow that they press against the wire.
func addPantograph(m *mesh.Mesh, base vec) {
	const rod = 0.022
	top := mesh.AtHeight(base, wireHeight-0.03)
	m.Box(steel, mesh.Raised(base, -0.1), mesh.Bearing(0), vec{1.5, 0.25, 1.1})
	for _, side := range [...]float32{-1, 1} {
		for _, end := range [...]float32{-1, 1} {
			knee := vec{0.5 * side, (base.Y() + top.Y()) / 2, base.Z() + 1.25*end}
			m.Rod(steel, base.Add(vec{0.5 * side, 0.1, 0.3 * end}), knee, 4, 1.3*rod, rod)
			m.Rod(steel, knee, top.Add(vec{0.25 * side, 0, 0}), 4, rod, rod)
		}
		bowEnd := top.Add(vec{0.6 * side, 0, 0})
		m.Rod(steel, top, bowEnd, 4, 1.4*rod, 1.4*rod)
		m.Rod(steel, bowEnd, bowEnd.Add(vec{0.25 * side, -0.14, 0}), 4, rod, rod)
	}
}

func buildBus() *mesh.Mesh {
	m := busCoach.build()
	busCoach.addCab(m)
	addWheels(m, vec{1.27, 0.48, -2.9}, 0.48)
	addWheels(m, vec{1.27, 0.48, 2.9}, 0.48)
	m.Box(busCoach.roof, vec{0, roofHeight - 0.1, 1}, mesh.Bearing(0), vec{2.6, 0.3, 1.5})
	return m
}

// addWheels adds a pair, given the middle of the right one's outer face.
func addWheels(m *mesh.Mesh, right vec, radius float32) {
	const sides, width = 12, 0.28
	for _, face := range pairOf(right) {
		outward := vec{face.X(), 0, 0}.Normalize()
		m.Rod(blackPaint, face.Sub(outward.Mul(width)), face, sides, radius, radius)
		m.Rod(blackPaint, face, face.Add(outward.Mul(0.01)), sides, radius, 0.55*radius)
		m.Rod(steel, face.Add(outward.Mul(0.01)), face.Add(outward.Mul(0.04)), sides, 0.55*radius, 0)
	}
}

func buildCar() *mesh.Mesh { return cars.Saloon(mesh.RGB(0x6a7078)) }
