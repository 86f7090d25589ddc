package keep

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// TableTop is the height of the round table.
const TableTop = 0.76

const tableRadius = 2.08

// tablesMiddle is that of its top, in the scene.
var tablesMiddle = mesh.Raised(Hall.Centre(), TableTop)

// These are on the table all day. They are measured from its middle, for a chair to the north.
var (
	gobletBeforeChair = dish{foot: vec{0.33, 0, 0.44 - tableRadius}, radius: 0.04, height: 0.15}
	candleBesideChair = dish{foot: around(turn(0.5/(Seats+1)), tableRadius-0.2), radius: 0.04, height: 0.14}
)

var (
	tableWood = render.SolidPaint{Color: mesh.RGB(0x563216), Material: material.Planks, Gloss: 20}.Pack()
	china     = render.SolidPaint{Color: mesh.RGB(0xa8a498), Gloss: 190}.Pack()
	blueGlaze = render.SolidPaint{Color: mesh.RGB(0x2c406c), Gloss: 190}.Pack()
	linen     = mesh.Paint{Color: mesh.RGB(0x8c8474)}
	eggshell  = mesh.Paint{Color: mesh.RGB(0xb89878)}
	bronze    = render.SolidPaint{Color: mesh.RGB(0x6a5030), Gloss: 205, Metal: 230}.Pack()
	copper    = render.SolidPaint{Color: mesh.RGB(0x7c4428), Gloss: 170, Metal: 150}.Pack()
	coffee    = render.SolidPaint{Color: mesh.RGB(0x20120a), Gloss: 220}.Pack()
)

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
		place(m, vec{0, TableTop, 0}, bearing, addGoblet)
		// A candle is level with its guests, so that it never pokes up into the foreground of a close-up.
		holder := mgl32.TransformCoordinate(candleBesideChair.foot, mesh.Placed(vec{0, TableTop, 0}, bearing, 1))
		m.Lathe(brass, holder, 8, mesh.Profile{{0.055, 0}, {0.06, 0.012}, {0.02, 0.012}, {0.028, 0.035}})
		s.addCandle(mesh.Raised(holder, 0.03), 0.09+0.02*float32(seat%3))
	}
}

// addWreath lays autumn leaves and berries in a ring.
func addWreath(m *mesh.Mesh, middle vec, radius float32) {
	colors := []uint32{0x44280e, 0x28300e, 0x4c1c0e, 0x1c2812, 0x50380e}
	for i := range 110 {
		stalk := middle.Add(around(mesh.GoldenAngle*float32(i), radius+0.02*float32(i%5-2)))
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
	foot := gobletBeforeChair.foot
	m.Lathe(bronze, foot, 14, goblet)
	m.Disc(crimson, mesh.Raised(foot, 0.135), 0.039, 14)
}
