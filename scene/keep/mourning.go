package keep

import (
	"math"
	"sync"

	"stiny/scene/mesh"
)

// Crape is the black sash on the chair of a guest who has gone, with a white rose in it. It is built about a chair that faces north.
var Crape = sync.OnceValue(func() *mesh.Mesh {
	const front = 0.243
	petal := mesh.Paint{Color: mesh.RGB(0xe8e2d4)}
	leaf := mesh.Paint{Color: mesh.RGB(0x2c4020)}
	var m mesh.Mesh
	band := func(from, to vec, width float32) {
		across := to.Sub(from).Cross(vec{0, 0, 1}).Normalize().Mul(width / 2)
		m.Face(black, from.Sub(across), to.Sub(across), to.Add(across), from.Add(across))
		m.Face(black, from.Add(across), to.Add(across), to.Sub(across), from.Sub(across))
	}
	knot := vec{0.1, 0.87, front - 0.01}
	band(vec{0.26, 0.99, front}, vec{-0.27, 0.6, front}, 0.11)
	band(knot, knot.Add(vec{0.07, -0.27, 0}), 0.05)
	band(knot, knot.Add(vec{-0.01, -0.31, -0.004}), 0.05)
	for i := range 16 {
		out := around(mesh.GoldenAngle*float32(i), 0.012*float32(math.Sqrt(float64(i))))
		size := 0.018 + 0.0008*float32(i)
		m.Lathe(petal, knot.Add(vec{out.X(), out.Z() - size, -0.045 + 0.002*float32(i)}), 6, ball(size))
	}
	for _, side := range mesh.BothSides {
		m.Rod(leaf, knot.Add(vec{0.1 * side, 0.055 * side, -0.015}), knot, 4, 0.002, 0.03)
	}
	return &m
})
