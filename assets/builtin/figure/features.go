package figure

import (
	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// The opening of an eye, measured from its middle.
const (
	eyeHalfWidth = 0.0148
	upperLidY    = 0.0062
	lowerLidY    = -0.0042
)

const glassesColor Color = 0xc8a050

var (
	eyeWhite  = vec{0.7, 0.66, 0.62}
	lashColor = vec{0.012, 0.008, 0.007}
)

// addFeatures adds what a head has one of on each side.
func (b *builder) addFeatures(side humanoid.Side) {
	b.addSideSurface(side, grid{material: gloss, columns: 22, rows: 8}, b.eyeball)
	b.addEyelid(side)
	b.addLashes(side)
	b.addSideSurface(side, grid{material: wool, columns: 10, rows: 2}, b.eyebrow)
	ear := headPoint(vec{side.Sign() * 0.076, 1.66, -0.008}, b.Skin.linear().Mul(0.8))
	b.addEllipsoid(skin, ear, vec{0.008, 0.027, 0.016})
	if b.Glasses {
		b.addGlasses(side)
	}
}

// eyeArc leads from the inner corner of the left eye to the outer, and rises between them by about a height.
func (b *builder) eyeArc(u, height float32) (x, y float32) {
	slant := b.bySex(0.0012, 0.003) * u
	rise := height * max(curve.Arch(u), 0) * (1.12 - 0.24*u)
	x = eyeX + eyeHalfWidth*(2*u-1)
	y = eyeY - 0.001 + slant + rise
	return x, y
}

func (b *builder) eyeball(u, v float32) point {
	x, y := b.eyeArc(u, curve.Lerp(lowerLidY, upperLidY, v))
	fromPupil := vec{x - eyeX + 0.0005, y - eyeY - 0.0014}.Len()
	pastPupil := curve.Smoothstep(0.002, 0.0034, fromPupil)
	onRim := curve.Smoothstep(0.004, 0.0062, fromPupil)
	pastIris := curve.Smoothstep(0.0058, 0.0072, fromPupil)
	iris := b.Eyes.linear().Mul(pastPupil * curve.Lerp(1.5, 0.45, onRim))
	lift := 0.0006 + 0.0016*curve.Arch(u)*curve.Arch(v)
	lidShadow := 0.5 * v * v
	return b.onFace(x, y, lift, model.Lerp(iris, eyeWhite, pastIris)).shaded(1 - lidShadow)
}

// blinking returns a point that follows a side's eyelid by a share.
func (p point) blinking(side humanoid.Side, share float32) point {
	p.weights = p.weights.blend(side.Of(humanoid.Eyelid), min(max(share, 0), 1))
	return p
}

func (b *builder) addEyelid(side humanoid.Side) {
	b.addSideSurface(side, grid{material: skin, columns: 10, rows: 2}, func(u, v float32) point {
		x, y := b.eyeArc(u, upperLidY+0.0055*v)
		edgeLift := 0.0028*curve.Arch(u) + 0.0006
		lid := b.onFace(x, y, curve.Lerp(edgeLift, 0.0002, v), vec{})
		lid.color = b.complexion(lid.position)
		return lid.blinking(side, (1-v)*curve.Arch(u))
	})
}

func (b *builder) addLashes(side humanoid.Side) {
	b.addSideSurface(side, grid{material: wool, columns: 12, rows: 1}, func(u, v float32) point {
		// They run on a little past the outer corner.
		u *= b.bySex(1.02, 1.12)
		x, y := b.eyeArc(u, upperLidY)
		thickness := b.bySex(0.0014, 0.0012+0.0014*u)
		lift := 0.0034*max(curve.Arch(u), 0) + 0.001
		return b.onFace(x, y+(v-0.3)*thickness, lift, lashColor).blinking(side, curve.Arch(u))
	})
}

func (b *builder) eyebrow(u, v float32) point {
	arch := b.bySex(0.004, 0.006) * curve.Sin(u*u*0.42+u*0.1)
	middle := eyeY + b.bySex(0.015, 0.017) + arch
	taper := curve.Sqrt(1.02 - u*u)
	x := curve.Lerp(0.014, 0.056, u)
	y := middle + (v-0.5)*b.bySex(0.0075, 0.0042)*taper
	lift := 0.0006 + 0.001*curve.Arch(v)
	return b.onFace(x, y, lift, b.Hair.linear()).shaded(0.6)
}

// addGlasses adds one side's half of them.
func (b *builder) addGlasses(side humanoid.Side) {
	const wireRadius = 0.0013
	onFrame := func(x, y, z float32) point { return headPoint(vec{side.Sign() * x, y, z}, glassesColor.linear()) }
	rim := func(v float32) point {
		return onFrame(eyeX+0.023*curve.Sin(v), eyeY+0.021*curve.Cos(v), 0.101-0.005*curve.Sin(v))
	}
	bridge := func(v float32) point {
		return onFrame(0.011*v, eyeY+0.008-0.003*v*v, 0.106)
	}
	temple := func(v float32) point {
		return onFrame(curve.Lerp(0.056, 0.082, curve.Sqrt(v)), eyeY+0.004, curve.Lerp(0.096, 0, v))
	}
	b.addWire(20, wireRadius, rim)
	b.addWire(3, wireRadius, bridge)
	b.addWire(4, wireRadius, temple)
}
