package keep

import (
	"math/rand/v2"

	"stiny/assets/material"
	"stiny/assets/prop"
	"stiny/scene/mesh"
	"stiny/scene/render"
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
		s.place(around(bearing, benchRing), bearing, (*site).addWorkbench)
		s.shade(around(bearing, benchRing), 1.6)
	}
	addChest(&s.solid)
	addWell(&s.solid, vec{-9.5, 0, 6})
	s.addStores()
	addCreepers(&s.solid)
	s.addApproach()
	s.addTree(vec{10.5, 0, -7.5}, 2.6, rand.New(rand.NewPCG(1, 1)))
	s.addForest()
	return s
}

// layCourtyardGround lays the paved yard, and the circle round the fire.
func (s *site) layCourtyardGround() {
	const circleRadius, circleSides = 4.6, 32
	yard := []vec{{-halfWidth, 0, halfDepth}, {halfWidth, 0, halfDepth}, {halfWidth, 0, -halfDepth}, {-halfWidth, 0, -halfDepth}}
	s.ground.Level(damp(material.Setts, 0x686058, coverLayer), yard...)
	s.ground.Disc(damp(material.Flagstones, 0x6c665c, inlayLayer), vec{}, circleRadius, circleSides)
	s.ground.Loop(floor(material.Concrete, 0x58524a, borderLayer), vec{}, circleRadius, 0.3, circleSides)
	s.ground.Disc(floor(material.Setts, 0x5c4c40, borderLayer), vec{}, 0.9, circleSides)
}

// hotIron glows a little, since no light of the fire reaches the outside of its bowl.
var hotIron = render.SolidPaint{Color: mesh.RGB(0x4c2c1c), Gloss: 110, Glow: 4}.Pack()

func (s *site) addFireBowl() {
	const staves, legs = 14, 6
	bowl := mesh.Profile{{0, 0.22}, {0.3, 0.25}, {0.55, 0.36}, {0.64, 0.5}, {0.6, 0.5}, {0, 0.45}}
	for _, out := range mesh.Circle(vec{}, 1, legs)[1:] {
		s.solid.Pipe(hotIron, 5, 0.028, mesh.Raised(out.Mul(0.52), 0.36), mesh.Raised(out.Mul(0.44), 0.16), out.Mul(0.6))
	}
	s.solid.Lathe(hotIron, vec{}, staves, bowl)
	s.solid.Pipe(iron, 4, 0.015, mesh.Circle(vec{0, 0.66, 0}, 0.7, staves)...)
	for _, out := range mesh.Circle(vec{}, 1, staves)[1:] {
		s.solid.Rod(iron, mesh.Raised(out.Mul(0.62), 0.45), mesh.Raised(out.Mul(0.74), 0.78), 4, 0.02, 0.008)
	}
	addLogs(&s.solid, Hearth, 0.55)
	s.shade(vec{}, 1.6)
}

// addWorkbench adds a station of the mission: a table with books, ink, a casket and a lantern.
func (s *site) addWorkbench() {
	m := &s.solid
	addTrestleTable(m, 2.4, 0.7)
	addOpenBook(m, vec{-0.55, TrestleTop, -0.08})
	addBookPile(m, vec{-1, TrestleTop, 0.1}, 3)
	addInkwell(m, vec{0.25, TrestleTop, 0.1})
	addBox(m, paper, vec{0.55, TrestleTop, -0.12}, vec{0.3, 0.004, 0.36})
	addBox(m, darkWood, vec{0.98, TrestleTop, 0.05}, vec{0.3, 0.16, 0.22})
	addBox(m, brass, vec{0.98, TrestleTop, 0.05}, vec{0.04, 0.165, 0.23})
	s.addLantern(vec{-0.05, TrestleTop, 0.15})
}

// addStores leaves what a household needs along the walls, and the autumn's leaves where they have blown.
func (s *site) addStores() {
	barrels := []vec{
		{13.8, 0, 7}, {13.1, 0, 7.6}, {14, 0, 8.1}, {-13.9, 0, -6}, {-13.7, 0, -6.9}, {6.5, 0, 12}, {7, 0, -12.2}, {7.8, 0, -12.3},
	}
	for _, foot := range barrels {
		s.addProp(prop.Barrel, foot)
	}
	for _, foot := range []vec{{6, 0, -12.3}, {-8.6, 0, -12.3}, {13.9, 0, 5.8}} {
		s.addTwoCrates(foot)
	}
	addWoodpile(&s.solid, vec{-7, 0, -12.8}, 7)
	for _, side := range mesh.BothSides {
		plinth := vec{3.7 * side, 0, -11.8}
		addBox(&s.solid, ashlar, plinth, vec{1.55, 0.6, 1.6})
		s.addProp(prop.Statue, mesh.Raised(plinth, 0.6))
	}
	for i := float32(0); i < 34; i++ {
		s.litter = append(s.litter, around(mesh.GoldenAngle*i, 5+0.2*i))
	}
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
