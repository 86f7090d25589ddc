package main

import (
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/castle"
)

// What is counted of the castle's matches.
const (
	decisions         engine.Measure = "decisions"
	missionDecisions  engine.Measure = "mission_decisions"
	missionsWon       engine.Measure = "missions_won"
	spoilersBanished  engine.Measure = "spoilers_banished"
	murdersStopped    engine.Measure = "murders_stopped"
	votesWithMost     engine.Measure = "votes_with_most"
	endedWithTraitor  engine.Measure = "ended_with_traitor"
	endedInDistrust   engine.Measure = "ended_in_distrust"
	endedEarly        engine.Measure = "ended_early"
	linesInRound      engine.Measure = "lines_in_round"
	repeatsAtTable    engine.Measure = "repeats_at_table"
	repeatsInMatch    engine.Measure = "repeats_in_match"
	questionsAnswered engine.Measure = "questions_answered"
)

// longerLine is the most characters of a line that may well be said twice, such as "I agree".
const longerLine = 25

// castleTally has the counts of one match, or the sums of many.
type castleTally engine.Measures

func (t castleTally) add(name engine.Measure, count, of int) {
	engine.Measures(t).Add(name, float64(count), float64(of))
}

func (t castleTally) note(name engine.Measure, happened bool) {
	engine.Measures(t).Note(name, happened)
}

func (t castleTally) ratio(name engine.Measure) float64 { return t[name].Count / t[name].Of }

func (t castleTally) share(name engine.Measure) string {
	return fmt.Sprintf("%.1f%%", 100*t.ratio(name))
}

func (t castleTally) mean(name engine.Measure) string { return fmt.Sprintf("%.1f", t.ratio(name)) }

func (t castleTally) fraction(name engine.Measure) string {
	return fmt.Sprintf("%.0f of %.0f", t[name].Count, t[name].Of)
}

// countDecisions counts those of the round that is about to be played.
func (t castleTally) countDecisions(game *castle.Game) {
	actors := len(game.Actors())
	t.add(decisions, actors, 0)
	t.add(missionDecisions, 0, actors)
	if game.State.Phase == castle.Mission {
		t.add(missionDecisions, actors, 0)
	}
	if game.State.Phase == castle.RoundTable && actors > 0 {
		t.add(linesInRound, 0, 1)
	}
}

// countMatch counts a match that is over.
func (t castleTally) countMatch(game *castle.Game) {
	outcome := *game.Outcome()
	t.add(decisions, 0, 1)
	t.note(endedWithTraitor, outcome == engine.Outcome{Winner: castle.Traitors, Reason: castle.EndedAtFire})
	t.note(endedInDistrust, outcome.Reason == castle.Distrust)
	t.note(endedEarly, game.State.Day < game.Rules.Days)
	t.countDeeds(game)
	t.countTalk(game.Events())
}

func (t castleTally) countDeeds(game *castle.Game) {
	day := 1
	for _, event := range game.Events() {
		switch fact := event.Fact.(type) {
		case castle.Began:
			day = fact.Day
		case castle.MissionEnded:
			t.note(missionsWon, fact.Solved)
		case castle.Spoiled:
			fate := game.Person(fact.Who).Fate
			t.note(spoilersBanished, fate != nil && fate.Day == day)
		case castle.Prowled:
			if fact.Victim != "" {
				t.note(murdersStopped, fact.Shielded)
			}
		case castle.Voted:
			t.countBallot(game, fact.Ballot)
		case engine.Refused:
			panic(fmt.Sprintf("a bot was refused in seed %d: %+v", game.Seed, fact))
		}
	}
}

func (t castleTally) countBallot(game *castle.Game, ballot castle.Ballot) {
	counts := map[engine.SeatID]int{"": 0}
	for voter, named := range ballot.Votes {
		counts[named]++
		if game.Person(voter).Team == castle.Faithful {
			t.note(castle.VotesOnTraitors, game.Person(named).Team == castle.Traitors)
		}
	}
	t.add(votesWithMost, slices.Max(slices.Collect(maps.Values(counts))), len(ballot.Votes))
}

// countTalk takes a table to last from its first round to the next phase of free time, or the next table.
func (t castleTally) countTalk(events []engine.Event) {
	inMatch, atTable := map[string]bool{}, map[string]bool{}
	var phase castle.Phase
	var open []castle.Question
	for _, event := range events {
		if began, isBeginning := event.Fact.(castle.Began); isBeginning {
			phase = began.Phase
			if phase == castle.RoundTable {
				clear(atTable)
			}
		}
		speech, isSpeech := event.Fact.(engine.Speech)
		if !isSpeech {
			continue
		}
		said := speech.Message()
		open = t.countQuestion(open, said.Speaker, castle.StatementIn(speech))
		if phase == castle.RoundTable {
			t.add(linesInRound, 1, 0)
		}
		if utf8.RuneCountInString(said.Text) <= longerLine {
			continue
		}
		t.note(repeatsInMatch, inMatch[said.Text])
		inMatch[said.Text] = true
		if len(event.Audience) == len(castle.Guests) && phase != castle.Mission {
			t.note(repeatsAtTable, atTable[said.Text])
			atTable[said.Text] = true
		}
	}
}

// countQuestion returns the questions that are open after a statement.
func (t castleTally) countQuestion(open []castle.Question, speaker engine.SeatID, statement castle.Statement) []castle.Question {
	switch statement.Verb {
	case castle.Ask:
		t.add(questionsAnswered, 0, 1)
		return append(open, castle.Question{To: statement.To, Topic: statement.Topic})
	case castle.Answer:
		isAnswered := func(question castle.Question) bool {
			return question == castle.Question{To: speaker, Topic: statement.Topic}
		}
		stillOpen := slices.DeleteFunc(slices.Clone(open), isAnswered)
		t.add(questionsAnswered, len(open)-len(stillOpen), 0)
		return stillOpen
	}
	return open
}
