package keep

import (
	"math/rand/v2"

	"stiny/assets/material"
	"stiny/scene/mesh"
)

// The courtyard's half sides, from west to east and from north to south.
const halfWidth, halfDepth = 15, 13

// Where things stand in the courtyard.
var (
	// Gate is just inside the gate, which is to the south.
	Gate = vec{0, 0, halfDepth - 1.6}
	// Hearth is the top of the fire's bowl.
	Hearth = vec{0, 0.5, 0}
)

func buildCourtyard() *site {
	s := &site{}
	s.layCourtyardGround()
	s.addFortress()
	s.addFireBowl()
	for _, bearing := range benchBearings {
		place(&s.solid, around(bearing, benchRing), bearing, addWorkbench)
		s.shade(around(bearing, benchRing), 1.6)
	}
	addChest(&s.solid)
	addWell(&s.solid, vec{-9.5, 0, 6})
	for _, foot := range []vec{{13.8, 0, 7}, {13.1, 0, 7.6}, {14, 0, 8.1}, {-13.9, 0, -6}, {-13.7, 0, -6.9}, {6.5, 0, 12}} {
		addBarrel(&s.solid, foot)
	}
	s.addTree(vec{10.5, 0, -7.5}, 2.6, rand.New(rand.NewPCG(1, 1)))
	s.addForest()
	return s
}

// layCourtyardGround lays the meadow, the paved yard, the road from the gate, and the circle round the fire.
func (s *site) layCourtyardGround() {
	const circleRadius, circleSides = 4.6, 32
	yard := []vec{{-halfWidth, 0, halfDepth}, {halfWidth, 0, halfDepth}, {halfWidth, 0, -halfDepth}, {-halfWidth, 0, -halfDepth}}
	road := []vec{{0, 0, halfDepth}, {0, 0, 26}, {-5, 0, 42}, {-18, 0, 70}, {-40, 0, 160}}
	s.ground.Disc(floor(material.Grass, 0x4a5430, baseLayer), vec{}, 3000, 12)
	s.ground.Level(dampSetts(0x787068), yard...)
	s.ground.Ribbon(dampSetts(0x6c665e), road, 4.5)
	s.ground.Disc(floor(material.Flagstones, 0x847c70, inlayLayer), vec{}, circleRadius, circleSides)
	s.ground.Loop(floor(material.Concrete, 0x58524a, borderLayer), vec{}, circleRadius, 0.3, circleSides)
}

var charredWood = mesh.Paint{Color: mesh.RGB(0x2a1c14)}

func (s *site) addFireBowl() {
	const logs = 7
	plinth := mesh.Profile{{0.85, 0}, {0.8, 0.2}, {0.55, 0.22}, {0, 0.22}}
	bowl := mesh.Profile{{0.3, 0.2}, {0.62, 0.38}, {0.72, 0.58}, {0.68, 0.58}, {0, 0.45}}
	addDrum(&s.solid, ashlar, vec{}, 10, plinth)
	s.solid.Lathe(iron, vec{}, 14, bowl)
	for i := range logs {
		foot := Hearth.Add(around(turn(float32(i)/logs), 0.55))
		s.solid.Rod(charredWood, foot, vec{0, 0.85, 0}, 5, 0.06, 0.045)
	}
	s.shade(vec{}, 1.6)
}

// addWorkbench adds a station of the mission: a table with a book, a casket and a flask.
func addWorkbench(m *mesh.Mesh) {
	casket := vec{0.4, 0.2, 0.28}
	flask := mesh.Profile{{0.07, 0}, {0.02, 0.05}, {0.04, 0.16}, {0, 0.2}}
	addTrestleTable(m, 2.4, 0.7)
	addOpenBook(m, vec{-0.65, TrestleTop, 0})
	addBox(m, walnut, vec{0.65, TrestleTop, 0}, casket)
	m.Lathe(brass, vec{0.1, TrestleTop, 0}, 8, flask)
}

func addWell(m *mesh.Mesh, foot vec) {
	wall := mesh.Profile{{1.05, 0}, {1.05, 0.9}, {0.75, 0.9}, {0.75, 0.1}}
	roof := mesh.Profile{{0, 2.3}, {1.4, 2.3}, {0, 3.3}}
	post := vec{0.14, 2.4, 0.14}
	addDrum(m, rubble, foot, 10, wall)
	addDrum(m, roofTiles, foot, 6, roof)
	addBox(m, walnut, foot.Add(vec{0.9, 0, 0}), post)
	addBox(m, walnut, foot.Sub(vec{0.9, 0, 0}), post)
}
