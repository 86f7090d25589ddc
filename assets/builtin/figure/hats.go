package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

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
	// slouch drags the crown over to the left, and down.
	slouch float32
	// ribs is how many a knitted hat has. Its band is its own edge, turned up.
	ribs float32
	// shag is 1 for fur.
	shag   float32
	fabric model.Fabric
}

var hatShapes = map[HatStyle]hatShape{
	Fedora: {
		crown:       profile{{0, 1, 0}, {0.5, 0.94, 0.082}, {0.65, 0.82, 0.11}, {0.8, 0.45, 0.106}, {1, 0, 0.09}},
		brimWidth:   0.058,
		brimDroop:   profile{{0, 0.02}, {0.12, 0.012}, {0.27, -0.012}, {0.5, -0.028}},
		forwardTilt: -0.11,
		sideTilt:    0.07,
		pinch:       0.24,
	},
	Cloche: {
		crown:       profile{{0, 1.05, -0.012}, {0.4, 1, 0.05}, {0.7, 0.68, 0.092}, {1, 0, 0.106}},
		brimWidth:   0.028,
		brimDroop:   profile{{0, 0.006}, {0.25, 0.03}, {0.5, 0.024}},
		forwardTilt: -0.1,
		sideTilt:    0.06,
	},
	Beret: {
		crown:       profile{{0, 0.99, 0}, {0.12, 1.01, 0.013}, {0.35, 1.17, 0.036}, {0.55, 1.08, 0.066}, {0.8, 0.58, 0.09}, {1, 0, 0.096}},
		forwardTilt: -0.27,
		sideTilt:    -0.12,
		slouch:      0.03,
	},
	Cartwheel: {
		crown:       profile{{0, 1, 0}, {0.45, 0.95, 0.066}, {0.65, 0.78, 0.092}, {1, 0, 0.1}},
		brimWidth:   0.135,
		brimDroop:   profile{{0, 0.004}, {0.25, 0.034}, {0.5, 0.016}},
		forwardTilt: -0.05,
		sideTilt:    -0.17,
	},
	FlatCap: {
		crown:       profile{{0, 1, 0}, {0.12, 1.04, 0.01}, {0.33, 1.1, 0.028}, {0.55, 0.93, 0.062}, {0.8, 0.5, 0.087}, {1, 0, 0.093}},
		brimWidth:   0.048,
		brimDroop:   profile{{0, 0.012}, {0.25, 0.03}, {0.5, 0}},
		forwardTilt: -0.13,
		sideTilt:    0.04,
		pull:        0.036,
		fabric:      model.Tweed,
	},
	KnitCap: {
		crown:       profile{{0, 1.01, -0.008}, {0.4, 0.99, 0.046}, {0.7, 0.7, 0.088}, {1, 0, 0.104}},
		forwardTilt: -0.3,
		ribs:        32,
		fabric:      model.Knit,
	},
	SunHat: {
		crown:       profile{{0, 1, 0}, {0.45, 0.96, 0.06}, {0.7, 0.7, 0.094}, {1, 0, 0.104}},
		brimWidth:   0.085,
		brimDroop:   profile{{0, -0.006}, {0.25, 0.026}, {0.5, 0.008}},
		forwardTilt: -0.26,
		sideTilt:    0.05,
	},
	FurHat: {
		crown:       profile{{0, 1.02, -0.004}, {0.1, 1.16, 0.012}, {0.4, 1.24, 0.075}, {0.62, 1.2, 0.12}, {0.8, 0.7, 0.14}, {1, 0, 0.13}},
		forwardTilt: -0.12,
		sideTilt:    -0.05,
		shag:        1,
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
	b.addSurface(grid{material: wool, columns: hat.columns(), rows: 16, cloth: cloth{fabric: hat.fabric}}, func(u, v float32) point {
		return b.onCrown(hat, u, v, 0, b.Hat)
	})
	if b.Band != notWorn {
		b.addHatBand(hat)
	}
	if hat.brimWidth != 0 {
		b.addBrim(hat)
	}
	if b.Plume != notWorn {
		b.addPlume(hat)
	}
	if b.Flowers != notWorn {
		b.addFlowers(hat)
	}
}

func (b *builder) addHatBand(hat hatShape) {
	// The crown rises evenly up to this v, which tells what v the top of the band has.
	const evenUpTo, bandHeight = 0.4, 0.03
	_, evenHeight, _ := hat.crown.at(evenUpTo).Elem()
	b.addSurface(grid{material: wool, columns: hat.columns(), rows: 4, cloth: cloth{fabric: hat.fabric}}, func(u, v float32) point {
		lift := float32(0.002)
		if hat.ribs > 0 {
			lift = 0.008 * curve.Sqrt(curve.Sqrt(curve.Arch(v)))
		}
		return b.onCrown(hat, u, v*bandHeight*evenUpTo/evenHeight, lift, b.Band)
	})
}

// columns has one on each rib, and one between each two.
func (h *hatShape) columns() int { return max(32, 2*int(h.ribs)) }

// addBrim runs out underneath, round the edge, and back on top.
func (b *builder) addBrim(hat hatShape) {
	const halfThickness = 0.0035
	baseRadius, baseY, _ := hat.crown[0].values().Elem()
	b.addSurface(grid{material: wool, columns: 40, rows: 10, cloth: cloth{fabric: hat.fabric}}, func(u, v float32) point {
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
		return b.onHat(hat, u, radius, width*outward, y, b.Hat).shaded(curve.Lerp(0.6, 1, onTop))
	})
}

func (b *builder) onCrown(hat hatShape, turn, v, lift float32, color Color) point {
	radius, y, _ := hat.crown.at(v).Elem()
	groove := (1 - curve.Cos(hat.ribs*turn)) / 2
	tuft := hat.shag * curve.Sin(11*turn+0.5*curve.Sin(4*v)) * curve.Sin(5.5*v+0.4*curve.Sin(7*turn))
	return b.onHat(hat, turn, radius, lift+(0.003*tuft-0.0012*groove)*radius, y, color).shaded(1 - 0.35*groove + 0.25*tuft)
}

// onHat bends a point of the hat, and puts it on the head.
func (b *builder) onHat(hat hatShape, turn, radius, lift, y float32, color Color) point {
	const ease = 0.003
	head := b.body.Head
	x := ((head.HalfWidth+ease)*radius + lift) * curve.Sin(turn)
	z := ((head.HalfDepth+ease)*radius + lift) * curve.Cos(turn)
	x *= 1 - hat.pinch*curve.Smoothstep(0.02, 0.1, y)*curve.Smoothstep(-0.04, 0.09, z)
	// What is dragged out beyond the head sags.
	pulled := hat.pull * curve.Smoothstep(0, 0.022, y) * curve.Smoothstep(-0.02, 0.11, z)
	slouched := hat.slouch * curve.Smoothstep(0, 0.035, y) * curve.Smoothstep(-0.03, 0.11, x)
	x += slouched
	z += pulled
	y -= 0.45 * (pulled*pulled + 1.5*slouched*slouched) / 0.036
	return headPoint(mgl32.TransformCoordinate(vec{x, y, z}, b.hatPlace(hat)), color.linear())
}

// hatPlace tilts a hat, and sets it on the head.
func (b *builder) hatPlace(hat hatShape) mgl32.Mat4 {
	tilt := mgl32.HomogRotate3DZ(hat.sideTilt).Mul4(mgl32.HomogRotate3DX(hat.forwardTilt))
	return mgl32.Translate3D(0, b.body.Height(HatY), b.body.Head.Middle).Mul4(tilt)
}

// roomIn maps the upper half of the unit ball to a dome that every crown holds.
func (b *builder) roomIn(hat hatShape) mgl32.Mat4 {
	const height, margin = 0.055, 0.003
	return b.hatPlace(hat).Mul4(mgl32.Scale3D(b.body.Head.HalfWidth-margin, height, b.body.Head.HalfDepth-margin))
}

// Height is how many metres a hat rises over its band. It is 0 for none.
func (style HatStyle) Height() (height float32) {
	for _, row := range hatShapes[style].crown {
		_, aboveBand, _ := row.values().Elem()
		height = max(height, aboveBand)
	}
	return height
}
