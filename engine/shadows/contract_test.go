package shadows_test

import (
	"flag"
	"fmt"
	"testing"

	"stiny/engine"
	"stiny/engine/gametest"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

var update = flag.Bool("update", false, "rewrite the golden playthroughs")

var suite = gametest.Suite[*shadows.Game]{
	Descriptor: shadows.Descriptor,
	Setup: func(seed engine.Seed) engine.Setup {
		return shadowstest.Setup(shadowstest.EitherRules(seed), grid, seed)
	},
	Prepare: giveSomeoneAToken,
	Decide:  shadowstest.RandomDecisions,
	Referee: shadowstest.NewReferee(grid).Resolve,
	Redraw:  shadowstest.Redraw,
}

// giveSomeoneAToken lets sprints and bought clues happen in matches without research.
func giveSomeoneAToken(g *shadows.Game, seed engine.Seed) {
	characters := g.State.Characters
	characters[int(seed)%len(characters)].Tokens++
}

func TestRandomGamesHoldTheInvariantsAndEndInEveryWay(t *testing.T) {
	coverage := suite.PlayRandomMatches(t, 400)
	want(t, fmt.Sprint("endings ", coverage.Outcomes), len(coverage.Outcomes), 4)
	// Random players have no thoughts, and every other kind of fact must have come up.
	kinds := len(shadows.Descriptor.Facts) + len(engine.SharedFacts) - 1
	want(t, fmt.Sprint("kinds of events ", coverage.Kinds), len(coverage.Kinds), kinds)
}

func TestNoSecretReachesASeat(t *testing.T) { suite.CheckSecrecy(t, 20) }

func TestGoldenPlaythrough(t *testing.T) {
	for name, rules := range map[string]shadows.Rules{"classic": shadows.Classic(), "night": shadows.FirstNight()} {
		suite.CheckPlaythrough(t, gametest.Playthrough{
			Path:    "testdata/" + name + ".txt",
			Rewrite: *update,
			Setup:   shadowstest.Setup(rules, grid, 4),
		})
	}
}

func TestTheRefereeCatchesBrokenInvariants(t *testing.T) {
	for name, spoil := range map[string]func(table){
		"a fourth seal":         func(m table) { m.State.Seals = append(m.State.Seals, m.State.Seals[0]) },
		"a detective's seal":    func(m table) { m.give("ada", 0) },
		"a step off the street": func(m table) { m.putAlong("ela", node(0, 0), node(100, 100), 50) },
	} {
		m := newTable()
		spoil(m)
		if suite.Referee(m.Game, nil) == nil {
			t.Errorf("%s went unnoticed", name)
		}
	}
}
