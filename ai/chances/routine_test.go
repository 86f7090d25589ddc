package chances_test

import (
	"testing"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

// In these matches a planner's walk in the last turn but one does far better than a walk into the other side's arms.
func TestAWalkThatOnlyAvoidsABlunderIsNoBestMove(t *testing.T) {
	for _, seed := range []engine.Seed{15, 27} {
		setup := pursuit(shadows.Night(), seed)
		turns := playedTurns(t, setup, nil)
		for i := range turns[:len(turns)-1] {
			for _, seat := range shadows.Cast(false)[district.TeamSize:] {
				if turns[i].Decisions[seat.ID].Action.Type == shadows.Move {
					turns[i].Attended = append(turns[i].Attended, seat.ID)
				}
			}
		}
		ends := chances.Analysis{Points: []chances.Point{{Turn: 0}, {Turn: len(turns)}}}
		review := testenv.Must(matchOf(setup, turns, 100).Review(t.Context(), ends, chances.Attended))
		if review.Best != nil {
			t.Errorf("on seed %d the best move is %+v", seed, review.Best)
		}
	}
}
