package humanoid

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// Stoop twists and leans the trunk, and bends the knees if they are free to, just as far as brings a point within easy reach of a hand.
// The point is in metres, in the body's own space.
func (r *Rig) Stoop(pose *Pose, side Side, point mgl32.Vec3, kneesAreFree bool) {
	const easyReach, halvings = 0.9, 10
	upright := r.Fit(pose)
	isNear := func(s *Skeleton) bool {
		return point.Sub(s.At[side.Of(UpperArm)]).Len() <= easyReach*upright.ArmLength(side)
	}
	if isNear(upright) {
		return
	}
	utmost := r.utmostStoop(pose, upright, side, point, kneesAreFree)
	var tooLittle, enough float32 = 0, 1
	for range halvings {
		effort := (tooLittle + enough) / 2
		trial := *pose
		utmost.apply(&trial, effort)
		if isNear(r.Fit(&trial)) {
			enough = effort
		} else {
			tooLittle = effort
		}
	}
	utmost.apply(pose, enough)
}

// stoop is a way of bringing a shoulder nearer to a point. Its angles are in radians.
type stoop struct {
	leanAxis           mgl32.Vec3
	lean, twist, squat float32
	// sway is how far the hips go sideways, in legs.
	sway float32
}

// utmostStoop is as far as anyone would go for a point without taking a step.
func (r *Rig) utmostStoop(pose *Pose, s *Skeleton, side Side, point mgl32.Vec3, kneesAreFree bool) stoop {
	const mostLean, mostLeanBack, mostTwist = 0.95, 0.25, 0.55
	toPoint := point.Sub(s.At[Hips])
	level := mgl32.Vec3{toPoint.X(), 0, toPoint.Z()}
	// A point between the feet is stooped to as one just ahead is.
	direction := model.Unit(level.Add(ahead.Mul(0.1)))
	spine := model.Unit(s.At[Head].Sub(s.At[Hips]))
	leaning := float32(math.Asin(float64(mgl32.Clamp(spine.Dot(direction), -1, 1))))
	fromUpright := float32(math.Atan2(float64(level.Len()), float64(toPoint.Y())))
	limit := mostLeanBack + (mostLean-mostLeanBack)*(1+direction.Z())/2
	result := stoop{
		leanAxis: model.Unit(up.Cross(direction)),
		lean:     max(min(0.6*fromUpright, limit)-leaning, 0),
		twist:    mostTwist * (-side.Sign()*direction.Z() + 0.5*(direction.X()-side.Sign()*mgl32.Abs(direction.X()))),
	}
	if kneesAreFree {
		const deepestHips, mostSway = -0.6, 0.07
		result.sway = mostSway * direction.X()
		depthLeft := max(1-pose.Hips.Y()/deepestHips, 0)
		result.squat = mgl32.Clamp(-1.4*toPoint.Y()/r.LegLength, 0, depthLeft)
		// A squat leans forward of itself.
		result.lean *= 1 - 0.45*result.squat
	}
	return result
}

func (s stoop) apply(pose *Pose, effort float32) {
	const hipsShare, backShare, legsBackPerRadian = 0.24, 0.3, 0.1
	lean := func(share float32) mgl32.Quat { return mgl32.QuatRotate(s.lean*effort*share, s.leanAxis) }
	twist := func(share float32) mgl32.Quat { return mgl32.QuatRotate(s.twist*effort*share, up) }
	hanging := [...]mgl32.Quat{pose.TurnOf(Left.Of(UpperArm)), pose.TurnOf(Right.Of(UpperArm))}
	pose.Squat(s.squat * effort)
	pose.Hips[model.X] += s.sway * effort
	if s.squat > 0 {
		pose.Hips = pose.Hips.Sub(s.leanAxis.Cross(up).Mul(legsBackPerRadian * s.lean * s.squat * effort))
	}
	pose.RotateHips(lean(hipsShare))
	for bone := Spine; bone <= UpperChest; bone++ {
		pose.Rotate(bone, lean(backShare))
		pose.Turns[bone] = pose.Turns[bone].Mul(twist(1.0 / 3))
	}
	// The arms hang on, and clear the knees.
	for _, side := range Sides {
		arm := side.Of(UpperArm)
		pose.SetTurnOf(arm, model.Slerp(pose.TurnOf(arm), hanging[side], 0.8))
		pose.Rotate(arm, model.RotationAbout(model.Z, side.Sign()*10*s.squat*effort))
		forearm := side.Of(Forearm)
		pose.Turns[forearm] = model.RotationAbout(model.Y, -side.Sign()*(25*s.lean+35*s.squat)*effort).Mul(pose.Turns[forearm])
	}
	// The head keeps nearly to where it was looking.
	for bone := Neck; bone <= Head; bone++ {
		pose.Turns[bone] = twist(-0.5).Mul(pose.Turns[bone])
		pose.Rotate(bone, lean(-0.3))
	}
}
