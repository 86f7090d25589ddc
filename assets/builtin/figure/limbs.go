package figure

import "stiny/assets/humanoid"

// legSpread is from the middle to each leg.
const legSpread = 0.082

func (t *tailor) sewArm(side humanoid.Side) {
	const wrist = upperArm + forearm
	girth := t.pick(1, 0.84) + 0.12*t.Girth
	radii := profile{{-0.042, 0}, {-0.032, 0.028}, {0, 0.051}, {0.07, 0.058}, {upperArm, 0.05}, {0.38, 0.049}, {wrist - 0.07, 0.042}, {wrist, 0.041}}
	distances := profile{{0, wrist}, {0.75, 0.06}, {0.92, -0.028}, {1, -0.042}}
	sleeve := func(u, along, lift float32, dye Dye) stitch {
		crease := sin(along*22+0.4*sin(u)) * bump(along-upperArm, 0.07)
		radius := radii.at(along)[0]*girth + 0.002*crease + lift
		h := by(side.Of(humanoid.Clavicle)).and(side.Of(humanoid.UpperArm), rise(-0.07, 0.05, along)).and(side.Of(humanoid.Forearm), rise(upperArm-0.05, upperArm+0.05, along))
		at := t.shoulder().Add(armAlong.Mul(along)).Add(armOut.Mul(radius * sin(u))).Add(ahead.Mul(radius * 1.08 * cos(u)))
		return stitch{at, dye.linear().Mul(0.92 + 0.08*crease + 0.1*sin(u)), h}
	}
	t.sewSide(side, wool, 14, 26, func(u, v float32) stitch { return sleeve(u, distances.at(v)[0], 0, t.Coat) })
	cuff := profile{{0, 0.003, -0.02}, {0.25, 0.004, 0.003}, {0.75, -0.055, 0.006}, {1, -0.058, 0}}
	t.sewSide(side, wool, 14, 4, func(u, v float32) stitch { return sleeve(u, wrist+cuff.at(v)[0], cuff.at(v)[1], t.Lapels) })
}

// finger gives the root, direction and length of a finger of the left hand.
func (t *tailor) finger(index int) (base, along vec, length float32) {
	size := t.pick(1, 0.88)
	if index == 0 {
		return t.wrist().Add(armAlong.Mul(0.025 * size)).Add(ahead.Mul(0.018 * size)), armAlong.Add(ahead.Mul(0.75)).Sub(armOut.Mul(0.35)).Normalize(), 0.098 * size
	}
	spread := 2.5 - float32(index)
	return t.wrist().Add(armAlong.Mul((0.092 - 0.004*abs(spread)) * size)).Add(ahead.Mul(0.0185 * spread * size)), armAlong.Add(ahead.Mul(0.03 * spread)).Normalize(),
		[]float32{0, 0.078, 0.084, 0.079, 0.064}[index] * size
}

func (t *tailor) sewHand(side humanoid.Side) {
	f, color, size := leather, t.Gloves.linear(), t.pick(1, 0.88)
	if t.Gloves == 0 {
		f, color = skin, t.Skin.linear()
	}
	palm := profile{{-0.03, 0.021, 0.027}, {0.005, 0.019, 0.028}, {0.045, 0.018, 0.04}, {0.085, 0.013, 0.04}, {0.1, 0.004, 0.03}}
	t.sewSide(side, f, 12, 7, func(u, v float32) stitch {
		along := mix(0.1, -0.03, v)
		r := palm.at(along).Mul(size)
		at := t.wrist().Add(armAlong.Mul(along * size)).Add(armOut.Mul(r[0] * sin(u))).Add(ahead.Mul(r[1] * cos(u)))
		return stitch{at, color, by(side.Of(humanoid.Forearm)).and(side.Of(humanoid.Hand), rise(-0.02, 0.02, along))}
	})
	for index := range humanoid.Fingers {
		base, along, length := t.finger(index)
		across := along.Cross(armOut).Normalize()
		t.sewSide(side, f, 6, 7, func(u, v float32) stitch {
			part := mix(1, -0.15, v*root(v))
			radius, h := size*mix(0.0105, 0.0085, part)*root(rise(1, 0.86, part)), by(side.Of(humanoid.Hand))
			if index == 0 {
				radius *= mix(1.7, 1.05, rise(0, 0.7, part))
			}
			for knuckle := range humanoid.Knuckles {
				h = h.and(side.Of(humanoid.Finger(index, knuckle)), rise(-0.12, 0.12, part-0.36*float32(knuckle)))
			}
			return stitch{base.Add(along.Mul(length * part)).Add(across.Cross(along).Mul(radius * sin(u))).Add(across.Mul(radius * cos(u))), color, h}
		})
	}
}

func (t *tailor) sewLeg(side humanoid.Side) {
	holdAt := func(y float32) hold {
		return by(side.Of(humanoid.Foot)).and(side.Of(humanoid.Shin), rise(0.06, 0.13, y)).and(side.Of(humanoid.Thigh), rise(0.45, 0.57, y))
	}
	radii := profile{{0.07, 0.05, 0.06, 0.002}, {0.14, 0.049, 0.056, -0.004}, {0.36, 0.058, 0.066, -0.008}, {0.51, 0.061, 0.068, 0.005}, {0.75, 0.078, 0.086, 0.004}, {0.92, 0.08, 0.09, 0}}
	if t.Woman {
		radii = profile{{0.07, 0.031, 0.04, -0.008}, {0.14, 0.029, 0.035, -0.012}, {0.36, 0.048, 0.054, -0.014}, {0.5, 0.046, 0.05, 0.005}, {0.75, 0.072, 0.078, 0.004}, {0.92, 0.078, 0.084, 0}}
	}
	leg := func(u, y, lift float32, color vec) stitch {
		r := radii.at(y)
		return stitch{vec{legSpread + (r[0]+lift)*sin(u), y, r[2] + (r[1]+lift)*cos(u)}, color, holdAt(y)}
	}
	// What the coat always hides is left out, so that it cannot come through.
	top := min(t.Hem+0.17, 0.92)
	t.sewSide(side, wool, 14, 14, func(u, v float32) stitch {
		y := mix(0.07, top, v)
		return leg(u, y, t.pick(0.005, 0)*bump(sin(u/2), 0.12), t.Legs.linear().Mul(1-0.6*rise(t.Hem-0.12, t.Hem+0.05, y)))
	})
	if t.Woman {
		t.sewSide(side, leather, 14, 8, func(u, v float32) stitch { return leg(u, mix(0.05, 0.37, v), 0.004, t.Shoes.linear()) })
	}
	t.sewShoe(side)
}

func (t *tailor) sewShoe(side humanoid.Side) {
	size := t.pick(1, 0.86)
	last := profile{{-0.078, 0.002, 0.06}, {-0.068, 0.026, 0.09}, {-0.02, 0.038, 0.115}, {0.04, 0.042, 0.095}, {0.11, 0.047, 0.056}, {0.17, 0.034, 0.04}, {0.205, 0.002, 0.022}}
	t.sewSide(side, leather, 14, 14, func(u, v float32) stitch {
		z := mix(0.205, -0.078, 0.5-0.5*cos(v/2))
		r := last.at(z)
		y := r[1] * max(0.42+0.58*cos(u), 0)
		h := by(side.Of(humanoid.Foot)).and(side.Of(humanoid.Toes), rise(0.085, 0.14, z))
		return stitch{vec{legSpread + r[0]*size*sin(u), y, z * mix(1, size, 0.5)}, t.Shoes.linear().Mul(mix(0.25, 1, rise(0.004, 0.02, y))), h}
	})
}
