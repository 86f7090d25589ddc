package bots_test

import (
	"slices"
	"testing"

	"stiny/ai/bot"
	"stiny/ai/castle/bots"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/tools/testenv"
)

// playCounting has planners play a match, and returns it with the number of their decisions.
func playCounting(t *testing.T, rules castle.Rules, seed engine.Seed) (*castle.Game, int) {
	game := testenv.Must(castle.New(castle.Setup{Rules: rules, Seed: seed}))
	count := 0
	for game.Outcome() == nil {
		decisions := map[engine.SeatID]engine.Decision{}
		for _, seat := range game.Actors() {
			planner := bots.Planner{Seed: seed.For(seat), Level: bot.Hard}
			decisions[seat] = testenv.Must(planner.Decide(t.Context(), game.Observe(seat))).Decision
		}
		count += len(decisions)
		game.Resolve(decisions)
	}
	return game, count
}

func TestPlannersAnswerWhatTheyBelieveAndPlayAsTheyDoUnasked(t *testing.T) {
	const matches = 10
	teams := map[engine.Team]engine.Measures{castle.Faithful: {}, castle.Traitors: {}}
	for seed := range engine.Seed(matches) {
		asked, decisions := playCounting(t, castle.Standard(), seed)
		unasked, _ := playCounting(t, castle.SecondStandard(), seed)
		if !slices.Equal(testenv.Must(asked.Snapshot()), testenv.Must(unasked.Snapshot())) {
			t.Errorf("seed %d goes otherwise with the questions", seed)
		}
		if estimated := len(castle.Guests) * asked.Rules.Decisions(); decisions > estimated {
			t.Errorf("seed %d takes %d decisions, and a long match is estimated at %d", seed, decisions, estimated)
		}
		for team, measures := range castletest.Measures(asked).ByTeam(asked.Seats()) {
			teams[team].Merge(measures)
		}
	}
	share := func(tally engine.Tally) float64 { return tally.Count / tally.Of }
	faithful, traitors := teams[castle.Faithful], teams[castle.Traitors]
	if fooled := share(faithful[castle.InventionsBelieved]); !(fooled > 0.2 && fooled < share(faithful[castle.TestimonyBelieved])) {
		t.Errorf("the faithful should believe some inventions, and more of what is real: %v", faithful)
	}
	if share(faithful[castle.ControlsWrong]) != 0 || share(traitors[castle.InventionsBelieved]) != 0 {
		t.Errorf("the faithful have %v, and the traitors %v", faithful, traitors)
	}
}
