package screen

import (
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/story"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

// showCast lists both teams, with who plays each character and what the viewer knows of them.
func (s *matchScreen) showCast(u *ui.UI, column ui.Rect, view *shadows.View) {
	const rowHeight = 40
	// A player tells the teams apart by their badges.
	var headingHeight float32
	if view.Spectating() {
		headingHeight = 26
	}
	r := u.Panel("cast", column.CutTop(2*ui.Margin+2*headingHeight+rowHeight*float32(len(view.Figures))))
	for i, figure := range view.Figures {
		if view.Spectating() && i%district.TeamSize == 0 {
			s.showTeamHeading(u, r.CutTop(headingHeight), figure.Team)
		}
		s.showCharacter(u, r.CutTop(rowHeight), figure, view)
	}
}

// showTeamHeading lets a spectator see only what the team knows.
func (s *matchScreen) showTeamHeading(u *ui.UI, r ui.Rect, team engine.Team) {
	p := s.match.Playback
	eyes := ui.Button{ID: ui.Sub("eyes", team), Label: locale.Text("hud.eyes"), Tip: locale.Text("hud.eyes_tip"), Chosen: p.Side == team}
	if u.Button(r.CutRight(u.ButtonWidth(eyes.Label)-6).Inset(0, 2), eyes) {
		p.ToggleSide(team)
	}
	u.Text(r, strings.ToUpper(locale.Name("team", team)), ui.Small)
}

func (s *matchScreen) showCharacter(u *ui.UI, row ui.Rect, figure shadows.Figure, view *shadows.View) {
	m := s.match
	if u.Row(ui.Sub("cast", figure.ID), row, s.camera.subject == figure.ID, figure.Location != nil) {
		s.camera.follow(figure.ID)
	}
	row = row.Inset(0, 2)
	face := row.CutLeft(36)
	u.Portrait(face, screens.Portrait(m.Viewport, figure.ID))
	screens.ShowBadge(u, ui.Rect{X: face.X + 26, Y: face.Y + 24, W: 12, H: 12}, figure.Team)
	row.CutLeft(ui.Gap)

	top := row.CutTop(19)
	m.OfferInspector(u, &top, figure.Seat)
	if !view.Spectating() && figure.Team == view.Team && figure.ID != view.Viewer {
		s.offerOrder(u, top.CutRight(24), figure)
		top.CutRight(4)
	}
	name := ui.Strong
	if figure.Custody != nil {
		name = name.In(ui.Dim)
	}
	u.Text(top.CutLeft(u.Width(figure.Name, name)+ui.Gap), figure.Name, name)
	m.ShowPlayer(u, top, figure.ID)
	u.Text(row, s.whereabouts(figure, view), ui.Small)
}

// offerOrder lets the next click on the map send a teammate there.
func (s *matchScreen) offerOrder(u *ui.UI, r ui.Rect, mate shadows.Figure) {
	button := ui.Button{
		ID:       ui.Sub("order", mate.ID),
		Label:    "→",
		Tip:      locale.Fill("help.order", locale.Args{Who: mate.Name}),
		Chosen:   s.draft.Orders(mate.ID, s.match.Message),
		Disabled: !s.draft.Open() || mate.Custody != nil,
	}
	if u.Button(r, button) {
		s.draft.BeginOrder(mate.ID)
	}
}

func (s *matchScreen) whereabouts(figure shadows.Figure, view *shadows.View) string {
	d := s.match.District
	near := func(id locale.ID, point district.Point, turn int) string {
		return locale.Fill(id, locale.Args{Place: story.PlaceName(d, d.AreaOf(point)), Turn: turn})
	}
	seen := figure.LastSeen
	storey := s.storeyOf(figure.Location)
	switch {
	case figure.Custody != nil:
		return s.describeCustody(figure, view)
	case figure.Target != "" && storey != "":
		return locale.Fill("status.heading_from", locale.Args{Text: storey, Place: story.PlaceName(d, figure.Target)})
	case storey != "":
		return storey + ": " + story.PlaceName(d, d.AreaOf(figure.Location.Point))
	case figure.Target != "":
		return locale.Fill("status.heading", locale.Args{Place: story.PlaceName(d, figure.Target)})
	case seen != nil && seen.Noticed && figure.Noticed:
		return near("status.lingering", seen.Point, 0)
	case seen != nil && seen.Heard:
		return near("status.last_heard", seen.Point, seen.Turn)
	case seen != nil:
		return near("status.last_seen", seen.Point, seen.Turn)
	case figure.Location == nil:
		return locale.Text("status.unseen")
	case view.Team != "" && figure.Team != view.Team:
		return near("status.in_sight", figure.Location.Point, 0)
	}
	place, _ := d.Place(d.AreaOf(figure.Location.Point))
	if d.Nodes[place.Node] == figure.Location.Point {
		return near("status.at", figure.Location.Point, 0)
	}
	return near("status.near", figure.Location.Point, 0)
}

// storeyOf says that someone is on a bridge, under one or in a tunnel. It is empty in the open street, and for an unknown location.
func (s *matchScreen) storeyOf(at *district.Location) string {
	switch {
	case at == nil:
		return ""
	case at.Level.IsBridge():
		return locale.Text("status.on_bridge")
	case at.Level.IsTunnel():
		return locale.Text("status.in_tunnel")
	case s.camera.town == nil:
		return ""
	}
	land := s.camera.town.Land
	if _, covered := land.Ceiling(land.Stand(*at).Add(mesh.Up)); covered && s.ways.HasBridgeNear(at.Point) {
		return locale.Text("status.under_bridge")
	}
	return ""
}

func (s *matchScreen) describeCustody(figure shadows.Figure, view *shadows.View) string {
	custody := figure.Custody
	switch {
	case custody.Release > s.rules.Turns || view.Outcome != nil:
		return locale.Text("status.custody_to_end")
	case custody.Exit != "":
		exit := story.PlaceName(s.match.District, custody.Exit)
		return locale.Fill("status.custody_exit", locale.Args{Turn: custody.Release, Place: exit})
	}
	return locale.Fill("status.custody", locale.Args{Turn: custody.Release})
}
