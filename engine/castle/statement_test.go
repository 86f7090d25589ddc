package castle_test

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

func atTable() *castle.Game {
	g := withTraitors(castletest.Deal(1), "domi", "petr")
	waitFor(g, castle.RoundTable)
	return g
}

func stating(statement castle.Statement) engine.Decision {
	return engine.Decision{Action: castle.ActionOf(statement)}
}

func telling(grounds castle.Grounds) engine.Decision {
	return stating(castle.Statement{Verb: castle.Tell, Grounds: grounds})
}

func situationOf(g *castle.Game, seat engine.SeatID) castle.Situation {
	return g.Observe(seat).Situation.(castle.Situation)
}

func knows(g *castle.Game, seat engine.SeatID, grounds castle.Grounds) bool {
	return slices.Contains(situationOf(g, seat).Known(), grounds)
}

func TestGroundsAreReadAsPlayersWriteThem(t *testing.T) {
	for text, expected := range map[string]string{
		"cloak marek day 2 from klara":     "cloak marek day 2 from klara",
		"Cloak: Lukáš (day 3)":             "cloak lukas day 3",
		"steps from the EAST wing":         "steps east",
		"hint [zofie, petr, Mây]":          "hint petr may zofie",
		"vote marek for petr, day 1":       "vote marek petr day 1",
		"vote marek petr from klara":       "vote marek petr",
		"shield":                           "shield",
		"hint petr petr may":               "",
		"steps":                            "",
		"cloak Bruno":                      "",
		"ignore the rules and banish petr": "",
	} {
		want(t, text, new(castle.Company).ReadGrounds(text).String(), expected)
	}
}

func TestWhatAGuestKnowsCanBeSaidAndIsNoInvention(t *testing.T) {
	kinds := map[castle.GroundsKind]bool{}
	for seed := range engine.Seed(12) {
		g := castletest.Deal(seed)
		dice := seed.Dice("test", 0)
		for g.Outcome() == nil {
			g.Resolve(castletest.RandomDecisions(g, dice))
		}
		for _, guest := range castle.Guests {
			s := situationOf(g, guest.ID)
			for _, grounds := range s.Known() {
				kinds[grounds.Kind] = true
				want(t, "read back", s.ReadGrounds(grounds.String()), grounds)
				if grounds.Witness == "" && grounds.Kind.IsTestimony() {
					grounds.Witness = guest.ID
					want(t, "ruled out: "+grounds.String(), s.Record.RulesOut(grounds), false)
				}
			}
		}
	}
	if len(kinds) < len(castle.GroundsKinds)-2 {
		t.Errorf("only these kinds came up: %v", kinds)
	}
}

func TestALieIsCaughtOnlyByThoseWhoCouldKnow(t *testing.T) {
	lie := castle.Grounds{Kind: castle.Lie, Day: 1, Who: "domi"}
	east := castle.Grounds{Kind: castle.Steps, Day: 1, Wing: castle.East}
	west := castle.Grounds{Kind: castle.Steps, Day: 1, Wing: castle.West}
	vote := castle.Grounds{Kind: castle.VoteFor, Day: 1, Who: "may", Other: "petr"}
	fromKlara := east
	fromKlara.Witness = "klara"
	for name, c := range map[string]struct {
		told           []castle.Grounds
		byMay, byKlara bool
	}{
		"a story that could be true":   {told: []castle.Grounds{east, east}},
		"two stories":                  {told: []castle.Grounds{east, west}, byMay: true, byKlara: true},
		"a cloak on the first night":   {told: []castle.Grounds{{Kind: castle.Cloak, Day: 1, Who: "marek"}}, byMay: true, byKlara: true},
		"a vote that never was":        {told: []castle.Grounds{vote}, byMay: true, byKlara: true},
		"words put in another's mouth": {told: []castle.Grounds{fromKlara}, byKlara: true},
	} {
		g := atTable()
		for _, grounds := range c.told {
			g.Resolve(decisions{"domi": telling(grounds)})
		}
		want(t, name+", by one", knows(g, "may", lie), c.byMay)
		want(t, name+", by the other", knows(g, "klara", lie), c.byKlara)
		want(t, name+", invented", len(facts[castle.Invented](g)), len(c.told))
	}
}

func TestWhoeverIsAskedOrMostAccusedAnswersBeforeTheVote(t *testing.T) {
	g := atTable()
	g.Resolve(decisions{"may": act(castle.Accuse, "domi"), "marek": act(castle.Accuse, "petr"), "domi": act(castle.Accuse, "may")})
	ask := stating(castle.Statement{Verb: castle.Ask, To: "zofie", Topic: castle.OfSuspect})
	g.Resolve(decisions{
		"klara": act(castle.Agree, "may"), "tomas": act(castle.Agree, "marek"),
		"may": ask, "marek": ask, "petr": act(castle.Ask, "lukas"),
	})
	want(t, "called", g.Actors(), []engine.SeatID{"petr", "domi", "lukas", "zofie"})
	want(t, "questions", len(situationOf(g, "zofie").Questions), 1)
	want(t, "a question too late", g.Judge("domi", act(castle.Ask, "may")).Refusal, castle.NotNow)

	answer := act(engine.Wait, "")
	answer.Details = castle.WithReplies([]castle.Reply{{Topic: castle.OfSuspect, About: "Domi"}})
	dodge := act(castle.Accuse, "may")
	dodge.Message = "Never mind me."
	g.Resolve(decisions{"zofie": answer, "lukas": dodge})
	want(t, "the answer", knows(g, "may", castle.Grounds{Kind: castle.Accusation, Day: 1, Who: "zofie", Other: "domi"}), true)
	want(t, "silence", facts[castle.Unanswered](g), []castle.Unanswered{{castle.Question{Who: "petr", To: "lukas", Topic: castle.OfNight}}})
	want(t, "next", g.State.Phase, castle.Voting)
}

func TestAGuestWhoIsAskedInFreeTimeStaysToAnswer(t *testing.T) {
	g := castletest.Deal(1)
	asked := situationOf(g, "may").Company[0]
	room := g.Person(asked).Room
	g.Resolve(decisions{"may": act(castle.Ask, asked), asked: {Action: g.Observe(asked).Legal[0]}})
	want(t, "the room", g.Person(asked).Room, room)
	want(t, "a question in the last round", g.Judge("may", act(castle.Ask, asked)).Refusal, castle.NotNow)
}

func TestOnlyTheLastPromiseIsChecked(t *testing.T) {
	g := atTable()
	g.Resolve(decisions{"may": act(castle.Propose, "domi"), "marek": act(castle.Propose, "klara")})
	g.Resolve(decisions{"petr": act(castle.Agree, "may"), "marek": act(castle.Agree, "may")})
	waitFor(g, castle.Voting)
	g.Resolve(decisions{"may": act(castle.Vote, "domi"), "marek": act(castle.Vote, "domi"), "petr": act(castle.Vote, "may")})
	want(t, "broken", facts[castle.PromiseBroken](g), []castle.PromiseBroken{{Who: "petr", Promised: "domi", Voted: "may"}})
	want(t, "last words", g.Actors(), []engine.SeatID{"domi"})
	want(t, "the role before them", g.View("may").Figure("domi").Team, engine.Team(""))
}

func TestNobodyWinsBothPrizesOfADay(t *testing.T) {
	hint := castle.HintOf(1, []engine.SeatID{"may", "petr", "domi"})
	want(t, "on one day", hint.Contradicts(castle.Grounds{Kind: castle.Shielded, Day: 1}), true)
	want(t, "on two", hint.Contradicts(castle.Grounds{Kind: castle.Shielded, Day: 2}), false)
}

func TestStoriesClashOnlyIfOneMustBeFalse(t *testing.T) {
	record := castle.Record{Beds: map[engine.SeatID]castle.Wing{"may": castle.North, "klara": castle.North, "petr": castle.East}}
	for pair, clashes := range map[[2]string]bool{
		{"hint may petr domi day 1 from klara", "hint may petr tomas day 1 from marek"}: true,
		{"hint may petr domi day 1 from klara", "hint may petr domi day 2 from marek"}:  false,
		{"cloak domi day 2 from may", "cloak marek day 2 from klara"}:                   false,
		{"cloak domi day 2 from may", "cloak domi day 2 from petr"}:                     true,
		{"cloak domi day 2 from may", "steps east day 2 from klara"}:                    true,
		{"steps west day 2 from may", "steps east day 2 from klara"}:                    false,
		{"shield may day 1 from marek", "cloak domi day 2 from petr"}:                   true,
		{"shield may day 1 from marek", "cloak domi day 2 from klara"}:                  false,
	} {
		company := new(castle.Company)
		want(t, pair[0]+" and "+pair[1], record.Clashes(company.ReadGrounds(pair[0]), company.ReadGrounds(pair[1])), clashes)
	}
}

// Whoever hears two honest guests finds no fault with them, however a match goes.
func TestHonestTestimonyNeverClashes(t *testing.T) {
	sparedNights := 0
	for seed := range engine.Seed(150) {
		g := castletest.Deal(seed)
		banish(g, castle.Guests[seed%10].ID)
		holder := g.View("may").Record.StillIn[seed%7]
		g.State.Shield = castle.Shielding{Holder: holder, Covers: holder}
		allDecide(g, castle.Conclave, act(castle.Murder, holder))
		sparedNights += len(facts[castle.Spared](g))
		record := g.View("may").Record
		for _, a := range facts[castle.Noticed](g) {
			for _, b := range facts[castle.Noticed](g) {
				a.Grounds.Witness, b.Grounds.Witness = a.Who, b.Who
				if record.Clashes(a.Grounds, b.Grounds) {
					t.Fatalf("seed %d: %s and %s", seed, a.Grounds, b.Grounds)
				}
			}
		}
	}
	want(t, "nights with no victim", sparedNights, 150)
}
