package actor

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/builtin/motion"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/scene/mesh"
)

// Cue is what a person should be doing at a moment.
type Cue struct {
	// Placement gives the bearing to face while standing. A person who moves faces the way that they go.
	Placement
	// Ground is nil for a level floor.
	Ground Ground
	// Gesture is made while the person stands or sits, and goes on as its [humanoid.Playback] says. It may be empty.
	Gesture humanoid.ClipName
	// GestureSeconds, if above 0, is how far into the gesture they are. Otherwise it begins when it is first asked for.
	GestureSeconds float32
	// Reach is indexed by [humanoid.Side], and overrides whatever else an arm does.
	Reach [2]Reach
	// Crouch runs from 0, upright, to 1, down on the heels. It has no easing of its own.
	Crouch float32
	// Brace runs from 0 to 1, at which someone who stands has their feet wide apart, as after a sudden stop. Change it only on the move,
	// or the feet will slide.
	Brace float32
	// Bend has no easing of its own.
	Bend Bend
	// Akimbo rests the left hand on the hip, while it has nothing else to do.
	Akimbo bool
	// AtEase has idle hands follow the [Animator.Habit].
	AtEase bool
	// Carrying closes the right hand round a seal.
	Carrying bool
	// Seated puts the hips over the placement. When it changes, the person sits down from where they stood, or gets up to where the
	// placement now is, which is best [BeforeSeat] ahead of the seat.
	Seated bool
	// Table is the height of one that a seated person rests their hands on, or 0.
	Table float32
	// Headgear is worn about the middle of the head.
	Headgear *mesh.Mesh
	// Cut shows the whole cue at once, with nothing left of the last. A new gesture that has no GestureSeconds is joined at its peak.
	// Someone who walks or turns needs it to be false again in the next frame.
	Cut bool
	// Shot numbers the camera's shots, for a scene that cannot tell which frame is the first of one. A stage takes a change as a Cut.
	Shot int
	// LookAt is what the head turns to, if anything.
	LookAt *mgl32.Vec3
	// Nod tips the head forward, in radians. It has no easing of its own.
	Nod      float32
	EyesShut bool
	// Stare runs from 0 to 1, at which they do not blink.
	Stare float32
	// Mood shows in the face, and in how the head and the shoulders are held.
	Mood face.Mood
	Lips face.Lips
}

// Animator turns a stream of cues into motion. Strides are counted by the ground covered, so feet keep to it at any speed.
type Animator struct {
	Person *Person
	// Clock is in seconds. Starting it differently keeps people out of step.
	Clock float32
	// StandsOn is the leg that the person favours.
	StandsOn humanoid.Side
	Habit    Habit

	place   Placement
	strides float32
	speed   float32
	// grade is how much the floor rises in a metre ahead.
	grade float32

	// The weights ease between 0 and 1, and say how much of each clip is in the pose.
	gaitWeight, carryWeight, akimboWeight, easeWeight float32

	gesture            gesturing
	turn               turning
	seat               seating
	posture            posture
	headYaw, headPitch float32
	// skeleton is the last pose, if isPosed.
	skeleton humanoid.Skeleton
	isPosed  bool
}

// unseenWeight is so small that its clip need not be sampled.
const unseenWeight = 0.001

// TopSpeed is the greatest speed that looks natural, in metres a second.
const TopSpeed = 5.2

// How quickly each value closes on its goal: it covers 63% of the way in one over the rate, in seconds.
const (
	speedRate = 8
	gaitRate  = 9
	carryRate = 6
	headRate  = 5
)

// Advance returns the pose and placement some seconds after the last.
func (a *Animator) Advance(cue Cue, seconds float32) (*humanoid.Skeleton, Placement) {
	// This is short enough to be inlined, so a skeleton that is not kept is not allocated.
	a.advance(cue, seconds)
	return new(a.skeleton), a.place
}

func (a *Animator) advance(cue Cue, seconds float32) {
	a.Clock += seconds
	step := timeStep{seconds: seconds, cut: cue.Cut || !a.isPosed}
	a.travel(cue, step)
	a.feelGround(cue, step)
	a.seat.follow(cue, step)
	a.followGesture(cue, step)

	pose := a.restingPose()
	brace(&pose, cue.Brace*(1-a.seat.share))
	a.followGaze(cue, &pose, step)
	crouch := mgl32.Clamp(cue.Crouch, 0, 1) * (1 - a.seat.share)
	a.restArmsOnKnees(&pose, crouch)
	a.addGesture(&pose)
	a.turn.apply(&pose)
	a.mixGait(&pose)
	if crouch > 0 {
		// Nobody can stride on their heels.
		pose.Squat(crouch * (1 - 0.6*a.gaitWeight))
	}
	cue.Bend.apply(&pose)
	a.posture.follow(cue, step)
	a.posture.apply(&pose)
	a.turnHead(&pose, cue.Nod)
	if cue.Ground != nil {
		a.plantFeet(&pose, cue.Ground)
	}

	// An enlarged figure is seen from too far for its hands to matter.
	if a.place.Scale < 2 {
		a.Person.Rig.ClearFlanks(&pose)
	}
	a.restHands(&pose)
	a.followHabit(&pose, cue, step)
	a.restHandOnHip(&pose, cue, step)
	a.mixCarrying(&pose, cue, step)
	a.reach(&pose, cue)
	if cue.Carrying {
		pose.Curl(humanoid.Right, closedHand)
	}
	a.skeleton = *a.Person.Rig.Fit(&pose)
	a.isPosed = true
}

// runWeight is 0 at a walk, and 1 at a run.
func (a *Animator) runWeight() float32 {
	const fastestWalk, changeover = 2, 0.8
	return mgl32.Clamp((a.speed-fastestWalk)/changeover, 0, 1)
}

// sprintWeight is 0 up to a run, and 1 for someone who runs for their life. Nobody sprints on stairs or a steep hill.
func (a *Animator) sprintWeight() float32 {
	const fastestRun, changeover = 3, 0.9
	const gentle, steep = 0.12, 0.24
	return mgl32.Clamp((a.speed-fastestRun)/changeover, 0, 1) * curve.Smoothstep(steep, gentle, mgl32.Abs(a.grade))
}

// travel moves to the cue's place, and counts the strides that it takes.
func (a *Animator) travel(cue Cue, step timeStep) {
	way := cue.At.Sub(a.place.At).Mul(1 / cue.Scale)
	way[1] = 0
	if cue.Seated || a.seat.share > 0 {
		way = mgl32.Vec3{}
	}
	impossibleWay := way.Len() > 1+12*TopSpeed*step.seconds
	if step.cut || impossibleWay {
		a.place.Bearing = cue.Bearing
		a.turn = turning{}
		way = mgl32.Vec3{}
	}
	if step.cut {
		a.gaitWeight = 0
		a.speed = 0
	}
	a.place.At = cue.At
	a.place.Scale = cue.Scale
	a.place.Lean = cue.Lean
	if step.seconds <= 0 {
		return
	}

	const slowest = 0.05
	moving := way.Len() > slowest*step.seconds
	heading := cue.Bearing
	if moving {
		heading = mesh.BearingOf(way)
		step.ease(&a.speed, way.Len()/step.seconds, speedRate)
	}
	stride := curve.Lerp(a.Person.Clips[humanoid.Walk].Stride, a.Person.Clips[humanoid.Run].Stride, a.runWeight())
	stride = curve.Lerp(stride, motion.Sprint().Stride, a.sprintWeight())
	strideLength := a.Person.Rig.LegLength * stride
	a.strides += way.Len() / (strideLength * a.strideShare())
	step.fade(&a.gaitWeight, moving, gaitRate)
	a.turnToward(heading, step.seconds)
}

func (a *Animator) restArmsOnKnees(pose *humanoid.Pose, crouch float32) {
	if crouch == 0 {
		return
	}
	crouching := a.poseAt(humanoid.Crouch, a.Clock)
	for _, side := range humanoid.Sides {
		pose.MixArm(&crouching, crouch, side)
	}
}

func (a *Animator) poseAt(name humanoid.ClipName, seconds float32) humanoid.Pose {
	clip := a.Person.Clips[name]
	return clip.At(seconds / clip.Duration())
}

func (a *Animator) mixGait(pose *humanoid.Pose) {
	if a.gaitWeight <= unseenWeight {
		return
	}
	gait := a.Person.Clips[humanoid.Walk].At(a.strides)
	if a.runWeight() > unseenWeight {
		running := a.Person.Clips[humanoid.Run].At(a.strides)
		gait.Mix(&running, a.runWeight())
	}
	if a.sprintWeight() > unseenWeight {
		sprinting := motion.Sprint().At(a.strides)
		gait.Mix(&sprinting, a.sprintWeight())
	}
	pose.Mix(&gait, a.gaitWeight)
}

func (a *Animator) mixCarrying(pose *humanoid.Pose, cue Cue, step timeStep) {
	const loopSeconds = 4
	step.fade(&a.carryWeight, cue.Carrying, carryRate)
	if a.carryWeight > unseenWeight {
		carrying := a.Person.Clips[humanoid.Carry].At(a.Clock / loopSeconds)
		// A sprinter pumps the arm, seal and all.
		pose.MixArm(&carrying, a.carryWeight*(1-a.sprintWeight()*a.gaitWeight), humanoid.Right)
	}
}

// headTurnShares spreads a turn of the head over the spine.
var headTurnShares = [...]float32{humanoid.UpperChest: 0.2, humanoid.Neck: 0.3, humanoid.Head: 0.5}

func (a *Animator) followGaze(cue Cue, pose *humanoid.Pose, step timeStep) {
	yaw, pitch := a.wantedGaze(cue, pose)
	step.ease(&a.headYaw, yaw, headRate)
	step.ease(&a.headPitch, pitch, headRate)
}

func (a *Animator) turnHead(pose *humanoid.Pose, nod float32) {
	for bone, share := range headTurnShares {
		turn := mgl32.AnglesToQuat(a.headYaw*share, (a.headPitch+nod)*share, 0, mgl32.YXZ)
		pose.Turns[bone] = turn.Mul(pose.Turns[bone])
	}
}

// wantedGaze is toward something to look at that is not behind the person, or else leads a turn of the body. It is in radians.
func (a *Animator) wantedGaze(cue Cue, pose *humanoid.Pose) (yaw, pitch float32) {
	const widestYaw, behind, mostUp, mostDown = 1.15, 2.0, -0.4, 0.5
	intoTurn := mgl32.Clamp(-a.turn.left, -widestYaw, widestYaw)
	if cue.LookAt == nil {
		return intoTurn, 0
	}
	rig := a.Person.Rig
	const eyesAboveHips, crouchDrop = 0.72, 0.65
	eyes := mgl32.Vec3{0, rig.HipHeight() + eyesAboveHips - crouchDrop*cue.Crouch, 0}.Add(pose.Hips.Mul(rig.LegLength))
	target := a.place.Matrix().Inv().Mul4x1(cue.LookAt.Vec4(1)).Vec3()
	gaze := target.Sub(eyes)
	yaw = float32(math.Atan2(float64(gaze.X()), float64(gaze.Z())))
	pitch = -gaze.Y() / max(gaze.Len(), 0.1)
	if mgl32.Abs(yaw) < behind {
		return mgl32.Clamp(yaw, -widestYaw, widestYaw), mgl32.Clamp(pitch, mostUp, mostDown)
	}
	return intoTurn, 0
}

// ease moves a value toward a goal, by the same curve at any frame rate.
func ease(value *float32, goal, rate, seconds float32) {
	share := 1 - float32(math.Exp(float64(-rate*seconds)))
	*value += (goal - *value) * share
}

// timeStep is the time since the last pose. Across a cut, all that eases is at its goal.
type timeStep struct {
	seconds float32
	cut     bool
}

func (s timeStep) ease(value *float32, goal, rate float32) {
	if s.cut {
		*value = goal
		return
	}
	ease(value, goal, rate, s.seconds)
}

func (s timeStep) fade(weight *float32, on bool, rate float32) { s.ease(weight, oneIf(on), rate) }

// fade eases a weight to 1 while something is on, and otherwise to 0.
func fade(weight *float32, on bool, rate, seconds float32) { ease(weight, oneIf(on), rate, seconds) }

func oneIf(on bool) float32 {
	if on {
		return 1
	}
	return 0
}
