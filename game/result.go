package game

import (
	"strconv"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/stage/streets"
	"stiny/game/ui"
)

// showResult says who won, or why the match stopped. Only a finished match
// shows its seed.
func (m *matchScreen) showResult(a *app, view *shadows.View) {
	ending := m.stopped()
	if ending == nil || m.resultHidden {
		return
	}
	const width, inside = 520, 520 - 52
	u := a.ui
	title, style := locale.Text("ending.stopped"), ui.Title
	var story, details string
	if outcome := view.Outcome; outcome != nil && ending.Err == nil {
		title, style = locale.Text(locale.Of("ending", outcome.Winner)), style.In(ui.Color(streets.TeamColor(outcome.Winner)))
		story = locale.Fill(locale.Of("ending", outcome.Reason), locale.Args{Turn: view.Played})
		if !spectating(view) {
			story += " " + locale.Text(map[bool]locale.ID{true: "ending.won", false: "ending.lost"}[view.Figure(view.Viewer).Team == outcome.Winner])
		}
		details = locale.Fill("ending.seed", locale.Args{Text: strconv.FormatUint(uint64(ending.Summary.Seed), 10)}) + "\n" +
			locale.Fill("ending.saved", locale.Args{Text: ending.Summary.Run})
		if cost := ending.Summary.Cost; cost > 0 {
			details += "\n" + locale.Fill("hud.cost", locale.Args{Text: cost.String()})
		}
	} else if story = ending.Err.Error(); ending.Summary.Run != "" {
		details = locale.Fill("ending.resume", locale.Args{Text: session.WayOn(ending.Summary)})
	}
	if (ending.Summary.Reason == engine.OverBudget || ending.Summary.Reason == engine.OverCampaign) && !spectating(view) {
		story = locale.Text("ending.budget")
	}
	r := dialog(u, width, 166+u.Height(story, inside, ui.Body)+u.Height(details, inside, ui.Small))
	u.Text(r.CutTop(48), title, style)
	u.Paragraph(&r, story, ui.Body)
	r.CutTop(ui.Margin)
	u.Paragraph(&r, details, ui.Small)
	switch u.Buttons(r.CutBottom(38),
		ui.Button{ID: "look", Label: locale.Text("ending.look")},
		ui.Button{ID: "leave", Label: locale.Text("hud.menu")},
		ui.Button{ID: "again", Label: locale.Text("ending.again"), Primary: true, Disabled: ending.Err != nil}) {
	case 0:
		m.resultHidden = true
	case 1:
		a.show(&menuScreen{})
	case 2:
		if s, err := session.New(a.Match.WithHuman(view.Viewer)); err == nil {
			a.show(newMatchScreen(s))
		} else {
			a.show(&menuScreen{problem: err})
		}
	}
}
