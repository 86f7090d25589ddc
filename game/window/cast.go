package window

import (
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

// showCast lists the six, with who plays each and what the viewer knows of them.
func (m *pursuitScreen) showCast(a *app, column ui.Rect, view *shadows.View) {
	u := a.ui
	const row, heading = 44, 26
	r := u.Panel("cast", column.CutTop(2*ui.Margin+2*heading+row*float32(len(view.Figures))))
	for i, f := range view.Figures {
		if i%district.TeamSize == 0 {
			m.showTeam(u, r.CutTop(heading), f.Team, view)
		}
		m.showCharacter(a, r.CutTop(row), f, view)
	}
}

func (m *pursuitScreen) showTeam(u *ui.UI, r ui.Rect, team engine.Team, view *shadows.View) {
	p := &m.playback
	eyes := ui.Button{ID: "eyes." + ui.ID(team), Label: locale.Text("hud.eyes"), Tip: locale.Text("hud.eyes_tip"), Chosen: p.eyes == team}
	if view.Spectating() && u.Button(r.CutRight(u.ButtonWidth(eyes.Label)-6).Inset(0, 2), eyes) {
		p.eyes = map[bool]engine.Team{false: team}[eyes.Chosen]
	}
	u.Text(r, strings.ToUpper(locale.Text(locale.Of("team", team))), ui.Small)
}

func (m *pursuitScreen) showCharacter(a *app, line ui.Rect, f shadows.Figure, view *shadows.View) {
	u := a.ui
	if u.Row("cast."+ui.ID(f.ID), line, m.rig.subject == f.ID, f.Point != nil) {
		m.rig.follow(f.ID)
	}
	line = line.Inset(0, 4)
	face := line.CutLeft(36)
	u.Image(face, a.portrait(f.ID))
	teamBadge(u, ui.Rect{X: face.X + 26, Y: face.Y + 24, W: 12, H: 12}, f.Team)
	line.CutLeft(ui.Gap)
	top, name := line.CutTop(19), ui.Strong
	switch {
	case view.Spectating():
		m.offerInspector(a, top.CutRight(24), f.Seat)
		top.CutRight(4)
	case f.Team == view.Team && f.ID != view.Viewer:
		m.planner.offerOrder(u, top.CutRight(24), f)
		top.CutRight(4)
	}
	if f.Custody != nil {
		name = name.In(ui.Dim)
	}
	u.Text(top.CutLeft(u.Width(f.Name, name)+ui.Gap), f.Name, name)
	m.showPlayer(u, top, f.ID)
	u.Text(line, whereabouts(m.District, view, f, m.rules.Turns), ui.Small)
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
	case f.LastSeen != nil && f.LastSeen.Noticed && f.Noticed:
		return near("status.lingering", f.LastSeen.Point, 0)
	case f.LastSeen != nil && f.LastSeen.Heard:
		return near("status.last_heard", f.LastSeen.Point, f.LastSeen.Turn)
	case f.LastSeen != nil:
		return near("status.last_seen", f.LastSeen.Point, f.LastSeen.Turn)
	case f.Point == nil:
		return locale.Text("status.unseen")
	case view.Team != "" && f.Team != view.Team:
		return near("status.in_sight", *f.Point, 0)
	}
	if place, _ := d.Place(d.AreaOf(*f.Point)); d.Nodes[place.Node] == *f.Point {
		return near("status.at", *f.Point, 0)
	}
	return near("status.near", *f.Point, 0)
}
