package humanoid

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// Pose fits any body, because its lengths are in legs: the distance from hip to
// ankle with the knee straight.
type Pose struct {
	// Turns holds each bone's rotation within its parent, from the T-pose.
	Turns [Bones]mgl32.Quat
	// Hips is how far the point between the hip joints is from where it stands.
	Hips mgl32.Vec3
	// Feet is where the ball of each foot must be. Its height is from where it
	// stands. The legs are bent to reach it.
	Feet [2]mgl32.Vec3
}

// TPose returns the pose with no turns, and the feet under the hips.
func TPose() Pose {
	const feetOut, feetAhead = 0.12, 0.13
	var pose Pose
	for _, side := range Sides {
		pose.Feet[side] = mgl32.Vec3{side.Sign() * feetOut, 0, feetAhead}
	}
	for bone := range pose.Turns {
		pose.Turns[bone] = mgl32.QuatIdent()
	}
	return pose
}

// Mix moves part of the way to another pose.
func (p *Pose) Mix(other *Pose, part float32) {
	if part <= 0 {
		return
	}
	p.MixBones(other, part, 0, Bones)
	p.Hips = model.Lerp(p.Hips, other.Hips, part)
	for side := range p.Feet {
		p.Feet[side] = model.Lerp(p.Feet[side], other.Feet[side], part)
	}
}

// MixBones is Mix for the bones from first up to but not including end.
func (p *Pose) MixBones(other *Pose, part float32, first, end Bone) {
	for bone := first; bone < end; bone++ {
		p.Turns[bone] = model.TurnOf(&p.Turns[bone]).Toward(model.TurnOf(&other.Turns[bone]), part).Quat()
	}
}

// MixArm is Mix for one arm and its fingers.
func (p *Pose) MixArm(other *Pose, part float32, side Side) {
	p.MixBones(other, part, side.Of(Clavicle), side.Of(Hand)+1)
	p.MixFingers(other, part, side)
}

// Shift moves the whole pose by an offset in legs.
func (p *Pose) Shift(offset mgl32.Vec3) {
	p.Hips = p.Hips.Add(offset)
	for side, foot := range p.Feet {
		p.Feet[side] = foot.Add(offset)
	}
}

// Turned returns each bone's rotation within the body's own space.
func (p *Pose) Turned() [Bones]mgl32.Quat {
	turned := p.Turns
	for bone := Hips + 1; bone < Bones; bone++ {
		turned[bone] = model.TurnOf(&turned[bone.Parent()]).After(model.TurnOf(&turned[bone])).Quat()
	}
	return turned
}
