package keep

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// buildTurret builds the room where the traitors meet.
func buildTurret() *site {
	oldBrick := render.Matte(material.OldBrick, mesh.RGB(0x6c5c50))
	s := &site{}
	s.layFloor(floor(material.Setts, 0x58524c, baseLayer))
	s.layRug(1.9, 0x48141a)
	s.addRotunda(rotunda{wall: oldBrick, radius: 4.6, height: 4, bays: 10, furnishBay: furnishTurretBay})
	s.addPlottersTable()
	for _, share := range []float32{0.1, 0.4, 0.6, 0.9} {
		// Half a bay back from a wall's middle, there is a column.
		foot := around(turn(share-0.05), 3.7)
		s.addCandelabrum(candelabrum{foot: foot, height: 1.1, spread: 0.2, arms: 3})
	}
	return s
}

func furnishTurretBay(m *mesh.Mesh, bay int) {
	const north, east, south, west = 0, 3, 5, 7
	switch bay {
	case north, east, west:
		addWindow(m, moonlitGlass, arch{foot: vec{0, 0.9, 0}, width: 1.1, height: 2.6})
	case south:
		addDoor(m, arch{width: 1.3, height: 2.5})
	default:
		addBanner(m, banner{top: vec{0, 3.3, 0}, width: 1.1, height: 2.6})
	}
}

// addPlottersTable adds a stone table with a sealed letter on it.
func (s *site) addPlottersTable() {
	const top = 0.94
	table := mesh.Profile{{0.46, 0}, {0.42, 0.14}, {0.22, 0.22}, {0.2, 0.72}, {0.5, 0.86}, {0.5, top}, {0, top}}
	addDrum(&s.solid, dressedStone, vec{}, 8, table)
	addBox(&s.solid, paper, vec{0, top, 0.25}, vec{0.3, 0.004, 0.22})
	s.solid.Disc(crimson, vec{0.06, top + 0.01, 0.29}, 0.03, 8)
	s.addCandelabrum(candelabrum{foot: vec{0, top, -0.1}, height: 0.05, spread: 0.16, arms: 4})
}
