package aftermath

import (
	"reflect"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

// endedFor is Klára's view of two days, after which the faithful have won. Marek and Petr were the traitors.
func endedFor(facts ...engine.Fact) *castle.View {
	view := castletest.Deal(1).View("klara")
	view.Day = 2
	view.Team = castle.Faithful
	view.Outcome = &engine.Outcome{Winner: castle.Faithful}
	for i := range view.People {
		view.People[i].Team = castle.Faithful
	}
	view.Figure("marek").Team = castle.Traitors
	view.Figure("petr").Team = castle.Traitors
	for _, fact := range facts {
		view.Memories = append(view.Memories, engine.Memory{Fact: fact})
	}
	return view
}

func TestAPlayerIsToldWhatTheyWon(t *testing.T) {
	for want, unveiled := range map[string]castle.Unveiled{
		"You take home 1500 of the 3000 gold.":                         {Pot: 3000, Winners: []engine.SeatID{"domi", "klara"}},
		"You take the whole pot: 2000 gold.":                           {Pot: 2000, Winners: []engine.SeatID{"klara"}},
		"Your side won, but the 1000 gold goes to those who are left.": {Pot: 1000, Winners: []engine.SeatID{"domi"}},
		"No mission was won, so the pot was empty.":                    {Winners: []engine.SeatID{"klara"}},
	} {
		if got := Winnings(endedFor(unveiled)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	lost := endedFor(castle.Unveiled{Pot: 1000, Winners: []engine.SeatID{"marek"}})
	lost.Outcome.Winner = castle.Traitors
	if got := Winnings(lost); got != "You leave with nothing. The 1000 gold goes to Marek." {
		t.Errorf("got %q", got)
	}
}

func TestEachDaysSuspicionsAreSetBesideTheTruth(t *testing.T) {
	type scores = map[engine.SeatID]int
	view := endedFor(
		castle.Suspected{Who: "klara", Scores: scores{"domi": 100, "marek": 0, "may": 0}},
		castle.Suspected{Who: "lukas", Scores: scores{"klara": 70}},
		castle.Suspected{Who: "marek", Scores: scores{"klara": 90}},
		castle.Suspected{Who: "may", Scores: scores{"klara": 22}},
		castle.Began{Day: 2},
		castle.Suspected{Who: "klara", Scores: scores{"marek": 50}},
	)
	view.Record.Ballots = []castle.Ballot{
		{Day: 1, Votes: map[engine.SeatID]engine.SeatID{"klara": "domi", "petr": "klara"}},
		{Day: 2, Votes: map[engine.SeatID]engine.SeatID{"klara": "marek"}},
	}
	type seats = []engine.SeatID
	want := []Reckoning{
		{Day: 1, Suspects: seats{"domi"}, Dupers: seats{"marek"}, Vote: "domi", Doubters: seats{"petr", "lukas"}},
		{Day: 2, Suspects: seats{"marek"}, Vote: "marek"},
	}
	if got := Reckonings(view, view.Memories); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := Conduct(view); got != "Your votes that named a traitor: 1 of 2." {
		t.Errorf("got %q", got)
	}
}
