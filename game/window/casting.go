package window

import (
	"cmp"
	"path/filepath"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/stage/atelier"
	"stiny/game/ui"
	"stiny/scene/camera"
)

func (s *atelierScreen) showCast(a *app, column ui.Rect, shown *stage.Picture) {
	u := a.ui
	r := u.Panel("cast", column)
	u.Text(r.CutTop(30), locale.Text("menu.atelier"), ui.Heading)
	row := r.CutTop(28)
	if u.Button(row.CutRight(36), ui.Button{ID: "line", Label: "→", Tip: locale.Text("atelier.next_line")}) {
		s.scene.Line, s.scene.Chosen, s.goal, s.closeUp = (s.scene.Line+1)%atelier.LineCount(), "", camera.Camera{}, false
	}
	if row.CutRight(ui.Gap); u.Button(row, ui.Button{ID: "everyone", Label: locale.Text("atelier.everyone"), Chosen: !s.alone()}) {
		s.choose("")
	}
	r.CutTop(ui.Gap)
	for _, seat := range s.scene.Seats() {
		row, member := r.CutTop(42), cmp.Or(shown.Cast[seat.ID], &stage.Member{})
		if u.Row("cast."+ui.ID(seat.ID), row, seat.ID == s.scene.Chosen, true) {
			s.choose(seat.ID)
			a.report(member.Problem, "")
		}
		u.Image(row.CutLeft(36).Centre(36, 36), member.Portrait)
		if row.CutLeft(ui.Gap); member.Tier != "" {
			showTwoLines(u, row.Inset(0, 4), seat.Name, locale.Text(locale.Of("tier", member.Tier)))
		}
	}
	r.CutTop(ui.Gap)
	if guests := a.Match.Home.Guests(); len(guests) > 0 && u.Button(r.CutBottom(28), ui.Button{ID: "guest", Label: locale.Fill("atelier.guests", locale.Args{Count: len(guests)})}) {
		path := guests[s.nextGuest%len(guests)]
		m, err := content.ReadModel(path)
		if s.nextGuest++; err == nil {
			s.welcome(filepath.Base(path), m)
		}
		a.report(err, "")
	}
	s.showCasting(a, r, shown)
}

func (s *atelierScreen) showCasting(a *app, r ui.Rect, shown *stage.Picture) {
	u, home, guest, seat := a.ui, a.Match.Home, s.scene.Guest, s.scene.Chosen
	recast := func(seat engine.SeatID, err error) {
		if a.report(err, ""); err == nil {
			s.choose(seat)
			a.viewport.do((*stage.Stage).ReloadCast)
		}
	}
	switch member := shown.Cast[seat]; {
	case member != nil && member.Tier == content.Chosen:
		if u.Button(r.CutTop(28), ui.Button{ID: "uncast", Label: locale.Text("atelier.uncast")}) {
			recast(seat, home.Uncast(seat))
		}
	case guest == nil:
		u.Paragraph(&r, locale.Text("atelier.drop"), ui.Small)
	case cmp.Or(shown.Problem, s.unfit) != nil:
		u.Paragraph(&r, locale.Fill("atelier.unfit", locale.Args{Text: cmp.Or(shown.Problem, s.unfit).Error()}), ui.Small)
	default:
		u.Text(r.CutTop(20), locale.Text("atelier.cast_as"), ui.Small)
		var buttons []ui.Button
		for _, seat := range s.scene.Seats() {
			buttons = append(buttons, ui.Button{ID: "recast." + ui.ID(seat.ID), Label: seat.Name})
		}
		if i := u.Grid(&r, 2, 24, buttons...); i >= 0 {
			recast(s.scene.Seats()[i].ID, home.Cast(s.scene.Seats()[i].ID, guest))
		}
	}
}
