package actor

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// The space that [Crates], [Woodpile] and [Roadworks] fill about their origin, in metres. They are wide along X.
const (
	CoverHalfWidth = 0.95
	CoverHalfDepth = 0.33
	CoverHeight    = 1.05
)

var (
	plank  = render.SolidPaint{Color: mesh.RGB(0x745c40), Material: material.Planks, Glow: 1}.Pack()
	batten = render.SolidPaint{Color: mesh.RGB(0x4c3622), Glow: 1}.Pack()
	bark   = render.SolidPaint{Color: mesh.RGB(0x3e3024), Glow: 1}.Pack()
	sawn   = render.SolidPaint{Color: mesh.RGB(0xb8935c), Glow: 1}.Pack()
)

// Crates returns a stack of them and a barrel, to crouch behind. The mesh is shared, and must not be changed.
var Crates = sync.OnceValue(func() *mesh.Mesh {
	var m mesh.Mesh
	addCrate(&m, mgl32.Vec3{-0.63, -0.05, 0}, 0.04, 0.6)
	addCrate(&m, mgl32.Vec3{-0.01, -0.05, 0.01}, -0.05, 0.6)
	addCrate(&m, mgl32.Vec3{-0.12, 0.55, 0}, 0.14, 0.5)
	addCrate(&m, mgl32.Vec3{-0.66, 0.55, 0}, -0.2, 0.38)

	barrel := mgl32.Vec3{0.63, 0, 0}
	staves := mesh.Profile{{0.24, -0.1}, {0.29, 0.22}, {0.31, 0.45}, {0.29, 0.68}, {0.25, 0.9}, {0.25, 0.9}, {0.22, 0.87}, {0, 0.87}}
	m.Lathe(plank.WithColor(mesh.RGB(0x4e3c2a)), barrel, 14, staves)
	for _, height := range []float32{0.2, 0.66} {
		m.Lathe(iron, barrel, 14, mesh.Profile{{0.3, height}, {0.3, height + 0.05}})
	}
	return &m
})

// addCrate adds a cube of boards, with a batten up each edge.
func addCrate(m *mesh.Mesh, foot mgl32.Vec3, bearing, side float32) {
	const boards, gap = 4, 0.014
	ahead := mesh.Bearing(bearing)
	aside := ahead.Cross(mesh.Up)
	m.Box(batten, foot, ahead, mgl32.Vec3{side - 0.04, side - 0.01, side - 0.04})
	for i := range boards {
		shade := 0.82 + 0.1*float32((i*3+int(side*50))%4)
		bottom := mesh.Raised(foot, side*float32(i)/boards+gap)
		m.Box(plank.WithColor(plank.Color.Shade(shade)), bottom, ahead, mgl32.Vec3{side - 0.02, side/boards - gap, side - 0.02})
	}
	for _, corner := range [][2]float32{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		toCorner := ahead.Mul(corner[0]).Add(aside.Mul(corner[1])).Mul(side/2 - 0.03)
		m.Box(batten, foot.Add(toCorner), ahead, mgl32.Vec3{0.06, side + 0.004, 0.06})
	}
}

// Woodpile returns a stack of logs between two stakes, to crouch behind. The mesh is shared, and must not be changed.
var Woodpile = sync.OnceValue(func() *mesh.Mesh {
	const rows, inRow, radius = 6, 9, 0.098
	var log mesh.Mesh
	log.Lathe(bark, origin, 7, mesh.Profile{{radius, -0.28}, {radius, 0.28}})
	log.Lathe(sawn, origin, 7, mesh.Profile{{radius, 0.28}, {0, 0.28}})
	log.Lathe(sawn, origin, 7, mesh.Profile{{0, -0.28}, {radius, -0.28}})

	var m mesh.Mesh
	for row := range rows {
		count := inRow - row%2 - 2*max(row-4, 0)
		for i := range count {
			// The logs are cut and laid unevenly.
			unevenness := float32((i*7+row*5)%6) / 5
			middle := mgl32.Vec3{2 * radius * (float32(i) - float32(count-1)/2), radius * (0.7 + 1.73*float32(row)), 0.08*unevenness - 0.04}
			lying := mgl32.HomogRotate3DX(mgl32.DegToRad(90)).Mul4(mgl32.HomogRotate3DY(3 * unevenness))
			m.Append(&log, mesh.Placed(middle, 0, 0.9+0.14*unevenness).Mul4(lying))
		}
	}
	for _, x := range []float32{-0.91, 0.91} {
		m.Rod(bark, mgl32.Vec3{x, -0.2, 0}, mgl32.Vec3{x, CoverHeight, 0}, 6, 0.035, 0.03)
	}
	return &m
})

// Roadworks returns a striped barrier with a warning lamp before a stack of paving stones, to crouch behind in a road. The mesh is
// shared, and must not be changed.
var Roadworks = sync.OnceValue(func() *mesh.Mesh {
	const stripes, rows, inRow, length = 7, 4, 6, 1.8
	red := render.SolidPaint{Color: mesh.RGB(0xa82820), Glow: 2, Gloss: 140}.Pack()
	white := red.WithColor(mesh.RGB(0xc8c4b8))
	var m mesh.Mesh
	for _, side := range mesh.BothSides {
		m.Slab(batten, mgl32.Vec3{side * 0.35, -0.05, 0}, mgl32.Vec3{0.68, 0.17, 0.5})
		m.Slab(iron, mgl32.Vec3{side * 0.84, -0.05, 0}, mgl32.Vec3{0.18, 0.14, 0.62})
		m.Slab(white, mgl32.Vec3{side * 0.84, 0, 0}, mgl32.Vec3{0.04, 0.95, 0.04})
	}
	for i := range stripes {
		paint := []mesh.Paint{red, white}[i%2]
		m.Slab(paint, mgl32.Vec3{length * ((float32(i)+0.5)/stripes - 0.5), 0.74, 0}, mgl32.Vec3{length / stripes, 0.2, 0.05})
	}
	for row := range rows {
		for i := range inRow - row/2 {
			unevenness := float32((i*7+row*5)%6) / 5
			foot := mgl32.Vec3{0.225*float32(i) - 0.56 + 0.04*float32(row), 0.12 + 0.15*float32(row), 0.04*unevenness - 0.02}
			sett := granite.WithColor(granite.Color.Shade(0.8 + 0.4*unevenness))
			m.Box(sett, foot, mesh.Bearing(0.1*unevenness), mgl32.Vec3{0.44, 0.145, 0.205})
		}
	}
	amber := render.SolidPaint{Color: mesh.RGB(0xe89020), Glow: 40}.Pack()
	m.Lathe(amber, mgl32.Vec3{0.84, 0.95, 0}, 8, mesh.Profile{{0.03, 0}, {0.055, 0.04}, {0.04, 0.09}, {0, CoverHeight - 0.95}})
	return &m
})

// ChalkArrow returns one that lies on the ground and points north. The mesh is shared, and must not be changed.
var ChalkArrow = sync.OnceValue(func() *mesh.Mesh {
	const lift, stroke = 0.06, 0.035
	chalk := render.SolidPaint{Color: mesh.RGB(0xf0ece0), Glow: 14}.Pack()
	tip := mgl32.Vec3{0, lift, -0.8}
	var m mesh.Mesh
	for _, from := range []mgl32.Vec3{{0, lift, 0}, {-0.24, lift, -0.5}, {0.24, lift, -0.5}} {
		m.Rod(chalk, from, tip, 4, stroke, stroke)
	}
	return &m
})
