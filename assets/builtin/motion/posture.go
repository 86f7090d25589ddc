// Package motion is the built-in clips, written as curves. Feet are placed and
// legs are left to follow, so no foot slides on any body.
package motion

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
)

// Clips returns every clip. Read only.
var Clips = sync.OnceValue(func() humanoid.Clips {
	return humanoid.Clips{
		humanoid.Idle: loop(4, idle), humanoid.Walk: walk.clip(), humanoid.Run: run.clip(), humanoid.Turn: loop(0.9, turn),
		humanoid.PickUp: loop(2.4, pickUp), humanoid.Carry: loop(4, carry), humanoid.Arrest: loop(2.8, arrest), humanoid.Surrender: loop(2.8, surrender),
		humanoid.Wave: loop(2.4, wave), humanoid.Talk: loop(4, talk), humanoid.Sit: loop(4, sit), humanoid.Cheer: loop(2.4, cheer),
	}
})

// loop samples a posture for t from 0 to 1.
func loop(seconds float32, at func(t float32) *posture) *humanoid.Clip {
	frames := int(seconds * humanoid.FrameRate)
	clip := &humanoid.Clip{}
	for i := range frames + 1 {
		clip.Frames = append(clip.Frames, at(float32(i%frames)/float32(frames)).Pose)
	}
	return clip
}

// posture is a pose being written. Its angles are in degrees.
type posture struct {
	humanoid.Pose
}

func about(axis int, degrees float32) mgl32.Quat {
	var unit mgl32.Vec3
	unit[axis] = 1
	return mgl32.QuatRotate(mgl32.DegToRad(degrees), unit)
}

// bend adds a nod forward, a twist to the left and a lean to the right.
func (p *posture) bend(b humanoid.Bone, nod, twist, lean float32) {
	p.Turns[b] = p.Turns[b].Mul(about(1, twist)).Mul(about(0, nod)).Mul(about(2, lean))
}

// bendBack shares a bend among the bones of the back.
func (p *posture) bendBack(nod, twist, lean float32) {
	for b := humanoid.Spine; b <= humanoid.UpperChest; b++ {
		p.bend(b, nod/3, twist/3, lean/3)
	}
}

// arm is measured from hanging straight down with the palm to the thigh.
type arm struct {
	out, ahead float32
	// inward turns the bent forearm across the body, and palmUp rolls the hand.
	inward, elbow, palmUp float32
	// fist is 0 for a flat hand and 1 for a closed one.
	fist float32
}

var hanging = arm{out: 11, ahead: -1, inward: 14, elbow: 14, fist: 0.28}

func (a arm) toward(b arm, part float32) arm {
	return arm{mix(a.out, b.out, part), mix(a.ahead, b.ahead, part), mix(a.inward, b.inward, part), mix(a.elbow, b.elbow, part), mix(a.palmUp, b.palmUp, part), mix(a.fist, b.fist, part)}
}

func (p *posture) setArm(side humanoid.Side, a arm) {
	sign, shrug := side.Sign(), max(a.out+a.ahead/2-50, 0)/7
	p.Turns[side.Of(humanoid.Clavicle)] = about(2, sign*shrug)
	p.Turns[side.Of(humanoid.UpperArm)] = about(0, -a.ahead).Mul(about(2, sign*(a.out-shrug-90))).Mul(about(0, a.inward))
	p.Turns[side.Of(humanoid.Forearm)] = about(1, -sign*a.elbow).Mul(about(0, -a.palmUp/2))
	p.Turns[side.Of(humanoid.Hand)] = about(0, -a.palmUp/2)
	for knuckle := range humanoid.Knuckles {
		p.Turns[side.Of(humanoid.Finger(0, knuckle))] = about(1, sign*a.fist*18)
		for finger := 1; finger < humanoid.Fingers; finger++ {
			p.Turns[side.Of(humanoid.Finger(finger, knuckle))] = about(2, -sign*a.fist*(62+4*float32(finger)))
		}
	}
}

// setFoot places the ball of a foot, and lifts its heel. It must come after the
// hips are turned.
func (p *posture) setFoot(side humanoid.Side, wide, high, ahead, heel float32) {
	p.Feet[side] = mgl32.Vec3{side.Sign() * wide, high, ahead}
	p.Turns[side.Of(humanoid.Foot)] = p.Turns[humanoid.Hips].Conjugate().Mul(about(1, side.Sign()*7)).Mul(about(0, heel))
	p.Turns[side.Of(humanoid.Toes)] = about(0, -max(heel, 0)*rise(0.06, 0, high))
}

func sin(turns float32) float32      { return float32(math.Sin(2 * math.Pi * float64(turns))) }
func cos(turns float32) float32      { return sin(turns + 0.25) }
func mix(a, b, part float32) float32 { return a + (b-a)*part }

// rise goes smoothly from 0 at from to 1 at to.
func rise(from, to, x float32) float32 {
	s := mgl32.Clamp((x-from)/(to-from), 0, 1)
	return s * s * (3 - 2*s)
}
