package keep

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// addCreepers lets them climb the front of the palace, between its windows. Their leaves are solid, and so the same at every quality.
func addCreepers(m *mesh.Mesh) {
	const shoots = 5
	dice := rand.New(rand.NewPCG(4, 4))
	for i, x := range []float32{-11.4, -8.25, -5.5, 5.5, 8.25, 11.4} {
		color := mesh.RGB([]uint32{0x8c3c24, 0x5c7034, 0x94582c}[i%3])
		for shoot := range shoots {
			fromMiddle := float32(shoot - shoots/2)
			root := vec{x + 0.2*fromMiddle, 0, 0.2 - halfDepth}
			height := 3.6 + 1.6*dice.Float32() - 0.9*mgl32.Abs(fromMiddle)
			addShoot(m, root, root.Add(vec{0.12 * fromMiddle, height, 0}), color, dice)
		}
	}
}

// addShoot hangs leaves along a stem, so closely that each overlaps the next. They face +Z, and thin out toward the tip.
func addShoot(m *mesh.Mesh, root, tip vec, color mesh.Color, dice *rand.Rand) {
	const leavesPerMetre = 18
	stem := tip.Sub(root)
	m.Rod(bark, root, tip, 3, 0.03, 0.01)
	leaves := int(leavesPerMetre * stem.Len())
	for i := range leaves {
		share := float32(i+1) / float32(leaves)
		aside := (0.55 - 0.4*share) * (dice.Float32() - 0.5)
		stalk := root.Add(stem.Mul(share)).Add(vec{aside, 0, 0.03 + 0.08*dice.Float32()})
		along := vec{0.3 * (dice.Float32() - 0.5), -0.24, 0.08 * dice.Float32()}
		across := along.Cross(vec{0, 0, 0.48})
		widest := stalk.Add(along.Mul(0.35))
		paint := mesh.Paint{Color: color.Shade(0.65 + 0.5*dice.Float32())}
		m.Face(paint, stalk, widest.Add(across), stalk.Add(along), widest.Sub(across))
	}
}
