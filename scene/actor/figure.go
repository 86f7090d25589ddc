// Package actor makes what stands and moves in a scene: figures, seals and
// landmarks. Each is in metres, stands on the origin and faces north.
package actor

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// Height is how tall a figure is, hat included.
const Height = 1.9

// Look is what a figure wears.
type Look struct {
	Coat, Scarf, Hat mesh.Color
	// Brim is the radius of the hat.
	Brim float32
}

// Pose is what a figure is doing.
type Pose struct {
	// Stride counts steps. Pace is 0 when standing and 1 when walking.
	Stride, Pace float32
	Carrying     bool
}

var (
	skin     = mesh.Paint{Color: mesh.RGB(0xe0b090)}
	trousers = mesh.Paint{Color: mesh.RGB(0x2a2a32)}
)

// Figure returns a posed figure.
func Figure(look Look, pose Pose) *mesh.Mesh {
	const sides = 14
	type v = mgl32.Vec2
	var m, leg, arm mesh.Mesh
	var foot mgl32.Vec3
	// A little glow keeps a figure readable in a deep shadow.
	coat := mesh.Paint{Color: look.Coat, Detail: [4]uint8{14}}
	m.Lathe(coat, foot, sides, v{0, 0.5}, v{0.29, 0.5}, v{0.29, 0.5}, v{0.2, 1.02}, v{0.22, 1.3}, v{0.2, 1.43}, v{0.08, 1.51})
	m.Lathe(mesh.Paint{Color: look.Scarf}, foot, sides, v{0.1, 1.44}, v{0.135, 1.49}, v{0.08, 1.56})
	m.Lathe(skin, foot, sides, v{0.04, 1.52}, v{0.1, 1.58}, v{0.115, 1.66}, v{0.105, 1.74})
	m.Lathe(mesh.Paint{Color: look.Hat}, foot, sides,
		v{0, 1.73}, v{look.Brim, 1.72}, v{look.Brim, 1.72}, v{0.12, 1.76}, v{0.12, 1.76}, v{0.105, 1.88}, v{0, Height})
	leg.Lathe(trousers, foot, 8, v{0, -0.9}, v{0.075, -0.89}, v{0.06, -0.78}, v{0.085, -0.2})
	arm.Lathe(coat, foot, 8, v{0.045, -0.56}, v{0.07, -0.05}, v{0, 0.04})
	arm.Lathe(skin, foot, 8, v{0, -0.68}, v{0.045, -0.63}, v{0.035, -0.55})
	swing := pose.Pace * 0.5 * float32(math.Sin(float64(pose.Stride)*math.Pi))
	for _, side := range []float32{-1, 1} {
		m.Append(&leg, mgl32.Translate3D(side*0.1, 0.9, 0).Mul4(mgl32.HomogRotate3DX(side*swing)))
		shoulder := mgl32.Translate3D(side*0.24, 1.39, 0).Mul4(mgl32.HomogRotate3DZ(side * 0.14))
		if pose.Carrying && side > 0 {
			shoulder = shoulder.Mul4(mgl32.HomogRotate3DX(1.1))
			m.Append(Seal(), shoulder.Mul4(mgl32.Translate3D(0, -0.78, 0)).Mul4(mgl32.Scale3D(0.6, 0.6, 0.6)))
		} else {
			shoulder = shoulder.Mul4(mgl32.HomogRotate3DX(-side * swing))
		}
		m.Append(&arm, shoulder)
	}
	return &m
}
