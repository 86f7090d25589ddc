package window

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/arena"
	"stiny/game/locale"
	"stiny/game/report"
	"stiny/game/session"
	"stiny/game/tournament"
	"stiny/game/ui"
)

// standingsPage shows what a tournament came to, and opens its matches.
type standingsPage struct {
	pager
	dir       string
	plan      arena.Plan
	standings *arena.Standings
	// results have only what a line of the list needs.
	results []arena.Result
	listing bool
	number  string
}

func (a *app) openStandings(dir string) {
	from := a.screen
	a.later(func() func() {
		p := &standingsPage{dir: dir}
		err := p.read()
		return func() {
			if a.complain(err); err == nil && a.screen == from {
				a.open(p)
			}
		}
	})
}

func (p *standingsPage) read() error {
	book, err := arena.Read(p.dir)
	if err != nil {
		return err
	}
	defer book.Close()
	if p.standings, err = book.Standings(); err != nil {
		return err
	}
	p.plan = book.Plan
	return book.Each(func(_ arena.Fixture, r arena.Result) error {
		p.results = append(p.results, arena.Result{Match: r.Match, Winner: r.Winner, Turns: r.Turns})
		return nil
	})
}

func (p *standingsPage) show(a *app) {
	u := a.ui
	r := a.sheet(locale.Text("arena.standings"), 940, 570)
	choose(u, r.CutTop(30), "listing", &p.listing, func(listing bool) string {
		return locale.Text(map[bool]locale.ID{true: "arena.matches", false: "arena.ratings"}[listing])
	}, false, true)
	r.CutTop(ui.Margin)
	if foot := r.CutBottom(30); p.listing {
		p.showMatches(a, r, foot)
	} else {
		u.Text(foot, filepath.Join(p.dir, report.Page), ui.Small)
		p.showRatings(u, r)
	}
}

func (p *standingsPage) showRatings(u *ui.UI, r ui.Rect) {
	const row = 26
	table, findings := report.Ratings(p.standings), strings.Join(report.Findings(p.standings), "\n")
	u.Page("ratings", r, row*float32(len(table.Rows)+1)+u.Height(findings, r.W, ui.Body), func(page ui.Rect) {
		for i, cells := range table.Rows {
			line, style := page.CutTop(row), map[bool]ui.Style{true: ui.Small, false: ui.Body}[i == 0]
			u.Fill(line.CutBottom(1), 0, ui.Line)
			for _, cell := range slices.Backward(cells[1:]) {
				u.Text(line.CutRight(136), cell, style.At(ui.Right))
			}
			u.Text(line, cells[0], style)
		}
		page.CutTop(row)
		u.Paragraph(&page, findings, ui.Body.In(ui.Accent))
	})
}

func (p *standingsPage) showMatches(a *app, r, foot ui.Rect) {
	u, fixture := a.ui, p.plan.Fixtures()
	from, to := p.turn(u, &foot, len(p.results), 12)
	for _, result := range p.results[from:to] {
		row := r.CutTop(32).Inset(6, 0)
		if u.Row(ui.ID(fmt.Sprint("match.", result.Match+1)), row, false, true) {
			p.replay(a, result.Match)
		}
		teamBadge(u, row.CutLeft(22), result.Winner)
		u.Text(row, report.Describe(&p.plan, fixture(result.Match), result), ui.Body)
	}
	u.Field(foot.CutLeft(130), ui.Field{ID: "number", Hint: locale.Text("arena.number"), Limit: 7}, &p.number)
	number, err := strconv.Atoi(p.number)
	if foot.CutLeft(ui.Gap); u.Button(foot.CutLeft(110), ui.Button{ID: "open", Label: locale.Text("library.replay"), Disabled: err != nil}) {
		p.replay(a, number-1)
	}
}

func (p *standingsPage) replay(a *app, match int) {
	a.replay(func() (*session.Replay, error) { return tournament.Replay(a.ctx, p.dir, match) })
}
