package humanoid

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// The nodes of a stored clip: the bones, then where each foot must be.
const storedNodes = int(Bones) + len(Sides)

// Model returns the clip as an animation of the standard skeleton, to be stored.
func (c *Clip) Model(name ClipName) *model.Model {
	m := &model.Model{}
	animation := model.Animation{Name: string(name), Stride: c.Stride}
	key := func(node int, path model.Path, value func(*Pose) mgl32.Vec4) {
		channel := model.Channel{Node: node, Path: path, Interpolation: model.Linear}
		for i := range c.Frames {
			channel.Times, channel.Values = append(channel.Times, float32(i)/FrameRate), append(channel.Values, value(&c.Frames[i]))
		}
		animation.Channels = append(animation.Channels, channel)
	}
	for b := range Bones {
		m.Nodes = append(m.Nodes, model.NewNode(b.String(), int(b.Parent())))
		key(int(b), model.Rotation, func(p *Pose) mgl32.Vec4 { return model.XYZW(p.Turns[b].Normalize()) })
	}
	key(int(Hips), model.Translation, func(p *Pose) mgl32.Vec4 { return p.Hips.Vec4(0) })
	for _, side := range Sides {
		key(len(m.Nodes), model.Translation, func(p *Pose) mgl32.Vec4 { return p.Feet[side].Vec4(0) })
		m.Nodes = append(m.Nodes, model.NewNode(goalName(side), model.None))
	}
	m.Animations = []model.Animation{animation}
	return m
}

// LongestClip is in seconds.
const LongestClip = 120

// ClipOf is the inverse of [Clip.Model].
func ClipOf(m *model.Model) (*Clip, error) {
	nodeOf := map[string]int{}
	for i, node := range m.Nodes {
		nodeOf[node.Name] = i
	}
	if len(nodeOf) != storedNodes || len(m.Animations) != 1 {
		return nil, errors.New("it is not a clip")
	}
	animation := &m.Animations[0]
	frames := int(math.Round(float64(animation.Duration()*FrameRate))) + 1
	if frames < 2 || frames > LongestClip*FrameRate {
		return nil, errors.New("the clip is too short or too long")
	}
	c := &Clip{Frames: make([]Pose, frames), Stride: animation.Stride}
	for i := range c.Frames {
		locals := m.Sample(animation, float32(i)/FrameRate)
		p := &c.Frames[i]
		for b := range Bones {
			p.Turns[b] = locals[nodeOf[b.String()]].Rotation
		}
		p.Hips = locals[nodeOf[Hips.String()]].Translation
		for _, side := range Sides {
			p.Feet[side] = locals[nodeOf[goalName(side)]].Translation
		}
	}
	return c, nil
}

func goalName(side Side) string { return side.Of(Foot).String() + "Goal" }
