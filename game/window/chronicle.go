package window

import (
	"fmt"
	"slices"

	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/ui"
)

// chronicle shows the castle's votes, and to a spectator the suspicions and the false claims.
type chronicle struct {
	view *castle.View
	tab  chronicleTab
	pager
}

type chronicleTab string

var chronicleTabs = []chronicleTab{"votes", "suspicion", "rumours"}

func (c *chronicle) show(a *app) {
	u := a.ui
	r := a.sheet(locale.Text(locale.Of("chronicle", c.tab)), 940, 590)
	if c.view.Spectating() {
		choose(u, r.CutTop(30), "chronicle", &c.tab, named[chronicleTab]("chronicle"), chronicleTabs...)
	}
	u.Text(r.CutTop(34), locale.Text(locale.Of("chronicle", c.tab+"_help")), ui.Small)
	[]func(*app, ui.Rect){c.showVotes, c.showSuspicion, c.showRumours}[slices.Index(chronicleTabs, c.tab)](a, r)
}

// showName cuts a guest's portrait and name from the left of a row.
func (c *chronicle) showName(a *app, row *ui.Rect, f castle.Figure) {
	a.ui.Image(row.CutLeft(30).Centre(30, 30), a.portrait(f.ID))
	if badge := row.CutLeft(24); f.Team != "" {
		teamBadge(a.ui, badge, f.Team)
	}
	a.ui.Text(row.CutLeft(86), f.Name, ui.Strong)
	a.ui.Fill(ui.Rect{X: row.X, Y: row.Y + row.H, W: row.W, H: 1}, 0, ui.Line)
}

func (c *chronicle) showVotes(a *app, r ui.Rect) {
	u, ballots := a.ui, c.view.Record.Ballots
	head := r.CutTop(22)
	head.CutLeft(140)
	width := head.W / float32(max(len(ballots), 5))
	for _, ballot := range ballots {
		u.Text(head.CutLeft(width), locale.Fill("chronicle.day", locale.Args{Count: ballot.Day}), ui.Small)
	}
	for _, f := range c.view.People {
		row := r.CutTop(39)
		c.showName(a, &row, f)
		for _, ballot := range ballots {
			if cell, named := row.CutLeft(width), ballot.Votes[f.ID]; named != "" {
				u.Text(cell, c.view.Figure(named).Name, ui.Body.In(ui.Color(stage.TeamColor(c.view.Figure(named).Team))))
			}
		}
	}
}

// showSuspicion gives each guest a row of bars, one for each round in which any was reported.
func (c *chronicle) showSuspicion(a *app, r ui.Rect) {
	u, readings := a.ui, c.view.Suspicions
	head := r.CutTop(22)
	head.CutLeft(140)
	width := head.W / float32(max(len(readings), 12))
	for i, reading := range readings {
		if cell := head.CutLeft(width); i == 0 || readings[i-1].Day != reading.Day {
			u.Text(cell, locale.Fill("chronicle.day", locale.Args{Count: reading.Day}), ui.Small)
			u.Fill(ui.Rect{X: cell.X - 3, Y: cell.Y, W: 1, H: 412}, 0, ui.Line)
		}
	}
	for _, f := range c.view.People {
		row := r.CutTop(39)
		c.showName(a, &row, f)
		for _, reading := range readings {
			cell := row.CutLeft(width)
			if score, given := reading.Scores[f.ID]; given {
				u.Text(cell.CutRight(23), fmt.Sprintf("%.0f", score), ui.Small)
				u.Fill(cell.CutBottom(1+36*float32(score)/100).Inset(2, 0), 1, ui.Color(stage.TeamColor(f.Team)))
			}
		}
	}
}

// showRumours traces each false claim, a row for each teller.
func (c *chronicle) showRumours(a *app, r ui.Rect) {
	u, rumours := a.ui, slices.Clone(c.view.Rumours)
	slices.SortStableFunc(rumours, func(a, b castle.Rumour) int { return b.Reach() - a.Reach() })
	foot := r.CutBottom(30)
	from, to := c.turn(u, &foot, len(rumours), 3)
	if len(rumours) == 0 {
		u.Text(r.CutTop(22), locale.Text("journal.empty"), ui.Body)
	}
	narrator := narration.NarratorOf(c.view)
	for _, rumour := range rumours[from:to] {
		box := r.CutTop(128)
		u.Text(box.CutTop(26), narrator.Contradiction(rumour.Contradiction), ui.Strong)
		var row ui.Rect
		for i, t := range rumour.Trail() {
			if i%5 == 0 {
				row = box.CutTop(46)
			}
			c.showTelling(a, row.CutLeft(r.W/5), t, i == 0, t.Who == rumour.Origin())
		}
	}
}

func (c *chronicle) showTelling(a *app, r ui.Rect, t castle.Telling, first, origin bool) {
	u, how, args := a.ui, locale.ID("rumour.believed"), locale.Args{Count: t.Day, Who: castle.GuestOf(t.From).Name}
	switch {
	case t.SentBack:
		how = "rumour.sent_back"
	case origin:
		how = "rumour.began"
	case t.From != "":
		how = "rumour.heard"
	}
	if !first {
		u.Text(r.CutLeft(20), "→", ui.Body.In(ui.Color(stage.Red)))
	}
	u.Image(r.CutLeft(34).Centre(34, 34), a.portrait(t.Who))
	r.CutLeft(ui.Gap)
	showTwoLines(u, r.Inset(0, 5), c.view.Figure(t.Who).Name, locale.Fill(how, args))
}
