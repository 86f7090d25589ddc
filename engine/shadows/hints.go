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

// Hints weighs the closure, the diversion and the best false trail, from an observation alone.
func (s Situation) Hints(observation engine.Observation) []Hint {
	var hints []Hint
	var bestTrail Hint
	goal, hasGoal := s.District.Place(district.PlaceID(s.You.Target))
	for _, action := range observation.Legal {
		switch {
		case action.Type == CloseExit:
			hints = append(hints, s.closureHints(action, observation.Memories)...)
		case action.Type == Diversion && hasGoal:
			hints = append(hints, Hint{Action: action, Whom: action.Target, At: goal.ID, Turns: 1})
		case action.Type == FalseTrail && hasGoal:
			if hint := s.trailHint(action, goal); hint.Turns > bestTrail.Turns {
				bestTrail = hint
			}
		}
	}
	if bestTrail.Turns > 0 {
		hints = append(hints, bestTrail)
	}
	return hints
}

// closureHints takes each carrier to have run straight for the exit from the theft.
func (s Situation) closureHints(closing engine.Action, memories []engine.Memory) []Hint {
	var hints []Hint
	exit, _ := s.District.Place(district.PlaceID(closing.Target))
	reopening := s.Turn + s.Rules.ClosureTurns + 1
	for _, seal := range s.Seals {
		if seal.State != Carried {
			continue
		}
		theft, theftTurn := lastTheftOf(seal.ID, memories)
		if theftTurn == 0 {
			continue
		}
		cache, _ := s.District.Place(theft.Cache)
		route := s.District.Between(exit.Node, cache.Node)
		delivery := theftTurn + s.Rules.TurnsToWalk(route, Gait{Carrying: true}) + 1
		if delivery > s.Turn && delivery < reopening {
			hints = append(hints, Hint{Action: closing, Whom: engine.Target(seal.ID), At: exit.ID, Turns: reopening - delivery})
		}
	}
	return hints
}

// lastTheftOf returns turn 0 if none is remembered.
func lastTheftOf(seal SealID, memories []engine.Memory) (theft SealTaken, turn int) {
	for _, memory := range slices.Backward(memories) {
		if taken, isTheft := memory.Fact.(SealTaken); isTheft && taken.Seal == seal {
			return taken, memory.Turn
		}
	}
	return SealTaken{}, 0
}

// trailHint sends the known detective who is nearest to the Shadow's goal there by way
// of the false place. That must be within the Shadow's reach by the clue, to be believed.
func (s Situation) trailHint(trail engine.Action, goal district.Place) Hint {
	decoy, _ := s.District.Place(district.PlaceID(trail.Target))
	believable := s.Rules.Walk * district.Length(s.Rules.ClueEvery)
	if s.District.Walk(s.You.Position, decoy.Node) > believable {
		return Hint{}
	}
	var hint Hint
	nearest := district.Unreachable
	for _, opponent := range s.Opponents {
		seen := opponent.LastSeen
		if seen == nil || seen.Age > s.Rules.ClueEvery {
			continue
		}
		direct := s.District.Between(goal.Node, seen.Node)
		if direct >= nearest {
			continue
		}
		nearest = direct
		detour := s.District.Between(decoy.Node, seen.Node) + s.District.Between(goal.Node, decoy.Node)
		gait := Gait{Talent: opponent.Talent}
		delay := s.Rules.TurnsToWalk(detour, gait) - s.Rules.TurnsToWalk(direct, gait)
		hint = Hint{Action: trail, Whom: engine.Target(opponent.ID), At: goal.ID, Turns: delay}
	}
	return hint
}
