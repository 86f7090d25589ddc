package keep

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/scene/mesh"
	"stiny/scene/plants"
)

// autumnTree has its usual size, and one of its species' colours.
func autumnTree(species flora.Species, foot vec, dice *rand.Rand) plants.Tree {
	colors := plants.AutumnColors[species]
	color := mesh.RGB(colors[dice.IntN(len(colors))])
	return plants.Tree{Species: species, Foot: foot, Scale: 1, Bearing: turn(dice.Float32()), Color: color}
}

// addTree adds a lime whose crown has a radius.
func (s *site) addTree(foot vec, radius float32, dice *rand.Rand) {
	tree := autumnTree(flora.Lime, foot, dice)
	tree.Scale = radius / tree.Radius()
	s.trees = append(s.trees, tree)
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
		species := []flora.Species{flora.Spruce, flora.Spruce, flora.Spruce, flora.Oak, flora.Oak, flora.Lime}[dice.IntN(6)]
		tree := autumnTree(species, foot, dice)
		tree.Scale = radius / 4
		tree.Color = tree.Color.Shade(0.85)
		tree.PlantCard(&s.crowns)
		s.shade(foot, radius*1.4)
	}
}

// inClearing is true in the garden, about the moat, and in the meadow that widens before the gate.
func inClearing(at vec) bool {
	inGarden := at.Sub(Garden.Centre()).Len() < 19
	inMoat := mgl32.Abs(at.X()) < moatHalfLength+3 && at.Z() > 0 && at.Z() < moatSouth+3
	beforeGate := at.Z() > 0 && at.X() < 22 && at.X() > -12-at.Z()*0.5 && at.Len() < 85
	return inGarden || beforeGate || inMoat
}
