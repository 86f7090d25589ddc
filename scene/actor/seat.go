package actor

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/scene/mesh"
)

// How long it takes to sit down, and to get up.
const (
	SitSeconds  = 1.8
	RiseSeconds = 1.5
)

// BeforeSeat is how many metres ahead of a seat someone stands to sit down on it, or on having got up.
const BeforeSeat = 0.26

// seatedHips is where the point between the hip joints is, from a seat's place on the floor. It suits a chair of 42 cm.
var seatedHips = mgl32.Vec3{0, 0.53, -0.06}

// chairBack is how many metres behind a seat's place its back is, less a little for the way that cloth swings out.
const chairBack = 0.2

// seating is how far someone is between standing in one place and sitting in another.
type seating struct {
	// share runs from 0, standing, to 1, seated.
	share float32
	// rising chooses the clip. It changes only at either end, so that someone who thinks better of it goes back the way that they came.
	rising         bool
	standAt, sitAt mgl32.Vec3
	// table is the height of the last table, and atTable eases to 1 while there is one.
	table, atTable float32
}

func (s *seating) follow(cue Cue, step timeStep) {
	const tableRate, farthestSeat = 5, 1.2
	if step.cut {
		*s = seating{standAt: cue.At, sitAt: cue.At}
	}
	if cue.Seated {
		s.sitAt = cue.At
		s.share = min(s.share+step.seconds/SitSeconds, 1)
	} else {
		s.standAt = cue.At
		s.share = max(s.share-step.seconds/RiseSeconds, 0)
	}
	tooFarApart := s.standAt.Sub(s.sitAt).Len() > farthestSeat*cue.Scale
	if step.cut || tooFarApart {
		s.share = oneIf(cue.Seated)
	}
	if s.share == 0 || s.share == 1 {
		s.rising = cue.Seated
	}
	if cue.Table > 0 {
		s.table = cue.Table
	}
	step.fade(&s.atTable, cue.Table > 0, tableRate)
}

// restingPose stands, sits, or is on the way between the two. Unless it stands, it moves the body's place onto the seat.
func (a *Animator) restingPose() humanoid.Pose {
	if a.seat.share == 0 {
		return a.standingPose()
	}
	a.place.At = a.seat.sitAt
	seated := a.seatedPose()
	if a.seat.share == 1 {
		return seated
	}
	standing := a.standingPose()
	toStanding := mgl32.TransformCoordinate(a.seat.standAt, a.place.Matrix().Inv())
	standing.Shift(toStanding.Mul(1 / a.Person.Rig.LegLength))
	return a.changingPose(&standing, &seated)
}

// seatedPose has the hips on the seat and the feet on the floor, however long the legs are.
func (a *Animator) seatedPose() humanoid.Pose {
	pose := a.poseAt(humanoid.Sit, a.Clock)
	if a.seat.atTable > unseenWeight {
		atTable := a.poseAt(humanoid.SitAtTable, a.Clock)
		a.sitUp(&atTable)
		// The actors sat closer in than these chairs stand.
		const leanDegrees = 11
		atTable.Rotate(humanoid.Spine, model.RotationAbout(model.X, leanDegrees))
		atTable.Rotate(humanoid.Head, model.RotationAbout(model.X, -leanDegrees))
		pose.Mix(&atTable, a.seat.atTable)
	}
	rig := a.Person.Rig
	// Someone in a wide robe sits further forward.
	ahead := max(seatedHips.Z(), rig.Rear-chairBack)
	pose.Shift(mgl32.Vec3{-pose.Hips.X(), 0, ahead/rig.LegLength - pose.Hips.Z()})
	height := seatedHips.Y()/a.place.Scale + a.seat.atTable*a.cushion()
	pose.Hips[model.Y] = (height - rig.HipHeight()) / rig.LegLength
	return pose
}

// sitUp holds the back and the shoulders as the person does on their feet, and leaves the limbs pointing as they were. A recorded
// actor slumps, which takes up to 10 cm off the height of the shoulders.
func (a *Animator) sitUp(pose *humanoid.Pose) {
	const upright = 0.9
	standing := a.Person.Clips[humanoid.Idle].At(0)
	slumped := pose.Turned()
	pose.MixBones(&standing, upright, humanoid.Hips, humanoid.Head+1)
	for _, side := range humanoid.Sides {
		clavicle := side.Of(humanoid.Clavicle)
		pose.MixBones(&standing, upright, clavicle, clavicle+1)
		for _, limb := range []humanoid.Bone{side.Of(humanoid.UpperArm), side.Of(humanoid.Thigh)} {
			pose.SetTurnOf(limb, slumped[limb])
		}
	}
}

// cushion is how many metres higher someone with a short trunk sits, to have their shoulders well above the table.
func (a *Animator) cushion() float32 {
	const aboveTable, thickest = 0.25, 0.06
	lacking := (a.seat.table+aboveTable-seatedHips.Y())/a.place.Scale - a.Person.Rig.TrunkLength()
	return mgl32.Clamp(lacking, 0, thickest)
}

// changingPose takes the trunk, the arms and the timing from a clip, and leads the hips and the feet from one pose's places to the other's.
func (a *Animator) changingPose(standing, seated *humanoid.Pose) humanoid.Pose {
	share := a.seat.share
	clip := a.Person.Clips[humanoid.SitDown]
	pose, up, down := clip.Within(share), clip.Within(0), clip.Within(1)
	if a.seat.rising {
		clip = a.Person.Clips[humanoid.StandUp]
		pose, up, down = clip.Within(1-share), clip.Within(1), clip.Within(0)
	}
	for _, axis := range []int{model.Y, model.Z} {
		part := mgl32.Clamp((pose.Hips[axis]-up.Hips[axis])/(down.Hips[axis]-up.Hips[axis]), 0, 1)
		pose.Hips[axis] = curve.Lerp(standing.Hips[axis], seated.Hips[axis], part)
	}
	pose.Hips[model.X] = curve.Lerp(standing.Hips.X(), seated.Hips.X(), curve.Smoothstep(0, 0.7, share))
	pose.Mix(standing, curve.Smoothstep(0.2, 0, share))
	pose.Mix(seated, curve.Smoothstep(0.75, 1, share))

	// The feet shuffle one after the other, while the seat bears the weight.
	const lift = 0.035
	for _, side := range humanoid.Sides {
		begins := 0.6 + 0.15*float32(side)
		moved := curve.Smoothstep(begins, begins+0.25, share)
		pose.Feet[side] = model.Lerp(standing.Feet[side], seated.Feet[side], moved)
		pose.Feet[side][model.Y] += lift * curve.Sqrt(curve.Arch(moved))
		foot := side.Of(humanoid.Foot)
		pose.SetTurnOf(foot, model.Slerp(standing.TurnOf(foot), seated.TurnOf(foot), moved))
	}
	return pose
}

// restHands lays the hands on the table. One that makes a gesture is kept clear of it.
func (a *Animator) restHands(pose *humanoid.Pose) {
	const ahead, apart, clear = 0.49, 0.14, 0.24
	weight := a.seat.atTable * curve.Smoothstep(0.05, 0.35, a.seat.share)
	if weight <= unseenWeight {
		return
	}
	rig := a.Person.Rig
	free := rig.Fit(pose)
	top := a.seat.table / a.place.Scale
	for _, side := range humanoid.Sides {
		resting := *pose
		// On the way down or up, the hands are wider apart and bear some of the weight.
		spread := curve.Lerp(2.2*apart, apart, curve.Smoothstep(0.7, 1, a.seat.share))
		rig.PlacePalm(&resting, side, mgl32.Vec3{spread * side.Sign(), top + 0.019, ahead + 0.015*side.Sign()}, mesh.Up.Mul(-1))
		resting.Curl(side, 0.1)
		gesturing := a.gesture.arms[side]
		raise := mgl32.Clamp((top+clear-free.Palm(side).Y())/free.ArmLength(side), 0, 1)
		pose.Rotate(side.Of(humanoid.UpperArm), mgl32.QuatRotate(-raise*weight*gesturing, mgl32.Vec3{1, 0, 0}))
		pose.MixArm(&resting, weight*(1-gesturing), side)
	}
}

// UnderSeatedCloak returns the skeleton for the cloak of someone who sits. Its hem is bound to the thighs and the hips, which would draw
// it through the seat. So here they hang down and a little backward, and it falls behind the seat instead.
func UnderSeatedCloak(s *humanoid.Skeleton) *humanoid.Skeleton {
	const flareDegrees = 14
	hanging := *s
	flared := model.RotationAbout(model.X, flareDegrees)
	hanging.Turned[humanoid.Hips] = flared
	for _, side := range humanoid.Sides {
		hanging.Turned[side.Of(humanoid.Thigh)] = flared
	}
	return &hanging
}
