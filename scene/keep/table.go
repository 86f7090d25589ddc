package keep

import (
	"sync"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// TableTop is the height of the round table.
const TableTop = 0.76

const tableRadius = 2.08

var (
	tableWood = render.SolidPaint{Color: mesh.RGB(0x4a2812), Material: material.Planks, Gloss: 20}.Pack()
	china     = render.SolidPaint{Color: mesh.RGB(0xa8a498), Gloss: 190}.Pack()
	blueGlaze = render.SolidPaint{Color: mesh.RGB(0x2c406c), Gloss: 190}.Pack()
	linen     = mesh.Paint{Color: mesh.RGB(0x8c8474)}
	crust     = render.Matte(material.Stucco, mesh.RGB(0x70441e))
	cheese    = mesh.Paint{Color: mesh.RGB(0x9c8440)}
	eggshell  = mesh.Paint{Color: mesh.RGB(0xb89878)}
	bronze    = render.SolidPaint{Color: mesh.RGB(0x6a5030), Gloss: 205, Metal: 230}.Pack()
	coffee    = render.SolidPaint{Color: mesh.RGB(0x20120a), Gloss: 220}.Pack()
)

// ball is the profile of one that lies on the origin.
func ball(radius float32) mesh.Profile {
	return mesh.Profile{{0, 0}, {0.8 * radius, 0.4 * radius}, {radius, radius}, {0.8 * radius, 1.6 * radius}, {0, 2 * radius}}
}

func onTable(bearing, fromMiddle float32) vec {
	return mesh.Raised(around(bearing, fromMiddle), TableTop)
}

func betweenSeats(seat int) float32 { return seatBearing(seat) + turn(0.5/(Seats+1)) }

// addRoundTable has nothing on it that is as high as a seated guest's chin.
func (s *site) addRoundTable() {
	const sides, clothRadius = 44, 0.95
	pedestal := mesh.Profile{{1.3, 0}, {0.9, 0.15}, {0.9, TableTop - 0.1}}
	edge := mesh.Profile{{tableRadius - 0.05, TableTop - 0.1}, {tableRadius, TableTop - 0.03}, {tableRadius, TableTop}}
	m := &s.solid
	addDrum(m, walnut, vec{}, 12, pedestal)
	m.Lathe(darkWood, vec{}, sides, edge)
	m.Disc(tableWood, vec{0, TableTop, 0}, tableRadius, sides)
	m.Loop(darkWood, vec{0, TableTop + 0.002, 0}, tableRadius-0.05, 0.1, sides)
	m.Loop(brass, vec{0, TableTop + 0.004, 0}, tableRadius-0.1, 0.008, sides)
	m.Disc(mesh.Paint{Color: mesh.RGB(0x2c0e12)}, vec{0, TableTop + 0.004, 0}, clothRadius, sides)
	m.Loop(brass, vec{0, TableTop + 0.008, 0}, clothRadius, 0.02, sides)
	s.addCandelabrum(candelabrum{foot: vec{0, TableTop, 0}, height: 0.08, spread: 0.2, arms: 6})
	addWreath(m, vec{0, TableTop, 0}, 0.42)
	for seat := range Seats {
		bearing := seatBearing(seat)
		place(m, around(bearing, chairRing), opposite(bearing), addChair)
		place(m, onTable(bearing, tableRadius-0.38), bearing, addGoblet)
		// A candle is level with its guests, so that it never pokes up into the foreground of a close-up.
		holder := onTable(betweenSeats(seat), tableRadius-0.2)
		m.Lathe(brass, holder, 8, mesh.Profile{{0.055, 0}, {0.06, 0.012}, {0.02, 0.012}, {0.028, 0.035}})
		s.addCandle(mesh.Raised(holder, 0.03), 0.09+0.02*float32(seat%3))
	}
}

// addWreath lays autumn leaves and berries in a ring.
func addWreath(m *mesh.Mesh, middle vec, radius float32) {
	colors := []uint32{0x44280e, 0x28300e, 0x4c1c0e, 0x1c2812, 0x50380e}
	for i := range 110 {
		stalk := middle.Add(around(goldenAngle*float32(i), radius+0.02*float32(i%5-2)))
		along := mesh.Raised(around(float32(i*i), 0.13), 0.02+0.015*float32(i%4))
		across := along.Cross(mesh.Up).Mul(0.28)
		widest := stalk.Add(along.Mul(0.45))
		m.Face(mesh.Paint{Color: mesh.RGB(colors[i%len(colors)])}, stalk, widest.Add(across), stalk.Add(along), widest.Sub(across))
		if i%7 == 0 {
			m.Lathe(crimson, mesh.Raised(stalk, 0.035), 5, ball(0.014))
		}
	}
}

// addGoblet adds one beside the place of a slate.
func addGoblet(m *mesh.Mesh) {
	goblet := mesh.Profile{{0.04, 0}, {0.008, 0.015}, {0.014, 0.04}, {0.008, 0.06}, {0.036, 0.09}, {0.042, 0.15}, {0.038, 0.135}}
	foot := vec{0.33, 0, 0.06}
	m.Lathe(bronze, foot, 14, goblet)
	m.Disc(crimson, mesh.Raised(foot, 0.135), 0.039, 14)
}

func addJug(m *mesh.Mesh, foot vec) {
	m.Lathe(pewter, foot, 10, mesh.Profile{{0.05, 0}, {0.075, 0.07}, {0.065, 0.13}, {0.036, 0.19}, {0.048, 0.24}, {0, 0.21}})
	addHandle(m, pewter, foot.Add(vec{-0.04, 0.21, 0}), foot.Add(vec{-0.07, 0.07, 0}))
}

// addHandle loops out to the west, between two points of a vessel.
func addHandle(m *mesh.Mesh, paint mesh.Paint, top, bottom vec) {
	m.Pipe(paint, 4, 0.008, top, top.Add(vec{-0.075, 0, 0}), bottom.Add(vec{-0.05, 0.035, 0}), bottom)
}

func addFruitBowl(m *mesh.Mesh, foot vec) {
	colors := []uint32{0x5c1410, 0x585418, 0x6c2c10}
	m.Lathe(pewter, foot, 10, mesh.Profile{{0.06, 0}, {0.05, 0.015}, {0.15, 0.06}, {0, 0.03}})
	for i := range 7 {
		apple := render.SolidPaint{Color: mesh.RGB(colors[i%len(colors)]), Gloss: 150}.Pack()
		at := mesh.Raised(around(turn(float32(i)/6), 0.078), 0.04)
		if i == 6 {
			at = vec{0, 0.085, 0}
		}
		m.Lathe(apple, foot.Add(at), 10, ball(0.038))
	}
}

// addInkwell has a quill in it.
func addInkwell(m *mesh.Mesh, foot vec) {
	m.Lathe(blueGlaze, foot, 8, mesh.Profile{{0.035, 0}, {0.035, 0.04}, {0.015, 0.055}, {0, 0.055}})
	widest := foot.Add(vec{0.045, 0.17, 0})
	m.Rod(paper, mesh.Raised(foot, 0.04), widest, 3, 0.002, 0.014)
	m.Rod(paper, widest, foot.Add(vec{0.085, 0.25, 0}), 3, 0.014, 0.001)
}

// Breakfast is what is laid on the round table in the morning, about the centre of the hall. Every place is laid, whoever comes down.
var Breakfast = sync.OnceValue(func() *mesh.Mesh {
	var m mesh.Mesh
	dishes := []func(*mesh.Mesh, vec){addFruitBowl, addBread, addJug, addCheese, addTeapot}
	for seat := range Seats {
		bearing := seatBearing(seat)
		place(&m, onTable(bearing, tableRadius-0.4), bearing, addCover)
		place(&m, onTable(bearing, 1.12), bearing, func(m *mesh.Mesh) { dishes[seat%len(dishes)](m, vec{}) })
	}
	return &m
})

// addCover adds one guest's plate, cutlery, egg and cup. The guest sits to its north.
func addCover(m *mesh.Mesh) {
	addBox(m, linen, vec{}, vec{0.44, 0.003, 0.3})
	addPlate(m, vec{}, 0.125)
	addRoll(m, vec{0.02, 0.012, 0})
	for _, side := range bothSides {
		addBox(m, pewter, vec{0.165 * side, 0.003, -0.04}, vec{0.012, 0.006, 0.11})
		addBox(m, pewter, vec{0.165 * side, 0.003, 0.05}, vec{0.024, 0.004, 0.08})
	}
	eggCup := vec{0.13, 0, 0.22}
	m.Lathe(blueGlaze, eggCup, 8, mesh.Profile{{0.022, 0}, {0.008, 0.015}, {0.026, 0.045}})
	m.Lathe(eggshell, eggCup, 8, mesh.Profile{{0.024, 0.04}, {0.021, 0.06}, {0.012, 0.075}, {0, 0.08}})
	cup := vec{-0.28, 0, 0.1}
	addPlate(m, cup, 0.065)
	m.Lathe(china, cup, 10, mesh.Profile{{0.022, 0.008}, {0.038, 0.03}, {0.042, 0.07}, {0.038, 0.06}})
	m.Disc(coffee, mesh.Raised(cup, 0.06), 0.039, 10)
	m.Pipe(china, 3, 0.005, cup.Add(vec{-0.04, 0.06, 0}), cup.Add(vec{-0.068, 0.05, 0}), cup.Add(vec{-0.036, 0.028, 0}))
}

func addPlate(m *mesh.Mesh, foot vec, radius float32) {
	const sides = 14
	m.Lathe(china, foot, sides, mesh.Profile{{0.6 * radius, 0}, {radius, 0.016}, {radius, 0.016}, {0.65 * radius, 0.008}, {0, 0.008}})
	m.Loop(blueGlaze, mesh.Raised(foot, 0.017), 0.93*radius, 0.1*radius, sides)
}

// addRoll adds a crescent one.
func addRoll(m *mesh.Mesh, foot vec) {
	middle := mesh.Raised(foot, 0.02)
	for _, side := range bothSides {
		bend := middle.Add(vec{0.045 * side, -0.003, -0.012})
		m.Rod(crust, middle, bend, 6, 0.025, 0.019)
		m.Rod(crust, bend, middle.Add(vec{0.07 * side, -0.012, -0.055}), 6, 0.019, 0.003)
	}
}

func addBread(m *mesh.Mesh, foot vec) {
	addBox(m, sawnWood, foot, vec{0.4, 0.02, 0.24})
	m.Lathe(crust, foot.Add(vec{-0.07, 0.02, 0}), 10, mesh.Profile{{0.1, 0}, {0.11, 0.03}, {0.08, 0.075}, {0, 0.095}})
	addRoll(m, foot.Add(vec{0.11, 0.02, 0.04}))
}

// addCheese has a wedge cut out of it.
func addCheese(m *mesh.Mesh, foot vec) {
	const sides, eaten = 12, 2
	addPlate(m, foot, 0.16)
	middle := mesh.Raised(foot, 0.01)
	rim := mesh.Circle(middle, 0.105, sides)
	for i := eaten; i < sides; i++ {
		m.Block(cheese, [4]vec{middle, rim[i], rim[i].Add(rim[i+1]).Mul(0.5), rim[i+1]}, 0.07)
	}
}

func addTeapot(m *mesh.Mesh, foot vec) {
	m.Lathe(blueGlaze, foot, 12, mesh.Profile{{0.05, 0}, {0.088, 0.045}, {0.088, 0.085}, {0.045, 0.13}})
	m.Lathe(china, foot, 8, mesh.Profile{{0.047, 0.128}, {0.01, 0.145}, {0.016, 0.16}, {0, 0.17}})
	m.Rod(blueGlaze, foot.Add(vec{0.07, 0.05, 0}), foot.Add(vec{0.15, 0.13, 0}), 6, 0.022, 0.009)
	addHandle(m, china, foot.Add(vec{-0.06, 0.11, 0}), foot.Add(vec{-0.08, 0.04, 0}))
}
