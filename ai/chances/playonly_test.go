package chances_test

import (
	"reflect"
	"testing"

	"stiny/ai/bot"
	"stiny/ai/castle/bots"
	"stiny/ai/chances"
	"stiny/ai/chances/chancestest"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/games"
	"stiny/tools/testenv"
)

func TestPlannersPlayTheCastleAlikeWithoutTheQuestionsOfFact(t *testing.T) {
	setup := engine.Setup{Rules: castle.Standard(), Seed: 5}
	play := func(skipsQuiz bool) (played []engine.Action, answers int) {
		players := map[engine.SeatID]engine.Player{}
		seats := testenv.Must(games.Deal(setup)).Seats()
		for _, seat := range seats {
			players[seat.ID] = bots.Planner{Seed: setup.Seed.For(seat.ID), Level: bot.Hard, SkipsQuiz: skipsQuiz}
		}
		turns, _, err := chancestest.Play(setup, players, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, turn := range turns {
			for _, seat := range seats {
				played = append(played, turn.Decisions[seat.ID].Action)
				answers += len(castle.QuizAnswersIn(turn.Decisions[seat.ID]))
			}
		}
		return played, answers
	}
	asked, given := play(false)
	unasked, none := play(true)
	if !reflect.DeepEqual(asked, unasked) || given == 0 || none != 0 {
		t.Errorf("with %d answers they play %v, and with %d %v", given, asked, none, unasked)
	}
}

func TestTheMarginOfAChanceNarrowsWithItsPlayouts(t *testing.T) {
	if few, many := chances.Margin(32), chances.Margin(256); few != 18 || many != 7 {
		t.Errorf("the margins are %d and %d", few, many)
	}
}
