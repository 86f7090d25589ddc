package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
	"stiny/assets/tufts"
)

// beardLine gives how high a beard grows at each turn from the front.
var beardLine = profile{
	{0, mouthY - 0.01}, {0.03, mouthY - 0.014}, {0.062, mouthY - 0.008}, {0.088, mouthY + 0.01},
	{0.16, 1.63}, {0.2, 1.672}, {0.235, 1.668},
}

// beardEnd is the turn at which it meets the ears.
const beardEnd = 0.235

func (b *builder) moustache(u, v float32) spot {
	across := 2*u - 1
	thickness := curve.Sqrt(1.01-across*across) * (1 - 0.3*curve.Bell(across, 0.12))
	ragged := 0.0006 * curve.Cos(12*u) * (1 - v)
	y := mouthY + 0.0135 - 0.0095*across*across + (v-0.5)*0.0135*thickness + ragged
	s := b.onFace(0.034*across, max(y, mouthY+0.0027), 0.0002+0.006*thickness*curve.Sqrt(curve.Arch(0.85*v+0.15)), b.Hair.linear())
	s.position[model.Y] = y
	s.color = s.color.Mul(0.55 + 0.3*curve.Arch(v))
	s.uv = mgl32.Vec2{0.7 * across * (1 + 0.6*v), -0.6 * v}
	return s
}

// beard sinks into the skin at its edges, where stubble takes over.
func (b *builder) beard(u, v float32) spot {
	turn := curve.Lerp(-beardEnd, beardEnd, u)
	y := curve.Lerp(chinY, beardLine.value(mgl32.Abs(turn)), v*curve.Lerp(0.3, 1, v))
	s := b.skinAt(turn, y)
	clumps := 1 + 0.1*curve.Cos(12*u+0.5*curve.Sin(2*v))
	thickness := curve.Sqrt(curve.Smoothstep(1, 0.6, v)*curve.Smoothstep(0, 0.05, min(u, 1-u))) * clumps
	outward := vec{curve.Sin(turn), -1.7 * (1 - v) * curve.Cos(turn), curve.Cos(turn)}
	s.position = s.position.Add(outward.Mul(0.007*thickness - 0.0002))
	hanging := b.BeardLength * curve.Bell(turn, 0.13) * curve.Smoothstep(0.85, 0.2, v) * clumps
	s.position = s.position.Add(vec{0, -hanging, 0.35 * hanging})
	s.color = model.Lerp(b.Hair.linear().Mul(curve.Lerp(0.55, 0.85, v)*clumps), b.complexion(s.under), curve.Smoothstep(0.72, 1.02, v))
	s.uv = mgl32.Vec2{4 * u, -4 * v}
	return s
}

// tuftOfMoustache is trimmed clear of the lips.
func (b *builder) tuftOfMoustache(root tufts.Root) tufts.Tuft {
	return tufts.Tuft{Flow: vec{25 * root.At.X(), -1, 0}, Color: b.Hair.linear().Mul(1.3), Length: 0.0065, Width: 0.007, Tousle: 0.6}
}

// tuftOfBeard is short on the cheek, and long under the chin.
func (b *builder) tuftOfBeard(root tufts.Root) tufts.Tuft {
	length := curve.Lerp(0.012, 0.019+0.2*b.BeardLength, curve.Smoothstep(mouthY, chinY, root.At.Y()))
	return tufts.Tuft{Flow: root.Along, Color: b.Hair.linear().Mul(1.3), Length: length, Width: 0.011, Tousle: 0.8}
}

// paintStubble darkens a man's jaw, and more so around a beard.
func (b *builder) paintStubble(position, color vec) vec {
	if b.Woman {
		return color
	}
	turn := curve.Atan2(mgl32.Abs(position.X()), position.Z())
	above := position.Y() - beardLine.value(turn)
	if b.Beard {
		return model.Lerp(color, b.Hair.linear(), 0.7*curve.Smoothstep(0.012, -0.006, above))
	}
	grey := vec{0.72, 0.82, 0.98}
	shaved := vec{color.X() * grey.X(), color.Y() * grey.Y(), color.Z() * grey.Z()}
	return model.Lerp(color, shaved, 0.7*curve.Smoothstep(0.02, -0.008, above))
}
