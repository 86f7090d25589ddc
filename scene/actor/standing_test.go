package actor_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/motion"
	"stiny/assets/content"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/scene/actor"
	"stiny/tools/testenv"
)

func TestTheHipIsHigherAndTheShoulderLowerOverTheFavouredLeg(t *testing.T) {
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		for _, side := range humanoid.Sides {
			animator := actor.Animator{Person: p, StandsOn: side, Clock: 3}
			s, _ := animator.Advance(actor.Cue{Placement: somewhere}, 0)
			rise := func(limb humanoid.Limb) float32 {
				return side.Sign() * (s.At[humanoid.Left.Of(limb)].Y() - s.At[humanoid.Right.Of(limb)].Y())
			}
			if hip, shoulder := rise(humanoid.Thigh), rise(humanoid.UpperArm); hip < 0.005 || shoulder > -0.005 {
				t.Errorf("on side %v, the hip is %.3f m higher and the shoulder %.3f m", side, hip, shoulder)
			}
		}
	})
}

// measureRun returns how far the head is ahead of the hips on average, and the widest that the feet part, in metres.
func measureRun(p *actor.Person, speed float32) (lean, spread float32) {
	const frames, framesToSettle = 180, 60
	animator := actor.Animator{Person: p}
	for frame := range frames {
		at := mgl32.Vec3{speed * tick * float32(frame), 0, 0}
		now := advance(&animator, actor.Cue{Placement: actor.Placement{At: at, Bearing: math.Pi / 2, Scale: 1}}, tick)
		if frame >= framesToSettle {
			lean += (now[humanoid.Head].X() - now[humanoid.Hips].X()) / (frames - framesToSettle)
			spread = max(spread, now.toes(humanoid.Left).X()-now.toes(humanoid.Right).X())
		}
	}
	return lean, spread
}

func TestASprinterLeansAndStridesOutMoreThanARunner(t *testing.T) {
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		runLean, runSpread := measureRun(p, 2.9)
		lean, spread := measureRun(p, 4.6)
		if lean < runLean+0.05 || spread < runSpread+0.1 {
			t.Errorf("the lean goes from %.2f m to %.2f m, and the spread from %.2f m to %.2f m", runLean, lean, runSpread, spread)
		}
	})
}

func TestAWideRobeKeepsClearOfTheBackOfItsChair(t *testing.T) {
	const chairBack, lowest, highest = -0.25, 0.5, 0.95
	robed := testenv.Must(content.ReadCastableModel(testenv.Content(t, "avatars/Rocketbox_Female_Adult_10.glb")))
	animator := actor.Animator{Person: person(robed, motion.Clips())}
	skeleton, _ := animator.Advance(actor.Cue{Placement: somewhere, Seated: true, Table: 0.76}, 0)
	worlds := animator.Person.Rig.Worlds(skeleton)
	var rearmost float32
	for i, node := range robed.Nodes {
		for _, primitive := range node.Primitives {
			for _, vertex := range primitive.Vertices {
				if at := robed.Place(i, vertex, worlds); at.Y() > lowest && at.Y() < highest {
					rearmost = min(rearmost, at.Z())
				}
			}
		}
	}
	if rearmost < chairBack || rearmost > chairBack+0.12 {
		t.Errorf("it comes to %.2f m behind the seat's place", -rearmost)
	}
}

func TestSomeoneWhoStaresDoesNotBlink(t *testing.T) {
	for stare, blinks := range map[float32]bool{0: true, 1: false} {
		var animator actor.FaceAnimator
		var most float32
		for frame := range 600 {
			most = max(most, animator.Advance(actor.Cue{Stare: stare}, face.Gaze{}, tick*float64(frame)).Blink)
		}
		if most > 0 != blinks {
			t.Errorf("at a stare of %v, the lids close by %v", stare, most)
		}
	}
}

func TestAtEaseAHandRestsAgainstTheFrontOfAnyBody(t *testing.T) {
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		for habit := range actor.Habits {
			animator := actor.Animator{Person: p, Habit: habit}
			s, _ := animator.Advance(actor.Cue{Placement: somewhere, AtEase: true}, 0)
			rests := func(side humanoid.Side) bool {
				palm := s.Palm(side).Sub(s.At[humanoid.Hips])
				return mgl32.Abs(palm.X()) < 0.14 && palm.Z() > 0.08 && palm.Z() < 0.3
			}
			if !rests(humanoid.Left) && !rests(humanoid.Right) {
				t.Errorf("by habit %d the palms are at %v and %v", habit, s.Palm(humanoid.Left), s.Palm(humanoid.Right))
			}
		}
	})
}
