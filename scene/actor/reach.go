package actor

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

// Reach sends a hand to a point. It has no easing of its own, so the same values always give the same arm.
type Reach struct {
	// At is where the palm goes, in the scene. The trunk and the knees help if it is far or low.
	At mgl32.Vec3
	// Weight runs from 0, which leaves the arm alone, to 1, which has the palm there.
	Weight float32
	// Grip runs from 0 for an open hand to 1 for one that is closed round something.
	Grip float32
	// Facing is the direction in the scene that the palm faces, such as down on a shoulder.
	// If it is zero, the hand is held as to shake another.
	Facing mgl32.Vec3
}

// How far the fingers are curled, where 1 is a fist.
const (
	openHand   = 0.12
	closedHand = 0.66
)

// reach comes after all else that moves the trunk, which would carry a hand off its point.
func (a *Animator) reach(pose *humanoid.Pose, cue Cue) {
	if cue.Reach[humanoid.Left].Weight <= 0 && cue.Reach[humanoid.Right].Weight <= 0 {
		return
	}
	rig := a.Person.Rig
	toBody := a.place.Matrix().Inv()
	for _, side := range humanoid.Sides {
		if reach := cue.Reach[side]; reach.Weight > 0 {
			stooped := *pose
			rig.Stoop(&stooped, side, mgl32.TransformCoordinate(reach.At, toBody), a.seat.share == 0)
			pose.Mix(&stooped, min(reach.Weight, 1))
		}
	}
	for _, side := range humanoid.Sides {
		if reach := cue.Reach[side]; reach.Weight > 0 {
			reached := *pose
			rig.PlacePalm(&reached, side, mgl32.TransformCoordinate(reach.At, toBody), mgl32.TransformNormal(reach.Facing, toBody))
			reached.Curl(side, curve.Lerp(openHand, closedHand, mgl32.Clamp(reach.Grip, 0, 1)))
			pose.MixArm(&reached, min(reach.Weight, 1), side)
		}
	}
}

// Stance is where a posed person can touch and be touched, in the scene. Its pairs are indexed by [humanoid.Side].
type Stance struct {
	Palms [2]mgl32.Vec3
	// Shoulders are where another's palm would lie on them.
	Shoulders [2]mgl32.Vec3
	Face      mgl32.Vec3
	// Seal places the mesh of [Seal] as the right hand holds it, or would.
	Seal mgl32.Mat4
}

// Stance tells of the pose that Advance returned last. Before the first it is zero.
func (a *Animator) Stance() Stance {
	if !a.isPosed {
		return Stance{}
	}
	s := &a.skeleton
	toScene := a.place.Matrix()
	stance := Stance{Face: mgl32.TransformCoordinate(Face(s), toScene), Seal: heldSeal(s, a.place)}
	for _, side := range humanoid.Sides {
		jointToTop := s.Turned[humanoid.UpperChest].Rotate(mgl32.Vec3{-0.02 * side.Sign(), 0.075, 0})
		stance.Shoulders[side] = mgl32.TransformCoordinate(s.At[side.Of(humanoid.UpperArm)].Add(jointToTop), toScene)
		stance.Palms[side] = mgl32.TransformCoordinate(s.Palm(side), toScene)
	}
	return stance
}
