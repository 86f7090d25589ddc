package bots_test

import (
	"strings"
	"testing"

	"stiny/ai/bot"
	"stiny/ai/castle/bots"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/match"
	"stiny/tools/testenv"
)

const matches = 200

// playAgainstPlanners returns how often some faithful win, and adds to the measures of all guests.
func playAgainstPlanners(t *testing.T, faithful bot.Kind, measures engine.Measures) (wins int) {
	languages := []engine.Language{engine.English, engine.Czech}
	kinds := map[engine.Team]bot.Kind{castle.Faithful: faithful, castle.Traitors: bots.PlannerKind}
	for seed := range engine.Seed(matches) {
		game := testenv.Must(castle.New(castle.Setup{Rules: castle.Standard(), Seed: seed, Language: languages[seed%2]}))
		players := map[engine.SeatID]engine.Player{}
		for _, seat := range game.Seats() {
			players[seat.ID] = kinds[seat.Team].New(bot.Settings{Seed: seed.For(seat.ID), Level: bot.Hard})
		}
		played := match.Match{Game: game, Players: players, InTurn: true}
		if err := played.Play(t.Context()); err != nil {
			t.Fatal(err)
		}
		if game.Outcome().Winner == castle.Faithful {
			wins++
		}
		checkLinesAreFilledIn(t, game.Events())
		for _, ofGuest := range game.Measures() {
			measures.Merge(ofGuest)
		}
	}
	return wins
}

func checkLinesAreFilledIn(t *testing.T, events []engine.Event) {
	for _, event := range events {
		said, _ := event.Fact.(engine.Said)
		if strings.ContainsAny(said.Text, "{}") || strings.Contains(said.Text, "  ") || strings.Contains(said.Text, " .") {
			t.Fatalf("a line has a gap: %q", said.Text)
		}
	}
}

func TestReasoningFaithfulBeatRandomOnesInAnEvenGame(t *testing.T) {
	const percent = matches / 100
	measures := engine.Measures{}
	reasoning := playAgainstPlanners(t, bots.PlannerKind, measures)
	random := playAgainstPlanners(t, bot.RandomKind, measures)
	if reasoning < 35*percent || reasoning > 65*percent || reasoning-random < 15*percent {
		t.Errorf("of %d matches, reasoning faithful win %d and random ones %d", matches, reasoning, random)
	}
	if measures[engine.UnusableReplies].Count > 0 || measures[castle.Spread].Count == 0 {
		t.Errorf("got %+v", measures)
	}
}
