package rocketbox

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/fbx"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// longestKept cuts a long take short, in seconds.
const longestKept = 10

// Clip converts a clip. A clip's file has no neutral pose, so the avatar of the
// same sex lends it one.
func Clip(file []byte, avatar *model.Model) (*humanoid.Clip, error) {
	take, err := fbx.Decode(file)
	if err != nil {
		return nil, err
	}
	rig, err := humanoid.NewRig(avatar)
	if err != nil {
		return nil, err
	}
	nodeOf := map[string]int{}
	for i, node := range take.Nodes {
		nodeOf[node.Name] = i
	}
	var leg float32
	for _, node := range take.Nodes {
		if node.Name == "Bip01 L Calf" || node.Name == "Bip01 L Foot" {
			leg += node.Translation.Len()
		}
	}
	if len(take.Animations) == 0 || leg < 0.1 || take.Animations[0].Duration() < 0.2 {
		return nil, errors.New("it is not a Rocketbox clip")
	}
	scale := rig.Leg / leg
	animation, worlds := &take.Animations[0], avatar.Worlds(avatar.Rest())
	clip := &humanoid.Clip{}
	for frame := range int(math.Round(float64(min(animation.Duration(), longestKept)*humanoid.FrameRate))) + 1 {
		moved := take.Worlds(take.Sample(animation, float32(frame)/humanoid.FrameRate))
		for i, node := range avatar.Nodes {
			if source, found := nodeOf[node.Name]; found {
				worlds[i] = mgl32.Scale3D(scale, scale, scale).Mul4(moved[source])
			}
		}
		clip.Frames = append(clip.Frames, rig.Capture(worlds))
	}
	removeRootMotion(clip)
	ground(clip)
	closeLoop(clip)
	if clip.Stride > 0 {
		beginOnLeftFoot(clip)
		plantFeet(clip)
	}
	return clip, nil
}

func shift(p *humanoid.Pose, by mgl32.Vec3) {
	p.Hips, p.Feet[0], p.Feet[1] = p.Hips.Add(by), p.Feet[0].Add(by), p.Feet[1].Add(by)
}

// removeRootMotion takes out the steady part of a gait, and keeps its sway.
func removeRootMotion(clip *humanoid.Clip) {
	const shortestStride = 0.5
	last := len(clip.Frames) - 1
	travel := clip.Frames[last].Hips.Sub(clip.Frames[0].Hips)
	if travel[1] = 0; travel[2] < shortestStride {
		return
	}
	clip.Stride = travel[2]
	for i := range clip.Frames {
		shift(&clip.Frames[i], travel.Mul(-float32(i)/float32(last)))
	}
}

// ground sets the feet on the floor: the actor's soles were not the avatar's.
func ground(clip *humanoid.Clip) {
	var lows []float32
	for _, p := range clip.Frames {
		lows = append(lows, min(p.Feet[0][1], p.Feet[1][1]))
	}
	slices.Sort(lows)
	for i := range clip.Frames {
		shift(&clip.Frames[i], mgl32.Vec3{0, -lows[len(lows)/5], 0})
	}
}

// closeLoop eases the end of a take into its beginning.
func closeLoop(clip *humanoid.Clip) {
	last, ease := len(clip.Frames)-1, 1
	if clip.Stride == 0 {
		ease = min(humanoid.FrameRate*2/3, last/3)
	}
	for i := range ease {
		part := 1 - float32(i)/float32(ease)
		clip.Frames[last-i].Mix(&clip.Frames[0], part*part*(3-2*part))
	}
}

// beginOnLeftFoot puts all gaits in step, so that they can be blended.
func beginOnLeftFoot(clip *humanoid.Clip) {
	loop := clip.Frames[:len(clip.Frames)-1]
	first := slices.Index(loop, slices.MaxFunc(loop, func(a, b humanoid.Pose) int { return cmp.Compare(a.Feet[humanoid.Left][2], b.Feet[humanoid.Left][2]) }))
	first = max(first, 0)
	clip.Frames = slices.Concat(loop[first:], loop[:first+1])
}

// plantFeet holds each foot still on the ground while it is down, since the
// actor's shuffled a little.
func plantFeet(clip *humanoid.Clip) {
	const down, ease = 0.022, 3
	loop := len(clip.Frames) - 1
	for _, side := range humanoid.Sides {
		foot := func(frame int) *mgl32.Vec3 { return &clip.Frames[(frame+loop)%loop].Feet[side] }
		lowest := 0
		for i := range loop {
			if foot(i)[1] < foot(lowest)[1] {
				lowest = i
			}
		}
		first, last := lowest, lowest
		for last-first < loop-2*ease && foot(first - 1)[1] < down {
			first--
		}
		for last-first < loop-2*ease && foot(last + 1)[1] < down {
			last++
		}
		middle := (first + last) / 2
		spot := *foot(middle)
		for i := first - ease + 1; i < last+ease; i++ {
			share := 1 - float32(max(first-i, i-last, 0))/ease
			at := foot(i)
			at[0], at[2] = at[0]+(spot[0]-at[0])*share, at[2]+(spot[2]-clip.Stride*float32(i-middle)/float32(loop)-at[2])*share
		}
	}
	clip.Frames[loop] = clip.Frames[0]
}
