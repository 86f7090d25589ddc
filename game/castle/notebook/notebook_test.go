package notebook

import (
	"reflect"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
)

var beds = map[engine.SeatID]castle.Wing{"klara": castle.East, "marek": castle.East, "petr": castle.West, "domi": castle.West}

// viewOf is Klára's on day 1, with a fact for each turn.
func viewOf(facts ...engine.Fact) *castle.View {
	view := &castle.View{Hour: castle.Hour{Day: 1}, Record: castle.Record{Beds: beds}}
	view.Viewer = "klara"
	for i, fact := range append([]engine.Fact{castle.Lodged{Beds: beds}}, facts...) {
		view.Memories = append(view.Memories, engine.Memory{ID: i + 1, Turn: i, Fact: fact})
	}
	return view
}

func says(speaker engine.SeatID, verb engine.ActionType, about engine.SeatID, grounds castle.Grounds) castle.Stated {
	return castle.Stated{Said: engine.Said{Speaker: speaker}, Statement: castle.Statement{Verb: verb, About: about, Grounds: grounds}}
}

func kindsOf(entries []Entry) []Kind {
	var kinds []Kind
	for _, entry := range entries {
		kinds = append(kinds, entry.Kind)
	}
	return kinds
}

var (
	westSteps = castle.Grounds{Kind: castle.Steps, Day: 1, Wing: castle.West}
	slept     = castle.Grounds{Kind: castle.Nothing, Day: 1}
)

func TestTestimonyStandsWithItsWitnessAndWithWhomItIsAbout(t *testing.T) {
	book := Of(viewOf(
		castle.Noticed{Who: "klara", Grounds: westSteps},
		says("klara", castle.Tell, "", westSteps),
		says("marek", castle.Accuse, "petr", westSteps),
		says("domi", castle.Defend, "petr", castle.Grounds{Kind: castle.Asleep, Day: 1, Who: "petr"}),
	))
	steps := book.OfWing(castle.West, 1)
	if len(steps) != 2 || steps[0].Source() != engine.Seen || steps[1].Source() != engine.Told || !steps[1].Mentions("marek") {
		t.Errorf("the west wing has %+v", steps)
	}
	want := map[engine.SeatID][]Kind{"klara": {Testifies}, "marek": {Testifies, Accuses}, "domi": {Testifies, Defends}, "petr": {Named}}
	for seat, kinds := range want {
		if got := kindsOf(book.OfGuest(seat, 1)); !slices.Equal(got, kinds) {
			t.Errorf("%s has %v, and not %v", seat, got, kinds)
		}
	}
	if alibi := book.OfGuest("petr", 1)[0]; alibi.TellsAgainst() || !steps[0].TellsAgainst() {
		t.Error("an alibi tells against Petr, or steps do not against his wing")
	}
}

func TestAChangedStoryIsStruckOutAndTheViewersOwnLieIsNoEvidence(t *testing.T) {
	book := Of(viewOf(
		castle.Noticed{Who: "klara", Grounds: slept},
		says("klara", castle.Tell, "", westSteps),
		says("marek", castle.Tell, "", slept),
		says("marek", castle.Tell, "", westSteps),
	))
	marek := book.OfGuest("marek", 1)
	if !slices.Equal(kindsOf(marek), []Kind{Testifies, Testifies, Lied}) || !marek[0].Refuted || !marek[1].Refuted {
		t.Errorf("Marek has %+v", marek)
	}
	if steps := book.OfWing(castle.West, 1); slices.ContainsFunc(steps, Entry.TellsAgainst) || len(book.OfGuest("klara", 1)) != 2 {
		t.Errorf("the west wing has %+v, and Klára %+v", steps, book.OfGuest("klara", 1))
	}
}

func TestDeedsAreSortedByDayUnderEitherRules(t *testing.T) {
	book := Of(viewOf(
		castle.MissionEnded{Wrong: []engine.SeatID{"marek"}},
		castle.Unanswered{Question: castle.Question{Who: "petr", To: "marek"}},
		castle.Voted{Ballot: castle.Ballot{Day: 1, Votes: map[engine.SeatID]engine.SeatID{"marek": "petr"}}},
		castle.PromiseBroken{Who: "marek", Promised: "domi"},
		castle.Voted{Ballot: castle.Ballot{Day: 1, Votes: map[engine.SeatID]engine.SeatID{"marek": "domi"}}},
		castle.Began{Day: 2},
		engine.Said{Speaker: "marek", Signal: engine.Signal{Kind: castle.Accuses, Who: "klara"}},
	))
	first := book.OfGuest("marek", 1)
	if !slices.Equal(kindsOf(first), []Kind{WrongClue, Silent, Votes, BrokePromise}) || len(first[2].Others) != 2 {
		t.Errorf("day 1 has %+v", first)
	}
	if second := book.OfGuest("marek", 2); !reflect.DeepEqual(second, []Entry{{Kind: Accuses, Others: []engine.SeatID{"klara"}}}) {
		t.Errorf("day 2 has %+v", second)
	}
}

func TestAPromiseAndTheAccusersAreThoseOfThisTable(t *testing.T) {
	talk := []engine.Fact{
		says("domi", castle.Accuse, "marek", castle.Grounds{}),
		castle.Began{Day: 1, Phase: castle.RoundTable},
		says("klara", castle.Propose, "marek", castle.Grounds{}),
		says("petr", castle.Propose, "domi", castle.Grounds{}),
		says("klara", castle.Accuse, "marek", castle.Grounds{}),
	}
	view := viewOf(talk...)
	want := map[engine.SeatID][]engine.SeatID{"marek": {"klara"}, "domi": {"petr"}}
	if Promise(view) != "marek" || !reflect.DeepEqual(Accusers(view), want) {
		t.Errorf("the promise is %q, and the accusers are %v", Promise(view), Accusers(view))
	}
	if promised := Promise(viewOf(append(talk, castle.Voted{})...)); promised != "" {
		t.Errorf("after the vote the promise is %q", promised)
	}
}

func TestNewsIsWhatCameSinceTheLastDecision(t *testing.T) {
	trace := castle.Noticed{Who: "klara", Grounds: westSteps}
	won := castle.Noticed{Who: "klara", Grounds: castle.Grounds{Kind: castle.Shielded, Day: 1}}
	laid := castle.Noticed{Who: "klara", Grounds: castle.Grounds{Kind: castle.Shielded, Day: 1, Who: "petr"}}
	view := viewOf(trace, won, laid)
	if news := News(view, 2); !reflect.DeepEqual(news, []engine.Fact{won}) {
		t.Errorf("the news is %v", news)
	}
	if today := Noticed(view); !slices.Equal(today, []castle.Noticed{trace, laid}) {
		t.Errorf("today has %v", today)
	}
}

func TestAnUnmaskingDiscreditsTheTraitorsWordAndVindicatesTheVotesForThem(t *testing.T) {
	votes := map[engine.SeatID]engine.SeatID{"petr": "marek", "domi": "petr"}
	view := viewOf(says("marek", castle.Tell, "", westSteps), castle.Voted{Ballot: castle.Ballot{Day: 1, Votes: votes}})
	view.Record.Gone = []castle.Fate{{Who: "marek", Day: 1, How: castle.ByVote, Role: castle.Traitors}}
	book := Of(view)
	if book.OfWing(castle.West, 1)[0].TellsAgainst() || !book.OfGuest("petr", 1)[0].Vindicated || book.OfGuest("domi", 1)[0].Vindicated {
		t.Errorf("the notebook is %+v", book.cells)
	}
}

// wonMission lets Klára and Marek have won a prize.
var wonMission = castle.MissionEnded{Solved: true, Right: []engine.SeatID{"klara", "marek"}}

func afterMission(facts ...engine.Fact) *castle.View {
	view := viewOf(append([]engine.Fact{castle.Began{Day: 1}, wonMission}, facts...)...)
	view.Record.Note(wonMission, 1)
	return view
}

func TestWhatTheViewerKnowsIsToldApartFromWhatTheySaid(t *testing.T) {
	won := castle.HintOf(1, []engine.SeatID{"marek", "may", "tomas"})
	forged := castle.HintOf(1, []engine.SeatID{"petr", "may", "tomas"})
	facts := []engine.Fact{
		castle.Noticed{Who: "klara", Grounds: westSteps},
		castle.Noticed{Who: "klara", Grounds: won},
		says("klara", castle.Tell, "", westSteps),
		says("klara", castle.Tell, "", forged),
	}
	book := Of(afterMission(facts...))
	kept, lied, told := book.OfGuest("marek", 1)[0], book.OfGuest("petr", 1)[0], book.OfWing(castle.West, 1)[0]
	if kept.Disclosure != Untold || lied.Disclosure != Forged || lied.TellsAgainst() || told.Disclosure != Told {
		t.Errorf("Marek has %+v, Petr %+v and the west wing %+v", kept, lied, told)
	}
	if lies := Lies(afterMission(facts...)); !slices.Equal(lies, []castle.Grounds{forged}) {
		t.Errorf("the lies are %v", lies)
	}
	if lies := Lies(afterMission(append(facts, says("klara", castle.Tell, "", won))...)); len(lies) != 0 {
		t.Errorf("once the truth is out, the lies are %v", lies)
	}
}

func TestAClashIsMarkedInBothRowsWithItsStories(t *testing.T) {
	shield := castle.Grounds{Kind: castle.Shielded, Day: 1}
	book := Of(afterMission(castle.Noticed{Who: "klara", Grounds: shield}, says("marek", castle.Tell, "", shield)))
	for seat, other := range map[engine.SeatID]engine.SeatID{"klara": "marek", "marek": "klara"} {
		clash := book.OfGuest(seat, 1)[1]
		if clash.Kind != Clashes || !clash.Mentions(other) || len(clash.Stories) != 2 || clash.Stories[0].Witness != seat {
			t.Errorf("%s has %+v", seat, clash)
		}
	}
}

func TestTheVictimsWingIsMarked(t *testing.T) {
	view := viewOf()
	view.Record.Gone = []castle.Fate{{Who: "marek", Day: 1, How: castle.ByVote}, {Who: "petr", Day: 2, How: castle.ByMurder}}
	book := Of(view)
	if !slices.Equal(kindsOf(book.OfWing(castle.West, 2)), []Kind{Visited}) || len(book.OfWing(castle.East, 1)) != 0 {
		t.Errorf("the notebook is %+v", book.cells)
	}
}
