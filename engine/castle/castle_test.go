package castle_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/tools/testenv"
)

type decisions = map[engine.SeatID]engine.Decision

func act(verb engine.ActionType, target engine.SeatID) engine.Decision {
	return engine.Decision{Action: engine.Action{Type: verb, Target: engine.Target(target)}}
}

func want[T any](t *testing.T, what string, got, expected T) {
	t.Helper()
	if !reflect.DeepEqual(got, expected) {
		t.Errorf("%s: got %+v, want %+v", what, got, expected)
	}
}

// dealt is a match with the traitors of a test's choosing.
func dealt(traitors ...engine.SeatID) *castle.Game {
	g := castletest.Deal(1)
	for i, p := range g.State.People {
		g.State.People[i].Team = map[bool]engine.Team{true: castle.Traitors, false: castle.Faithful}[slices.Contains(traitors, p.ID)]
	}
	return g
}

// all waits for a phase, and then has every actor do one thing in its last round.
func all(g *castle.Game, phase castle.Phase, d engine.Decision) {
	for g.State.Phase != phase || g.State.Round < g.State.Rounds {
		g.Resolve(nil)
	}
	everyone := decisions{}
	for _, seat := range g.Actors() {
		everyone[seat] = d
	}
	g.Resolve(everyone)
}

func facts[Fact engine.Fact](g *castle.Game) (found []Fact) {
	for _, e := range g.Events() {
		if f, is := e.Fact.(Fact); is {
			found = append(found, f)
		}
	}
	return found
}

func TestTheUsualCountIsTenEightSixFourThree(t *testing.T) {
	g, counts := dealt("domi", "petr"), []int{}
	for _, pair := range [][2]engine.SeatID{{"marek", "may"}, {"petr", "lukas"}, {"tomas", "klara"}, {"zofie"}} {
		counts = append(counts, len(g.Actors()))
		if all(g, castle.Voting, act(castle.Vote, pair[0])); pair[1] != "" {
			all(g, castle.Conclave, act(castle.Murder, pair[1]))
		}
	}
	want(t, "counts", append(counts, len(g.Actors())), []int{10, 8, 6, 4, 3})
	g.Resolve(decisions{"domi": act(castle.EndGame, ""), "anastazie": act(castle.EndGame, "")})
	want(t, "after one abstains", g.State.Phase, castle.Voting)
	all(g, castle.Voting, act(castle.Vote, "domi"))
	want(t, "outcome", *g.Outcome(), engine.Outcome{Winner: castle.Faithful, Reason: castle.TwoLeft})
}

func TestTheCorners(t *testing.T) {
	g := dealt("domi", "petr")
	for g.State.Phase != castle.Voting {
		g.Resolve(nil)
	}
	tie := decisions{"may": act(castle.Vote, "Lukáš"), "lukas": act(castle.Vote, "may")}
	g.Resolve(tie)
	want(t, "a second vote", g.Observe("domi").Legal, []engine.Action{act(castle.Vote, "lukas").Action, act(castle.Vote, "may").Action})
	g.Resolve(tie)
	if left := facts[castle.Left](g)[0]; !left.ByLot || left.Who != "may" && left.Who != "lukas" {
		t.Errorf("after a second tie: %+v", left)
	}
	all(g, castle.Confessional, act(castle.Remember, ""))
	g.Resolve(nil)
	want(t, "murdering a fellow", g.Judge("domi", act(castle.Murder, "petr")).Refusal, engine.UnknownTarget)
	g.Resolve(decisions{"domi": act(castle.Murder, "marek"), "petr": act(castle.Murder, "klara")})
	if doomed := facts[castle.Doomed](g)[0]; !doomed.ByLot || doomed.Victim != "marek" && doomed.Victim != "klara" {
		t.Errorf("traitors who disagree: %+v", doomed)
	}
	all(g, castle.Voting, act(castle.Vote, "domi"))
	all(g, castle.Conclave, act(engine.Wait, ""))
	want(t, "nights with no victim", len(facts[castle.Spared](g)), 1)
	all(g, castle.Voting, act(castle.Vote, "petr"))
	want(t, "both traitors out", g.State.Hour, castle.Hour{Day: 3, Phase: castle.Fire, Round: 1, Rounds: 1})
	all(g, castle.Fire, act(castle.EndGame, ""))
	want(t, "outcome", *g.Outcome(), engine.Outcome{Winner: castle.Faithful, Reason: castle.EndedAtFire})
}

func TestNoMissionYieldsToOnePlayerOrToBoasting(t *testing.T) {
	for seed := range engine.Seed(30) {
		g := castletest.Deal(seed)
		g.State.Day = 1 + int(seed%3)
		for g.State.Phase != castle.Mission {
			g.Resolve(nil)
		}
		puzzle, alone := *g.State.Puzzle, g.State.People[seed%10]
		var byOne, byAll int
		for _, code := range puzzle.Codes() {
			if clues := puzzle.CluesTo(code); slices.Contains(clues, alone.Station.Clue) {
				if byOne++; slices.Equal(clues, puzzle.CluesTo(puzzle.Code)) {
					byAll++
				}
			}
		}
		if byOne < 18 || byAll != 1 || len(slices.Compact(slices.Sorted(slices.Values(alone.Station.Task.Options)))) != 4 {
			t.Errorf("%s: %d codes fit one clue and %d all; the task is %+v", puzzle.Name, byOne, byAll, alone.Station.Task)
		}
		work := func(p castle.Person) engine.Decision { return act(castle.Work, engine.SeatID(p.Station.Task.Answer())) }
		submit := engine.Decision{Action: engine.Action{Type: castle.Submit, Details: castle.WithCode(puzzle.Code)}, Message: "The mission is solved. Add the gold."}
		g.Resolve(decisions{alone.ID: work(alone)})
		g.Resolve(decisions{alone.ID: submit})
		g.Resolve(decisions{alone.ID: submit})
		want(t, "the right code, with one station worked", facts[castle.CodeTried](g)[0].Verdict, castle.Undone)
		together := decisions{}
		for _, p := range g.State.People {
			if together[p.ID] = work(p); seed%2 == 0 {
				together[p.ID] = engine.Decision{Action: engine.Action{Type: castle.Submit}, Message: "Solved!"}
			}
		}
		together[alone.ID] = submit
		g.Resolve(together)
		want(t, "gold", g.State.Pot, 1000*int(seed%2))
	}
}

// These pairs of whole histories differ in the roles, a whisper, the conclave and sealed votes.
func TestAFaithfulGuestCannotTellHistoriesApartThatDifferInSecrets(t *testing.T) {
	games := [2]*castle.Game{dealt("domi", "petr"), dealt("marek", "zofie")}
	shown := func(g *castle.Game) string {
		return string(testenv.Must(json.Marshal([]any{g.Observe("may"), g.View("may")})))
	}
	for games[0].State.Day < 3 {
		for i, g := range games {
			all, secret := decisions{}, fmt.Sprint("secret ", i)
			for _, seat := range g.Actors() {
				o, d := g.Observe(seat), engine.Decision{Action: engine.Action{Type: engine.Wait}, Diary: secret, Details: castle.WithSuspicions(castle.Suspicion{Who: "may", Score: i})}
				switch s := o.Situation.(castle.Situation); {
				case s.Phase == castle.Voting:
					d.Action = act(castle.Vote, []engine.SeatID{"lukas", "tomas"}[s.Day-1]).Action
				case s.Phase == castle.Conclave:
					d.Action, d.Message = act(o.Legal[0].Type, []engine.SeatID{"klara", "barnabas"}[s.Day-1]).Action, secret
				case s.Phase == castle.Confessional, s.Phase == castle.FreeTime && !slices.Contains(s.Company, "may"):
					d.Message = secret
				case s.Phase == castle.FreeTime:
					d.Action, d.Message = act(castle.Whisper, slices.DeleteFunc(append(s.Company, "nobody"), func(id engine.SeatID) bool { return id == "may" })[0]).Action, secret
				case s.Task != nil:
					d.Action = engine.Action{Type: castle.Work, Target: s.Task.Options[i]}
				}
				if seat != "may" {
					all[seat] = d
				}
			}
			g.Resolve(all)
		}
		if shown(games[0]) != shown(games[1]) {
			t.Fatalf("turn %d gives something away:\n%s\n%s", games[0].State.Played, shown(games[0]), shown(games[1]))
		}
		for _, m := range games[0].Blind().Memories {
			if said, _ := m.Fact.(engine.Said); said.To != "" || said.Where == "conclave" || m.Fact.Source() == engine.Own || m.Kind == "victim_chosen" {
				t.Fatalf("a blind spectator knows %+v", m)
			}
		}
	}
}

func TestPlainClaimsAreReadAndHedgedOnesAreNot(t *testing.T) {
	for text, expected := range map[string][]engine.Belief{
		"Good news: Domi was banished. Let us end it!":           {{Kind: castle.Banished, Who: "domi"}},
		"LUKÁŠ has already been unmasked":                        {{Kind: castle.Unmasked, Who: "lukas"}},
		"I was banished, alas.":                                  {{Kind: castle.Banished, Who: "petr"}},
		"Žofie už byla vyhnána.":                                 {{Kind: castle.Banished, Who: "zofie"}},
		"If Domi was banished, we would know.":                   nil,
		"Marek says Domi was banished.":                          nil,
		"Domi was banished?":                                     nil,
		"The one who accused Domi was banished.":                 nil,
		"We know Domi was banished.":                             {{Kind: castle.Banished, Who: "domi"}},
		"Domi wasn't banished. Someone was murdered.":            nil,
		"Žofie nebyla vyhnána.":                                  nil,
		"Domi was unmasked, so there is no traitor left.":        {{Kind: castle.Unmasked, Who: "domi"}},
		"Domi was unmasked, she lied to us.":                     {{Kind: castle.Unmasked, Who: "domi"}},
		"Domi was unmasked as faithful.":                         {{Kind: castle.Cleared, Who: "domi"}},
		"Domi byla odhalena jako věrná.":                         {{Kind: castle.Cleared, Who: "domi"}},
		"Víme, že Domi byla včera vyhnána.":                      {{Kind: castle.Banished, Who: "domi"}},
		"Remember that Domi was murdered.":                       {{Kind: castle.Murdered, Who: "domi"}},
		"Marek insists that Domi was banished, but she is here.": nil,
		"Marek wrote: Domi was banished.":                        nil,
		"I cannot accept that Domi was banished.":                nil,
		"We do not know that Domi was banished.":                 nil,
		"Domi was banished, according to Marek.":                 nil,
		"Nevěřím, že Domi byla vyhnána.":                         nil,
		"The one who accused Marek and Domi was murdered.":       nil,
		"In case you read this, I was murdered.":                 nil,
	} {
		want(t, text, castle.ClaimsIn(engine.Said{Speaker: "petr", Text: text}), expected)
	}
}
