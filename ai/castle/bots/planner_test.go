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

func TestReasoningFaithfulBeatRandomOnesInAnEvenGame(t *testing.T) {
	const matches = 200
	var wins [2]int
	all := engine.Measures{}
	for random := range wins {
		for seed := range engine.Seed(matches) {
			g := testenv.Must(castle.New(castle.Setup{Rules: castle.Standard(), Seed: seed, Language: []engine.Language{"en", "cs"}[seed%2]}))
			m := match.Match{Game: g, Players: map[engine.SeatID]engine.Player{}, InTurn: true}
			for _, seat := range g.Seats() {
				if m.Players[seat.ID] = (bots.Bot{Seed: seed.For(seat.ID)}); random == 1 && seat.Team == castle.Faithful {
					m.Players[seat.ID] = bot.Random{Seed: seed.For(seat.ID)}
				}
			}
			if testenv.Must(g, m.Play(t.Context())).Outcome().Winner == castle.Faithful {
				wins[random]++
			}
			for _, e := range g.Events() {
				if said, _ := e.Fact.(engine.Said); strings.ContainsAny(said.Text, "{}") || strings.Contains(said.Text, "  ") || strings.Contains(said.Text, " .") {
					t.Fatalf("a line has a gap: %q", said.Text)
				}
			}
			for _, measures := range g.Measures() {
				all.Merge(measures)
			}
		}
	}
	if wins[0] < matches*35/100 || wins[0] > matches*65/100 || wins[0]-wins[1] < matches*15/100 {
		t.Errorf("the faithful win %v of %d", wins, matches)
	}
	if all[engine.UnusableReplies].Count > 0 || all[castle.Spread].Count == 0 {
		t.Errorf("got %+v", all)
	}
}
