package keep

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/prop"
	"stiny/scene/mesh"
)

// addArmour adds a suit of it on a block, with a halberd. It faces +Z.
func addArmour(m *mesh.Mesh) {
	const block = 0.16
	addBox(m, darkWood, vec{}, vec{0.62, block, 0.5})
	var suit mesh.Mesh
	leg := mesh.Profile{{0.05, 0}, {0.045, 0.1}, {0.068, 0.32}, {0.052, 0.44}, {0.075, 0.5}, {0.06, 0.55}, {0.09, 0.85}}
	for _, side := range mesh.BothSides {
		suit.Lathe(pewter, vec{0.11 * side, 0, 0}, 7, leg)
		suit.Rod(pewter, vec{0.11 * side, 0.04, 0}, vec{0.15 * side, 0.01, 0.22}, 5, 0.05, 0.01)
		shoulder, elbow, hand := vec{0.23 * side, 1.4, 0}, vec{0.29 * side, 1.12, 0}, vec{0.28 * side, 0.97 + 0.12*side, 0.14 + 0.08*side}
		suit.Lathe(pewter, mesh.Raised(shoulder, -0.1), 7, ball(0.1))
		suit.Pipe(pewter, 6, 0.048, shoulder, elbow, hand)
		suit.Lathe(iron, mesh.Raised(hand, -0.05), 5, ball(0.055))
	}
	var trunk mesh.Mesh
	trunk.Lathe(pewter, vec{}, 10, mesh.Profile{
		{0.23, 0.78}, {0.19, 0.88}, {0.21, 0.88}, {0.15, 1.03}, {0.15, 1.03}, {0.21, 1.24}, {0.2, 1.38}, {0.08, 1.49},
	})
	trunk.Lathe(brass, vec{}, 10, mesh.Profile{{0.165, 1}, {0.165, 1.05}})
	suit.Append(&trunk, mgl32.Scale3D(1, 1, 0.78))
	suit.Append(Helm(), mgl32.Translate3D(0, 1.6, 0).Mul4(mgl32.Scale3D(0.78, 0.78, 0.78)))

	shaft := vec{0.28, 0, 0.22}
	suit.Rod(darkWood, shaft, mesh.Raised(shaft, 1.95), 4, 0.016, 0.016)
	suit.Rod(pewter, mesh.Raised(shaft, 1.95), mesh.Raised(shaft, 2.25), 4, 0.025, 0.001)
	suit.Face(pewter, mesh.Raised(shaft, 1.84), shaft.Add(vec{0.2, 1.72, 0}), shaft.Add(vec{0.2, 2.02, 0}), mesh.Raised(shaft, 1.92))
	m.Append(&suit, mgl32.Translate3D(0, block, 0))
}

func (s *site) addBustOnPedestal(foot vec) {
	const height = 1.2
	s.solid.Pillar(darkWood, foot, mesh.Profile{{0.2, 0}, {0.2, 0.12}, {0.12, 0.18}, {0.14, height - 0.08}, {0.19, height}, {0, height}})
	s.addProp(prop.Bust, mesh.Raised(foot, height))
}
