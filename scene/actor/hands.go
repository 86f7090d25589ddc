package actor

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
)

// Habit is what someone does with their hands while they stand at ease.
type Habit int

// The habits. Each keeps the hands in front, where a cloak is open.
const (
	ClaspsHands Habit = iota
	HoldsLapel
	HoldsWaist
	// Habits is how many there are.
	Habits
)

// restingPalm is a palm against the front of the body. Its lengths are in metres: toward its own side, above the hip joints, and
// clear of the clothes.
type restingPalm struct {
	aside, above, clear, fist float32
}

// palmsOfHabit has nil for a hand that hangs.
var palmsOfHabit = [Habits][2]*restingPalm{
	ClaspsHands: {
		humanoid.Left:  {above: 0.03, clear: 0.02, fist: 0.45},
		humanoid.Right: {aside: 0.005, above: 0.035, clear: 0.055, fist: 0.35},
	},
	HoldsLapel: {humanoid.Left: {aside: 0.07, above: 0.33, clear: 0.025, fist: 0.7}},
	HoldsWaist: {humanoid.Right: {aside: 0.02, above: 0.18, clear: 0.04, fist: 0.8}},
}

// idleShare is 1 while an arm has nothing else to do.
func (a *Animator) idleShare(cue Cue, side humanoid.Side) float32 {
	return (1 - a.gaitWeight) * (1 - a.gesture.arms[side]) * (1 - a.seat.share) * (1 - cue.Crouch)
}

func (a *Animator) followHabit(pose *humanoid.Pose, cue Cue, step timeStep) {
	const rate = 4
	step.fade(&a.easeWeight, cue.AtEase, rate)
	rig := a.Person.Rig
	for _, side := range humanoid.Sides {
		palm := palmsOfHabit[a.Habit][side]
		weight := a.easeWeight * a.idleShare(cue, side)
		if palm == nil || weight <= unseenWeight {
			continue
		}
		s := rig.Fit(pose)
		trunk := s.Turned[humanoid.Spine]
		hips := s.At[humanoid.Left.Of(humanoid.Thigh)].Add(s.At[humanoid.Right.Of(humanoid.Thigh)]).Mul(0.5)
		offset := mgl32.Vec3{palm.aside * side.Sign(), palm.above, rig.FrontAt(palm.above) + palm.clear}
		resting := *pose
		rig.PlacePalm(&resting, side, hips.Add(trunk.Rotate(offset)), trunk.Rotate(mgl32.Vec3{-0.35 * side.Sign(), 0, -1}))
		resting.Curl(side, palm.fist)
		pose.MixArm(&resting, weight, side)
	}
}

func (a *Animator) restHandOnHip(pose *humanoid.Pose, cue Cue, step timeStep) {
	const rate = 5
	step.fade(&a.akimboWeight, cue.Akimbo, rate)
	if weight := a.akimboWeight * a.idleShare(cue, humanoid.Left); weight > unseenWeight {
		resting := *pose
		a.Person.Rig.PlaceHandOnHip(&resting, humanoid.Left)
		pose.MixArm(&resting, weight, humanoid.Left)
	}
}
