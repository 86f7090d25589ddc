package shadows_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

var update = flag.Bool("update", false, "rewrite the golden playthrough")

func TestEveryoneDecidesOnTheSameFrozenState(t *testing.T) {
	m := newTable(t).put("hugo", 500, 700).put("oskar", 1000, 0).give("oskar", 1)
	before, view := m.Observe("hugo"), m.View("hugo")
	frozen := testenv.Must(json.Marshal([]any{before, view}))
	// Oskar's arrest brings the seal back, but Hugo decided when it was gone.
	m.play(acts{"hugo": do(shadows.Take, "sulicka")})
	want(t, "seal", m.State.Seals[1].State, shadows.AtSite)
	want(t, "reason", told[engine.Refused](m, "hugo")[0].Reason, shadows.SealGone)
	want(t, "what was handed out before", string(testenv.Must(json.Marshal([]any{before, view}))), string(frozen))
}

func TestABadDecisionBecomesAWaitWithANamedReason(t *testing.T) {
	for reason, decision := range map[engine.Reason]engine.Decision{
		engine.Unreadable:    {Unusable: engine.Unreadable},
		engine.UnknownAction: {Action: do("teleport", "east")},
		engine.UnknownTarget: {Action: move("the moon")},
		shadows.HandsEmpty:   {Action: do(shadows.Deliver, "west")},
	} {
		m := newTable(t).put("ela", 0, 500)
		m.play(acts{"ela": move("east")})
		want(t, "ruling", m.Judge("ela", decision), engine.Ruling{Action: do(engine.Wait, ""), Refusal: reason})
		m.Resolve(map[engine.SeatID]engine.Decision{"ela": decision})
		want(t, "the route goes on", m.at("ela"), spot(260, 500))
		want(t, "told", told[engine.Refused](m, "ela")[0].Reason, reason)
	}
}

func TestTheSeedChoosesWhereTheTeamsStart(t *testing.T) {
	camps, spots := map[district.NodeID]bool{}, map[district.Position]bool{}
	for seed := range engine.Seed(40) {
		g := shadowstest.Deal(grid, seed*2)
		want(t, "the same seed", g.State, shadowstest.Deal(grid, seed*2).State)
		camps[min(g.Character("ada").Position.From, g.Character("viktor").Position.From, g.Character("nora").Position.From)] = true
		spots[g.Character("ada").Position] = true
	}
	want(t, "camps, and spots of one detective", []int{len(camps), len(spots)}, []int{2, 6})
}

func TestSwapExchangesTheCastsAndNothingElse(t *testing.T) {
	setup := shadows.Setup{District: grid, Rules: shadows.Classic(), Seed: 7}
	plain := testenv.Must(shadows.New(setup))
	setup.Swap = true
	swapped := testenv.Must(shadows.New(setup))
	want(t, "teams", []engine.Team{swapped.Character("ada").Team, swapped.Character("ela").Team}, []engine.Team{shadows.Shadows, shadows.Detectives})
	want(t, "position", swapped.Character("ela").Position, plain.Character("ada").Position)
}

func TestRandomGamesHoldTheInvariantsAndEndInEveryWay(t *testing.T) {
	referee, endings, kinds := shadowstest.NewReferee(grid), map[engine.Reason]int{}, map[engine.Kind]bool{}
	for seed := range engine.Seed(1000) {
		g, dice := shadowstest.DealEither(grid, seed), seed.Dice("test", 0)
		g.State.Characters[seed%6].Tokens++
		for g.Outcome() == nil {
			seat := g.Actors()[dice.IntN(len(g.Actors()))]
			for _, action := range g.Observe(seat).Legal {
				if ruling := g.Judge(seat, engine.Decision{Action: action}); ruling != (engine.Ruling{Action: action}) {
					t.Fatalf("seed %d: the legal action %+v got %+v", seed, action, ruling)
				}
			}
			if err := referee.Resolve(g, shadowstest.RandomDecisions(g, dice)); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
		endings[g.Outcome().Reason]++
		for _, e := range g.Events() {
			kinds[e.Fact.Kind()] = true
		}
	}
	want(t, fmt.Sprint("endings ", endings), len(endings), 4)
	want(t, fmt.Sprint("kinds of events ", kinds), len(kinds), 29)
}

func TestTheRefereeCatchesBrokenInvariants(t *testing.T) {
	for name, spoil := range map[string]func(table){
		"a fourth seal":         func(m table) { m.State.Seals = append(m.State.Seals, m.State.Seals[0]) },
		"a detective's seal":    func(m table) { m.give("ada", 0) },
		"a step off the street": func(m table) { m.putAlong("ela", node(0, 0), node(100, 100), 50) },
	} {
		m := newTable(t)
		spoil(m)
		if shadowstest.NewReferee(grid).Resolve(m.Game, nil) == nil {
			t.Errorf("%s went unnoticed", name)
		}
	}
}

// The playthrough shows any change of the rules as a readable difference. Stored
// runs verify only while it stays the same.
func TestGoldenPlaythrough(t *testing.T) {
	for _, rules := range []shadows.Rules{shadows.Classic(), shadows.Night()} {
		playThrough(t, rules)
	}
}

func playThrough(t *testing.T, rules shadows.Rules) {
	path := "testdata/" + string(rules.Name) + ".txt"
	g, dice := shadowstest.DealUnder(rules, grid, 4), engine.Seed(4).Dice("test", 0)
	var log []byte
	for g.Outcome() == nil {
		log = fmt.Appendf(log, "turn %d\n", g.Turn())
		for _, e := range g.Resolve(shadowstest.RandomDecisions(g, dice)) {
			log = fmt.Appendf(log, "  %s %s to %v\n", e.Fact.Kind(), testenv.Must(json.Marshal(e.Fact)), e.Audience)
		}
		log = fmt.Appendf(log, "  state %s\n", engine.HashOf(testenv.Must(g.Snapshot()))[:16])
	}
	if *update {
		want(t, "writing", os.WriteFile(path, log, 0o644), nil)
	}
	if !slices.Equal(log, testenv.Must(os.ReadFile(path))) {
		t.Errorf("the playthrough differs from %s; if the rules were meant to change, run `make golden` and read the diff", path)
	}
}
