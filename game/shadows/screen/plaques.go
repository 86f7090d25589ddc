package screen

import (
	"math"

	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

const (
	compassSide = 52
	// plaquePadding is the room around a plaque's words.
	plaquePadding = 8
)

// showPlaques cuts a panel with a memorial's plaques from the top of a column. It is no dialog, since the answer is read from the map.
func (s *matchScreen) showPlaques(u *ui.UI, column *ui.Rect) {
	d := s.draft
	plaques := d.Plaques()
	width := column.W - 2*ui.Margin
	here, _ := s.match.District.PlaceAt(d.Choice.Position)
	question := locale.Fill("plaques.question", locale.Args{Place: story.PlaceName(s.match.District, here.ID)})
	stakes := locale.Fill("plaques.stakes", locale.Args{Count: s.rules.Reward})
	wordsWidth := width - compassSide - ui.Gap
	headHeight := max(u.Height(question, wordsWidth, ui.Strong)+u.Height(stakes, wordsWidth, ui.Small), compassSide)
	height := 2*ui.Margin + headHeight
	for _, plaque := range plaques {
		height += ui.Gap + plaqueHeight(u, plaque, width)
	}

	r := u.Panel("plaques", column.CutTop(height))
	column.CutTop(ui.Gap)
	head := r.CutTop(headHeight)
	s.showCompass(u, head.CutRight(compassSide).Centre(compassSide, compassSide))
	head.CutRight(ui.Gap)
	u.Paragraph(&head, question, ui.Strong)
	u.Paragraph(&head, stakes, ui.Small)
	for _, plaque := range plaques {
		r.CutTop(ui.Gap)
		if showPlaque(u, r.CutTop(plaqueHeight(u, plaque, width)), plaque, d.Action.Target == plaque.Source) {
			s.team.ChoosePlaque(plaque)
			s.followSelection()
		}
	}
}

func plaqueHeight(u *ui.UI, plaque shadows.Result, width float32) float32 {
	width -= 2 * plaquePadding
	return 2*plaquePadding + u.Height(plaque.Title, width, ui.Small) + u.Height(plaque.Excerpt, width, ui.Body)
}

// showPlaque reports whether a plaque was clicked.
func showPlaque(u *ui.UI, r ui.Rect, plaque shadows.Result, chosen bool) bool {
	clicked := u.Button(r, ui.Button{ID: ui.Sub("plaque", plaque.Source), Chosen: chosen})
	r = r.Inset(plaquePadding, plaquePadding)
	u.Paragraph(&r, plaque.Title, ui.Small.In(ui.Accent))
	u.Paragraph(&r, plaque.Excerpt, ui.Body)
	return clicked
}

// showCompass turns with the camera. A click on it turns the camera to the north.
func (s *matchScreen) showCompass(u *ui.UI, r ui.Rect) {
	const letterSide, radius = 14, compassSide/2 - 10
	touch := u.Zone("compass", r, true)
	if touch.Hovered {
		u.Tip(r, locale.Text("plaques.compass_tip"))
	}
	if touch.Clicked {
		s.camera.goal.Yaw = 0
	}
	u.Outline(r, r.W/2, ui.Dim)
	u.Fill(r.Centre(4, 4), 2, ui.Dim)
	for quarter, letter := range []rune(locale.Text("plaques.compass")) {
		sin, cos := math.Sincos(float64(quarter)*math.Pi/2 - float64(s.camera.current.Yaw))
		spot := r.Centre(letterSide, letterSide)
		spot.X += radius * float32(sin)
		spot.Y -= radius * float32(cos)
		style := ui.Small
		if quarter == 0 {
			style = ui.Section
		}
		u.Text(spot, string(letter), style.At(ui.Middle))
	}
}
