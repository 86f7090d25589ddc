package life

import (
	"slices"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// coach is the body of a tram or a bus. Its windows are open, so that the lit seats and their passengers are seen in depth.
type coach struct {
	// side is the corners on the right, from the nose to where it runs straight. The rest mirrors them.
	side []vec
	// bays is how many windows the straight part has, and doors which of those on the right reach down to the step.
	bays                        int
	doors                       []int
	skirt, flank, pillars, roof mesh.Paint
	headlights, tailLights      vec
}

// Heights, in metres.
const (
	skirtHeight  = 0.28
	floorHeight  = 0.62
	sillHeight   = 1.52
	lintelHeight = 2.42
	eavesHeight  = 2.72
	roofHeight   = 3.05
)

func lit(color uint32, glow uint8) mesh.Paint {
	return render.SolidPaint{Color: mesh.RGB(color), Glow: glow}.Pack()
}

var (
	lining    = lit(0xe0a858, 16)
	ceiling   = lit(0xffd088, 26)
	seat      = lit(0xa03428, 10)
	passenger = lit(0x403c40, 4)
	skin      = lit(0xc09070, 10)
)

// outline runs anticlockwise from above: up the right side from the tail, and back down the left.
func (c *coach) outline() (ring []vec, isDoor map[int]bool) {
	isDoor = map[int]bool{}
	for _, corner := range c.side {
		ring = append(ring, vec{corner.X(), 0, -corner.Z()})
	}
	straight := ring[len(ring)-1]
	for bay := range c.bays {
		isDoor[len(ring)-1] = slices.Contains(c.doors, c.bays-1-bay)
		ring = append(ring, vec{straight.X(), 0, straight.Z() * (1 - 2*float32(bay+1)/float32(c.bays))})
	}
	for _, corner := range slices.Backward(c.side[:len(c.side)-1]) {
		ring = append(ring, corner)
	}
	for _, corner := range slices.Backward(slices.Clone(ring)) {
		ring = append(ring, pairOf(corner)[0])
	}
	return ring, isDoor
}

func (c *coach) build() *mesh.Mesh {
	var m mesh.Mesh
	ring, isDoor := c.outline()
	for i := range ring {
		_, from, to := mesh.CornerOf(ring, i)
		c.addPanel(&m, from, to, isDoor[i])
	}
	c.addRoof(&m, ring)
	m.Soften(0.8)

	m.Face(passenger, atHeight(ring, floorHeight, 0)...)
	underRoof := atHeight(ring, lintelHeight+0.1, 0)
	slices.Reverse(underRoof)
	m.Face(ceiling, underRoof...)
	c.addSeats(&m)
	for _, at := range pairOf(c.tailLights) {
		addLimb(&m, lit(0xe01808, 90), knot{at, 0.075})
	}
	return &m
}

// atHeight also draws a ring in by some metres.
func atHeight(ring []vec, height, inset float32) []vec {
	_, high := mesh.Bounds(ring)
	moved := make([]vec, len(ring))
	for i, corner := range ring {
		moved[i] = vec{corner.X() * (1 - inset/high.X()), height, corner.Z() * (1 - inset/high.Z())}
	}
	return moved
}

// addWall adds both faces of an upright one. The outside is on the right.
func addWall(m *mesh.Mesh, paint mesh.Paint, from, to vec, bottom, top float32) {
	corners := []vec{mesh.Raised(from, bottom), mesh.Raised(to, bottom), mesh.Raised(to, top), mesh.Raised(from, top)}
	m.Face(paint, corners...)
	slices.Reverse(corners)
	m.Face(lining, corners...)
}

func (c *coach) addPanel(m *mesh.Mesh, from, to vec, isDoor bool) {
	const pillarWidth, widestEndPane, doorSill = 0.13, 1, 0.95
	pillar := to.Sub(from).Normalize().Mul(pillarWidth)
	addWall(m, c.skirt, from, to, skirtHeight, floorHeight)
	addWall(m, c.pillars, from, to, lintelHeight, eavesHeight)
	var sill float32 = sillHeight
	if isDoor {
		sill = doorSill
		middle := from.Add(to).Mul(0.5)
		addWall(m, blackPaint, middle.Sub(pillar.Mul(0.5)), middle.Add(pillar.Mul(0.5)), sill, lintelHeight)
	}
	addWall(m, c.flank, from, to, floorHeight, sill-0.1)
	addWall(m, c.pillars, from, to, sill-0.1, sill)
	if to.Sub(from).Len() > widestEndPane {
		addWall(m, c.pillars, from, from.Add(pillar), sill, lintelHeight)
		addWall(m, c.pillars, to.Sub(pillar), to, sill, lintelHeight)
	}
}

func (c *coach) addRoof(m *mesh.Mesh, ring []vec) {
	lower := atHeight(ring, eavesHeight, 0)
	for _, upper := range [][]vec{atHeight(ring, roofHeight-0.12, 0.16), atHeight(ring, roofHeight, 0.55)} {
		for i := range ring {
			next := (i + 1) % len(ring)
			m.Face(c.roof, lower[i], lower[next], upper[next], upper[i])
		}
		lower = upper
	}
	m.Face(c.roof, lower...)
}

func (c *coach) addSeats(m *mesh.Mesh) {
	const pitch, takenEvery = 1.05, 5
	north := mesh.Bearing(0)
	front := c.side[len(c.side)-1].Z() + pitch/2
	count := 0
	for z := front; z < -front; z += pitch {
		for _, foot := range pairOf(vec{0.85, floorHeight, z}) {
			m.Box(seat, foot.Add(vec{0, 0, 0.25}), north, vec{0.07, 1.12, 0.44})
			count++
			if count%takenEvery == 2 {
				addPassenger(m, foot)
			}
		}
		if count%4 == 0 {
			m.Rod(steel, vec{0.5, floorHeight, z}, vec{0.5, lintelHeight + 0.1, z}, 4, 0.02, 0.02)
		}
	}
}

func addPassenger(m *mesh.Mesh, foot vec) {
	m.Lathe(passenger, foot, 7, mesh.Profile{{0.2, 0.4}, {0.22, 1.1}, {0.17, 1.22}, {0.05, 1.28}})
	m.Lathe(skin, foot, 7, mesh.Profile{{0.04, 1.26}, {0.09, 1.34}, {0.1, 1.43}})
	m.Lathe(passenger, foot, 7, mesh.Profile{{0.105, 1.42}, {0.08, 1.5}, {0, 1.53}})
}

// addCab adds the driver, the headlights, the sign and the bumper.
func (c *coach) addCab(m *mesh.Mesh) {
	for _, at := range pairOf(c.headlights) {
		addLimb(m, lit(0xfff0d0, 200), knot{at, 0.11})
	}
	nose := c.side[0].Z()
	addPassenger(m, vec{-0.3, floorHeight, nose + 1})
	north := mesh.Bearing(0)
	m.Box(lit(0xffb040, 45), vec{0, lintelHeight + 0.04, nose}, north, vec{0.06, 0.16, 0.75})
	m.Box(blackPaint, vec{0, skirtHeight + 0.14, nose}, north, vec{0.16, 0.14, 2.1 * c.side[0].X()})
}
