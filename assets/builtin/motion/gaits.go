package motion

import (
	"sync"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

const (
	// trackOut is how far to each side the feet of a gait come down.
	trackOut = 0.095
	// strikeAngle is the foot's heelUp as the heel meets the ground.
	strikeAngle = -14
	// ballRisePerDegree is how far the ball of a foot rises as the foot tips back on its heel.
	ballRisePerDegree = 0.0035
)

// gait is a way of going. One loop is a step with each foot.
type gait struct {
	seconds, stride float32
	// stance is the share of a loop that a foot is down.
	stance float32
	// landsAhead is where the ball of a foot comes down, and footLift how high it swings.
	landsAhead, footLift float32
	// scissor is how much further a foot in the air trails behind, and then reaches ahead.
	scissor float32
	// pushAngle is how far the heel rises as the foot leaves.
	pushAngle float32
	// The hips sink, and bob about that.
	sink, bob float32
	// forwardLean is shared by the hips and the back.
	forwardLean float32
	// The arms swing to either side of their pose, and the elbows close as they come forward.
	armSwing, elbowSwing float32
	arm                  arm
}

var walk = gait{
	seconds: 1.1, stride: 1.6,
	stance: 0.6, landsAhead: 0.5, footLift: 0.07, pushAngle: 48,
	sink: 0.028, bob: 0.018, forwardLean: 3,
	armSwing: 19, elbowSwing: 10, arm: arm{out: 10, ahead: -2, inward: 12, elbow: 22, fist: 0.3},
}

var run = gait{
	seconds: 0.7, stride: 3.1,
	stance: 0.27, landsAhead: 0.4, footLift: 0.3, pushAngle: 52,
	sink: 0.065, bob: -0.03, forwardLean: 13,
	armSwing: 36, elbowSwing: 10, arm: arm{out: 15, ahead: -8, inward: 22, elbow: 88, fist: 0.8},
}

var sprint = gait{
	seconds: 0.66, stride: 3.8,
	stance: 0.22, landsAhead: 0.3, footLift: 0.5, scissor: 0.27, pushAngle: 60,
	sink: 0.075, bob: -0.035, forwardLean: 32,
	armSwing: 58, elbowSwing: 20, arm: arm{out: 15, ahead: 8, inward: 16, elbow: 86, fist: 0.85},
}

// Sprint returns the gait that takes over from the run at speed. No recording replaces it. Read only.
var Sprint = sync.OnceValue(sprint.clip)

func (g gait) clip() *humanoid.Clip {
	clip := sampleLoop(g.seconds, g.postureAt)
	clip.Stride = g.stride
	return clip
}

func (g gait) postureAt(t float32) *posture {
	sway := curve.Sin(t)
	leftLeads := curve.Cos(t)
	shoulderTwist := g.armSwing / 5
	p := newPosture()
	p.Hips[model.X] = 0.018 * sway
	p.Hips[model.Y] = -g.sink + g.bob*curve.Cos(2*t-g.stance)
	// The back twists against the hips, and the head against the back, so that it keeps looking ahead.
	p.bend(humanoid.Hips, angles{nod: g.forwardLean / 2, twist: -6 * leftLeads, lean: 2 * sway})
	p.bendBack(angles{nod: g.forwardLean / 2, twist: (6 + shoulderTwist) * leftLeads, lean: -2.5 * sway})
	p.bend(humanoid.Head, angles{nod: -g.forwardLean * 0.4, twist: -shoulderTwist * leftLeads})
	p.bend(humanoid.Neck, angles{nod: -g.forwardLean * 0.35})
	for _, side := range humanoid.Sides {
		phase := phaseOf(side, t)
		if phase < g.stance {
			p.setFoot(side, g.plantedFoot(phase))
		} else {
			p.setFoot(side, g.swingingFoot(phase))
		}
		swinging := g.arm
		swinging.ahead -= g.armSwing * curve.Cos(phase)
		swinging.elbow -= g.elbowSwing * curve.Cos(phase-0.06)
		p.setArm(side, swinging)
	}
	return p
}

// phaseOf is the share of a loop since a side's foot landed.
func phaseOf(side humanoid.Side, t float32) float32 {
	if side == humanoid.Right {
		t += 0.5
	}
	if t >= 1 {
		t--
	}
	return t
}

// plantedFoot lands on the heel, and rolls over the ball.
func (g gait) plantedFoot(phase float32) foot {
	part := phase / g.stance
	strike := strikeAngle * curve.Smoothstep(0.18, 0, part)
	push := g.pushAngle * curve.Smoothstep(0.5, 1.15, part)
	return foot{out: trackOut, up: -strike * ballRisePerDegree, ahead: g.landsAhead - g.stride*phase, heelUp: strike + push}
}

func (g gait) swingingFoot(phase float32) foot {
	part := (phase - g.stance) / (1 - g.stance)
	leavesAhead := g.landsAhead - g.stride*g.stance
	swing := curve.Lerp(leavesAhead, g.landsAhead, curve.Smoothstep(0, 1, part))
	// The foot leaves and meets the ground at the ground's own speed.
	withGround := -g.stride * (1 - g.stance) * part * (1 - part) * (1 - 2*part)
	swing -= g.scissor * curve.Sin(part) * curve.Smoothstep(0, 0.5, curve.Arch(part))
	nearEitherEnd := curve.Smoothstep(0.25, 0.5, max(part-0.5, 0.5-part))

	// It is highest before the middle of the swing.
	arc := g.footLift * curve.Arch(part*(1.5-0.5*part))
	strikeRise := -strikeAngle * ballRisePerDegree * curve.Smoothstep(0.6, 1, part)
	trailingAngle := g.pushAngle * (0.87 + 0.5*curve.Arch(part))
	return foot{
		out:    trackOut,
		up:     arc + strikeRise,
		ahead:  swing + withGround*curve.Lerp(0.55, 1, nearEitherEnd),
		heelUp: curve.Lerp(trailingAngle, strikeAngle, curve.Smoothstep(0.05, 0.95, part)),
	}
}

// turn treads on the spot, while the body is turned over it.
func turn(t float32) *posture {
	p := idle(0)
	p.Hips[model.X] -= 0.03 * curve.Sin(t)
	for _, side := range humanoid.Sides {
		lift := max(side.Sign()*curve.Sin(t), 0)
		p.setFoot(side, foot{out: standingOut, up: 0.06 * lift * lift, ahead: p.Feet[side].Z(), heelUp: 16 * lift})
	}
	return p
}
