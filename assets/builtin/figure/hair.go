package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// hairlines give how low hair hangs at each turn from the front to the nape.
var hairlines = map[HairStyle]profile{
	Short: {{0, 1.752}, {0.11, 1.745}, {0.17, 1.71}, {0.205, 1.655}, {0.235, 1.69}, {0.29, 1.68}, {0.36, 1.62}, {0.5, 1.6}},
	Bob:   {{0, 1.738}, {0.08, 1.725}, {0.135, 1.69}, {0.16, 1.61}, {0.2, 1.585}, {0.3, 1.58}, {0.5, 1.59}},
	Long:  {{0, 1.752}, {0.08, 1.73}, {0.14, 1.68}, {0.175, 1.56}, {0.22, 1.52}, {0.3, 1.5}, {0.5, 1.46}},
}

// beardLine gives how high a beard grows at each turn from the front.
var beardLine = profile{{0, mouthY - 0.012}, {0.05, mouthY - 0.008}, {0.085, mouthY + 0.012}, {0.16, 1.628}, {0.2, 1.66}, {0.24, 1.65}}

func (b *builder) addHair() {
	// Hair has the sheen of leather.
	b.addSurface(grid{material: leather, columns: 72, rows: 16}, b.scalpHair)
	if b.Moustache {
		b.addSurface(grid{material: wool, columns: 20, rows: 4}, b.moustache)
	}
	if b.Beard {
		b.addSurface(grid{material: wool, columns: 40, rows: 10}, b.beard)
	}
}

func (b *builder) scalpHair(u, v float32) point {
	turn := u - 0.5 + 0.05*curve.Sin(u)
	hairline := hairlines[b.HairStyle].value(mgl32.Abs(turn))
	y := curve.Lerp(hairline, headTopY, v)
	locks := curve.Sin(24*turn+0.5*curve.Sin(v)) + 0.5*curve.Sin(17*turn)
	thickness := (0.005 + 0.0009*locks) * curve.Smoothstep(-0.02, 0.12, v)
	pastEnds := curve.Smoothstep(0, 0.2, v)
	position := b.onSkull(turn, y, thickness)
	if b.HairStyle != Short {
		// It falls straight from the widest part of the head, and turns under.
		falling := curve.Smoothstep(1.73, 1.62, y)
		volume := 0.004 + (0.014+0.0012*locks)*curve.Sqrt(pastEnds)
		position = b.onSkull(turn, max(y, eyeY), thickness+falling*volume)
		position[model.Y] = min(position.Y(), y+0.005)
	}
	brightness := (1 + 0.16*locks) * curve.Lerp(0.6, 1, pastEnds)
	return point{
		position: position,
		color:    b.Hair.linear().Mul(brightness),
		weights:  boundTo(humanoid.Head).blend(humanoid.Neck, 0.7*curve.Smoothstep(1.6, 1.48, y)),
	}
}

func (b *builder) moustache(u, v float32) point {
	across := 2*u - 1
	parting := curve.Bell(across, 0.12)
	thickness := curve.Sqrt(1-across*across) * (1 - 0.3*parting)
	droop := 0.009 * across * across
	y := mouthY + 0.0125 - droop + (v-0.5)*0.015*thickness
	lift := 0.001 + 0.007*thickness*curve.Arch(v)
	strands := 1 + 0.15*curve.Sin(5*across)
	return b.onFace(0.034*across, y, lift, b.Hair.linear()).shaded(strands)
}

// beard thins into stubble at its upper edge.
func (b *builder) beard(u, v float32) point {
	turn := curve.Lerp(-0.24, 0.24, u)
	y := curve.Lerp(chinY, beardLine.value(mgl32.Abs(turn)), v)
	thickness := curve.Smoothstep(1, 0.7, v)
	position := b.onHead(turn, y, 0.0004+0.006*thickness)
	position[model.Y] -= 0.009 * (1 - v)
	stubble := b.complexion(position).Mul(0.6)
	strands := b.Hair.linear().Mul(1 + 0.15*curve.Sin(40*turn))
	return headPoint(position, model.Lerp(stubble, strands, curve.Sqrt(thickness)))
}
