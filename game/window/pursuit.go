package window

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/shadows/streets"
	"stiny/game/ui"
)

// pursuitScreen shows a match of the pursuit.
type pursuitScreen struct {
	*matchScreen
	rules   shadows.Rules
	rig     rig
	planner planner
	speech  speech
	minimap minimap
}

func newPursuitScreen(m *matchScreen) *pursuitScreen {
	return &pursuitScreen{matchScreen: m, rules: m.Rules.(shadows.Rules), rig: rig{vantage: overview, directed: m.playback.latest().Spectating()}}
}

// view is a turn of the history, through the eyes that a spectator has chosen.
func (m *pursuitScreen) view(at int) *shadows.View {
	return m.playback.history[at].Through(m.playback.eyes).Own.(*shadows.View)
}

func (m *pursuitScreen) settled() *shadows.View { return m.view(m.playback.shown()) }

func (m *pursuitScreen) update(a *app) {
	u := a.ui
	shown := a.viewport.shown
	loading := shown == nil || shown.Town == nil || shown.Town.District != m.District
	if m.advance(a, func(seconds float32) { m.play(seconds, m.moment(a)) }, loading || m.speech.holds()) {
		m.rig.directed = m.playback.latest().Spectating()
		m.rig.showOverview()
	}
	if len(a.overlays) == 0 {
		m.speech.advance(a.elapsed*time.Duration(m.playback.speed), m)
	}
	if m.justSettled() {
		m.markTurn(a)
	}
	view, l, moment := m.settled(), layOut(u), m.moment(a)
	m.planner.follow(m, view)
	// The scene comes first, since the panels lie on top of it.
	touch := u.Zone(ui.Scene, u.Screen, true)
	guide := guideRoom(a, &l.open, view)
	m.rig.update(a, moment, l.open, touch)
	m.showLabels(a, l.open, touch)
	m.showGuide(a, guide, view)
	m.planner.ignoreRestingPointer(u)
	showNotice(a, m.District, l.open)
	m.showBanner(u, l.open)
	m.showMinimap(a, &l.open, moment)
	m.speech.show(u, l.open)
	if bar := u.Panel("bar", l.bar); m.planner.choice != nil && m.stopped() == nil {
		m.planner.showActions(a, bar)
	} else {
		m.showPlayback(a, bar, controls{turns: m.rules.Turns, absence: m.absence(view), mark: markDrama})
	}
	m.showTools(a, u.Panel("tools", l.tools), view)
	m.showStatus(u, &l.left, view)
	l.left.CutTop(ui.Gap)
	m.showCast(a, l.left, view)
	m.planner.showPacts(a, &l.right)
	m.journal.show(u, l.right, m.narrator(m.playback.shown()), m.pad(view))
	m.planner.showReport(u)
	m.finish(a)

	moment.Camera, moment.Preview = m.rig.current, m.planner.preview()
	a.viewport.ask(moment)
}

func (m *pursuitScreen) pad(view *shadows.View) pad {
	p := pad{talk: "journal.radio"}
	if !view.Spectating() && view.Outcome == nil && view.Figure(view.Viewer).Custody == nil {
		p.hint, p.messageLength, p.diaryLength = "journal.message_hint", m.rules.MessageLength, m.rules.DiaryLength
	}
	return p
}

func (m *pursuitScreen) absence(view *shadows.View) string {
	if view.Spectating() || view.Figure(view.Viewer).Custody == nil {
		return ""
	}
	return locale.Fill("hud.in_custody", locale.Args{Turn: view.Figure(view.Viewer).Custody.Release})
}

// play takes as long as real legs would. From the street that is half a minute,
// so it shows the start, cuts to just before the climax, and cuts again after it.
func (m *pursuitScreen) play(seconds float32, moment streets.Moment) {
	const shortest, opening, closing, after = 2.4, 3, 4, 2.5
	p, length := &m.playback, max(shortest, moment.Pace())
	p.progress += seconds / length
	now, climax := p.progress*length, moment.Climax()*length
	switch {
	case now > climax+after && length > opening+closing+after:
		p.progress = 1
	case now > opening && now < climax-closing-after:
		p.progress = (climax - closing) / length
	}
}

func (m *pursuitScreen) moment(a *app) streets.Moment {
	p := &m.playback
	moment := streets.Moment{
		District: m.District, View: m.view(p.at), Progress: p.progress, Language: a.preferences.Language,
		Fresh: p.sinceSettled < 2*time.Second, Clock: m.clock, Dusk: streets.DuskAt(m.settled().Played, m.rules),
		Camera: m.rig.current, Size: a.window, Scale: a.ui.Scale, Senses: [2]district.Length{m.rules.Sight},
	}
	if !p.idle() {
		moment.Before = m.settled()
	}
	if moment.View.Team == shadows.Shadows {
		moment.Senses[1] = m.rules.Earshot
	}
	return moment
}

func markDrama(u *ui.UI, spot ui.Rect, update session.Update) bool {
	switch streets.HighlightOf(update.Own.(*shadows.View)).Drama {
	case streets.Arrest:
		teamBadge(u, spot, shadows.Detectives)
	case streets.Delivery:
		teamBadge(u, spot, shadows.Shadows)
	case streets.Theft:
		u.Fill(spot.Centre(4, 16), 2, ui.Accent)
	default:
		return false
	}
	return true
}

func (m *pursuitScreen) showTools(a *app, r ui.Rect, view *shadows.View) {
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
	director := ui.Button{ID: "director", Label: locale.Text("vantage.director"), Tip: locale.Text("vantage.director_tip"), Chosen: m.rig.directed, Keys: []ui.Key{ebiten.KeyP}}
	if m.showMenuRow(a, r.CutBottom(barRow), ruleCard{m.rules}, director) {
		m.rig.directed = !m.rig.directed
	}
}
