package humanoid

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

// Palm returns the middle of the skin of a palm.
func (s *Skeleton) Palm(side Side) mgl32.Vec3 {
	hand := side.Of(Hand)
	return s.At[hand].Add(s.Turned[hand].Rotate(s.wristToPalm(side)))
}

// wristToPalm is measured in the T-pose. The size of a hand with no fingers is guessed from its forearm.
func (s *Skeleton) wristToPalm(side Side) mgl32.Vec3 {
	toKnuckles := s.length(side.Of(Finger(MiddleFinger, 0)))
	if toKnuckles == 0 {
		toKnuckles = 0.36 * s.length(side.Of(Hand))
	}
	return mgl32.Vec3{0.75 * side.Sign(), -0.22, 0}.Mul(toKnuckles)
}

// length is the distance to a bone from its parent.
func (s *Skeleton) length(bone Bone) float32 { return s.At[bone].Sub(s.At[bone.Parent()]).Len() }

// ArmLength is from the shoulder to the palm, with the elbow straight.
func (s *Skeleton) ArmLength(side Side) float32 {
	return s.length(side.Of(Forearm)) + s.length(side.Of(Hand)) + mgl32.Abs(s.wristToPalm(side).X())
}

// PlacePalm bends an arm so that its palm is at a point, or points it there if that is too far. The palm is turned to face a direction,
// unless that is zero. Both are in the body's own space.
func (r *Rig) PlacePalm(pose *Pose, side Side, point, facing mgl32.Vec3) {
	r.offerShoulder(pose, side, point)
	s := r.Fit(pose)
	arm := armTriangle{
		side:     side,
		chest:    s.Turned[UpperChest],
		shoulder: s.At[side.Of(UpperArm)],
		upper:    s.length(side.Of(Forearm)),
		lower:    s.length(side.Of(Hand)),
	}
	// The hand is first taken to be a part of the forearm, which tells how it lies, and so where the wrist must be.
	toPalm := s.wristToPalm(side)
	withHand := arm
	withHand.lower += mgl32.Abs(toPalm.X())
	_, straightWrist := withHand.bendTo(point)
	hand := turnPalm(side, straightWrist, facing)
	upperArm, forearm := arm.bendTo(point.Sub(hand.Rotate(toPalm)))

	pose.SetTurnOf(side.Of(UpperArm), upperArm)
	// The forearm takes half of the hand's roll, so that the wrist is not wrung.
	roll := forearm.Conjugate().Mul(hand)
	roll = mgl32.Quat{W: roll.W, V: mgl32.Vec3{roll.X(), 0, 0}}.Normalize()
	pose.SetTurnOf(side.Of(Forearm), forearm.Mul(model.Slerp(mgl32.QuatIdent(), roll, 0.5)))
	pose.SetTurnOf(side.Of(Hand), hand)
}

// PlaceHandOnHip sets a loose fist on the hip, with the elbow out.
func (r *Rig) PlaceHandOnHip(pose *Pose, side Side) {
	const aboveJoint, beyondFlank, fist = 0.13, 0.045, 0.7
	s := r.Fit(pose)
	shoulder := s.At[side.Of(UpperArm)]
	middle := s.At[Left.Of(Thigh)].Add(s.At[Right.Of(Thigh)]).Mul(0.5)
	wrist := middle.Add(s.Turned[Hips].Rotate(mgl32.Vec3{side.Sign() * (r.flank + beyondFlank), aboveJoint, 0}))
	arm := armTriangle{side: side, shoulder: shoulder, upper: s.length(side.Of(Forearm)), lower: s.length(side.Of(Hand))}
	upperArm, forearm := arm.bendToward(wrist, s.Turned[UpperChest].Rotate(mgl32.Vec3{side.Sign(), 0, -0.6}))
	pose.SetTurnOf(side.Of(UpperArm), upperArm)
	pose.SetTurnOf(side.Of(Forearm), forearm)
	pose.Turns[side.Of(Hand)] = mgl32.QuatIdent()
	pose.Curl(side, fist)
}

// offerShoulder brings a shoulder forward for a point ahead, and lifts it for one overhead.
func (r *Rig) offerShoulder(pose *Pose, side Side, point mgl32.Vec3) {
	const forwardDegrees, upDegrees = 12, 20
	s := r.Fit(pose)
	toPoint := s.Turned[UpperChest].Conjugate().Rotate(point.Sub(s.At[side.Of(UpperArm)]))
	toPoint = toPoint.Mul(1 / max(toPoint.Len(), s.ArmLength(side)))
	forward := model.RotationAbout(model.Y, -side.Sign()*forwardDegrees*toPoint.Z())
	lifted := model.RotationAbout(model.Z, side.Sign()*upDegrees*max(toPoint.Y(), 0))
	clavicle := side.Of(Clavicle)
	pose.Turns[clavicle] = forward.Mul(lifted).Mul(pose.Turns[clavicle])
}

// turnPalm returns a hand's turn, given that of its forearm. Left to itself, a reaching palm faces inward and a little down.
func turnPalm(side Side, forearm mgl32.Quat, facing mgl32.Vec3) mgl32.Quat {
	const naturalRoll = 15
	natural := forearm.Mul(model.RotationAbout(model.X, naturalRoll))
	if facing.Len() == 0 {
		return natural
	}
	// The fingers go on from the forearm, and point up if the palm is pushed straight ahead of it.
	along := natural.Rotate(leftward.Mul(side.Sign()))
	back := model.Unit(facing).Mul(-1)
	fingers := along.Add(up.Mul(-0.5 * along.Dot(back)))
	fingers = model.Unit(fingers.Sub(back.Mul(fingers.Dot(back))))
	return limbTurn(side, fingers, back)
}

// armTriangle is an arm to be bent: its shoulder, and the lengths to either side of its elbow.
type armTriangle struct {
	side         Side
	chest        mgl32.Quat
	shoulder     mgl32.Vec3
	upper, lower float32
}

// bendTo returns the turns that bring the arm's end to a goal.
func (a armTriangle) bendTo(goal mgl32.Vec3) (upperArm, forearm mgl32.Quat) {
	line := model.Unit(goal.Sub(a.shoulder))
	// For a goal straight ahead the elbow hangs down and a little out. For any other, that is swung round with the arm.
	elbowSide := mgl32.Vec3{0.55 * a.side.Sign(), -1, 0}.Normalize()
	return a.bendToward(goal, shortestTurn(a.chest.Rotate(ahead), line).Rotate(a.chest.Rotate(elbowSide)))
}

// bendToward is bendTo with the elbow as nearly in a direction as it can be.
func (a armTriangle) bendToward(goal, elbowSide mgl32.Vec3) (upperArm, forearm mgl32.Quat) {
	toGoal := goal.Sub(a.shoulder)
	line := model.Unit(toGoal)
	elbowSide = model.Unit(elbowSide.Sub(line.Mul(elbowSide.Dot(line))))
	// An elbow that locked straight would snap as it began to bend.
	const straightest = 0.975
	along, off := jointBetween(a.upper, a.lower, min(toGoal.Len(), straightest*(a.upper+a.lower)))
	toElbow := line.Mul(along).Add(elbowSide.Mul(off))
	hinge := line.Cross(elbowSide).Mul(a.side.Sign())
	return limbTurn(a.side, model.Unit(toElbow), hinge), limbTurn(a.side, model.Unit(toGoal.Sub(toElbow)), hinge)
}

// jointBetween says where two bones meet whose far ends are a span apart: so far along the line between those, and so far off it.
func jointBetween(first, second, span float32) (along, off float32) {
	const foldedGap = 1e-3
	span = mgl32.Clamp(span, mgl32.Abs(first-second)+foldedGap, first+second)
	along = (first*first - second*second + span*span) / (2 * span)
	return along, curve.Sqrt(first*first - along*along)
}

// limbTurn takes a part of an arm from the T-pose to lie along a direction, with its upper side toward another that is square to it.
func limbTurn(side Side, along, upperSide mgl32.Vec3) mgl32.Quat {
	x := along.Mul(side.Sign())
	return mgl32.Mat4ToQuat(mgl32.Mat3FromCols(x, upperSide, x.Cross(upperSide)).Mat4()).Normalize()
}
