package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

// Heights on the coat.
const (
	necklineY = 1.515
	// lapelsMeetY is the bottom of its opening, and lapelsEndY is where they give way to the collar.
	lapelsMeetY = 1.2
	lapelsEndY  = 1.488
	// Below slitY it is slit in front, and a long one behind too, so that each half can follow its own leg.
	slitY = 0.86
)

// row is a row of the coat's profile that lies an ease outside a section.
func (s Section) row(y, ease float32) profileRow {
	return profileRow{y, s.HalfWidth + ease, s.HalfDepth + ease, s.Middle}
}

// trunkProfile is the shape of the coat. Its columns are the height, half the width, half the depth, and the Z of the middle.
func (b *builder) trunkProfile() profile {
	body := &b.body
	// Without a belt, a coat hangs nearly straight past the waist.
	waist := body.Waist
	if b.Belt == notWorn {
		waist.HalfWidth = curve.Lerp(waist.HalfWidth, (body.Hips.HalfWidth+body.Ribs.HalfWidth)/2, 0.7)
		waist.HalfDepth = curve.Lerp(waist.HalfDepth, (body.Hips.HalfDepth+body.Ribs.HalfDepth)/2, 0.9)
		waist.Middle = curve.Lerp(waist.Middle, (body.Hips.Middle+body.Ribs.Middle)/2, 0.9)
	}
	shoulders, neck := body.Shoulders, body.Neck
	return profile{
		b.skirtRow(0.4, 0.04+b.Flare),
		b.skirtRow(ThighY, 0.02+b.Flare/2),
		body.Hips.row(HipsY, 0.012),
		waist.row(WaistY, 0.008),
		body.Ribs.row(RibsY, 0.01),
		body.Chest.row(ChestY, 0.008),
		shoulders.row(1.4, 0.012),
		{1.45, shoulders.HalfWidth + 0.006, (shoulders.HalfDepth+neck.HalfDepth)/2 + 0.012, (shoulders.Middle + neck.Middle) / 2},
		{1.485, neck.HalfWidth + 0.048, neck.HalfDepth + 0.012, neck.Middle - 0.005},
		neck.row(necklineY, 0),
	}
}

// skirtRow holds both legs at a height, and swings out to the sides and behind. Its front lies close, since that is the lap.
func (b *builder) skirtRow(y, swing float32) profileRow {
	hips := b.body.Hips
	leg := b.legAxis(y)
	front := leg.Z() + b.body.Thigh + 0.032 + swing/5
	back := min(hips.Middle-hips.HalfDepth, leg.Z()-b.body.Thigh-0.025) - 0.7*swing
	halfWidth := max(hips.HalfWidth, leg.X()+b.body.Thigh+0.008) + swing
	return profileRow{y, halfWidth, (front - back) / 2, (front + back) / 2}
}

// onTrunk returns the point of the coat at a turn from the front and a height, lifted off it.
func (b *builder) onTrunk(turn, y, lift float32, color Color) point {
	halfWidth, halfDepth, middle := b.trunk.at(y).Elem()
	skirt := curve.Smoothstep(WaistY, 0.5, y)
	broadFolds := curve.Sin(9*turn + 0.12*curve.Sin(3*turn) + 0.25)
	fineFolds := 0.4 * curve.Sin(14*turn)
	// The front hangs flatter, so that its two edges meet.
	fold := skirt * (broadFolds + fineFolds) * curve.Smoothstep(1.02, 0.8, curve.Cos(turn))
	var gather float32
	if b.Belt != notWorn {
		nearBelt := curve.Bell(y-WaistY, 0.11) - curve.Bell(y-WaistY, 0.04)
		gather = nearBelt * curve.Sin(15*turn+0.3*curve.Sin(4*turn)) * curve.Smoothstep(0.95, 0.7, curve.Cos(turn))
	}
	lift += fold*(0.005+b.Flare*0.11) + 0.0045*gather

	// The corners are pushed out, since a coat is squarer than an ellipse.
	squareness := 1 + (0.07+0.05*curve.Smoothstep(WaistY, ThighY, y))*curve.Sin(2*turn)*curve.Sin(2*turn)
	onShoulders := curve.Smoothstep(1.42, 1.48, y)
	x := (halfWidth*squareness + lift) * curve.Sin(turn)
	z := middle + (halfDepth*squareness+lift)*curve.Cos(turn)

	// Creases and the underarms are darker, as less light reaches them.
	onFlank := curve.Smoothstep(0.8, 1, mgl32.Abs(curve.Sin(turn)))
	underarmShadow := 0.3 * curve.Bell(y-1.27, 0.1) * onFlank
	brightness := 1 + 0.12*fold + 0.16*gather - underarmShadow - 0.12*skirt
	position := vec{x, b.body.Height(y) + lift*onShoulders, z}
	return point{position: position, color: color.linear().Mul(brightness), weights: b.trunkWeights(sideOf(position), position, y)}
}

// onFront is onTrunk for a distance to the left of the middle of the chest.
func (b *builder) onFront(x, y, lift float32, color Color) point {
	return b.onTrunk(b.turnAt(x, y), y, lift, color)
}

// turnAt is how far round the coat a distance to the left of the middle is, at a height.
func (b *builder) turnAt(x, y float32) float32 { return curve.Asin(x / b.trunk.at(y).X()) }

// trunkWeights are for a point of one side's half of the coat, whose height on the standard figure is y.
func (b *builder) trunkWeights(side humanoid.Side, position vec, y float32) weights {
	x := position.X()
	onShoulder := 0.8 * curve.Smoothstep(1.33, 1.43, y) * curve.Smoothstep(0.08, 0.18, mgl32.Abs(x))
	if y > 1 {
		return boundTo(humanoid.Hips).
			blend(humanoid.Spine, curve.Smoothstep(1, 1.12, y)).
			blend(humanoid.Chest, curve.Smoothstep(1.12, 1.26, y)).
			blend(humanoid.UpperChest, curve.Smoothstep(1.24, 1.38, y)).
			blend(side.Of(humanoid.Clavicle), onShoulder)
	}
	// Where the two halves are joined, each follows the other's leg too.
	onOtherLeg := curve.Smoothstep(0.07, -0.07, side.Sign()*x) * curve.Smoothstep(slitY-0.08, slitY, y)
	if !b.hasVent() && position.Z() < b.legAxis(y).Z() {
		onOtherLeg = max(onOtherLeg, curve.Smoothstep(0.035, -0.035, side.Sign()*x))
	}
	const backOfLeg = 0.07
	behind := max(b.legAxis(y).Z()-backOfLeg-position.Z(), 0)
	bones := legWeights(side, y, behind).scaled(1 - onOtherLeg)
	for bone, weight := range legWeights(1-side, y, behind) {
		bones[bone] += weight * onOtherLeg
	}
	return bones
}
