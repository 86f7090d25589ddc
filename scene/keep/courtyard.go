package keep

import (
	"math/rand/v2"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/scene/mesh"
)

// The courtyard's half sides, and the height of its walls, in metres.
const halfWidth, halfDepth, wallHeight = 15, 13, 6

// Where things stand in the courtyard.
var (
	// Gate is just inside the gate, which is to the south.
	Gate = vec{0, 0, halfDepth - 1.6}
	// Hearth is the top of the fire's bowl.
	Hearth = vec{0, 0.5, 0}
)

var lit = glowing(0xffb060, 26)

func (s *site) courtyard() {
	s.ground.Disc(floor(material.Grass, 0x4a5430, 0, 0), vec{}, 3000, 12)
	s.ground.Level(floor(material.Setts, 0x787068, 1, 90), vec{-halfWidth, 0, halfDepth}, vec{halfWidth, 0, halfDepth}, vec{halfWidth, 0, -halfDepth}, vec{-halfWidth, 0, -halfDepth})
	s.ground.Ribbon(floor(material.Setts, 0x6c665e, 1, 90), []vec{{0, 0, halfDepth}, {0, 0, 26}, {-5, 0, 42}, {-18, 0, 70}, {-40, 0, 160}}, 4.5)
	s.ground.Disc(floor(material.Flagstones, 0x847c70, 2, 0), vec{}, 4.6, 32)
	s.ground.Loop(floor(material.Concrete, 0x58524a, 3, 0), vec{}, 4.6, 0.3, 32)
	for i, side := range []struct{ out, length float32 }{{halfWidth, halfDepth}, {halfDepth, halfWidth}, {halfWidth, halfDepth}} {
		bearing := turn(float32(i+1) / 4)
		place(&s.solid, around(bearing, side.out), bearing, func(m *mesh.Mesh) { curtain(m, 2*side.length) })
		for _, along := range []float32{-5.5, 5.5} {
			s.torch(raised(around(bearing, side.out).Add(around(bearing+turn(0.25), along)), 2.2), bearing+turn(0.5))
		}
		for along := -side.length; along < side.length; along += 1.5 {
			s.shade(around(bearing, side.out).Add(around(bearing+turn(0.25), along)), 3)
		}
	}
	place(&s.solid, vec{0, 0, -halfDepth}, 0, palace)
	place(&s.solid, vec{0, 0, halfDepth}, turn(0.5), gatehouse)
	for _, x := range []float32{-2.6, 2.6} {
		s.torch(vec{x, 2.3, halfDepth - 0.9}, 0)
		s.torch(vec{x, 2.4, -halfDepth}, turn(0.5))
	}
	for i, corner := range []vec{{-halfWidth, 0, -halfDepth}, {halfWidth, 0, -halfDepth}, {halfWidth + 1, 0, halfDepth + 1}, {-halfWidth - 1, 0, halfDepth + 1}} {
		s.tower(corner, []float32{3.4, 3, 2.6, 2.6}[i], []float32{19, 16, 10, 10}[i])
	}
	s.tower(vec{4, 0, -halfDepth - 9}, 4, 27)
	s.furnishYard()
	s.forest()
}

// curtain is a stretch of wall whose inner face is at the origin, facing +Z.
func curtain(m *mesh.Mesh, length float32) {
	box(m, rubble, vec{0, 0, -0.8}, vec{length, wallHeight, 1.6})
	box(m, dressed, vec{0, wallHeight - 0.9, -0.8}, vec{length, 0.2, 1.8})
	battlements(m, vec{0, wallHeight, -1.35}, length)
	for _, x := range []float32{-8.5, -3, 3, 8.5} {
		box(m, ashlar, vec{x, 0, 0.25}, vec{0.8, 3.6, 0.5})
		m.Face(dressed, vec{x - 0.4, 3.6, 0.5}, vec{x + 0.4, 3.6, 0.5}, vec{x + 0.4, 4.4, 0}, vec{x - 0.4, 4.4, 0})
	}
	door(m, vec{}, 1.6, 2.9)
	place(m, vec{0, 0, -1.6}, turn(0.5), func(m *mesh.Mesh) { door(m, vec{}, 1.6, 2.9) })
}

func battlements(m *mesh.Mesh, middle vec, length float32) {
	box(m, rubble, middle, vec{length, 0.5, 0.5})
	for x := -length/2 + 0.5; x < length/2; x += 1.7 {
		box(m, rubble, middle.Add(vec{x, 0.5, 0}), vec{1, 0.8, 0.5})
	}
}

func palace(m *mesh.Mesh) {
	const length, height, depth, ridge = 2 * halfWidth, 11, 9, 17.5
	box(m, ashlar, vec{0, 0, -depth / 2.0}, vec{length, height, depth})
	for _, y := range []float32{0, 4.7, height - 0.3} {
		box(m, dressed, vec{0, y, -depth / 2.0}, vec{length + 0.3, 0.3, depth + 0.3})
	}
	for side := range 2 {
		place(m, vec{0, height, -depth / 2.0}, turn(float32(side)/2), func(m *mesh.Mesh) {
			m.Face(roofing, vec{-halfWidth, -0.2, 5}, vec{halfWidth, -0.2, 5}, vec{halfWidth, ridge - height, 0}, vec{-halfWidth, ridge - height, 0})
			m.Face(ashlar, vec{halfWidth, 0, 4.5}, vec{halfWidth, 0, -4.5}, vec{halfWidth, ridge - height, 0})
			box(m, rubble, vec{7, 3, 1.4}, vec{1.3, 4.6, 0.9})
		})
	}
	for i := -3; i <= 3; i++ {
		x, glass := 3.3*float32(i), []mesh.Paint{lit, lit, made(material.Smooth, 0x1c2430, 200)}
		window(m, glass[(i+4)%3], vec{x, 6, 0}, 1.2, 3.2)
		if i*i > 1 {
			window(m, glass[(i+6)%3], vec{x, 1.5, 0}, 1, 2.2)
		} else if i != 0 {
			banner(m, vec{x * 1.3, 4.5, 0.1}, 1.2, 3.2)
		}
	}
	door(m, vec{0, 0.3, 0.15}, 2.4, 3.9)
	box(m, dressed, vec{0, 0, 0.5}, vec{4, 0.3, 1})
	box(m, dressed, vec{0, 0, 0.7}, vec{4.8, 0.15, 1.4})
}

// gatehouse has its portcullis down, inside and out.
func gatehouse(m *mesh.Mesh) {
	box(m, ashlar, vec{0, 0, -1.2}, vec{7.4, 9, 4.2})
	for side := range 2 {
		place(m, vec{0, 0, -1.2}, turn(float32(side)/2), func(m *mesh.Mesh) {
			door(m, vec{0, 0, 2.1}, 3.6, 5)
			for i := float32(-3); i <= 3; i++ {
				box(m, iron, vec{i * 0.48, 0, 2.24}, vec{0.06, 4.9 - 0.17*i*i, 0.06})
				box(m, iron, vec{0, 1.9 + i*0.48, 2.24}, vec{3.4 - 0.2*max(i, 0), 0.06, 0.05})
			}
			banner(m, vec{0, 8.3, 2.1}, 1.5, 2.9)
			box(m, dressed, vec{0, 8.7, 0}, vec{7.8, 0.3, 4.6})
			battlements(m, vec{0, 9, 2.05}, 7.8)
		})
	}
}

func (s *site) tower(foot vec, radius, height float32) {
	const sides = 14
	drum(&s.solid, rubble, foot, sides, profile{radius + 0.6, 0}, profile{radius, 2.5}, profile{radius, height - 2.2})
	drum(&s.solid, ashlar, foot, sides, profile{radius, height - 2.2}, profile{radius + 0.45, height - 1.6}, profile{radius + 0.45, height})
	drum(&s.solid, roofing, foot, sides, profile{radius + 0.4, height}, profile{radius + 0.9, height - 0.2}, profile{radius * 0.62, height + radius*0.7}, profile{0.05, height + 2.5*radius})
	s.solid.Lathe(brass, raised(foot, height+2.5*radius), 6, profile{0.06, -0.2}, profile{0.2, 0.2}, profile{0.04, 0.45}, profile{0, 1.6})
	for i := 0; i < sides; i += 2 {
		bearing := turn((float32(i) + 0.5) / sides)
		place(&s.solid, foot.Add(around(bearing, radius*0.98)), bearing+turn(0.5), func(m *mesh.Mesh) {
			opening(m, []mesh.Paint{sable, lit}[i/2%2], vec{0, height - 4.4 - 2.5*float32(i%3), 0}, 0.45, 1.4)
		})
	}
	s.shade(foot, radius+3)
}

// furnishYard sets the fire's bowl, the chest, a bench for each station, and what a castle keeps lying about.
func (s *site) furnishYard() {
	m := &s.solid
	drum(m, ashlar, vec{}, 10, profile{0.85, 0}, profile{0.8, 0.2}, profile{0.55, 0.22}, profile{0, 0.22})
	m.Lathe(iron, vec{}, 14, profile{0.3, 0.2}, profile{0.62, 0.38}, profile{0.72, 0.58}, profile{0.68, 0.58}, profile{0, 0.45})
	for i := float32(0); i < 7; i++ {
		m.Rod(made(material.Smooth, 0x2a1c14, 0), raised(around(turn(i/7), 0.55), 0.5), vec{0, 0.85, 0}, 5, 0.06, 0.045)
	}
	s.shade(vec{}, 1.6)
	for _, bench := range benches {
		place(m, around(bench, benchRing), bench, func(m *mesh.Mesh) {
			trestle(m, 2.4, 0.7)
			book(m, vec{-0.65, 0.78, 0})
			box(m, walnut, vec{0.65, 0.78, 0}, vec{0.4, 0.2, 0.28})
			m.Lathe(brass, vec{0.1, 0.78, 0}, 8, profile{0.07, 0}, profile{0.02, 0.05}, profile{0.04, 0.16}, profile{0, 0.2})
		})
		s.shade(around(bench, benchRing), 1.6)
	}
	box(m, walnut, vec{0, 0, -6.6}, vec{1.3, 0.75, 0.75})
	for _, x := range []float32{-0.45, 0, 0.45} {
		box(m, brass, vec{x, 0, -6.6}, vec{0.08, 0.77, 0.78})
	}
	well := vec{-9.5, 0, 6}
	drum(m, rubble, well, 10, profile{1.05, 0}, profile{1.05, 0.9}, profile{0.75, 0.9}, profile{0.75, 0.1})
	drum(m, roofing, well, 6, profile{0, 2.3}, profile{1.4, 2.3}, profile{0, 3.3})
	box(m, walnut, well.Add(vec{0.9, 0, 0}), vec{0.14, 2.4, 0.14})
	box(m, walnut, well.Sub(vec{0.9, 0, 0}), vec{0.14, 2.4, 0.14})
	for _, at := range []vec{{13.8, 0, 7}, {13.1, 0, 7.6}, {14, 0, 8.1}, {-13.9, 0, -6}, {-13.7, 0, -6.9}, {6.5, 0, 12}} {
		barrel(m, at)
	}
	s.tree(vec{10.5, 0, -7.5}, 2.6, rand.New(rand.NewPCG(1, 1)))
}

var autumn = []uint32{0x8c6c30, 0x845a2e, 0x70442c, 0x968038, 0x646630, 0x585c2c}

func (s *site) tree(foot vec, radius float32, dice *rand.Rand) {
	color, centre := mesh.RGB(autumn[dice.IntN(len(autumn))]), raised(foot, 2+radius)
	s.solid.Rod(made(material.Bark, 0x4a4034, 0), foot, centre, 6, 0.07*radius, 0.06)
	for i := float32(0); i < 6; i++ {
		leaves := mesh.Paint{Color: color.Shade(0.9 + 0.04*i), Detail: [4]uint8{uint8(dice.IntN(builtin.Conifer)), uint8(dice.IntN(2)), 0, uint8(radius * 25)}}
		s.crowns.Card(leaves, raised(centre.Add(around(2.4*i, radius*0.45)), radius*(i-2.5)/6), radius*0.62, radius*0.56)
	}
	s.shade(foot, radius)
}

// forest hides the edge of the world.
func (s *site) forest() {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 1500 {
		at, radius := around(turn(dice.Float32()), 28+170*dice.Float32()*dice.Float32()+25*dice.Float32()), 3.2+2.5*dice.Float32()
		if at.Sub(Garden.Centre()).Len() < 19 || at[2] > 0 && at[0] < 14 && at[0] > -12-at[2]*0.5 && at.Len() < 85 {
			continue
		}
		leaves, tall := mesh.Paint{Color: mesh.RGB(autumn[dice.IntN(len(autumn))]).Shade(0.85), Detail: [4]uint8{uint8(dice.IntN(builtin.Conifer))}}, radius
		if dice.IntN(2) == 0 {
			leaves, radius, tall = mesh.Paint{Color: mesh.RGB(0x344c32), Detail: [4]uint8{builtin.Conifer}}, radius*0.75, radius*1.55
		}
		s.crowns.Card(leaves, raised(at, tall*0.85), radius, tall)
		s.shade(at, radius*1.4)
	}
}

// garden is a parterre around a fountain, outside the east wall.
func (s *site) garden() {
	m, hedge, dice := &s.solid, made(material.Foliage, 0x44562e, 0), rand.New(rand.NewPCG(3, 3))
	gravel := floor(material.Flagstones, 0x8c8270, 2, 0)
	s.ground.Disc(floor(material.Grass, 0x566234, 1, 0), vec{}, 14, 24)
	s.ground.Disc(gravel, vec{}, 4.6, 24)
	s.ground.Ribbon(gravel, []vec{{-14.5, 0, -2}, {-9, 0, 0}, {9, 0, 0}}, 2)
	s.ground.Ribbon(gravel, []vec{{0, 0, -9}, {0, 0, 9}}, 2)
	drum(m, ashlar, vec{}, 8, profile{1, 0}, profile{1, 0.45}, profile{0.82, 0.45}, profile{0.82, 0.3})
	m.Disc(made(material.Smooth, 0x24383c, 250), vec{0, 0.34, 0}, 0.85, 8)
	m.Lathe(made(material.Smooth, 0x8a8274, 0), vec{}, 12, profile{0.18, 0.3}, profile{0.09, 0.55}, profile{0.36, 0.74}, profile{0.38, 0.78}, profile{0.05, 0.76}, profile{0, 0.98})
	s.shade(vec{}, 1.7)
	for quarter := float32(0); quarter < 4; quarter++ {
		bearing := turn(quarter/4 + 0.125)
		place(m, around(bearing, 5.3), bearing, func(m *mesh.Mesh) {
			box(m, hedge, vec{}, vec{5, 0.75, 0.7})
			box(m, dressed, vec{0, 0.36, 0.9}, vec{1.7, 0.1, 0.45})
			for _, side := range []float32{-1, 1} {
				box(m, dressed, vec{0.6 * side, 0, 0.9}, vec{0.18, 0.36, 0.38})
				drum(m, hedge, vec{2.9 * side, 0, 0}, 9, profile{0.3, 0}, profile{0.55, 0.4}, profile{0.42, 1.3}, profile{0, 2.5})
			}
			for range 46 {
				bloom := made(material.Smooth, []uint32{0xa02830, 0xc8a040, 0xd0c4b4}[dice.IntN(3)], 0)
				m.Lathe(bloom, vec{4.8*dice.Float32() - 2.4, 0.74, 0.6*dice.Float32() - 0.3}, 5, profile{0, 0}, profile{0.045, 0.04}, profile{0, 0.07})
			}
		})
		s.shade(around(bearing, 5.3), 2.6)
		s.tree(around(bearing+0.15, 9.5), 2.4+dice.Float32(), dice)
	}
	for i := float32(0); i < 13; i++ {
		bearing := turn(i/18 - 0.083)
		place(m, around(bearing, 13), bearing, func(m *mesh.Mesh) { box(m, hedge, vec{}, vec{4.8, 2.3, 1}) })
	}
}
