package game

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/ui"
)

// showBar is the bottom of the screen: the human's actions while planning, and
// otherwise the controls of the playback.
func (m *matchScreen) showBar(a *app, bar ui.Rect, view *shadows.View) {
	u := a.ui
	tools := u.Panel("tools", bar.CutLeft(castWidth))
	bar.CutLeft(ui.Gap)
	if u.Button(tools.CutLeft(54), ui.Button{ID: "menu", Label: locale.Text("hud.menu")}) {
		a.show(&menuScreen{})
	}
	tools.CutLeft(ui.Gap)
	m.showVantages(u, tools, view)
	r := u.Panel("bar", bar)
	if m.planner.choice != nil && m.stopped() == nil {
		m.planner.showActions(u, r)
		return
	}
	m.showControls(u, &r, view)
	detail := locale.Text("hud.camera_help")
	if cost := m.playback.latest.Cost; cost > 0 {
		detail = locale.Fill("hud.cost", locale.Args{Text: cost.String()})
	}
	showTwoLines(u, r, m.state(view), detail)
}

func (m *matchScreen) showVantages(u *ui.UI, r ui.Rect, view *shadows.View) {
	subject, width := cmp.Or(m.rig.subject, view.Viewer, view.Figures[0].ID), r.W/3
	for i, from := range []vantage{overview, following, eyeLevel} {
		b := ui.Button{ID: ui.ID(from), Label: locale.Text(locale.Of("vantage", from)), Chosen: m.rig.vantage == from}
		if !u.Button(r.CutLeft(width).Inset(1, 0), b) && !u.Pressed([]ui.Key{ebiten.KeyO, ebiten.KeyI, ebiten.KeyU}[i]) {
			continue
		}
		if m.rig.watch(subject, from); from == overview {
			m.rig.showOverview()
		}
	}
}

func (m *matchScreen) showControls(u *ui.UI, r *ui.Rect, view *shadows.View) {
	p := &m.playback
	button := func(b ui.Button) bool {
		defer r.CutRight(ui.Gap)
		return u.Button(r.CutRight(96), b)
	}
	switch {
	case m.stopped() != nil:
		m.resultHidden = m.resultHidden && !button(ui.Button{ID: "result", Label: locale.Text("hud.result"), Primary: true})
		return
	case spectating(view):
		label := map[bool]locale.ID{false: "hud.pause", true: "hud.resume"}[p.paused]
		if button(ui.Button{ID: "pause", Label: locale.Text(label), Primary: true}) || u.Pressed(ebiten.KeySpace) {
			p.paused, p.stepping = !p.paused, false
		}
		if button(ui.Button{ID: "step", Label: locale.Text("hud.step"), Disabled: !p.paused}) {
			p.stepping = true
		}
	}
	if button(ui.Button{ID: "speed", Label: locale.Fill("hud.speed", locale.Args{Count: p.speed})}) {
		if p.speed *= 2; p.speed > fastest {
			p.speed = 1
		}
	}
	if button(ui.Button{ID: "skip", Label: locale.Text("hud.skip"), Disabled: p.idle()}) {
		p.skip()
	}
}

func (m *matchScreen) state(view *shadows.View) string {
	switch p := &m.playback; {
	case view.Outcome != nil:
		return locale.Text("hud.over")
	case m.stopped() != nil:
		return locale.Text("ending.stopped")
	case p.paused && !p.stepping:
		return locale.Text("hud.paused")
	case !spectating(view) && view.Figure(view.Viewer).Custody != nil:
		return locale.Fill("hud.in_custody", locale.Args{Turn: view.Figure(view.Viewer).Custody.Release})
	case p.idle() && p.sinceSettled > beatTime:
		return locale.Text("hud.waiting")
	}
	return locale.Fill("hud.playing", locale.Args{Turn: view.Played + 1})
}

func showTwoLines(u *ui.UI, r ui.Rect, first, second string) {
	u.Text(r.CutTop(r.H/2), first, ui.Strong)
	u.Text(r, second, ui.Small)
}
