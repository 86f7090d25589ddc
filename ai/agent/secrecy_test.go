package agent_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

var grid = shadowstest.Grid()

// shown is every byte that a seat is given: as a model, a bot or a human.
func shown(g *shadows.Game, seat engine.SeatID) string {
	o := g.Observe(seat)
	var doubts []any
	for _, other := range g.Seats() {
		for _, kind := range shadows.BeliefKinds {
			known, disproved := o.Situation.Disprove(engine.Belief{Kind: kind, Who: other.ID, Target: engine.Target(grid.Places[g.Turn()%7].ID)})
			doubts = append(doubts, known, disproved)
		}
	}
	return (&agent.Agent{Prompts: adviser.Prompts{}, Mind: agent.Basic}).Prompt(o) + (&agent.Agent{Prompts: adviser.Prompts{}, Mind: agent.Full}).Prompt(o) + fmt.Sprint(doubts...) +
		string(testenv.Must(json.Marshal(o))) + string(testenv.Must(json.Marshal(g.View(seat))))
}

func TestChangingAllThatASeatMayNotKnowChangesNothingItIsShown(t *testing.T) {
	for seed := range engine.Seed(12) {
		g, dice := shadowstest.DealEither(grid, seed), seed.Dice("test", 0)
		for g.Outcome() == nil {
			for i, seat := range g.Seats() {
				twin := shadowstest.Redraw(g, seat.ID, dice)
				if got, want := shown(twin, seat.ID), shown(g, seat.ID); got != want {
					t.Fatalf("seed %d, turn %d: %s sees a difference:\n%s\n%s", seed, g.Turn(), seat.ID, got, want)
				}
				if opponent := g.Seats()[(i+3)%6].ID; i == g.Turn()%6 && shown(twin, opponent) == shown(g, opponent) {
					t.Fatalf("seed %d, turn %d: the redrawing changed nothing for %s", seed, g.Turn(), opponent)
				}
			}
			g.Resolve(shadowstest.RandomDecisions(g, dice))
		}
	}
}

// Redrawing trusts each event's audience. These pairs of whole histories do not:
// they differ in a secret, and must look the same to the watcher at every turn.
func TestHistoriesThatDifferInASecretLookTheSame(t *testing.T) {
	type turn = map[engine.SeatID]engine.Decision
	type spots = map[engine.SeatID][2]district.Length
	type history struct {
		spots spots
		turns []turn
	}
	act := func(verb engine.ActionType, target engine.Target) engine.Decision {
		return engine.Decision{Action: engine.Action{Type: verb, Target: target}}
	}
	theft := func(thief engine.SeatID, exit engine.Target) history {
		return history{spots{thief: {500, 500}}, []turn{
			{thief: act(shadows.Take, "ales")}, {thief: act(shadows.FalseTrail, "ales")}, {}, {thief: act(shadows.Move, exit)},
			{}, {}, {}, {thief: act(shadows.Deliver, exit)},
		}}
	}
	for name, c := range map[string]struct {
		watcher engine.SeatID
		a, b    history
	}{
		"the opponents' words": {"ada", history{turns: []turn{{"ela": {Message: "west", Diary: "west"}}}}, history{}},
		"a teammate's diary":   {"hugo", history{turns: []turn{{"ela": {Diary: "I doubt Hugo"}}}}, history{}},
		"a detective's route":  {"ela", history{turns: []turn{{"ada": act(shadows.Move, "south")}}}, history{}},
		"a false trail":        {"ada", history{turns: []turn{{"ela": act(shadows.FalseTrail, "park")}}}, history{}},
		"who a clue is about":  {"ada", history{spots: spots{"ela": {0, 500}}}, history{spots: spots{"oskar": {0, 500}}}},
		"the thief":            {"ada", theft("ela", "west"), theft("hugo", "west")},
		"research":             {"ela", history{spots{"ada": {500, 500}}, []turn{{"ada": act(shadows.Research, "ales")}}}, history{spots: spots{"ada": {500, 500}}}},
		"a teammate's glimpse": {"ada", history{spots: spots{"nora": {200, 500}, "ela": {100, 500}}}, history{spots: spots{"nora": {200, 500}, "ela": {0, 500}}}},
	} {
		var games [2]*shadows.Game
		for i, h := range []history{c.a, c.b} {
			games[i] = shadowstest.Deal(grid, 0)
			for seat, at := range (spots{"ada": {1000, 0}, "viktor": {1000, 0}, "nora": {1000, 0}, "ela": {0, 1000}, "hugo": {0, 1000}, "oskar": {0, 1000}}) {
				if moved, ok := h.spots[seat]; ok {
					at = moved
				}
				games[i].Character(seat).Position = district.At(shadowstest.Node(at[0], at[1]))
			}
		}
		for n := range 9 {
			for i, h := range []history{c.a, c.b} {
				games[i].Resolve(append(h.turns, make([]turn, 9)...)[n])
			}
			if shown(games[0], c.watcher) != shown(games[1], c.watcher) {
				t.Fatalf("%s is given away in turn %d", name, n+1)
			}
		}
		if a, b := games[0].View(engine.Spectator), games[1].View(engine.Spectator); string(testenv.Must(json.Marshal(a))) == string(testenv.Must(json.Marshal(b))) {
			t.Errorf("%s: the histories do not differ", name)
		}
	}
}

func TestASituationRulesAsItsGameDoes(t *testing.T) {
	for seed := range engine.Seed(40) {
		g, dice := shadowstest.DealEither(grid, seed), seed.Dice("test", 0)
		for g.Outcome() == nil {
			decisions := shadowstest.RandomDecisions(g, dice)
			for _, seat := range g.Actors() {
				for _, d := range decisions {
					if got, want := g.Observe(seat).Situation.Judge(d), g.Judge(seat, d); got != want {
						t.Fatalf("seed %d, %s: %+v, not %+v", seed, seat, got, want)
					}
				}
			}
			g.Resolve(decisions)
		}
	}
}
