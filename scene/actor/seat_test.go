package actor_test

import (
	"testing"

	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/scene/actor"
)

func TestAnyBodySitsWithItsShouldersWellAboveTheTable(t *testing.T) {
	const table = 0.76
	onEveryone(t, func(t *testing.T, _ *model.Model, p *actor.Person) {
		animator := actor.Animator{Person: p}
		s, _ := animator.Advance(actor.Cue{Placement: somewhere, Seated: true, Table: table}, 0)
		for _, side := range humanoid.Sides {
			if above := s.At[side.Of(humanoid.UpperArm)].Y() - table; above < 0.18 || above > 0.32 {
				t.Errorf("shoulder %v is %.2f m above it", side, above)
			}
		}
	})
}
