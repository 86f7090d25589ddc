package actor

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/scene/mesh"
)

// ShrineShelf is the height at which a seal lies in a shrine.
const ShrineShelf = 1.05

type profile = mgl32.Vec2

var (
	gold   = mesh.Paint{Color: mesh.RGB(0xe0a030), Detail: [4]uint8{12, 140, 0, 150}}
	stone  = mesh.Paint{Color: mesh.RGB(0x9c9484), Detail: [4]uint8{3}}
	copper = mesh.Paint{Color: mesh.RGB(0x4c8070), Detail: [4]uint8{3, 90}}
	iron   = mesh.Paint{Color: mesh.RGB(0x34383c), Detail: [4]uint8{3, 110}}
	north  = mgl32.Vec3{0, 0, -1}
)

// Seal returns a golden stamp with a turned handle. Read only.
var Seal = sync.OnceValue(func() *mesh.Mesh {
	type v = profile
	var m mesh.Mesh
	m.Lathe(gold, mgl32.Vec3{}, 14, v{0, 0}, v{0.22, 0}, v{0.22, 0}, v{0.22, 0.07}, v{0.22, 0.07}, v{0.08, 0.13},
		v{0.05, 0.26}, v{0.11, 0.38}, v{0.12, 0.46}, v{0.07, 0.54}, v{0, 0.56})
	return &m
})

// Shrine returns the wayside shrine that a seal is kept in. Read only.
var Shrine = sync.OnceValue(func() *mesh.Mesh {
	type v = profile
	var m mesh.Mesh
	m.Lathe(stone, mgl32.Vec3{}, 8, v{0.6, 0}, v{0.6, 0.14}, v{0.6, 0.14}, v{0.36, 0.16}, v{0.36, 0.16}, v{0.26, 0.4}, v{0.24, 0.8}, v{0.46, 0.96},
		v{0.46, 0.96}, v{0.46, ShrineShelf}, v{0.46, ShrineShelf}, v{0, ShrineShelf})
	for _, corner := range []mgl32.Vec3{{-0.28, 0, -0.28}, {0.28, 0, -0.28}, {-0.28, 0, 0.28}, {0.28, 0, 0.28}} {
		m.Lathe(stone, corner, 6, v{0.04, ShrineShelf}, v{0.03, 1.85})
	}
	m.Lathe(copper, mgl32.Vec3{}, 8, v{0, 1.85}, v{0.5, 1.85}, v{0.5, 1.85}, v{0.3, 1.97}, v{0.33, 2.1}, v{0.2, 2.27}, v{0.04, 2.4}, v{0, 2.7})
	return &m
})

// Memorial returns an obelisk with a plaque. Read only.
var Memorial = sync.OnceValue(func() *mesh.Mesh {
	var m mesh.Mesh
	m.Box(stone, mgl32.Vec3{}, north, mgl32.Vec3{0.7, 0.16, 0.7})
	m.Box(stone, mgl32.Vec3{}, north, mgl32.Vec3{0.5, 0.7, 0.5})
	m.Box(copper, mgl32.Vec3{0, 0.3}, north, mgl32.Vec3{0.53, 0.28, 0.34})
	for i, corner := range mesh.Circle(mgl32.Vec3{}, 1, 4)[1:] {
		turn := mgl32.Rotate3DY(math.Pi / 4)
		a, b := turn.Mul3x1(mesh.Circle(mgl32.Vec3{}, 1, 4)[i]), turn.Mul3x1(corner)
		at := func(p mgl32.Vec3, radius, height float32) mgl32.Vec3 { return p.Mul(radius).Add(mesh.Up.Mul(height)) }
		m.Face(stone, at(a, 0.24, 0.7), at(b, 0.24, 0.7), at(b, 0.14, 1.9), at(a, 0.14, 1.9))
		m.Face(stone, at(a, 0.14, 1.9), at(b, 0.14, 1.9), at(a, 0, 2.1))
	}
	return &m
})

// Gate returns the arch of an exit, with lanterns of a colour. It is walked
// through from south to north.
func Gate(lantern mesh.Color) *mesh.Mesh {
	type v = profile
	const halfWidth, height, steps = 1.5, 2.3, 10
	var m mesh.Mesh
	light := mesh.Paint{Color: lantern, Detail: [4]uint8{50}}
	for _, x := range []float32{-halfWidth, halfWidth} {
		foot := mgl32.Vec3{x, 0, 0}
		m.Box(stone, foot, north, mgl32.Vec3{0.56, 0.4, 0.56})
		m.Box(stone, foot, north, mgl32.Vec3{0.44, height, 0.44})
		m.Box(stone, foot.Add(mesh.Up.Mul(height)), north, mgl32.Vec3{0.58, 0.12, 0.58})
		m.Lathe(light, foot, 6, v{0.12, height + 0.12}, v{0.2, height + 0.52})
		m.Lathe(iron, foot, 6, v{0.26, height + 0.52}, v{0, height + 0.74})
	}
	arch := func(step int, rise float32) mgl32.Vec3 {
		sin, cos := math.Sincos(math.Pi * float64(step) / steps)
		return mgl32.Vec3{float32(cos) * (halfWidth - 0.22), height - 0.2 + float32(sin)*rise, 0}
	}
	for step := range steps {
		m.Rod(iron, arch(step, 0.75), arch(step+1, 0.75), 4, 0.04, 0.04)
		m.Rod(light, arch(step, 1.05), arch(step+1, 1.05), 4, 0.045, 0.045)
		m.Rod(iron, arch(step, 0.75), arch(step+1, 1.05), 3, 0.018, 0.018)
	}
	return &m
}

// Stool returns a seat that fits under a sitting pose, in the body's own space.
func Stool(s *humanoid.Skeleton) *mesh.Mesh {
	type v = profile
	hips := s.At[humanoid.Left.Of(humanoid.Thigh)].Add(s.At[humanoid.Right.Of(humanoid.Thigh)]).Mul(0.5)
	var m mesh.Mesh
	top := hips[1] - 0.1
	m.Lathe(mesh.Paint{Color: mesh.RGB(0x40281a), Detail: [4]uint8{0, 120}}, mgl32.Vec3{hips[0], 0, hips[2]}, 20,
		v{0.2, 0}, v{0.18, 0.03}, v{0.04, 0.07}, v{0.035, top - 0.08}, v{0.21, top - 0.05}, v{0.22, top - 0.02}, v{0.19, top}, v{0, top})
	return &m
}
