// Package commentary puts a match's chances into words. An analysis, a review and the narrator of everything go in,
// and remarks in the language of the process come out.
package commentary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/game/story"
)

// Remark is a turning point or a move in words.
type Remark struct {
	Turn int `json:"turn"`
	// Team is the one that gained, or that made the move.
	Team    engine.Team `json:"team"`
	Heading string      `json:"heading"`
	Text    string      `json:"text"`
	// Interval says how sure the difference is.
	Interval string `json:"interval"`
}

// Commentator words the chances of one match.
type Commentator struct {
	// Narrator knows everything.
	Narrator story.Narrator
	Details  story.Details

	history engine.History
	account func(record.Transcript) brief.Account
}

// New takes a game's ways with words. Its account may be nil.
func New(history engine.History, n story.Narration, d story.Details, account func(record.Transcript) brief.Account) Commentator {
	return Commentator{Narrator: story.NarratorOf(history, n), Details: d, history: history, account: account}
}

// Percents words the first team's chance and the second's, which add up to 100 however they are rounded.
func Percents(chance float64) [2]string {
	return [2]string{locale.Percent(chances.Percent(chance)), locale.Percent(100 - chances.Percent(chance))}
}

// TurningPoints words each as a brief does, in the analysis's order.
func (c Commentator) TurningPoints(analysis chances.Analysis) []Remark {
	told := brief.SwingsTold(c.history, c.account, brief.ChancesOf(analysis))
	remarks := []Remark{}
	for i, point := range analysis.TurningPoints {
		team := analysis.Teams[point.Gainer()]
		when := told[i].When
		if when == brief.TimeOfTurn(told[i].Turn).Heading && point.First < point.Last {
			when = locale.Fill("chances.turns", locale.Args{Turn: point.First, Last: point.Last})
		}
		heading := story.Blanks{
			"when":   when,
			"team":   story.TeamName(team),
			"before": Percents(point.Before)[point.Gainer()],
			"after":  Percents(point.After)[point.Gainer()],
		}.Say("chances.swing")
		remark := Remark{Turn: point.Last, Team: team, Heading: heading, Text: told[i].Headline + "."}
		remark.Interval = sizeOf(point.Change, point.After)
		remarks = append(remarks, remark)
	}
	return remarks
}

// WhatElse says what a turn would have brought, or not, had it been played as in another history.
func (c Commentator) WhatElse(instead engine.History, turn int) string {
	return brief.WhatElse(c.history, instead, turn, c.account)
}

// sizeOf words a clear difference that ends at a chance, whichever way it goes.
func sizeOf(difference chances.Difference, end float64) string {
	if difference.Estimate < 0 {
		difference, end = difference.Reversed(), 1-end
	}
	_, low, high := difference.InPoints(end)
	// A clear difference must not seem to reach down to nothing.
	blanks := story.Blanks{"low": fmt.Sprint(max(low, 1)), "high": fmt.Sprint(high)}
	if low == high {
		return blanks.Say("chances.certain")
	}
	return blanks.Say("chances.interval")
}

// Moves words the best and then the worst, if the review has them.
func (c Commentator) Moves(review chances.Review) []Remark {
	remarks := []Remark{}
	if review.Best != nil {
		remarks = append(remarks, c.move(*review.Best, "chances.best"))
	}
	if review.Worst != nil {
		remarks = append(remarks, c.move(*review.Worst, "chances.worst"))
	}
	return remarks
}

func (c Commentator) move(move chances.Move, heading locale.ID) Remark {
	blanks := story.Blanks{
		"when":    c.When(move.Turn),
		"who":     c.Narrator.Name(move.Seat),
		"deed":    c.Deed(move, move.Action),
		"instead": c.Deed(move, move.Instead),
		"team":    story.TeamName(move.Team),
		"chance":  Percents(move.Chance)[0],
		"other":   Percents(move.ChanceInstead)[0],
	}
	text := blanks.Say("chances.move")
	return Remark{Turn: move.Turn, Team: move.Team, Heading: blanks.Say(heading), Text: text, Interval: sizeOf(move.Gain, move.Chance)}
}

// Deed words an action that was, or could have been, taken in a move's turn.
func (c Commentator) Deed(move chances.Move, action engine.Action) string {
	asStored := strings.TrimSpace(string(action.Type) + " " + c.Narrator.Target(action.Target))
	if c.Details.Deed == nil {
		return asStored
	}
	var events []engine.Event
	for _, memory := range c.Narrator.Memories {
		if memory.Turn == move.Turn {
			events = append(events, engine.Event{ID: memory.ID, Turn: memory.Turn, Fact: memory.Fact})
		}
	}
	return cmp.Or(c.Details.Deed(c.Narrator, move.Seat, action, events).Text, asStored)
}

// When names the time at which a turn begins.
func (c Commentator) When(turn int) string {
	n := c.Narrator
	if n.Narration.When == nil {
		return locale.Fill("journal.turn", locale.Args{Turn: turn})
	}
	first, _ := slices.BinarySearchFunc(n.Memories, turn, func(memory engine.Memory, turn int) int { return memory.Turn - turn })
	var when string
	for _, memory := range n.Memories[:min(first+1, len(n.Memories))] {
		when = n.Narration.When(n, memory, when)
	}
	return when
}
