package keep

import (
	"stiny/assets/material"
	"stiny/assets/prop"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const turretRadius, turretBays = 4.6, 10

// buildTurret builds the room where the traitors meet, which is otherwise used for lumber.
func buildTurret() *site {
	oldBrick := render.Matte(material.OldBrick, mesh.RGB(0x6c5c50))
	s := &site{}
	s.layFloor(floor(material.Planks, 0x483828, baseLayer))
	s.layRug(1.9)
	s.addRotunda(rotunda{wall: oldBrick, radius: turretRadius, height: 4, bays: turretBays, furnishBay: furnishTurretBay})
	s.addRoofBeams(turretRadius, 2.95)
	s.addPlottersTable()
	for _, share := range []float32{0.15, 0.35, 0.65, 0.85} {
		s.addCandelabrum(candelabrum{foot: around(turn(share), 3.8), height: 1.2, spread: 0.2, arms: 3})
	}
	return s
}

func furnishTurretBay(s *site, bay int) {
	const north, east, south, west = 0, 3, 5, 7
	m := &s.solid
	switch bay {
	case north, east, west:
		addWindow(m, moonlitGlass, arch{foot: vec{0, 0.9, 0}, width: 1.1, height: 2.2})
	case south:
		addDoor(m, arch{width: 1.3, height: 2.5})
	case north + 1:
		s.addTapestry(vec{0, 1.05, 0}, 2.3, ravenTapestry)
		top := s.addProp(prop.Barrel, vec{-0.6, 0, 0.65})
		s.addCandles(top)
		onCrates := s.addTwoCrates(vec{0.35, 0, 0.5})
		addBookPile(m, onCrates, 5)
	case turretBays - 1:
		s.addPortrait(vec{0, 1.55, 0}, 0.85, 3)
		top := s.addProp(prop.Commode, vec{0, 0, 0.45})
		s.addCandles(top.Add(vec{0.42, 0, 0.1}))
		addBookPile(m, top.Add(vec{-0.35, 0, 0}), 3)
	default:
		addBanner(m, banner{top: vec{0, 2.9, 0}, width: 1.1, height: 2.2})
		s.addProp(prop.Crate, vec{0, 0, 0.45})
	}
}

// PlottersTableTop is the height of the table in the turret.
const PlottersTableTop = 0.94

// addPlottersTable adds one with ink and a sealed letter on it.
func (s *site) addPlottersTable() {
	const top = PlottersTableTop
	m := &s.solid
	table := mesh.Profile{
		{0.46, 0}, {0.42, 0.14}, {0.22, 0.22}, {0.2, 0.72}, {0.48, top - 0.05}, {0.52, top - 0.035}, {0.48, top}, {0, top},
	}
	// It glows a little, since its candles cannot light its sides.
	wood := render.SolidPaint{Color: mesh.RGB(0x54280c), Material: material.Planks, Glow: 2}.Pack()
	addDrum(m, wood, vec{}, 16, table)
	addBox(m, linen, vec{0, top, 0.25}, vec{0.3, 0.004, 0.22})
	m.Disc(crimson, vec{0.06, top + 0.01, 0.29}, 0.03, 8)
	addInkwell(m, vec{0.28, top, 0.24})
	s.addCandelabrum(candelabrum{foot: vec{0, top, -0.05}, height: 0.05, spread: 0.13, arms: 4})
}
