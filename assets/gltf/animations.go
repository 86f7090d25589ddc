package gltf

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/engine/fault"
)

// valueTypes has the type of a key's value, for each path that can be played.
var valueTypes = map[model.Path]elementType{model.Translation: vec3, model.Rotation: vec4, model.Scale: vec3}

func (r *reader) readAnimations() error {
	for i, source := range r.Animations {
		channels, err := r.readChannels(source)
		if err != nil {
			return err
		}
		if len(channels) == 0 {
			continue
		}
		r.model.Animations = append(r.model.Animations, model.Animation{
			Name:     cmp.Or(source.Name, fmt.Sprint("Animation ", i+1)),
			Channels: channels,
			Stride:   decodeExtras(source.Extras).Stride,
		})
	}
	return nil
}

func (r *reader) readChannels(source animation) ([]model.Channel, error) {
	var channels []model.Channel
	for _, channel := range source.Channels {
		_, playable := valueTypes[channel.Target.Path]
		if playable && channel.Target.Node != nil {
			converted, err := r.readChannel(channel, source.Samplers)
			if err != nil {
				return nil, err
			}
			channels = append(channels, converted)
			continue
		}
		if len(r.Skins) == 0 {
			return nil, fault.New("it animates %q (morph targets or an extension), which this version cannot play", channel.Target.Path)
		}
		// A character is of use without its facial animation.
		r.warn("animation of morph targets is left out")
	}
	return channels, nil
}

func (r *reader) readChannel(source channel, samplers []animationSampler) (model.Channel, error) {
	keys, err := lookUp(samplers, source.Sampler, "animation sampler")
	if err != nil {
		return model.Channel{}, err
	}
	node, err := lookUp(r.modelNodes, *source.Target.Node, "node")
	if err != nil {
		return model.Channel{}, err
	}
	times, err := r.readAccessor(&keys.Input, scalar)
	if err != nil {
		return model.Channel{}, err
	}
	values, err := r.readAccessor(&keys.Output, valueTypes[source.Target.Path])
	if err != nil {
		return model.Channel{}, err
	}
	if err := r.cornersLeft.Spend(3 * values.rows()); err != nil {
		return model.Channel{}, err
	}
	converted := model.Channel{
		Node:          node,
		Path:          source.Target.Path,
		Interpolation: cmp.Or(keys.Interpolation, model.Linear),
		Times:         times.values,
		Values:        make([]mgl32.Vec4, values.rows()),
	}
	for i := range converted.Values {
		copy(converted.Values[i][:], values.row(i))
	}
	return converted, nil
}
