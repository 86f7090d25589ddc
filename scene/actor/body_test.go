package actor_test

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/builtin/motion"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

const tick = 1.0 / 60

// somewhere is off the origin and off the axes, so that a mix-up of spaces shows.
var somewhere = actor.Placement{At: mgl32.Vec3{3, 2, -5}, Bearing: 0.7, Scale: 1}

func near(offset mgl32.Vec3) mgl32.Vec3 { return mgl32.TransformCoordinate(offset, somewhere.Matrix()) }

// joints is where each bone is in the scene.
type joints [humanoid.Bones]mgl32.Vec3

func advance(a *actor.Animator, cue actor.Cue, seconds float32) (placed joints) {
	skeleton, place := a.Advance(cue, seconds)
	for bone, at := range skeleton.At {
		placed[bone] = mgl32.TransformCoordinate(at, place.Matrix())
	}
	return placed
}

// farthestFrom is the most that any joint has moved.
func (j joints) farthestFrom(other joints) (farthest float32) {
	for bone := range j {
		farthest = max(farthest, j[bone].Sub(other[bone]).Len())
	}
	return farthest
}

func (j joints) toes(side humanoid.Side) mgl32.Vec3 { return j[side.Of(humanoid.Toes)] }

func randomDirection(dice *rand.Rand) mgl32.Vec3 {
	return mgl32.Vec3{float32(dice.NormFloat64()), float32(dice.NormFloat64()), float32(dice.NormFloat64())}.Normalize()
}

func TestAPalmComesWithinThreeCentimetresOfAnyPointInReach(t *testing.T) {
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		dice := rand.New(rand.NewPCG(1, 2))
		var worst float32
		for trial := range 300 {
			side := humanoid.Sides[trial%2]
			animator := actor.Animator{Person: p}
			cue := actor.Cue{Placement: somewhere, Seated: trial%5 == 0, Carrying: trial%7 == 0}
			if trial%3 == 0 {
				cue.Crouch = dice.Float32()
			}
			skeleton, _ := animator.Advance(cue, 0)
			distance := skeleton.ArmLength(side) * (0.4 + 0.6*dice.Float32())
			point := near(skeleton.At[side.Of(humanoid.UpperArm)].Add(randomDirection(dice).Mul(distance)))
			cue.Reach[side] = actor.Reach{At: point, Weight: 1}
			animator.Advance(cue, 0)
			worst = max(worst, animator.Stance().Palms[side].Sub(point).Len())
		}
		t.Logf("%.1f cm", 100*worst)
		if worst > 0.03 {
			t.Errorf("a palm misses by %.1f cm", 100*worst)
		}
	})
}

func TestTheBodyStoopsSmoothlyToWhatIsLowOrFarAndTheFeetStay(t *testing.T) {
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		for _, offset := range []mgl32.Vec3{{-0.1, 0.15, 0.4}, {0, 1.05, 0.8}, {-0.8, 0.9, 0.2}, {0.25, 1.3, 0.5}} {
			animator := actor.Animator{Person: p}
			cue := actor.Cue{Placement: somewhere}
			upright := advance(&animator, cue, 0)
			last := upright
			for step := range 51 {
				cue.Reach[humanoid.Right] = actor.Reach{At: near(offset), Weight: float32(step) / 50, Facing: mesh.Up.Mul(-1)}
				now := advance(&animator, cue, 0)
				if jump := now.farthestFrom(last); jump > 0.05 {
					t.Fatalf("toward %v a joint jumps %.2f m at step %d", offset, jump, step)
				}
				last = now
			}
			miss := animator.Stance().Palms[humanoid.Right].Sub(near(offset)).Len()
			slide := last.toes(humanoid.Left).Sub(upright.toes(humanoid.Left)).Len()
			if miss > 0.03 || slide > 0.01 {
				t.Errorf("toward %v the palm misses by %.2f m, and a foot slides %.2f m", offset, miss, slide)
			}
		}
	})
}

func TestACrouchIsLowAndKeepsItsFeet(t *testing.T) {
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		animator := actor.Animator{Person: p}
		upright := advance(&animator, actor.Cue{Placement: somewhere}, 0)
		low := advance(&animator, actor.Cue{Placement: somewhere, Crouch: 1}, 0)
		if drop := upright[humanoid.Head].Y() - low[humanoid.Head].Y(); drop < 0.5 {
			t.Errorf("the head comes down %.2f m", drop)
		}
		for _, side := range humanoid.Sides {
			if slide := low.toes(side).Sub(upright.toes(side)).Len(); slide > 0.01 {
				t.Errorf("a foot slides %.2f m", slide)
			}
		}
	})
}

func TestACutLeavesNothingOfWhatWentBefore(t *testing.T) {
	p := person(builtin.Looks()["ada"].Model(), motion.Clips())
	busy := actor.Animator{Person: p}
	for frame := range 40 {
		cue := actor.Cue{Placement: somewhere, Gesture: humanoid.Cheer, LookAt: &mgl32.Vec3{}}
		cue.At[0] += float32(frame) / 20
		busy.Advance(cue, tick)
	}
	target := near(mgl32.Vec3{1, 1, 2})
	cue := actor.Cue{Placement: somewhere, Gesture: humanoid.Dejected, Seated: true, Table: 0.76, Carrying: true, LookAt: &target}
	// One who has had the cue for ten seconds shows it fully.
	settled := actor.Animator{Person: p, Clock: busy.Clock - 10}
	advance(&settled, actor.Cue{Placement: somewhere}, 0)
	var want joints
	for range 100 {
		want = advance(&settled, cue, 0.1)
	}
	cue.Cut = true
	if distance := advance(&busy, cue, 0).farthestFrom(want); distance > 0.01 {
		t.Errorf("a joint is %.2f m from where it settles", distance)
	}
}

func TestAReactionIsMadeOnceAndAPointIsHeld(t *testing.T) {
	p := person(builtin.Looks()["ada"].Model(), motion.Clips())
	for gesture, wantsMoving := range map[humanoid.ClipName]bool{humanoid.Startle: false, humanoid.Shrug: false, humanoid.Point: true} {
		still, gesturing := actor.Animator{Person: p}, actor.Animator{Person: p}
		var early, late float32
		for frame := range 80 {
			resting := advance(&still, actor.Cue{Placement: somewhere}, 0.1)
			moved := advance(&gesturing, actor.Cue{Placement: somewhere, Gesture: gesture}, 0.1).farthestFrom(resting)
			if frame < 25 {
				early = max(early, moved)
			} else if movedNow := moved > 0.01; movedNow != wantsMoving {
				late++
			}
		}
		if early < 0.3 || late > 0 {
			t.Errorf("%s moves a joint by %.2f m, and is wrong in %v later frames", gesture, early, late)
		}
	}
}

func TestATurnOnTheSpotIsMadeInSteps(t *testing.T) {
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		for _, angle := range []float32{0.6, -1.6, 3} {
			animator := actor.Animator{Person: p}
			cue := actor.Cue{Placement: somewhere}
			first := advance(&animator, cue, 0)
			cue.Bearing += angle
			last := first
			var slide, lift float32
			for range 150 {
				now := advance(&animator, cue, tick)
				for _, side := range humanoid.Sides {
					height := max(now.toes(side).Y(), last.toes(side).Y()) - first.toes(side).Y()
					lift = max(lift, height)
					if height < 0.005 {
						slide += now.toes(side).Sub(last.toes(side)).Len()
					}
				}
				last = now
			}
			cue.Cut = true
			left := advance(&animator, cue, 0).farthestFrom(last)
			if slide > 0.03 || lift < 0.03 || left > 0.06 {
				t.Errorf("turning %v: the feet slide %.3f m and lift %.3f m, and a joint ends %.3f m out", angle, slide, lift, left)
			}
		}
	})
}

func TestSittingDownAndGettingUpArePlayed(t *testing.T) {
	const table = 0.76
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		animator := actor.Animator{Person: p}
		standing := actor.Cue{Placement: somewhere, Table: table}
		standing.At = near(mgl32.Vec3{0, 0, actor.BeforeSeat})
		last := advance(&animator, standing, 0)
		play := func(cue actor.Cue, seconds float32) (hipHeight float32) {
			for range int(seconds/tick) + 2 {
				now := advance(&animator, cue, tick)
				if jump := now.farthestFrom(last); jump > 0.06 {
					t.Fatalf("a joint jumps %.2f m", jump)
				}
				last = now
			}
			return last[humanoid.Left.Of(humanoid.Thigh)].Y() - somewhere.At.Y()
		}
		seated := actor.Cue{Placement: somewhere, Seated: true, Table: table}
		// Someone with a short trunk sits up to 6 cm higher.
		if hips := play(seated, actor.SitSeconds); hips < 0.51 || hips > 0.6 {
			t.Errorf("seated, the hips are %.2f m up", hips)
		}
		for _, palm := range animator.Stance().Palms {
			if over := palm.Y() - somewhere.At.Y() - table; over < 0 || over > 0.05 {
				t.Errorf("a palm is %.2f m over the table", over)
			}
		}
		pointing := actor.Animator{Person: p}
		pointing.Advance(actor.Cue{Placement: somewhere, Seated: true, Table: table, Gesture: humanoid.Point, Cut: true}, 0)
		if over := pointing.Stance().Palms[humanoid.Right].Y() - somewhere.At.Y() - table; over < 0.15 {
			t.Errorf("a hand that points is %.2f m over the table", over)
		}
		play(standing, actor.RiseSeconds/2)
		play(seated, actor.SitSeconds/4)
		if hips := play(standing, actor.RiseSeconds); mgl32.Abs(hips-p.Rig.HipHeight()) > 0.04 {
			t.Errorf("standing, the hips are %.2f m up", hips)
		}
	})
}
