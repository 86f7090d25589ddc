package rocketbox

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// These lengths are in legs.
const (
	// minStride is the least that a clip must travel to be a gait.
	minStride = 0.5
	// plantedHeight is the height below which a foot is on the ground.
	plantedHeight = 0.022
)

const (
	// loopEaseFrames is how long the end of a gesture takes to blend into its beginning.
	loopEaseFrames = humanoid.FrameRate * 2 / 3
	// plantEaseFrames is how long a foot takes to settle on its spot, and to leave it.
	plantEaseFrames = 3
)

// removeRootMotion takes out the steady part of a gait, and keeps its sway.
func removeRootMotion(clip *humanoid.Clip) {
	last := len(clip.Frames) - 1
	travel := clip.Frames[last].Hips.Sub(clip.Frames[0].Hips)
	travel[model.Y] = 0
	if travel.Z() < minStride {
		return
	}
	clip.Stride = travel.Z()
	for i := range clip.Frames {
		clip.Frames[i].Shift(travel.Mul(-float32(i) / float32(last)))
	}
}

// setOnGround lowers or raises a clip, since the actor's soles were not the avatar's.
// The ground is the height that the lower foot is under for a fifth of the time.
func setOnGround(clip *humanoid.Clip) {
	var heights []float32
	for _, pose := range clip.Frames {
		heights = append(heights, min(pose.Feet[humanoid.Left].Y(), pose.Feet[humanoid.Right].Y()))
	}
	slices.Sort(heights)
	ground := heights[len(heights)/5]
	for i := range clip.Frames {
		clip.Frames[i].Shift(mgl32.Vec3{0, -ground, 0})
	}
}

// closeLoop eases the end of a clip into its beginning. A gait nearly loops already, so only its last frame changes.
func closeLoop(clip *humanoid.Clip) {
	last := len(clip.Frames) - 1
	easeFrames := 1
	if clip.Stride == 0 {
		easeFrames = min(loopEaseFrames, last/3)
	}
	for i := range easeFrames {
		part := 1 - float32(i)/float32(easeFrames)
		clip.Frames[last-i].Mix(&clip.Frames[0], curve.Smoothstep(0, 1, part))
	}
}

// changesHeight is true of sitting down and of getting up, which do not loop.
func changesHeight(clip *humanoid.Clip) bool {
	const leastChange = 0.25
	return mgl32.Abs(clip.Frames[len(clip.Frames)-1].Hips.Y()-clip.Frames[0].Hips.Y()) > leastChange
}

// trimToChange cuts off the waiting before the hips rise or fall, and the settling after it.
func trimToChange(clip *humanoid.Clip) {
	const framesKept = humanoid.FrameRate * 2 / 5
	last := len(clip.Frames) - 1
	from, to := clip.Frames[0].Hips.Y(), clip.Frames[last].Hips.Y()
	firstPast := func(share float32) int {
		return slices.IndexFunc(clip.Frames, func(pose humanoid.Pose) bool { return (pose.Hips.Y()-from)/(to-from) > share })
	}
	begins := max(firstPast(0.1)-framesKept, 0)
	ends := min(firstPast(0.95)+framesKept, last)
	clip.Frames = clip.Frames[begins : ends+1]
}

// beginOnLeftFoot puts all gaits in step, so that they can be blended.
func beginOnLeftFoot(clip *humanoid.Clip) {
	loop := clip.Frames[:len(clip.Frames)-1]
	first := 0
	for i := range loop {
		if loop[i].Feet[humanoid.Left].Z() > loop[first].Feet[humanoid.Left].Z() {
			first = i
		}
	}
	clip.Frames = slices.Concat(loop[first:], loop[:first+1])
}

// footTrack is where one foot is through a loop.
type footTrack struct {
	// loop lacks the clip's last frame, which is the first again.
	loop []humanoid.Pose
	side humanoid.Side
}

// at also takes a frame of the loop before or after.
func (f footTrack) at(frame int) *mgl32.Vec3 {
	return &f.loop[(frame+len(f.loop))%len(f.loop)].Feet[f.side]
}

// plantedFrames returns the first and last frames of the foot's time on the ground, which lies about its lowest.
func (f footTrack) plantedFrames() (first, last int) {
	lowest := 0
	for i := range f.loop {
		if f.at(i).Y() < f.at(lowest).Y() {
			lowest = i
		}
	}
	longest := len(f.loop) - 2*plantEaseFrames
	first, last = lowest, lowest
	for last-first < longest && f.at(first-1).Y() < plantedHeight {
		first--
	}
	for last-first < longest && f.at(last+1).Y() < plantedHeight {
		last++
	}
	return first, last
}

// plantFoot holds a foot still on the ground while it is down, since the actor's shuffled a little.
func plantFoot(clip *humanoid.Clip, side humanoid.Side) {
	frames := len(clip.Frames) - 1
	track := footTrack{loop: clip.Frames[:frames], side: side}
	first, last := track.plantedFrames()
	middle := (first + last) / 2
	spot := *track.at(middle)
	for i := first - plantEaseFrames + 1; i < last+plantEaseFrames; i++ {
		framesInAir := max(first-i, i-last, 0)
		share := 1 - float32(framesInAir)/plantEaseFrames
		// The clip is on the spot, so the ground slides back under it.
		spotZ := spot.Z() - clip.Stride*float32(i-middle)/float32(frames)
		foot := track.at(i)
		foot[model.X] += (spot.X() - foot.X()) * share
		foot[model.Z] += (spotZ - foot.Z()) * share
	}
	clip.Frames[frames] = clip.Frames[0]
}
