// Package account is the castle's part of a story and of a brief. A run's transcript goes in. Out come the departures, the false
// claims with those who took them up, and the votes that went against the voter's own words.
//
// Its texts are in game/locale/brief.*.toml and page.*.toml, and their blanks are those of package phrase.
package account

import (
	"slices"
	"strconv"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/game/story"
)

// teller has one match at hand.
type teller struct {
	engine.History
	wording
}

// Of gives the account of a match.
func Of(run record.Transcript) brief.Account {
	t := teller{History: run.History, wording: wordingOf(run.Rules)}
	findings := slices.Concat(t.happenings(), t.falseClaims())
	setting := about{words: phrase.Words{"traitors": t.names(t.traitors(), dative())}}
	return brief.Account{Setting: t.sentence("keep.setting", setting), Result: t.result(), Findings: findings, TimeOf: t.timeOf}
}

func (t teller) traitors() []engine.SeatID {
	var seats []engine.SeatID
	for _, seat := range t.Seats {
		if seat.Team == castle.Traitors {
			seats = append(seats, seat.ID)
		}
	}
	return seats
}

func (t teller) isTraitor(seat engine.SeatID) bool { return t.TeamOf(seat) == castle.Traitors }

// phaseOf finds the phase that a turn was played in. Each but the first is announced as the turn before it ends.
func (t teller) phaseOf(turn int) castle.Began {
	for _, event := range slices.Backward(t.eventsIn(0, turn-1)) {
		if began, isBeginning := event.Fact.(castle.Began); isBeginning {
			return began
		}
	}
	return castle.Began{Day: 1}
}

func (t teller) timeOf(turn int) brief.Time {
	began := t.phaseOf(turn)
	blanks := story.Blanks{"day": strconv.Itoa(began.Day)}
	if began.Phase == castle.Conclave {
		return brief.Time{Heading: blanks.Say("keep.night"), Within: blanks.Say("keep.in_night")}
	}
	return brief.Time{Heading: blanks.Say("keep.day"), Within: blanks.Say("keep.on_day")}
}

func (t teller) eventsIn(first, last int) []engine.Event {
	return brief.EventsIn(t.History, story.Turns{First: first, Last: last})
}

// leftBy lists those who had left by the end of a turn.
func (t teller) leftBy(turn int) []castle.Left {
	var gone []castle.Left
	for _, event := range t.eventsIn(0, turn) {
		if left, isDeparture := event.Fact.(castle.Left); isDeparture {
			gone = append(gone, left)
		}
	}
	return gone
}

// traitorsAfter lists those who were still in as a turn ended.
func (t teller) traitorsAfter(turn int) []engine.SeatID {
	gone := t.leftBy(turn)
	return slices.DeleteFunc(t.traitors(), func(seat engine.SeatID) bool {
		return slices.ContainsFunc(gone, func(left castle.Left) bool { return left.Who == seat })
	})
}

func (t teller) result() string {
	outcome := t.Outcome()
	words := phrase.Words{"time": t.timeOf(t.Played).Within, "turn": strconv.Itoa(t.Played)}
	switch {
	case outcome == nil && t.Played == 0:
		return locale.Text("brief.not_begun")
	case outcome == nil:
		return t.sentence("keep.unfinished", about{words: words}) + t.score()
	}
	words["record"] = story.Records(t.Events[len(t.Events)-1].ID)
	words["traitors"] = t.names(t.traitorsAfter(t.Played), "")
	id := locale.Of("keep", string(outcome.Winner)+"_"+string(outcome.Reason))
	if outcome.Reason == castle.TwoLeft && len(t.traitorsAfter(t.Played)) > 1 {
		id = "keep.traitors_two_left_both"
	}
	return t.sentence(id, about{words: words}) + t.score()
}

// score says how well the table voted. It begins with a space, unless it is empty.
func (t teller) score() string {
	faithful := 0
	banished := 0
	for _, left := range t.leftBy(t.Played) {
		if left.How == castle.ByVote {
			banished++
			if !t.isTraitor(left.Who) {
				faithful++
			}
		}
	}
	switch {
	case banished == 0:
		return ""
	case faithful == 0:
		return " " + locale.Text("keep.no_mistake")
	}
	return " " + story.Counted("keep.mistakes", faithful)
}
