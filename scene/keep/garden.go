package keep

import (
	"math/rand/v2"

	"stiny/assets/material"
	"stiny/scene/mesh"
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
		place(&s.solid, bed, bearing, func(m *mesh.Mesh) {
			addHedgeAndSeat(m)
			addFlowers(m, dice)
		})
		s.shade(bed, 2.6)
		crownRadius := 2.4 + dice.Float32()
		s.addTree(around(bearing+0.15, treeRing), crownRadius, dice)
	}
	s.addOuterHedge()
	return s
}

func (s *site) layGardenGround() {
	const pathWidth = 2
	lawn := floor(material.Grass, 0x566234, coverLayer)
	gravel := floor(material.Flagstones, 0x8c8270, inlayLayer)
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
func addHedgeAndSeat(m *mesh.Mesh) {
	const seatZ, legHeight = 0.9, 0.36
	cone := mesh.Profile{{0.3, 0}, {0.55, 0.4}, {0.42, 1.3}, {0, 2.5}}
	addBox(m, hedge, vec{}, vec{5, 0.75, 0.7})
	addBox(m, dressedStone, vec{0, legHeight, seatZ}, vec{1.7, 0.1, 0.45})
	for _, side := range []float32{-1, 1} {
		addBox(m, dressedStone, vec{0.6 * side, 0, seatZ}, vec{0.18, legHeight, 0.38})
		addDrum(m, hedge, vec{2.9 * side, 0, 0}, 9, cone)
	}
}

// addFlowers scatters them over the top of the low hedge.
func addFlowers(m *mesh.Mesh, dice *rand.Rand) {
	bloom := mesh.Profile{{0, 0}, {0.045, 0.04}, {0, 0.07}}
	for range 46 {
		color := mesh.RGB(flowerColors[dice.IntN(len(flowerColors))])
		x := 4.8*dice.Float32() - 2.4
		z := 0.6*dice.Float32() - 0.3
		m.Lathe(mesh.Paint{Color: color}, vec{x, 0.74, z}, 5, bloom)
	}
}

// addOuterHedge rings the garden, except toward the castle.
func (s *site) addOuterHedge() {
	const pieces, piecesInCircle, radius = 13, 18, 13
	addPiece := func(m *mesh.Mesh) { addBox(m, hedge, vec{}, vec{4.8, 2.3, 1}) }
	for i := range pieces {
		bearing := turn(float32(i)/piecesInCircle - 0.083)
		place(&s.solid, around(bearing, radius), bearing, addPiece)
	}
}
