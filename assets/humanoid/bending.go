package humanoid

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// TurnOf returns one bone's rotation within the body's own space.
func (p *Pose) TurnOf(bone Bone) mgl32.Quat {
	turned := model.TurnOf(new(mgl32.QuatIdent()))
	for ; bone >= Hips; bone = bone.Parent() {
		turned = model.TurnOf(&p.Turns[bone]).After(turned)
	}
	return turned.Quat()
}

// SetTurnOf is the inverse of TurnOf. The bones below move with it.
func (p *Pose) SetTurnOf(bone Bone, turned mgl32.Quat) {
	p.Turns[bone] = p.TurnOf(bone.Parent()).Conjugate().Mul(turned).Normalize()
}

// Rotate adds a rotation, about an axis of the body's own space, to a bone and those below it.
func (p *Pose) Rotate(bone Bone, by mgl32.Quat) { p.SetTurnOf(bone, by.Mul(p.TurnOf(bone))) }

// RotateHips tips the trunk, and leaves the legs and the feet facing as they were.
func (p *Pose) RotateHips(by mgl32.Quat) {
	p.Rotate(Hips, by)
	for _, side := range Sides {
		p.Rotate(side.Of(Thigh), by.Conjugate())
	}
}

// Curl closes a hand, from flat at 0 to a fist at 1. Each finger curls a little more than the one before it, most of all in a slack hand.
func (p *Pose) Curl(side Side, fist float32) {
	degreesAtKnuckle := [Knuckles]float32{68, 88, 55}
	thumbDegreesAtKnuckle := [Knuckles]float32{4, 24, 36}
	const thumbDrop = 32
	sign := side.Sign()
	slack := 4 * fist * (1 - fist)
	for knuckle := range Knuckles {
		p.Turns[side.Of(Finger(Thumb, knuckle))] = model.RotationAbout(model.Y, sign*fist*thumbDegreesAtKnuckle[knuckle])
		for finger := IndexFinger; finger <= LittleFinger; finger++ {
			curl := fist + 0.06*slack*float32(finger-MiddleFinger)
			p.Turns[side.Of(Finger(finger, knuckle))] = model.RotationAbout(model.Z, -sign*curl*degreesAtKnuckle[knuckle])
		}
	}
	// The thumb also swings under the palm, to meet the fingers.
	thumb := side.Of(Finger(Thumb, 0))
	p.Turns[thumb] = model.RotationAbout(model.X, fist*thumbDrop).Mul(p.Turns[thumb])
}

// MixFingers is Mix for the fingers of one hand.
func (p *Pose) MixFingers(other *Pose, part float32, side Side) {
	p.MixBones(other, part, side.Of(firstFinger), side.Of(limbsPerSide))
}

// Squat bends the knees over feet that stay where they are, from not at all at 0 to sitting on the heels at 1.
// The trunk leans forward to keep its balance, and the head stays up.
func (p *Pose) Squat(depth float32) {
	const (
		legsDown, legsBack                  = 0.6, 0.17
		hipsNod, backNod, kneesOut, heelsUp = 20, 21, 12, 24
	)
	nod := func(degrees float32) mgl32.Quat { return model.RotationAbout(model.X, degrees) }
	// The hips go back and the trunk forward early, and the heels rise late.
	early := depth * (2 - depth)
	late := depth * depth
	p.Hips[model.Y] -= legsDown * depth
	p.Hips[model.Z] -= legsBack*early - 0.06*late
	p.RotateHips(nod(hipsNod * early))
	for bone := Spine; bone <= UpperChest; bone++ {
		p.Rotate(bone, nod(backNod*early/3))
	}
	p.Rotate(Neck, nod(-0.35*(hipsNod+backNod)*early))
	p.Rotate(Head, nod(-0.5*(hipsNod+backNod)*early))
	for _, side := range Sides {
		foot := p.TurnOf(side.Of(Foot))
		p.Rotate(side.Of(Thigh), model.RotationAbout(model.Y, side.Sign()*kneesOut*depth))
		p.SetTurnOf(side.Of(Foot), foot.Mul(nod(heelsUp*late)))
		p.Turns[side.Of(Toes)] = p.Turns[side.Of(Toes)].Mul(nod(-heelsUp * late))
	}
}
