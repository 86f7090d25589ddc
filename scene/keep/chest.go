package keep

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Chest is the foot of the plinth that the missions' chest stands on, in the north of the courtyard. Its lock faces south.
var Chest = vec{0, 0, -6.6}

// ChestTop is the height of its lid while that is shut.
const ChestTop = plinthHeight + chestHeight + lidHeight

const (
	plinthHeight                        = 0.5
	chestWidth, chestHeight, chestDepth = 1.0, 0.36, 0.52
	lidHeight                           = 0.12
)

var (
	chestWood = render.SolidPaint{Color: mesh.RGB(0x44301f), Gloss: 110}.Pack()
	gold      = render.SolidPaint{Color: mesh.RGB(0xf0b840), Glow: 16, Gloss: 170, Metal: 160}.Pack()
)

// addChest leaves out the lid, which moves.
func addChest(m *mesh.Mesh) {
	addBox(m, ashlar, Chest, vec{chestWidth + 0.16, plinthHeight, chestDepth + 0.2})
	foot := mesh.Raised(Chest, plinthHeight)
	addStrapped(m, foot, chestHeight)
	addBox(m, brass, foot.Add(vec{0, 0.16, chestDepth / 2}), vec{0.2, 0.17, 0.04})
	addBox(m, black, foot.Add(vec{0, 0.21, chestDepth / 2}), vec{0.025, 0.07, 0.046})
}

// addStrapped adds the chest's body or its lid.
func addStrapped(m *mesh.Mesh, foot vec, height float32) {
	addBox(m, chestWood, foot, vec{chestWidth, height, chestDepth})
	for _, x := range []float32{-0.36, 0.36} {
		addBox(m, brass, foot.Add(vec{x, 0, 0}), vec{0.07, height + 0.004, chestDepth + 0.02})
	}
}

// AddChestLid adds the lid, from shut at 0 to wide open at 1, and the gold that it uncovers.
func AddChestLid(m *mesh.Mesh, open float32) {
	const widest = 1.95
	var lid mesh.Mesh
	addStrapped(&lid, vec{0, 0, chestDepth / 2}, lidHeight)
	left, right := float32(-chestWidth/2), float32(chestWidth/2)
	lid.Face(crimson, vec{left, 0, 0}, vec{right, 0, 0}, vec{right, 0, chestDepth}, vec{left, 0, chestDepth})
	rim := mesh.Raised(Chest, plinthHeight+chestHeight)
	hinge := rim.Sub(vec{0, 0, chestDepth / 2})
	m.Append(&lid, mgl32.Translate3D(hinge.Elem()).Mul4(mgl32.HomogRotate3DX(-widest*open)))
	if open > 0.1 {
		addGold(m, rim)
	}
}

// addGold stacks coins, the highest in the middle.
func addGold(m *mesh.Mesh, middle vec) {
	const stacks, radius = 70, 0.036
	for i := range stacks {
		outward := float32(math.Sqrt(float64(i) / stacks))
		offset := around(mesh.GoldenAngle*float32(i), outward)
		foot := middle.Add(vec{offset.X() * 0.44, 0, offset.Z() * 0.2})
		height := 0.11 - 0.08*outward + 0.012*float32(i%3)
		paint := gold.WithColor(gold.Color.Shade(0.7 + 0.1*float32(i%4)))
		m.Lathe(paint, foot, 6, mesh.Profile{{radius, 0}, {radius, height}, {radius, height}, {0, height}})
	}
}
