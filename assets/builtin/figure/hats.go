package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
)

// hat is a shape turned about the head, then bent.
type hat struct {
	// crown gives the radius and the height from the head's own band upward.
	crown profile
	// brim is its width, and droop gives how far its edge falls at each turn.
	brim  float32
	droop profile
	// The hat is tipped forward and to the side, in radians. Pinch dents its crown,
	// and pull drags it toward the front.
	tip, cock, pinch, pull float32
}

var hats = map[HatStyle]hat{
	Fedora: {
		crown: profile{{0, 1, 0}, {0.5, 0.92, 0.08}, {0.65, 0.8, 0.105}, {0.8, 0.45, 0.1}, {1, 0, 0.08}},
		brim:  0.062, droop: profile{{0, 0.014}, {0.25, -0.008}, {0.5, -0.022}}, tip: 0.02, cock: 0.11, pinch: 0.3,
	},
	Cloche: {
		crown: profile{{0, 1.05, -0.012}, {0.4, 1, 0.05}, {0.7, 0.68, 0.092}, {1, 0, 0.106}},
		brim:  0.028, droop: profile{{0, 0.006}, {0.25, 0.03}, {0.5, 0.024}}, tip: -0.1, cock: 0.06,
	},
	Beret: {
		crown: profile{{0, 0.97, 0.006}, {0.12, 1, 0.02}, {0.35, 1.3, 0.04}, {0.55, 1.2, 0.066}, {0.8, 0.6, 0.088}, {1, 0, 0.092}},
		tip:   -0.2, cock: -0.24,
	},
	Cartwheel: {
		crown: profile{{0, 1, 0}, {0.45, 0.95, 0.058}, {0.65, 0.78, 0.084}, {1, 0, 0.09}},
		brim:  0.135, droop: profile{{0, 0.004}, {0.25, 0.034}, {0.5, 0.016}}, tip: -0.05, cock: -0.17,
	},
	FlatCap: {
		crown: profile{{0, 1, 0}, {0.12, 1.03, 0.012}, {0.35, 1.2, 0.034}, {0.55, 1.08, 0.062}, {0.8, 0.55, 0.084}, {1, 0, 0.088}},
		brim:  0.055, droop: profile{{0, 0.008}, {0.25, 0.016}, {0.5, 0}}, tip: 0.02, cock: 0.05, pull: 0.026,
	},
	TopHat: {
		crown: profile{{0, 1, 0}, {0.3, 0.95, 0.07}, {0.66, 1.03, 0.155}, {0.72, 0.99, 0.163}, {0.8, 0.8, 0.163}, {1, 0, 0.163}},
		brim:  0.044, droop: profile{{0, 0.006}, {0.25, -0.022}, {0.5, 0.006}}, tip: -0.03, cock: -0.06,
	},
	Bowler: {
		crown: profile{{0, 1, 0}, {0.4, 0.98, 0.06}, {0.7, 0.7, 0.108}, {1, 0, 0.126}},
		brim:  0.036, droop: profile{{0, 0.002}, {0.25, -0.02}, {0.5, -0.002}}, tip: -0.02,
	},
}

func (t *tailor) sewHat() {
	h, worn := hats[t.HatStyle]
	if !worn {
		return
	}
	const halfWidth, halfLength = 0.088, 0.107
	tilt := mgl32.Rotate3DZ(h.cock).Mul3(mgl32.Rotate3DX(h.tip))
	wear := func(turn, radius, out, y float32, color vec) stitch {
		at := vec{(halfWidth*radius + out) * sin(turn), y, (halfLength*radius + out) * cos(turn)}
		at[0] *= 1 - h.pinch*rise(0.02, 0.1, y)*rise(-0.04, 0.09, at[2])
		at[2] += h.pull * rise(0, 0.03, y) * rise(-0.1, 0.1, at[2])
		return stitch{tilt.Mul3x1(at).Add(vec{0, 1.728, -0.005}), color, by(humanoid.Head)}
	}
	t.sew(wool, 32, 16, func(u, v float32) stitch {
		c := h.crown.at(v)
		return wear(u, c[0], 0, c[1], t.Hat.linear())
	})
	if t.Band != 0 {
		t.sew(wool, 32, 2, func(u, v float32) stitch {
			c := h.crown.at(v * 0.03 * 0.4 / h.crown.at(0.4)[1])
			return wear(u, c[0], 0.002, c[1], t.Band.linear())
		})
	}
	if h.brim == 0 {
		return
	}
	// The brim runs out underneath, round its edge, and back on top.
	t.sew(wool, 40, 10, func(u, v float32) stitch {
		out, width := root(sin(v/2)), h.brim
		if h.pull > 0 {
			width *= root(max(cos(u), 0)) * rise(0, 0.6, cos(u))
		}
		y := h.crown[0][2] - h.droop.at(abs(min(u, 1-u)))[0]*out*out - 0.0035*cos(v/2)
		return wear(u, h.crown[0][1]-0.06*(1-out), width*out, y, t.Hat.linear().Mul(mix(0.6, 1, rise(0.3, 0.5, v))))
	})
}
