package figure

import "stiny/assets/humanoid"

// hairlines give how low hair hangs at each turn from the front to the nape.
var hairlines = map[HairStyle]profile{
	Short: {{0, 1.752}, {0.11, 1.745}, {0.17, 1.71}, {0.205, 1.655}, {0.235, 1.69}, {0.29, 1.68}, {0.36, 1.62}, {0.5, 1.6}},
	Bob:   {{0, 1.738}, {0.08, 1.725}, {0.135, 1.69}, {0.16, 1.61}, {0.2, 1.585}, {0.3, 1.58}, {0.5, 1.59}},
	Long:  {{0, 1.752}, {0.08, 1.73}, {0.14, 1.68}, {0.175, 1.56}, {0.22, 1.52}, {0.3, 1.5}, {0.5, 1.46}},
}

func (t *tailor) sewHair() {
	color := t.Hair.linear()
	t.sew(leather, 72, 16, func(u, v float32) stitch {
		turn := u - 0.5 + 0.05*sin(u)
		y, lock := mix(hairlines[t.HairStyle].at(abs(turn))[0], crown, v), sin(24*turn+0.5*sin(v))+0.5*sin(17*turn)
		body := (0.005 + 0.0009*lock) * rise(-0.02, 0.12, v)
		at := t.scalp(turn, y, body)
		if t.HairStyle != Short {
			// It falls straight from the widest part of the head, and turns under.
			fall := rise(1.73, 1.62, y)
			at = t.scalp(turn, max(y, eyeY), body+fall*(0.004+(0.014+0.0012*lock)*root(rise(0, 0.2, v))))
			at[1] = min(at[1], y+0.005)
		}
		return stitch{at, color.Mul((1 + 0.16*lock) * mix(0.6, 1, rise(0, 0.2, v))), by(humanoid.Head).and(humanoid.Neck, 0.7*rise(1.6, 1.48, y))}
	})
	if t.Moustache {
		t.sew(wool, 20, 4, func(u, v float32) stitch {
			x := 2*u - 1
			thick := root(1-x*x) * (1 - 0.3*bump(x, 0.12))
			return t.face(0.034*x, mouthY+0.0125-0.009*x*x+(v-0.5)*0.015*thick, 0.001+0.007*thick*sin(v/2), color.Mul(1+0.15*sin(5*x)))
		})
	}
	if t.Beard {
		edge := profile{{0, mouthY - 0.012}, {0.05, mouthY - 0.008}, {0.085, mouthY + 0.012}, {0.16, 1.628}, {0.2, 1.66}, {0.24, 1.65}}
		t.sew(wool, 40, 10, func(u, v float32) stitch {
			turn := mix(-0.24, 0.24, u)
			y, thick := mix(chin, edge.at(abs(turn))[0], v), rise(1, 0.7, v)
			at := t.headAt(turn, y, 0.0004+0.006*thick)
			at[1] -= 0.009 * (1 - v)
			return stitch{at, blend(t.complexion(at).Mul(0.6), color.Mul(1+0.15*sin(40*turn)), root(thick)), by(humanoid.Head)}
		})
	}
}
