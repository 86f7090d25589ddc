package keep

import (
	"math"

	"stiny/assets/builtin/curve"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var steel = render.SolidPaint{Color: mesh.RGB(0x74787e), Glow: 1, Gloss: 150, Metal: 90}.Pack()

// Helm returns a great helm about the middle of a head that faces +Z.
func Helm() *mesh.Mesh {
	const sides = 16
	jaw := mesh.Profile{{0.15, -0.17}, {0.142, -0.1}, {0.142, 0.015}}
	eyeSlit := mesh.Profile{{0.138, 0.015}, {0.138, 0.04}}
	skull := mesh.Profile{{0.146, 0.04}, {0.135, 0.12}, {0.08, 0.19}, {0, 0.22}}
	noseGuard := vec{0.025, 0.26, 0.016}
	var m mesh.Mesh
	m.Lathe(steel, vec{}, sides, jaw)
	m.Lathe(black, vec{}, sides, eyeSlit)
	m.Lathe(steel, vec{}, sides, skull)
	addBox(&m, brass, vec{0, -0.16, 0.142}, noseGuard)
	return &m
}

// AddHoodedFigure adds someone who has walked so many metres with a lantern. It is nobody's body, so it gives nobody away.
func AddHoodedFigure(m *mesh.Mesh, spot Spot, walked float32) {
	const stride = 1.3
	velvet := render.SolidPaint{Color: mesh.RGB(0x1c4432), Glow: 1}.Pack()
	strides := walked / stride
	var figure mesh.Mesh
	figure.Lathe(velvet, vec{}, 36, mesh.Profile{
		{0.4, 0.03}, {0.36, 0.4}, {0.31, 0.8}, {0.28, 1.15}, {0.265, 1.33}, {0.22, 1.43}, {0.12, 1.5},
	})
	drapeCloak(&figure, strides)
	addHood(&figure, velvet)

	hand := vec{0.42, 1.08, -0.26}
	figure.Rod(velvet, vec{0.19, 1.33, 0}, hand, 8, 0.07, 0.075)
	lantern := hand.Add(vec{0.02, -0.36, 0.05 * curve.Sin(strides)})
	figure.Rod(iron, hand, mesh.Raised(lantern, 0.24), 4, 0.006, 0.006)
	figure.Lathe(candlelitGlass, lantern, 6, mesh.Profile{{0, 0}, {0.045, 0}, {0.06, 0.16}})
	figure.Lathe(iron, lantern, 6, mesh.Profile{{0, 0.16}, {0.08, 0.16}, {0.08, 0.16}, {0, 0.25}})

	bob := 0.018 * curve.Sin(2*strides)
	m.Append(&figure, mesh.Placed(mesh.Raised(spot.At, bob), spot.Bearing, 1))
}

// drapeCloak flattens a cone into shoulders, folds it, and has its hem trail and swing with the strides.
func drapeCloak(m *mesh.Mesh, strides float32) {
	const folds = 9
	for i := range m.Vertices {
		v := &m.Vertices[i]
		x, y, z := v.Position.Elem()
		low := curve.Smoothstep(1.4, 0, y)
		fold := low * float32(math.Sin(float64(folds*mesh.BearingOf(vec{x, 0, z}))))
		width := 1 + 0.1*fold
		v.Position = vec{x*width + 0.05*low*curve.Sin(strides), y, 0.72*z*width + 0.14*low*low}
		v.Color = v.Color.Shade(1 + 0.35*fold)
	}
}

// addHood has its peak drawn back, and nothing but darkness for a face.
func addHood(m *mesh.Mesh, velvet mesh.Paint) {
	var hood mesh.Mesh
	hood.Lathe(velvet, vec{}, 14, mesh.Profile{{0.2, 1.42}, {0.14, 1.52}, {0.145, 1.64}, {0.115, 1.74}, {0.055, 1.81}, {0, 1.85}})
	for i := range hood.Vertices {
		at := &hood.Vertices[i].Position
		at[2] += 0.1*curve.Smoothstep(1.66, 1.9, at.Y()) - 0.02
	}
	m.Merge(&hood)
	m.Lathe(black, vec{0, 1.5, -0.095}, 8, mesh.Profile{{0, 0}, {0.075, 0.05}, {0.085, 0.13}, {0.05, 0.2}, {0, 0.23}})
}
