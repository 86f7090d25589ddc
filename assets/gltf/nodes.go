package gltf

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

var errNoTree = errors.New("its nodes do not form a tree")

// readNodes puts parents before children. Only the default scene keeps its meshes.
func (r *reader) readNodes() error {
	if len(r.Nodes) > model.MostNodes {
		return model.ErrTooLarge
	}
	r.nodeAt = slices.Repeat([]int{model.None}, len(r.Nodes))
	isChild := make([]bool, len(r.Nodes))
	for _, n := range r.Nodes {
		for _, child := range n.Children {
			if taken, err := at(isChild, child, "node"); err != nil || taken {
				return cmp.Or(err, errNoTree)
			}
			isChild[child] = true
		}
	}
	shown, missing := at(r.Scenes, r.Scene, "scene")
	for i := range r.Nodes {
		if !isChild[i] {
			if err := r.readNode(i, model.None, missing != nil || slices.Contains(shown.Nodes, i)); err != nil {
				return err
			}
		}
	}
	if len(r.model.Nodes) != len(r.Nodes) {
		return errNoTree
	}
	return nil
}

func (r *reader) readNode(index, parent int, shown bool) (err error) {
	n := r.Nodes[index]
	out := model.NewNode(n.Name, parent)
	out.Translation, out.Scale = n.Translation, valueOr(n.Scale, out.Scale)
	out.Rotation = model.QuatOf(valueOr(n.Rotation, model.XYZW(out.Rotation))).Normalize()
	if n.Matrix != nil {
		out.Transform = model.Decompose(*n.Matrix)
	}
	if n.Mesh != nil && shown {
		out.Skin = valueOr(n.Skin, model.None)
		if out.Primitives, err = r.readMesh(*n.Mesh); err != nil {
			return err
		}
	}
	r.nodeAt[index], r.model.Nodes = len(r.model.Nodes), append(r.model.Nodes, out)
	for _, child := range n.Children {
		if err := r.readNode(child, r.nodeAt[index], shown); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readSkins() error {
	for _, s := range r.Skins {
		binds, err := r.table(s.InverseBinds, 16, 16)
		if r.numbers -= 16 * len(s.Joints); err != nil || r.numbers < 0 {
			return cmp.Or(err, model.ErrTooLarge)
		}
		var out model.Skin
		for i, joint := range s.Joints {
			node, err := at(r.nodeAt, joint, "node")
			if err != nil {
				return err
			}
			if out.Joints = append(out.Joints, node); s.InverseBinds == nil {
				out.InverseBinds = append(out.InverseBinds, mgl32.Ident4())
			} else if i < binds.count() {
				out.InverseBinds = append(out.InverseBinds, mgl32.Mat4(binds.row(i)))
			}
		}
		r.model.Skins = append(r.model.Skins, out)
	}
	return nil
}

func (r *reader) readAnimations() error {
	for i, a := range r.Animations {
		out := model.Animation{Name: cmp.Or(a.Name, fmt.Sprint("Animation ", i+1)), Stride: extrasOf(a.Extras).Stride}
		for _, c := range a.Channels {
			width, known := map[model.Path]int{model.Translation: 3, model.Rotation: 4, model.Scale: 3}[c.Target.Path]
			switch {
			case known && c.Target.Node != nil:
				channel, err := r.readChannel(a, c, width)
				if err != nil {
					return err
				}
				out.Channels = append(out.Channels, channel)
			case len(r.Skins) == 0:
				return fmt.Errorf("it animates %q (morph targets or an extension), which this version cannot play", c.Target.Path)
			default:
				// A character is of use without its facial animation.
				r.warn("animation of morph targets is left out")
			}
		}
		if len(out.Channels) > 0 {
			r.model.Animations = append(r.model.Animations, out)
		}
	}
	return nil
}

func (r *reader) readChannel(a animation, c channel, width int) (model.Channel, error) {
	s, samplerErr := at(a.Samplers, c.Sampler, "animation sampler")
	node, nodeErr := at(r.nodeAt, *c.Target.Node, "node")
	times, timesErr := r.table(&s.Input, 1, 1)
	values, valuesErr := r.table(&s.Output, width, width)
	if r.corners -= 3 * values.count(); r.corners < 0 {
		return model.Channel{}, model.ErrTooLarge
	}
	out := model.Channel{Node: node, Path: c.Target.Path, Interpolation: cmp.Or(s.Interpolation, model.Linear), Times: times.values}
	out.Values = make([]mgl32.Vec4, values.count())
	for i := range out.Values {
		copy(out.Values[i][:], values.row(i))
	}
	return out, cmp.Or(samplerErr, nodeErr, timesErr, valuesErr)
}

func (r *reader) warn(warning string) {
	if !slices.Contains(r.model.Warnings, warning) {
		r.model.Warnings = append(r.model.Warnings, warning)
	}
}
