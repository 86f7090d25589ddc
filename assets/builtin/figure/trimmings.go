package figure

import (
	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// Trimmings are the things that tell a person's trade or taste. None is worn at zero.
type Trimmings struct {
	Apron Color
	// Chain has a medal on it, and Strap runs from the right shoulder to the left hip.
	Chain, Beads, Stethoscope, Strap Color
	BowTie                           Color `toml:"bow_tie"`
	// Fur lies over the lapels.
	Fur Color
	// Plume and Flowers are on the hat.
	Plume, Flowers Color
}

// overCoat is the lift of what must clear a coat's lapels, buttons and belt.
const overCoat = 0.016

func (b *builder) addTrimmings() {
	for _, trimming := range []struct {
		color Color
		add   func()
	}{
		{b.Apron, b.addApron},
		{b.Fur, b.addFur},
		{b.Chain, b.addChain},
		{b.Beads, b.addBeads},
		{b.Stethoscope, b.addStethoscope},
		{b.Strap, b.addStrap},
		{b.BowTie, b.addBowTie},
	} {
		if trimming.color != notWorn {
			trimming.add()
		}
	}
}

// addApron is a bib and a skirt, with strings round the waist and the neck. It is slit like the coat, for the same reason.
func (b *builder) addApron() {
	const topY, bibHalfWidth, skirtTurn = 1.385, 0.085, 0.17
	b.addSurface(grid{material: wool, columns: 40, rows: 2}, func(u, v float32) point {
		return b.onTrunk(u, WaistY+0.022*(v-0.5), overCoat*curve.Smoothstep(-0.6, 0.3, curve.Cos(u))+0.004, b.Apron).shaded(0.75)
	})
	for _, side := range humanoid.Sides {
		b.addHalf(side, grid{material: wool, columns: 10, rows: 26}, func(u, v float32) point {
			y := curve.Lerp(b.Hem-0.01, topY, v)
			widest := curve.Lerp(skirtTurn, b.turnAt(bibHalfWidth, y), curve.Smoothstep(WaistY, ChestY, y))
			half := b.onTrunk(u*widest, y, overCoat, b.Apron).shaded(1 - 0.25*curve.Bell(y-WaistY, 0.04))
			half.weights = b.trunkWeights(humanoid.Left, half.position, y)
			return half
		})
		b.addHalf(side, grid{material: wool, columns: 1, rows: 8}, func(u, v float32) point {
			return b.onFront(bibHalfWidth-0.022*(1-u), curve.Lerp(topY-0.01, lapelsEndY, v), overCoat*(1-0.4*v*v*v), b.Apron).shaded(0.8)
		})
	}
}

// addFur is a thick roll that hangs round the neck, and down both lapels.
func (b *builder) addFur() {
	// This has the columns v, the height, and the turn round the coat.
	way := profile{{0, lapelsMeetY - 0.03, 0.012}, {0.3, 1.33, 0.06}, {0.55, 1.44, 0.095}, {0.72, 1.478, 0.24}, {1, 1.47, 0.5}}
	middleAt := func(v float32) point {
		y, turn, _ := way.at(v).Elem()
		return b.onTrunk(turn, y, 0.012, b.Fur)
	}
	for _, side := range humanoid.Sides {
		b.addHalf(side, grid{material: wool, columns: 12, rows: 32}, func(u, v float32) point {
			roll := middleAt(v)
			along := model.Unit(middleAt(v + 0.03).position.Sub(middleAt(v - 0.03).position))
			turn := way.at(v).Y()
			across := model.Unit(along.Cross(vec{curve.Sin(turn), curve.Smoothstep(0.4, 0.7, v), curve.Cos(turn)}))
			tuft := curve.Sin(8*v+0.4*curve.Sin(2*u)) * curve.Sin(3*u+2*v)
			size := curve.Sqrt(curve.Smoothstep(0, 0.2, v)) * (1 + 0.08*tuft)
			ring := oval{sinAxis: across, sinRadius: 0.038 * size, cosAxis: across.Cross(along), cosRadius: 0.024 * size}
			roll.position = ring.at(roll.position, u)
			return roll.shaded(0.9 + 0.2*tuft)
		})
	}
}

// hanging is the path of a necklace, from the right shoulder at 0 through its lowest point to the left one.
func (b *builder) hanging(lowestY, lift float32, color Color) func(v float32) point {
	return func(v float32) point {
		across := 2*v - 1
		y := curve.Lerp(lowestY, lapelsEndY, across*across*(1.5-0.5*across*across))
		return b.onFront((b.body.Neck.HalfWidth+0.02)*curve.Sin(across/4), y, lift, color)
	}
}

// addBeaded is a cord that swells into so many beads or links.
func (b *builder) addBeaded(material materialID, beads int, radius float32, path func(v float32) point) {
	b.addTube(material, 3*beads, path, func(v float32) float32 { return radius * (0.72 - 0.5*curve.Cos(v*float32(beads))) })
}

func (b *builder) addChain() {
	const lowestY = 1.33
	lift := float32(overCoat)
	if b.Fur != notWorn {
		lift = 0.038
	}
	b.addBeaded(brass, 30, 0.0075, b.hanging(lowestY, lift, b.Chain))
	b.addEllipsoid(brass, b.onFront(0, lowestY-0.03, lift, b.Chain), vec{0.028, 0.028, 0.007})
}

func (b *builder) addBeads() {
	b.addBeaded(leather, 20, 0.0065, b.hanging(1.41, overCoat, b.Beads))
	b.addBeaded(leather, 30, 0.0065, b.hanging(1.31, overCoat, b.Beads))
}

// addStethoscope hangs it round the neck, with the bell on the left and the earpieces on the right.
func (b *builder) addStethoscope() {
	const steel Color = 0xc8ccd0
	const endY = 1.29
	down := func(side humanoid.Side, v float32) point {
		x := b.body.Neck.HalfWidth + 0.026 + 0.012*curve.Arch(v) - 0.01*v
		return b.onFront(side.Sign()*x, curve.Lerp(lapelsEndY, endY, v), overCoat+0.002, b.Stethoscope)
	}
	for _, side := range humanoid.Sides {
		b.addWire(leather, 12, 0.0055, func(v float32) point { return down(side, v) })
	}
	bell := down(humanoid.Left, 1)
	bell.color = steel.linear()
	b.addEllipsoid(brass, bell, vec{0.02, 0.02, 0.009})
	fork := down(humanoid.Right, 1).position.X()
	b.addWire(brass, 12, 0.003, func(v float32) point {
		across := 2*v - 1
		return b.onFront(fork+0.022*curve.Sin(0.34*across), endY-0.085*across*across, overCoat+0.002, steel)
	})
}

// addStrap goes up the front, over the shoulder and down the back.
func (b *builder) addStrap() {
	// This has the columns v, the height, and the turn round the coat, as far as the top of the shoulder.
	way := profile{{0, 0.97, 0.25}, {0.3, 1.12, 0.1}, {0.6, 1.32, -0.035}, {0.85, 1.45, -0.11}, {1, 1.474, -0.25}}
	for _, behind := range []bool{false, true} {
		b.addSurface(grid{material: leather, columns: 2, rows: 30}, func(u, v float32) point {
			y, turn, _ := way.at(v).Elem()
			onShoulder := curve.Smoothstep(0.75, 1, v)
			y += (2*u - 1) * curve.Lerp(0.012, 0.007, onShoulder)
			turn += (2*u - 1) * 0.016 * (1 - onShoulder)
			if behind {
				turn = 0.5 - turn
			}
			return b.onTrunk(turn, y, overCoat-0.003*onShoulder+0.002*curve.Arch(u), b.Strap)
		})
	}
}

func (b *builder) addBowTie() {
	knot := b.aroundNeck(0, 0.02, 1.497, b.BowTie)
	b.addEllipsoid(wool, knot, vec{0.011, 0.012, 0.009})
	for _, side := range humanoid.Sides {
		b.addSideSurface(side, grid{material: wool, columns: 10, rows: 6}, func(u, v float32) point {
			wing := knot.shaded(0.8 + 0.3*v)
			open := curve.Sqrt(curve.Smoothstep(1, 0.85, v))
			offset := vec{0.05 * min(v/0.85, 1), (0.006 + 0.02*v) * open * curve.Sin(u), 0.007*open*curve.Cos(u) - 0.008*v*v}
			wing.position = wing.position.Add(offset)
			return wing
		})
	}
}

// addPlume sweeps it up from the right of the band, and back over the crown.
func (b *builder) addPlume(hat hatShape) {
	for _, lean := range []float32{0, 0.5, 1} {
		b.addSurface(grid{material: wool, columns: 6, rows: 12}, func(u, v float32) point {
			quill := b.onCrown(hat, -0.14, 0.1, 0.006, b.Plume)
			rise := (0.19 - 0.06*lean) * curve.Sin(0.3*v)
			spine := vec{-(0.02 + 0.085*lean) * v * v, rise, -(0.1 - 0.06*lean) * v * v}
			radius := 0.024 * curve.Sqrt(curve.Arch(v*v)) * (1 + 0.16*curve.Cos(6*v))
			quill.position = quill.position.Add(spine).Add(vec{radius * curve.Sin(u), 0, 0.6 * radius * curve.Cos(u)})
			return quill.shaded(0.8 + 0.25*v)
		})
	}
}

// addFlowers sets them round the front of the band, each between leaves.
func (b *builder) addFlowers(hat hatShape) {
	const leaf, heart Color = 0x4c7c2c, 0xf0c030
	for _, turn := range []float32{-0.17, -0.06, 0.05, 0.16} {
		b.addEllipsoid(wool, b.onCrown(hat, turn+0.055, 0.14, 0.006, leaf), vec{0.016, 0.011, 0.016})
		b.addEllipsoid(wool, b.onCrown(hat, turn, 0.16, 0.006, b.Flowers), vec{0.019, 0.019, 0.016})
		b.addEllipsoid(wool, b.onCrown(hat, turn, 0.16, 0.019, heart), vec{0.007, 0.007, 0.007})
	}
}
