package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// legX is how far each leg is from the middle.
const legX = 0.082

// The shapes of legs have the columns height, half the width, half the depth, and how far the middle is ahead of the bones.
var (
	trouserProfile = profile{
		{0.07, 0.05, 0.06, 0.01},
		{0.14, 0.049, 0.056, 0.004},
		{0.36, 0.058, 0.066, -0.008},
		{kneeY, 0.061, 0.068, -0.003},
		{ThighY, 0.075, 0.083, 0},
		{HipsY, 0.078, 0.088, 0},
	}
	stockingProfile = profile{
		{0.07, 0.034, 0.043, 0.002},
		{0.14, 0.032, 0.038, -0.004},
		{0.36, 0.052, 0.058, -0.015},
		{kneeY, 0.05, 0.055, -0.003},
		{ThighY, 0.075, 0.081, 0},
		{HipsY, 0.082, 0.088, 0},
	}
)

// The ends of a standard shoe.
const (
	heelZ = -0.078
	toeZ  = 0.205
)

// shoeProfile has the columns Z, half the width, and the height.
var shoeProfile = profile{
	{heelZ, 0.002, 0.06},
	{-0.068, 0.028, 0.09},
	{-0.02, 0.038, 0.115},
	{0.04, 0.042, 0.095},
	{0.11, 0.047, 0.056},
	{0.175, 0.036, 0.046},
	{toeZ, 0.002, 0.03},
}

// addLeg gives a man trousers and shoes, and a woman stockings and boots.
func (b *builder) addLeg(side humanoid.Side) {
	b.addSideSurface(side, grid{material: trousers, columns: 14, rows: 26, cloth: cloth{fabric: model.Twill}}, func(u, v float32) point {
		y := curve.Lerp(0.07, HipsY, v)
		pressed := b.bySex(0.005, 0) * curve.Bell(curve.Arch(u), 0.12)
		rumple := b.bySex(1, 0.2) * curve.Sin(11*y+0.35*curve.Cos(u)) * (curve.Bell(y-0.14, 0.07) + 0.6*curve.Bell(y-kneeY, 0.07))
		// The top narrows, to keep well inside the coat.
		narrowing := 0.04 * curve.Smoothstep(max(b.Hem, ThighY), HipsY+0.02, y)
		if b.Hem < 0.6 {
			// A bent knee folds the coat into its hollow.
			narrowing += 0.025 * curve.Bell(y-0.59, 0.07) * max(-curve.Cos(u), 0)
		}
		underCoat := curve.Smoothstep(b.Hem-0.12, b.Hem+0.05, y)
		return b.onLeg(side, u, y, pressed+0.003*rumple-narrowing, b.Legs).shaded(1 + 0.15*rumple - 0.5*underCoat)
	})
	if b.Woman {
		b.addSideSurface(side, grid{material: leather, columns: 14, rows: 8}, func(u, v float32) point {
			// The top is turned down, and the leather sags at the ankle.
			cuff := curve.Smoothstep(0.76, 0.87, v)
			sag := curve.Bell(v-0.25, 0.1)
			return b.onLeg(side, u, curve.Lerp(0.05, 0.37, v), 0.006+0.007*cuff+0.004*sag, b.Shoes).shaded(1 + 0.8*cuff)
		})
	}
	b.addShoe(side)
}

// legAxis is the point of the left leg's bones at a height.
func (b *builder) legAxis(y float32) vec {
	knee := b.body.joint(humanoid.Shin)
	if y > kneeY {
		return model.Lerp(knee, b.body.joint(humanoid.Thigh), (y-kneeY)/(HipsY-kneeY))
	}
	return model.Lerp(knee, b.body.joint(humanoid.Foot), (y-kneeY)/(ankleY-kneeY))
}

// legWeights are shared by a leg and the half of the coat over it. Since the two are bent alike, the one stays inside the other.
// Cloth that hangs some way behind the leg bends over a longer stretch, so that a heel that kicks up lifts it and does not go through.
func legWeights(side humanoid.Side, y, behind float32) weights {
	longer := 1.45 * behind
	return boundTo(side.Of(humanoid.Foot)).
		blend(side.Of(humanoid.Shin), curve.Smoothstep(0.06, 0.13, y)).
		blend(side.Of(humanoid.Thigh), curve.Smoothstep(0.43-longer, 0.59+longer, y)).
		blend(humanoid.Hips, curve.Smoothstep(0.8, 1, y))
}

// onLeg returns the point of the left leg at a turn from the front and a height, lifted off it. The side chooses only its bones.
func (b *builder) onLeg(side humanoid.Side, turn, y, lift float32, color Color) point {
	shape := trouserProfile
	if b.Woman {
		shape = stockingProfile
	}
	halfWidth, halfDepth, middle := shape.at(y).Elem()
	girth := b.body.Thigh / standardThigh
	offset := vec{(halfWidth*girth + lift) * curve.Sin(turn), 0, middle + (halfDepth*girth+lift)*curve.Cos(turn)}
	return point{position: b.legAxis(y).Add(offset), color: color.linear(), weights: legWeights(side, y, 0)}
}

// soleTop gives the height of the sole's upper edge at each Z, and soleBottom that of its tread. The gap is in front of the heel.
var (
	soleTop    = profile{{heelZ, 0.034}, {0, 0.032}, {0.09, 0.016}, {toeZ, 0.018}}
	soleBottom = profile{{heelZ, 0}, {-0.012, 0}, {0.004, 0.02}, {0.085, 0}, {0.16, 0}, {toeZ, 0.006}}
)

func (b *builder) addShoe(side humanoid.Side) {
	const weltColor Color = 0x7c5c3c
	// The rows crowd at both ends.
	zOf := func(part float32) float32 { return curve.Lerp(toeZ, heelZ, 0.5-0.5*curve.Cos(part/2)) }
	b.addSideSurface(side, grid{material: leather, columns: 8, rows: 14}, func(u, v float32) point {
		z := zOf(v)
		halfWidth, height, _ := shoeProfile.at(z).Elem()
		y := curve.Lerp(soleTop.value(z), height, curve.Sqrt(curve.Arch(u)))
		// The cap of the toe is polished paler.
		return b.onFoot(side, vec{-halfWidth * curve.Cos(u/2), y, z}, b.Shoes).shaded(0.75 + 0.6*curve.Smoothstep(0.11, 0.14, z))
	})
	b.addSideSurface(side, grid{material: leather, columns: 24, rows: 3}, func(u, v float32) point {
		z := zOf(1 - mgl32.Abs(2*u-1))
		// The first row is the middle of the tread, and the last is the welt, which turns in to the upper.
		beyondUpper := 0.005 * curve.Smoothstep(1, 0.7, v)
		x := (shoeProfile.value(z) + beyondUpper) * mgl32.Clamp(50*curve.Sin(u), -1, 1) * curve.Smoothstep(0, 0.3, v)
		risen := curve.Smoothstep(0.34, 0.66, v)
		y := curve.Lerp(max(soleBottom.value(z), 0), soleTop.value(z), risen)
		return b.onFoot(side, vec{x, y, z + beyondUpper*curve.Cos(u)}, weltColor).shaded(curve.Lerp(0.08, 0.6, risen))
	})
}

// onFoot takes a point of the standard left shoe, with its X counted from the ankle.
func (b *builder) onFoot(side humanoid.Side, at vec, color Color) point {
	ankle := b.body.joint(humanoid.Foot)
	ahead := curve.Lerp(b.body.Heel, b.body.Toe, (at.Z()-heelZ)/(toeZ-heelZ))
	return point{
		position: vec{ankle.X() + at.X()*b.bySex(1, 0.88), b.body.Height(at.Y()), ankle.Z() + ahead},
		color:    color.linear(),
		weights:  boundTo(side.Of(humanoid.Foot)).blend(side.Of(humanoid.Toes), curve.Smoothstep(0.085, 0.14, at.Z())),
	}
}
