package figure

import (
	"math"

	"stiny/assets/humanoid"
)

// Landmarks of the face.
const (
	chin   = 1.556
	mouthY = 1.604
	noseY  = 1.636
	eyeY   = 1.678
	eyeX   = 0.033
	crown  = 1.8
)

// cutSkull gives half the width, and the front and back, at each height.
func (t *tailor) cutSkull() {
	jaw := t.pick(1, 0.86) + 0.1*t.Girth
	t.skull = profile{
		{chin, 0.004, 0.058, 0.04}, {chin + 0.005, 0.025 * jaw, 0.078, 0.012}, {chin + 0.02, 0.047 * jaw, 0.086, -0.022},
		{mouthY, 0.064 * jaw, 0.09, -0.055}, {noseY, mix(0.072, 0.074*jaw, 0.4), 0.092, -0.08}, {eyeY, 0.076, 0.092, -0.097},
		{1.72, 0.077, 0.092, -0.102}, {1.76, 0.066, 0.076, -0.09}, {1.79, 0.036, 0.038, -0.054}, {crown, 0.002, -0.005, -0.01},
	}
}

// scalp is the bare skull at a turn from the front, lifted off it.
func (t *tailor) scalp(turn, y, lift float32) vec {
	s := t.skull.at(y)
	flat := 1 + 0.09*sin(2*turn)*sin(2*turn)*max(cos(turn), 0)
	return vec{(s[0]*flat + lift) * sin(turn), y + lift*rise(1.74, crown, y), (s[1]+s[2])/2 + ((s[1]-s[2])/2*flat+lift)*cos(turn)}
}

// relief is how far the features stand out of the skull.
func (t *tailor) relief(x, y float32) float32 {
	x, size := abs(x), t.pick(1, 0.8)
	ridge := rise(eyeY+0.012, noseY+0.002, y) * rise(noseY-0.011, noseY+0.002, y)
	nose := size * (0.021*ridge*bump(x, mix(0.0065, 0.0105, ridge)) + 0.004*bump(x, 0.008)*bump(y-eyeY, 0.02) + 0.008*bump(x-0.012*size, 0.0065)*bump(y-noseY+0.001, 0.0065))
	socket := -0.008 * size * bump(x-eyeX+0.004, 0.019) * bump(y-eyeY, 0.013)
	brow := t.pick(0.004, 0.0015) * bump(x-0.028, 0.03) * bump(y-eyeY-0.021, 0.009)
	cheek := 0.004*bump(x-0.046, 0.018)*bump(y-1.648, 0.016) - 0.002*bump(x-0.045, 0.015)*bump(y-1.612, 0.015)
	mouth := 0.005*bump(x, 0.024)*bump(y-mouthY, 0.014) + 0.005*bump(x, 0.018)*bump(y-chin-0.016, 0.011)
	return nose + socket + brow + cheek + mouth
}

func (t *tailor) headAt(turn, y, lift float32) vec {
	at := t.scalp(turn, y, lift)
	at[2] += t.relief(at[0], y) * rise(0, 0.4, cos(turn))
	return at
}

// face is a point of the face, by how far it is to the left.
func (t *tailor) face(x, y, lift float32, color vec) stitch {
	turn := float32(math.Asin(float64(min(max(x/t.skull.at(y)[0]/1.04, -1), 1)))) / (2 * math.Pi)
	return stitch{t.headAt(turn, y, lift), color, by(humanoid.Head)}
}

// complexion is warmer on the cheeks and nose, and darker in the hollows.
func (t *tailor) complexion(at vec) vec {
	x, y, front := abs(at[0]), at[1], rise(0, 0.05, at[2])
	blush := front * (t.pick(0.3, 0.6)*bump(x-0.047, 0.02)*bump(y-1.64, 0.02) + 0.35*bump(x, 0.012)*bump(y-noseY, 0.012))
	hollow := front * (t.pick(0.3, 0.42)*bump(x-eyeX, 0.018)*bump(y-eyeY-0.006, 0.01) + 0.55*bump(x-0.008, 0.007)*bump(y-noseY+0.008, 0.003) + 0.16*bump(x, 0.016)*bump(y-mouthY+0.015, 0.004))
	c := t.Skin.linear()
	return vec{c[0], c[1] * (1 - 0.3*blush), c[2] * (1 - 0.26*blush)}.Mul((1 - hollow) * mix(1, 0.7, rise(1.7, 1.74, y)))
}

func (t *tailor) sewHead() {
	heights := profile{{0, chin}, {0.1, chin + 0.012}, {0.85, 1.72}, {1, crown}}
	t.sew(skin, 52, 44, func(u, v float32) stitch {
		// Columns crowd toward the front, where the features are.
		at := t.headAt(u-0.5+0.125*sin(u), heights.at(v)[0], 0)
		return stitch{at, t.complexion(at), by(humanoid.Head)}
	})
	t.sew(skin, 14, 5, func(u, v float32) stitch {
		y, radius := mix(1.47, 1.63, v), t.pick(0.052, 0.041)+0.005*t.Girth
		h := by(humanoid.UpperChest).and(humanoid.Neck, rise(1.47, 1.53, y)).and(humanoid.Head, rise(1.54, 1.6, y))
		return stitch{vec{radius * sin(u), y, radius*cos(u) + mix(-0.018, -0.004, v)}, t.Skin.linear().Mul(mix(0.8, 0.5, v)), h}
	})
	t.sewLips()
}

func (t *tailor) sewLips() {
	full, width := t.pick(0.75, 1.05), t.pick(0.024, 0.0215)
	t.sew(skin, 16, 8, func(u, v float32) stitch {
		x, up := 2*u-1, 2*v-1
		taper := (1 - x*x) * full
		height := float32(0.0082)
		if up > 0 {
			height = 0.0068 * (1 - 0.3*bump(x, 0.16))
		}
		y := mouthY + 0.0016*x*x*x*x + up*(height*taper+0.0005)
		return t.face(x*width, y, 0.0005+0.0024*taper*abs(sin(up/2)), t.Lips.linear().Mul(mix(0.18, 1-0.2*up, rise(0, 0.25, abs(up)))))
	})
}

func (t *tailor) sewFeatures(side humanoid.Side) {
	const halfWidth = 0.0148
	// lid is the height of the upper or lower lid's edge, across from the nose.
	lid := func(u, open float32) (x, y float32) {
		return eyeX + halfWidth*(2*u-1), eyeY - 0.001 + t.pick(0.0012, 0.003)*u + open*max(sin(u/2), 0)*(1.12-0.24*u)
	}
	const upper, lower = 0.0062, -0.0042
	t.sewSide(side, gloss, 22, 8, func(u, v float32) stitch {
		x, y := lid(u, mix(lower, upper, v))
		far := vec{x - eyeX + 0.0005, y - eyeY - 0.0014}.Len()
		iris := t.Eyes.linear().Mul(rise(0.002, 0.0034, far) * mix(1.5, 0.45, rise(0.004, 0.0062, far)))
		color := blend(iris, vec{0.7, 0.66, 0.62}, rise(0.0058, 0.0072, far)).Mul(1 - 0.5*v*v)
		return t.face(x, y, 0.0006+0.0016*sin(u/2)*sin(v/2), color)
	})
	blinking := func(s stitch, part float32) stitch {
		s.hold = s.hold.and(side.Of(humanoid.Eyelid), min(max(part, 0), 1))
		return s
	}
	t.sewSide(side, skin, 10, 2, func(u, v float32) stitch {
		x, y := lid(u, upper+0.0055*v)
		s := t.face(x, y, mix(0.0028*sin(u/2)+0.0006, 0.0002, v), vec{})
		s.color = t.complexion(s.at)
		return blinking(s, (1-v)*sin(u/2))
	})
	t.sewSide(side, wool, 12, 1, func(u, v float32) stitch {
		u *= t.pick(1.02, 1.12)
		x, y := lid(u, upper)
		return blinking(t.face(x, y+(v-0.3)*t.pick(0.0014, 0.0012+0.0014*u), 0.0034*max(sin(u/2), 0)+0.001, vec{0.012, 0.008, 0.007}), sin(u/2))
	})
	t.sewSide(side, wool, 10, 2, func(u, v float32) stitch {
		y := eyeY + t.pick(0.015, 0.017) + t.pick(0.004, 0.006)*sin(u*u*0.42+u*0.1) + (v-0.5)*t.pick(0.0075, 0.0042)*root(1.02-u*u)
		return t.face(mix(0.014, 0.056, u), y, 0.0006+0.001*sin(v/2), t.Hair.linear().Mul(0.6))
	})
	t.bead(skin, stitch{vec{side.Sign() * 0.076, 1.66, -0.008}, t.Skin.linear().Mul(0.8), by(humanoid.Head)}, vec{0.008, 0.027, 0.016})
	if t.Glasses {
		t.sewGlasses(side.Sign())
	}
}

func (t *tailor) sewGlasses(sign float32) {
	wire := func(at vec) (stitch, float32) {
		return stitch{vec{sign * at[0], at[1], at[2]}, Dye(0xc8a050).linear(), by(humanoid.Head)}, 0.0013
	}
	t.wire(20, func(v float32) (stitch, float32) {
		return wire(vec{eyeX + 0.023*sin(v), eyeY + 0.021*cos(v), 0.101 - 0.005*sin(v)})
	})
	t.wire(3, func(v float32) (stitch, float32) { return wire(vec{0.011 * v, eyeY + 0.008 - 0.003*v*v, 0.106}) })
	t.wire(4, func(v float32) (stitch, float32) {
		return wire(vec{mix(0.056, 0.082, root(v)), eyeY + 0.004, mix(0.096, 0, v)})
	})
}
