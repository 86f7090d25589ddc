package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// Hint is how much later an ability would make someone arrive.
type Hint struct {
	Action engine.Action `json:"action"`
	// Whom is an opponent, or a seal for its unknown carrier.
	Whom  engine.Target    `json:"delays"`
	At    district.PlaceID `json:"at"`
	Turns int              `json:"by_turns"`
}

// Hints weighs the closure, the false trail and the diversion, from an observation alone.
func (s Situation) Hints(o engine.Observation) (hints []Hint) {
	var trail Hint
	for _, action := range o.Legal {
		switch action.Type {
		case CloseExit:
			hints = append(hints, s.closureHints(action, o.Memories)...)
		case Diversion:
			if goal, going := s.District.Place(district.PlaceID(s.You.Target)); going {
				hints = append(hints, Hint{action, action.Target, goal.ID, 1})
			}
		case FalseTrail:
			if hint := s.trailHint(action); hint.Turns > trail.Turns {
				trail = hint
			}
		}
	}
	if trail.Turns > 0 {
		hints = append(hints, trail)
	}
	return hints
}

// closureHints takes each carrier to have run straight for the exit from the theft.
func (s Situation) closureHints(closing engine.Action, memories []engine.Memory) (hints []Hint) {
	exit, _ := s.District.Place(district.PlaceID(closing.Target))
	for _, seal := range s.Seals {
		for _, m := range slices.Backward(memories) {
			taken, is := m.Fact.(SealTaken)
			if !is || taken.Seal != seal.ID || seal.State != Carried {
				continue
			}
			cache, _ := s.District.Place(taken.Cache)
			delivery := m.Turn + s.Rules.TurnsToWalk(s.District.Between(exit.Node, cache.Node), false, true) + 1
			if reopening := s.Turn + s.Rules.ClosureTurns + 1; delivery > s.Turn && delivery < reopening {
				hints = append(hints, Hint{closing, engine.Target(seal.ID), exit.ID, reopening - delivery})
			}
			break
		}
	}
	return hints
}

// trailHint sends the known detective who is nearest to the Shadow's goal there by way
// of the false place. That must be within the Shadow's reach by the clue, to be believed.
func (s Situation) trailHint(trail engine.Action) (hint Hint) {
	goal, going := s.District.Place(district.PlaceID(s.You.Target))
	decoy, _ := s.District.Place(district.PlaceID(trail.Target))
	if !going || s.District.Walk(s.You.Position, decoy.Node) > s.Rules.Walk*district.Length(s.Rules.ClueEvery) {
		return hint
	}
	nearest := district.Unreachable
	for _, o := range s.Opponents {
		if seen := o.LastSeen; seen != nil && seen.Age <= s.Rules.ClueEvery && s.District.Between(goal.Node, seen.Node) < nearest {
			nearest = s.District.Between(goal.Node, seen.Node)
			around := s.District.Between(decoy.Node, seen.Node) + s.District.Between(goal.Node, decoy.Node)
			hint = Hint{trail, engine.Target(o.ID), goal.ID, s.Rules.TurnsToWalk(around, false, false) - s.Rules.TurnsToWalk(nearest, false, false)}
		}
	}
	return hint
}
