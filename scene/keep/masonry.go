package keep

import (
	"math"

	"stiny/scene/mesh"
)

// arch is a pointed opening in a wall that faces +Z.
type arch struct {
	foot          vec
	width, height float32
}

// outline runs anticlockwise from the lower left. The two arcs are those of an equilateral triangle.
func (a arch) outline() []vec {
	const stepsPerArc, sin60 = 5, 0.866
	toSide := vec{a.width / 2, 0, 0}
	outline := []vec{a.foot.Sub(toSide), a.foot.Add(toSide)}
	springHeight := a.height - sin60*a.width
	for i := range 2*stepsPerArc + 1 {
		stepsUp := min(i, 2*stepsPerArc-i)
		sin, cos := math.Sincos(math.Pi / 3 * float64(stepsUp) / stepsPerArc)
		x := a.width * (float32(cos) - 0.5)
		if i > stepsPerArc {
			x = -x
		}
		outline = append(outline, a.foot.Add(vec{x, springHeight + a.width*float32(sin), 0}))
	}
	return outline
}

// addOpening fills an arch just in front of its wall, in a frame of stone.
func addOpening(m *mesh.Mesh, filling mesh.Paint, a arch) {
	a.foot = a.foot.Add(vec{0, 0, 0.04})
	m.Face(filling, a.outline()...)
	addFrame(m, a)
}

func addFrame(m *mesh.Mesh, a arch) {
	outline := a.outline()
	frameRadius := 0.06 + a.width/20
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		m.Rod(frameStone, from, to, 4, frameRadius, frameRadius)
	}
}

// addWindow adds glass, with a mullion and strips of lead.
func addWindow(m *mesh.Mesh, glass mesh.Paint, a arch) {
	const paneHeight = 0.4
	addOpening(m, glass, a)
	addBox(m, mullionStone, a.foot.Add(vec{0, 0, 0.06}), vec{0.08, a.height - 0.08, 0.06})
	for y := float32(paneHeight); y < a.height-0.6*a.width; y += paneHeight {
		addBox(m, iron, a.foot.Add(vec{0, y, 0.05}), vec{a.width, 0.025, 0.02})
	}
}

// addDoor adds two leaves, with iron straps and a dark gap between them.
func addDoor(m *mesh.Mesh, a arch) {
	addOpening(m, walnut, a)
	for _, share := range []float32{0.18, 0.52} {
		addBox(m, iron, a.foot.Add(vec{0, share * a.height, 0.06}), vec{a.width, 0.07, 0.03})
	}
	addBox(m, black, a.foot.Add(vec{0, 0, 0.05}), vec{0.025, a.height - 0.05, 0.01})
}

func addBattlements(m *mesh.Mesh, middle vec, length float32) {
	const parapetHeight, thickness, merlonSpacing = 0.5, 0.5, 1.7
	addBox(m, rubble, middle, vec{length, parapetHeight, thickness})
	for x := -length/2 + 0.5; x < length/2; x += merlonSpacing {
		addBox(m, rubble, middle.Add(vec{x, parapetHeight, 0}), vec{1, 0.8, thickness})
	}
}

// rotunda is the inside of a round room, with a ribbed vault.
type rotunda struct {
	wall mesh.Paint
	// radius is to the middle of a wall.
	radius, height float32
	// bays are counted clockwise from the north.
	bays int
	// furnishBay builds about the foot of a bay's wall.
	furnishBay func(m *mesh.Mesh, bay int)
}

func (s *site) addRotunda(r rotunda) {
	for bay := range r.bays {
		bearing := turn(float32(bay) / float32(r.bays))
		place(&s.solid, around(bearing, r.radius), bearing, func(m *mesh.Mesh) {
			r.addBay(m)
			r.furnishBay(m, bay)
		})
	}
}

// addBay adds a wall, its slice of the vault, and the rib and the column to its right.
func (r rotunda) addBay(m *mesh.Mesh) {
	const skirtingHeight = 0.45
	width := 2 * r.radius * float32(math.Tan(math.Pi/float64(r.bays)))
	addPanel(m, r.wall, vec{}, width, r.height)
	addPanel(m, dressedStone, vec{0, 0, 0.06}, width, skirtingHeight)

	left := vec{-width / 2, r.height, 0}
	right := vec{width / 2, r.height, 0}
	apex := vec{0, r.height + r.radius/3, r.radius}
	m.Face(r.wall, left, right, apex)
	m.Rod(ribStone, right, apex, 4, 0.2, 0.12)

	column := mesh.Profile{{0.42, 0}, {0.42, 0.5}, {0.28, 0.65}, {0.28, r.height - 0.5}, {0.45, r.height - 0.2}, {0.45, r.height}}
	addDrum(m, dressedStone, vec{width / 2, 0, 0.05}, 8, column)
}

// layFloor reaches well beyond the walls, for a camera that looks through them.
func (s *site) layFloor(paint mesh.Paint) { s.ground.Disc(paint, vec{}, 40, 12) }
