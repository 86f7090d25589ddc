package motion

import "stiny/assets/humanoid"

// gait is a way of going. Its lengths are in legs.
type gait struct {
	seconds, stride float32
	// planted is the share of a loop that a foot is down, and lands where its ball then is.
	planted, lands float32
	// The hips sink, and bob about that.
	lift, sink, bob   float32
	lean, swing, push float32
	arm               arm
}

var (
	walk = gait{seconds: 1.1, stride: 1.6, planted: 0.6, lands: 0.5, lift: 0.07, sink: 0.028, bob: 0.018, lean: 3, swing: 19, push: 48, arm: arm{out: 10, ahead: -2, inward: 12, elbow: 22, fist: 0.3}}
	run  = gait{seconds: 0.7, stride: 3.1, planted: 0.27, lands: 0.4, lift: 0.3, sink: 0.065, bob: -0.03, lean: 13, swing: 36, push: 52, arm: arm{out: 15, ahead: -8, inward: 22, elbow: 88, fist: 0.8}}
)

func (g gait) clip() *humanoid.Clip {
	clip := loop(g.seconds, g.at)
	clip.Stride = g.stride
	return clip
}

func (g gait) at(t float32) *posture {
	p := &posture{humanoid.TPose()}
	p.Hips[0], p.Hips[1] = 0.018*sin(t), -g.sink+g.bob*cos(2*t-g.planted)
	p.bend(humanoid.Hips, g.lean/2, -6*cos(t), 2*sin(t))
	p.bendBack(g.lean/2, (6+g.swing/5)*cos(t), -2.5*sin(t))
	p.bend(humanoid.Head, -g.lean*0.7, -g.swing/5*cos(t), 0)
	for _, side := range humanoid.Sides {
		phase := t + float32(side)/2
		if phase >= 1 {
			phase--
		}
		g.step(p, side, phase)
		a := g.arm
		a.ahead, a.elbow = a.ahead-g.swing*cos(phase), a.elbow-10*cos(phase-0.06)
		p.setArm(side, a)
	}
	return p
}

// step lands on the heel, rolls over the ball, and swings through.
func (g gait) step(p *posture, side humanoid.Side, phase float32) {
	const wide, strike, footLength = 0.095, -14, 0.0035
	leaves := g.lands - g.stride*g.planted
	if phase < g.planted {
		s := phase / g.planted
		toesUp := strike * rise(0.18, 0, s)
		p.setFoot(side, wide, -toesUp*footLength, g.lands-g.stride*phase, toesUp+g.push*rise(0.5, 1.15, s))
		return
	}
	s := (phase - g.planted) / (1 - g.planted)
	// The foot leaves and meets the ground at the ground's own speed.
	ground := -g.stride * (1 - g.planted) * s * (1 - s) * (1 - 2*s)
	ahead := mix(leaves, g.lands, rise(0, 1, s)) + ground*mix(0.55, 1, rise(0.25, 0.5, max(s-0.5, 0.5-s)))
	high := g.lift*sin(s*(1.5-0.5*s)/2) - strike*footLength*rise(0.6, 1, s)
	p.setFoot(side, wide, high, ahead, mix(g.push*(0.87+0.5*sin(s/2)), strike, rise(0.05, 0.95, s)))
}

// turn treads on the spot, while the body is turned over it.
func turn(t float32) *posture {
	p := idle(0)
	p.Hips[0] -= 0.03 * sin(t)
	for _, side := range humanoid.Sides {
		lift := max(side.Sign()*sin(t), 0)
		p.setFoot(side, 0.125, 0.06*lift*lift, p.Feet[side][2], 16*lift)
	}
	return p
}
