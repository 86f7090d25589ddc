package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

const (
	upperArmLength = 0.29
	forearmLength  = 0.255
	armLength      = upperArmLength + forearmLength
	// sleeveHeadLength is how far down the arm a sleeve is still curving in to the coat.
	sleeveHeadLength = 0.11
	// knuckleSpacing is a share of a finger's length.
	knuckleSpacing = 0.36
)

// The directions of the left arm, which hangs in an A-pose.
var (
	armAlong = vec{0.5, -0.866, 0}
	// armOut is where the back of the hand faces.
	armOut = vec{0.866, 0.5, 0}
	ahead  = vec{0, 0, 1}
)

var (
	// sleeveRadii gives the radius at each distance from the shoulder.
	sleeveRadii = profile{
		{0, 0.057}, {sleeveHeadLength, 0.057}, {upperArmLength, 0.05}, {0.38, 0.049}, {armLength - 0.07, 0.042}, {armLength, 0.041},
	}
	// cuffProfile has the columns v, the distance past the wrist, and the lift off the sleeve.
	cuffProfile = profile{{0, 0.012, -0.02}, {0.25, 0.015, 0.003}, {0.75, -0.055, 0.006}, {1, -0.058, 0}}
	// palmProfile has the columns distance past the wrist, half the thickness, and half the width.
	palmProfile = profile{{-0.03, 0.021, 0.027}, {0.005, 0.019, 0.028}, {0.045, 0.018, 0.04}, {0.085, 0.013, 0.04}, {0.1, 0.004, 0.03}}
)

var fingerLengths = [humanoid.Fingers]float32{
	humanoid.Thumb:        0.098,
	humanoid.IndexFinger:  0.078,
	humanoid.MiddleFinger: 0.084,
	humanoid.RingFinger:   0.079,
	humanoid.LittleFinger: 0.064,
}

func (l *Look) shoulder() vec { return vec{l.bySex(0.178, 0.15) + 0.012*l.Girth, ShouldersY, -0.012} }

func (l *Look) wrist() vec { return l.shoulder().Add(armAlong.Mul(armLength)) }

func (l *Look) handSize() float32 { return l.bySex(1, 0.88) }

func (b *builder) addSleeve(side humanoid.Side) {
	b.addSideSurface(side, grid{material: wool, columns: 16, rows: 34, cloth: b.coatCloth(0)}, func(u, v float32) point {
		const headFrom = 25.0 / 34
		if v > headFrom {
			return b.onSleeveHead(side, u, (v-headFrom)/(1-headFrom))
		}
		return b.onSleeve(side, u, curve.Lerp(armLength, sleeveHeadLength, v/headFrom), 0, b.Coat)
	})
	b.addSideSurface(side, grid{material: wool, columns: 16, rows: 4, cloth: b.coatCloth(0)}, func(u, v float32) point {
		pastWrist, lift, _ := cuffProfile.at(v).Elem()
		return b.onSleeve(side, u, armLength+pastWrist, lift, b.Lapels).shaded(curve.Smoothstep(-0.1, 0.25, v))
	})
	if b.Trench {
		b.addSideSurface(side, grid{material: wool, columns: 16, rows: 3}, func(u, v float32) point {
			return b.onSleeve(side, u, armLength-0.066-0.026*v, 0.005*curve.Sqrt(curve.Arch(v)), b.Belt)
		})
	}
}

// onSleeveHead curves from the top of the left sleeve, at 0, to a seam round the coat's armhole, at 1. So the line of the shoulder
// runs on into the arm.
func (b *builder) onSleeveHead(side humanoid.Side, turn, part float32) point {
	onTop := 0.5 + 0.5*curve.Sin(turn)
	y := curve.Lerp(1.28, 1.466, onTop)
	seam := b.onTrunk(0.25-0.115*curve.Cos(turn), y, -0.0015, b.Coat)
	seam.weights = b.trunkWeights(side, seam.position, y)
	sleeve := b.onSleeve(side, turn, sleeveHeadLength, 0, b.Coat)
	corner := b.onSleeve(side, turn, curve.Lerp(0.1, -0.012, onTop), 0, b.Coat)
	return sleeve.toward(corner, part).toward(corner.toward(seam, part), part)
}

// onSleeve returns the point of the left sleeve at a turn from the front and a distance from the shoulder of a standard arm,
// lifted off it. The side chooses only its bones.
func (b *builder) onSleeve(side humanoid.Side, turn, distance, lift float32, color Color) point {
	const standardRadius, narrowestCuff = 0.049, 0.9
	atElbow := curve.Bell(distance-upperArmLength, 0.08) + 0.5*curve.Bell(distance-0.44, 0.04)
	crease := curve.Sin(distance*17+0.4*curve.Sin(turn)) * atElbow * (0.7 + 0.3*curve.Cos(turn))
	girth := b.body.UpperArm / standardRadius
	girth = curve.Lerp(girth, mgl32.Clamp(girth, narrowestCuff, 1), curve.Smoothstep(0.2, armLength, distance))
	radius := sleeveRadii.value(distance)*girth + 0.003*crease + lift

	shoulder, elbow, wrist := b.body.joint(humanoid.UpperArm), b.body.joint(humanoid.Forearm), b.body.joint(humanoid.Hand)
	centre := model.Lerp(shoulder, elbow, distance/upperArmLength)
	if distance > upperArmLength {
		centre = model.Lerp(elbow, wrist, (distance-upperArmLength)/forearmLength)
	}
	section := oval{sinAxis: armOut, sinRadius: radius, cosAxis: ahead, cosRadius: radius * 1.08}
	return point{
		position: section.at(centre, turn),
		color:    color.linear().Mul(0.92 + 0.14*crease + 0.1*curve.Sin(turn)),
		weights: boundTo(side.Of(humanoid.Clavicle)).
			blend(side.Of(humanoid.UpperArm), curve.Smoothstep(-0.07, 0.05, distance)).
			blend(side.Of(humanoid.Forearm), curve.Smoothstep(upperArmLength-0.05, upperArmLength+0.05, distance)),
	}
}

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
