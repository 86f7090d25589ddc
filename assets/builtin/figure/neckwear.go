package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// addNeckwear adds the coat's collar, and in it a scarf or else the shirt's collar and any tie.
func (b *builder) addNeckwear() {
	b.addCoatCollar()
	if b.Scarf != notWorn {
		b.addScarf()
		return
	}
	b.addShirtCollar()
	if b.Tie != notWorn {
		b.addTie()
	}
}

// aroundNeck returns the point at a turn from the front and a height, lifted off the neck.
func (b *builder) aroundNeck(turn, lift, y float32, color Color) point {
	neck := b.body.Neck
	return point{
		position: vec{(neck.HalfWidth + lift) * curve.Sin(turn), b.body.Height(y), (neck.HalfDepth+lift)*curve.Cos(turn) + neck.Middle},
		color:    color.linear(),
		weights:  boundTo(humanoid.UpperChest).blend(humanoid.Neck, 0.8*curve.Smoothstep(1.48, 1.56, y)),
	}
}

// addCoatCollar turns it up against the weather, unless hair lies over it. Every collar rises from a seam on the coat, so neither
// can come through the other.
func (b *builder) addCoatCollar() {
	room := float32(0.022)
	if b.Scarf != notWorn {
		room = 0.05
	}
	end := b.openingTurn(lapelsEndY)
	b.addSurface(grid{material: wool, columns: 36, rows: 4, cloth: b.coatCloth(0.014)}, func(u, v float32) point {
		turn := curve.Lerp(end, 1-end, u)
		behind := 0.5 - 0.5*curve.Cos(turn)
		top := 1.535 + 0.04*behind
		if b.body.LongHair {
			top = 1.52
		}
		// Its ends come down to meet the lapels.
		standing := curve.Smoothstep(end-0.02, 0.27, min(turn, 1-turn))
		lying := b.onTrunk(turn, 1.503, 0.006, b.Lapels)
		rim := lying.toward(b.aroundNeck(turn, room, top, b.Lapels), standing)
		seam := b.onTrunk(turn, lapelsEndY-0.009, 0.003, b.Lapels).shaded(curve.Lerp(1, 0.7, standing))
		// The last row turns in, which gives the cloth a thickness.
		inside := lying.toward(b.aroundNeck(turn, room-0.007, top, b.Lapels), standing).shaded(0.8)
		return seam.toward(rim, min(v/0.75, 1)).toward(inside, curve.Smoothstep(0.75, 1, v))
	})
}

// shirtCollarRim is low in front, to leave the throat bare.
func (b *builder) shirtCollarRim(turn, lift float32) point {
	return b.aroundNeck(turn, 0.006+lift, 1.54-0.022*curve.Cos(turn), b.Shirt)
}

func (b *builder) addShirtCollar() {
	b.addSurface(grid{material: wool, columns: 32, rows: 4}, func(u, v float32) point {
		seam := b.onTrunk(u, 1.505-0.015*max(curve.Cos(u), 0), 0.003, b.Shirt).shaded(0.7)
		// The last row turns in to the neck, which gives the cloth a thickness.
		inside := b.shirtCollarRim(u, -0.02).shaded(0.5)
		inside.position[model.Y] -= 0.006
		return seam.toward(b.shirtCollarRim(u, 0), min(v/0.75, 1)).toward(inside, curve.Smoothstep(0.85, 1, v))
	})
}

func (b *builder) addTie() {
	b.addSurface(grid{material: wool, columns: 4, rows: 10}, func(u, v float32) point {
		pastTip := curve.Smoothstep(-0.05, 0.3, v)
		x := (u - 0.5) * curve.Lerp(0.046, 0.016, v) * pastTip
		y := curve.Lerp(lapelsMeetY+0.02, 1.495, v)
		lift := 0.003 + 0.005*curve.Arch(u)
		return b.onFront(x, y, lift, b.Tie)
	})
	for _, side := range humanoid.Sides {
		// The points of the shirt's collar spread to either side of the knot.
		b.addHalf(side, grid{material: wool, columns: 8, rows: 6}, func(u, v float32) point {
			edge := curve.Lerp(1.452, 1.5, curve.Smoothstep(-0.5, 1, u))
			lying := b.onTrunk(curve.Lerp(0.036*(1-v), 0.11, u)+0.008, curve.Lerp(edge, 1.51, v), 0.008-0.003*u, b.Shirt)
			fold := b.shirtCollarRim(curve.Lerp(0.006, 0.13, u), 0.003)
			return lying.toward(fold, v*v)
		})
	}
	knot := b.aroundNeck(0, 0.014, 1.496, b.Tie)
	b.addEllipsoid(wool, knot, vec{0.012, 0.016, 0.009})
}

// scarfTail hangs down the front to an end, lifted off the coat.
type scarfTail struct {
	endX, endY, lift float32
}

// addScarf winds it round in three rolls, which climb and cross. The creases between them are dark.
func (b *builder) addScarf() {
	const columns, rolls, rowsOfRoll = 28, 3, 5
	mesh := grid{material: wool, columns: columns, rows: rolls * rowsOfRoll, cloth: cloth{fabric: model.Knit, crosswise: true}}
	b.addSurface(mesh, func(u, v float32) point {
		// It begins at the nape, where its join is not seen.
		turn := u - 0.5
		fullness := curve.Sqrt(mgl32.Abs(curve.Arch(rolls * v)))
		// Each crease wanders in its own way, and has a row of its own all round.
		up := v + curve.Arch(v)*(0.1*curve.Sin(turn+0.55*v-0.15)+0.05*curve.Sin(2*turn+1.3*v))
		thickness := 0.016 + 0.007*curve.Cos(turn) + 0.008*curve.Smoothstep(0.5, 1, curve.Cos(turn)) + 0.012*fullness
		underCollar := curve.Smoothstep(0.85, 0.6, curve.Cos(turn)) * curve.Smoothstep(0.55, 0.25, up)
		lift := 0.003 + thickness*curve.Sqrt(curve.Arch(up))*(1-0.45*underCollar)
		y := curve.Lerp(CollarY, 1.568, up) - (0.024+0.012*up)*curve.Cos(turn)
		return b.aroundNeck(turn, lift, y, b.Scarf).shaded(curve.Lerp(0.4, 0.95, fullness))
	})
	b.addScarfTail(scarfTail{endX: 0.04, endY: 1.17, lift: 0.024})
	b.addScarfTail(scarfTail{endX: -0.012, endY: 1.24, lift: 0.016})
}

func (b *builder) addScarfTail(tail scarfTail) {
	b.addSurface(grid{material: wool, columns: 8, rows: 14, cloth: cloth{fabric: model.Knit}}, func(u, v float32) point {
		middle := curve.Lerp(tail.endX, 0.01, v*v)
		width := curve.Lerp(0.07, 0.052, v)
		y := curve.Lerp(tail.endY, 1.478, v)
		pleat := curve.Sin(2*u + 0.6*v)
		onEdge := curve.Bell(curve.Arch(u), 0.2)
		// It comes out from under the rolls.
		tucked := curve.Smoothstep(0.78, 1, v)
		lift := (tail.lift + 0.003*pleat - 0.008*onEdge) * (1 - 0.6*tucked)
		onStripe := curve.Bell(v-0.14, 0.05)
		brightness := (0.88 + 0.14*pleat) * (1 - 0.5*onStripe) * (1 - 0.55*tucked) * (1 - 0.3*onEdge)
		return b.onFront(middle+(u-0.5)*width, y, lift, b.Scarf).shaded(brightness)
	})
}
