package account

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/game/story"
)

// oneTable has Klára and Lukáš as traitors. Petr defends Marek and votes for him, and Domi breaks a promise that would have sent
// Klára away.
func oneTable() record.Transcript {
	seats := castle.Cast()
	for i := range seats {
		seats[i].Team = castle.Faithful
		if seats[i].ID == "klara" || seats[i].ID == "lukas" {
			seats[i].Team = castle.Traitors
		}
	}
	states := func(who engine.SeatID, text string, verb engine.ActionType, about engine.SeatID) castle.Stated {
		return castle.Stated{Said: engine.Said{Speaker: who, Text: text}, Statement: castle.Statement{Verb: verb, About: about}}
	}
	var log engine.Log
	log.Add(1, castle.Began{Day: 1, Phase: castle.RoundTable})
	log.Add(1, states("petr", "Marek is sound.", castle.Defend, "marek"))
	log.Add(1, states("domi", "Klára, I say.", castle.Propose, "klara"))
	log.Add(1, states("lukas", "Marek is sound.", castle.Defend, "marek"))
	log.Add(2, states("lukas", "I have changed my mind.", castle.Accuse, "marek"))
	log.Add(3, castle.Voted{Ballot: castle.Ballot{Day: 1, Votes: map[engine.SeatID]engine.SeatID{
		"petr": "marek", "domi": "marek", "lukas": "marek", "marek": "klara", "may": "klara",
	}}})
	log.Add(3, castle.PromiseBroken{Who: "domi", Promised: "klara", Voted: "marek"})
	log.Add(4, castle.Left{Who: "marek", How: castle.ByVote, Role: castle.Faithful})
	return record.Transcript{History: engine.History{Rules: castle.Standard(), Seats: seats, Played: 4, Events: log.Events()}}
}

func TestVotesAreSetBesideTheVotersWords(t *testing.T) {
	defer locale.Use(engine.English)
	for language, want := range map[engine.Language][]string{
		engine.English: {
			"Petr spoke up for Marek, and then voted to banish him.",
			"Domi promised to vote for Klára, and voted for Marek. With that vote Klára would have had the most.",
			"The table banished Marek, who was faithful, by three votes of five. The lead was no more than the vote of the traitor Lukáš.",
		},
		engine.Czech: {
			"Petr hájil Marka, a pak hlasoval pro jeho vyhnání.",
			"Domi slíbila hlasovat proti Kláře, ale hlasovala proti Markovi. Se slíbeným hlasem by jich nejvíc měla Klára.",
			"Stůl vyhnal věrného Marka třemi hlasy z pěti. O náskoku rozhodl hlas zrádce Lukáše.",
		},
	} {
		locale.Use(language)
		var texts []string
		var records [][]int
		for _, m := range brief.Of(oneTable(), brief.Options{Account: Of}).Moments {
			texts = append(texts, m.Text)
			records = append(records, m.Records)
		}
		if !slices.Equal(texts, want) || !slices.EqualFunc(records, [][]int{{2, 6}, {3, 7}, {8, 5, 6}}, slices.Equal) {
			t.Errorf("got the records %v, and\n%s", records, strings.Join(texts, "\n"))
		}
	}
}

func TestASwingIsToldByWhatHappenedAndCitesAllThatItCounts(t *testing.T) {
	run := oneTable()
	var log engine.Log
	accuses := func(who engine.SeatID) castle.Stated {
		statement := castle.Statement{Verb: castle.Accuse, About: "klara"}
		return castle.Stated{Said: engine.Said{Speaker: who, Text: "You."}, Statement: statement}
	}
	log.Add(1, accuses("petr"))
	log.Add(1, accuses("domi"))
	log.Add(1, castle.Began{Day: 1, Phase: castle.Voting})
	log.Add(2, castle.Left{Who: "marek", How: castle.ByMurder})
	log.Add(2, castle.Noticed{Who: "petr", Grounds: castle.Grounds{Kind: castle.Cloak, Who: "lukas"}})
	log.Add(3, castle.Left{Who: "domi", How: castle.ByMurder})
	run.Events = log.Events()
	for i, want := range []string{
		"Two guests spoke against the traitor Klára [1 2]",
		"The traitors murdered Marek, and Petr saw a cloak and took its wearer for Lukáš, who was indeed a traitor [4 5]",
		"The traitors murdered Domi [6]",
	} {
		swing := brief.Swing{Turns: story.Turns{First: i + 1, Last: i + 1}, Team: castle.Faithful, Before: 0.5, After: 0.9}
		told := brief.SwingsTold(run.History, Of, &brief.Chances{Swings: []brief.Swing{swing}})[0]
		if got := fmt.Sprint(told.Headline, " ", told.Records); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnotherVoteIsToldByWhomItWouldHaveNamed(t *testing.T) {
	var log engine.Log
	log.Add(3, castle.Voted{Ballot: castle.Ballot{Day: 1, Votes: map[engine.SeatID]engine.SeatID{"petr": "marek", "domi": "klara"}}})
	instead := oneTable().History
	instead.Events = log.Events()
	const want = "With their choice, this would have happened: the vote was tied between Marek and Klára."
	if got := brief.WhatElse(oneTable().History, instead, 3, Of); got != want {
		t.Errorf("got %q", got)
	}
}

func TestABeliefCitesTheTellingsThatItsHolderHeard(t *testing.T) {
	origin := castle.Step{Event: 28, Who: "tomas", Did: castle.SaidIt}
	heard := func(who engine.SeatID, event int) castle.Step {
		return castle.Step{Event: event, Who: who, Did: castle.HeardIt}
	}
	claim := castle.FalseClaim{Steps: []castle.Step{origin, heard("marek", 28), heard("petr", 70), heard("petr", 88), heard("petr", 200)}}
	for who, want := range map[engine.SeatID]string{"marek": "[] [28] 0", "petr": "[70] [88] 1"} {
		var finding brief.Finding
		citeTellings(&finding, claim, origin, []castle.Step{{Event: 125, Who: who, Did: castle.BelievedIt}})
		if got := fmt.Sprint(finding.Records, finding.Repeats, len(finding.Details)); got != want {
			t.Errorf("for %s: got %s, want %s", who, got, want)
		}
	}
}
