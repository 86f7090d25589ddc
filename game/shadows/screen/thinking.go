package screen

import (
	"image"
	"reflect"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens/match"
	"stiny/game/shadows/outlook"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/game/ui"
)

// pointingReach is how near the pointer must come to a mark to ask about it, in units.
const pointingReach = 12

// thinking is what the map shows of the forecast.
type thinking struct {
	// off hides the forecast, and explained shows the legend.
	off, explained bool

	// outlook is that of view. It is nil where there is nothing to guess.
	view    *shadows.View
	outlook *outlook.Outlook
	// planning and shown are those of the last scene.
	planning *streets.Planning
	shown    *streets.Thinking
}

// outlookOf works it out once for each view.
func (t *thinking) outlookOf(view *shadows.View) *outlook.Outlook {
	if view != t.view {
		t.view = view
		t.outlook = outlook.Of(view)
	}
	return t.outlook
}

// outlook is the viewer's own. Under the director, a spectator who sees everything is shown what the detectives believe.
func (s *matchScreen) outlook() *outlook.Outlook {
	view := s.settledView()
	if view.Situation == nil && s.camera.directed {
		view = s.match.Playback.Settled().Through(shadows.Detectives).Own.(*shadows.View)
	}
	return s.thinking.outlookOf(view)
}

// think adds the forecast to a scene, which already has the draft's routes.
func (s *matchScreen) think(u *ui.UI, instant *streets.Instant) {
	t := &s.thinking
	// A scene that equals the last is not drawn again, so equal plans keep their pointer.
	if !reflect.DeepEqual(instant.Planning, t.planning) {
		t.planning = instant.Planning
	}
	view := s.settledView()
	t.shown = streets.Think(t.shown, s.outlook(), t.planning, s.attention(u, *instant, view))
	instant.Planning = t.planning
	instant.Thinking = t.shown
	instant.Rules = &s.rules
	instant.LeadsTeam = len(s.match.Playback.Settled().Led) > 0
}

// attention finds what the pointer is on. It takes no zone for that, which would keep a click from the street beneath.
func (s *matchScreen) attention(u *ui.UI, instant streets.Instant, view *shadows.View) streets.Attention {
	attention := streets.Attention{Off: s.thinking.off}
	if instant.Before != nil || s.town() == nil {
		return attention
	}
	attention.Opponent = s.opponentUnderPointer(u, view)
	if !u.Hovering(ui.Scene) {
		return attention
	}
	for _, witness := range view.Witnesses {
		pixel, ahead := instant.Camera.Project(instant.StandOn(witness.Node), instant.Size)
		if ahead && pixel.Sub(pointerOf(u)).Len() < pointingReach*u.Scale {
			attention.Witness = witness.Node
			attention.OnWitness = true
		}
	}
	return attention
}

// opponentUnderPointer goes by their row in the cast, their name on the map, and their figure or mark.
func (s *matchScreen) opponentUnderPointer(u *ui.UI, view *shadows.View) engine.SeatID {
	for _, figure := range view.Figures {
		if figure.Team == view.Team {
			continue
		}
		if u.Hovering(ui.Sub("figure", figure.ID)) || u.Hovering(ui.Sub("cast", figure.ID)) {
			return figure.ID
		}
		for _, label := range s.match.Viewport.Shown().Labels {
			if label.Seat == figure.ID && u.Hovering(ui.Scene) && isOnMark(u, label) {
				return figure.ID
			}
		}
	}
	return ""
}

func isOnMark(u *ui.UI, label stage.Label) bool {
	anchor := image.Rectangle{Min: label.Anchor, Max: label.Anchor}.Inset(-int(pointingReach * u.Scale))
	return u.Input.Pointer.In(anchor) || u.Input.Pointer.In(label.Body)
}

// showThinking offers the forecast's switch and its legend in a corner of the map, while that is seen from above.
// It returns the width that their buttons take.
func (s *matchScreen) showThinking(u *ui.UI, layout *match.Layout, instant streets.Instant) float32 {
	t := &s.thinking
	if s.outlook() == nil || instant.Camera.Distance <= stage.StreetDistance {
		return 0
	}
	row := footOfMap(layout.Open)
	press := func(button ui.Button) bool {
		r := row.CutLeft(u.ButtonWidth(button.Label))
		row.CutLeft(ui.Gap / 2)
		u.Fill(r, 6, ui.Glass)
		return u.Button(r, button)
	}
	forecast := ui.Button{
		ID:        "forecast",
		Label:     locale.Text("legend.forecast"),
		Tip:       locale.Text("legend.forecast_tip"),
		Chosen:    !t.off,
		Shortcuts: []controls.Action{controls.Forecast},
	}
	if press(forecast) {
		t.off = !t.off
	}
	legend := ui.Button{
		ID:        "legend",
		Label:     locale.Text("legend.title"),
		Tip:       locale.Text("legend.title_tip"),
		Chosen:    t.explained,
		Shortcuts: []controls.Action{controls.Legend},
	}
	closedByKey := false
	if t.explained {
		// Its tip, which names the key too, would cover the legend's last rows.
		legend.Tip = ""
		legend.Shortcuts = nil
		closedByKey = u.Pressed(controls.Legend)
	}
	if press(legend) || closedByKey {
		t.explained = !t.explained
	}
	if t.explained {
		corner := layout.Open
		corner.CutBottom(row.H + ui.Gap/2)
		showLegend(u, corner, streets.Legend(s.rules, s.outlook().View.Team))
	}
	return row.X - layout.Open.X
}

// showLegend stands in the lower left corner of r.
func showLegend(u *ui.UI, r ui.Rect, entries []streets.LegendEntry) {
	const rowHeight, swatchSide = 21, 18
	style := ui.Small.In(ui.Ink)
	var widest float32
	for _, entry := range entries {
		widest = max(widest, u.Width(entry.Text, style))
	}
	r = r.CutBottom(float32(len(entries))*rowHeight + 2*ui.Margin)
	inside := u.Panel("legend_panel", r.CutLeft(min(swatchSide+ui.Gap+widest+2*ui.Margin+1, r.W)))
	for _, entry := range entries {
		row := inside.CutTop(rowHeight)
		u.Picture(row.CutLeft(swatchSide).Centre(swatchSide, swatchSide), entry.Swatch.Image())
		row.CutLeft(ui.Gap)
		u.Text(row, entry.Text, style)
	}
}
