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
)

func (l *Look) shoulder() vec {
	return vec{l.bySex(standardShoulder, 0.15) + 0.012*l.Girth, ShouldersY, -0.012}
}

func (l *Look) wrist() vec { return l.shoulder().Add(armAlong.Mul(armLength)) }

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
	const narrowestCuff = 0.9
	atElbow := curve.Bell(distance-upperArmLength, 0.08) + 0.5*curve.Bell(distance-0.44, 0.04)
	crease := curve.Sin(distance*17+0.4*curve.Sin(turn)) * atElbow * (0.7 + 0.3*curve.Cos(turn))
	girth := b.body.UpperArm / standardUpperArm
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
