package keep

import (
	"math/rand/v2"
	"slices"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// The moat lies before the south wall, and a bridge leads over it to the gate.
const (
	moatHalfLength       = 38
	moatNorth, moatSouth = halfDepth + 6, halfDepth + 48
	moatLevel            = -1.9
	bridgeHalfWidth      = 2.3
	bridgeArches         = 8
)

// addApproach adds all that is outside the gate: the meadow, the moat, the bridge and the road.
func (s *site) addApproach() {
	s.addMeadowAndMoat()
	road := []vec{{0, 0, halfDepth}, {0, 0, moatSouth + 4}, {-5, 0, 76}, {-18, 0, 100}, {-40, 0, 160}}
	s.ground.Ribbon(damp(material.Setts, 0x6c665e, coverLayer), road, 2*bridgeHalfWidth)
	s.addBridge()
	dice := rand.New(rand.NewPCG(5, 5))
	for _, foot := range []vec{{-25, 0, 15}, {-33, 0, 13}} {
		s.addTree(foot, 4.2, dice)
	}
}

func (s *site) addMeadowAndMoat() {
	moat := []vec{
		{-moatHalfLength, 0, moatSouth}, {moatHalfLength, 0, moatSouth}, {moatHalfLength, 0, moatNorth}, {-moatHalfLength, 0, moatNorth},
	}
	hole := slices.Clone(moat)
	slices.Reverse(hole)
	s.ground.Polygon(floor(material.Grass, 0x4a5430, baseLayer), mesh.Circle(vec{}, 3000, 12)[1:], hole)
	var surface []vec
	for i := range moat {
		_, from, to := mesh.CornerOf(moat, i)
		s.solid.Face(rubble, from, to, mesh.Raised(to, moatLevel-1), mesh.Raised(from, moatLevel-1))
		surface = append(surface, mesh.Raised(from, moatLevel))
	}
	s.water.Level(render.WaterPaint{Color: mesh.RGB(0x1c2824)}.Pack(), surface...)
}

// addBridge stands braziers on every other pier, and on the bank beside the gate.
func (s *site) addBridge() {
	const span = float32(moatSouth-moatNorth) / bridgeArches
	for _, side := range mesh.BothSides {
		for i := range bridgeArches {
			middle := vec{bridgeHalfWidth * side, 0, moatNorth + span*(float32(i)+0.5)}
			place(&s.solid, middle, -side*turn(0.25), func(m *mesh.Mesh) { addSideOfSpan(m, span) })
		}
		for i := float32(0); i < bridgeArches; i += 2 {
			pier := vec{(bridgeHalfWidth + 0.45) * side, moatLevel, moatNorth + i*span}
			addBox(&s.solid, ashlar, pier, vec{0.95, 1.3 - moatLevel, 0.95})
			s.addBrazier(mesh.AtHeight(pier, 1.3))
		}
		s.addBrazier(vec{11 * side, 0, moatNorth - 1})
	}
}

// addSideOfSpan adds one face of an arch of the bridge, with its parapet.
func addSideOfSpan(m *mesh.Mesh, length float32) {
	const parapet = 0.8
	addBox(m, rubble, vec{0, moatLevel, 0}, vec{length, parapet - moatLevel, 0.45})
	cutArch(m, arch{foot: vec{0, moatLevel - 1.7, 0.2}, width: 3.6, height: 3.35})
	addBox(m, dressedStone, vec{0, parapet, 0}, vec{length, 0.12, 0.6})
}
