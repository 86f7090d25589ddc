package figure

import (
	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

// legX is how far each leg is from the middle.
const legX = 0.082

// The shapes of legs have the columns height, half the width, half the depth, and the Z of the middle.
var (
	trouserProfile = profile{
		{0.07, 0.05, 0.06, 0.002},
		{0.14, 0.049, 0.056, -0.004},
		{0.36, 0.058, 0.066, -0.008},
		{0.51, 0.061, 0.068, 0.005},
		{0.75, 0.078, 0.086, 0.004},
		{0.92, 0.08, 0.09, 0},
	}
	stockingProfile = profile{
		{0.07, 0.031, 0.04, -0.008},
		{0.14, 0.029, 0.035, -0.012},
		{0.36, 0.048, 0.054, -0.014},
		{0.5, 0.046, 0.05, 0.005},
		{0.75, 0.072, 0.078, 0.004},
		{0.92, 0.078, 0.084, 0},
	}
)

// The ends of a shoe, from the ankle.
const (
	heelZ = -0.078
	toeZ  = 0.205
)

// shoeProfile has the columns Z, half the width, and the height.
var shoeProfile = profile{
	{heelZ, 0.002, 0.06},
	{-0.068, 0.026, 0.09},
	{-0.02, 0.038, 0.115},
	{0.04, 0.042, 0.095},
	{0.11, 0.047, 0.056},
	{0.17, 0.034, 0.04},
	{toeZ, 0.002, 0.022},
}

// addLeg gives a man trousers and shoes, and a woman stockings and boots.
func (b *builder) addLeg(side humanoid.Side) {
	// What the coat always hides is left out, so that it cannot come through.
	top := min(b.Hem+0.17, 0.92)
	b.addSideSurface(side, grid{material: wool, columns: 14, rows: 14}, func(u, v float32) point {
		y := curve.Lerp(0.07, top, v)
		crease := b.bySex(0.005, 0) * curve.Bell(curve.Arch(u), 0.12)
		underCoat := curve.Smoothstep(b.Hem-0.12, b.Hem+0.05, y)
		return b.onLeg(side, u, y, crease, b.Legs).shaded(1 - 0.6*underCoat)
	})
	if b.Woman {
		b.addSideSurface(side, grid{material: leather, columns: 14, rows: 8}, func(u, v float32) point {
			return b.onLeg(side, u, curve.Lerp(0.05, 0.37, v), 0.004, b.Shoes)
		})
	}
	b.addShoe(side)
}

// onLeg returns the point of the left leg at a turn from the front and a height, lifted off it. The side chooses only its bones.
func (b *builder) onLeg(side humanoid.Side, turn, y, lift float32, color Color) point {
	shape := trouserProfile
	if b.Woman {
		shape = stockingProfile
	}
	halfWidth, halfDepth, middle := shape.at(y).Elem()
	return point{
		position: vec{legX + (halfWidth+lift)*curve.Sin(turn), y, middle + (halfDepth+lift)*curve.Cos(turn)},
		color:    color.linear(),
		weights: boundTo(side.Of(humanoid.Foot)).
			blend(side.Of(humanoid.Shin), curve.Smoothstep(0.06, 0.13, y)).
			blend(side.Of(humanoid.Thigh), curve.Smoothstep(0.45, 0.57, y)),
	}
}

func (b *builder) addShoe(side humanoid.Side) {
	widthScale := b.bySex(1, 0.86)
	lengthScale := curve.Lerp(1, widthScale, 0.5)
	b.addSideSurface(side, grid{material: leather, columns: 14, rows: 14}, func(u, v float32) point {
		// The rows crowd at both ends.
		z := curve.Lerp(toeZ, heelZ, 0.5-0.5*curve.Cos(v/2))
		halfWidth, height, _ := shoeProfile.at(z).Elem()
		// The section is an ellipse that is cut off flat at the ground.
		y := height * max(0.42+0.58*curve.Cos(u), 0)
		aboveSole := curve.Smoothstep(0.004, 0.02, y)
		return point{
			position: vec{legX + halfWidth*widthScale*curve.Sin(u), y, z * lengthScale},
			color:    b.Shoes.linear().Mul(curve.Lerp(0.25, 1, aboveSole)),
			weights:  boundTo(side.Of(humanoid.Foot)).blend(side.Of(humanoid.Toes), curve.Smoothstep(0.085, 0.14, z)),
		}
	})
}
