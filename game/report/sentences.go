package report

import (
	"fmt"
	"slices"
	"strings"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/story"
)

// Findings says in sentences what the data show, and what they do not.
func Findings(s *arena.Standings) []string {
	var findings []string
	for _, comparison := range s.Comparisons {
		id := locale.ID("arena.confounded")
		switch {
		case comparison.Separated:
			id = "arena.separated"
		case comparison.MoreMatches > 0:
			id = "arena.inseparable"
		}
		gap := int(comparison.Gap + 0.5)
		args := locale.Args{Who: comparison.Better, Other: comparison.Worse, Last: gap, Count: comparison.MoreMatches}
		findings = append(findings, locale.Fill(id, args))
	}
	oneSided := slices.ContainsFunc(s.Notes, func(note arena.Note) bool { return note.Kind == arena.OneSided })
	if len(s.Ratings) > 0 && !oneSided {
		advantage := fmt.Sprintf("%+.0f (%+.0f … %+.0f)", s.Advantage.Value, s.Advantage.Low, s.Advantage.High)
		findings = append(findings, locale.Fill("arena.advantage", locale.Args{Who: story.TeamName(s.Teams[0]), Text: advantage}))
	}
	for _, note := range s.Notes {
		args := locale.Args{Who: note.Player, Count: note.Count, Text: strings.Join(note.Versions, "; ")}
		findings = append(findings, locale.Fill(locale.Of("caveat", note.Kind), args))
	}
	return findings
}

// Describe names a match and its result in a line.
func Describe(plan *arena.Plan, fixture arena.Fixture, result arena.Result) string {
	sides := [2]string{plan.Players[fixture.Sides[0]].Name, plan.Players[fixture.Sides[1]].Name}
	if fixture.Mixed {
		sides[fixture.GuestSide] = withGuest(sides[fixture.GuestSide], plan.Players[fixture.Guest].Name)
	}
	return locale.Fill("arena.match", locale.Args{
		Count: fixture.Number + 1,
		Who:   sides[0],
		Other: sides[1],
		Text:  victoryOf(result.Winner),
		Turn:  result.Turns,
		Place: fmt.Sprint(plan.SeedOf(fixture)),
	})
}

func (r report) title() string { return story.Title(r.standings.Game, r.book.District) }

// summary says what was played.
func (r report) summary() string {
	return locale.Fill("arena.summary", locale.Args{
		Count: r.standings.Played,
		Last:  r.standings.Planned,
		Other: fmt.Sprint(r.book.Plan.Seed),
		Text:  r.standings.Cost.String(),
		Place: r.standings.Unsettled.String(),
	})
}

func withGuest(host, guest string) string {
	return locale.Fill("arena.with_guest", locale.Args{Who: host, Other: guest})
}

func victoryOf(team engine.Team) string { return locale.Text(locale.Of("ending", team)) }

func formatDollars(dollars float64) string { return fmt.Sprintf("$%.4f", dollars) }
