package figure

import (
	"math"

	"stiny/assets/humanoid"
)

const (
	waist    = 1.08
	neckline = 1.515
	// opening is where the lapels meet.
	opening = 1.2
)

// cutTrunk gives half the width, half the depth and the middle at each height.
func (t *tailor) cutTrunk() {
	g, w := t.Girth, t.pick(0, 1)
	t.trunk = profile{
		{0.4, 0.215 + 0.02*g + t.Flare, 0.165 + 0.02*g + t.Flare, -0.005},
		{0.72, 0.196 + 0.02*g + t.Flare*0.55, 0.142 + 0.025*g + t.Flare*0.5, -0.003},
		{0.92, 0.178 + 0.025*g, 0.124 + 0.03*g, -0.004},
		{waist, 0.153 - 0.035*w + 0.04*g, 0.108 - 0.02*w + 0.04*g, 0.005 + 0.015*g},
		{1.19, 0.162 - 0.03*w + 0.03*g, 0.117 - 0.016*w + 0.03*g, 0.006 + 0.012*g},
		{1.3, 0.176 - 0.028*w + 0.02*g, 0.124 - 0.004*w + 0.015*g, 0.004 + 0.01*w},
		{1.4, 0.192 - 0.03*w + 0.012*g, 0.104 - 0.012*w + 0.01*g, -0.008},
		{1.45, 0.186 - 0.03*w + 0.012*g, 0.082 - 0.008*w + 0.008*g, -0.015},
		{1.485, 0.105 - 0.02*w, 0.068 - 0.006*w, -0.018},
		{neckline, 0.052, 0.052, -0.018},
	}
}

// around returns the coat at a height and a turn from the front, lifted off it.
func (t *tailor) around(turn, y, lift float32, dye Dye) stitch {
	size, skirt := t.trunk.at(y), rise(waist, 0.5, y)
	fold := skirt * (sin(9*turn+0.12*sin(3*turn)+0.25) + 0.4*sin(14*turn))
	lift += fold * (0.005 + t.Flare*0.11)
	squared := 1 + 0.07*sin(2*turn)*sin(2*turn)
	at := vec{(size[0]*squared + lift) * sin(turn), y + lift*rise(1.42, 1.48, y), size[2] + (size[1]*squared+lift)*cos(turn)}
	// Creases and the underarms are darker, as less light reaches them.
	shade := 1 + 0.1*fold - 0.3*bump(y-1.27, 0.1)*rise(0.8, 1, abs(sin(turn))) - 0.12*skirt
	return stitch{at, dye.linear().Mul(shade), t.trunkHold(at)}
}

// front is around for a distance to the left of the middle of the chest.
func (t *tailor) front(x, y, lift float32, dye Dye) stitch {
	return t.around(float32(math.Asin(float64(min(max(x/t.trunk.at(y)[0], -1), 1))))/(2*math.Pi), y, lift, dye)
}

func (t *tailor) trunkHold(at vec) hold {
	y, side := at[1], humanoid.Left
	if at[0] < 0 {
		side = humanoid.Right
	}
	h := by(humanoid.Hips).and(humanoid.Spine, rise(0.98, 1.12, y)).and(humanoid.Chest, rise(1.12, 1.26, y)).and(humanoid.UpperChest, rise(1.24, 1.38, y))
	h = h.and(side.Of(humanoid.Clavicle), 0.8*rise(1.33, 1.43, y)*rise(0.08, 0.18, abs(at[0])))
	// The skirt follows the thighs: its front most, since they push it.
	skirt, left := rise(1.0, 0.72, y)*mix(0.8, 0.97, rise(-0.1, 0.08, at[2])), rise(-0.09, 0.09, at[0])
	for b := range h {
		h[b] *= 1 - skirt
	}
	shin := 0.5 * rise(0.56, 0.36, y)
	for side, share := range []float32{left, 1 - left} {
		h[humanoid.Side(side).Of(humanoid.Thigh)], h[humanoid.Side(side).Of(humanoid.Shin)] = skirt*share*(1-shin), skirt*share*shin
	}
	return h
}

func (t *tailor) sewCoat() {
	heights := profile{{0, t.Hem}, {0.4, waist}, {0.7, 1.38}, {1, neckline}}
	t.sew(wool, 56, 30, func(u, v float32) stitch { return t.around(u, heights.at(v)[0], 0, t.Coat) })
	// The left front laps over the right.
	t.sew(wool, 3, 14, func(u, v float32) stitch {
		y := mix(t.Hem, opening+0.01, v)
		s := t.front(mix(-0.045, 0.02, u*u)+0.03*rise(opening-0.08, opening, y), y, 0.007*rise(0, 0.3, u)*(1.1-u)+0.0012, t.Coat)
		s.color = s.color.Mul(mix(0.3, 1, rise(0, 0.3, u)))
		return s
	})
	for _, side := range humanoid.Sides {
		t.sewLapel(side)
		for _, y := range []float32{0.97, 1.15} {
			t.bead(leather, t.front(side.Sign()*0.048+0.012, y, 0.006, 0x2a2018), vec{0.011, 0.011, 0.005})
		}
		t.sewSide(side, wool, 5, 2, func(u, v float32) stitch {
			s := t.around(mix(0.105, 0.215, u), mix(0.885, 0.935, v), mix(0.009, 0.001, v), t.Coat)
			s.color = s.color.Mul(mix(0.7, 1, v))
			return s
		})
	}
	if t.Belt != 0 {
		t.sew(wool, 36, 3, func(u, v float32) stitch {
			return t.around(u, waist+mix(-0.024, 0.024, v), 0.011*root(sin(v/2)), t.Belt)
		})
		t.wire(16, func(v float32) (stitch, float32) {
			return t.front(0.022*sin(v)*(1.3-0.3*abs(sin(v))), waist+0.024*cos(v)*(1.3-0.3*abs(cos(v))), 0.014, 0xd0a860), 0.0035
		})
	}
	if t.Cape != 0 {
		t.sewCape()
	}
}

// sewLapel also sews half of the shirt that it opens on.
func (t *tailor) sewLapel(side humanoid.Side) {
	edge := func(v float32) (x, y float32) { return 0.058 * v * (1.45 - 0.45*v), mix(opening, 1.508, v) }
	t.sewSide(side, wool, 3, 12, func(u, v float32) stitch {
		x, y := edge(v)
		s := t.front(x*u, y, 0.002, t.Shirt)
		s.color = s.color.Mul(1 - 0.55*u*u)
		return s
	})
	width := profile{{0, 0.004}, {0.62, t.pick(0.075, 0.066)}, {0.68, 0.074}, {0.72, 0.04}, {0.78, 0.058}, {1, 0.022}}
	t.sewSide(side, wool, 4, 24, func(u, v float32) stitch {
		x, y := edge(v)
		across := min(u*4/3, 1)
		s := t.front(x+width.at(v)[0]*across, y, mix(0.004+0.008*root(across), 0, rise(0.76, 1, u)), t.Lapels)
		s.color = s.color.Mul(mix(1.08, 0.35, rise(0.76, 1, u)))
		return s
	})
}

// sewCape hangs from the neck over the upper arms, and is open in front.
func (t *tailor) sewCape() {
	shape := profile{{0, 0.41, 0.185, 1.16}, {0.45, 0.315, 0.152, 1.33}, {0.7, 0.235, 0.112, 1.455}, {0.85, 0.16, 0.088, 1.495}, {1, 0.066, 0.066, 1.52}}
	t.sew(wool, 48, 14, func(u, v float32) stitch {
		size, gap := shape.at(v), mix(0.06, 0.085, v)
		turn := mix(gap, 1-gap, u)
		fold := sin(11*turn) * rise(0.8, 0, v)
		at, side := vec{(size[0] + 0.009*fold) * sin(turn), size[2], (size[1]+0.009*fold)*cos(turn) - 0.008}, humanoid.Left
		if at[0] < 0 {
			side = humanoid.Right
		}
		return stitch{at, t.Cape.linear().Mul(1 + 0.16*fold), by(humanoid.UpperChest).and(side.Of(humanoid.UpperArm), 0.9*rise(0.1, 0.3, abs(at[0]))*rise(1.5, 1.36, at[1]))}
	})
}

func (t *tailor) sewNeckwear() {
	neck := func(turn, radius, y float32, color vec) stitch {
		return stitch{vec{radius * sin(turn), y, radius*1.05*cos(turn) - 0.012}, color, by(humanoid.UpperChest).and(humanoid.Neck, 0.6*rise(1.49, 1.57, y))}
	}
	// The collar is turned up against the weather.
	t.sew(wool, 24, 5, func(u, v float32) stitch {
		turn := mix(0.11, 0.89, u)
		back := 0.5 - 0.5*cos(turn)
		return neck(turn, t.pick(0.082, 0.074)+0.004*t.Girth+0.022*v*v, mix(1.465+0.01*back, 1.525+0.055*root(back), v), t.Lapels.linear().Mul(mix(0.6, 1.05, v)))
	})
	if t.Scarf == 0 {
		t.sew(wool, 20, 3, func(u, v float32) stitch {
			return neck(u, t.pick(0.063, 0.052)-0.006*v, mix(1.47, 1.545-0.018*cos(u), v), t.Shirt.linear().Mul(mix(0.6, 1, v)))
		})
		t.sewTie()
		return
	}
	t.sew(wool, 28, 12, func(u, v float32) stitch {
		crease := sin(2.5*v + 0.5*sin(u) + 0.2*sin(2*u))
		radius := t.pick(0.056, 0.046) + (0.024+0.008*cos(u)+0.004*crease)*root(sin(v/2))
		return neck(u, radius, mix(1.475, 1.56, v)-0.02*cos(u), t.Scarf.linear().Mul(0.85+0.2*crease))
	})
	for _, tail := range []struct{ x, end, lift float32 }{{0.05, 1.13, 0.024}, {-0.02, 1.25, 0.016}} {
		t.sew(wool, 8, 14, func(u, v float32) stitch {
			pleat := sin(2*u + 0.6*v)
			s := t.front(mix(tail.x, 0.01, v*v)+(u-0.5)*mix(0.075, 0.045, v), mix(tail.end, 1.478, v), tail.lift+0.004*pleat-0.008*bump(sin(u/2), 0.2), t.Scarf)
			s.color = s.color.Mul((0.88 + 0.14*pleat) * (1 - 0.5*bump(v-0.14, 0.05)))
			return s
		})
	}
}

func (t *tailor) sewTie() {
	if t.Tie == 0 {
		return
	}
	t.sew(wool, 4, 10, func(u, v float32) stitch {
		return t.front((u-0.5)*mix(0.046, 0.016, v)*rise(-0.05, 0.3, v), mix(opening+0.02, 1.48, v), 0.003+0.005*sin(u/2), t.Tie)
	})
	t.bead(wool, stitch{vec{0, 1.493, 0.056}, t.Tie.linear(), by(humanoid.UpperChest)}, vec{0.014, 0.018, 0.011})
}
