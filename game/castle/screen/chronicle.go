package screen

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/aftermath"
	"stiny/game/castle/narration"
	"stiny/game/controls"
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

var keyOfTab = map[chronicleTab]controls.Action{
	votesTab:     controls.Votes,
	suspicionTab: controls.Suspicion,
	rumoursTab:   controls.Rumours,
}

func (tab chronicleTab) button() ui.Button {
	return ui.Button{ID: ui.ID(tab), Label: locale.Name("chronicle", tab), Shortcuts: []controls.Action{keyOfTab[tab]}}
}

// The sizes of a table with a row for each guest.
const (
	tableHeadHeight = 22
	guestRowHeight  = 39
	guestNameWidth  = 200
)

// chronicle is the dialog of the votes, and for a spectator also of the suspicions and the false claims.
type chronicle struct {
	dialogs  *screens.Dialogs
	viewport screens.Viewport
	view     *castle.View
	tab      chronicleTab
	pager    ui.Pager
	chart    suspicionChart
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
		c.chart.show(u, r, c.view)
	case rumoursTab:
		c.showRumours(u, r)
	}
	c.readKeys(u)
}

// readKeys lets a tab's key turn to it, and close it again.
func (c *chronicle) readKeys(u *ui.UI) {
	for tab, key := range keyOfTab {
		switch {
		case !u.Pressed(key):
		case tab == c.tab:
			c.dialogs.Close()
		case c.view.Spectating():
			c.tab = tab
		}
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

func (c *chronicle) showVotes(u *ui.UI, r ui.Rect) {
	const leastColumns = 5
	ballots := c.view.Record.Ballots
	head := cutHead(&r)
	width := head.W / float32(max(len(ballots), leastColumns))
	for _, ballot := range ballots {
		u.Text(head.CutLeft(width), dayName(ballot.Day), ui.Small)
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

// falsehood is a rumour or a made-up testimony, worded.
type falsehood struct {
	words  string
	origin engine.SeatID
	reach  int
	trail  []castle.Telling
}

// falsehoodsIn has the one that went farthest first.
func falsehoodsIn(view *castle.View) []falsehood {
	var all []falsehood
	narrator := narration.NarratorOf(view)
	for _, rumour := range view.Rumours {
		words := narrator.Contradiction(rumour.Contradiction)
		all = append(all, falsehood{words: words, origin: rumour.Origin(), reach: rumour.Reach(), trail: rumour.Trail()})
	}
	for _, lie := range aftermath.Lies(view) {
		words := narration.Grounds(&view.Rules.Guests, lie.Grounds)
		all = append(all, falsehood{words: words, origin: lie.Grounds.Witness, reach: len(lie.Trail) - 1, trail: lie.Trail})
	}
	slices.SortStableFunc(all, func(a, b falsehood) int { return b.reach - a.reach })
	return all
}

// showRumours traces each false claim through its tellers.
func (c *chronicle) showRumours(u *ui.UI, r ui.Rect) {
	const perPage, tellersPerRow = 3, 5
	rumours := falsehoodsIn(c.view)
	foot := r.CutBottom(30)
	from, to := c.pager.Show(u, &foot, len(rumours), perPage)
	if len(rumours) == 0 {
		u.Text(r.CutTop(22), locale.Text("journal.empty"), ui.Body)
	}
	for _, rumour := range rumours[from:to] {
		box := r.CutTop(128)
		u.Text(box.CutTop(26), rumour.words, ui.Strong)
		var row ui.Rect
		for i, telling := range rumour.trail {
			if i%tellersPerRow == 0 {
				row = box.CutTop(46)
			}
			cell := row.CutLeft(r.W / tellersPerRow)
			if i > 0 {
				u.Text(cell.CutLeft(20), "→", ui.Body.In(screens.Red))
			}
			u.Portrait(cell.CutLeft(34).Centre(34, 34), screens.Portrait(c.viewport, telling.Who))
			cell.CutLeft(ui.Gap)
			u.TwoLines(cell.Inset(0, 5), c.view.Figure(telling.Who).Name, c.describeTelling(telling, rumour.origin))
		}
	}
}

func (c *chronicle) describeTelling(telling castle.Telling, origin engine.SeatID) string {
	args := locale.Args{Count: telling.Day, Who: c.view.Rules.Guests.Guest(telling.From).Name}
	switch {
	case telling.SentBack:
		return locale.Fill("rumour.sent_back", args)
	case telling.Who == origin:
		return locale.Fill("rumour.began", args)
	case telling.From != "":
		return locale.Fill("rumour.heard", args)
	}
	return locale.Fill("rumour.believed", args)
}
