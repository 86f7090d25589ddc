package screen

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// showHour cuts the panel of the day and the pot from the top of a column.
func showHour(u *ui.UI, column *ui.Rect, view *castle.View) {
	r := u.Panel("status", column.CutTop(2*ui.Margin+48))
	column.CutTop(ui.Gap)
	u.Text(r.CutTop(28), narration.Hour(view.Day, view.Phase), ui.Heading.Sized(20))
	u.Text(r, locale.Fill("castle.round", locale.Args{Count: min(view.Round, view.Rounds), Last: view.Rounds}), ui.Small)
	u.Text(r, locale.Fill("castle.pot", locale.Args{Count: view.Pot}), ui.Section.At(ui.Right))
}

// showGuests lists them all, with what the viewer knows of each.
func (s *matchScreen) showGuests(u *ui.UI, column ui.Rect, view *castle.View, speaker engine.SeatID) {
	const rowHeight = 40
	r := u.Panel("cast", column.CutTop(2*ui.Margin+rowHeight*float32(len(view.People))))
	for _, guest := range view.People {
		row := r.CutTop(rowHeight)
		lit := guest.ID == speaker || engine.Target(guest.ID) == s.draft.Action.Target
		if u.Row(ui.Sub("cast", guest.ID), row, lit, guest.Fate == nil) {
			s.pickGuest(guest.ID)
		}
		s.showGuest(u, row, guest)
	}
}

func (s *matchScreen) showGuest(u *ui.UI, row ui.Rect, guest castle.Figure) {
	m := s.match
	name := ui.Strong
	face := row.CutLeft(34).Centre(34, 34)
	u.Portrait(face, screens.Portrait(m.Viewport, guest.ID))
	if guest.Fate != nil {
		name = name.In(ui.Dim)
		u.Fill(face, 17, ui.Night.Fade(0.65))
	}
	if guest.Team != "" {
		screens.ShowBadge(u, ui.Rect{X: face.X + 24, Y: face.Y + 23, W: 12, H: 12}, guest.Team)
	}
	row.CutLeft(ui.Gap)
	row = row.Inset(0, 3)

	top := row.CutTop(19)
	m.OfferInspector(u, &top, guest.Seat)
	u.Text(top.CutLeft(u.Width(guest.Name, name)+ui.Gap), guest.Name, name)
	m.ShowPlayer(u, top, guest.ID)

	detail := ui.Small
	if guest.Team == castle.Traitors {
		detail = detail.In(screens.TeamColor(guest.Team))
	}
	u.Text(row, describeGuest(guest), detail)
}

// describeGuest gives their fate, room or trade, and their role if it is known.
func describeGuest(guest castle.Figure) string {
	var text string
	switch {
	case guest.Fate != nil:
		text = locale.Fill(locale.Of("fate", guest.Fate.How), locale.Args{Count: guest.Fate.Day})
	case guest.Room != "":
		text = locale.Name("room", guest.Room)
	default:
		text = locale.Name("trade", castle.GuestOf(guest.ID).Trade)
	}
	if guest.Team != "" {
		text += " · " + locale.Name("role", guest.Team)
	}
	return text
}

// ShowSummary lists who was what, and who played them.
func (s *matchScreen) ShowSummary(u *ui.UI, r *ui.Rect, summary record.Summary) {
	// The roles are shown at the end even if a spectator has hidden them.
	guests := s.match.Playback.Settled().Own.(*castle.View).People
	column := r.CutRight(340)
	rowHeight := column.H / float32(len(guests))
	for _, guest := range guests {
		row := column.CutTop(rowHeight)
		u.Portrait(row.CutLeft(38).Centre(38, 38), screens.Portrait(s.match.Viewport, guest.ID))
		screens.ShowBadge(u, row.CutLeft(26), guest.Team)
		player := screens.PlayerName(summary.Players[guest.ID])
		u.TwoLines(row.Inset(0, 4), guest.Name+screens.Separator+player, describeGuest(guest))
	}
}
