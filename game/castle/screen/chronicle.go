package screen

import (
	"fmt"
	"slices"

	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

type chronicleTab string

const (
	votesTab     chronicleTab = "votes"
	suspicionTab chronicleTab = "suspicion"
	rumoursTab   chronicleTab = "rumours"
)

// The sizes of a table with a row for each guest.
const (
	tableHeadHeight = 22
	guestRowHeight  = 39
	guestNameWidth  = 140
)

// chronicle is the dialog of the votes, and for a spectator also of the suspicions and the false claims.
type chronicle struct {
	dialogs  *screens.Dialogs
	viewport screens.Viewport
	view     *castle.View
	tab      chronicleTab
	pager    ui.Pager
}

func (c *chronicle) Show(u *ui.UI) {
	r := c.dialogs.Sheet(u, locale.Name("chronicle", c.tab), 940, 590)
	if c.view.Spectating() {
		ui.Choose(u, r.CutTop(30), "chronicle", &c.tab, locale.Names[chronicleTab]("chronicle"), votesTab, suspicionTab, rumoursTab)
	}
	u.Text(r.CutTop(34), locale.Name("chronicle", c.tab+"_help"), ui.Small)
	switch c.tab {
	case votesTab:
		c.showVotes(u, r)
	case suspicionTab:
		c.showSuspicion(u, r)
	case rumoursTab:
		c.showRumours(u, r)
	}
}

// cutHead cuts the head of a table from the top of r, and returns the part of it that is over the cells.
func cutHead(r *ui.Rect) ui.Rect {
	head := r.CutTop(tableHeadHeight)
	head.CutLeft(guestNameWidth)
	return head
}

// showGuestRow cuts a guest's row from the top of r, names it, and returns the room for its cells.
func (c *chronicle) showGuestRow(u *ui.UI, r *ui.Rect, guest castle.Figure) ui.Rect {
	row := r.CutTop(guestRowHeight)
	name := row.CutLeft(guestNameWidth)
	u.Portrait(name.CutLeft(30).Centre(30, 30), screens.Portrait(c.viewport, guest.ID))
	badge := name.CutLeft(24)
	if guest.Team != "" {
		screens.ShowBadge(u, badge, guest.Team)
	}
	u.Text(name, guest.Name, ui.Strong)
	u.Fill(ui.Rect{X: row.X, Y: row.Y + row.H, W: row.W, H: 1}, 0, ui.Line)
	return row
}

func showDay(u *ui.UI, r ui.Rect, day int) {
	u.Text(r, locale.Fill("chronicle.day", locale.Args{Count: day}), ui.Small)
}

func (c *chronicle) showVotes(u *ui.UI, r ui.Rect) {
	const leastColumns = 5
	ballots := c.view.Record.Ballots
	head := cutHead(&r)
	width := head.W / float32(max(len(ballots), leastColumns))
	for _, ballot := range ballots {
		showDay(u, head.CutLeft(width), ballot.Day)
	}
	for _, guest := range c.view.People {
		row := c.showGuestRow(u, &r, guest)
		for _, ballot := range ballots {
			cell := row.CutLeft(width)
			if vote := ballot.Votes[guest.ID]; vote != "" {
				named := c.view.Figure(vote)
				u.Text(cell, named.Name, ui.Body.In(screens.TeamColor(named.Team)))
			}
		}
	}
}

// showSuspicion gives each guest a row of bars, one for each round in which any was reported.
func (c *chronicle) showSuspicion(u *ui.UI, r ui.Rect) {
	const leastColumns, tallestBar = 12, 36
	readings := c.view.Suspicions
	head := cutHead(&r)
	width := head.W / float32(max(len(readings), leastColumns))
	tableHeight := tableHeadHeight + guestRowHeight*float32(len(c.view.People))
	for i, reading := range readings {
		cell := head.CutLeft(width)
		if i == 0 || readings[i-1].Day != reading.Day {
			showDay(u, cell, reading.Day)
			u.Fill(ui.Rect{X: cell.X - 3, Y: cell.Y, W: 1, H: tableHeight}, 0, ui.Line)
		}
	}
	for _, guest := range c.view.People {
		row := c.showGuestRow(u, &r, guest)
		for _, reading := range readings {
			cell := row.CutLeft(width)
			if score, given := reading.Scores[guest.ID]; given {
				u.Text(cell.CutRight(23), fmt.Sprintf("%.0f", score), ui.Small)
				u.Fill(cell.CutBottom(1+tallestBar*float32(score)/100).Inset(2, 0), 1, screens.TeamColor(guest.Team))
			}
		}
	}
}

// showRumours traces each false claim through its tellers, the one that went farthest first.
func (c *chronicle) showRumours(u *ui.UI, r ui.Rect) {
	const perPage, tellersPerRow = 3, 5
	rumours := slices.Clone(c.view.Rumours)
	slices.SortStableFunc(rumours, func(a, b castle.Rumour) int { return b.Reach() - a.Reach() })
	foot := r.CutBottom(30)
	from, to := c.pager.Show(u, &foot, len(rumours), perPage)
	if len(rumours) == 0 {
		u.Text(r.CutTop(22), locale.Text("journal.empty"), ui.Body)
	}
	narrator := narration.NarratorOf(c.view)
	for _, rumour := range rumours[from:to] {
		box := r.CutTop(128)
		u.Text(box.CutTop(26), narrator.Contradiction(rumour.Contradiction), ui.Strong)
		var row ui.Rect
		for i, telling := range rumour.Trail() {
			if i%tellersPerRow == 0 {
				row = box.CutTop(46)
			}
			cell := row.CutLeft(r.W / tellersPerRow)
			if i > 0 {
				u.Text(cell.CutLeft(20), "→", ui.Body.In(screens.Red))
			}
			u.Portrait(cell.CutLeft(34).Centre(34, 34), screens.Portrait(c.viewport, telling.Who))
			cell.CutLeft(ui.Gap)
			u.TwoLines(cell.Inset(0, 5), c.view.Figure(telling.Who).Name, describeTelling(telling, rumour))
		}
	}
}

func describeTelling(telling castle.Telling, rumour castle.Rumour) string {
	args := locale.Args{Count: telling.Day, Who: castle.GuestOf(telling.From).Name}
	switch {
	case telling.SentBack:
		return locale.Fill("rumour.sent_back", args)
	case telling.Who == rumour.Origin():
		return locale.Fill("rumour.began", args)
	case telling.From != "":
		return locale.Fill("rumour.heard", args)
	}
	return locale.Fill("rumour.believed", args)
}
