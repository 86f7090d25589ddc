package keep

import (
	"math/rand/v2"

	"stiny/assets/material"
	"stiny/scene/mesh"
)

// TableTop is the height of the round table, and tableRadius its size.
const TableTop, tableRadius = 0.76, 2.08

// hallRadius is to the middle of a wall.
const hallRadius = 9

var moonlit = glowing(0x34487c, 13)

func (s *site) hall() {
	s.ground.Disc(floor(material.Flagstones, 0x6c665e, 0, 0), vec{}, 40, 12)
	s.rug(3.7, 0x4c161a)
	s.rotunda(ashlar, hallRadius, 6.2, 14, func(m *mesh.Mesh, bay int) {
		switch {
		case bay == 0:
			fireplace(m)
		case bay == 7:
			door(m, vec{}, 2.2, 3.8)
		case bay%2 == 0:
			window(m, moonlit, vec{0, 1.3, 0}, 1.5, 4)
		default:
			banner(m, vec{0, 4.4, 0}, 1.5, 3.4)
		}
	})
	for i := float32(0); i < 7; i++ {
		s.candelabrum(around(turn((2*i+0.5)/14), hallRadius-1.2), 1.5, 0.3, 5)
		s.torch(raised(around(turn((2*i+1.5)/14), hallRadius-0.1), 2), turn((2*i+1.5)/14+0.5))
	}
	s.glow(Fireplace.Add(vec{0, 0.4, 0.3}), 1.6)
	s.roundTable()
}

// Fireplace is where the hall's fire burns, from its centre.
var Fireplace = vec{0, 0.1, 0.45 - hallRadius}

func fireplace(m *mesh.Mesh) {
	panel(m, made(material.OldBrick, 0x3a241a, 0), vec{0, 0, 0.08}, 2.2, 1.8)
	box(m, dressed, vec{-1.25, 0, 0.35}, vec{0.4, 1.8, 0.7})
	box(m, dressed, vec{1.25, 0, 0.35}, vec{0.4, 1.8, 0.7})
	box(m, dressed, vec{0, 1.8, 0.4}, vec{3.1, 0.35, 0.8})
	box(m, ashlar, vec{0, 2.15, 0.22}, vec{2.6, 4, 0.44})
	banner(m, vec{0, 5.4, 0.45}, 1.6, 3)
}

// rug is round, and darker toward its middle, where furniture shades it.
func (s *site) rug(radius float32, color uint32) {
	s.ground.Disc(floor(material.Plaster, color, 1, 0), vec{}, radius, 40)
	middle := &s.ground.Vertices[len(s.ground.Vertices)-42]
	middle.Color = middle.Color.Shade(0.45)
	s.ground.Loop(floor(material.Plaster, 0x7c6030, 2, 0), vec{}, radius-0.18, 0.09, 40)
	s.ground.Loop(floor(material.Plaster, 0x7c6030, 2, 0), vec{}, radius-0.36, 0.03, 40)
}

func (s *site) roundTable() {
	m := &s.solid
	drum(m, walnut, vec{}, 12, profile{1.3, 0}, profile{0.9, 0.15}, profile{0.9, TableTop - 0.1})
	drum(m, walnut, vec{}, 44, profile{tableRadius - 0.05, TableTop - 0.1}, profile{tableRadius, TableTop - 0.03}, profile{tableRadius, TableTop})
	m.Disc(oak, vec{0, TableTop, 0}, tableRadius, 44)
	m.Disc(made(material.Smooth, 0x3c1216, 0), vec{0, TableTop + 0.004, 0}, 1.05, 44)
	m.Loop(brass, vec{0, TableTop + 0.008, 0}, 1.05, 0.035, 44)
	s.candelabrum(vec{0, TableTop, 0}, 0.08, 0.2, 6)
	for seat := range Seats {
		bearing := seatBearing(seat)
		place(m, around(bearing, seatRing), bearing+turn(0.5), chair)
		place(m, raised(around(bearing, tableRadius-0.38), TableTop), bearing, func(m *mesh.Mesh) {
			box(m, oak, vec{}, vec{0.34, 0.012, 0.24})
			box(m, made(material.Smooth, 0x1c1e22, 60), vec{}, vec{0.3, 0.016, 0.2})
			m.Lathe(brass, vec{0.33, 0, 0.06}, 8, profile{0.04, 0}, profile{0.008, 0.015}, profile{0.008, 0.06}, profile{0.04, 0.09}, profile{0.042, 0.15}, profile{0, 0.1})
		})
		s.candle(raised(around(bearing+turn(0.5/(Seats+1)), 1.35), TableTop), 0.08+0.03*float32(seat%3))
	}
}

func (s *site) library() {
	dice := rand.New(rand.NewPCG(4, 4))
	s.ground.Disc(floor(material.Planks, 0x54402e, 0, 0), vec{}, 40, 12)
	s.rug(3.1, 0x283c3a)
	s.rotunda(made(material.Limewash, 0x8c806c, 0), 6.4, 4.6, 12, func(m *mesh.Mesh, bay int) {
		switch bay {
		case 6:
			door(m, vec{}, 1.6, 3)
		case 0, 3, 9:
			window(m, glowing(0xc8d0d8, 22), vec{0, 1, 0}, 1.4, 3.2)
		default:
			bookcase(m, dice)
		}
	})
	place(&s.solid, vec{}, 0, func(m *mesh.Mesh) {
		m.Lathe(made(material.Smooth, 0x3a2818, 90), vec{}, 10, profile{0.3, 0}, profile{0.06, 0.1}, profile{0.1, 0.3}, profile{0.04, 0.5})
		m.Lathe(made(material.Smooth, 0x8c7c54, 120), vec{0, 0.72, 0}, 16, profile{0, -0.24}, profile{0.13, -0.2}, profile{0.22, -0.1}, profile{0.24, 0}, profile{0.22, 0.1}, profile{0.13, 0.2}, profile{0, 0.24})
		m.Loop(brass, vec{0, 0.72, 0}, 0.28, 0.07, 20)
	})
	place(&s.solid, Desk.At.Sub(Library.Centre()), Desk.Bearing, func(m *mesh.Mesh) {
		chair(m)
		place(m, vec{0, 0, -0.78}, 0, func(m *mesh.Mesh) {
			trestle(m, 1.7, 0.7)
			book(m, vec{0, 0.78, 0.08})
		})
	})
	s.candelabrum(deskCandle, 0.2, 0.11, 2)
	for _, bearing := range []float32{0.04, 0.46, 0.71} {
		s.candelabrum(around(turn(bearing), 5.2), 1.4, 0.25, 4)
	}
}

func bookcase(m *mesh.Mesh, dice *rand.Rand) {
	const width, shelves, pitch = 2.8, 8, 0.44
	panel(m, walnut, vec{0, 0, 0.08}, width, shelves*pitch)
	for _, x := range []float32{-width / 2, 0, width / 2} {
		box(m, walnut, vec{x, 0, 0.22}, vec{0.08, shelves * pitch, 0.44})
	}
	for shelf := float32(0); shelf < shelves+1; shelf++ {
		box(m, walnut, vec{0, shelf * pitch, 0.22}, vec{width, 0.05, 0.42})
		for x := float32(0.06 - width/2); shelf < shelves && x < width/2-0.14; {
			thick, tall := 0.05+0.06*dice.Float32(), 0.24+0.12*dice.Float32()
			if spine := []uint32{0x5a2420, 0x3c2c1e, 0x2c3c30, 0x6c5434, 0x283044, 0x847454}[dice.IntN(6)]; dice.IntN(14) > 0 {
				foot := vec{x + thick/2, shelf*pitch + 0.05, 0.34 + 0.04*dice.Float32()}
				panel(m, made(material.Smooth, spine, 50), foot, thick-0.006, tall)
				panel(m, made(material.Smooth, 0x94783c, 90), foot.Add(vec{0, 0.7 * tall, 0.004}), thick-0.012, 0.022)
			}
			x += thick
		}
	}
}

// turret is where the traitors meet.
func (s *site) turret() {
	s.ground.Disc(floor(material.Setts, 0x58524c, 0, 0), vec{}, 40, 12)
	s.rug(1.9, 0x48141a)
	s.rotunda(made(material.OldBrick, 0x6c5c50, 0), 4.6, 4, 10, func(m *mesh.Mesh, bay int) {
		switch bay {
		case 0, 3, 7:
			window(m, moonlit, vec{0, 0.9, 0}, 1.1, 2.6)
		case 5:
			door(m, vec{}, 1.3, 2.5)
		default:
			banner(m, vec{0, 3.3, 0}, 1.1, 2.6)
		}
	})
	drum(&s.solid, dressed, vec{}, 8, profile{0.46, 0}, profile{0.42, 0.14}, profile{0.22, 0.22}, profile{0.2, 0.72}, profile{0.5, 0.86}, profile{0.5, 0.94}, profile{0, 0.94})
	box(&s.solid, paper, vec{0, 0.94, 0.25}, vec{0.3, 0.004, 0.22})
	s.solid.Disc(crimson, vec{0.06, 0.95, 0.29}, 0.03, 8)
	s.candelabrum(vec{0, 0.94, -0.1}, 0.05, 0.16, 4)
	for _, bearing := range []float32{0.1, 0.4, 0.6, 0.9} {
		s.candelabrum(around(turn(bearing-0.05), 3.7), 1.1, 0.2, 3)
	}
}
