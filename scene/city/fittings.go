package city

import (
	"sync"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// fitting is the model of a piece of street furniture, which faces north and is built when it is first used.
type fitting func() *render.Model

// newFitting is given how far off it is seen on the lowest quality.
func newFitting(reach float32, build func(*mesh.Mesh)) fitting {
	return sync.OnceValue(func() *render.Model {
		form := render.Form{Reach: reach}
		build(&form.Solid)
		return &render.Model{Forms: []render.Form{form}}
	})
}

// stand sets a fitting on the earth. The colour is for those that are tinted.
func (b *builder) stand(f fitting, at, facing vec, color mesh.Color) {
	place := mesh.Placed(b.Land.OnEarth(at), mesh.BearingOf(facing), 1)
	b.World.Copies = append(b.World.Copies, render.Copy{Model: f(), Place: place, Tint: color})
}

var (
	benchWood  = render.SolidPaint{Color: mesh.RGB(0x7c5430), Material: material.Planks, Gloss: 80}.Pack()
	plastic    = render.SolidPaint{Color: render.Tinted, Gloss: 130}.Pack()
	galvanised = render.SolidPaint{Color: mesh.RGB(0x7c8084), Gloss: 130, Metal: 90}.Pack()
	hollow     = mesh.Paint{Color: mesh.RGB(0x08080a)}
	signRed    = render.SolidPaint{Color: mesh.RGB(0xb02820), Glow: 3, Gloss: 120}.Pack()
	signBlue   = render.SolidPaint{Color: mesh.RGB(0x1c48a0), Glow: 3, Gloss: 120}.Pack()
	signWhite  = render.SolidPaint{Color: mesh.RGB(0xd8d4c8), Glow: 4, Gloss: 120}.Pack()
	litPoster  = render.SolidPaint{Color: mesh.RGB(0xf0d8a8), Glow: 26}.Pack()
)

var bench = newFitting(45, addSeat)

// addSeat adds slats on two iron ends.
func addSeat(m *mesh.Mesh) {
	const length = 1.8
	for _, z := range []float32{-0.2, -0.08, 0.04, 0.16} {
		m.Slab(benchWood, vec{0, 0.42, z}, vec{length, 0.035, 0.1})
	}
	for i := range 3 {
		m.Slab(benchWood, vec{0, 0.52 + 0.125*float32(i), 0.235 + 0.028*float32(i)}, vec{length, 0.1, 0.03})
	}
	for _, side := range mesh.BothSides {
		x := side * 0.78
		m.Pipe(iron, 4, 0.024, vec{x, -footing, 0.36}, vec{x, 0.4, 0.23}, vec{x, 0.86, 0.33})
		m.Pipe(iron, 4, 0.024, vec{x, -footing, -0.28}, vec{x, 0.56, -0.24}, vec{x, 0.64, -0.14}, vec{x, 0.63, 0.27})
		m.Pipe(iron, 4, 0.024, vec{x, 0.4, -0.24}, vec{x, 0.4, 0.23})
	}
}

var litterBin = newFitting(35, func(m *mesh.Mesh) {
	m.Lathe(iron, vec{}, 10, mesh.Profile{{0.17, -footing}, {0.17, 0.06}, {0.21, 0.1}, {0.22, 0.74}})
	m.Lathe(hollow, vec{}, 6, mesh.Profile{{0.19, 0.74}, {0.19, 0.9}})
	m.Lathe(galvanised, vec{}, 10, mesh.Profile{{0.226, 0.7}, {0.226, 0.75}, {0.18, 0.75}})
	m.Lathe(iron, vec{}, 10, mesh.Profile{{0.24, 0.88}, {0.2, 0.96}, {0.1, 1.01}, {0, 1.02}})
})

var wheelieBin = newFitting(30, func(m *mesh.Mesh) {
	m.Pillar(plastic, vec{}, mesh.Profile{{0.19, -0.05}, {0.24, 0.86}, {0.265, 0.87}, {0.265, 0.92}, {0.21, 0.96}, {0, 0.96}})
	m.Pipe(plastic, 4, 0.015, vec{-0.18, 0.9, 0.3}, vec{0.18, 0.9, 0.3})
	for _, side := range mesh.BothSides {
		m.Slab(hollow, vec{side * 0.23, 0, 0.2}, vec{0.045, 0.18, 0.18})
	}
})

// recyclingBell is emptied by the ring on its top.
var recyclingBell = newFitting(60, func(m *mesh.Mesh) {
	m.Lathe(plastic, vec{}, 12, mesh.Profile{{0.62, -footing}, {0.62, 0.1}, {0.57, 0.14}, {0.54, 1}, {0.45, 1.33}, {0.25, 1.52}, {0, 1.56}})
	m.Slab(hollow, vec{0, 1.1, -0.46}, vec{0.26, 0.13, 0.14})
	m.Slab(signWhite.WithColor(mesh.RGB(0x98948c)), vec{0, 0.6, -0.54}, vec{0.28, 0.3, 0.05})
	m.Pipe(galvanised, 4, 0.014, vec{-0.06, 1.54, 0}, vec{-0.05, 1.68, 0}, vec{0.05, 1.68, 0}, vec{0.06, 1.54, 0})
})

var bollard = newFitting(35, func(m *mesh.Mesh) {
	m.Lathe(iron, vec{}, 7, mesh.Profile{
		{0.08, -footing}, {0.075, 0.2}, {0.055, 0.24}, {0.045, 0.78}, {0.07, 0.85}, {0.05, 0.92}, {0, 0.94},
	})
})

// addSignFace adds a convex shape in the plane of a sign, from pairs of how far right and how high its corners are, anticlockwise.
// Each layer lies over the one before, and the first has a back.
func addSignFace(m *mesh.Mesh, paint mesh.Paint, layer int, corners ...[2]float32) {
	var front, back []vec
	for i, corner := range corners {
		opposite := corners[len(corners)-1-i]
		front = append(front, vec{-corner[0], corner[1], -0.04 - 0.008*float32(layer)})
		back = append(back, vec{-opposite[0], opposite[1], -0.035})
	}
	m.Face(paint, front...)
	if layer == 0 {
		m.Face(galvanised, back...)
	}
}

func addSignOblong(m *mesh.Mesh, paint mesh.Paint, layer int, left, bottom, right, top float32) {
	addSignFace(m, paint, layer, [2]float32{left, bottom}, [2]float32{right, bottom}, [2]float32{right, top}, [2]float32{left, top})
}

func addSignPole(m *mesh.Mesh) {
	m.Rod(galvanised, vec{0, -footing, 0}, vec{0, 2.85, 0}, 6, 0.03, 0.03)
}

var giveWaySign = newFitting(55, func(m *mesh.Mesh) {
	addSignPole(m)
	addSignFace(m, signRed, 0, [2]float32{0, 2.2}, [2]float32{0.4, 2.9}, [2]float32{-0.4, 2.9})
	addSignFace(m, signWhite, 1, [2]float32{0, 2.36}, [2]float32{0.265, 2.82}, [2]float32{-0.265, 2.82})
})

// parkingSign is that of a zone for residents.
var parkingSign = newFitting(55, func(m *mesh.Mesh) {
	addSignPole(m)
	addSignOblong(m, signBlue, 0, -0.25, 2.25, 0.25, 2.9)
	addSignOblong(m, signWhite, 1, -0.12, 2.38, -0.05, 2.8)
	bowl := [][2]float32{{-0.05, 2.55}, {0.08, 2.55}, {0.15, 2.62}, {0.15, 2.73}, {0.08, 2.8}, {-0.05, 2.8}}
	addSignFace(m, signWhite, 1, bowl...)
	addSignOblong(m, signBlue, 2, -0.05, 2.62, 0.07, 2.73)
	addSignOblong(m, signWhite, 0, -0.25, 2, 0.25, 2.22)
	addSignOblong(m, signBlue, 1, -0.2, 2.08, 0.2, 2.14)
})

// stopPost is the red frame of a Prague bus or tram stop, with its timetables. It reads the same from both sides.
var stopPost = newFitting(90, func(m *mesh.Mesh) {
	m.Pipe(signRed, 6, 0.03, vec{-0.27, -footing, 0}, vec{-0.27, 2.85, 0}, vec{-0.15, 2.98, 0}, vec{0.15, 2.98, 0},
		vec{0.27, 2.85, 0}, vec{0.27, -footing, 0})
	m.Slab(signRed, vec{0, 2.05, 0}, vec{0.5, 0.82, 0.04})
	m.Slab(signBlue, vec{0, 2.45, 0}, vec{0.4, 0.38, 0.05})
	m.Slab(signWhite, vec{0, 2.52, 0}, vec{0.26, 0.24, 0.06})
	m.Slab(hollow, vec{0, 2.58, 0}, vec{0.18, 0.11, 0.07})
	m.Slab(signWhite, vec{0, 2.27, 0}, vec{0.44, 0.11, 0.05})
	m.Slab(signRed, vec{0, 1.1, 0}, vec{0.5, 0.72, 0.04})
	for _, x := range []float32{-0.15, 0, 0.15} {
		m.Slab(signWhite, vec{x, 2.1, 0}, vec{0.12, 0.11, 0.05})
		m.Slab(signWhite, vec{x, 1.16, 0}, vec{0.13, 0.28, 0.05})
		m.Slab(signWhite, vec{x, 1.48, 0}, vec{0.13, 0.28, 0.05})
	}
})

var stopShelter = newFitting(150, func(m *mesh.Mesh) {
	const height, back = 2.3, 0.62
	m.Slab(iron, vec{0, height, 0}, vec{3.2, 0.07, 1.5})
	m.Slab(litPoster, vec{0, height - 0.02, 0}, vec{2.2, 0.02, 0.08})
	for _, x := range []float32{-1.5, -0.5, 0.5, 1.5} {
		m.Slab(iron, vec{x, -footing, back}, vec{0.07, footing + height, 0.07})
	}
	// The panes are clear, so only their rails and the stripe on them show.
	m.Slab(iron, vec{0, 0.15, back}, vec{3, 0.05, 0.04})
	m.Slab(iron, vec{0, height - 0.2, back}, vec{3, 0.05, 0.04})
	m.Slab(signRed, vec{0, 1.3, back}, vec{3, 0.05, 0.03})
	m.Slab(iron, vec{1.5, -footing, 0}, vec{0.1, footing + height, 1.25})
	m.Slab(litPoster, vec{1.5, 0.4, 0}, vec{0.12, 1.7, 1.08})
	m.Slab(litPoster.WithColor(mesh.RGB(0x9c4030)), vec{1.5, 1, 0}, vec{0.13, 0.95, 0.85})
	m.Slab(litPoster.WithColor(mesh.RGB(0x30405c)), vec{1.5, 0.62, 0}, vec{0.13, 0.12, 0.7})
	var seat mesh.Mesh
	addSeat(&seat)
	m.Append(&seat, mesh.Placed(vec{-0.2, 0, 0.2}, 0, 1))
})

// posterColumn has a copper cap, and rows of bills.
var posterColumn = newFitting(80, func(m *mesh.Mesh) {
	const radius, sides = 0.55, 12
	m.Lathe(iron, vec{}, sides, mesh.Profile{{0.62, -footing}, {0.62, 0.3}, {radius - 0.03, 0.42}, {radius - 0.03, 2.7}})
	copper := render.SolidPaint{Color: mesh.RGB(0x3c6054), Gloss: 110}.Pack()
	m.Lathe(copper, vec{}, sides, mesh.Profile{
		{radius, 2.62}, {0.74, 2.76}, {0.74, 2.76}, {0.45, 2.92}, {0.3, 3.2}, {0.05, 3.36}, {0, 3.65},
	})
	dice := diceAt(vec{})
	ring := mesh.Circle(vec{}, radius, sides)
	for _, bottom := range []float32{0.5, 1.2, 1.9} {
		for side := 0; side < sides; side += 2 {
			paper := mesh.Paint{Color: dice.tint(palette{0xc8c0a8, 0xa84030, 0xc8a040, 0x385070, 0xb8b4ac})}
			for strip := range segmentsOf(ring[side : side+3]) {
				corners := strip.upright(bottom, bottom+0.66)
				m.Face(paper, corners[:]...)
			}
		}
	}
})

// pedestalHeight is that of the top of a monument's pedestal.
const pedestalHeight = 1.5

var pedestal = newFitting(120, func(m *mesh.Mesh) {
	m.Pillar(render.Matte(material.Ashlar, mesh.RGB(0x847c6c)), vec{}, mesh.Profile{
		{1.05, -footing}, {1.05, 0.18}, {0.9, 0.18}, {0.9, 0.4}, {0.76, 0.5},
		{0.76, 1.28}, {0.88, 1.4}, {0.88, pedestalHeight}, {0, pedestalHeight},
	})
	bronze := render.SolidPaint{Color: mesh.RGB(0x3c3020), Gloss: 150, Metal: 160}.Pack()
	m.Slab(bronze, vec{0, 0.7, -0.76}, vec{0.8, 0.42, 0.04})
	for line, width := range []float32{0.4, 0.64, 0.56, 0.3} {
		m.Slab(bronze.WithColor(mesh.RGB(0xa08848)), vec{0, 1.02 - 0.08*float32(line), -0.78}, vec{width, 0.025, 0.01})
	}
})
