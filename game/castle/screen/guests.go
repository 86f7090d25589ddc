package screen

import (
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/game/castle/aftermath"
	"stiny/game/castle/halls"
	"stiny/game/castle/narration"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// showHour cuts the panel of the day and the pot from the top of a column.
func showHour(u *ui.UI, column *ui.Rect, view *castle.View) {
	r := u.Panel("status", column.CutTop(2*ui.Margin+48))
	column.CutTop(ui.Gap)
	u.Text(r.CutTop(28), narration.Hour(view.Day, view.Phase), ui.Heading.Sized(20))
	if view.Phase != halls.Breakfast {
		u.Text(r, locale.Fill("castle.round", locale.Args{Count: min(view.Round, view.Rounds), Last: view.Rounds}), ui.Small)
	}
	u.Text(r, locale.Fill("castle.pot", locale.Args{Count: view.Pot}), ui.Section.At(ui.Right))
}

// showGuests lists them all, with what the viewer knows of each.
func (s *matchScreen) showGuests(u *ui.UI, column ui.Rect, view *castle.View, speaker engine.SeatID) {
	const rowHeight = 40
	r := u.Panel("cast", column.CutTop(2*ui.Margin+rowHeight*float32(len(view.People))))
	for _, guest := range view.People {
		row := r.CutTop(rowHeight)
		lit := guest.ID == speaker || guest.ID == s.draft.Watched || engine.Target(guest.ID) == s.draft.Action.Target
		if u.Row(ui.Sub("cast", guest.ID), row, lit, guest.Fate == nil) {
			s.pickGuest(guest.ID)
		}
		s.showGuest(u, row, view, guest)
	}
}

func (s *matchScreen) showGuest(u *ui.UI, row ui.Rect, view *castle.View, guest castle.Figure) {
	m := s.match
	name := s.showFace(u, row.CutLeft(34).Centre(34, 34), guest)
	row.CutLeft(ui.Gap)
	row = row.Inset(0, 3)

	top := row.CutTop(19)
	m.OfferInspector(u, &top, guest.Seat)
	if mark := s.marks[guest.ID]; mark != notebook.Unmarked && canMark(view, guest) {
		showMark(u, top.CutRight(markWidth).Inset(0, 1), mark)
	}
	u.Text(top.CutLeft(min(u.Width(guest.Name, name)+ui.Gap, top.W)), guest.Name, name)
	m.ShowPlayer(u, top, guest.ID)
	// A guest knows the room of nobody but those who share their own.
	isHere := guest.Room != "" && guest.Fate == nil && !view.Spectating() && guest.ID != view.Viewer
	if here := locale.Text("role_card.here"); isHere && u.Width(here, ui.Small) <= top.W {
		u.Text(top, here, ui.Small.In(ui.Accent).At(ui.Right))
	}

	detail := ui.Small
	if guest.Team == castle.Traitors {
		detail = detail.In(screens.TeamColor(guest.Team))
	}
	if wing := view.Record.Beds[guest.ID]; wing != "" && guest.Fate == nil {
		side := locale.Name("side", wing)
		u.Text(row.CutRight(u.Width(side, ui.Small)+formGap), side, ui.Small.In(ui.Ink).At(ui.Right))
	}
	words := s.describeGuest(view, guest)
	if u.Width(words, detail) > row.W && guest.Team != "" {
		words = locale.Name("role", guest.Team)
	}
	u.Text(row, words, detail)
}

// showFace has a badge for a role that is known, and is dimmed for one who has left. It returns the style of their name.
func (s *matchScreen) showFace(u *ui.UI, face ui.Rect, guest castle.Figure) ui.Style {
	name := ui.Strong
	u.Portrait(face, screens.Portrait(s.match.Viewport, guest.ID))
	if guest.Fate != nil {
		name = name.In(ui.Dim)
		u.Fill(face, face.W/2, ui.Night.Fade(0.65))
	}
	if guest.Team != "" {
		screens.ShowBadge(u, ui.Rect{X: face.X + face.W - 10, Y: face.Y + face.H - 11, W: 12, H: 12}, guest.Team)
	}
	return name
}

// describeFate is empty for a guest who is still in.
func describeFate(guest castle.Figure) string {
	if guest.Fate == nil {
		return ""
	}
	return locale.Fill(locale.Of("fate", guest.Fate.How), locale.Args{Count: guest.Fate.Day})
}

// describeGuest gives their fate or trade, and their role if it is known. A spectator knows everyone's room, and gets that for the trade.
func (s *matchScreen) describeGuest(view *castle.View, guest castle.Figure) string {
	var text string
	switch {
	case guest.Fate != nil:
		text = describeFate(guest)
	case guest.Room != "" && view.Spectating():
		text = locale.Name("room", guest.Room)
	default:
		text = narration.Trade(s.rules.Guests.Guest(guest.ID))
	}
	if guest.Team != "" {
		text += " · " + locale.Name("role", guest.Team)
	}
	return text
}

// ShowSummary lists who was what, what they won, and who played them.
func (s *matchScreen) ShowSummary(u *ui.UI, r *ui.Rect, summary record.Summary) {
	column := r.CutRight(300)
	view := s.finalView()
	rowHeight := column.H / float32(len(view.People))
	for _, guest := range view.People {
		row := column.CutTop(rowHeight)
		u.Portrait(row.CutLeft(38).Centre(38, 38), screens.Portrait(s.match.Viewport, guest.ID))
		screens.ShowBadge(u, row.CutLeft(26), guest.Team)
		row = row.Centre(row.W, 38)
		u.TwoLines(row, withPlayer(view, guest, summary.Players[guest.ID]), s.describeGuest(view, guest))
		if gold := aftermath.Gold(view, guest.ID); gold > 0 {
			u.Text(row.CutBottom(row.H/2), locale.Fill("castle.pot", locale.Args{Count: gold}), ui.Small.In(ui.Accent).At(ui.Right))
		}
	}
}

// withPlayer adds to a guest's name who played them. Which bot that was matters only to a spectator.
func withPlayer(view *castle.View, guest castle.Figure, player string) string {
	switch {
	case guest.ID == view.Viewer:
		return guest.Name + screens.Separator + locale.Text("hud.you")
	case !view.Spectating() && roster.KindOf(player) == roster.Bot:
		return guest.Name
	}
	return guest.Name + screens.Separator + screens.PlayerName(player)
}
