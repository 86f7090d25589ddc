package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
)

// The size of the head where a hat sits on it.
const (
	hatHalfWidth  = 0.088
	hatHalfLength = 0.107
)

// hatCentre is the middle of the line that a hat sits on.
var hatCentre = vec{0, 1.728, -0.005}

// hatShape is an outline that is turned about the head, and then bent.
type hatShape struct {
	// crown has the columns v, the radius as a share of the head's, and the height above where the hat sits.
	crown     profile
	brimWidth float32
	// brimDroop gives how far the brim's edge falls, at each turn from the front to the back.
	brimDroop profile
	// The tilts are in radians.
	forwardTilt, sideTilt float32
	// pinch narrows the front of the crown by a share.
	pinch float32
	// pull drags the crown forward. Such a hat has a peak in place of a whole brim.
	pull float32
}

var hatShapes = map[HatStyle]hatShape{
	Fedora: {
		crown:       profile{{0, 1, 0}, {0.5, 0.92, 0.08}, {0.65, 0.8, 0.105}, {0.8, 0.45, 0.1}, {1, 0, 0.08}},
		brimWidth:   0.062,
		brimDroop:   profile{{0, 0.014}, {0.25, -0.008}, {0.5, -0.022}},
		forwardTilt: 0.02,
		sideTilt:    0.11,
		pinch:       0.3,
	},
	Cloche: {
		crown:       profile{{0, 1.05, -0.012}, {0.4, 1, 0.05}, {0.7, 0.68, 0.092}, {1, 0, 0.106}},
		brimWidth:   0.028,
		brimDroop:   profile{{0, 0.006}, {0.25, 0.03}, {0.5, 0.024}},
		forwardTilt: -0.1,
		sideTilt:    0.06,
	},
	Beret: {
		crown:       profile{{0, 0.97, 0.006}, {0.12, 1, 0.02}, {0.35, 1.3, 0.04}, {0.55, 1.2, 0.066}, {0.8, 0.6, 0.088}, {1, 0, 0.092}},
		forwardTilt: -0.2,
		sideTilt:    -0.24,
	},
	Cartwheel: {
		crown:       profile{{0, 1, 0}, {0.45, 0.95, 0.058}, {0.65, 0.78, 0.084}, {1, 0, 0.09}},
		brimWidth:   0.135,
		brimDroop:   profile{{0, 0.004}, {0.25, 0.034}, {0.5, 0.016}},
		forwardTilt: -0.05,
		sideTilt:    -0.17,
	},
	FlatCap: {
		crown:       profile{{0, 1, 0}, {0.12, 1.03, 0.012}, {0.35, 1.2, 0.034}, {0.55, 1.08, 0.062}, {0.8, 0.55, 0.084}, {1, 0, 0.088}},
		brimWidth:   0.055,
		brimDroop:   profile{{0, 0.008}, {0.25, 0.016}, {0.5, 0}},
		forwardTilt: 0.02,
		sideTilt:    0.05,
		pull:        0.026,
	},
	TopHat: {
		crown:       profile{{0, 1, 0}, {0.3, 0.95, 0.07}, {0.66, 1.03, 0.155}, {0.72, 0.99, 0.163}, {0.8, 0.8, 0.163}, {1, 0, 0.163}},
		brimWidth:   0.044,
		brimDroop:   profile{{0, 0.006}, {0.25, -0.022}, {0.5, 0.006}},
		forwardTilt: -0.03,
		sideTilt:    -0.06,
	},
	Bowler: {
		crown:       profile{{0, 1, 0}, {0.4, 0.98, 0.06}, {0.7, 0.7, 0.108}, {1, 0, 0.126}},
		brimWidth:   0.036,
		brimDroop:   profile{{0, 0.002}, {0.25, -0.02}, {0.5, -0.002}},
		forwardTilt: -0.02,
	},
}

func (b *builder) addHat() {
	hat, worn := hatShapes[b.HatStyle]
	if !worn {
		return
	}
	b.addSurface(grid{material: wool, columns: 32, rows: 16}, func(u, v float32) point {
		return hat.onCrown(u, v, 0, b.Hat)
	})
	if b.Band != notWorn {
		b.addHatBand(hat)
	}
	if hat.brimWidth != 0 {
		b.addBrim(hat)
	}
}

func (b *builder) addHatBand(hat hatShape) {
	// The crown rises evenly up to this v, which tells what v the top of the band has.
	const evenUpTo, bandHeight = 0.4, 0.03
	_, evenHeight, _ := hat.crown.at(evenUpTo).Elem()
	b.addSurface(grid{material: wool, columns: 32, rows: 2}, func(u, v float32) point {
		return hat.onCrown(u, v*bandHeight*evenUpTo/evenHeight, 0.002, b.Band)
	})
}

// addBrim runs out underneath, round the edge, and back on top.
func (b *builder) addBrim(hat hatShape) {
	const halfThickness = 0.0035
	baseRadius, baseY, _ := hat.crown[0].values().Elem()
	b.addSurface(grid{material: wool, columns: 40, rows: 10}, func(u, v float32) point {
		width := hat.brimWidth
		if hat.pull > 0 {
			inFront := curve.Cos(u)
			width *= curve.Sqrt(inFront) * curve.Smoothstep(0, 0.6, inFront)
		}
		outward := curve.Sqrt(curve.Arch(v))
		turnFromFront := mgl32.Abs(min(u, 1-u))
		y := baseY - hat.brimDroop.value(turnFromFront)*outward*outward - halfThickness*curve.Cos(v/2)
		// The brim begins inside the crown, so that no gap shows.
		radius := baseRadius - 0.06*(1-outward)
		onTop := curve.Smoothstep(0.3, 0.5, v)
		return hat.place(u, radius, width*outward, y, b.Hat).shaded(curve.Lerp(0.6, 1, onTop))
	})
}

func (h *hatShape) onCrown(turn, v, lift float32, color Color) point {
	radius, y, _ := h.crown.at(v).Elem()
	return h.place(turn, radius, lift, y, color)
}

// place bends and tilts a point of the hat, and puts it on the head.
func (h *hatShape) place(turn, radius, lift, y float32, color Color) point {
	x := (hatHalfWidth*radius + lift) * curve.Sin(turn)
	z := (hatHalfLength*radius + lift) * curve.Cos(turn)
	x *= 1 - h.pinch*curve.Smoothstep(0.02, 0.1, y)*curve.Smoothstep(-0.04, 0.09, z)
	z += h.pull * curve.Smoothstep(0, 0.03, y) * curve.Smoothstep(-0.1, 0.1, z)
	tilt := mgl32.Rotate3DZ(h.sideTilt).Mul3(mgl32.Rotate3DX(h.forwardTilt))
	position := tilt.Mul3x1(vec{x, y, z}).Add(hatCentre)
	return headPoint(position, color.linear())
}
