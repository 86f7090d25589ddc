package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

// knuckleSpacing is a share of a finger's length.
const knuckleSpacing = 0.36

// palmProfile has the columns distance past the wrist, half the thickness, and half the width.
var palmProfile = profile{{-0.03, 0.021, 0.027}, {0.005, 0.019, 0.028}, {0.045, 0.018, 0.04}, {0.085, 0.013, 0.04}, {0.1, 0.004, 0.03}}

var fingerLengths = [humanoid.Fingers]float32{
	humanoid.Thumb:        0.098,
	humanoid.IndexFinger:  0.078,
	humanoid.MiddleFinger: 0.084,
	humanoid.RingFinger:   0.079,
	humanoid.LittleFinger: 0.064,
}

func (l *Look) handSize() float32 { return l.bySex(1, 0.88) }

// finger is where one of the left hand lies.
type finger struct {
	base, direction vec
	length          float32
}

func (l *Look) finger(index int) finger {
	size := l.handSize()
	if index == humanoid.Thumb {
		return finger{
			base:      l.onHand(0.025*size, 0.018*size),
			direction: armAlong.Add(ahead.Mul(0.75)).Sub(armOut.Mul(0.35)).Normalize(),
			length:    fingerLengths[index] * size,
		}
	}
	// The middle of the hand lies between the middle finger and the ring finger.
	fromMiddle := 2.5 - float32(index)
	pastWrist := 0.092 - 0.004*mgl32.Abs(fromMiddle)
	return finger{
		base:      l.onHand(pastWrist*size, 0.0185*fromMiddle*size),
		direction: armAlong.Add(ahead.Mul(0.03 * fromMiddle)).Normalize(),
		length:    fingerLengths[index] * size,
	}
}

func (l *Look) onHand(pastWrist, forward float32) vec {
	return l.wrist().Add(armAlong.Mul(pastWrist)).Add(ahead.Mul(forward))
}

func (b *builder) handMaterial() (materialID, vec) {
	if b.Gloves == notWorn {
		return skin, b.skinColor()
	}
	return leather, b.Gloves.linear()
}

func (b *builder) addHand(side humanoid.Side) {
	material, color := b.handMaterial()
	size := b.handSize()
	b.addSideSurface(side, grid{material: material, columns: 12, rows: 7}, func(u, v float32) point {
		pastWrist := curve.Lerp(0.1, -0.03, v)
		halfThickness, halfWidth, _ := palmProfile.at(pastWrist).Mul(size).Elem()
		centre := b.wrist().Add(armAlong.Mul(pastWrist * size))
		section := oval{sinAxis: armOut, sinRadius: halfThickness, cosAxis: ahead, cosRadius: halfWidth}
		return point{
			position: section.at(centre, u),
			color:    color,
			weights:  boundTo(side.Of(humanoid.Forearm)).blend(side.Of(humanoid.Hand), curve.Smoothstep(-0.02, 0.02, pastWrist)),
		}
	})
	for index := range humanoid.Fingers {
		b.addFinger(side, index)
	}
}

func (b *builder) addFinger(side humanoid.Side, index int) {
	material, color := b.handMaterial()
	finger := b.finger(index)
	across := finger.direction.Cross(armOut).Normalize()
	b.addSideSurface(side, grid{material: material, columns: 6, rows: 7}, func(u, v float32) point {
		// This runs from 1 at the tip to a little inside the palm, and the rows crowd at the tip.
		part := curve.Lerp(1, -0.15, v*curve.Sqrt(v))
		roundedTip := curve.Sqrt(curve.Smoothstep(1, 0.86, part))
		radius := b.handSize() * curve.Lerp(0.0105, 0.0085, part) * roundedTip
		if index == humanoid.Thumb {
			radius *= curve.Lerp(1.7, 1.05, curve.Smoothstep(0, 0.7, part))
		}
		bones := boundTo(side.Of(humanoid.Hand))
		for knuckle := range humanoid.Knuckles {
			pastKnuckle := curve.Smoothstep(-0.12, 0.12, part-knuckleSpacing*float32(knuckle))
			bones = bones.blend(side.Of(humanoid.Finger(index, knuckle)), pastKnuckle)
		}
		centre := finger.base.Add(finger.direction.Mul(finger.length * part))
		section := oval{sinAxis: across.Cross(finger.direction), sinRadius: radius, cosAxis: across, cosRadius: radius}
		return point{position: section.at(centre, u), color: color, weights: bones}
	})
}
