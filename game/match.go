package game

import (
	"stiny/engine/shadows"
	"stiny/game/session"
	"stiny/game/stage"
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
	// resultHidden lets the city be seen after the match has stopped.
	resultHidden bool
}

func newMatchScreen(s *session.Session) *matchScreen {
	live := s.Start()
	return &matchScreen{live: live, playback: playback{latest: live.First, speed: 1}}
}

func (m *matchScreen) leave(a *app) { a.endings = append(a.endings, m.live.Stop()) }

func (m *matchScreen) update(a *app) {
	u := a.ui
	m.playback.advance(a.elapsed, m.live.Updates)
	view := m.playback.settled()
	m.planner.follow(m.live, view, m.playback.idle())

	rest := u.Screen.Inset(ui.Margin, ui.Margin)
	bar := rest.CutBottom(barHeight)
	rest.CutBottom(ui.Gap)
	left, right := rest.CutLeft(castWidth), rest.CutRight(journalWidth)
	open := rest.Inset(ui.Gap, 0)

	moment := m.moment(a)
	m.rig.update(a, moment, open)
	m.showLabels(a, open)
	showNotice(a, m.live.District, open)
	m.showBanner(u, open)
	m.showStatus(u, &left, view)
	left.CutTop(ui.Gap)
	m.showCast(u, left, view)
	m.journal.show(u, right, m.live, view, &m.planner)
	m.showBar(a, bar, view)
	m.planner.showReport(u)
	m.showResult(a, view)

	moment.Camera, moment.Preview = m.rig.current, m.planner.preview()
	a.viewport.ask(moment)
}

func (m *matchScreen) moment(a *app) stage.Moment {
	return stage.Moment{
		District: m.live.District, View: m.playback.latest.View, Before: m.playback.before, Progress: m.playback.progress,
		Size: a.window, Scale: a.ui.Scale, Quality: a.Quality,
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
