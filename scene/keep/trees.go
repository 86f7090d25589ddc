package keep

import (
	"math/rand/v2"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	bark         = render.Matte(material.Bark, mesh.RGB(0x4a4034))
	needles      = render.CrownPaint{Color: mesh.RGB(0x344c32), Picture: builtin.Conifer}
	autumnColors = []uint32{0x8c6c30, 0x845a2e, 0x70442c, 0x968038, 0x646630, 0x585c2c}
)

func autumnColor(dice *rand.Rand) mesh.Color {
	return mesh.RGB(autumnColors[dice.IntN(len(autumnColors))])
}

func broadLeavedPicture(dice *rand.Rand) uint8 { return uint8(dice.IntN(builtin.Conifer)) }

// addTree adds a trunk, with boughs in a spiral that are lighter toward the top.
func (s *site) addTree(foot vec, radius float32, dice *rand.Rand) {
	const boughs = 6
	color := autumnColor(dice)
	centre := mesh.Raised(foot, 2+radius)
	s.solid.Rod(bark, foot, centre, 6, 0.07*radius, 0.06)
	for i := float32(0); i < boughs; i++ {
		leaves := render.CrownPaint{Color: color.Shade(0.9 + 0.04*i), TreeRadius: radius}
		leaves.Picture = broadLeavedPicture(dice)
		leaves.Mirrored = dice.IntN(2) == 1
		outward := around(goldenAngle*i, radius*0.45)
		at := mesh.Raised(centre.Add(outward), radius*(i-2.5)/boughs)
		s.crowns.Card(leaves.Pack(), at, radius*0.62, radius*0.56)
	}
	s.shade(foot, radius)
}

// addForest hides the edge of the world, behind trees of one card each. It is thickest near the castle.
func (s *site) addForest() {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 1500 {
		bearing := turn(dice.Float32())
		distance := 28 + 170*dice.Float32()*dice.Float32() + 25*dice.Float32()
		radius := 3.2 + 2.5*dice.Float32()
		foot := around(bearing, distance)
		if inClearing(foot) {
			continue
		}
		leaves := render.CrownPaint{Color: autumnColor(dice).Shade(0.85)}
		leaves.Picture = broadLeavedPicture(dice)
		halfHeight := radius
		if conifer := dice.IntN(2) == 0; conifer {
			leaves = needles
			halfHeight = radius * 1.55
			radius *= 0.75
		}
		s.crowns.Card(leaves.Pack(), mesh.Raised(foot, halfHeight*0.85), radius, halfHeight)
		s.shade(foot, radius*1.4)
	}
}

// inClearing is true in the garden, and in the meadow that widens before the gate.
func inClearing(at vec) bool {
	inGarden := at.Sub(Garden.Centre()).Len() < 19
	beforeGate := at.Z() > 0 && at.X() < 14 && at.X() > -12-at.Z()*0.5 && at.Len() < 85
	return inGarden || beforeGate
}
