package actor

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/scene/mesh"
)

// Cue is what a person should be doing at a moment.
type Cue struct {
	// Placement's bearing is faced while standing. On the move, the way is.
	Placement
	// Gesture loops while the person stands. It may be empty.
	Gesture  humanoid.ClipName
	Carrying bool
	// Seated puts the hips over the placement. Of the gestures, it allows only talk.
	Seated bool
	// Headgear is worn about the middle of the head, and Cloak hangs from the neck.
	Headgear, Cloak *mesh.Mesh
	// Cut puts the person in place at once.
	Cut bool
	// LookAt is what the head turns to, if anything.
	LookAt *mgl32.Vec3
}

// Animator turns a stream of cues into motion. Strides are counted by the ground
// covered, so feet keep to it at any speed.
type Animator struct {
	Person *Person
	// Clock is seconds. Starting it differently keeps people out of step.
	Clock float32

	place                                Placement
	stride, speed                        float32
	going, turning, carrying, gesticular float32
	gesture                              humanoid.ClipName
	gestureTime                          float32
	look                                 mgl32.Vec2
}

// Fastest is the greatest speed that looks natural, in metres a second.
const Fastest = 5.2

// Advance returns the pose and placement some seconds after the last.
func (a *Animator) Advance(cue Cue, seconds float32) (*humanoid.Skeleton, Placement) {
	a.Clock += seconds
	a.travel(cue, seconds)
	pose := a.stand(cue, seconds)
	walk, run := a.Person.Clips[humanoid.Walk], a.Person.Clips[humanoid.Run]
	gait, running := walk.At(a.stride), run.At(a.stride)
	gait.Mix(&running, a.running())
	pose.Mix(&gait, a.going)

	ease(&a.carrying, truth(cue.Carrying), 6, seconds)
	carry := a.Person.Clips[humanoid.Carry].At(a.Clock / 4)
	pose.MixArm(&carry, a.carrying, humanoid.Right)
	a.turnHead(&pose, cue, seconds)
	pose.Blink = Blink(a.Clock)
	skeleton, place := a.Person.Rig.Fit(&pose), a.place
	if hips := skeleton.At[humanoid.Hips]; cue.Seated {
		place.At = place.At.Sub(place.Matrix().Mul4x1(mgl32.Vec4{hips[0], 0, hips[2] + 0.06, 0}).Vec3())
	}
	return skeleton, place
}

// Blink is how far the eyes are shut at a time.
func Blink(seconds float32) float32 {
	const every, closing = 3.7, 0.09
	return max(1-mgl32.Abs(float32(math.Mod(float64(seconds), every))-1)/closing, 0)
}

func (a *Animator) running() float32 { return mgl32.Clamp((a.speed-2)/0.8, 0, 1) }

func (a *Animator) travel(cue Cue, seconds float32) {
	step, heading := cue.At.Sub(a.place.At).Mul(1/cue.Scale), cue.Bearing
	// A step that nobody could take is a cut, or a first appearance.
	if a.place.Scale == 0 || step.Len() > 1+12*Fastest*seconds || cue.Cut {
		a.place, step = cue.Placement, mgl32.Vec3{}
	}
	if a.place.At, a.place.Scale, a.place.Lean = cue.At, cue.Scale, cue.Lean; seconds <= 0 {
		return
	}
	moving := step.Len() > 0.05*seconds
	if moving {
		heading = mesh.BearingOf(step)
		ease(&a.speed, step.Len()/seconds, 8, seconds)
	}
	walk, run := a.Person.Clips[humanoid.Walk].Stride, a.Person.Clips[humanoid.Run].Stride
	a.stride += step.Len() / (a.Person.Rig.Leg * (walk + (run-walk)*a.running()))
	ease(&a.going, truth(moving), 9, seconds)

	swing := float32(math.Remainder(float64(heading-a.place.Bearing), 2*math.Pi))
	ease(&a.turning, truth(mgl32.Abs(swing) > 0.15), 9, seconds)
	most := (3.5 + 7*a.going) * seconds
	a.place.Bearing += mgl32.Clamp(swing, -most, most)
}

// stand blends idling, turning and the gesture. One gesture fades out before the
// next fades in.
func (a *Animator) stand(cue Cue, seconds float32) humanoid.Pose {
	at := func(name humanoid.ClipName, time float32) *humanoid.Pose {
		clip := a.Person.Clips[name]
		return new(clip.At(time / clip.Duration()))
	}
	if a.gesticular < 0.02 && a.gesture != cue.Gesture {
		a.gesture, a.gestureTime = cue.Gesture, 0
	}
	ease(&a.gesticular, truth(a.gesture != "" && a.gesture == cue.Gesture), 7, seconds)
	pose := at(map[bool]humanoid.ClipName{true: humanoid.Sit, false: humanoid.Idle}[cue.Seated], a.Clock)
	switch a.gestureTime += seconds; {
	case a.gesture == humanoid.Talk:
		// The recorded talk turns the whole body away from the listener.
		pose.MixArm(at(a.gesture, a.gestureTime), a.gesticular, humanoid.Left)
	case a.gesture != "" && !cue.Seated:
		pose.Mix(at(a.gesture, a.gestureTime), a.gesticular)
	}
	pose.Mix(at(humanoid.Turn, a.Clock), a.turning)
	return *pose
}

func (a *Animator) turnHead(pose *humanoid.Pose, cue Cue, seconds float32) {
	const farthest, behind = 1.15, 2.0
	var goal mgl32.Vec2
	if cue.LookAt != nil {
		way := a.place.Matrix().Inv().Mul4x1(cue.LookAt.Vec4(1)).Vec3().Sub(mgl32.Vec3{0, (0.92 - 0.24*truth(cue.Seated)) * a.Person.Rig.Height})
		if yaw := float32(math.Atan2(float64(way[0]), float64(way[2]))); mgl32.Abs(yaw) < behind {
			goal = mgl32.Vec2{mgl32.Clamp(yaw, -farthest, farthest), mgl32.Clamp(-way[1]/max(way.Len(), 0.1), -0.4, 0.5)}
		}
	}
	ease(&a.look[0], goal[0], 5, seconds)
	ease(&a.look[1], goal[1], 5, seconds)
	for bone, share := range [...]float32{humanoid.UpperChest: 0.2, humanoid.Neck: 0.3, humanoid.Head: 0.5} {
		pose.Turns[bone] = mgl32.AnglesToQuat(a.look[0]*share, a.look[1]*share, 0, mgl32.YXZ).Mul(pose.Turns[bone])
	}
}

func ease(value *float32, goal, rate, seconds float32) {
	*value += (goal - *value) * (1 - float32(math.Exp(float64(-rate*seconds))))
}

func truth(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
