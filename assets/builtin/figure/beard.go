package figure

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

// beardLine gives how high a beard grows at each turn from the front.
var beardLine = profile{
	{0, mouthY - 0.012}, {0.035, mouthY - 0.015}, {0.07, mouthY - 0.006}, {0.095, mouthY + 0.012},
	{0.16, 1.632}, {0.2, 1.672}, {0.235, 1.668},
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
	s.color = s.color.Mul(0.7 + 0.5*curve.Arch(v))
	s.uv = mgl32.Vec2{0.7 * across * (1 + 0.6*v), 0}
	return s
}

// beard sinks into the skin at its edges, where stubble takes over.
func (b *builder) beard(u, v float32) spot {
	turn := curve.Lerp(-beardEnd, beardEnd, u)
	y := curve.Lerp(chinY, beardLine.value(mgl32.Abs(turn)), v*curve.Lerp(0.3, 1, v))
	s := b.skinAt(turn, y)
	tufts := 1 + 0.14*curve.Cos(12*u)
	thickness := curve.Sqrt(curve.Smoothstep(1, 0.6, v)*curve.Smoothstep(0, 0.05, min(u, 1-u))) * tufts
	outward := vec{curve.Sin(turn), -1.7 * (1 - v) * curve.Cos(turn), curve.Cos(turn)}
	s.position = s.position.Add(outward.Mul(0.007*thickness - 0.0002))
	hanging := b.BeardLength * curve.Bell(turn, 0.13) * curve.Smoothstep(0.85, 0.2, v) * tufts
	s.position = s.position.Add(vec{0, -hanging, 0.35 * hanging})
	s.color = b.Hair.linear().Mul(curve.Lerp(0.65, 1.1, v) * tufts * tufts)
	s.uv = mgl32.Vec2{3 * u, 0}
	return s
}

// paintStubble darkens a man's jaw, and more so around a beard.
func (b *builder) paintStubble(position, color vec) vec {
	if b.Woman {
		return color
	}
	turn := float32(math.Atan2(float64(mgl32.Abs(position.X())), float64(position.Z())) / (2 * math.Pi))
	above := position.Y() - beardLine.value(turn)
	if b.Beard {
		return model.Lerp(color, b.Hair.linear(), 0.75*curve.Smoothstep(0.007, -0.004, above))
	}
	grey := vec{0.72, 0.82, 0.98}
	shaved := vec{color.X() * grey.X(), color.Y() * grey.Y(), color.Z() * grey.Z()}
	return model.Lerp(color, shaved, 0.7*curve.Smoothstep(0.02, -0.008, above))
}
