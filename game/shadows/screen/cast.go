package screen

import (
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/shadows/briefing"
	"stiny/game/shadows/narration"
	"stiny/game/story"
	"stiny/game/ui"
)

// showCast lists both teams, with who plays each character and what the viewer knows of them.
func (s *matchScreen) showCast(u *ui.UI, column *ui.Rect, view *shadows.View) {
	var rowHeight float32 = 40
	if s.listsPowers(view) {
		rowHeight = 49
	}
	// A player tells the teams apart by their badges, and by a gap in place of a heading.
	var headingHeight float32 = 4
	if view.Spectating() {
		headingHeight = 26
	}
	listed, prisoners := s.partPrisoners(view.Figures)
	prisonersHeight := u.Height(prisoners, column.W-2*ui.Margin, ui.Small)
	r := u.Panel("cast", column.CutTop(2*ui.Gap+2*headingHeight+rowHeight*float32(len(listed))+prisonersHeight))
	r = r.Inset(0, ui.Gap-ui.Margin)
	for i, figure := range listed {
		beginsTeam := i == 0 || listed[i-1].Team != figure.Team
		switch {
		case beginsTeam && view.Spectating():
			s.showTeamHeading(u, r.CutTop(headingHeight), figure.Team)
		case beginsTeam && i > 0:
			r.CutTop(2 * headingHeight)
		}
		s.showCharacter(u, r.CutTop(rowHeight), figure, view)
	}
	u.Paragraph(&r, prisoners, ui.Small)
}

// partPrisoners gives those whom a case keeps in custody from start to end one line for all, in place of a row each.
func (s *matchScreen) partPrisoners(figures []shadows.Figure) (listed []shadows.Figure, prisoners string) {
	first := s.view(0)
	if first.Played > 0 {
		return figures, ""
	}
	isPrisoner := func(figure shadows.Figure) bool { return s.HasLeft(figure.ID) }
	return slices.DeleteFunc(slices.Clone(figures), isPrisoner), briefing.Prisoners(first, s.rules)
}

// HasLeft is true of someone whom a case keeps in custody from start to end.
func (s *matchScreen) HasLeft(seat engine.SeatID) bool {
	first := s.view(0)
	return first.Played == 0 && first.Figure(seat).IsHeldBeyond(s.rules.Turns)
}

// listsPowers is false under rules with no talents and no public sprints.
func (s *matchScreen) listsPowers(view *shadows.View) bool {
	return s.rules.PublicTokens || slices.ContainsFunc(view.Figures, func(figure shadows.Figure) bool { return figure.Talent != "" })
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
	const nameHeight = 16
	id := ui.Sub("cast", figure.ID)
	isSelected := s.team.Leads() && s.team.Open() && s.draft.View.Viewer == figure.ID
	if u.Row(id, row, isSelected || s.camera.subject == figure.ID, figure.Location != nil) {
		s.clickCharacter(figure.ID)
	}
	if isSelected {
		u.Outline(row.Inset(-6, 0), 7, ui.Accent)
	}
	if u.Hovering(id) {
		u.Tip(row, s.explainCharacter(figure, view))
	}
	s.showFace(u, row.CutLeft(36).Centre(36, 36), figure)
	row.CutLeft(ui.Gap)

	row = row.Inset(0, 3)
	s.showName(u, row.CutTop(nameHeight), figure, view)
	if s.listsPowers(view) {
		u.Text(row.CutTop(row.H/2), s.describePowers(figure), ui.Small.In(screens.TeamColor(figure.Team)))
	}
	s.showDoing(u, row, figure, view)
}

// showFace adds the team's badge to a portrait, and a gold disc for a seal in hand.
func (s *matchScreen) showFace(u *ui.UI, face ui.Rect, figure shadows.Figure) {
	u.Portrait(face, screens.Portrait(s.match.Viewport, figure.ID))
	screens.ShowBadge(u, ui.Rect{X: face.X + 26, Y: face.Y + 24, W: 12, H: 12}, figure.Team)
	if figure.Carrying {
		seal := ui.Rect{X: face.X + 25, Y: face.Y - 1, W: 13, H: 13}
		u.Fill(seal, seal.W/2, ui.Accent)
		u.Outline(seal.Inset(3, 3), seal.W/2, ui.Night)
	}
}

// showName follows it with the character's states, or else with who plays them.
func (s *matchScreen) showName(u *ui.UI, r ui.Rect, figure shadows.Figure, view *shadows.View) {
	m := s.match
	m.OfferInspector(u, &r, figure.Seat)
	if !view.Spectating() && figure.Team == view.Team && !s.team.Leads() && figure.ID != view.Viewer {
		s.offerOrder(u, r.CutRight(24), figure)
		r.CutRight(4)
	}
	name := ui.Strong
	if figure.Custody != nil {
		name = name.In(ui.Dim)
	}
	u.Text(r.CutLeft(u.Width(figure.Name, name)+ui.Gap), figure.Name, name)

	var states []string
	for _, state := range s.statesOf(figure) {
		states = append(states, locale.Name("state", state))
	}
	for len(states) > 1 && u.Width(strings.Join(states, ", "), ui.Small) > r.W {
		states = states[:len(states)-1]
	}
	if len(states) > 0 {
		u.Text(r, strings.Join(states, ", "), ui.Small.In(ui.Accent).At(ui.Right))
	} else if !s.team.Leads() || !s.team.Controls(figure.ID) {
		m.ShowPlayer(u, r, figure.ID)
	}
}

// showDoing gives the plan of a leader's character, and the whereabouts of anyone else.
func (s *matchScreen) showDoing(u *ui.UI, r ui.Rect, figure shadows.Figure, view *shadows.View) {
	words, place := s.whereabouts(figure, view)
	if longer := withPlace(words, place); u.Width(longer, ui.Small) <= r.W {
		words = longer
	}
	style := ui.Small
	var goal engine.Target
	if s.team.Leads() && s.team.CanSelect(figure.ID) {
		switch d := s.team.DraftOf(figure.ID); {
		case d.NeedsOrder():
			words = locale.Text("status.needs_order")
			style = ui.Section.Sized(ui.Small.Size)
		case d.Touched():
			words = d.Summary()
			style = ui.Small.In(ui.Ink)
			goal = d.Heading()
		}
	}
	if goal != "" && u.Width(words, style) > r.W {
		words = "→ " + s.nearestPlaceName(goal)
	}
	u.Text(r, words, style)
}

// nearestPlaceName is shorter than a junction's own name.
func (s *matchScreen) nearestPlaceName(goal engine.Target) string {
	d := s.match.District
	if node, isJunction := d.Junction(string(goal)); isJunction {
		return story.PlaceName(d, d.AreaOf(d.Nodes[node]))
	}
	return story.PlaceName(d, goal)
}

func withPlace(words, place string) string {
	if place == "" {
		return words
	}
	return words + ": " + place
}

// state is something that holds for a character in this turn. Its texts have the ids state.NAME and state.NAME_help.
type state string

const (
	marked  state = "marked"
	hidden  state = "hidden"
	inReach state = "in_reach"
	silent  state = "silent"
)

// statesOf has the weightiest first.
func (s *matchScreen) statesOf(figure shadows.Figure) []state {
	var states []state
	if figure.MarkedUntil > 0 {
		states = append(states, marked)
	}
	if figure.Hidden {
		states = append(states, hidden)
	}
	if slices.Contains(s.draft.Targets(shadows.Pass), engine.Target(figure.ID)) {
		states = append(states, inReach)
	}
	if figure.Silent {
		states = append(states, silent)
	}
	return states
}

// describePowers lists a talent, and the sprints and climbs that are left.
func (s *matchScreen) describePowers(figure shadows.Figure) string {
	var parts []string
	if figure.Talent != "" {
		parts = append(parts, narration.TalentName(figure.Talent))
	}
	if s.rules.PublicTokens {
		parts = append(parts, locale.Fill("status.sprints", locale.Args{Count: figure.Sprints}))
	}
	if figure.Talent == shadows.Cat {
		parts = append(parts, locale.Fill("status.climbs", locale.Args{Count: figure.Climbs}))
	}
	return strings.Join(parts, " · ")
}

// explainCharacter says in full what a row has room only to name.
func (s *matchScreen) explainCharacter(figure shadows.Figure, view *shadows.View) string {
	var lines []string
	if figure.Talent != "" {
		lines = append(lines, narration.TalentName(figure.Talent)+": "+narration.TalentHelp(s.rules, figure.Talent))
	}
	for _, state := range s.statesOf(figure) {
		lines = append(lines, locale.Fill(locale.Of("state", state+"_help"), locale.Args{Turn: figure.MarkedUntil}))
	}
	lines = append(lines, withPlace(s.whereabouts(figure, view)))
	if d := s.team.DraftOf(figure.ID); d != nil && d.Touched() {
		lines = append(lines, d.Summary())
	}
	return strings.Join(lines, "\n")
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
