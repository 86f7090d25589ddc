package actor

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// A seal in the street has the scale SealSize. It is then SealHeight tall, and is held SealGrip over its base.
const (
	SealSize   = 0.27
	SealHeight = 0.565 * SealSize
	SealGrip   = 0.32 * SealSize
)

// Seal returns a brass stamp with a turned handle and a star on its face. The mesh is shared, and must not be changed.
var Seal = sync.OnceValue(func() *mesh.Mesh {
	const sides = 12
	brass := render.SolidPaint{Color: mesh.RGB(0x946426), Glow: 4, Gloss: 200, Metal: 200}.Pack()
	polished := render.SolidPaint{Color: mesh.RGB(0xe0b868), Glow: 6, Gloss: 220, Metal: 160}.Pack()
	ebony := render.SolidPaint{Color: mesh.RGB(0x34140f), Glow: 3, Gloss: 210}.Pack()
	wax := render.SolidPaint{Color: mesh.RGB(0x581210), Glow: 3, Gloss: 150}.Pack()
	var m mesh.Mesh
	m.Lathe(brass, origin, sides, mesh.Profile{
		{0.145, 0.015}, {0.125, 0.035}, {0.135, 0.055}, {0.11, 0.07}, {0.11, 0.07}, {0.06, 0.1},
		{0.038, 0.135}, {0.06, 0.16}, {0.04, 0.185},
	})
	m.Lathe(brass, origin, sides, mesh.Profile{{0.068, 0.48}, {0.072, 0.5}, {0.045, 0.52}, {0.018, 0.53}, {0.028, 0.55}, {0, 0.565}})
	burnish(m.Vertices)
	m.Lathe(polished, origin, sides, mesh.Profile{{0.115, 0}, {0.14, 0}, {0.14, 0}, {0.145, 0.015}})
	m.Lathe(wax, origin, sides, mesh.Profile{{0, 0.004}, {0.116, 0.003}})
	m.Lathe(ebony, origin, sides, mesh.Profile{{0.038, 0.185}, {0.048, 0.3}, {0.075, 0.4}, {0.08, 0.45}, {0.062, 0.49}})
	addStar(&m, polished)
	return &m
})

// burnish paints streaks of light down turned metal, since the lowest quality has no highlights.
func burnish(vertices []mesh.Vertex) {
	const streaks, dull, bright = 3, 0.7, 1.5
	for i := range vertices {
		v := &vertices[i]
		streak := float32(max(math.Cos(streaks*float64(mesh.BearingOf(v.Position))), 0))
		v.Color = v.Color.Shade(dull + (bright-dull)*streak)
	}
}

// addStar adds one of eight rays, long and short by turns, that faces down.
func addStar(m *mesh.Mesh, paint mesh.Paint) {
	const rays, halfRay, hub = 8, math.Pi / 8, 0.035
	lengths := [...]float32{0.108, 0.075}
	for ray := range rays {
		bearing := 2 * halfRay * float32(ray)
		tip := mesh.Bearing(bearing).Mul(lengths[ray%2])
		m.Face(paint, mgl32.Vec3{}, mesh.Bearing(bearing-halfRay).Mul(hub), tip, mesh.Bearing(bearing+halfRay).Mul(hub))
	}
}
