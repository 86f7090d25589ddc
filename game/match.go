package game

import (
	"time"

	"stiny/engine/shadows"
	"stiny/game/session"
	"stiny/game/stage/streets"
	"stiny/game/ui"
)

// Sizes of the panels around the map.
const (
	castWidth    = 244
	journalWidth = 272
	barHeight    = 62
)

// matchScreen shows a live match, to a spectator or to the human in it.
type matchScreen struct {
	live     *session.Live
	playback playback
	rig      rig
	planner  planner
	journal  journal
	clock    float64
	// resultHidden lets the city be seen after the match has stopped.
	resultHidden bool
}

func newMatchScreen(s *session.Session) *matchScreen {
	live := s.Start()
	return &matchScreen{live: live, playback: playback{latest: live.First, speed: 1}, rig: rig{vantage: overview}}
}

func (m *matchScreen) leave(a *app) { a.endings = append(a.endings, m.live.Stop()) }

func (m *matchScreen) update(a *app) {
	u := a.ui
	m.playback.advance(a.elapsed, m.live.Updates, m.moment(a))
	if !m.playback.idle() && !m.playback.paused {
		a.stirred = a.lastTick
	}
	if a.awake() && (!m.playback.paused || m.playback.stepping) {
		m.clock += a.elapsed.Seconds() * float64(m.playback.speed)
	}
	view := m.playback.settled()
	m.planner.follow(m.live, view, m.playback.idle())

	rest := u.Screen.Inset(ui.Margin, ui.Margin)
	bar := rest.CutBottom(barHeight)
	rest.CutBottom(ui.Gap)
	left, right := rest.CutLeft(castWidth), rest.CutRight(journalWidth)
	open := rest.Inset(ui.Gap, 0)

	moment := m.moment(a)
	// The scene comes first, since the panels lie on top of it.
	touch := u.Zone("scene", u.Screen, true)
	m.rig.update(a, moment, open, touch)
	m.showLabels(a, open, touch)
	showNotice(a, m.live.District, open)
	m.showBanner(u, open)
	m.showStatus(u, &left, view)
	left.CutTop(ui.Gap)
	m.showCast(a, left, view)
	m.journal.show(u, right, m.live, view, &m.planner)
	m.showBar(a, bar, view)
	m.planner.showReport(u)
	m.showResult(a, view)

	moment.Camera, moment.Preview = m.rig.current, m.planner.preview()
	a.viewport.ask(moment)
}

func (m *matchScreen) moment(a *app) streets.Moment {
	return streets.Moment{
		District: m.live.District, View: m.playback.latest.View, Before: m.playback.before, Progress: m.playback.progress,
		Fresh: m.playback.sinceSettled < 2*time.Second, Clock: m.clock, Dusk: streets.DuskAt(m.playback.settled().Played, m.live.Rules),
		Camera: m.rig.current, Size: a.window, Scale: a.ui.Scale,
	}
}

// stopped returns how the match ended, once all of it has been shown.
func (m *matchScreen) stopped() *session.Ending {
	if !m.playback.idle() {
		return nil
	}
	return m.live.Ending()
}

func spectating(view *shadows.View) bool { return view.Viewer == shadows.Spectator }
