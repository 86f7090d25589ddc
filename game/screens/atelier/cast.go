package atelier

import (
	"cmp"
	"path/filepath"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/stage"
	studio "stiny/game/stage/atelier"
	"stiny/game/ui"
)

// showCast lists those who stand in line, and offers to give one of their parts to a guest.
func (s *Screen) showCast(u *ui.UI, column ui.Rect, shown *stage.Picture) {
	r := u.Panel("cast", column)
	u.Text(r.CutTop(30), locale.Text("menu.atelier"), ui.Heading)
	s.showLineButtons(u, r.CutTop(buttonHeight))
	r.CutTop(ui.Gap)
	for _, seat := range s.scene.Seats() {
		s.showMember(u, r.CutTop(42), seat, cmp.Or(shown.Cast[seat.ID], &stage.Member{}))
	}
	r.CutTop(ui.Gap)
	if guests := s.Home.Guests(); len(guests) > 0 {
		label := locale.Fill("atelier.guests", locale.Args{Count: len(guests)})
		if u.Button(r.CutBottom(buttonHeight), ui.Button{ID: "guest", Label: label}) {
			s.openGuest(guests[s.nextGuest%len(guests)])
			s.nextGuest++
		}
		r.CutBottom(ui.Gap)
	}
	s.showCasting(u, r, shown)
}

func (s *Screen) showLineButtons(u *ui.UI, row ui.Rect) {
	if u.Button(row.CutRight(36), ui.Button{ID: "line", Label: "→", Tip: locale.Text("atelier.next_line")}) {
		s.scene.Line = (s.scene.Line + 1) % studio.LineCount()
		s.scene.Chosen = ""
		s.meetAnother()
	}
	row.CutRight(ui.Gap)
	if u.Button(row, ui.Button{ID: "everyone", Label: locale.Text("atelier.everyone"), Chosen: !s.showsOne()}) {
		s.Choose("")
	}
}

func (s *Screen) showMember(u *ui.UI, row ui.Rect, seat engine.Seat, member *stage.Member) {
	if u.Row(ui.Sub("cast", seat.ID), row, seat.ID == s.scene.Chosen, true) {
		s.Choose(seat.ID)
		s.Toasts.Report(member.Problem, "")
	}
	u.Portrait(row.CutLeft(36).Centre(36, 36), member.Portrait)
	row.CutLeft(ui.Gap)
	u.TwoLines(row.Inset(0, 4), seat.Name, studio.Introduce(seat.ID).Role)
}

func (s *Screen) openGuest(path string) {
	m, err := content.ReadModel(path)
	if err == nil {
		s.ShowGuest(filepath.Base(path), m)
	}
	s.Toasts.Report(err, "")
}

func (s *Screen) showCasting(u *ui.UI, r ui.Rect, shown *stage.Picture) {
	chosen := s.scene.Chosen
	member := shown.Cast[chosen]
	problem := cmp.Or(shown.Problem, s.guest.problem)
	switch {
	case member != nil && member.Tier == content.Chosen:
		u.Text(r.CutTop(20), locale.Name("tier", member.Tier), ui.Small)
		if u.Button(r.CutTop(buttonHeight), ui.Button{ID: "uncast", Label: locale.Text("atelier.uncast")}) {
			s.finishCasting(chosen, s.Home.Uncast(chosen))
		}
	case s.scene.Guest == nil:
		u.Paragraph(&r, locale.Text("atelier.drop"), ui.Small)
	case problem != nil:
		showPassages(u, "unfit", r, []passage{{locale.Fill("atelier.unfit", locale.Args{Text: locale.Explain(problem)}), ui.Small}})
	default:
		s.showParts(u, r)
	}
}

// showParts offers the guest the part of anyone in the line.
func (s *Screen) showParts(u *ui.UI, r ui.Rect) {
	u.Text(r.CutTop(20), locale.Text("atelier.cast_as"), ui.Small)
	seats := s.scene.Seats()
	var buttons []ui.Button
	for _, seat := range seats {
		buttons = append(buttons, ui.Button{ID: ui.Sub("recast", seat.ID), Label: seat.Name})
	}
	if i := u.Grid(&r, 2, 24, buttons...); i >= 0 {
		s.finishCasting(seats[i].ID, s.Home.Cast(seats[i].ID, s.scene.Guest))
	}
}

// finishCasting shows a character whose model has been changed, or says why it has not.
func (s *Screen) finishCasting(seat engine.SeatID, err error) {
	s.Toasts.Report(err, "")
	if err == nil {
		s.Choose(seat)
		s.Viewport.Do((*stage.Stage).ReloadCast)
	}
}
