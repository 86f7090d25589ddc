package game

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/session"
	"stiny/game/stage/streets"
	"stiny/game/ui"
)

// Sizes of the panels around the map.
const (
	castWidth    = 244
	journalWidth = 272
	barHeight    = 96
)

// matchScreen shows a match: live to a spectator or to the human in it, or as a replay.
type matchScreen struct {
	session.Programme
	// One of live and replay is set.
	live   *session.Live
	replay *session.Replay
	// wish is the seat that the human has asked for and not yet got.
	wish *engine.SeatID
	// dealt is true for a match that was set up in this window, and so can be again.
	dealt bool

	playback playback
	rig      rig
	planner  planner
	journal  journal
	speech   speech
	minimap  minimap
	result   result
	clock    float64
	// marked is the last turn whose sound and photo have been seen to.
	marked *shadows.View
}

func newMatchScreen(programme session.Programme, live *session.Live, history ...session.Update) *matchScreen {
	m := &matchScreen{Programme: programme, live: live, playback: playback{history: history, speed: 1}, rig: rig{vantage: overview}, marked: history[0].View}
	m.rig.directed = spectating(history[0].View)
	if live != nil {
		m.playback.updates = live.Updates
	}
	return m
}

func (m *matchScreen) leave(a *app) {
	if m.live != nil {
		a.endings = append(a.endings, m.live.Stop())
	}
}

func (m *matchScreen) update(a *app) {
	u := a.ui
	m.advance(a)
	view := m.playback.settled()
	m.planner.follow(m, view)

	rest := u.Screen.Inset(ui.Margin, ui.Margin)
	bar := rest.CutBottom(barHeight)
	rest.CutBottom(ui.Gap)
	left, right := rest.CutLeft(castWidth), rest.CutRight(journalWidth)
	open := rest.Inset(ui.Gap, 0)

	moment := m.moment(a)
	// The scene comes first, since the panels lie on top of it.
	touch := u.Zone(ui.Scene, u.Screen, true)
	m.showGuide(a, &open, view)
	m.rig.update(a, moment, open, touch)
	m.showLabels(a, open, touch)
	m.planner.ignoreRestingPointer(u)
	showNotice(a, m.District, open)
	m.showBanner(u, open)
	m.showMinimap(a, &open, moment)
	m.speech.show(u, open)
	m.showBar(a, bar, view)
	m.showStatus(u, &left, view)
	left.CutTop(ui.Gap)
	m.showCast(a, left, view)
	m.journal.show(u, right, m, view)
	m.planner.showReport(u)
	if len(a.overlays) == 0 {
		m.showResult(a)
	}
	if u.Pressed(ebiten.KeyEscape) {
		a.open(matchMenu{m})
	}

	moment.Camera, moment.Preview = m.rig.current, m.planner.preview()
	a.viewport.ask(moment)
}

// advance lets time pass, unless a dialog is open.
func (m *matchScreen) advance(a *app) {
	p := &m.playback
	if len(a.overlays) > 0 {
		return
	}
	p.advance(a.elapsed, m.moment(a), m.speech.holds())
	if m.wish != nil && p.latest().View.Viewer == *m.wish {
		m.wish, m.rig.directed = nil, *m.wish == engine.Spectator
		m.rig.showOverview()
	}
	if !p.idle() && !p.paused {
		a.stirred = a.lastTick
	}
	if a.awake() && (!p.paused || p.stepping) && (!p.idle() || !a.preferences.ReducedMotion) {
		m.clock += a.elapsed.Seconds() * float64(p.speed)
	}
	m.speech.advance(a.elapsed*time.Duration(p.speed), m)
	m.markTurn(a)
}

func (m *matchScreen) moment(a *app) streets.Moment {
	p := &m.playback
	moment := streets.Moment{
		District: m.District, View: p.view(p.at), Progress: p.progress, Language: a.preferences.Language,
		Fresh: p.sinceSettled < 2*time.Second, Clock: m.clock, Dusk: streets.DuskAt(p.settled().Played, m.Rules),
		Camera: m.rig.current, Size: a.window, Scale: a.ui.Scale, Senses: [2]district.Length{m.Rules.Sight},
	}
	if !p.idle() {
		moment.Before = p.settled()
	}
	if moment.View.Team == shadows.Shadows {
		moment.Senses[1] = m.Rules.Earshot
	}
	return moment
}

// stopped returns how the match ended, once all of it has been shown.
func (m *matchScreen) stopped() *session.Ending {
	switch {
	case !m.playback.idle() || !m.playback.atEnd():
		return nil
	case m.live != nil:
		return m.live.Ending()
	case m.replay.Summary.Winner != nil:
		return &session.Ending{Summary: m.replay.Summary}
	}
	return nil
}

// takeSeat asks to play a character, or to watch. A replay goes on as a new run.
func (m *matchScreen) takeSeat(a *app, seat engine.SeatID) {
	a.overlays = nil
	if m.replay != nil {
		a.confirmSpending(m.replay.Protocol, func() { a.play(m.replay.PlayOn(a.Match, m.playback.settled().Played, seat)) })
		return
	}
	m.live.Wish(seat)
	m.wish, m.playback.paused = &seat, false
	m.playback.seek(len(m.playback.history) - 1)
}

// canTakeSeat is false once a change of seat could no longer take effect.
func (m *matchScreen) canTakeSeat() bool {
	if m.replay != nil {
		return m.playback.settled().Outcome == nil
	}
	return m.wish == nil && m.live.Ending() == nil && m.playback.history[len(m.playback.history)-1].View.Outcome == nil
}

func spectating(view *shadows.View) bool { return view.Viewer == engine.Spectator }
