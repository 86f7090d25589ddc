package humanoid

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// storedNodes counts the nodes of a stored clip: the bones, then a goal for each foot.
const storedNodes = int(Bones) + len(Sides)

const maxClipSeconds = 120

// Model returns the clip as an animation of the standard skeleton, to be stored.
func (c *Clip) Model(name ClipName) *model.Model {
	var nodes []model.Node
	var channels []model.Channel
	for bone := range Bones {
		rotation := func(pose *Pose) mgl32.Vec4 { return model.XYZW(pose.Turns[bone].Normalize()) }
		nodes = append(nodes, model.NewNode(bone.String(), int(bone.Parent())))
		channels = append(channels, c.channel(int(bone), model.Rotation, rotation))
	}
	hips := func(pose *Pose) mgl32.Vec4 { return pose.Hips.Vec4(0) }
	channels = append(channels, c.channel(int(Hips), model.Translation, hips))
	for _, side := range Sides {
		foot := func(pose *Pose) mgl32.Vec4 { return pose.Feet[side].Vec4(0) }
		channels = append(channels, c.channel(len(nodes), model.Translation, foot))
		nodes = append(nodes, model.NewNode(footGoalName(side), model.None))
	}
	animation := model.Animation{Name: string(name), Channels: channels, Stride: c.Stride}
	return &model.Model{Nodes: nodes, Animations: []model.Animation{animation}}
}

// channel has a key for every frame.
func (c *Clip) channel(node int, path model.Path, value func(*Pose) mgl32.Vec4) model.Channel {
	channel := model.Channel{Node: node, Path: path, Interpolation: model.Linear}
	for i := range c.Frames {
		channel.Times = append(channel.Times, float32(i)/FrameRate)
		channel.Values = append(channel.Values, value(&c.Frames[i]))
	}
	return channel
}

// ClipOf is the inverse of [Clip.Model].
func ClipOf(m *model.Model) (*Clip, error) {
	nodeNamed := m.NodesByName()
	if len(nodeNamed) != storedNodes || len(m.Animations) != 1 {
		return nil, errors.New("it is not a clip")
	}
	animation := &m.Animations[0]
	frames := FrameCount(animation.Duration())
	if frames < 2 || frames > maxClipSeconds*FrameRate {
		return nil, errors.New("the clip is too short or too long")
	}
	clip := &Clip{Frames: make([]Pose, frames), Stride: animation.Stride}
	for i := range clip.Frames {
		locals := m.Sample(animation, float32(i)/FrameRate)
		pose := &clip.Frames[i]
		for bone := range Bones {
			pose.Turns[bone] = locals[nodeNamed[bone.String()]].Rotation
		}
		pose.Hips = locals[nodeNamed[Hips.String()]].Translation
		for _, side := range Sides {
			pose.Feet[side] = locals[nodeNamed[footGoalName(side)]].Translation
		}
	}
	return clip, nil
}

func footGoalName(side Side) string { return side.Of(Foot).String() + "Goal" }
