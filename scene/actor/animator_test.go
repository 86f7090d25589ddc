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

// everyone runs a test on each kind of body with each set of clips.
func everyone(t *testing.T, test func(*testing.T, *model.Model, *actor.Person)) {
	figure := builtin.Looks()["nora"].Model()
	t.Run("built in", func(t *testing.T) { test(t, figure, person(figure, motion.Clips())) })
	read := func(name string) []byte {
		return testenv.Must(os.ReadFile(testenv.Content(t, "rocketbox/Assets/"+name)))
	}
	for sex, name := range map[string]string{"f": "Female_Adult_01", "m": "Male_Adult_11"} {
		avatar, recorded := testenv.Must(fbx.Decode(read("Avatars/Adults/"+name+"/Export/"+name+".fbx"))), maps.Clone(motion.Clips())
		for clip, take := range map[humanoid.ClipName]string{humanoid.Walk: "xy/%s_walk_neutral_01", humanoid.Run: "xy/%s_run_neutral_01", humanoid.Sit: "static/%s_sit_chair_breathe_01"} {
			recorded[clip] = testenv.Must(rocketbox.Clip(read("Animations/all_animations_max_motextr_"+fmt.Sprintf(take, sex)+".max.fbx"), avatar))
		}
		valid := testenv.Must(content.ReadPerson(testenv.Content(t, "avatars/White_M_3_Busi.glb")))
		for body, m := range map[string]*model.Model{"figure": figure, "rocketbox": avatar, "valid": valid} {
			t.Run(body+" "+sex, func(t *testing.T) { test(t, m, person(m, recorded)) })
		}
		t.Run("generated "+sex, func(t *testing.T) { test(t, avatar, person(avatar, motion.Clips())) })
	}
}

// A foot counts as planted while the joint of its toes is within a centimetre of
// the height that it stands at.
func TestAPlantedFootSlidesUnderThreeCentimetresAStep(t *testing.T) {
	everyone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		const frame = 1.0 / 120
		standing := p.Rig.Fit(new(humanoid.TPose()))
		for _, speed := range []float32{0.9, 1.4, 2.4, 3.5, actor.Fastest} {
			a, steps, worst := actor.Animator{Person: p}, 0, float32(0)
			var landed [2]*mgl32.Vec3
			for i := range 900 {
				s, place := a.Advance(actor.Cue{Placement: actor.Placement{At: mgl32.Vec3{speed * frame * float32(i)}, Bearing: math.Pi / 2, Scale: 1}}, frame)
				for _, side := range humanoid.Sides {
					toes := side.Of(humanoid.Toes)
					switch at := mgl32.TransformCoordinate(s.At[toes], place.Matrix()); {
					case i < 200 || at[1] > standing.At[toes][1]+0.01:
						landed[side] = nil
					case landed[side] == nil:
						landed[side], steps = &at, steps+1
					default:
						worst = max(worst, mgl32.Vec2{at[0] - landed[side][0], at[2] - landed[side][2]}.Len())
					}
				}
			}
			if t.Logf("%v m/s: %.1f cm", speed, 100*worst); worst >= 0.03 || steps < 6 {
				t.Errorf("at %v m/s a foot slides %.1f cm, in %d steps", speed, 100*worst, steps)
			}
		}
	})
}

func TestNobodyFloatsSinksOrHoldsATPose(t *testing.T) {
	everyone(t, func(t *testing.T, m *model.Model, p *actor.Person) {
		for _, name := range []humanoid.ClipName{humanoid.Idle, humanoid.Walk, humanoid.Run, humanoid.Sit} {
			lowest := float32(1)
			for i := range 12 {
				low, high := m.Bounds(p.Rig.Worlds(p.Rig.Fit(new(p.Clips[name].At(float32(i) / 12)))))
				if lowest = min(lowest, low[1]); low[1] < -0.05 || low[1] > 0.03 && name != humanoid.Run || high[0]-low[0] > 1 || (high[1] < 0.88*p.Rig.Height) != (name == humanoid.Sit) {
					t.Errorf("%s, frame %d: from %v to %v", name, i, low, high)
				}
			}
			if lowest > 0.02 {
				t.Errorf("%s never touches the ground", name)
			}
		}
	})
}

func TestTheHeadTurnsToWhatItLooksAt(t *testing.T) {
	a := actor.Animator{Person: person(builtin.Looks()["ada"].Model(), motion.Clips())}
	var gaze mgl32.Vec3
	for range 60 {
		s, place := a.Advance(actor.Cue{Placement: actor.Placement{Scale: 1}, LookAt: &mgl32.Vec3{5, 1.6, -5}}, 0.03)
		gaze = mgl32.TransformNormal(s.Turned[humanoid.Head].Rotate(mgl32.Vec3{0, 0, 1}), place.Matrix())
	}
	if gaze.Dot(mgl32.Vec3{1, 0, -1}.Normalize()) < 0.98 {
		t.Errorf("she looks along %v", gaze)
	}
}
