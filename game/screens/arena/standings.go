package arena

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/arena"
	"stiny/game/locale"
	"stiny/game/report"
	"stiny/game/screens"
	"stiny/game/session"
	"stiny/game/tournament"
	"stiny/game/ui"
)

const (
	matchesPerPage = 12
	ratingHeight   = 26
)

// standingsDialog shows what a tournament came to, and opens its matches.
type standingsDialog struct {
	*Arena
	dir       string
	plan      arena.Plan
	standings *arena.Standings
	// results have only what a line of the list needs.
	results []arena.Result

	// listing is true on the tab of the matches, and false on that of the ratings.
	listing     bool
	pager       ui.Pager
	typedNumber string
}

func (a *Arena) openStandings(dir string) {
	from := a.Navigator.Screen()
	a.Jobs.Start(func() func() {
		d := &standingsDialog{Arena: a, dir: dir}
		err := d.read()
		return func() {
			a.Toasts.Complain(err)
			if err == nil && a.Navigator.Screen() == from {
				a.Dialogs.Open(d)
			}
		}
	})
}

func (d *standingsDialog) read() error {
	book, err := arena.Read(d.dir)
	if err != nil {
		return err
	}
	defer book.Close()
	if d.standings, err = book.Standings(); err != nil {
		return err
	}
	d.plan = book.Plan
	return book.Each(func(_ arena.Fixture, r arena.Result) error {
		d.results = append(d.results, arena.Result{Match: r.Match, Winner: r.Winner, Turns: r.Turns})
		return nil
	})
}

func (d *standingsDialog) Show(u *ui.UI) {
	r := d.Dialogs.Sheet(u, locale.Text("arena.standings"), 940, 570)
	ui.Choose(u, r.CutTop(30), "listing", &d.listing, locale.Switch("arena.ratings", "arena.matches"), false, true)
	r.CutTop(ui.Margin)
	foot := r.CutBottom(30)
	if d.listing {
		d.showMatches(u, r, foot)
		return
	}
	u.Text(foot, filepath.Join(d.dir, report.Page), ui.Small)
	d.showRatings(u, r)
}

// showRatings begins with the verdict, which thus needs no scrolling however many have played.
func (d *standingsDialog) showRatings(u *ui.UI, r ui.Rect) {
	verdict := report.Verdict(d.standings)
	table := report.Ratings(d.standings, d.currency())
	findings := strings.Join(report.Findings(d.standings), "\n")
	summary := report.Summary(&d.plan, d.standings, d.currency())
	tableHeight := ratingHeight * float32(len(table.Rows))
	wordsHeight := u.Height(verdict, r.W, ui.Strong) + u.Height(findings, r.W, ui.Body) + u.Height(summary, r.W, ui.Small)
	u.Page("ratings", r, tableHeight+wordsHeight+3*ui.Margin, func(page ui.Rect) {
		u.Paragraph(&page, verdict, ui.Strong.In(ui.Accent))
		page.CutTop(ui.Gap)
		showTable(u, page.CutTop(tableHeight), table)
		page.CutTop(ui.Margin)
		u.Paragraph(&page, findings, ui.Body)
		page.CutTop(ui.Gap)
		u.Paragraph(&page, summary, ui.Small)
	})
}

// showTable gives the last column, which is money in two currencies, more room than the other figures.
func showTable(u *ui.UI, r ui.Rect, table report.Table) {
	const figureWidth, moneyWidth = 130, 180
	for i, cells := range table.Rows {
		style := ui.Body
		if i == 0 {
			style = ui.Small
		}
		line := r.CutTop(ratingHeight)
		u.Fill(line.CutBottom(1), 0, ui.Line)
		last := len(cells) - 1
		u.Text(line.CutRight(moneyWidth), cells[last], style.At(ui.Right))
		for _, cell := range slices.Backward(cells[1:last]) {
			u.Text(line.CutRight(figureWidth), cell, style.At(ui.Right))
		}
		u.Text(line, cells[0], style)
	}
}

func (d *standingsDialog) showMatches(u *ui.UI, r, foot ui.Rect) {
	fixtureOf := d.plan.Fixtures()
	from, to := d.pager.Show(u, &foot, len(d.results), matchesPerPage)
	for _, result := range d.results[from:to] {
		row := r.CutTop(32).Inset(6, 0)
		if u.Row(ui.Sub("match", result.Match+1), row, false, true) {
			d.openReplay(result.Match)
		}
		screens.ShowBadge(u, row.CutLeft(22), result.Winner)
		u.Text(row, report.Describe(&d.plan, fixtureOf(result.Match), result), ui.Body)
	}

	u.Field(foot.CutLeft(130), ui.Field{ID: "number", Hint: locale.Text("arena.number"), Limit: 7}, &d.typedNumber)
	number, err := strconv.Atoi(d.typedNumber)
	foot.CutLeft(ui.Gap)
	if u.Button(foot.CutLeft(110), ui.Button{ID: "open", Label: locale.Text("library.replay"), Disabled: err != nil}) {
		d.openReplay(number - 1)
	}
}

// openReplay takes a match's index, from 0.
func (d *standingsDialog) openReplay(match int) {
	d.Navigator.OpenReplay(func() (*session.Replay, error) { return tournament.Replay(d.Jobs.Context(), d.dir, match) })
}
