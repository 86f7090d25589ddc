package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

// CloakArmDrop is [ArmDrop] for a cloak, which is fitted over arms that hang.
const CloakArmDrop = 80

const cloakHemY = 0.3

// CloakFor makes a lined cloak with its hood down, for a body that was measured in its coat. It is open in front, to let the hands out.
func CloakFor(body Measures, outside, lining Color) Garments {
	b := Look{}.builderFor(body)
	shape := b.cloakProfile()
	// This gives the height for each v, so that the rows crowd at the shoulders.
	heights := profile{{0, cloakHemY}, {0.5, 1.2}, {0.75, 1.42}, {1, necklineY}}
	b.addSurface(grid{material: wool, columns: 64, rows: 24}, func(u, v float32) point {
		return b.onCloak(shape, u, heights.value(v), 0, outside)
	})
	// The lining is turned back along each edge.
	for _, edge := range []float32{0, 1} {
		b.addSurface(grid{material: wool, columns: 2, rows: 24}, func(u, v float32) point {
			const width = 0.028
			return b.onCloak(shape, edge*(1-width)+u*width, heights.value(v), 0.004, lining)
		})
	}
	b.addHood(shape, outside)
	b.addEllipsoid(brass, b.onCloak(shape, 0, 1.475, 0.008, buckleColor), vec{0.013, 0.013, 0.006})
	b.addEllipsoid(brass, b.onCloak(shape, 1, 1.475, 0.008, buckleColor), vec{0.013, 0.013, 0.006})
	return b.garments()
}

// cloakProfile has the same columns as the coat's.
func (b *builder) cloakProfile() profile {
	body := &b.body
	overArm := body.Shoulders.HalfWidth + body.UpperArm + 0.025
	depth := max(body.Chest.HalfDepth, body.Hips.HalfDepth) + 0.035
	middle := (body.Chest.Middle + body.Hips.Middle) / 2
	return profile{
		{cloakHemY, overArm + 0.08, depth + 0.11, middle - 0.02},
		{HipsY, overArm + 0.07, depth + 0.05, middle - 0.01},
		{RibsY, overArm + 0.045, depth + 0.04, middle - 0.005},
		{1.39, overArm + 0.005, body.Shoulders.HalfDepth + 0.06, body.Shoulders.Middle},
		{1.465, overArm - 0.04, body.Shoulders.HalfDepth + 0.02, (body.Shoulders.Middle + body.Neck.Middle) / 2},
		{necklineY, body.Neck.HalfWidth + 0.04, body.Neck.HalfDepth + 0.04, body.Neck.Middle},
	}
}

// onCloak goes round the back, from the left edge of the front at 0 to the right one at 1.
func (b *builder) onCloak(shape profile, u, y, lift float32, color Color) point {
	halfWidth, halfDepth, middle := shape.at(y).Elem()
	gap := curve.Lerp(0.05, 0.165, curve.Smoothstep(1.52, 1.15, y))
	turn := curve.Lerp(gap, 1-gap, u)
	fold := curve.Sin(10*u+0.15*curve.Sin(3*u)) * curve.Smoothstep(1.46, 0.7, y)
	lift += 0.016 * fold
	squareness := 1 + 0.1*curve.Sin(2*turn)*curve.Sin(2*turn)
	position := vec{
		(halfWidth*squareness + lift) * curve.Sin(turn),
		b.body.Height(y) + (0.012+lift)*curve.Smoothstep(1.4, 1.47, y),
		middle + (halfDepth*squareness+lift)*curve.Cos(turn),
	}
	side := sideOf(position)
	onFlank := curve.Smoothstep(0.35, 0.85, mgl32.Abs(position.X())/halfWidth)
	onArm := 0.9 * onFlank * curve.Smoothstep(1.5, 1.36, y) * curve.Smoothstep(0.5, 1.1, y)
	// The legs push the hem along.
	onLegs := 0.7 * curve.Smoothstep(HipsY, 0.6, y)
	onLeft := curve.Smoothstep(-0.2, 0.2, position.X())
	bones := boundTo(humanoid.Right.Of(humanoid.Thigh)).
		blend(humanoid.Left.Of(humanoid.Thigh), onLeft).
		blend(humanoid.Hips, 1-onLegs).
		blend(humanoid.UpperChest, curve.Smoothstep(0.85, 1.3, y)).
		blend(side.Of(humanoid.Clavicle), 0.8*onFlank*curve.Smoothstep(1.3, 1.42, y)).
		blend(side.Of(humanoid.UpperArm), onArm)
	return point{position: position, color: color.linear().Mul(1 + 0.25*fold), weights: bones}
}

// addHood lays it in a roll round the neck, which is fullest behind.
func (b *builder) addHood(shape profile, color Color) {
	b.addSurface(grid{material: wool, columns: 28, rows: 10}, func(u, v float32) point {
		behind := curve.Arch(u)
		y := curve.Lerp(1.47-0.17*behind*behind*behind, necklineY, v)
		crease := curve.Sin(2.5*v + 0.3*curve.Sin(2*u))
		lift := curve.Sqrt(curve.Arch(v)*behind) * (0.035 + 0.006*crease)
		return b.onCloak(shape, u, y, lift, color).shaded(0.9 + 0.2*crease)
	})
}
