package content

import (
	"maps"
	"sync"

	"stiny/assets/builtin"
	"stiny/assets/builtin/motion"
	"stiny/assets/fbx"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/rocketbox"
	"stiny/engine"
)

// sex chooses between Rocketbox's two sets of clips. It begins the names of their files.
type sex string

const (
	woman sex = "f"
	man   sex = "m"
)

// recordings names the Rocketbox file behind each clip that has one.
var recordings = map[humanoid.ClipName]string{
	humanoid.Idle:   "idle_breathe_01",
	humanoid.Walk:   "walk_neutral_01",
	humanoid.Run:    "run_neutral_01",
	humanoid.PickUp: "documents_take",
	humanoid.Wave:   "wave_01",
	humanoid.Talk:   "gestic_presentation_left_01",
	humanoid.Sit:    "sit_chair_breathe_01",
	humanoid.Cheer:  "cheer_03",

	humanoid.Listen:     "gestic_listen_accept_01",
	humanoid.LookAround: "idle_look_around_01",
	humanoid.ShakeHead:  "gestic_listen_deny_03",
	humanoid.SitAtTable: "sit_table_breathe_01",
	humanoid.SitDown:    "sit_down_chair_01",
	humanoid.StandUp:    "sit_stand_up_chair_01",
}

// recordedClip is one of the recordings, for one sex.
type recordedClip struct {
	sex  sex
	clip humanoid.ClipName
}

func (r recordedClip) name() string { return string(r.sex) + "_" + string(r.clip) }

func (r recordedClip) recordingFile() string {
	return string(r.sex) + "_" + recordings[r.clip] + ".max.fbx"
}

// avatarFile is the avatar that lends the clip a neutral pose.
func (r recordedClip) avatarFile() string {
	if r.sex == woman {
		return "Female_Adult_01.fbx"
	}
	return "Male_Adult_11.fbx"
}

func (h Home) clipPath(recorded recordedClip) string {
	return h.Path("content", "clips", recorded.name()+".glb")
}

func (h Home) clipItem(recorded recordedClip, pins []pin) item {
	return item{
		group:       ClipGroup,
		name:        recorded.name(),
		pins:        pins,
		isInstalled: func() bool { return isWholeModel(h.clipPath(recorded)) },
		install:     func(open opener) error { return h.installClip(recorded, open) },
	}
}

func (h Home) installClip(recorded recordedClip, open opener) error {
	recordingData, err := open(recorded.recordingFile())
	if err != nil {
		return err
	}
	avatarData, err := open(recorded.avatarFile())
	if err != nil {
		return err
	}
	avatar, err := fbx.Decode(avatarData)
	if err != nil {
		return err
	}
	clip, err := rocketbox.Clip(recordingData, avatar)
	if err != nil {
		return err
	}
	stored := clip.Model(recorded.clip)
	stored.Origin = model.Origin{Kind: string(Rocketbox), Source: recorded.recordingFile(), Copyright: rocketbox.Copyright}
	return storeModel(h.clipPath(recorded), stored)
}

func (h Home) readClip(recorded recordedClip) (*humanoid.Clip, error) {
	stored, err := ReadModel(h.clipPath(recorded))
	if err != nil {
		return nil, err
	}
	return humanoid.ClipOf(stored)
}

// Clips returns a character's clips: each one recorded if that is installed and
// whole, and else built in.
func (h Home) Clips(seat engine.SeatID) humanoid.Clips { return h.ClipShelf().Of(seat) }

// ClipShelf reads each set of clips once, for all who share it. It is safe for concurrent use.
type ClipShelf struct {
	ofWomen, ofMen func() humanoid.Clips
}

// ClipShelf reads nothing until it is asked.
func (h Home) ClipShelf() ClipShelf {
	return ClipShelf{
		ofWomen: sync.OnceValue(func() humanoid.Clips { return h.readClips(woman) }),
		ofMen:   sync.OnceValue(func() humanoid.Clips { return h.readClips(man) }),
	}
}

// Of is as [Home.Clips].
func (s ClipShelf) Of(seat engine.SeatID) humanoid.Clips {
	if builtin.Looks()[seat].Woman {
		return s.ofWomen()
	}
	return s.ofMen()
}

func (h Home) readClips(actor sex) humanoid.Clips {
	clips := maps.Clone(motion.Clips())
	for name := range recordings {
		clip, err := h.readClip(recordedClip{sex: actor, clip: name})
		if err == nil {
			clips[name] = clip
		}
	}
	return clips
}
