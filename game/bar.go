package game

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/ui"
)

const barRow = 32

// showBar is the bottom of the screen: the human's actions while planning, and
// otherwise the controls of the playback.
func (m *matchScreen) showBar(a *app, bar ui.Rect, view *shadows.View) {
	u := a.ui
	tools := bar.CutLeft(castWidth)
	bar.CutLeft(ui.Gap)
	r := u.Panel("bar", bar)
	if m.planner.choice != nil && m.stopped() == nil {
		m.planner.showActions(a, r)
	} else {
		m.showPlayback(a, r, view)
	}
	m.showTools(a, u.Panel("tools", tools), view)
}

func (m *matchScreen) showTools(a *app, r ui.Rect, view *shadows.View) {
	u := a.ui
	subject := cmp.Or(m.rig.subject, view.Viewer, view.Figures[0].ID)
	button := func(from vantage, key ui.Key) ui.Button {
		return ui.Button{ID: ui.ID(from), Label: locale.Text(locale.Of("vantage", from)), Chosen: m.rig.vantage == from && !m.rig.directed, Keys: []ui.Key{key}}
	}
	if i := u.Buttons(r.CutTop(barRow), button(overview, ebiten.KeyO), button(following, ebiten.KeyI), button(eyeLevel, ebiten.KeyU)); i >= 0 {
		m.rig.directed = false
		if m.rig.watch(subject, []vantage{overview, following, eyeLevel}[i]); i == 0 {
			m.rig.showOverview()
		}
	}
	switch u.Buttons(r.CutBottom(barRow),
		ui.Button{ID: "menu", Label: locale.Text("hud.menu")},
		ui.Button{ID: "rules", Label: locale.Text("hud.rules"), Keys: []ui.Key{ebiten.KeyF1}},
		ui.Button{ID: "director", Label: locale.Text("vantage.director"), Tip: locale.Text("vantage.director_tip"), Chosen: m.rig.directed, Keys: []ui.Key{ebiten.KeyP}}) {
	case 0:
		a.open(matchMenu{m})
	case 1:
		a.open(ruleCard{m.Rules})
	case 2:
		m.rig.directed = !m.rig.directed
	}
}

func (m *matchScreen) showPlayback(a *app, r ui.Rect, view *shadows.View) {
	u, top, row := a.ui, r.CutTop(barRow), r.CutBottom(barRow+4)
	m.showControls(u, &row, view)
	detail := locale.Text("hud.camera_help")
	if !spectating(view) {
		u.Text(top, m.state(view), ui.Strong)
		u.Text(row, detail, ui.Small)
		return
	}
	if m.replay != nil {
		onward := ui.Button{ID: "play_on", Label: locale.Text("hud.play_on"), Tip: locale.Text("hud.play_on_tip"), Disabled: !m.canTakeSeat()}
		if u.Button(top.CutRight(2*84+ui.Gap), onward) {
			m.takeSeat(a, m.replay.Human)
		}
		top.CutRight(ui.Gap)
	}
	m.showTimeline(u, top)
	if cost := m.playback.latest().Cost; cost > 0 {
		detail = locale.Fill("hud.cost", locale.Args{Text: a.Match.Purse.Both(cost)})
	}
	showTwoLines(u, row, m.state(view), detail)
}

func (m *matchScreen) showControls(u *ui.UI, r *ui.Rect, view *shadows.View) {
	p := &m.playback
	button := func(width float32, b ui.Button, key ui.Key) bool {
		defer r.CutRight(ui.Gap)
		b.Keys = []ui.Key{key}
		return u.Button(r.CutRight(width).Inset(0, 2), b)
	}
	switch {
	case m.stopped() != nil:
		m.result.hidden = m.result.hidden && !button(140, ui.Button{ID: "result", Label: locale.Text("hud.result"), Primary: true}, ebiten.KeySpace)
		return
	case spectating(view):
		label := map[bool]locale.ID{false: "hud.pause", true: "hud.resume"}[p.paused]
		if button(84, ui.Button{ID: "pause", Label: locale.Text(label), Primary: true}, ebiten.KeySpace) {
			p.paused, p.stepping = !p.paused, false
		}
		if button(84, ui.Button{ID: "step", Label: locale.Text("hud.step"), Disabled: !p.paused}, ebiten.KeyN) {
			p.stepping = true
		}
	default:
		if button(110, ui.Button{ID: "hurry", Label: locale.Text("action.hurry"), Tip: locale.Text("help.hurry"), Chosen: p.hurrying}, ebiten.KeyG) {
			p.hurrying = !p.hurrying
		}
	}
	if button(92, ui.Button{ID: "speed", Label: locale.Fill("hud.speed", locale.Args{Count: p.speed})}, ebiten.KeyX) {
		if p.speed *= 2; p.speed > fastest {
			p.speed = 1
		}
	}
	if button(76, ui.Button{ID: "skip", Label: locale.Text("hud.skip"), Disabled: p.idle()}, ebiten.KeyK) {
		p.seek(p.at)
	}
}

func (m *matchScreen) state(view *shadows.View) string {
	switch p := &m.playback; {
	case view.Outcome != nil:
		return locale.Text("hud.over")
	case m.stopped() != nil, m.replay != nil && p.idle() && p.atEnd():
		return locale.Text("ending.stopped")
	case m.wish != nil:
		return locale.Text("hud.changing_seats")
	case p.paused && !p.stepping:
		return locale.Text("hud.paused")
	case !spectating(view) && view.Figure(view.Viewer).Custody != nil:
		return locale.Fill("hud.in_custody", locale.Args{Turn: view.Figure(view.Viewer).Custody.Release})
	case p.idle() && p.atEnd() && p.sinceSettled > beatTime && !m.speech.holds():
		return locale.Text("hud.waiting")
	}
	return locale.Fill("hud.playing", locale.Args{Turn: view.Played + 1})
}

func showTwoLines(u *ui.UI, r ui.Rect, first, second string) {
	u.Text(r.CutTop(r.H/2), first, ui.Strong)
	u.Text(r, second, ui.Small)
}
