package commentary

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"stiny/ai/chances"
	"stiny/game/locale"
	"stiny/game/story"
)

// Report is all that there is to say of a match's chances.
type Report struct {
	chances.Analysis
	// Review is nil if no player was reviewed.
	Review *chances.Review `json:"review"`
	// Swings has a remark on each turning point, and Moves one on each move of the review.
	Swings []Remark `json:"turning_points_in_words"`
	Moves  []Remark `json:"moves_in_words"`
}

// Report takes a review that may be nil.
func (c Commentator) Report(analysis chances.Analysis, review *chances.Review) Report {
	report := Report{Analysis: analysis, Review: review, Swings: c.TurningPoints(analysis), Moves: []Remark{}}
	if review != nil {
		report.Moves = c.Moves(*review)
	}
	return report
}

// Text is the report for a terminal.
func (r Report) Text() string {
	sections := []string{
		locale.Text("chances.title") + "\n\n" + r.table(),
		locale.Text("chances.tip") + "\n",
		section("chances.turning_points", r.Swings, "chances.no_turning_point"),
	}
	if len(r.Swings) > 0 {
		sections = append(sections, locale.Text("chances.not_a_cause")+"\n")
	}
	if r.Review != nil {
		sections = append(sections, section("chances.moves", r.Moves, "chances.no_move"))
	}
	return strings.Join(sections, "\n")
}

func (r Report) table() string {
	const barLength = 40
	heads := []string{locale.Text("chances.turn"), locale.Text("chances.playouts"), story.TeamName(r.Teams[0]), story.TeamName(r.Teams[1])}
	row := func(cells ...string) (line string) {
		for i, cell := range cells {
			line += fmt.Sprintf("%*s", utf8.RuneCountInString(heads[i])+2, cell)
		}
		return line
	}
	table := row(heads...) + "\n"
	for _, point := range r.Points {
		shares := Percents(point.Chance)
		filled := int(math.Round(point.Chance * barLength))
		table += row(fmt.Sprint(point.Turn), fmt.Sprint(point.Playouts), shares[0], shares[1])
		table += "  " + strings.Repeat("█", filled) + strings.Repeat("·", barLength-filled) + "\n"
	}
	return table
}

func section(title locale.ID, remarks []Remark, none locale.ID) string {
	text := locale.Text(title) + "\n"
	if len(remarks) == 0 {
		return text + "\n  " + locale.Text(none) + "\n"
	}
	for _, remark := range remarks {
		text += fmt.Sprintf("\n  %s\n  %s\n  %s\n", remark.Heading, remark.Text, remark.Interval)
	}
	return text
}
