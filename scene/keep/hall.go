package keep

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// TableTop is the height of the round table.
const TableTop = 0.76

const (
	tableRadius = 2.08
	// hallRadius is to the middle of a wall.
	hallRadius = 9
	hallBays   = 14
)

// LandingDepth is that of the passage outside the hall's door.
const LandingDepth = 1.8

// Fireplace is where the hall's fire burns, from its centre.
var Fireplace = vec{0, 0.1, 0.45 - hallRadius}

var (
	sootyBrick = render.Matte(material.OldBrick, mesh.RGB(0x3a241a))
	tableCloth = mesh.Paint{Color: mesh.RGB(0x3c1216)}
)

func buildHall() *site {
	s := &site{}
	s.layFloor(floor(material.Flagstones, 0x6c665e, baseLayer))
	s.layRug(3.7, 0x4c161a)
	s.addRotunda(rotunda{wall: ashlar, radius: hallRadius, height: 6.2, bays: hallBays, furnishBay: furnishHallBay})
	// The columns have a candelabrum and a torch in turn.
	for column := float32(0); column < hallBays; column += 2 {
		foot := around(turn((column+0.5)/hallBays), hallRadius-1.2)
		s.addCandelabrum(candelabrum{foot: foot, height: 1.5, spread: 0.3, arms: 5})
		share := (column + 1.5) / hallBays
		s.addTorch(mesh.Raised(around(turn(share), hallRadius-0.1), 2), turn(share+0.5))
	}
	s.addHalo(Fireplace.Add(vec{0, 0.4, 0.3}), 1.6)
	s.addTorch(vec{0.7, 1.9, hallRadius + LandingDepth}, 0)
	s.addRoundTable()
	return s
}

var hallWindow = arch{foot: vec{0, 1.3, 0}, width: 1.5, height: 4}

// AddDaylitWindows lays bright glass over that of the hall, which is built for the night.
func AddDaylitWindows(m *mesh.Mesh) {
	pane := hallWindow
	pane.foot[2] = 0.05
	for bay := 2; bay < hallBays; bay += 2 {
		bearing := turn(float32(bay) / hallBays)
		place(m, Hall.Centre().Add(around(bearing, hallRadius)), bearing, func(m *mesh.Mesh) { m.Face(daylitGlass, pane.outline()...) })
	}
}

func furnishHallBay(m *mesh.Mesh, bay int) {
	const north, south = 0, hallBays / 2
	switch {
	case bay == north:
		addFireplace(m)
	case bay == south:
		addDoorway(m, arch{width: 2.2, height: 3.8})
	case bay%2 == 0:
		addWindow(m, moonlitGlass, hallWindow)
	default:
		addBanner(m, banner{top: vec{0, 4.4, 0}, width: 1.5, height: 3.4})
	}
}

// addDoorway cuts an arch through the wall that has been built, and adds the passage behind it.
func addDoorway(m *mesh.Mesh, a arch) {
	outline := a.outline()
	var opening mesh.Convex
	// The first side is the threshold, which is left open so that nothing of the wall's foot remains.
	for i := 1; i < len(outline); i++ {
		_, from, to := mesh.CornerOf(outline, i)
		opening = append(opening, mesh.PlaneOf(from, to, to.Add(vec{0, 0, 1})))
	}
	*m = *m.Outside([]mesh.Convex{opening})
	addFrame(m, a)
	addPanel(m, ashlar.WithColor(ashlar.Color.Shade(0.45)), vec{0, 0, -LandingDepth}, 9, a.height+2)
}

func addFireplace(m *mesh.Mesh) {
	const openingHeight = 1.8
	jamb := vec{0.4, openingHeight, 0.7}
	mantel := vec{3.1, 0.35, 0.8}
	chimney := vec{2.6, 4, 0.44}
	addPanel(m, sootyBrick, vec{0, 0, 0.08}, 2.2, openingHeight)
	addBox(m, dressedStone, vec{-1.25, 0, 0.35}, jamb)
	addBox(m, dressedStone, vec{1.25, 0, 0.35}, jamb)
	addBox(m, dressedStone, vec{0, openingHeight, 0.4}, mantel)
	addBox(m, ashlar, vec{0, 2.15, 0.22}, chimney)
	addBanner(m, banner{top: vec{0, 5.4, 0.45}, width: 1.6, height: 3})
}

func (s *site) addRoundTable() {
	const sides, clothRadius = 44, 1.05
	pedestal := mesh.Profile{{1.3, 0}, {0.9, 0.15}, {0.9, TableTop - 0.1}}
	edge := mesh.Profile{{tableRadius - 0.05, TableTop - 0.1}, {tableRadius, TableTop - 0.03}, {tableRadius, TableTop}}
	m := &s.solid
	addDrum(m, walnut, vec{}, 12, pedestal)
	addDrum(m, walnut, vec{}, sides, edge)
	m.Disc(oak, vec{0, TableTop, 0}, tableRadius, sides)
	m.Disc(tableCloth, vec{0, TableTop + 0.004, 0}, clothRadius, sides)
	m.Loop(brass, vec{0, TableTop + 0.008, 0}, clothRadius, 0.035, sides)
	s.addCandelabrum(candelabrum{foot: vec{0, TableTop, 0}, height: 0.08, spread: 0.2, arms: 6})
	for seat := range Seats {
		bearing := seatBearing(seat)
		place(m, around(bearing, chairRing), opposite(bearing), addChair)
		place(m, mesh.Raised(around(bearing, tableRadius-0.38), TableTop), bearing, addGoblet)
		betweenSeats := bearing + turn(0.5/(Seats+1))
		s.addCandle(mesh.Raised(around(betweenSeats, 1.35), TableTop), 0.08+0.03*float32(seat%3))
	}
}

// addGoblet adds one beside the place of a slate.
func addGoblet(m *mesh.Mesh) {
	goblet := mesh.Profile{{0.04, 0}, {0.008, 0.015}, {0.008, 0.06}, {0.04, 0.09}, {0.042, 0.15}, {0, 0.1}}
	m.Lathe(brass, vec{0.33, 0, 0.06}, 8, goblet)
}
