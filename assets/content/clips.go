package content

import (
	"maps"

	"stiny/assets/builtin"
	"stiny/assets/builtin/motion"
	"stiny/assets/fbx"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/rocketbox"
	"stiny/engine"
)

// sex chooses between Rocketbox's two sets of clips.
type sex string

const (
	woman sex = "f"
	man   sex = "m"
)

// takes names the recording behind each clip that has one.
var takes = map[humanoid.ClipName]string{
	humanoid.Idle: "idle_breathe_01", humanoid.Walk: "walk_neutral_01", humanoid.Run: "run_neutral_01", humanoid.PickUp: "documents_take",
	humanoid.Wave: "wave_01", humanoid.Talk: "gestic_presentation_left_01", humanoid.Sit: "sit_chair_breathe_01", humanoid.Cheer: "cheer_03",
}

func (s sex) take(name humanoid.ClipName) string { return string(s) + "_" + takes[name] + ".max.fbx" }

// reference is the avatar that lends the clips a neutral pose.
func (s sex) reference() string {
	return map[sex]string{woman: "Female_Adult_01.fbx", man: "Male_Adult_11.fbx"}[s]
}

func (h Home) clipPath(s sex, name humanoid.ClipName) string {
	return h.Path("content", "clips", string(s)+"_"+string(name)+".glb")
}

func (h Home) clip(s sex, name humanoid.ClipName) (*humanoid.Clip, error) {
	m, err := ReadModel(h.clipPath(s, name))
	if err != nil {
		return nil, err
	}
	return humanoid.ClipOf(m)
}

func (h Home) clipItem(s sex, name humanoid.ClipName, pins []pin) item {
	return item{
		group: ClipGroup, name: string(s) + "_" + string(name), pins: pins,
		installed: func() bool { return wholeModel(h.clipPath(s, name)) },
		install: func(open opener) error {
			clip, err := convertClip(s, name, open)
			if err != nil {
				return err
			}
			m := clip.Model(name)
			m.Origin = model.Origin{Kind: string(Rocketbox), Source: s.take(name), Copyright: rocketbox.Copyright}
			return storeModel(h.clipPath(s, name), m)
		},
	}
}

func convertClip(s sex, name humanoid.ClipName, open opener) (*humanoid.Clip, error) {
	take, err := open(s.take(name))
	if err != nil {
		return nil, err
	}
	file, err := open(s.reference())
	if err != nil {
		return nil, err
	}
	avatar, err := fbx.Decode(file)
	if err != nil {
		return nil, err
	}
	return rocketbox.Clip(take, avatar)
}

// Clips returns a character's clips: each one recorded if that is installed and
// whole, and else built in.
func (h Home) Clips(seat engine.SeatID) humanoid.Clips {
	s, clips := man, maps.Clone(motion.Clips())
	if builtin.Looks()[seat].Woman {
		s = woman
	}
	for name := range takes {
		if clip, err := h.clip(s, name); err == nil {
			clips[name] = clip
		}
	}
	return clips
}
