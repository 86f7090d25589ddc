package gltf

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"stiny/assets/model"
)

// vrm0 is the extension of VRM 0.x, as far as it is used here.
type vrm0 struct {
	Humanoid struct {
		HumanBones []struct {
			Bone string
			Node int
		}
	}
	SecondaryAnimation struct {
		BoneGroups []struct{}
	}
	BlendShapeMaster struct {
		BlendShapeGroups []struct {
			Name, PresetName string
			Binds            []struct {
				Mesh, Index int
				// Weight is a percentage.
				Weight float32
			}
		}
	}
}

// vrm1 is the extension of VRM 1.0, as far as it is used here.
type vrm1 struct {
	Humanoid struct {
		HumanBones map[string]struct{ Node int }
	}
	Expressions struct {
		Preset map[string]struct {
			MorphTargetBinds []struct {
				Node, Index int
				Weight      float32
			}
		}
	}
}

// presetsOfVRM0 has the name in VRM 1.0 of each expression of VRM 0.x.
var presetsOfVRM0 = map[string]string{
	"a": "aa", "i": "ih", "u": "ou", "e": "ee", "o": "oh",
	"blink": "blink", "blink_l": "blinkLeft", "blink_r": "blinkRight",
	"joy": "happy", "angry": "angry", "sorrow": "sad", "fun": "relaxed", "surprised": "surprised", "neutral": "neutral",
	"lookup": "lookUp", "lookdown": "lookDown", "lookleft": "lookLeft", "lookright": "lookRight",
}

// expression is one target's part in an expression of VRM, which is named as VRM 1.0 names it.
type expression struct {
	name   string
	target int
	weight float32
}

// maxBinds is more targets than all the expressions of a face use.
const maxBinds = 1024

// readVRM decodes the extensions of VRM. One that is damaged is left out, since the rest of the file may be sound.
func (r *reader) readVRM() error {
	decodeVRM(r, vrm0Extension, &r.vrm0)
	decodeVRM(r, vrm1Extension, &r.vrm1)
	if len(r.vrm0.SecondaryAnimation.BoneGroups) > 0 {
		r.warn("the swing of hair and clothes is left out")
	}
	r.findBones()
	r.findExpressions()
	return nil
}

func decodeVRM[Version vrm0 | vrm1](r *reader, name extension, into *Version) {
	raw, found := r.Extensions[name]
	if !found {
		return
	}
	if err := json.Unmarshal(raw, into); err != nil {
		r.warn("some of its VRM data is damaged, and is left out")
	}
}

// thumbsOfVRM0 renames the two joints that VRM 1.0 calls otherwise.
var thumbsOfVRM0 = strings.NewReplacer("ThumbProximal", "ThumbMetacarpal", "ThumbIntermediate", "ThumbProximal")

func (r *reader) findBones() {
	r.vrmBones = map[int]string{}
	for _, listed := range r.vrm0.Humanoid.HumanBones {
		r.vrmBones[listed.Node] = thumbsOfVRM0.Replace(listed.Bone)
	}
	bones := r.vrm1.Humanoid.HumanBones
	for _, name := range slices.Sorted(maps.Keys(bones)) {
		r.vrmBones[bones[name].Node] = name
	}
}

// findExpressions sorts the binds by what they move: VRM 0.x names a mesh, and VRM 1.0 a node.
func (r *reader) findExpressions() {
	r.meshExpressions = map[int][]expression{}
	for _, group := range r.vrm0.BlendShapeMaster.BlendShapeGroups {
		name, isPreset := presetsOfVRM0[strings.ToLower(group.PresetName)]
		if !isPreset {
			// Surprise is no preset of VRM 0.x, but most models have a group of that name.
			name, isPreset = presetsOfVRM0[strings.ToLower(group.Name)]
		}
		if !isPreset {
			continue
		}
		for _, bind := range group.Binds {
			part := expression{name: name, target: bind.Index, weight: bind.Weight / 100}
			r.meshExpressions[bind.Mesh] = append(r.meshExpressions[bind.Mesh], part)
		}
	}
	r.nodeExpressions = map[int][]expression{}
	presets := r.vrm1.Expressions.Preset
	for _, name := range slices.Sorted(maps.Keys(presets)) {
		for _, bind := range presets[name].MorphTargetBinds {
			part := expression{name: name, target: bind.Index, weight: bind.Weight}
			r.nodeExpressions[bind.Node] = append(r.nodeExpressions[bind.Node], part)
		}
	}
}

// expressionsOf takes a node that has a mesh.
func (r *reader) expressionsOf(node int) []expression {
	if own, found := r.nodeExpressions[node]; found {
		return own
	}
	return r.meshExpressions[*r.Nodes[node].Mesh]
}

// withExpressions adds a morph for each expression to a primitive's targets. It takes the place of a target of the same name.
func (r *reader) withExpressions(targets []model.Morph, parts []expression) ([]model.Morph, error) {
	if len(parts) > maxBinds {
		return nil, model.ErrTooLarge
	}
	mixed := map[string]model.Morph{}
	for _, part := range parts {
		if part.target < 0 || part.target >= len(targets) {
			continue
		}
		morph := mixed[part.name].Plus(targets[part.target], min(max(part.weight, 0), 1))
		morph.Name = part.name
		mixed[part.name] = morph
		if err := r.movesLeft.Spend(len(morph.Moves)); err != nil {
			return nil, err
		}
	}
	morphs := slices.DeleteFunc(targets, func(target model.Morph) bool {
		_, replaced := mixed[target.Name]
		return replaced
	})
	for _, name := range slices.Sorted(maps.Keys(mixed)) {
		morphs = append(morphs, mixed[name])
	}
	return morphs, nil
}
