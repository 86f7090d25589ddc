package castle

import (
	"stiny/engine"
	rules "stiny/engine/castle"
)

// isTelling is true after a night, a mission, the talk before a vote, and a banishment.
func isTelling(game engine.Game) bool {
	hour := game.(*rules.Game).State.Hour
	switch hour.Phase {
	case rules.FreeTime, rules.RoundTable, rules.Voting, rules.Confessional:
		return hour.Round == 1
	case rules.Fire:
		return true
	}
	return false
}
