package main

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/gltf"
	"stiny/assets/model"
	"stiny/game/shot"
	"stiny/scene/render"
)

// pose has the world matrix of each node of a model.
type pose = []mgl32.Mat4

// posesByBody has those of a frame's figures, in their order. Passers-by share their bodies.
type posesByBody map[*render.Body][]pose

func posesIn(frame *render.Frame) posesByBody {
	poses := posesByBody{}
	for _, f := range frame.Figures {
		poses[f.Body] = append(poses[f.Body], slices.Clone(f.Worlds))
	}
	return poses
}

func (c comparison) keepModel(body *render.Body, m *model.Model) { c.models[body] = copyOf(m) }

// copyOf shares only vertices and the bytes of images.
func copyOf(m *model.Model) *model.Model {
	copied := *m
	copied.Images = slices.Clone(m.Images)
	copied.Nodes = slices.Clone(m.Nodes)
	for i := range copied.Nodes {
		copied.Nodes[i].Primitives = slices.Clone(m.Nodes[i].Primitives)
	}
	return &copied
}

// writeFigures writes each of a take's last frame, with an animation of just the poses that it has had. It returns the files' names.
func (c comparison) writeFigures(last *render.Frame, history []posesByBody) (names []string) {
	written := map[*render.Body]int{}
	for i := range last.Figures {
		f := &last.Figures[i]
		var poses []pose
		for _, inFrame := range history {
			if ofBody := inFrame[f.Body]; written[f.Body] < len(ofBody) {
				poses = append(poses, ofBody[written[f.Body]])
			} else {
				poses = append(poses, f.Worlds)
			}
		}
		written[f.Body]++
		m := lighter(c.models[f.Body], c.stage.Renderer.MostTriangles(last, f))
		m.Animations = []model.Animation{animationOf(m, poses)}
		names = append(names, fmt.Sprintf("figure%d.glb", i))
		c.write(names[i], must(gltf.Encode(m)))
	}
	return names
}

// lighter has about so many triangles at the most, and a face that does not move.
func lighter(whole *model.Model, mostTriangles int) *model.Model {
	const fewestOfAPart = 24
	share := float64(mostTriangles) / float64(whole.Triangles())
	m := copyOf(whole)
	for _, node := range m.Nodes {
		for i, part := range node.Primitives {
			part.Morphs = nil
			if share < 1 {
				part = part.Simplify(max(int(share*float64(len(part.Indices)/3)), fewestOfAPart))
			}
			node.Primitives[i] = part
		}
	}
	return m
}

// animationOf has a key for each pose, a frame apart.
func animationOf(m *model.Model, poses []pose) model.Animation {
	times := make([]float32, len(poses))
	for frame := range times {
		times[frame] = float32(frame) / shot.FrameRate
	}
	var animation model.Animation
	for i, node := range m.Nodes {
		translation := model.Channel{Node: i, Path: model.Translation, Interpolation: model.Linear, Times: times}
		rotation := model.Channel{Node: i, Path: model.Rotation, Interpolation: model.Linear, Times: times}
		scale := model.Channel{Node: i, Path: model.Scale, Interpolation: model.Linear, Times: times}
		for _, worlds := range poses {
			local := worlds[i]
			if node.Parent != model.None {
				local = worlds[node.Parent].Inv().Mul4(local)
			}
			parts := model.Decompose(local)
			translation.Values = append(translation.Values, parts.Translation.Vec4(0))
			rotation.Values = append(rotation.Values, model.XYZW(parts.Rotation))
			scale.Values = append(scale.Values, parts.Scale.Vec4(0))
		}
		animation.Channels = append(animation.Channels, translation, rotation, scale)
	}
	return animation
}
