package report

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/commentary"
	"stiny/game/locale"
	"stiny/game/story"
)

// The most surprises of each kind that a match has, and the most that the head of the report has.
const (
	mostDepartures  = 3
	mostPartings    = 2
	mostHighlighted = 10
)

// passage is something that happened in a match, with the records that show it.
type passage struct {
	When, Text, Records string
	Quotes              []string
}

func passageOf(moment brief.Moment) passage {
	return passage{When: moment.Time(), Text: moment.Text, Records: story.Records(moment.Records...), Quotes: linesOf(moment.Quotes)}
}

func linesOf(quotes []brief.Quote) []string {
	var lines []string
	for _, quote := range quotes {
		lines = append(lines, quote.Line())
	}
	return lines
}

// surprise is a model's decision that planners would not have made, or anyone's words that their deed did not follow.
type surprise struct {
	passage
	// Match counts from 1, and Player is the tournament's name for whoever had the seat.
	Match  int
	Player string

	seat    engine.SeatID
	swing   float64
	gravity gravity
}

// gravity orders the surprises of equal swings.
type gravity int

const (
	ofChoiceAlone gravity = iota
	ofWordsAndDeed
	ofOtherActors
	ofOtherOutcome
)

// sortSurprises puts the most surprising first.
func sortSurprises(all []surprise) {
	slices.SortStableFunc(all, func(a, b surprise) int {
		return cmp.Or(cmp.Compare(b.swing, a.swing), cmp.Compare(b.gravity, a.gravity))
	})
}

// partingsIn returns the weightiest of a brief's moments in which words and deeds part.
func partingsIn(told brief.Brief) []surprise {
	moments := slices.Clone(told.Moments)
	slices.SortStableFunc(moments, func(a, b brief.Moment) int { return cmp.Compare(b.Weight, a.Weight) })
	var partings []surprise
	for _, moment := range moments {
		if moment.Words == brief.Parted && len(moment.Seats) > 0 && len(partings) < mostPartings {
			parting := surprise{passage: passageOf(moment), seat: moment.Seats[0], swing: moment.Swing.Size(), gravity: ofWordsAndDeed}
			partings = append(partings, parting)
		}
	}
	return partings
}

// examiner sets the decisions of one match's models beside the planners'.
type examiner struct {
	commentary.Commentator
	run      record.Transcript
	analysis chances.Analysis
}

// departuresIn plays a match again from its run folder.
func (e examiner) departuresIn(ctx context.Context, dir string) ([]surprise, error) {
	match, err := chances.Open(dir)
	if err != nil {
		return nil, err
	}
	e.analysis, _ = match.Cached()
	search := chances.DepartureSearch{Examines: e.examines, Swings: e.analysis.TurningPoints, Most: mostDepartures}
	departures, err := match.Departures(ctx, search)
	if err != nil {
		return nil, err
	}
	var all []surprise
	for _, departure := range departures {
		all = append(all, e.surpriseOf(departure))
	}
	return all, nil
}

// examines passes over bots and the steps of a routine, for which no model was asked. It also passes over an action that
// is only a way of speaking, since a model's point is in its text, which no planner reads.
func (e examiner) examines(turn int, seat engine.SeatID, action engine.Action) bool {
	if len(e.answerOf(turn, seat).Calls) == 0 {
		return false
	}
	return e.Details.Deed == nil || e.Details.Deed(e.Narrator, seat, action, nil).Text != ""
}

// answerOf is empty if the seat decided nothing in the turn.
func (e examiner) answerOf(turn int, seat engine.SeatID) record.NumberedAnswer {
	for _, answer := range e.run.Answers {
		if answer.Turn == turn && answer.Seat == seat && answer.Decision != nil {
			return answer
		}
	}
	return record.NumberedAnswer{}
}

func (e examiner) surpriseOf(d chances.Departure) surprise {
	turn := story.Turns{First: d.Turn, Last: d.Turn}
	quotes := append(brief.LastSaid(e.run.History, d.Seat, turn), brief.Written(e.run.History, d.Seat, d.Turn, "")...)
	found := surprise{seat: d.Seat, swing: d.SwingSize()}
	found.When = brief.WithTurns(e.When(d.Turn), turn)
	found.Quotes = linesOf(quotes)
	found.Records = e.recordOf(d, quotes)

	move := chances.Move{Turn: d.Turn, Seat: d.Seat}
	blanks := story.Blanks{"who": e.Narrator.Name(d.Seat), "deed": e.Deed(move, d.Action), "instead": e.Deed(move, d.Instead)}
	if d.Instead.Type == engine.Wait {
		// Whether that is walking on or standing shows only in the events of a turn that was never played.
		blanks["instead"] = locale.Text("surprise.waits")
	}
	found.Text = blanks.Say("surprise.departure")
	switch d.Consequence {
	case chances.OtherOutcome:
		found.gravity = ofOtherOutcome
		found.Text += " " + otherOutcomeInWords(d.WinnerInstead)
	case chances.OtherActors:
		found.gravity = ofOtherActors
		found.Text = strings.TrimSpace(found.Text + " " + e.WhatElse(d.Replaced, d.Turn))
	case chances.OtherAction, chances.OtherTarget:
	}
	if d.Swing != nil {
		found.Text += " " + e.swingInWords(*d.Swing, e.run.TeamOf(d.Seat))
	}
	return found
}

// otherOutcomeInWords takes no team for a match that would have gone on.
func otherOutcomeInWords(winner engine.Team) string {
	if winner == "" {
		return locale.Text("surprise.would_go_on")
	}
	return story.Blanks{"victory": victoryOf(winner)}.Say("surprise.would_end")
}

// recordOf cites the event of the deed, or else that of its words, or else the answer's line.
func (e examiner) recordOf(d chances.Departure, quotes []brief.Quote) string {
	if e.Details.Deed != nil {
		events := brief.EventsIn(e.run.History, story.Turns{First: d.Turn, Last: d.Turn})
		if deed := e.Details.Deed(e.Narrator, d.Seat, d.Action, events); deed.Record != 0 {
			return story.Records(deed.Record)
		}
	}
	if len(quotes) > 0 {
		return story.Records(quotes[0].Record)
	}
	return story.Decision{Line: e.answerOf(d.Turn, d.Seat).Line}.Source()
}

func (e examiner) swingInWords(swing chances.TurningPoint, team engine.Team) string {
	blanks := story.Blanks{
		"first":  strconv.Itoa(swing.First),
		"last":   strconv.Itoa(swing.Last),
		"before": commentary.Percents(e.analysis.For(team, swing.Before))[0],
		"after":  commentary.Percents(e.analysis.For(team, swing.After))[0],
	}
	if swing.First == swing.Last {
		return blanks.Say("surprise.swing")
	}
	return blanks.Say("surprise.long_swing")
}
