package keep

import (
	"stiny/assets/prop"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	wax = render.SolidPaint{Color: mesh.RGB(0xb8a47c), Glow: 3}.Pack()
	// litWax is the top of a candle, which its flame shines through.
	litWax    = render.SolidPaint{Color: mesh.RGB(0xe0a860), Glow: 22}.Pack()
	haloPaint = mesh.Paint{Color: mesh.RGB(0xff9840).Fade(0.5)}
)

const candleHalo = 0.15

func candleFlame(wick vec) render.Flame {
	return render.Flame{Foot: wick, Width: 0.026, Height: 0.075, Color: flameColors[Natural].edge, Calm: true}
}

// lightCandle lights one that moves.
func lightCandle(life *render.Life, wick vec) {
	life.Flames = append(life.Flames, candleFlame(wick))
	life.Glows.Card(haloPaint, mesh.Raised(wick, 0.03), candleHalo, 0)
}

func (s *site) lightWick(wick vec) {
	s.flames = append(s.flames, candleFlame(wick))
	s.halos = append(s.halos, halo{at: mesh.Raised(wick, 0.03), radius: candleHalo})
}

// addCandle adds one down which some wax has run.
func (s *site) addCandle(foot vec, height float32) {
	const radius, sides = 0.02, 6
	m := &s.solid
	top := mesh.Raised(foot, height)
	m.Lathe(wax, foot, sides, mesh.Profile{{radius * 1.4, 0}, {radius, 0.012}, {radius, height - 0.02}})
	m.Lathe(litWax, top, sides, mesh.Profile{{radius, -0.02}, {radius, 0}, {0, -0.004}})
	run := top.Add(around(height*90, radius))
	m.Rod(wax, mesh.Raised(run, -0.5*height), run, 3, 0.004, 0.008)
	s.lightWick(top)
}

// addPool adds the light of some small flames, which reaches only what is near them.
func (s *site) addPool(at vec, strength float32) {
	s.lamps = append(s.lamps, render.Lamp{At: at, Color: firelight(strength), Core: 0.8, Reach: 4.2})
}

// addSconce adds a candle on a wall.
func (s *site) addSconce(at vec) {
	cup := at.Add(vec{0, 0, 0.2})
	s.solid.Pipe(iron, 4, 0.01, mesh.Raised(at, -0.1), at.Add(vec{0, -0.16, 0.12}), cup)
	s.solid.Lathe(iron, cup, 6, drip)
	s.addCandle(cup, 0.14)
	s.addPool(cup.Add(vec{0, 0.2, 0.1}), 0.12)
}

// addLantern adds one that is alight.
func (s *site) addLantern(foot vec) {
	s.addProp(prop.Lantern, foot)
	s.solid.Lathe(litWax, foot, 6, mesh.Profile{{0.024, 0.03}, {0.024, 0.15}, {0, 0.15}})
	s.lightWick(mesh.Raised(foot, 0.15))
}

// drip is the pan under a candle.
var drip = mesh.Profile{{0, -0.01}, {0.045, 0.01}, {0, 0.01}}

// candelabrum has a candle on its stem, and one on each of the arms that spread from it.
type candelabrum struct {
	foot           vec
	height, spread float32
	arms           int
}

func (s *site) addCandelabrum(c candelabrum) {
	m := &s.solid
	stem := mesh.Profile{
		{0.06 + c.height/10, 0}, {0.02, 0.02 + c.height/12}, {0.014, 0.5 * c.height}, {0.035, 0.53 * c.height}, {0.014, 0.56 * c.height},
		{0.014, c.height},
	}
	m.Lathe(iron, c.foot, 6, stem)
	s.addCandle(mesh.Raised(c.foot, c.height), 0.2)
	// One that stands on a table is among its place's main lights.
	if c.foot.Y() == 0 {
		s.addPool(mesh.Raised(c.foot, c.height+0.3), 0.085*float32(c.arms))
	}

	cupHeight := c.height - 0.05
	elbow := max(cupHeight-c.spread*0.6, 0.015)
	for arm := range c.arms {
		outward := around(turn(float32(arm)/float32(c.arms)), c.spread)
		cup := mesh.Raised(c.foot.Add(outward), cupHeight)
		m.Pipe(iron, 3, 0.01, mesh.Raised(c.foot, elbow), mesh.Raised(c.foot.Add(outward.Mul(0.75)), elbow), cup)
		m.Lathe(iron, cup, 6, drip)
		s.addCandle(cup, 0.1+0.03*float32(arm%3))
	}
}

// addChandelier hangs a wheel of candles by chains from a hook. Its light is among its place's main ones.
func (s *site) addChandelier(middle vec, radius, hook float32) {
	const candles = 12
	m := &s.solid
	rim := mesh.Circle(middle, radius, candles)
	m.Pipe(iron, 4, 0.028, rim...)
	ring := mesh.Raised(middle, 1.4*radius)
	m.Rod(iron, ring, mesh.AtHeight(middle, hook), 4, 0.018, 0.018)
	for i, at := range rim[1:] {
		s.addCandle(mesh.Raised(at, 0.02), 0.12+0.03*float32(i%3))
		if i%3 == 0 {
			m.Rod(iron, at, ring, 3, 0.01, 0.01)
		}
	}
}

// addTorch adds one that leans out from a wall toward a bearing.
func (s *site) addTorch(at vec, bearing float32) {
	head := mesh.Raised(at.Add(around(bearing, 0.38)), 0.5)
	s.solid.Rod(darkWood, at, head, 5, 0.018, 0.035)
	s.solid.Rod(iron, mesh.Raised(at, 0.35), mesh.Raised(head, -0.1), 4, 0.012, 0.012)
	s.solid.Lathe(iron, head, 6, mesh.Profile{{0.03, -0.06}, {0.075, 0.06}, {0, 0.04}})
	s.flames = append(s.flames, render.Flame{Foot: head, Width: 0.3, Height: 0.62, Color: flameColors[Natural].edge, Sparks: 2})
	s.halos = append(s.halos, halo{at: mesh.Raised(head, 0.2), radius: 0.75})
	light := mesh.Raised(head.Add(around(bearing, 0.2)), 0.2)
	s.lamps = append(s.lamps, render.Lamp{At: light, Color: firelight(0.42), Core: 0.75, Reach: 5.5})
}

// addBrazier adds a basket of fire on a post.
func (s *site) addBrazier(foot vec) {
	top := mesh.Raised(foot, 0.45)
	s.solid.Lathe(iron, foot, 8, mesh.Profile{{0.2, 0}, {0.06, 0.12}, {0.28, 0.3}, {0.36, 0.52}, {0, 0.45}})
	s.flames = append(s.flames, render.Flame{Foot: top, Width: 0.95, Height: 1.6, Color: flameColors[Natural].edge, Sparks: 14})
	s.halos = append(s.halos, halo{at: mesh.Raised(top, 0.4), radius: 1.5})
	s.lamps = append(s.lamps, render.Lamp{At: mesh.Raised(top, 0.7), Color: firelight(1.5), Core: 1.6, Reach: 15, Housing: 0.9})
}

// addCandles stands three together, with their light.
func (s *site) addCandles(at vec) {
	for i := float32(0); i < 3; i++ {
		s.addCandle(at.Add(around(mesh.GoldenAngle*i, 0.06)), 0.12+0.07*i)
	}
	s.addPool(at.Add(vec{0, 0.45, 0.25}), 0.26)
}
