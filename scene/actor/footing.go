package actor

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/scene/mesh"
)

// Ground is what people walk on, where that is not level.
type Ground interface {
	// Floor moves a point up or down onto the floor that is nearest to it.
	Floor(near mgl32.Vec3) mgl32.Vec3
}

// highestStep is how far above or below the body a foot is put at most, in metres. A floor that is farther is another one.
const highestStep = 0.6

// Glide returns a point on the floor with the stairs around it smoothed into a ramp, for someone who faces a bearing.
func Glide(ground Ground, at mgl32.Vec3, bearing float32) mgl32.Vec3 {
	// The spacing divides no usual tread, so the samples come to their edges one at a time.
	const pairs, spacing = 8, 0.0608
	ahead := mesh.Bearing(bearing)
	if isEven(ground, at, ahead.Mul(spacing*(pairs-0.5))) {
		return at
	}
	var rise float32
	for i := range pairs {
		offset := ahead.Mul(spacing * (float32(i) + 0.5))
		rise += riseTo(ground, at, offset) + riseTo(ground, at, offset.Mul(-1))
	}
	return at.Add(mesh.Up.Mul(rise / (2 * pairs)))
}

// isEven reports whether the floor runs straight through a point to an offset on either side, and too gently for there to be a stair.
func isEven(ground Ground, at, offset mgl32.Vec3) bool {
	const lowestStair, mostBend = 0.05, 0.0005
	ahead := ground.Floor(at.Add(offset)).Y() - at.Y()
	behind := ground.Floor(at.Sub(offset)).Y() - at.Y()
	return mgl32.Abs(ahead) < lowestStair && mgl32.Abs(ahead+behind) < mostBend
}

// riseTo is how much higher the floor is at a level offset from a point on it. It is 0 beyond the floor's edge.
func riseTo(ground Ground, at, offset mgl32.Vec3) float32 {
	rise := ground.Floor(at.Add(offset)).Y() - at.Y()
	if mgl32.Abs(rise) > highestStep {
		return 0
	}
	return rise
}

// feelGround raises the body onto the ramp that it glides along, and notes how steep the way ahead is.
func (a *Animator) feelGround(cue Cue, step timeStep) {
	const halfSpan, gradeRate = 0.6, 6
	var grade float32
	if cue.Ground != nil {
		a.place.At = Glide(cue.Ground, cue.At, a.place.Bearing)
		ahead := mesh.Bearing(a.place.Bearing).Mul(halfSpan)
		grade = (riseTo(cue.Ground, cue.At, ahead) - riseTo(cue.Ground, cue.At, ahead.Mul(-1))) / (2 * halfSpan)
	}
	step.ease(&a.grade, grade, gradeRate)
}

// strideShare is how much of a level stride is taken on the present grade. Stairs are climbed in short steps.
func (a *Animator) strideShare() float32 { return 1 / (1 + 1.5*mgl32.Abs(a.grade)) }

// plantFeet sets each foot on the floor under it. One that is in the air follows the ramp, so that it does not hop from stair to stair.
func (a *Animator) plantFeet(pose *humanoid.Pose, ground Ground) {
	// airborne is the lift, in legs, from which a foot has left the floor.
	const airborne = 0.08
	leg := a.Person.Rig.LegLength
	body := a.place.At
	for _, side := range humanoid.Sides {
		foot := &pose.Feet[side]
		foot[2] *= 1 + (a.strideShare()-1)*a.gaitWeight
		beside := mgl32.TransformCoordinate(mgl32.Vec3{foot.X() * leg, 0, foot.Z() * leg}, a.place.Matrix())
		tread := beside.Add(mesh.Up.Mul(riseTo(ground, beside, mgl32.Vec3{})))
		ramp := Glide(ground, tread, a.place.Bearing)
		lifted := mgl32.Clamp(foot.Y()/airborne, 0, 1)
		height := tread.Y() + (ramp.Y()-tread.Y())*lifted
		foot[1] += (height - body.Y()) / (leg * a.place.Scale)
		tiltFoot(pose, side, soleTilt(ground, tread, a.place.Bearing))
	}
	// The knees are kept bent, so that the lower foot reaches its floor without the hips dropping at each step.
	const crouch, mostLean = 0.2, 0.22
	pose.Hips[1] -= crouch * mgl32.Abs(a.grade) * a.gaitWeight
	lean := mgl32.Clamp(0.35*a.grade, 0, mostLean) * a.gaitWeight
	pose.Turns[humanoid.Spine] = mgl32.QuatRotate(lean, mgl32.Vec3{1, 0, 0}).Mul(pose.Turns[humanoid.Spine])
}

// soleTilt is about how far the floor under a sole rises toward its toes, in radians. A stair is level, also at its edge.
func soleTilt(ground Ground, at mgl32.Vec3, bearing float32) float32 {
	const span = 0.05
	offset := mesh.Bearing(bearing).Mul(span)
	ahead := riseTo(ground, at, offset)
	behind := -riseTo(ground, at, offset.Mul(-1))
	if mgl32.Abs(ahead) < mgl32.Abs(behind) {
		return ahead / span
	}
	return behind / span
}

// tiltFoot lifts the toes by an angle, about the body's own sideways axis.
func tiltFoot(pose *humanoid.Pose, side humanoid.Side, angle float32) {
	pose.Rotate(side.Of(humanoid.Foot), mgl32.QuatRotate(-angle, mgl32.Vec3{1, 0, 0}))
}
