package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// Landmarks of the head.
const (
	chinY    = 1.556
	mouthY   = 1.604
	noseY    = 1.636
	eyeY     = 1.678
	eyeX     = 0.033
	headTopY = 1.8
)

// skullProfile has the columns height, half the width, the Z of the front, and the Z of the back.
func (l *Look) skullProfile() profile {
	jaw := l.bySex(1, 0.86) + 0.1*l.Girth
	return profile{
		{chinY, 0.004, 0.058, 0.04},
		{chinY + 0.005, 0.025 * jaw, 0.078, 0.012},
		{chinY + 0.02, 0.047 * jaw, 0.086, -0.022},
		{mouthY, 0.064 * jaw, 0.09, -0.055},
		{noseY, curve.Lerp(0.072, 0.074*jaw, 0.4), 0.092, -0.08},
		{eyeY, 0.076, 0.092, -0.097},
		{1.72, 0.077, 0.092, -0.102},
		{1.76, 0.066, 0.076, -0.09},
		{1.79, 0.036, 0.038, -0.054},
		{headTopY, 0.002, -0.005, -0.01},
	}
}

func headPoint(position, color vec) point {
	return point{position: position, color: color, weights: boundTo(humanoid.Head)}
}

// onSkull returns the bare skull at a turn from the front and a height, lifted off it.
func (b *builder) onSkull(turn, y, lift float32) vec {
	halfWidth, front, back := b.skull.at(y).Elem()
	middle := (front + back) / 2
	halfDepth := (front - back) / 2
	// The front corners are pushed out, which flattens the face.
	squareness := 1 + 0.09*curve.Sin(2*turn)*curve.Sin(2*turn)*max(curve.Cos(turn), 0)
	onTop := curve.Smoothstep(1.74, headTopY, y)
	return vec{
		(halfWidth*squareness + lift) * curve.Sin(turn),
		y + lift*onTop,
		middle + (halfDepth*squareness+lift)*curve.Cos(turn),
	}
}

// onHead is onSkull with the features of the face.
func (b *builder) onHead(turn, y, lift float32) vec {
	position := b.onSkull(turn, y, lift)
	inFront := curve.Smoothstep(0, 0.4, curve.Cos(turn))
	position[model.Z] += b.relief(mgl32.Abs(position.X()), y) * inFront
	return position
}

// onFace is onHead for a distance to the left of the nose.
func (b *builder) onFace(x, y, lift float32, color vec) point {
	const usualSquareness = 1.04
	halfWidth, _, _ := b.skull.at(y).Elem()
	turn := curve.Asin(x / halfWidth / usualSquareness)
	return headPoint(b.onHead(turn, y, lift), color)
}

// relief is how far the features stand out of the skull. Both halves of the face are alike, and x is never negative.
func (b *builder) relief(x, y float32) float32 {
	size := b.bySex(1, 0.8)
	ridgeHeight := curve.Smoothstep(eyeY+0.012, noseY+0.002, y) * curve.Smoothstep(noseY-0.011, noseY+0.002, y)
	ridge := 0.021 * ridgeHeight * curve.Bell(x, curve.Lerp(0.0065, 0.0105, ridgeHeight))
	bridge := 0.004 * curve.Bell(x, 0.008) * curve.Bell(y-eyeY, 0.02)
	wing := 0.008 * curve.Bell(x-0.012*size, 0.0065) * curve.Bell(y-noseY+0.001, 0.0065)
	nose := size * (ridge + bridge + wing)

	socket := -0.008 * size * curve.Bell(x-eyeX+0.004, 0.019) * curve.Bell(y-eyeY, 0.013)
	brow := b.bySex(0.004, 0.0015) * curve.Bell(x-0.028, 0.03) * curve.Bell(y-eyeY-0.021, 0.009)

	cheekbone := 0.004 * curve.Bell(x-0.046, 0.018) * curve.Bell(y-1.648, 0.016)
	hollow := 0.002 * curve.Bell(x-0.045, 0.015) * curve.Bell(y-1.612, 0.015)
	cheek := cheekbone - hollow

	mouth := 0.005 * curve.Bell(x, 0.024) * curve.Bell(y-mouthY, 0.014)
	chin := 0.005 * curve.Bell(x, 0.018) * curve.Bell(y-chinY-0.016, 0.011)
	jaw := mouth + chin
	return nose + socket + brow + cheek + jaw
}

// complexion is warmer on the cheeks and nose, and darker in the hollows and under the hat.
func (b *builder) complexion(position vec) vec {
	x, y := mgl32.Abs(position.X()), position.Y()
	inFront := curve.Smoothstep(0, 0.05, position.Z())

	cheek := b.bySex(0.3, 0.6) * curve.Bell(x-0.047, 0.02) * curve.Bell(y-1.64, 0.02)
	noseTip := 0.35 * curve.Bell(x, 0.012) * curve.Bell(y-noseY, 0.012)
	blush := inFront * (cheek + noseTip)

	socket := b.bySex(0.3, 0.42) * curve.Bell(x-eyeX, 0.018) * curve.Bell(y-eyeY-0.006, 0.01)
	nostril := 0.55 * curve.Bell(x-0.008, 0.007) * curve.Bell(y-noseY+0.008, 0.003)
	underLip := 0.16 * curve.Bell(x, 0.016) * curve.Bell(y-mouthY+0.015, 0.004)
	shadow := inFront * (socket + nostril + underLip)
	underHat := curve.Smoothstep(1.7, 1.74, y)
	brightness := (1 - shadow) * curve.Lerp(1, 0.7, underHat)

	red, green, blue := b.Skin.linear().Elem()
	blushing := vec{red, green * (1 - 0.3*blush), blue * (1 - 0.26*blush)}
	return blushing.Mul(brightness)
}

func (b *builder) addHead() {
	// Rows and columns crowd toward the face, where the features are.
	heights := profile{{0, chinY}, {0.1, chinY + 0.012}, {0.85, 1.72}, {1, headTopY}}
	b.addSurface(grid{material: skin, columns: 52, rows: 44}, func(u, v float32) point {
		turn := u - 0.5 + 0.125*curve.Sin(u)
		position := b.onHead(turn, heights.value(v), 0)
		return headPoint(position, b.complexion(position))
	})
	b.addSurface(grid{material: skin, columns: 14, rows: 5}, b.neck)
	b.addSurface(grid{material: skin, columns: 16, rows: 8}, b.lips)
}

func (b *builder) neck(u, v float32) point {
	y := curve.Lerp(1.47, 1.63, v)
	radius := b.bySex(0.052, 0.041) + 0.005*b.Girth
	middle := curve.Lerp(-0.018, -0.004, v)
	return point{
		position: vec{radius * curve.Sin(u), y, radius*curve.Cos(u) + middle},
		color:    b.Skin.linear().Mul(curve.Lerp(0.8, 0.5, v)),
		weights: boundTo(humanoid.UpperChest).
			blend(humanoid.Neck, curve.Smoothstep(1.47, 1.53, y)).
			blend(humanoid.Head, curve.Smoothstep(1.54, 1.6, y)),
	}
}

// lips is both of them, with a dark line between.
func (b *builder) lips(u, v float32) point {
	across := 2*u - 1
	up := 2*v - 1
	fullness := (1 - across*across) * b.bySex(0.75, 1.05)
	height := float32(0.0082)
	if up > 0 {
		// The upper lip is thinner, and dips in the middle.
		height = 0.0068 * (1 - 0.3*curve.Bell(across, 0.16))
	}
	smile := 0.0016 * across * across * across * across
	x := across * b.bySex(0.024, 0.0215)
	y := mouthY + smile + up*(height*fullness+0.0005)
	lift := 0.0005 + 0.0024*fullness*mgl32.Abs(curve.Arch(up))
	offLine := curve.Smoothstep(0, 0.25, mgl32.Abs(up))
	return b.onFace(x, y, lift, b.Lips.linear()).shaded(curve.Lerp(0.18, 1-0.2*up, offLine))
}
