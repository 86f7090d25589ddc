package figure

import (
	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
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

func aroundNeck(turn, radius, y float32, color Color) point {
	return point{
		position: vec{radius * curve.Sin(turn), y, radius*1.05*curve.Cos(turn) - 0.012},
		color:    color.linear(),
		weights:  boundTo(humanoid.UpperChest).blend(humanoid.Neck, 0.6*curve.Smoothstep(1.49, 1.57, y)),
	}
}

// addCoatCollar turns it up against the weather.
func (b *builder) addCoatCollar() {
	b.addSurface(grid{material: wool, columns: 24, rows: 5}, func(u, v float32) point {
		turn := curve.Lerp(0.11, 0.89, u)
		behind := 0.5 - 0.5*curve.Cos(turn)
		radius := b.bySex(0.082, 0.074) + 0.004*b.Girth + 0.022*v*v
		bottom := 1.465 + 0.01*behind
		top := 1.525 + 0.055*curve.Sqrt(behind)
		return aroundNeck(turn, radius, curve.Lerp(bottom, top, v), b.Lapels).shaded(curve.Lerp(0.6, 1.05, v))
	})
}

func (b *builder) addShirtCollar() {
	b.addSurface(grid{material: wool, columns: 20, rows: 3}, func(u, v float32) point {
		radius := b.bySex(0.063, 0.052) - 0.006*v
		top := 1.545 - 0.018*curve.Cos(u)
		return aroundNeck(u, radius, curve.Lerp(1.47, top, v), b.Shirt).shaded(curve.Lerp(0.6, 1, v))
	})
}

func (b *builder) addTie() {
	b.addSurface(grid{material: wool, columns: 4, rows: 10}, func(u, v float32) point {
		pastTip := curve.Smoothstep(-0.05, 0.3, v)
		x := (u - 0.5) * curve.Lerp(0.046, 0.016, v) * pastTip
		y := curve.Lerp(lapelsMeetY+0.02, 1.48, v)
		lift := 0.003 + 0.005*curve.Arch(u)
		return b.onFront(x, y, lift, b.Tie)
	})
	knot := point{position: vec{0, 1.493, 0.056}, color: b.Tie.linear(), weights: boundTo(humanoid.UpperChest)}
	b.addEllipsoid(wool, knot, vec{0.014, 0.018, 0.011})
}

// scarfTail hangs down the front to an end, lifted off the coat.
type scarfTail struct {
	endX, endY, lift float32
}

func (b *builder) addScarf() {
	b.addSurface(grid{material: wool, columns: 28, rows: 12}, func(u, v float32) point {
		crease := curve.Sin(2.5*v + 0.5*curve.Sin(u) + 0.2*curve.Sin(2*u))
		thickness := 0.024 + 0.008*curve.Cos(u) + 0.004*crease
		radius := b.bySex(0.056, 0.046) + thickness*curve.Sqrt(curve.Arch(v))
		y := curve.Lerp(1.475, 1.56, v) - 0.02*curve.Cos(u)
		return aroundNeck(u, radius, y, b.Scarf).shaded(0.85 + 0.2*crease)
	})
	b.addScarfTail(scarfTail{endX: 0.05, endY: 1.13, lift: 0.024})
	b.addScarfTail(scarfTail{endX: -0.02, endY: 1.25, lift: 0.016})
}

func (b *builder) addScarfTail(tail scarfTail) {
	b.addSurface(grid{material: wool, columns: 8, rows: 14}, func(u, v float32) point {
		middle := curve.Lerp(tail.endX, 0.01, v*v)
		width := curve.Lerp(0.075, 0.045, v)
		y := curve.Lerp(tail.endY, 1.478, v)
		pleat := curve.Sin(2*u + 0.6*v)
		onEdge := curve.Bell(curve.Arch(u), 0.2)
		lift := tail.lift + 0.004*pleat - 0.008*onEdge
		onStripe := curve.Bell(v-0.14, 0.05)
		brightness := (0.88 + 0.14*pleat) * (1 - 0.5*onStripe)
		return b.onFront(middle+(u-0.5)*width, y, lift, b.Scarf).shaded(brightness)
	})
}
