package keep

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
)

// The corridor runs from north to south, with windows to the west and the guests' doors to the east.
const (
	corridorHalfWidth = 1.4
	corridorHeight    = 3.1
	corridorBays      = 7
	corridorBay       = 3
)

// BedroomDoor is the foot of the one that is nearest to the corridor's centre.
var BedroomDoor = Corridor.Centre().Add(vec{corridorHalfWidth, 0, 0})

func buildCorridor() *site {
	const halfLength = corridorBays * corridorBay / 2.0
	s := &site{}
	s.layFloor(floor(material.Flagstones, 0x5c5a58, baseLayer))
	s.layRunner(vec{0, 0, -halfLength}, vec{0, 0, halfLength}, 1.3)
	for bay := range corridorBays {
		z := corridorBay * float32(bay-corridorBays/2)
		place(&s.solid, vec{-corridorHalfWidth, 0, z}, turn(0.75), func(m *mesh.Mesh) {
			addCorridorBay(m)
			addWindow(m, moonlitGlass, arch{foot: vec{0, 0.9, 0}, width: 1, height: 2})
		})
		s.place(vec{corridorHalfWidth, 0, z}, turn(0.25), func(s *site) {
			addCorridorBay(&s.solid)
			addDoor(&s.solid, arch{width: 1.1, height: 2.4})
			s.addPortrait(vec{-1, 1.45, 0}, 0.45, bay)
			if bay%2 == 0 {
				s.addSconce(vec{1, 1.7, 0})
			}
		})
	}
	for _, bearing := range []float32{0, turn(0.5)} {
		place(&s.solid, around(bearing, halfLength), bearing, func(m *mesh.Mesh) {
			addPanel(m, ashlar, vec{}, 2*corridorHalfWidth, corridorHeight+1)
			addWindow(m, moonlitGlass, arch{foot: vec{0, 0.5, 0}, width: 1.5, height: 2.9})
		})
	}
	return s
}

// addCorridorBay adds a wall that faces +Z, its half of the vault, and the rib and the pier to its right.
func addCorridorBay(m *mesh.Mesh) {
	left := vec{-corridorBay / 2.0, corridorHeight, 0}
	right := vec{corridorBay / 2.0, corridorHeight, 0}
	toRidge := vec{0, 0.9, corridorHalfWidth}
	addPanel(m, ashlar, vec{}, corridorBay, corridorHeight)
	m.Face(ashlar, left, right, right.Add(toRidge), left.Add(toRidge))
	m.Rod(ribStone, right, right.Add(toRidge), 4, 0.14, 0.1)
	addBox(m, dressedStone, mesh.AtHeight(right, 0), vec{0.3, corridorHeight, 0.24})
}
