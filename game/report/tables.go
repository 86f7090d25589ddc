package report

import (
	"fmt"
	"slices"
	"strings"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/story"
)

// Table has its head as its first row.
type Table struct {
	Title string
	Rows  [][]string
}

func team(t engine.Team) string { return locale.Text(locale.Of("team", t)) }

func words(ids ...locale.ID) (texts []string) {
	for _, id := range ids {
		texts = append(texts, locale.Text(id))
	}
	return texts
}

// Ratings lists the players, the best first.
func Ratings(s *arena.Standings) Table {
	t := Table{locale.Text("arena.ratings"), [][]string{append(words("arena.player", "arena.rating"), team(s.Teams[0]), team(s.Teams[1]), locale.Text("arena.cost"))}}
	for _, r := range s.Ratings {
		t.Rows = append(t.Rows, []string{r.Player, fmt.Sprintf("%.0f (%.0f–%.0f)", r.Value, r.Low, r.High), r.Sides[0].String(), r.Sides[1].String(), fmt.Sprintf("$%.4f", r.CostPerMatch)})
	}
	return t
}

// Side names who played a team in a pairing.
func Side(p *arena.Pairing, t engine.Team) string {
	if guest := p.Guest[t]; guest != "" {
		return locale.Fill("arena.with_guest", locale.Args{Who: p.Players[t], Other: guest})
	}
	return p.Players[t]
}

// Pairings lists each line-up.
func Pairings(s *arena.Standings) Table {
	t := Table{locale.Text("arena.pairings"), [][]string{{team(s.Teams[0]), team(s.Teams[1]), locale.Text("arena.matches"), locale.Text(locale.Of("ending", s.Teams[0]))}}}
	for _, p := range s.Pairings {
		t.Rows = append(t.Rows, []string{Side(p, s.Teams[0]), Side(p, s.Teams[1]), fmt.Sprint(p.Matches), p.First.String()})
	}
	return t
}

func starts(s *arena.Standings) Table {
	t := Table{locale.Text("arena.starts"), [][]string{append(words("arena.start", "arena.matches"), locale.Text(locale.Of("ending", s.Teams[0])))}}
	for i, rate := range s.Starts {
		t.Rows = append(t.Rows, []string{fmt.Sprint(i + 1), fmt.Sprint(rate.Matches), rate.String()})
	}
	return t
}

func measures(s *arena.Standings, side int) Table {
	t := Table{locale.Text("ending.measures") + ": " + team(s.Teams[side]), [][]string{{""}}}
	var columns []engine.Measures
	for _, r := range s.Ratings {
		t.Rows[0], columns = append(t.Rows[0], r.Player), append(columns, r.Measures[side])
	}
	for _, row := range story.Table(columns...) {
		t.Rows = append(t.Rows, append([]string{row.Name}, row.Values...))
	}
	return t
}

func players(plan *arena.Plan) Table {
	t := Table{locale.Text("arena.players"), [][]string{words("arena.player", "arena.settings", "arena.prompts")}}
	for _, c := range plan.Players {
		t.Rows = append(t.Rows, []string{c.Name, c.Player, engine.Clip(string(c.Prompts), 12)})
	}
	return t
}

// Findings says in sentences what the data show, and what they do not.
func Findings(s *arena.Standings) (findings []string) {
	for _, c := range s.Comparisons {
		id := locale.ID("arena.confounded")
		if c.Separated {
			id = "arena.separated"
		} else if c.MoreMatches > 0 {
			id = "arena.inseparable"
		}
		findings = append(findings, locale.Fill(id, locale.Args{Who: c.Better, Other: c.Worse, Last: int(c.Gap + 0.5), Count: c.MoreMatches}))
	}
	oneSided := slices.ContainsFunc(s.Notes, func(n arena.Note) bool { return n.Kind == arena.OneSided })
	if a := s.Advantage; len(s.Ratings) > 0 && !oneSided {
		findings = append(findings, locale.Fill("arena.advantage", locale.Args{Who: team(s.Teams[0]), Text: fmt.Sprintf("%+.0f (%+.0f … %+.0f)", a.Value, a.Low, a.High)}))
	}
	for _, note := range s.Notes {
		findings = append(findings, locale.Fill(locale.Of("caveat", note.Kind), locale.Args{Who: note.Player, Count: note.Count, Text: strings.Join(note.Versions, "; ")}))
	}
	return findings
}

// summary says what was played.
func summary(book *arena.Book, s *arena.Standings) string {
	return locale.Fill("arena.summary", locale.Args{Count: s.Played, Last: s.Planned, Other: fmt.Sprint(book.Plan.Seed), Text: s.Cost.String(), Place: s.Unsettled.String()})
}

func markdown(book *arena.Book, s *arena.Standings) (page []byte) {
	text := func(words string) string { return strings.ReplaceAll(record.Literal(words), "\n", " ") }
	page = fmt.Appendf(page, "# %s\n\n%s\n\n", text(story.Title(s.Game, book.District)), text(summary(book, s)))
	for _, finding := range Findings(s) {
		page = fmt.Appendf(page, "- %s\n", text(finding))
	}
	for _, t := range []Table{Ratings(s), Pairings(s), starts(s), measures(s, 0), measures(s, 1), players(&book.Plan)} {
		for i, row := range t.Rows {
			if i == 0 && len(t.Rows) == 1 {
				break
			} else if i == 0 {
				page = fmt.Appendf(page, "\n## %s\n\n", text(t.Title))
			}
			for _, cell := range row {
				page = fmt.Appendf(page, "| %s ", text(cell))
			}
			if page = append(page, "|\n"...); i == 0 {
				page = append(page, strings.Repeat("|---", len(row))+"|\n"...)
			}
		}
	}
	return page
}
