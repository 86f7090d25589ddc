// Package commentary puts a match's chances into words. An analysis, a review and the narrator of everything go in,
// and remarks in the language of the process come out.
package commentary

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"stiny/ai/chances"
	"stiny/engine"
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

// Commentator words the chances of one match. Its narrator must know everything.
type Commentator struct {
	Narrator story.Narrator
	Details  story.Details
}

// Percents words the first team's chance and the second's, which add up to 100 however they are rounded.
func Percents(chance float64) [2]string {
	inWords := func(points int) string { return locale.Fill("chances.percent", locale.Args{Count: points}) }
	return [2]string{inWords(points(chance)), inWords(100 - points(chance))}
}

func points(chance float64) int { return int(math.Round(100 * chance)) }

// TurningPoints words each, in the analysis's order.
func (c Commentator) TurningPoints(analysis chances.Analysis) []Remark {
	lines := c.Narrator.Lines()
	remarks := []Remark{}
	for _, point := range analysis.TurningPoints {
		team := analysis.Teams[point.Gainer()]
		turn, text := whatHappened(lines, point)
		when := c.When(turn)
		if c.Narrator.Narration.When == nil && point.First < point.Last {
			when = locale.Fill("chances.turns", locale.Args{Turn: point.First, Last: point.Last})
		}
		heading := story.Blanks{
			"when":   when,
			"team":   story.TeamName(team),
			"before": Percents(point.Before)[point.Gainer()],
			"after":  Percents(point.After)[point.Gainer()],
		}.Say("chances.swing")
		remarks = append(remarks, Remark{Turn: point.Last, Team: team, Heading: heading, Text: text, Interval: sizeOf(point.Change)})
	}
	return remarks
}

// whatHappened tells the headlines of a swing's turns, and returns the turn of the first that it tells.
func whatHappened(lines []story.Line, point chances.TurningPoint) (turn int, text string) {
	const mostHeadlines = 2
	var headlines []story.Line
	for _, line := range lines {
		if line.Headline && point.Holds(line.Turn) {
			headlines = append(headlines, line)
		}
	}
	if len(headlines) == 0 {
		return point.Last, locale.Text("chances.no_event")
	}
	headlines = headlines[:min(len(headlines), mostHeadlines)]
	var sentences []string
	for _, line := range headlines {
		sentences = append(sentences, line.Text)
	}
	return headlines[0].Turn, strings.Join(sentences, " ")
}

// sizeOf words a clear difference, whichever way it goes.
func sizeOf(difference chances.Difference) string {
	if difference.Estimate < 0 {
		difference = difference.Reversed()
	}
	// A clear difference must not seem to reach down to nothing.
	low := max(points(difference.Low), 1)
	return story.Blanks{"low": fmt.Sprint(low), "high": fmt.Sprint(points(difference.High))}.Say("chances.interval")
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
	return Remark{Turn: move.Turn, Team: move.Team, Heading: blanks.Say(heading), Text: text, Interval: sizeOf(move.Gain)}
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
