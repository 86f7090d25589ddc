package keep

import (
	"math"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	wax   = render.SolidPaint{Color: mesh.RGB(0xd8c8a0), Glow: 8}.Pack()
	flame = render.SolidPaint{Color: mesh.RGB(0xffb858), Glow: 160}.Pack()
	// blaze is coloured vertex by vertex.
	blaze = render.SolidPaint{Glow: 90}.Pack()
)

func (s *site) addHalo(at vec, radius float32) {
	s.halos.Card(mesh.Paint{Color: mesh.RGB(0xffa850).Fade(0.8)}, at, radius, 0)
}

func (s *site) addCandle(foot vec, height float32) {
	s.solid.Lathe(wax, foot, 6, mesh.Profile{{0.024, 0}, {0.022, height}, {0, height}})
	s.solid.Lathe(flame, mesh.Raised(foot, height), 5, mesh.Profile{{0, 0}, {0.013, 0.02}, {0, 0.07}})
	s.addHalo(mesh.Raised(foot, height+0.03), 0.17)
}

// candelabrum has a candle on its stem, and one on each of the arms that spread from it.
type candelabrum struct {
	foot           vec
	height, spread float32
	arms           int
}

func (s *site) addCandelabrum(c candelabrum) {
	stem := mesh.Profile{{0.06 + c.height/10, 0}, {0.025, 0.04 + c.height/20}, {0.016, c.height}}
	s.solid.Lathe(iron, c.foot, 8, stem)
	s.addCandle(mesh.Raised(c.foot, c.height), 0.22)
	// One that stands on a table is among its place's main lights.
	if c.foot.Y() == 0 {
		color := firelight(0.055 * float32(c.arms))
		s.lamps = append(s.lamps, render.Lamp{At: mesh.Raised(c.foot, c.height+0.3), Color: color, Core: 0.9, Reach: 5})
	}

	cupHeight := c.height - 0.05
	fork := mesh.Raised(c.foot, max(cupHeight-c.spread*0.7, 0.03))
	for arm := range c.arms {
		outward := around(turn(float32(arm)/float32(c.arms)), c.spread)
		cup := mesh.Raised(c.foot.Add(outward), cupHeight)
		s.solid.Rod(iron, fork, cup, 4, 0.01, 0.01)
		s.solid.Lathe(iron, cup, 6, mesh.Profile{{0, -0.01}, {0.045, 0.01}, {0, 0.01}})
		s.addCandle(cup, 0.12+0.03*float32(arm%3))
	}
}

// addTorch adds one that leans out from a wall toward a bearing.
func (s *site) addTorch(at vec, bearing float32) {
	head := mesh.Raised(at.Add(around(bearing, 0.3)), 0.55)
	s.solid.Rod(iron, at, head, 5, 0.02, 0.06)
	s.solid.Lathe(flame, head, 6, mesh.Profile{{0.04, 0}, {0.085, 0.09}, {0.04, 0.22}, {0, 0.36}})
	s.addHalo(mesh.Raised(head, 0.14), 0.8)
	flame := mesh.Raised(head.Add(around(bearing, 0.25)), 0.2)
	s.lamps = append(s.lamps, render.Lamp{At: flame, Color: firelight(0.3), Core: 1.1, Reach: 6})
}

const tongues, sparks = 17, 12

// Flame is the colour that a fire burns with.
type Flame int

// The flames.
const (
	Natural Flame = iota
	Green
	Red
)

// flames has the colours of a tongue's root and tip in sRGB, and that of the light which it gives.
var flames = [...]struct{ root, tip, light vec }{
	Natural: {root: vec{255, 190, 70}, tip: vec{255, 70, 10}, light: firelight(1)},
	Green:   {root: vec{90, 230, 120}, tip: vec{0, 150, 50}, light: vec{0.42, 0.8, 0.42}},
	Red:     {root: vec{235, 36, 44}, tip: vec{150, 0, 16}, light: vec{1, 0.27, 0.22}},
}

// Glow is the colour of the air around it.
func (f Flame) Glow() mesh.Color { return f.colorAt(0.3) }

// colorAt goes from a tongue's root, at 0, to its tip.
func (f Flame) colorAt(upward float32) mesh.Color {
	root, tip := flames[f].root, flames[f].tip
	color := root.Add(tip.Sub(root).Mul(min(upward, 1)))
	return mesh.Color{uint8(color[0]), uint8(color[1]), uint8(color[2]), 255}
}

// AddFire adds the tongues and sparks of a fire at a time, in seconds. Its size is 1 for a bonfire.
func AddFire(m *mesh.Mesh, foot vec, size float32, burning Flame, clock float64) {
	f := fire{foot: foot, size: size, flame: burning, clock: clock}
	for i := range tongues {
		f.addTongue(m, i)
	}
	for i := range sparks {
		f.addSpark(m, i)
	}
}

type fire struct {
	foot  vec
	size  float32
	flame Flame
	clock float64
}

// flicker swings between -1 and 1, at about a rate in radians a second. No two tongues are in step.
func (f fire) flicker(tongue int, rate float64) float32 {
	detuning := 1 + 0.13*float64(tongue%5)
	phase := float64(tongue * tongue)
	return float32(math.Sin(f.clock*rate*detuning + phase))
}

// addTongue sets them in a spiral from the middle. The outer ones are lower, thinner and redder.
func (f fire) addTongue(m *mesh.Mesh, i int) {
	outward := float32(math.Sqrt(float64(i) / tongues))
	base := f.foot.Add(around(goldenAngle*float32(i), 0.42*outward*f.size))
	height := f.size * (1.35 - 0.95*outward) * (1 + 0.2*f.flicker(i, 5))
	radius := f.size * (0.17 - 0.06*outward)
	tongue := mesh.Profile{
		{radius * 0.6, 0}, {radius, 0.18 * height}, {radius * 0.7, 0.42 * height}, {radius * 0.28, 0.7 * height}, {0, height},
	}
	first := len(m.Vertices)
	m.Lathe(blaze, base, 6, tongue)

	// A wave runs up the tongue, which leans to the middle and reddens toward its tip.
	added := m.Vertices[first:]
	for k := range added {
		v := &added[k]
		upward := (v.Position.Y() - base.Y()) / height
		wave := float32(math.Sin(float64(6*upward) - f.clock*7 + float64(i)))
		sway := f.size * 0.09 * upward * wave
		lean := f.foot.Sub(base).Mul(0.45 * upward)
		v.Position = v.Position.Add(vec{sway, 0, sway * f.flicker(i, 2)}).Add(lean)
		v.Color = f.flame.colorAt(upward + outward/3)
	}
}

// addSpark adds one that spirals up, shrinks to nothing, and begins again.
func (f fire) addSpark(m *mesh.Mesh, i int) {
	_, age := math.Modf(f.clock*0.45 + float64(i)*0.37)
	bearing := goldenAngle*float32(i) + float32(age)*2
	drift := around(bearing, f.size*0.45*float32(age))
	at := mesh.Raised(f.foot.Add(drift), f.size*(0.8+1.9*float32(age)))
	radius := 0.012 * f.size * float32(1-age)
	m.Lathe(flame, at, 3, mesh.Profile{{0, 0}, {radius, 0.015}, {0, 0.04}})
}
