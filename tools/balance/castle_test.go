package main

import (
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
)

// The bounds are wide enough for so few seeds; `make balance` has the real figures.
func TestTheCastleIsFairAndRewardsSkill(t *testing.T) {
	const seeds = 100
	for bots, want := range map[pairing][2]float64{
		planners:                                           {0.33, 0.62},
		{hunters: "random", hunted: "planner"}:             {0.7, 1},
		{hunters: "planner", hunted: "random"}:             {0, 0.25},
		{hunters: "planner", hunted: "planner?style=meek"}: {0, 0.3},
	} {
		share := castleTrial{rules: castle.Standard(), bots: bots}.play(0, seeds).traitorsWin().Share()
		if share < want[0] || share > want[1] {
			t.Errorf("%v: the traitors win %.2f, want %v", bots, share, want)
		}
	}
}

func TestTheCastlesBotsAnswerAndDoNotRepeatThemselves(t *testing.T) {
	for _, language := range []engine.Language{engine.English, engine.Czech} {
		tally := castleTrial{rules: castle.Standard(), bots: planners, language: language}.play(0, 40).tally
		lines := tally.ratio(linesInRound)
		repeats := tally[repeatsAtTable].Count > 0 || tally.ratio(repeatsInMatch) >= 0.03
		if repeats || tally.ratio(questionsAnswered) != 1 || lines < 3 || lines > 6 {
			t.Errorf("%s: %+v", language, tally)
		}
	}
}
