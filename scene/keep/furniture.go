package keep

import (
	"math"

	"stiny/assets/material"
	"stiny/scene/mesh"
)

// seatHeight suits the sitting pose of people of usual height.
const seatHeight = 0.42

// chair faces north.
func chair(m *mesh.Mesh) {
	for _, x := range []float32{-0.29, 0.29} {
		box(m, walnut, vec{x, 0, -0.2}, vec{0.06, seatHeight, 0.06})
		box(m, walnut, vec{x, 0, 0.27}, vec{0.06, 0.98, 0.06})
		m.Lathe(brass, vec{x, 0.98, 0.27}, 6, profile{0.02, 0}, profile{0.04, 0.04}, profile{0, 0.11})
	}
	box(m, walnut, vec{0, seatHeight - 0.1, 0.03}, vec{0.62, 0.06, 0.52})
	box(m, crimson, vec{0, seatHeight - 0.04, 0.02}, vec{0.54, 0.04, 0.46})
	box(m, walnut, vec{0, seatHeight, 0.28}, vec{0.54, 0.5, 0.035})
	box(m, crimson, vec{0, seatHeight + 0.1, 0.28}, vec{0.42, 0.36, 0.06})
	for _, side := range []float32{-1, 1} {
		m.Face(walnut, vec{0.27 * side, 0.92, 0.28 - 0.018*side}, vec{-0.27 * side, 0.92, 0.28 - 0.018*side}, vec{0, 1.06, 0.28 - 0.018*side})
	}
}

// trestle is a table with its top at 0.78.
func trestle(m *mesh.Mesh, length, width float32) {
	box(m, oak, vec{0, 0.72, 0}, vec{length, 0.06, width})
	box(m, walnut, vec{0, 0.25, 0}, vec{length * 0.8, 0.08, 0.06})
	for _, side := range []float32{-0.4, 0.4} {
		box(m, walnut, vec{side * length, 0, 0}, vec{0.08, 0.72, width * 0.5})
		box(m, walnut, vec{side * length, 0, 0}, vec{0.1, 0.08, width * 0.9})
	}
}

func book(m *mesh.Mesh, at vec) {
	box(m, crimson, at, vec{0.48, 0.02, 0.32})
	box(m, paper, at.Add(vec{-0.115, 0.02, 0}), vec{0.22, 0.025, 0.29})
	box(m, paper, at.Add(vec{0.115, 0.02, 0}), vec{0.22, 0.025, 0.29})
}

func barrel(m *mesh.Mesh, foot vec) {
	drum(m, oak, foot, 10, profile{0.3, 0}, profile{0.38, 0.3}, profile{0.38, 0.6}, profile{0.3, 0.9}, profile{0, 0.9})
	for _, y := range []float32{0.26, 0.58} {
		drum(m, iron, foot, 10, profile{0.39, y}, profile{0.39, y + 0.06})
	}
}

func (s *site) glow(at vec, radius float32) {
	s.halos.Card(mesh.Paint{Color: mesh.RGB(0xffa850).Fade(0.8)}, at, radius, 0)
}

func (s *site) candle(foot vec, height float32) {
	s.solid.Lathe(wax, foot, 6, profile{0.024, 0}, profile{0.022, height}, profile{0, height})
	s.solid.Lathe(flame, raised(foot, height), 5, profile{0, 0}, profile{0.013, 0.02}, profile{0, 0.07})
	s.glow(raised(foot, height+0.03), 0.17)
}

// candelabrum has a stem of a height, and candles around its top.
func (s *site) candelabrum(foot vec, height, spread float32, candles int) {
	s.solid.Lathe(iron, foot, 8, profile{0.06 + height/10, 0}, profile{0.025, 0.04 + height/20}, profile{0.016, height})
	s.candle(raised(foot, height), 0.22)
	for i := range candles {
		cup := raised(foot.Add(around(turn(float32(i)/float32(candles)), spread)), height-0.05)
		s.solid.Rod(iron, raised(foot, max(height-0.05-spread*0.7, 0.03)), cup, 4, 0.01, 0.01)
		s.solid.Lathe(iron, cup, 6, profile{0, -0.01}, profile{0.045, 0.01}, profile{0, 0.01})
		s.candle(cup, 0.12+0.03*float32(i%3))
	}
}

// torch leans out from a wall toward a bearing.
func (s *site) torch(at vec, bearing float32) {
	head := raised(at.Add(around(bearing, 0.3)), 0.55)
	s.solid.Rod(iron, at, head, 5, 0.02, 0.06)
	s.solid.Lathe(flame, head, 6, profile{0.04, 0}, profile{0.085, 0.09}, profile{0.04, 0.22}, profile{0, 0.36})
	s.glow(raised(head, 0.14), 0.8)
}

// shade darkens the floor under something.
func (s *site) shade(at vec, radius float32) {
	s.pools.Disc(mesh.Paint{Color: mesh.Color{170, 0, 0, 255}}, at, radius, 10)
}

// Blaze adds the tongues of a fire at a time, in seconds. Its size is 1 for a bonfire.
func Blaze(m *mesh.Mesh, foot vec, size float32, clock float64) {
	const tongues = 17
	wave := func(i int, rate float64) float32 {
		return float32(math.Sin(clock*rate*(1+0.13*float64(i%5)) + float64(i*i)))
	}
	for i := range tongues {
		out := float32(math.Sqrt(float64(i) / tongues))
		base, height := foot.Add(around(2.4*float32(i), 0.42*out*size)), size*(1.35-0.95*out)*(1+0.2*wave(i, 5))
		first, girth := len(m.Vertices), size*(0.17-0.06*out)
		m.Lathe(flame, base, 6, profile{girth * 0.6, 0}, profile{girth, 0.18 * height}, profile{girth * 0.7, 0.42 * height}, profile{girth * 0.28, 0.7 * height}, profile{0, height})
		for k := first; k < len(m.Vertices); k++ {
			v := &m.Vertices[k]
			up := (v.Position[1] - base[1]) / height
			sway := size * 0.09 * up * float32(math.Sin(float64(6*up)-clock*7+float64(i)))
			v.Position = v.Position.Add(vec{sway, 0, sway * wave(i, 2)}).Add(foot.Sub(base).Mul(0.45 * up))
			v.Color, v.Detail = mesh.Color{255, uint8(190 - 120*up - 40*out), uint8(70 - 60*up), 255}, [4]uint8{90}
		}
	}
	for i := range 12 {
		_, age := math.Modf(clock*0.45 + float64(i)*0.37)
		at := raised(foot.Add(around(2.4*float32(i)+float32(age)*2, size*0.45*float32(age))), size*(0.8+1.9*float32(age)))
		m.Lathe(flame, at, 3, profile{0, 0}, profile{0.012 * size * float32(1-age), 0.015}, profile{0, 0.04})
	}
}

// Helm returns a great helm about the middle of a head that faces +Z.
func Helm() *mesh.Mesh {
	var m mesh.Mesh
	steel := mesh.Paint{Color: mesh.RGB(0x74787e), Detail: [4]uint8{1, 150, uint8(material.Smooth), 90}}
	m.Lathe(steel, vec{}, 16, profile{0.15, -0.17}, profile{0.142, -0.1}, profile{0.142, 0.015})
	m.Lathe(sable, vec{}, 16, profile{0.138, 0.015}, profile{0.138, 0.04})
	m.Lathe(steel, vec{}, 16, profile{0.146, 0.04}, profile{0.135, 0.12}, profile{0.08, 0.19}, profile{0, 0.22})
	box(&m, brass, vec{0, -0.16, 0.142}, vec{0.025, 0.26, 0.016})
	return &m
}

// Cloak returns a traitor's, open at the front, to hang from the neck of someone who faces +Z.
func Cloak() *mesh.Mesh {
	const folds, gap = 30, 0.07
	outline := []profile{{0.41, -1.36}, {0.38, -0.7}, {0.34, -0.26}, {0.3, -0.11}, {0.22, -0.025}, {0.13, 0.01}, {0.17, 0.06}}
	at := func(fold, row int) vec {
		share, p := float32(fold)/folds, outline[row]
		open := gap * (1 - 0.5*p[1])
		out := around(turn(0.5+open+(1-2*open)*share), p[0]*(1+0.07*float32(fold%2)*min(-p[1]*2, 1)))
		return vec{out[0], p[1], 0.72 * out[2]}
	}
	var m mesh.Mesh
	for fold := range folds {
		for row := 1; row < len(outline); row++ {
			a, b, c, d := at(fold+1, row-1), at(fold, row-1), at(fold, row), at(fold+1, row)
			m.Face(made(material.Smooth, 0x1e3428, 30), a, b, c, d)
			m.Face(crimson, d, c, b, a)
		}
	}
	m.Soften(0.3)
	return &m
}
