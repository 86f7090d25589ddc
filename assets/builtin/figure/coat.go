package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

const (
	buttonColor Color = 0x2a2018
	buckleColor Color = 0xd0a860
)

const beltHalfHeight = 0.024

func (b *builder) addCoat() {
	for _, side := range humanoid.Sides {
		b.addCoatHalf(side)
	}
	b.addOverlap()
	if b.Trench {
		b.addYoke()
	}
	for _, side := range humanoid.Sides {
		b.addShirtFront(side)
		b.addLapel(side)
		b.addButtons(side)
		b.addPocketFlap(side)
		if b.Trench {
			b.addShoulderStrap(side)
		}
	}
	if b.Belt != notWorn {
		b.addBelt()
	}
	if b.Cape != notWorn {
		b.addCape()
	}
}

// addCoatHalf adds one side of its body, from the front edge round to the middle of the back.
func (b *builder) addCoatHalf(side humanoid.Side) {
	const rows, rowBelowBelt, rowAboveBelt, underBelt = 34, 15, 17, 0.9 * beltHalfHeight
	half := grid{material: wool, columns: 36, rows: rows, cloth: b.coatCloth(0.008)}
	// This gives the height for each v, so that the rows crowd at the shoulders.
	heights := profile{
		{0, b.Hem},
		{0.3, HipsY},
		{float32(rowBelowBelt) / rows, WaistY - underBelt},
		{float32(rowAboveBelt) / rows, WaistY + underBelt},
		{0.75, 1.38},
		{1, necklineY},
	}
	b.addSurface(half, func(u, v float32) point {
		// Each front edge stays just on its own side of the middle.
		const margin = 1e-4
		y := heights.value(v)
		// The edge of the opening is hidden under the lapel.
		front := margin + parting(y) + 1.12*b.openingTurn(y)
		// Above a vent the halves meet exactly, so that a lighter copy cannot part them.
		var back float32
		if b.hasVent() {
			back = 0.6 * parting(y)
		}
		turn := curve.Lerp(0.5-back, front, 1-u)
		if side == humanoid.Right {
			turn = curve.Lerp(0.5+back, 1-front, u)
		}
		underLapel := y > ChestY && min(turn, 1-turn) < front+0.02
		if underLapel || y > lapelsEndY+0.008 {
			return b.onTrunk(turn, y, 0, b.Lapels)
		}
		return b.onTrunk(turn, y, 0, b.Coat)
	})
	if b.Belt != notWorn {
		// In a lighter copy of the figure, the belt itself may sink into the coat.
		b.dyeRows(half, rowBelowBelt, rowAboveBelt, b.Belt)
	}
}

// hasVent is true of a coat that is long enough to be slit behind. A short one would look like breeches.
func (c *Clothes) hasVent() bool { return c.Hem < ThighY }

// parting is the turn at which the left front begins. The halves part below the buttons, so that a knee passes between them.
func parting(y float32) float32 { return 0.036 * curve.Smoothstep(slitY+0.03, ThighY-0.02, y) }

// addHalf is addSideSurface for what lies on the coat. It mirrors the weights too.
func (b *builder) addHalf(side humanoid.Side, mesh grid, left surface) {
	b.addSideSurface(side, mesh, func(u, v float32) point {
		p := left(u, v)
		if side == humanoid.Right {
			for _, limb := range []humanoid.Limb{humanoid.Clavicle, humanoid.Thigh, humanoid.Shin} {
				own, other := humanoid.Right.Of(limb), humanoid.Left.Of(limb)
				p.weights[own], p.weights[other] = p.weights[other], p.weights[own]
			}
		}
		return p
	})
}

// addOverlap is the edge where the left front laps over the right, and the shadow under it.
func (b *builder) addOverlap() {
	b.addSurface(grid{material: wool, columns: 4, rows: 24, cloth: b.coatCloth(0)}, func(u, v float32) point {
		y := curve.Lerp(b.Hem, lapelsMeetY+0.01, v)
		towardOpening := 0.03 * curve.Smoothstep(lapelsMeetY-0.08, lapelsMeetY, y)
		x := curve.Lerp(-0.045, 0.02, u*u) + towardOpening
		// Where the fronts part, it goes with the left one.
		x += 0.075 * curve.Smoothstep(HipsY, ThighY, y)
		pastEdge := curve.Smoothstep(0, 0.3, u)
		lift := 0.007*pastEdge*(1.1-u) + 0.0012
		onFlap := b.onFront(x, y, lift, b.Coat).shaded(curve.Lerp(0.3, 1, pastEdge))
		onFlap.weights = b.trunkWeights(humanoid.Left, onFlap.position, y)
		return onFlap
	})
}

// addYoke is the second layer of cloth that keeps the rain off the back.
func (b *builder) addYoke() {
	b.addSurface(grid{material: wool, columns: 18, rows: 10, cloth: b.coatCloth(0.012)}, func(u, v float32) point {
		bottom := 1.27 - 0.035*curve.Arch(u)
		aboveEdge := curve.Smoothstep(0, 0.1, v)
		lift := 0.002 + 0.012*aboveEdge*(1-v)*curve.Sqrt(curve.Arch(u))
		y := curve.Lerp(bottom, 1.47, v*(0.3+0.7*v))
		return b.onTrunk(curve.Lerp(0.3, 0.7, u), y, lift, b.Coat).shaded(curve.Lerp(0.4, 1, aboveEdge))
	})
}

func (b *builder) addShoulderStrap(side humanoid.Side) {
	onStrap := func(u, v float32) point {
		y := curve.Lerp(1.458, 1.484, v)
		return b.onTrunk(0.25+(u-0.5)*curve.Lerp(0.075, 0.085, v), y, 0.003+0.006*curve.Sqrt(curve.Arch(u)), b.Belt)
	}
	b.addHalf(side, grid{material: wool, columns: 4, rows: 4, cloth: b.coatCloth(0.006)}, onStrap)
}

// openingEdge is how far from the middle the left lapel meets the shirt, at a height.
func (b *builder) openingEdge(y float32) float32 {
	part := mgl32.Clamp((y-lapelsMeetY)/(lapelsEndY-lapelsMeetY), 0, 1)
	return (0.75*b.body.Neck.HalfWidth + 0.015) * part * (1.45 - 0.45*part)
}

// openingTurn is openingEdge as a turn. Above the lapels it runs straight to the neck.
func (b *builder) openingTurn(y float32) float32 {
	y = min(y, lapelsEndY)
	return b.turnAt(b.openingEdge(y), y)
}

// addShirtFront fills the coat's opening, and goes on a little way under the coat.
func (b *builder) addShirtFront(side humanoid.Side) {
	b.addHalf(side, grid{material: wool, columns: 5, rows: 18}, func(u, v float32) point {
		// The rows crowd at the neck.
		y := curve.Lerp(lapelsMeetY-0.02, necklineY, v*(1.6-0.6*v))
		turn := u * (1.25*b.openingTurn(y) + 0.01)
		return b.onTrunk(turn, y, -0.004*u*u*u, b.Shirt).shaded(1 - 0.7*u*u)
	})
}

func (b *builder) addLapel(side humanoid.Side) {
	// This gives the width for each v. The dip is the notch.
	widths := profile{{0, 0.004}, {0.66, b.bySex(0.075, 0.066)}, {0.72, 0.074}, {0.76, 0.04}, {0.82, 0.058}, {1, 0.026}}
	b.addHalf(side, grid{material: wool, columns: 6, rows: 25, cloth: b.coatCloth(0.02)}, func(u, v float32) point {
		y := curve.Lerp(lapelsMeetY, lapelsEndY, v)
		// The first and the last columns are the lapel's edges, which drop to the shirt and to the coat.
		across := mgl32.Clamp(1.5*u-0.25, 0, 1)
		onInnerEdge := curve.Smoothstep(0.16, 0, u)
		onOuterEdge := curve.Smoothstep(0.84, 1, u)
		thickness := 0.004 + 0.008*curve.Sqrt(across)*curve.Smoothstep(1.03, 0.8, v)
		lift := curve.Lerp(thickness, -0.003, onInnerEdge+onOuterEdge)
		return b.onFront(b.openingEdge(y)+widths.value(v)*across, y, lift, b.Lapels).shaded(curve.Lerp(1.08, 0.35, onOuterEdge))
	})
}

func (b *builder) addButtons(side humanoid.Side) {
	x := side.Sign()*0.048 + 0.012
	radii := vec{0.011, 0.011, 0.005}
	for _, y := range []float32{0.92, 1.01, 1.15} {
		b.addEllipsoid(leather, b.onFront(x, y, 0.006, buttonColor), radii)
	}
}

func (b *builder) addPocketFlap(side humanoid.Side) {
	b.addHalf(side, grid{material: wool, columns: 10, rows: 2, cloth: b.coatCloth(0.007)}, func(u, v float32) point {
		turn := curve.Lerp(0.105, 0.215, u)
		y := curve.Lerp(0.885, 0.935, v)
		lift := curve.Lerp(0.009, 0.002, v)
		return b.onTrunk(turn, y, lift, b.Coat).shaded(curve.Lerp(0.7, 1, v))
	})
}

func (b *builder) addBelt() {
	const buckleHalfWidth, wireRadius = 0.022, 0.0035
	b.addSurface(grid{material: wool, columns: 48, rows: 3, cloth: cloth{fabric: model.Twill, hem: 0.01}}, func(u, v float32) point {
		y := WaistY + curve.Lerp(-beltHalfHeight, beltHalfHeight, v)
		lift := 0.011 * curve.Sqrt(curve.Arch(v))
		return b.onTrunk(u, y, lift, b.Belt)
	})
	b.addWire(brass, 16, wireRadius, func(v float32) point {
		// The buckle is a circle that is pushed out toward a square.
		sin, cos := curve.Sin(v), curve.Cos(v)
		x := buckleHalfWidth * sin * (1.3 - 0.3*mgl32.Abs(sin))
		y := WaistY + beltHalfHeight*cos*(1.3-0.3*mgl32.Abs(cos))
		return b.onFront(x, y, 0.014, buckleColor)
	})
}
