package humanoid

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// Pose fits any body, because its lengths are in legs: the distance from hip to
// ankle with the knee straight.
type Pose struct {
	// Turns holds each bone's rotation within its parent, from the T-pose.
	Turns [Bones]mgl32.Quat
	// Hips is how far the point between the hip joints is from where it stands.
	Hips mgl32.Vec3
	// Feet is where the ball of each foot must be. Its height is from where it
	// stands. The legs are bent to reach it.
	Feet [2]mgl32.Vec3
	// Blink is 1 with the eyes shut.
	Blink float32
}

// TPose returns the pose with no turns, and the feet under the hips.
func TPose() Pose {
	p := Pose{Feet: [2]mgl32.Vec3{{0.12, 0, 0.13}, {-0.12, 0, 0.13}}}
	for b := range p.Turns {
		p.Turns[b] = mgl32.QuatIdent()
	}
	return p
}

func lerp(a, b mgl32.Vec3, part float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(part)) }

// Mix moves part of the way to another pose.
func (p *Pose) Mix(other *Pose, part float32) {
	if part <= 0 {
		return
	}
	p.MixBones(other, part, 0, Bones)
	p.Hips = lerp(p.Hips, other.Hips, part)
	for side := range p.Feet {
		p.Feet[side] = lerp(p.Feet[side], other.Feet[side], part)
	}
}

// MixBones is Mix for the bones from first up to but not including end.
func (p *Pose) MixBones(other *Pose, part float32, first, end Bone) {
	for b := first; b < end; b++ {
		p.Turns[b] = model.Mix(p.Turns[b], other.Turns[b], part)
	}
}

// MixArm is Mix for one arm and its fingers.
func (p *Pose) MixArm(other *Pose, part float32, side Side) {
	p.MixBones(other, part, side.Of(Clavicle), side.Of(Hand)+1)
	p.MixBones(other, part, side.Of(firstFinger), side.Of(limbs))
}

// Turned returns each bone's rotation within the body's own space.
func (p *Pose) Turned() [Bones]mgl32.Quat {
	turned := p.Turns
	for b := Hips + 1; b < Bones; b++ {
		turned[b] = turned[b.Parent()].Mul(turned[b])
	}
	return turned
}

// ClipName says what a clip shows.
type ClipName string

// The clips.
const (
	Idle      ClipName = "idle"
	Walk      ClipName = "walk"
	Run       ClipName = "run"
	Turn      ClipName = "turn"
	PickUp    ClipName = "pick_up"
	Arrest    ClipName = "arrest"
	Surrender ClipName = "surrender"
	Wave      ClipName = "wave"
	Talk      ClipName = "talk"
	Sit       ClipName = "sit"
	Cheer     ClipName = "cheer"
	Carry     ClipName = "carry"
)

// ClipNames lists every clip.
var ClipNames = []ClipName{Idle, Walk, Run, Turn, PickUp, Carry, Arrest, Surrender, Wave, Talk, Sit, Cheer}

// Clips is a full set of clips. Read only.
type Clips map[ClipName]*Clip

// FrameRate is the frames of a clip in a second.
const FrameRate = 30

// Clip is motion on the spot. It has at least two frames, and loops: the last is
// the first again. A gait begins with the left foot furthest ahead.
type Clip struct {
	Frames []Pose
	// Stride is the ground that one loop covers, in legs.
	Stride float32
}

// Duration is the length of one loop, in seconds.
func (c *Clip) Duration() float32 { return float32(len(c.Frames)-1) / FrameRate }

// At returns the pose after a count of loops.
func (c *Clip) At(loops float32) Pose {
	frame := (float64(loops) - math.Floor(float64(loops))) * float64(len(c.Frames)-1)
	whole := min(int(frame), len(c.Frames)-2)
	pose := c.Frames[whole]
	pose.Mix(&c.Frames[whole+1], float32(frame)-float32(whole))
	return pose
}
