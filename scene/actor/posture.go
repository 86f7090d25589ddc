package actor

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// posture is how a mood holds the body, on top of whatever it is doing. It needs no face, and shows from farther off than one.
// Its angles are in degrees.
type posture struct {
	// These bend the chest, the neck and the head forward.
	stoop, crane, nod float32
	// The head tilts toward the right shoulder, and turns to the left.
	tilt, turn float32
	// The shoulders shrug up, and hunch forward.
	shrug, hunch float32
	// tense is 1 with the elbows out and the fists clenched.
	tense float32
}

var moodPostures = map[face.Mood]posture{
	face.Glad:      {stoop: -3, nod: -4, tilt: 5, shrug: 2, hunch: -4},
	face.Worried:   {stoop: 1, crane: -7, nod: 5, tilt: -9, turn: 7, shrug: 13, hunch: 9},
	face.Angry:     {stoop: 6, crane: 9, nod: -8, shrug: 6, hunch: -5, tense: 1},
	face.Surprised: {stoop: -6, crane: -6, nod: 6, shrug: 8, hunch: -6},
	face.Sad:       {stoop: 7, crane: 5, nod: -5, tilt: 7, shrug: -6, hunch: 10},
	face.Sly:       {stoop: -2, nod: 6, tilt: 7, turn: -14},
}

// follow is a little slower than a face is.
func (p *posture) follow(cue Cue, step timeStep) {
	const rate = 5
	goal := moodPostures[cue.Mood]
	if cue.Gesture == humanoid.Dejected || cue.Gesture == humanoid.Shrug {
		// These are postures already.
		goal = posture{}
	}
	if cue.Gesture != "" || cue.Seated {
		goal.tense = 0
	}
	step.ease(&p.stoop, goal.stoop, rate)
	step.ease(&p.crane, goal.crane, rate)
	step.ease(&p.nod, goal.nod, rate)
	step.ease(&p.tilt, goal.tilt, rate)
	step.ease(&p.turn, goal.turn, rate)
	step.ease(&p.shrug, goal.shrug, rate)
	step.ease(&p.hunch, goal.hunch, rate)
	step.ease(&p.tense, goal.tense, rate)
}

// apply leaves the arms pointing as they were, so that a gesture keeps its aim.
func (p *posture) apply(pose *humanoid.Pose) {
	if *p == (posture{}) {
		return
	}
	arms := upperArmsOf(pose)
	bend := func(bone humanoid.Bone, by mgl32.Quat) { pose.Turns[bone] = by.Mul(pose.Turns[bone]) }
	bend(humanoid.Chest, model.RotationAbout(model.X, p.stoop))
	bend(humanoid.Neck, model.RotationAbout(model.X, p.crane))
	bend(humanoid.Head, model.RotationAbout(model.X, p.nod))
	bend(humanoid.Head, model.RotationAbout(model.Z, p.tilt))
	bend(humanoid.Head, model.RotationAbout(model.Y, p.turn))
	for _, side := range humanoid.Sides {
		bend(side.Of(humanoid.Clavicle), model.RotationAbout(model.Z, side.Sign()*p.shrug))
		bend(side.Of(humanoid.Clavicle), model.RotationAbout(model.Y, -side.Sign()*p.hunch))
	}
	setUpperArms(pose, arms)
	if p.tense > unseenWeight {
		p.tenseArms(pose)
	}
}

func (p *posture) tenseArms(pose *humanoid.Pose) {
	const elbowsOut, elbowsBent = 9, 22
	clenched := *pose
	for _, side := range humanoid.Sides {
		pose.Rotate(side.Of(humanoid.UpperArm), model.RotationAbout(model.Z, side.Sign()*elbowsOut*p.tense))
		pose.Rotate(side.Of(humanoid.Forearm), model.RotationAbout(model.X, -elbowsBent*p.tense))
		clenched.Curl(side, 1)
		pose.MixFingers(&clenched, p.tense, side)
	}
}
