package motion

import "stiny/assets/humanoid"

// stand is the ground of every gesture, with the hips nodded forward.
func stand(t, nod float32) *posture {
	p := &posture{humanoid.TPose()}
	p.Hips[0], p.Hips[1] = 0.012+0.008*sin(t), -0.006
	p.bend(humanoid.Hips, nod, -3, 1.5)
	p.bendBack(0.8*sin(t), 3, -2)
	p.bend(humanoid.Head, -0.6*sin(t), 2*sin(t+0.3), 0)
	for _, side := range humanoid.Sides {
		p.setFoot(side, 0.125, 0, 0.13-0.025*side.Sign(), 0)
		a := hanging
		a.out += 0.7 * sin(t)
		p.setArm(side, a)
	}
	return p
}

func idle(t float32) *posture { return stand(t, 0) }

// held is 1 in the middle of a gesture, and eases from and to 0 at its ends.
func held(t float32) float32 { return rise(0, 0.22, t) * rise(1, 0.78, t) }

func carry(t float32) *posture {
	p := idle(t)
	p.setArm(humanoid.Right, arm{out: 12, ahead: 10, inward: 22, elbow: 84, palmUp: 12 * sin(t), fist: 0.72})
	return p
}

func pickUp(t float32) *posture {
	down := rise(0, 0.42, t) * rise(1, 0.55, t)
	p := stand(t, 20*down)
	p.Hips[1], p.Hips[2] = p.Hips[1]-0.12*down, -0.1*down
	p.bendBack(20*down, 14*down, 0)
	p.setArm(humanoid.Right, hanging.toward(arm{out: 4, ahead: 82, inward: 12, elbow: 18, fist: 0.75 * rise(0.42, 0.52, t)}, down))
	p.setArm(humanoid.Left, hanging.toward(arm{out: 16, ahead: 8, inward: 30, elbow: 45, fist: 0.4}, down))
	return p
}

// arrest steps in with a raised hand.
func arrest(t float32) *posture {
	h := held(t)
	p := stand(t, 5*h)
	p.Hips[1], p.Hips[2] = p.Hips[1]-0.035*h, 0.16*h
	p.setFoot(humanoid.Right, 0.125, 0.3*h*(1-h), 0.155+0.36*h, 0)
	p.bendBack(2*h, 20*h, 0)
	p.bend(humanoid.Head, -5*h, -18*h, 0)
	p.setArm(humanoid.Right, hanging.toward(arm{out: 18, ahead: 80, inward: 0, elbow: 20, palmUp: -80, fist: 0.05}, h))
	p.bend(humanoid.Right.Of(humanoid.Hand), 0, 0, -55*h)
	p.setArm(humanoid.Left, hanging.toward(arm{out: 24, ahead: -22, inward: 45, elbow: 70, fist: 0.8}, h))
	return p
}

func surrender(t float32) *posture {
	p, h := idle(t), held(t)
	p.bendBack(-5*h, 0, 0)
	p.bend(humanoid.Head, 11*h, 0, 0)
	for _, side := range humanoid.Sides {
		p.setArm(side, hanging.toward(arm{out: 58, ahead: 24, inward: -58, elbow: 104, palmUp: -25, fist: 0.08}, h))
	}
	return p
}

func wave(t float32) *posture {
	p, h := idle(t), held(t)
	p.bendBack(0, -5*h, -4*h)
	p.setArm(humanoid.Right, hanging.toward(arm{out: 66, ahead: 20, inward: -62, elbow: 92 + 20*sin(4*t), palmUp: -20, fist: 0.04}, h))
	return p
}

func talk(t float32) *posture {
	p, h := idle(t), held(t)
	p.bendBack(2*h*sin(3*t), 5*h*sin(t), 0)
	p.bend(humanoid.Head, 3*h*sin(5*t), 5*h*sin(2*t), 2*h*sin(t))
	p.setArm(humanoid.Left, hanging.toward(arm{out: 14, ahead: 14, inward: 4 + 22*sin(2*t), elbow: 78 + 14*sin(5*t), palmUp: 55, fist: 0.12}, h))
	p.setArm(humanoid.Right, hanging.toward(arm{out: 13, ahead: 8, inward: 16 - 14*sin(2*t), elbow: 62 + 12*sin(3*t), palmUp: 40, fist: 0.2}, h))
	return p
}

func cheer(t float32) *posture {
	p, h := idle(t), held(t)
	pump := h * (0.5 + 0.5*cos(3*t))
	p.Hips[1] -= 0.05 * pump
	p.bendBack(-7*h+5*pump, 0, 0)
	p.bend(humanoid.Head, -12*h, 0, 0)
	for _, side := range humanoid.Sides {
		p.setArm(side, hanging.toward(arm{out: 128 - 26*pump, ahead: 14, inward: -66, elbow: 34 + 42*pump, fist: 1}, h))
	}
	return p
}

// sit has the feet where they stood, and the seat behind them.
func sit(t float32) *posture {
	p := stand(t, -7)
	p.Hips = [3]float32{0, -0.45, -0.46}
	p.bendBack(12, 0, 0)
	for _, side := range humanoid.Sides {
		p.Turns[side.Of(humanoid.Thigh)], p.Turns[side.Of(humanoid.Shin)] = about(0, -80), about(0, 80)
		p.setArm(side, arm{out: 9, ahead: 16, inward: 24, elbow: 52, palmUp: -62, fist: 0.22})
	}
	return p
}
