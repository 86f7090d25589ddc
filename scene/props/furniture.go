package props

import (
	"stiny/assets/prop"
	"stiny/scene/mesh"
)

// addLegs adds four turned ones under the corners of a top.
func addLegs(m *mesh.Mesh, top vec) {
	radius := min(0.05, 0.07*top.X())
	height := top.Y()
	turned := mesh.Profile{
		{0.6 * radius, 0}, {radius, 0.08 * height}, {0.6 * radius, 0.14 * height}, {1.15 * radius, 0.55 * height},
		{0.6 * radius, 0.7 * height}, {radius, 0.76 * height}, {radius, height},
	}
	for _, x := range mesh.BothSides {
		for _, z := range mesh.BothSides {
			m.Lathe(oak, vec{x * (top.X()/2 - 1.6*radius), 0, z * (top.Z()/2 - 1.6*radius)}, 8, turned)
		}
	}
}

func addTable(m *mesh.Mesh, size vec) {
	const board, apron = 0.04, 0.09
	addLegs(m, mesh.Raised(size, -board))
	m.Slab(oak, vec{0, size.Y() - board - apron, 0}, vec{size.X() - 0.1, apron, size.Z() - 0.1})
	m.Slab(oak, vec{0, size.Y() - board, 0}, mesh.AtHeight(size, board))
}

func addSofa(m *mesh.Mesh) {
	addLegs(m, vec{2.6, 0.16, 0.85})
	m.Slab(oak, vec{0, 0.16, 0}, vec{2.6, 0.12, 0.86})
	m.Slab(oak, vec{0, 0.28, 0.42}, vec{2.5, 0.84, 0.07})
	for _, x := range []float32{-0.77, 0, 0.77} {
		var cushions mesh.Mesh
		cushions.Slab(velvet, vec{x, 0.28, -0.06}, vec{0.75, 0.18, 0.74})
		cushions.Slab(velvet, vec{x, 0.46, 0.3}, vec{0.75, 0.58, 0.18})
		cushions.Soften(-0.5)
		m.Merge(&cushions)
	}
	for _, side := range mesh.BothSides {
		m.Slab(velvet, vec{side * 1.26, 0.28, 0}, vec{0.2, 0.42, 0.86})
	}
}

// addCommode adds a chest of framed drawers.
func addCommode(m *mesh.Mesh) {
	const plinth, cornice, drawers = 0.12, 0.08, 3
	size := prop.KindOf(prop.Commode).Size
	body := size.Sub(vec{0.1, plinth + cornice, 0.1})
	m.Slab(oak, vec{}, mesh.AtHeight(size, plinth))
	m.Slab(oak, vec{0, plinth, 0}, body)
	m.Slab(oak, vec{0, size.Y() - cornice, 0}, mesh.AtHeight(size, cornice))
	width, height := body.X(), body.Y()/drawers
	for drawer := range drawers {
		foot := vec{0, plinth + height*float32(drawer), -body.Z() / 2}
		m.Slab(oak.WithColor(oak.Color.Shade(0.75)), mesh.Raised(foot, 0.03), vec{width - 0.06, height - 0.06, 0.03})
		m.Slab(oak.WithColor(oak.Color.Shade(1.15)), mesh.Raised(foot, 0.09), vec{width - 0.2, height - 0.18, 0.055})
		m.Slab(brass, mesh.Raised(foot, height/2-0.015), vec{0.09, 0.03, 0.1})
	}
}
