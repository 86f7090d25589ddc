package actor

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// PlinthHeight is where a seal lies on a plinth.
const PlinthHeight = 1.05

var (
	gold  = mesh.Paint{Color: mesh.RGB(0xf0b040), Detail: [4]uint8{60}}
	stone = mesh.Paint{Color: mesh.RGB(0xb8b0a0)}
	north = mgl32.Vec3{0, 0, -1}
)

// Seal returns a golden stamp with a turned handle. Read only.
var Seal = sync.OnceValue(func() *mesh.Mesh {
	type v = mgl32.Vec2
	var m mesh.Mesh
	m.Lathe(gold, mgl32.Vec3{}, 14, v{0, 0}, v{0.22, 0}, v{0.22, 0}, v{0.22, 0.07}, v{0.22, 0.07}, v{0.08, 0.13},
		v{0.05, 0.26}, v{0.11, 0.38}, v{0.12, 0.46}, v{0.07, 0.54}, v{0, 0.56})
	return &m
})

// Plinth returns the stone that a seal is kept on. Read only.
var Plinth = sync.OnceValue(func() *mesh.Mesh {
	var m mesh.Mesh
	m.Box(stone, mgl32.Vec3{}, north, mgl32.Vec3{0.8, 0.18, 0.8})
	m.Box(stone, mgl32.Vec3{}, north, mgl32.Vec3{0.48, PlinthHeight - 0.1, 0.48})
	m.Box(stone, mesh.Up.Mul(PlinthHeight-0.1), north, mgl32.Vec3{0.64, 0.1, 0.64})
	return &m
})

// Gate returns the gateway of an exit, with lanterns of a colour.
func Gate(lantern mesh.Color) *mesh.Mesh {
	const halfWidth, height = 1.1, 2.3
	var m mesh.Mesh
	light := mesh.Paint{Color: lantern, Detail: [4]uint8{110}}
	for _, x := range []float32{-halfWidth, halfWidth} {
		m.Box(stone, mgl32.Vec3{x, 0, 0}, north, mgl32.Vec3{0.36, height, 0.36})
		m.Box(light, mgl32.Vec3{x, height + 0.26, 0}, north, mgl32.Vec3{0.3, 0.36, 0.3})
	}
	m.Box(stone, mesh.Up.Mul(height), north, mgl32.Vec3{0.46, 0.26, 2*halfWidth + 0.6})
	return &m
}
