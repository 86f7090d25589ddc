package castle_test

import (
	"math"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

// banish plays on until a guest has been voted out and has left.
func banish(g *castle.Game, seat engine.SeatID) {
	allDecide(g, castle.Voting, act(castle.Vote, seat))
	g.Resolve(nil)
}

func murder(victim, walker engine.SeatID) engine.Decision {
	decision := act(castle.Murder, victim)
	decision.Action.Details = castle.WithWalker(walker)
	return decision
}

func TestTracesComeAsOftenAsTheirChancesSayAndNeverBreakTheRecord(t *testing.T) {
	const nights = 2000
	counts := map[castle.Grounds]float64{}
	var g *castle.Game
	for seed := range engine.Seed(nights) {
		g = withTraitors(castletest.Deal(0), "domi", "petr")
		g.Seed = seed
		g.State.Hour = castle.Hour{Day: 1, Phase: castle.Conclave, Round: 1, Rounds: 1}
		earlier := len(facts[castle.Noticed](g))
		g.Resolve(decisions{"domi": murder("klara", "petr")})
		for _, noticed := range facts[castle.Noticed](g)[earlier:] {
			noticed.Grounds.Witness = noticed.Who
			counts[noticed.Grounds]++
		}
	}
	record := g.View("may").Record
	kinds := map[castle.GroundsKind]bool{}
	for trace, count := range counts {
		kinds[trace.Kind] = true
		chance := record.TraceChance(&g.Rules, trace, "petr")
		if trace.Witness == "domi" && trace.Kind == castle.Nothing {
			chance = 1
		}
		margin := 4*math.Sqrt(chance*(1-chance)/nights) + 1e-9
		if trace.Witness == "petr" || record.RulesOut(trace) || math.Abs(count/nights-chance) > margin {
			t.Errorf("%s came in %.3f of nights, and has the chance %.3f", trace, count/nights, chance)
		}
	}
	want(t, "kinds of traces", len(kinds), 4)
}

func TestOnlyATraitorWhoIsStillInCanBeSent(t *testing.T) {
	g := withTraitors(castletest.Deal(1), "domi", "petr")
	banish(g, "petr")
	waitFor(g, castle.Conclave)
	for _, walker := range []engine.SeatID{"petr", "may", "nobody"} {
		want(t, "sending "+string(walker), g.Judge("domi", murder("klara", walker)).Action, act(castle.Murder, "klara").Action)
	}
	g.Resolve(decisions{"domi": murder("klara", "Domi")})
	want(t, "the night", facts[castle.Prowled](g)[1], castle.Prowled{Day: 2, Walker: "domi", Victim: "klara"})
}

func TestTheShieldStopsOneMurderOfWhomItCovers(t *testing.T) {
	for victim, isSaved := range map[engine.SeatID]bool{"klara": true, "may": false} {
		g := withTraitors(castletest.Deal(1), "domi", "petr")
		banish(g, "marek")
		g.State.Shield = castle.Shielding{Holder: "may", Covers: "may"}
		want(t, "a shield from another", g.Judge("tomas", act(castle.Shield, "klara")).Refusal, castle.NotNow)
		g.Resolve(decisions{"may": act(castle.Shield, "klara")})
		allDecide(g, castle.Conclave, murder(victim, "domi"))
		want(t, "saved", g.Person(victim).Fate == nil, isSaved)
		want(t, "the shield next day", g.State.Shield, castle.Shielding{})
	}
}

func TestTheTruthIsToldToAPlayerOnlyAtTheEnd(t *testing.T) {
	g := castletest.Deal(2)
	dice := engine.Seed(2).Dice("test", 0)
	for g.Outcome() == nil {
		if g.View("may").Truth != nil || g.Blind().Truth != nil {
			t.Fatalf("the truth is out in turn %d", g.Turn())
		}
		g.Resolve(castletest.RandomDecisions(g, dice))
	}
	truth := g.View("may").Truth
	want(t, "days", len(truth), len(facts[castle.Prowled](g)))
	for _, day := range truth {
		for _, sighting := range day.Sightings {
			if sighting.Grounds.Kind == castle.Cloak {
				want(t, "a misleading cloak", sighting.Misleading, sighting.Grounds.Who != day.Night.Walker)
			}
		}
	}
	want(t, "any lie is told", slices.ContainsFunc(truth, func(day castle.DayTruth) bool { return len(day.Inventions) > 0 }), true)
}
