package actor

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/builtin/motion"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// standingPose has most of the weight on one leg, and now and then eases it off. That hip is the higher and that shoulder the lower, and
// the free foot is ahead and turned out.
func (a *Animator) standingPose() humanoid.Pose {
	const shiftSeconds, legsAside = 13, 0.05
	const hipsTilt, hipsTwist, headTilt, freeLegOut = 5.5, 7, 7, 16
	pose := a.poseAt(humanoid.Idle, a.Clock)
	bearing, free := a.StandsOn, humanoid.Left
	if bearing == humanoid.Left {
		free = humanoid.Right
	}
	borne := curve.Lerp(0.45, 1, curve.Smoothstep(-0.9, -0.2, curve.Sin(a.Clock/shiftSeconds)))
	toward := bearing.Sign() * borne
	a.slackenArms(&pose, free, borne)

	arms := upperArmsOf(&pose)
	// The actor may have favoured the other leg.
	pose.RotateHips(levelling(pose.TurnOf(humanoid.Hips)))
	pose.Rotate(humanoid.Spine, levelling(pose.TurnOf(humanoid.UpperChest)))
	pose.Hips[model.X] = legsAside * toward
	pose.Hips[model.Z] = 0.02
	pose.RotateHips(model.RotationAbout(model.Z, hipsTilt*toward))
	pose.RotateHips(model.RotationAbout(model.Y, hipsTwist*bearing.Sign()))
	pose.Rotate(humanoid.Spine, model.RotationAbout(model.Z, -0.8*hipsTilt*toward))
	pose.Rotate(humanoid.Chest, model.RotationAbout(model.Z, -0.9*hipsTilt*toward))
	pose.Rotate(humanoid.Chest, model.RotationAbout(model.Y, -hipsTwist*bearing.Sign()))
	pose.Rotate(humanoid.Head, model.RotationAbout(model.Z, headTilt*toward))
	setUpperArms(&pose, arms)

	pose.Feet[bearing] = mgl32.Vec3{0.085 * bearing.Sign(), pose.Feet[bearing].Y(), 0.1}
	pose.Feet[free] = mgl32.Vec3{0.17 * free.Sign(), pose.Feet[free].Y(), 0.24}
	pose.Rotate(free.Of(humanoid.Thigh), model.RotationAbout(model.Y, freeLegOut*free.Sign()))
	return pose
}

// levelling takes the sideways tilt out of a turn.
func levelling(turned mgl32.Quat) mgl32.Quat {
	return mgl32.QuatRotate(-turned.Rotate(mgl32.Vec3{1, 0, 0}).Y(), mgl32.Vec3{0, 0, 1})
}

// slackenArms loosens the elbows and the fingers, though the actor stood stiffly. The arm over the free leg is the more bent.
func (a *Animator) slackenArms(pose *humanoid.Pose, free humanoid.Side, borne float32) {
	const elbowDegrees, backDegrees = 20, 7
	slack := motion.Clips()[humanoid.Idle].At(a.Clock / 4)
	for _, side := range humanoid.Sides {
		pose.MixArm(&slack, 0.65, side)
	}
	pose.Rotate(free.Of(humanoid.UpperArm), model.RotationAbout(model.X, backDegrees*borne))
	pose.Rotate(free.Of(humanoid.Forearm), model.RotationAbout(model.X, -elbowDegrees*borne))
}

func upperArmsOf(pose *humanoid.Pose) (turns [2]mgl32.Quat) {
	for _, side := range humanoid.Sides {
		turns[side] = pose.TurnOf(side.Of(humanoid.UpperArm))
	}
	return turns
}

func setUpperArms(pose *humanoid.Pose, turns [2]mgl32.Quat) {
	for _, side := range humanoid.Sides {
		pose.SetTurnOf(side.Of(humanoid.UpperArm), turns[side])
	}
}

// brace parts the feet, the left ahead of the right, and sinks between them.
func brace(pose *humanoid.Pose, depth float32) {
	const legsDown, heelDegrees = 0.07, 24
	if depth <= 0 {
		return
	}
	pose.Feet[humanoid.Left] = model.Lerp(pose.Feet[humanoid.Left], mgl32.Vec3{0.14, 0, 0.42}, depth)
	pose.Feet[humanoid.Right] = model.Lerp(pose.Feet[humanoid.Right], mgl32.Vec3{-0.17, 0, -0.22}, depth)
	pose.Hips[model.X] *= 1 - depth
	pose.Hips[model.Y] -= legsDown * depth
	pose.Rotate(humanoid.Right.Of(humanoid.Foot), model.RotationAbout(model.X, heelDegrees*depth))
	pose.Rotate(humanoid.Right.Of(humanoid.Toes), model.RotationAbout(model.X, -heelDegrees*depth))
}

// Bend is a turn of the trunk over the legs, in radians. The head keeps nearly to where it looks, and the arms hang on.
type Bend struct {
	// Twist and Aside are both to the right.
	Forward, Twist, Aside float32
}

func (b Bend) apply(pose *humanoid.Pose) {
	const hipsShare, backShare, headShare = 0.4, 0.2, -0.4
	if b == (Bend{}) {
		return
	}
	part := func(share float32) mgl32.Quat {
		return mgl32.AnglesToQuat(b.Forward*share, b.Aside*share, -b.Twist*share, mgl32.XZY)
	}
	arms := upperArmsOf(pose)
	pose.RotateHips(part(hipsShare))
	for bone := humanoid.Spine; bone <= humanoid.UpperChest; bone++ {
		pose.Rotate(bone, part(backShare))
	}
	pose.Rotate(humanoid.Neck, part(headShare))
	pose.Rotate(humanoid.Head, part(headShare))
	setUpperArms(pose, arms)
}
