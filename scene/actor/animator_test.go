package actor_test

import (
	"fmt"
	"maps"
	"math"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/builtin/motion"
	"stiny/assets/content"
	"stiny/assets/fbx"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/rocketbox"
	"stiny/scene/actor"
	"stiny/tools/testenv"
)

func person(m *model.Model, clips humanoid.Clips) *actor.Person {
	return &actor.Person{Rig: testenv.Must(humanoid.NewRig(m)), Clips: clips}
}

func readRocketbox(t *testing.T, name string) []byte {
	path := testenv.Content(t, "rocketbox/Assets/"+name)
	return testenv.Must(os.ReadFile(path))
}

// recordedClips returns the built-in clips, with some of Rocketbox's for a sex of "f" or "m".
func recordedClips(t *testing.T, sex string, avatar *model.Model) humanoid.Clips {
	takes := map[humanoid.ClipName]string{
		humanoid.Walk: "xy/%s_walk_neutral_01",
		humanoid.Run:  "xy/%s_run_neutral_01",
		humanoid.Sit:  "static/%s_sit_chair_breathe_01",

		humanoid.Idle:       "static/%s_idle_breathe_01",
		humanoid.SitAtTable: "static/%s_sit_table_breathe_01",
		humanoid.SitDown:    "xyz/%s_sit_down_chair_01",
		humanoid.StandUp:    "xyz/%s_sit_stand_up_chair_01",
	}
	clips := maps.Clone(motion.Clips())
	for name, take := range takes {
		data := readRocketbox(t, "Animations/all_animations_max_motextr_"+fmt.Sprintf(take, sex)+".max.fbx")
		clips[name] = testenv.Must(rocketbox.Clip(data, avatar))
	}
	return clips
}

// subject is a body with a set of clips.
type subject struct {
	name   string
	body   *model.Model
	person *actor.Person
}

// subjects is loaded by the first test that needs it.
var subjects []subject

// onEveryone runs a test on each kind of body with each set of clips.
func onEveryone(t *testing.T, test func(*testing.T, *model.Model, *actor.Person)) {
	if subjects == nil {
		subjects = loadSubjects(t)
	}
	for _, s := range subjects {
		t.Run(s.name, func(t *testing.T) { test(t, s.body, s.person) })
	}
}

func loadSubjects(t *testing.T) (loaded []subject) {
	add := func(name string, body *model.Model, clips humanoid.Clips) {
		loaded = append(loaded, subject{name: name, body: body, person: person(body, clips)})
	}
	figure := builtin.Looks()["nora"].Model()
	valid := testenv.Must(content.ReadCastableModel(testenv.Content(t, "avatars/White_M_3_Busi.glb")))
	add("built in", figure, motion.Clips())
	for sex, name := range map[string]string{"f": "Female_Adult_01", "m": "Male_Adult_11"} {
		data := readRocketbox(t, "Avatars/Adults/"+name+"/Export/"+name+".fbx")
		avatar := testenv.Must(fbx.Decode(data))
		recorded := recordedClips(t, sex, avatar)
		add("figure "+sex, figure, recorded)
		add("rocketbox "+sex, avatar, recorded)
		add("valid "+sex, valid, recorded)
		add("generated "+sex, avatar, motion.Clips())
	}
	return loaded
}

// measureSlide walks a person east, and returns the farthest that a planted foot moves. A foot counts as planted while the joint of
// its toes is within a centimetre of the height that it stands at.
func measureSlide(p *actor.Person, speed float32) (worst float32, steps int) {
	const frameSeconds, frames, framesToSettle = 1.0 / 120, 900, 200
	standing := p.Rig.Fit(new(humanoid.TPose()))
	animator := actor.Animator{Person: p}
	var landedAt [2]*mgl32.Vec3
	for frame := range frames {
		east := speed * frameSeconds * float32(frame)
		cue := actor.Cue{Placement: actor.Placement{At: mgl32.Vec3{east, 0, 0}, Bearing: math.Pi / 2, Scale: 1}}
		skeleton, place := animator.Advance(cue, frameSeconds)
		if frame < framesToSettle {
			continue
		}
		for _, side := range humanoid.Sides {
			toes := side.Of(humanoid.Toes)
			at := mgl32.TransformCoordinate(skeleton.At[toes], place.Matrix())
			switch {
			case at.Y() > standing.At[toes].Y()+0.01:
				landedAt[side] = nil
			case landedAt[side] == nil:
				landedAt[side] = &at
				steps++
			default:
				slide := at.Sub(*landedAt[side])
				worst = max(worst, mgl32.Vec2{slide.X(), slide.Z()}.Len())
			}
		}
	}
	return worst, steps
}

func TestAPlantedFootSlidesUnderThreeCentimetresAStep(t *testing.T) {
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		for _, speed := range []float32{0.9, 1.4, 2.4, 3.5, actor.TopSpeed} {
			worst, steps := measureSlide(p, speed)
			t.Logf("%v m/s: %.1f cm", speed, 100*worst)
			if worst >= 0.03 || steps < 6 {
				t.Errorf("at %v m/s a foot slides %.1f cm, in %d steps", speed, 100*worst, steps)
			}
		}
	})
}

func TestNobodyFloatsSinksOrHoldsATPose(t *testing.T) {
	const frames = 12
	onEveryone(t, func(t *testing.T, m *model.Model, p *actor.Person) {
		for _, name := range []humanoid.ClipName{humanoid.Idle, humanoid.Walk, humanoid.Run, humanoid.Sit} {
			lowest := float32(1)
			for frame := range frames {
				pose := p.Clips[name].At(float32(frame) / frames)
				low, high := m.Bounds(p.Rig.Worlds(p.Rig.Fit(&pose)))
				lowest = min(lowest, low.Y())
				sinks := low.Y() < -0.05
				floats := low.Y() > 0.03 && name != humanoid.Run
				armsOut := high.X()-low.X() > 1
				sits := high.Y() < 0.88*p.Rig.Height
				if sinks || floats || armsOut || sits != (name == humanoid.Sit) {
					t.Errorf("%s, frame %d: from %v to %v", name, frame, low, high)
				}
			}
			if lowest > 0.02 {
				t.Errorf("%s never touches the ground", name)
			}
		}
	})
}

func TestTheHeadTurnsToWhatItLooksAt(t *testing.T) {
	animator := actor.Animator{Person: person(builtin.Looks()["ada"].Model(), motion.Clips())}
	cue := actor.Cue{Placement: actor.Placement{Scale: 1}, LookAt: &mgl32.Vec3{5, 1.6, -5}}
	var gaze mgl32.Vec3
	for range 60 {
		skeleton, place := animator.Advance(cue, 0.03)
		ownGaze := skeleton.Turned[humanoid.Head].Rotate(mgl32.Vec3{0, 0, 1})
		gaze = mgl32.TransformNormal(ownGaze, place.Matrix())
	}
	northEast := mgl32.Vec3{1, 0, -1}.Normalize()
	if gaze.Dot(northEast) < 0.98 {
		t.Errorf("she looks along %v", gaze)
	}
}
