package game

import (
	"strings"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/stage/streets"
	"stiny/game/story"
	"stiny/game/ui"
)

// showStatus cuts the panel of the turn and the seals from the top of a column.
func (m *matchScreen) showStatus(u *ui.UI, column *ui.Rect, view *shadows.View) {
	const row = 21
	rules := m.live.Rules
	r := u.Panel("status", column.CutTop(2*ui.Margin+62+row*float32(len(view.Seals))))
	turn := view.Played + 1
	if view.Outcome != nil {
		turn = view.Played
	}
	u.Text(r.CutTop(28), locale.Fill("hud.turn", locale.Args{Turn: turn, Last: rules.Turns}), ui.Heading)
	u.Meter(r.CutTop(12), float32(turn)/float32(rules.Turns))
	tally, delivered := r.CutTop(22), 0
	for i, seal := range view.Seals {
		line, color := r.CutTop(row), ui.Accent
		state := locale.Text(locale.Of("seal", seal.State))
		name := story.PlaceName(m.live.District, seal.Site)
		if seal.Site == "" {
			if name = locale.Fill("seal.numbered", locale.Args{Count: i + 1}); seal.State == shadows.AtSite {
				state = locale.Text("seal.hidden")
			}
		}
		if seal.Carrier != "" {
			state = locale.Fill("seal.carried_by", locale.Args{Who: view.Figure(seal.Carrier).Name})
		}
		switch seal.State {
		case shadows.Carried:
			color = ui.Color(streets.TeamColor(shadows.Shadows))
		case shadows.Delivered:
			color, delivered = ui.Muted, delivered+1
		case shadows.AtSite:
		}
		if dot := line.CutLeft(14).Centre(10, 10); seal.State == shadows.AtSite {
			u.Fill(dot, 5, color)
		} else {
			u.Outline(dot, 5, color)
		}
		u.Text(line.CutRight(u.Width(state, ui.Body)), state, ui.Body.In(color))
		u.Text(line.Inset(6, 0), name, ui.Body)
	}
	if rules.CatchesToWin > 0 {
		u.Text(tally, locale.Fill("hud.arrests", locale.Args{Count: view.Catches, Last: rules.CatchesToWin}), ui.Small.At(ui.Right))
	}
	u.Text(tally, locale.Fill("hud.delivered", locale.Args{Count: delivered, Last: rules.SealsToWin}), ui.Small)
}

// showCast lists the six, with who plays each and what the viewer knows of them.
func (m *matchScreen) showCast(a *app, column ui.Rect, view *shadows.View) {
	u := a.ui
	const row, heading = 42, 22
	r := u.Panel("cast", column.CutTop(2*ui.Margin+2*heading+row*float32(len(view.Figures))))
	for i, f := range view.Figures {
		if i%district.TeamSize == 0 {
			u.Text(r.CutTop(heading), strings.ToUpper(locale.Text(locale.Of("team", f.Team))), ui.Small)
		}
		line := r.CutTop(row)
		if u.Row("cast."+ui.ID(f.ID), line, m.rig.subject == f.ID, f.Point != nil) {
			m.rig.follow(f.ID)
		}
		line = line.Inset(0, 3)
		face := line.CutLeft(36)
		u.Image(face, a.portrait(f.ID))
		teamBadge(u, ui.Rect{X: face.X + 26, Y: face.Y + 24, W: 12, H: 12}, f.Team)
		line.CutLeft(ui.Gap)
		top, name := line.CutTop(19), ui.Strong
		if f.Custody != nil {
			name = name.In(ui.Dim)
		}
		u.Text(top.CutLeft(u.Width(f.Name, name)+ui.Gap), f.Name, name)
		player, _, _ := strings.Cut(m.live.Players[f.ID], "?")
		if f.ID == view.Viewer {
			u.Text(top, locale.Text("hud.you"), ui.Small.In(ui.Accent).At(ui.Right))
		} else {
			u.Text(top, player, ui.Small.In(ui.Dim).At(ui.Right))
		}
		u.Text(line, whereabouts(m.live.District, view, f, m.live.Rules.Turns), ui.Small)
	}
}

func whereabouts(d *district.District, view *shadows.View, f shadows.Figure, lastTurn int) string {
	near := func(id locale.ID, p district.Point, turn int) string {
		return locale.Fill(id, locale.Args{Place: story.PlaceName(d, d.AreaOf(p)), Turn: turn})
	}
	switch {
	case f.Custody != nil && (f.Custody.Release > lastTurn || view.Outcome != nil):
		return locale.Text("status.custody_to_end")
	case f.Custody != nil && f.Custody.Exit != "":
		return locale.Fill("status.custody_exit", locale.Args{Turn: f.Custody.Release, Place: story.PlaceName(d, f.Custody.Exit)})
	case f.Custody != nil:
		return locale.Fill("status.custody", locale.Args{Turn: f.Custody.Release})
	case f.Target != "":
		return locale.Fill("status.heading", locale.Args{Place: story.PlaceName(d, f.Target)})
	case f.LastSeen != nil:
		return near("status.last_seen", f.LastSeen.Point, f.LastSeen.Turn)
	case f.Point == nil:
		return locale.Text("status.unseen")
	case !spectating(view) && f.Team != view.Figure(view.Viewer).Team:
		return near("status.in_sight", *f.Point, 0)
	}
	if place, _ := d.Place(d.AreaOf(*f.Point)); d.Nodes[place.Node] == *f.Point {
		return near("status.at", *f.Point, 0)
	}
	return near("status.near", *f.Point, 0)
}
