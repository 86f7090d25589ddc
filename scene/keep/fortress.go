package keep

import "stiny/scene/mesh"

// curtainWall closes one side of the courtyard. Its bearing and distance are those of the middle of its inner face.
type curtainWall struct {
	bearing, distance, halfLength float32
}

var curtainWalls = []curtainWall{
	{bearing: turn(0.25), distance: halfWidth, halfLength: halfDepth},
	{bearing: turn(0.5), distance: halfDepth, halfLength: halfWidth},
	{bearing: turn(0.75), distance: halfWidth, halfLength: halfDepth},
}

type tower struct {
	foot           vec
	radius, height float32
}

// There is a tower at each corner, the tallest stands behind the palace, and two guard the gate.
var towers = []tower{
	{foot: vec{-halfWidth, 0, -halfDepth}, radius: 3.4, height: 19},
	{foot: vec{halfWidth, 0, -halfDepth}, radius: 3, height: 16},
	{foot: vec{halfWidth + 1, 0, halfDepth + 1}, radius: 2.6, height: 10},
	{foot: vec{-halfWidth - 1, 0, halfDepth + 1}, radius: 2.6, height: 10},
	{foot: vec{4, 0, -halfDepth - 9}, radius: 4, height: 27},
	{foot: vec{-4.9, 0, halfDepth + 2.6}, radius: 2.1, height: 12},
	{foot: vec{4.9, 0, halfDepth + 2.6}, radius: 2.1, height: 12},
}

// addFortress surrounds the courtyard: with the palace to the north, and walls on the other sides.
func (s *site) addFortress() {
	north, south := turn(0), turn(0.5)
	for _, wall := range curtainWalls {
		s.addCurtainWall(wall)
	}
	place(&s.solid, vec{0, 0, -halfDepth}, north, addPalace)
	place(&s.solid, vec{0, 0, halfDepth}, south, addGatehouse)
	for _, x := range []float32{-2.6, 2.6} {
		besideGate := vec{x, 2.3, halfDepth - 0.9}
		besidePalaceDoor := vec{x * 0.8, 2.4, -halfDepth}
		s.addTorch(besideGate, north)
		s.addTorch(besidePalaceDoor, south)
	}
	for _, t := range towers {
		s.addTower(t)
	}
}

func (s *site) addCurtainWall(w curtainWall) {
	place(&s.solid, around(w.bearing, w.distance), w.bearing, w.addMasonry)
	for _, right := range []float32{-5.5, 5.5} {
		s.addTorch(mesh.Raised(aroundAndRight(w.bearing, w.distance, right), 2.2), opposite(w.bearing))
	}
	for right := -w.halfLength; right < w.halfLength; right += 1.5 {
		s.shade(aroundAndRight(w.bearing, w.distance, right), 3)
	}
}

// addMasonry builds the wall with its inner face at the origin.
func (w curtainWall) addMasonry(m *mesh.Mesh) {
	const height, thickness = 6, 1.6
	length := 2 * w.halfLength
	stringCourse := vec{length, 0.2, 1.8}
	addBox(m, rubble, vec{0, 0, -thickness / 2}, vec{length, height, thickness})
	addBox(m, dressedStone, vec{0, height - 0.9, -thickness / 2}, stringCourse)
	addBattlements(m, vec{0, height, -1.35}, length)
	for _, x := range []float32{-8.5, -3, 3, 8.5} {
		addButtress(m, x)
	}
	addPostern := func(m *mesh.Mesh) { addDoor(m, arch{width: 1.6, height: 2.9}) }
	addPostern(m)
	place(m, vec{0, 0, -thickness}, turn(0.5), addPostern)
}

func addButtress(m *mesh.Mesh, x float32) {
	const width, height, depth, topOfSlope = 0.8, 3.6, 0.5, 4.4
	left, right := x-width/2, x+width/2
	addBox(m, ashlar, vec{x, 0, depth / 2}, vec{width, height, depth})
	m.Face(dressedStone, vec{left, height, depth}, vec{right, height, depth}, vec{right, topOfSlope, 0}, vec{left, topOfSlope, 0})
}

const palaceDepth = 9.0

// addPalace builds it with its front at the origin.
func addPalace(m *mesh.Mesh) {
	const length, height = 2 * halfWidth, 11
	const middle = -palaceDepth / 2
	addBox(m, ashlar, vec{0, 0, middle}, vec{length, height, palaceDepth})
	stringCourse := vec{length + 0.3, 0.3, palaceDepth + 0.3}
	for _, y := range []float32{0, 4.7, height - 0.3} {
		addBox(m, dressedStone, vec{0, y, middle}, stringCourse)
	}
	placeBackToBack(m, vec{0, height, middle}, addHalfOfPalaceRoof)
	addPalaceWindows(m)
	addDoor(m, arch{foot: vec{0, 0.3, 0.15}, width: 2.4, height: 3.9})
	upperStep := vec{4, 0.3, 1}
	lowerStep := vec{4.8, 0.15, 1.4}
	addBox(m, dressedStone, vec{0, 0, 0.5}, upperStep)
	addBox(m, dressedStone, vec{0, 0, 0.7}, lowerStep)
}

// addHalfOfPalaceRoof adds one slope, one gable and one chimney.
func addHalfOfPalaceRoof(m *mesh.Mesh) {
	const rise, wall, eaves = 6.5, palaceDepth / 2, 5
	leftOfRidge, rightOfRidge := vec{-halfWidth, rise, 0}, vec{halfWidth, rise, 0}
	m.Face(roofTiles, vec{-halfWidth, -0.2, eaves}, vec{halfWidth, -0.2, eaves}, rightOfRidge, leftOfRidge)
	m.Face(ashlar, vec{halfWidth, 0, wall}, vec{halfWidth, 0, -wall}, rightOfRidge)
	addBox(m, rubble, vec{7, 3, 1.4}, vec{1.3, 4.6, 0.9})
	for _, x := range []float32{-9.5, -3.5, 3.5, 9.5} {
		place(m, vec{x, 1.1, 4.1}, 0, addDormer)
	}
}

// addDormer builds one with its front at the origin.
func addDormer(m *mesh.Mesh) {
	const half, height, peak, depth = 0.7, 1.5, 2.7, 2.2
	addBox(m, ashlar, vec{0, 0, -depth / 2}, vec{2 * half, height, depth})
	m.Face(ashlar, vec{-half, height, 0}, vec{half, height, 0}, vec{0, peak, 0})
	addOpening(m, candlelitGlass, arch{foot: vec{0, 0.4, 0}, width: 0.55, height: 1.2})
	placeBackToBack(m, vec{0, 0, -depth / 2}, func(m *mesh.Mesh) {
		const end, eaves = depth/2 + 0.15, half + 0.15
		m.Face(roofTiles, vec{eaves, height - 0.2, end}, vec{eaves, height - 0.2, -end}, vec{0, peak, -end}, vec{0, peak, end})
	})
}

// addPalaceWindows adds two rows. In the lower, the door and its two banners take the middle.
func addPalaceWindows(m *mesh.Mesh) {
	const baysEachWay, bayWidth = 3, 3.3
	// Every third window is dark, and the rows are out of step.
	glassOf := func(count int) mesh.Paint {
		if count%3 == 2 {
			return darkGlass
		}
		return candlelitGlass
	}
	for bay := -baysEachWay; bay <= baysEachWay; bay++ {
		x := bayWidth * float32(bay)
		fromLeft := bay + baysEachWay
		addWindow(m, glassOf(fromLeft+1), arch{foot: vec{x, 6, 0}, width: 1.2, height: 3.2})
		switch bay {
		case 0:
		case -1, 1:
			addBanner(m, banner{top: vec{x * 1.3, 4.5, 0.1}, width: 1.2, height: 3.2})
		default:
			addWindow(m, glassOf(fromLeft), arch{foot: vec{x, 1.5, 0}, width: 1, height: 2.2})
		}
	}
}

// addGatehouse builds it alike inside and out.
func addGatehouse(m *mesh.Mesh) {
	const height, front = 9, 2.1
	middle := vec{0, 0, -1.2}
	addBox(m, ashlar, middle, vec{7.4, height, 2 * front})
	placeBackToBack(m, middle, func(m *mesh.Mesh) {
		addDoor(m, arch{foot: vec{0, 0, front}, width: 3.6, height: 5})
		for _, side := range mesh.BothSides {
			addWindow(m, candlelitGlass, arch{foot: vec{1.75 * side, 6.1, front}, width: 0.6, height: 1.6})
		}
		addPortcullis(m, front+0.14)
		addBanner(m, banner{top: vec{0, 8.3, front}, width: 1.5, height: 2.9})
		addBox(m, dressedStone, vec{0, height - 0.3, 0}, vec{7.8, 0.3, 4.6})
		addBattlements(m, vec{0, height, 2.05}, 7.8)
	})
}

// addPortcullis adds bars that shorten to fit under the arch.
func addPortcullis(m *mesh.Mesh, z float32) {
	const spacing = 0.48
	for i := float32(-3); i <= 3; i++ {
		upright := vec{0.06, 4.9 - 0.17*i*i, 0.06}
		crossbar := vec{3.4 - 0.2*max(i, 0), 0.06, 0.05}
		addBox(m, iron, vec{i * spacing, 0, z}, upright)
		addBox(m, iron, vec{0, 1.9 + i*spacing, z}, crossbar)
	}
}

const towerSides = 14

func (s *site) addTower(t tower) {
	radius, height := t.radius, t.height
	tip := height + 2.5*radius
	shaft := mesh.Profile{{radius + 0.6, 0}, {radius, 2.5}, {radius, height - 2.2}}
	gallery := mesh.Profile{{radius, height - 2.2}, {radius + 0.45, height - 1.6}, {radius + 0.45, height}}
	roof := mesh.Profile{{radius + 0.4, height}, {radius + 0.9, height - 0.2}, {radius * 0.62, height + radius*0.7}, {0.05, tip}}
	finial := mesh.Profile{{0.06, -0.2}, {0.2, 0.2}, {0.04, 0.45}, {0, 1.6}}
	addDrum(&s.solid, rubble, t.foot, towerSides, shaft)
	addDrum(&s.solid, ashlar, t.foot, towerSides, gallery)
	addDrum(&s.solid, roofTiles, t.foot, towerSides, roof)
	s.solid.Lathe(brass, mesh.Raised(t.foot, tip), 6, finial)
	for _, out := range mesh.Circle(vec{}, 1, 2*towerSides)[1:] {
		corbel := mesh.Raised(t.foot.Add(out.Mul(radius)), height-2.6)
		s.solid.Rod(frameStone, corbel, mesh.Raised(corbel.Add(out.Mul(0.33)), 1), 4, 0.05, 0.2)
	}
	s.addArrowSlits(t)
	s.shade(t.foot, radius+3)
}

// addArrowSlits puts one in every other face of a tower, at three heights. They are dark and lit in turn.
func (s *site) addArrowSlits(t tower) {
	for side := 0; side < towerSides; side += 2 {
		filling := black
		if side%4 != 0 {
			filling = candlelitGlass
		}
		sill := t.height - 4.4 - 2.5*float32(side%3)
		bearing := turn((float32(side) + 0.5) / towerSides)
		place(&s.solid, t.foot.Add(around(bearing, t.radius*0.98)), opposite(bearing), func(m *mesh.Mesh) {
			addOpening(m, filling, arch{foot: vec{0, sill, 0}, width: 0.45, height: 1.4})
		})
		if filling == candlelitGlass {
			s.halos = append(s.halos, halo{at: mesh.Raised(t.foot.Add(around(bearing, t.radius+0.1)), sill+0.6), radius: 0.9})
		}
	}
}
