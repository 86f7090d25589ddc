package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

// Heights on the trunk.
const (
	waistY    = 1.08
	necklineY = 1.515
	// lapelsMeetY is the bottom of the coat's opening.
	lapelsMeetY = 1.2
)

// trunkProfile is the shape of the coat. Its columns are the height, half the width, half the depth, and the Z of the middle.
func (l *Look) trunkProfile() profile {
	girth := l.Girth
	woman := l.bySex(0, 1)
	return profile{
		{0.4, 0.215 + 0.02*girth + l.Flare, 0.165 + 0.02*girth + l.Flare, -0.005},
		{0.72, 0.196 + 0.02*girth + l.Flare*0.55, 0.142 + 0.025*girth + l.Flare*0.5, -0.003},
		{0.92, 0.178 + 0.025*girth, 0.124 + 0.03*girth, -0.004},
		{waistY, 0.153 - 0.035*woman + 0.04*girth, 0.108 - 0.02*woman + 0.04*girth, 0.005 + 0.015*girth},
		{1.19, 0.162 - 0.03*woman + 0.03*girth, 0.117 - 0.016*woman + 0.03*girth, 0.006 + 0.012*girth},
		{1.3, 0.176 - 0.028*woman + 0.02*girth, 0.124 - 0.004*woman + 0.015*girth, 0.004 + 0.01*woman},
		{1.4, 0.192 - 0.03*woman + 0.012*girth, 0.104 - 0.012*woman + 0.01*girth, -0.008},
		{1.45, 0.186 - 0.03*woman + 0.012*girth, 0.082 - 0.008*woman + 0.008*girth, -0.015},
		{1.485, 0.105 - 0.02*woman, 0.068 - 0.006*woman, -0.018},
		{necklineY, 0.052, 0.052, -0.018},
	}
}

// onTrunk returns the point of the coat at a turn from the front and a height, lifted off it.
func (b *builder) onTrunk(turn, y, lift float32, color Color) point {
	halfWidth, halfDepth, middle := b.trunk.at(y).Elem()
	skirt := curve.Smoothstep(waistY, 0.5, y)
	broadFolds := curve.Sin(9*turn + 0.12*curve.Sin(3*turn) + 0.25)
	fineFolds := 0.4 * curve.Sin(14*turn)
	fold := skirt * (broadFolds + fineFolds)
	lift += fold * (0.005 + b.Flare*0.11)

	// The corners are pushed out, since a coat is squarer than an ellipse.
	squareness := 1 + 0.07*curve.Sin(2*turn)*curve.Sin(2*turn)
	onShoulders := curve.Smoothstep(1.42, 1.48, y)
	position := vec{
		(halfWidth*squareness + lift) * curve.Sin(turn),
		y + lift*onShoulders,
		middle + (halfDepth*squareness+lift)*curve.Cos(turn),
	}

	// Creases and the underarms are darker, as less light reaches them.
	onFlank := curve.Smoothstep(0.8, 1, mgl32.Abs(curve.Sin(turn)))
	underarmShadow := 0.3 * curve.Bell(y-1.27, 0.1) * onFlank
	brightness := 1 + 0.1*fold - underarmShadow - 0.12*skirt
	return point{position: position, color: color.linear().Mul(brightness), weights: trunkWeights(position)}
}

// onFront is onTrunk for a distance to the left of the middle of the chest.
func (b *builder) onFront(x, y, lift float32, color Color) point {
	halfWidth, _, _ := b.trunk.at(y).Elem()
	return b.onTrunk(curve.Asin(x/halfWidth), y, lift, color)
}

func trunkWeights(position vec) weights {
	x, y, z := position.Elem()
	onShoulder := 0.8 * curve.Smoothstep(1.33, 1.43, y) * curve.Smoothstep(0.08, 0.18, mgl32.Abs(x))
	bones := boundTo(humanoid.Hips).
		blend(humanoid.Spine, curve.Smoothstep(0.98, 1.12, y)).
		blend(humanoid.Chest, curve.Smoothstep(1.12, 1.26, y)).
		blend(humanoid.UpperChest, curve.Smoothstep(1.24, 1.38, y)).
		blend(sideOf(position).Of(humanoid.Clavicle), onShoulder)

	// The skirt follows the legs: its front most, since they push it.
	inFront := curve.Smoothstep(-0.1, 0.08, z)
	onLegs := curve.Smoothstep(1.0, 0.72, y) * curve.Lerp(0.8, 0.97, inFront)
	onLeft := curve.Smoothstep(-0.09, 0.09, x)
	legShares := [...]float32{humanoid.Left: onLeft, humanoid.Right: 1 - onLeft}
	onShin := 0.5 * curve.Smoothstep(0.56, 0.36, y)
	bones = bones.scaled(1 - onLegs)
	for _, side := range humanoid.Sides {
		onLeg := onLegs * legShares[side]
		bones[side.Of(humanoid.Thigh)] = onLeg * (1 - onShin)
		bones[side.Of(humanoid.Shin)] = onLeg * onShin
	}
	return bones
}
