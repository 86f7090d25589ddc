package castle_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/engine/gametest"
)

var update = flag.Bool("update", false, "rewrite the golden playthrough")

func suiteOf(rules castle.Rules) gametest.Suite[*castle.Game] {
	return gametest.Suite[*castle.Game]{
		Descriptor: castle.Descriptor,
		Setup:      func(seed engine.Seed) engine.Setup { return engine.Setup{Rules: rules, Seed: seed} },
		Decide:     castletest.RandomDecisions,
		Referee:    referee,
		Redraw:     castletest.Redraw,
	}
}

func TestRandomGamesHoldTheInvariantsAndEndInEveryWay(t *testing.T) {
	classic := suiteOf(castle.Classic()).PlayRandomMatches(t, 300)
	want(t, "kinds of classic endings", len(classic.Outcomes), 4)

	standard := suiteOf(castle.Standard()).PlayRandomMatches(t, 300)
	want(t, "kinds of endings", len(standard.Outcomes), 6)
	for _, fact := range castle.Descriptor.Facts {
		if standard.Kinds[fact.Kind()] == 0 {
			t.Errorf("no match had an event of the kind %s", fact.Kind())
		}
	}
}

func TestNoSecretReachesASeat(t *testing.T) {
	suiteOf(castle.Classic()).CheckSecrecy(t, 5)
	suiteOf(castle.Standard()).CheckSecrecy(t, 15)
}

func TestGoldenPlaythrough(t *testing.T) {
	for path, rules := range map[string]castle.Rules{"testdata/classic.txt": castle.Classic(), "testdata/standard.txt": castle.Standard()} {
		suite := suiteOf(rules)
		suite.CheckPlaythrough(t, gametest.Playthrough{Path: path, Rewrite: *update, Setup: suite.Setup(4), Brief: true})
	}
}

// referee plays a round, and returns the first invariant that it broke.
func referee(g *castle.Game, round decisions) error {
	before := g.State
	before.People = slices.Clone(before.People)
	events := g.Resolve(round)

	actors := g.Actors()
	living, traitors, left := 0, 0, 0
	for i, p := range g.State.People {
		was := before.People[i]
		mayTalk := was.Fate == nil && (before.Phase != castle.Conclave || p.Team == castle.Traitors)
		if spoke(p.ID, events) && !mayTalk {
			return fmt.Errorf("%s spoke out of turn", p.ID)
		}
		if err := checkFate(was, p, actors); err != nil {
			return fmt.Errorf("%s: %w", p.ID, err)
		}
		if p.Fate == nil {
			living++
		}
		if p.Fate == nil && p.Team == castle.Traitors {
			traitors++
		}
		if p.Fate != nil && was.Fate == nil {
			left++
		}
	}
	if left > 1 {
		return errors.New("two left at once")
	}
	if gain := g.State.Pot - before.Pot; gain != 0 && (gain != g.Rules.Gold || before.Phase != castle.Mission) {
		return errors.New("gold came from nowhere")
	}
	return checkStanding(g, living, traitors)
}

func spoke(seat engine.SeatID, events []engine.Event) bool {
	return slices.ContainsFunc(events, func(event engine.Event) bool {
		said, _ := engine.SaidIn(event.Fact)
		return said.Speaker == seat
	})
}

func checkFate(was, now castle.Person, actors []engine.SeatID) error {
	switch {
	case now.Team != was.Team:
		return errors.New("the role changed")
	case was.Fate != nil && (now.Fate == nil || *now.Fate != *was.Fate):
		return errors.New("the fate changed")
	case now.Fate == nil:
		return nil
	case now.Fate.Role != now.Team && now.Fate.Role != "":
		return errors.New("a false role was shown")
	case now.Fate.How == castle.ByMurder && now.Team == castle.Traitors:
		return errors.New("a traitor was murdered")
	case slices.Contains(actors, now.ID):
		return errors.New("someone who has left is asked")
	}
	return nil
}

// checkStanding checks the public record and the outcome against how many guests and traitors are left.
func checkStanding(g *castle.Game, living, traitors int) error {
	const longestMatch = 70
	record := g.View(castle.Guests[0].ID).Record
	outcome := g.Outcome()
	switch {
	case len(record.StillIn) != living || record.TraitorsLeft != traitors && !record.HasHiddenRole():
		return errors.New("the public record is wrong")
	case outcome != nil && outcome.Reason == castle.Distrust && traitors > 0:
		return errors.New("a banishment was called needless with a traitor left")
	case outcome == nil && (living <= 2 || g.Turn() > longestMatch):
		return errors.New("the match goes on")
	case outcome != nil && (outcome.Winner == castle.Traitors) != (traitors > 0 || outcome.Reason == castle.Distrust):
		return errors.New("the wrong side won")
	}
	return nil
}
