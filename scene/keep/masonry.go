package keep

import (
	"math"
	"slices"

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
	frame := slices.Concat(outline[1:], outline[:1])
	if hasSill := a.foot.Y() > 0; hasSill {
		frame = append(frame, outline[1])
	}
	m.Pipe(frameStone, 4, 0.06+a.width/20, frame...)
}

// addWindow adds glass behind a lattice of lead, with a mullion that forks under the arch.
func addWindow(m *mesh.Mesh, glass mesh.Paint, a arch) {
	addFrame(m, a)
	addGlass(m, glass, a, 0.04)
	fork := a.foot.Add(vec{0, a.height - 0.87*a.width, 0.08})
	m.Rod(mullionStone, a.foot.Add(vec{0, 0, 0.08}), fork, 4, 0.045, 0.045)
	for _, side := range mesh.BothSides {
		bend := fork.Add(vec{0.08 * side, 0.33, 0}.Mul(a.width))
		end := fork.Add(vec{0.26 * side, 0.66, 0}.Mul(a.width))
		m.Pipe(mullionStone, 4, 0.035, fork, bend, end)
	}
}

// addGlass fills an arch with diamond panes, so far in front of its wall. No two let quite the same light through.
func addGlass(m *mesh.Mesh, glass mesh.Paint, a arch, out float32) {
	const halfAcross, halfUp, leadShare = 0.14, 0.2, 0.11
	a.foot[2] += out
	m.Face(black, a.outline()...)
	var panes mesh.Mesh
	across, up := vec{halfAcross * (1 - leadShare), 0, 0}, vec{0, halfUp * (1 - leadShare), 0}
	columns := int(a.width/halfAcross/2) + 1
	for row := range int(a.height/halfUp) + 2 {
		for column := -columns + (columns+row)%2; column <= columns; column += 2 {
			middle := a.foot.Add(vec{halfAcross * float32(column), halfUp * float32(row), 0.008})
			paint := glass.WithColor(glass.Color.Shade(0.74 + 0.04*float32((row*row*5+column*column*3+column+7)%7)))
			if tint, isStained := stainOf(a, row, column); isStained {
				paint = glass.WithColor(tinted(paint.Color, tint))
			}
			panes.Face(paint, middle.Sub(up), middle.Add(across), middle.Add(up), middle.Sub(across))
		}
	}
	m.Merge(panes.Inside(a.prism()))
}

// stainOf scatters ruby and green panes in a pattern over a tall window.
func stainOf(a arch, row, column int) (tint mesh.Color, isStained bool) {
	const tall = 3.5
	switch {
	case a.height < tall:
	case row%4 == 0 && column%4 == 0:
		return mesh.RGB(0xd03828), true
	case row%4 == 2 && column%4 != 0:
		return mesh.RGB(0x88b090), true
	}
	return mesh.Color{}, false
}

// tinted is a light as it comes through coloured glass.
func tinted(light, tint mesh.Color) mesh.Color {
	for channel := range 3 {
		light[channel] = uint8(int(light[channel]) * int(tint[channel]) / 255)
	}
	return light
}

// prism is the space that an arch cuts through its wall. Its first side is the threshold.
func (a arch) prism() mesh.Convex {
	outline := a.outline()
	var sides mesh.Convex
	for i := range outline {
		_, from, to := mesh.CornerOf(outline, i)
		sides = append(sides, mesh.PlaneOf(from, to, to.Add(vec{0, 0, 1})))
	}
	return sides
}

// cutArch opens one in all that has been built. Its threshold is left open, so that nothing of the wall's foot remains.
func cutArch(m *mesh.Mesh, a arch) {
	*m = *m.Outside([]mesh.Convex{a.prism()[1:]})
	addFrame(m, a)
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
	furnishBay func(s *site, bay int)
}

func (s *site) addRotunda(r rotunda) {
	for bay := range r.bays {
		bearing := turn(float32(bay) / float32(r.bays))
		s.place(around(bearing, r.radius), bearing, func(s *site) {
			r.addBay(&s.solid)
			r.furnishBay(s, bay)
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

// addRoofBeams crosses a round room with two pairs, at a height.
func (s *site) addRoofBeams(radius, height float32) {
	for _, side := range mesh.BothSides {
		addBox(&s.solid, walnut, vec{0, height, 0.3 * radius * side}, vec{1.9 * radius, 0.3, 0.24})
		addBox(&s.solid, walnut, vec{0.3 * radius * side, height + 0.02, 0}, vec{0.24, 0.3, 1.9 * radius})
	}
	addBox(&s.solid, walnut, vec{0, height + 0.04, 0}, vec{0.6 * radius, 0.26, 0.2})
}
