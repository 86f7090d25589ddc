package humanoid

import "math"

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

// FrameCount is how many frames a recording of a duration gives, with one at each end.
func FrameCount(seconds float32) int {
	return int(math.Round(float64(seconds*FrameRate))) + 1
}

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
	phase := float64(loops) - math.Floor(float64(loops))
	frame := phase * float64(len(c.Frames)-1)
	previous := min(int(frame), len(c.Frames)-2)
	pose := c.Frames[previous]
	pose.Mix(&c.Frames[previous+1], float32(frame)-float32(previous))
	return pose
}
