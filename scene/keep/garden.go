package keep

import (
	"math/rand/v2"

	"stiny/assets/flora"
	"stiny/assets/material"
	"stiny/assets/prop"
	"stiny/scene/mesh"
	"stiny/scene/plants"
	"stiny/scene/render"
)

var (
	hedge         = render.Matte(material.Foliage, mesh.RGB(0x44562e))
	fountainWater = render.SolidPaint{Color: mesh.RGB(0x24383c), Gloss: 250}.Pack()
	fountainStone = mesh.Paint{Color: mesh.RGB(0x8a8274)}
	flowerColors  = []uint32{0xa02830, 0xc8a040, 0xd0c4b4}
)

// buildGarden builds a parterre around a fountain, outside the east wall.
func buildGarden() *site {
	const bedRing, treeRing = 5.3, 9.5
	dice := rand.New(rand.NewPCG(3, 3))
	s := &site{}
	s.layGardenGround()
	s.addFountain()
	for quarter := range 4 {
		bearing := turn(float32(quarter)/4 + 0.125)
		bed := around(bearing, bedRing)
		s.place(bed, bearing, func(s *site) {
			s.addHedgeAndSeat()
			addFlowers(&s.solid, dice)
		})
		s.litter = append(s.litter, around(bearing+0.3, 3.6), around(bearing+0.7, 6.5))
		for _, side := range mesh.BothSides {
			s.addShrub(aroundAndRight(bearing, bedRing+0.5, 1.7*side), 0.75+0.2*dice.Float32(), dice)
		}
		s.shade(bed, 2.6)
		crownRadius := 2.4 + dice.Float32()
		s.addTree(around(bearing+0.15, treeRing), crownRadius, dice)
	}
	s.addOuterHedge(dice)
	plinth := vec{0, 0, -9.6}
	addBox(&s.solid, ashlar, plinth, vec{1.6, 0.7, 1.7})
	s.addProp(prop.Statue, mesh.Raised(plinth, 0.7))
	return s
}

func (s *site) layGardenGround() {
	const pathWidth = 2
	lawn := floor(material.Grass, 0x566234, coverLayer)
	gravel := damp(material.Flagstones, 0x8c8270, inlayLayer)
	fromCastle := []vec{{-14.5, 0, -2}, {-9, 0, 0}, {9, 0, 0}}
	northToSouth := []vec{{0, 0, -9}, {0, 0, 9}}
	s.ground.Disc(lawn, vec{}, 14, 24)
	s.ground.Disc(gravel, vec{}, 4.6, 24)
	s.ground.Ribbon(gravel, fromCastle, pathWidth)
	s.ground.Ribbon(gravel, northToSouth, pathWidth)
}

func (s *site) addFountain() {
	basin := mesh.Profile{{1, 0}, {1, 0.45}, {0.82, 0.45}, {0.82, 0.3}}
	spout := mesh.Profile{{0.18, 0.3}, {0.09, 0.55}, {0.36, 0.74}, {0.38, 0.78}, {0.05, 0.76}, {0, 0.98}}
	addDrum(&s.solid, ashlar, vec{}, 8, basin)
	s.solid.Disc(fountainWater, vec{0, 0.34, 0}, 0.85, 8)
	s.solid.Lathe(fountainStone, vec{}, 12, spout)
	s.shade(vec{}, 1.7)
}

// addHedgeAndSeat adds a low hedge between two clipped cones, with a stone seat before it.
func (s *site) addHedgeAndSeat() {
	m := &s.solid
	const seatZ, legHeight = 0.9, 0.36
	cone := mesh.Profile{{0.3, 0}, {0.55, 0.4}, {0.42, 1.3}, {0, 2.5}}
	s.addHedge(5, 0.7)
	addBox(m, dressedStone, vec{0, legHeight, seatZ}, vec{1.7, 0.1, 0.45})
	for _, side := range mesh.BothSides {
		addBox(m, dressedStone, vec{0.6 * side, 0, seatZ}, vec{0.18, legHeight, 0.38})
		addDrum(m, hedge, vec{2.9 * side, 0, 0}, 9, cone)
	}
}

// addHedge adds one about the origin, along X.
func (s *site) addHedge(length, height float32) {
	addBox(&s.solid, hedge, vec{}, vec{length, height, plants.HedgeWidth})
	var leaves render.World
	plants.CoverHedge(&leaves, vec{-length / 2, 0, 0}, vec{length / 2, 0, 0}, height, hedge.Color.Shade(1.2))
	s.copies = append(s.copies, leaves.Copies...)
}

// addFlowers scatters them over the top of the low hedge.
func addFlowers(m *mesh.Mesh, dice *rand.Rand) {
	bloom := mesh.Profile{{0, 0}, {0.045, 0.04}, {0, 0.07}}
	for range 46 {
		color := mesh.RGB(flowerColors[dice.IntN(len(flowerColors))])
		x := 4.8*dice.Float32() - 2.4
		z := 0.6*dice.Float32() - 0.3
		m.Lathe(mesh.Paint{Color: color}, vec{x, 0.8, z}, 5, bloom)
	}
}

// addOuterHedge rings the garden, except toward the castle. Shrubs have grown out of it, and break its line.
func (s *site) addOuterHedge(dice *rand.Rand) {
	const pieces, piecesInCircle, radius = 13, 18, 13
	for i := range pieces {
		bearing := turn(float32(i)/piecesInCircle - 0.083)
		height := 1.5 + 0.5*dice.Float32()
		s.place(around(bearing, radius), bearing, func(s *site) { s.addHedge(4.8, height) })
		s.addShrub(around(bearing+turn(0.5/piecesInCircle), radius-0.5), 1.5+0.6*dice.Float32(), dice)
		s.addShrub(around(bearing+0.1*dice.Float32(), radius-1.3), 0.8+0.4*dice.Float32(), dice)
	}
}

// addShrub adds one whose crown has a radius.
func (s *site) addShrub(foot vec, radius float32, dice *rand.Rand) {
	shrub := autumnTree(flora.Shrub, foot, dice)
	shrub.Scale = radius / shrub.Radius()
	s.trees = append(s.trees, shrub)
}
