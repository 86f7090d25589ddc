package props

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

func addLantern(m *mesh.Mesh) {
	m.Slab(oak, vec{}, vec{0.22, 0.03, 0.22})
	m.Pillar(oak, vec{}, mesh.Profile{{0, 0.33}, {0.11, 0.33}, {0.11, 0.355}, {0.03, 0.4}, {0, 0.4}})
	for _, x := range mesh.BothSides {
		for _, z := range mesh.BothSides {
			m.Slab(oak, vec{x * 0.09, 0.03, z * 0.09}, vec{0.022, 0.3, 0.022})
		}
	}
	m.Lathe(wax, vec{}, 6, mesh.Profile{{0.02, 0.03}, {0.02, 0.14}, {0, 0.145}})
	m.Pipe(iron, 4, 0.005, vec{-0.08, 0.36, 0}, vec{-0.07, 0.48, 0}, vec{0, 0.53, 0}, vec{0.07, 0.48, 0}, vec{0.08, 0.36, 0})
}

func addVase(m *mesh.Mesh) {
	m.Lathe(brass, vec{}, 14, mesh.Profile{
		{0.07, 0}, {0.06, 0.03}, {0.03, 0.07}, {0.08, 0.2}, {0.11, 0.33},
		{0.095, 0.42}, {0.035, 0.5}, {0.03, 0.62}, {0.06, 0.69}, {0, 0.62},
	})
}

func addBarrel(m *mesh.Mesh) {
	const sides = 16
	m.Lathe(deal, vec{}, sides, mesh.Profile{{0.3, 0}, {0.35, 0.22}, {0.37, 0.43}, {0.35, 0.65}, {0.3, 0.87}})
	m.Lathe(oak, vec{}, sides, mesh.Profile{{0.3, 0.87}, {0.28, 0.87}, {0.28, 0.83}, {0.28, 0.83}, {0, 0.83}})
	for _, hoop := range []mesh.Profile{
		{{0.31, 0.02}, {0.322, 0.07}}, {{0.356, 0.22}, {0.362, 0.27}}, {{0.362, 0.6}, {0.356, 0.65}}, {{0.322, 0.8}, {0.31, 0.85}},
	} {
		m.Lathe(iron, vec{}, sides, hoop)
	}
}

func addCrate(m *mesh.Mesh) {
	for board := range 3 {
		m.Slab(deal.WithColor(deal.Color.Shade(0.85+0.1*float32(board))), vec{0, 0.105 * float32(board), 0}, vec{0.78, 0.1, 0.37})
	}
	m.Slab(deal, vec{0, 0.315, 0}, vec{0.8, 0.03, 0.39})
	for _, side := range mesh.BothSides {
		m.Slab(oak, vec{side * 0.33, 0, 0}, vec{0.06, 0.35, 0.41})
		m.Slab(iron, vec{side * 0.4, 0.2, 0}, vec{0.02, 0.02, 0.14})
	}
}

// addRounded adds a shape that is turned about an upright axis, and flattened from front to back.
func addRounded(m *mesh.Mesh, paint mesh.Paint, foot vec, depthShare float32, profile mesh.Profile) {
	var round mesh.Mesh
	round.Lathe(paint, vec{}, 12, profile)
	m.Append(&round, mgl32.Translate3D(foot.Elem()).Mul4(mgl32.Scale3D(1, 1, depthShare)))
}

func addBust(m *mesh.Mesh, stone mesh.Paint, foot vec) {
	m.Lathe(stone, foot, 10, mesh.Profile{{0.09, 0}, {0.085, 0.03}, {0.045, 0.06}, {0.06, 0.11}})
	addRounded(m, stone, foot, 0.7, mesh.Profile{{0.05, 0.1}, {0.14, 0.17}, {0.16, 0.23}, {0.06, 0.28}, {0.05, 0.33}})
	addRounded(m, stone, foot, 1.2, mesh.Profile{{0, 0.29}, {0.055, 0.32}, {0.075, 0.39}, {0.078, 0.45}, {0.055, 0.5}, {0, 0.52}})
	m.Pillar(stone, foot.Add(vec{0, 0.37, -0.092}), mesh.Profile{{0, 0}, {0.014, 0.005}, {0.004, 0.055}})
}

// addStatue adds a robed figure with folded hands, on a broad step.
func addStatue(m *mesh.Mesh) {
	sandstone := render.SolidPaint{Color: mesh.RGB(0x6c675c), Gloss: 30}.Pack()
	steps := mesh.Profile{{0.74, 0}, {0.74, 0.1}, {0.42, 0.1}, {0.42, 0.2}, {0, 0.2}}
	m.Pillar(render.Matte(material.Ashlar, sandstone.Color), vec{}, steps)
	robe := mesh.Profile{{0.33, 0.2}, {0.27, 0.45}, {0.21, 0.95}, {0.22, 1.2}, {0.25, 1.38}, {0.1, 1.48}}
	addRounded(m, sandstone, vec{}, 0.78, robe)
	addBust(m, sandstone, vec{0, 1.22, 0})
	for _, side := range mesh.BothSides {
		m.Pipe(sandstone, 7, 0.06, vec{side * 0.2, 1.37, 0}, vec{side * 0.26, 1.08, -0.05}, vec{side * 0.03, 1.2, -0.24})
	}
	for _, hem := range mesh.Circle(vec{}, 0.29, 9)[1:] {
		hem[2] *= 0.78
		m.Rod(sandstone, mesh.Raised(hem, 0.2), mesh.Raised(hem.Mul(0.6), 1.05), 5, 0.06, 0.02)
	}
}

// addCoveredCar adds a tarpaulin in the shape of a saloon, with tyres under its hem.
func addCoveredCar(m *mesh.Mesh) {
	const hem = 0.2
	tarpaulin := render.SolidPaint{Color: mesh.RGB(0x686c6c), Gloss: 110}.Pack()
	// Each rib is half of the width, the height, and how far back it lies.
	ribs := []vec{{0.6, hem + 0.02, -2.15}, {0.8, 0.72, -2.02}, {0.88, 0.92, -0.95}, {0.86, 1.38, -0.25}, {0.88, 1.41, 0.4},
		{0.86, 1.36, 1}, {0.87, 0.98, 1.6}, {0.8, 0.9, 2.08}, {0.62, hem + 0.02, 2.15}}
	outline := func(rib vec) []vec {
		half, top, z := rib.Elem()
		shoulder := hem + min(0.8*(top-hem), 0.62)
		roof := half - 0.1 - 0.4*(top-shoulder)
		return []vec{
			{half, hem, z}, {half - 0.03, shoulder, z}, {roof, top, z},
			{-roof, top, z}, {0.03 - half, shoulder, z}, {-half, hem, z},
		}
	}
	for i := 1; i < len(ribs); i++ {
		front, rear := outline(ribs[i-1]), outline(ribs[i])
		for k := 1; k < len(front); k++ {
			m.Face(tarpaulin, front[k-1], front[k], rear[k], rear[k-1])
		}
	}
	m.Soften(0.1)
	for _, x := range mesh.BothSides {
		for _, z := range mesh.BothSides {
			m.Pillar(iron, vec{x * 0.68, 0, z * 1.28}, mesh.Profile{{0.1, 0}, {0.17, 0.25}})
		}
	}
}

func addWeeds(m *mesh.Mesh) {
	const blades = 26
	for i := range blades {
		share := float32(i) / blades
		out := mesh.Bearing(mesh.GoldenAngle * float32(i))
		green := mesh.Paint{Color: mesh.RGB(0x5c6830).Shade(0.7 + 0.5*share)}
		knee := mesh.Raised(out.Mul(0.03+0.08*share), 0.26-0.12*share)
		m.Rod(green, out.Mul(0.03*share), knee, 3, 0.005, 0.005)
		m.Rod(green, knee, mesh.Raised(out.Mul(0.06+0.16*share), 0.4-0.24*share), 3, 0.005, 0.001)
	}
}
