package actor

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// ShrineShelf is the height at which a seal lies in a shrine.
const ShrineShelf = 1.05

// Landmarks glow a little, so that they can be found at night.
var (
	sandstone = render.SolidPaint{Color: mesh.RGB(0x746a58), Material: material.Concrete, Glow: 1}.Pack()
	granite   = render.SolidPaint{Color: mesh.RGB(0x58585c), Material: material.Concrete, Glow: 1, Gloss: 120}.Pack()
	copper    = render.SolidPaint{Color: mesh.RGB(0x2c4c40), Material: material.Stucco, Glow: 2, Gloss: 110}.Pack()
	bronze    = render.SolidPaint{Color: mesh.RGB(0x54402a), Glow: 2, Gloss: 160, Metal: 140}.Pack()
	gilt      = render.SolidPaint{Color: mesh.RGB(0xb89848), Glow: 4, Gloss: 180, Metal: 160}.Pack()
)

// onEachSide adds a part that was made on the north side to all four.
func onEachSide(m *mesh.Mesh, build func(side *mesh.Mesh)) {
	var side mesh.Mesh
	build(&side)
	for quarter := range 4 {
		m.Append(&side, mesh.Placed(origin, math.Pi/2*float32(quarter), 1))
	}
}

// arc returns the upper half of an upright ellipse, from east to west.
func arc(centre mgl32.Vec3, halfWidth, rise float32, pieces int) []mgl32.Vec3 {
	points := make([]mgl32.Vec3, pieces+1)
	for i := range points {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(pieces))
		points[i] = centre.Add(mgl32.Vec3{halfWidth * float32(cos), rise * float32(sin), 0})
	}
	return points
}

// addGraveLight adds a candle in a red glass.
func addGraveLight(m *mesh.Mesh, foot mgl32.Vec3) {
	m.Lathe(render.SolidPaint{Color: mesh.RGB(0xe04820), Glow: 60}.Pack(), foot, 6, mesh.Profile{{0.025, 0}, {0.036, 0.04}, {0.028, 0.1}})
	m.Lathe(gilt, foot, 6, mesh.Profile{{0.031, 0.1}, {0.02, 0.12}, {0, 0.125}})
}

// Shrine returns the wayside shrine that a seal is kept in, which faces north. Its canopy juts from a back wall, so that nothing stands
// before an arm that reaches in. The mesh is shared, and must not be changed.
var Shrine = sync.OnceValue(func() *mesh.Mesh {
	const ledge, eaves, back = ShrineShelf - 0.03, 1.92, 0.26
	weathered := render.SolidPaint{Color: mesh.RGB(0x48443c), Material: material.Stucco, Glow: 1}.Pack()
	plaster := weathered.WithColor(mesh.RGB(0x58524a))
	panel := weathered.WithColor(mesh.RGB(0x443428))
	velvet := render.SolidPaint{Color: mesh.RGB(0x4c1018), Glow: 1}.Pack()
	var m mesh.Mesh
	m.Pillar(weathered, origin, mesh.Profile{{0.46, -0.3}, {0.46, 0.1}, {0.33, 0.11}, {0.33, 0.26}, {0.3, 0.3}, {0.25, 0.35}})
	m.Pillar(plaster, origin, mesh.Profile{{0.25, 0.35}, {0.24, 0.86}})
	m.Pillar(weathered, origin, mesh.Profile{
		{0.24, 0.86}, {0.27, 0.87}, {0.27, 0.9}, {0.33, 0.96}, {0.35, 0.97}, {0.35, ledge}, {0, ledge},
	})
	// The cushion is widest where it lies, and has a dark line under it. The seal dents its middle.
	m.Pillar(velvet.WithColor(mesh.RGB(0x14100c)), origin, mesh.Profile{{0.142, ledge}, {0.13, ledge + 0.002}})
	m.Pillar(gilt, origin, mesh.Profile{{0.133, ledge}, {0.133, ledge + 0.007}, {0.128, ledge + 0.008}})
	m.Pillar(velvet, origin, mesh.Profile{
		{0.13, ledge}, {0.126, ledge + 0.02}, {0.11, ledge + 0.036}, {0.08, ledge + 0.042}, {0.045, ShrineShelf}, {0, ShrineShelf},
	})
	onEachSide(&m, func(side *mesh.Mesh) {
		side.Slab(panel, mgl32.Vec3{0, 0.42, -0.245}, mgl32.Vec3{0.32, 0.37, 0.02})
	})

	m.Slab(plaster, mgl32.Vec3{0, ledge, back}, mgl32.Vec3{0.58, eaves - ledge, 0.14})
	m.Slab(panel, mgl32.Vec3{0, ledge, back - 0.07}, mgl32.Vec3{0.34, 0.5, 0.01})
	m.Pipe(bronze, 4, 0.012, arc(mgl32.Vec3{0, ledge + 0.5, back - 0.075}, 0.17, 0.17, 8)...)
	for _, side := range mesh.BothSides {
		m.Lathe(weathered, mgl32.Vec3{0.255 * side, 0, back - 0.11}, 8, mesh.Profile{
			{0.055, ledge}, {0.05, 1.07}, {0.034, 1.09}, {0.036, 1.3}, {0.028, 1.6}, {0.055, 1.65},
		})
		for step, length := range []float32{0.25, 0.36, 0.56} {
			foot := mgl32.Vec3{0.255 * side, 1.65 + 0.09*float32(step), back + 0.05 - length/2}
			m.Slab(weathered, foot, mgl32.Vec3{0.1, 0.09, length})
		}
	}
	m.Pillar(weathered, origin, mesh.Profile{{0, eaves}, {0.33, eaves}, {0.39, eaves + 0.05}, {0.39, eaves + 0.08}})
	m.Pillar(copper, origin, mesh.Profile{{0.39, 2}, {0.42, 2}, {0.27, 2.06}, {0.15, 2.16}})
	m.Lathe(copper, origin, 12, mesh.Profile{{0.15, 2.12}, {0.23, 2.2}, {0.245, 2.28}, {0.18, 2.38}, {0.06, 2.46}, {0.02, 2.58}})
	m.Lathe(gilt, origin, 6, mesh.Profile{{0, 2.55}, {0.04, 2.59}, {0.01, 2.63}, {0.01, 2.86}, {0, 2.87}})
	m.Slab(gilt, mgl32.Vec3{0, 2.76, 0}, mgl32.Vec3{0.16, 0.02, 0.02})
	addGraveLight(&m, mgl32.Vec3{0.39, 0.1, -0.3})
	addGraveLight(&m, mgl32.Vec3{-0.36, 0.1, -0.39})
	return &m
})

// Memorial returns an obelisk with a plaque and a wreath, which faces north. The mesh is shared, and must not be changed.
var Memorial = sync.OnceValue(func() *mesh.Mesh {
	var m mesh.Mesh
	m.Pillar(granite, origin, mesh.Profile{{0.47, -0.3}, {0.47, 0.1}, {0.34, 0.11}, {0.34, 0.26}, {0.27, 0.32}})
	m.Pillar(sandstone, origin, mesh.Profile{
		{0.26, 0.3}, {0.26, 0.92}, {0.32, 0.98}, {0.32, 1.03}, {0.2, 1.09}, {0.19, 1.16}, {0.115, 2.1}, {0, 2.28},
	})
	m.Slab(bronze, mgl32.Vec3{0, 0.42, -0.26}, mgl32.Vec3{0.4, 0.42, 0.03})
	for line, width := range []float32{0.18, 0.3, 0.26, 0.3, 0.14} {
		m.Slab(gilt, mgl32.Vec3{0, 0.75 - 0.065*float32(line), -0.275}, mgl32.Vec3{width, 0.02, 0.008})
	}
	const leaves = 16
	for i, spoke := range mesh.Circle(origin, 0.105, leaves)[1:] {
		at := mgl32.Vec3{spoke.X(), 1.52 + spoke.Z(), -0.175 + 0.08*spoke.Z()}
		tip := at.Add(mgl32.Vec3{spoke.Z(), -spoke.X(), 0}.Mul(0.6))
		m.Rod(copper.WithColor(copper.Color.Shade(0.6+0.25*float32(i%2))), at, tip, 4, 0.032, 0.008)
	}
	for _, x := range []float32{-0.22, -0.1, 0.26} {
		addGraveLight(&m, mgl32.Vec3{x, 0.1, -0.405})
	}
	return &m
})

// GateHalfWidth is how far each pillar of a gate stands from its middle.
const GateHalfWidth = 1.5

// gateHeight is that of the top of a pillar's shaft.
const gateHeight = 2.3

// Gate returns the arch of an exit, with lanterns of a colour. It is walked through from south to north.
func Gate(lanternColor mesh.Color) *mesh.Mesh {
	const halfSpan, pieces, lowerRise, upperRise = GateHalfWidth - 0.22, 14, 0.62, 1.0
	light := render.SolidPaint{Color: lanternColor, Glow: 50}.Pack()
	var m mesh.Mesh
	for _, side := range mesh.BothSides {
		addGatePillar(&m, mgl32.Vec3{side * GateHalfWidth, 0, 0}, light)
	}

	// Rings and spikes of iron fill the room between two arches. The upper one is lit.
	springing := mgl32.Vec3{0, gateHeight - 0.15, 0}
	lower, upper := arc(springing, halfSpan, lowerRise, pieces), arc(springing, halfSpan, upperRise, pieces)
	m.Pipe(iron, 4, 0.03, lower...)
	m.Pipe(light, 4, 0.028, upper...)
	for i := 2; i <= pieces-2; i++ {
		span := upper[i].Sub(lower[i])
		middle := lower[i].Add(span.Mul(0.5))
		if i%2 == 1 {
			m.Pipe(iron, 3, 0.014, arc(middle, 0.42*span.Len(), 0.42*span.Len(), 5)...)
			m.Pipe(iron, 3, 0.014, arc(middle, 0.42*span.Len(), -0.42*span.Len(), 5)...)
			continue
		}
		m.Rod(iron, lower[i], mesh.Raised(upper[i], 0.1), 3, 0.014, 0.014)
		m.Pillar(gilt, mesh.Raised(upper[i], 0.08), mesh.Profile{{0, 0}, {0.025, 0.04}, {0, 0.16}})
	}
	return &m
}

// addGatePillar adds courses of stone with deep joints, under a cornice and a lantern.
func addGatePillar(m *mesh.Mesh, foot mgl32.Vec3, light mesh.Paint) {
	const courses, base = 6, 0.5
	m.Pillar(granite, foot, mesh.Profile{{0.29, -0.4}, {0.29, base - 0.08}, {0.22, base}})
	height := float32(gateHeight-base) / courses
	for course := range courses {
		stone := sandstone.WithColor(sandstone.Color.Shade(0.88 + 0.07*float32(course*2%3)))
		bottom := mesh.Raised(foot, base+height*float32(course))
		m.Pillar(stone, bottom, mesh.Profile{{0.195, 0}, {0.225, 0.025}, {0.225, height - 0.025}, {0.195, height}})
	}
	top := mesh.Raised(foot, gateHeight)
	m.Pillar(sandstone, top, mesh.Profile{{0.195, 0}, {0.24, 0}, {0.3, 0.08}, {0.3, 0.13}, {0.07, 0.2}})
	m.Pillar(iron, top, mesh.Profile{{0.07, 0.2}, {0.03, 0.26}, {0.1, 0.32}})
	m.Pillar(light, top, mesh.Profile{{0.09, 0.32}, {0.145, 0.66}})
	m.Pillar(iron, top, mesh.Profile{{0.14, 0.66}, {0.19, 0.66}, {0.05, 0.8}, {0.02, 0.83}, {0, 0.94}})
	for _, x := range mesh.BothSides {
		for _, z := range mesh.BothSides {
			m.Rod(iron, top.Add(mgl32.Vec3{0.09 * x, 0.32, 0.09 * z}), top.Add(mgl32.Vec3{0.145 * x, 0.66, 0.145 * z}), 3, 0.016, 0.016)
		}
	}
}
