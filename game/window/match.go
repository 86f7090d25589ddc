package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/games"
	"stiny/game/session"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/game/ui"
	"stiny/scene/render"
)

// Sizes of the panels around the scene.
const (
	castWidth    = 244
	journalWidth = 272
	barHeight    = 96
)

// matchScreen is what the screens of both games share: a match shown live to a spectator or
// to the human in it, or as a replay.
type matchScreen struct {
	session.MatchInfo
	// One of live and replay is set.
	live   *session.Live
	replay *session.Replay
	// wish is the seat that the human has asked for and not yet got.
	wish *engine.SeatID
	// dealt is true for a match that was set up in this window, and so can be again.
	dealt bool

	playback playback
	journal  journal
	result   result
	clock    float64
	// marked is the last turn whose sound and photo have been seen to.
	marked int
}

// showMatch opens a match on its game's screen.
func (a *app) showMatch(m *matchScreen, history ...session.Update) {
	m.playback, m.marked = playback{history: history, speed: 1}, history[0].Played
	if m.live != nil {
		m.playback.updates = m.live.Updates
	}
	if m.District == nil {
		a.show(&castleScreen{matchScreen: m})
		return
	}
	m.District = a.familiar(m.District)
	a.show(newPursuitScreen(m))
}

func (m *matchScreen) leave(a *app) {
	if m.live != nil {
		a.endings = append(a.endings, m.live.Stop())
	}
}

// layout is where the panels go, and the open part between them.
type layout struct{ left, right, tools, bar, open ui.Rect }

func layOut(u *ui.UI) (l layout) {
	rest := u.Screen.Inset(ui.Margin, ui.Margin)
	l.bar = rest.CutBottom(barHeight)
	l.tools = l.bar.CutLeft(castWidth)
	l.bar.CutLeft(ui.Gap)
	rest.CutBottom(ui.Gap)
	l.left, l.right = rest.CutLeft(castWidth), rest.CutRight(journalWidth)
	l.open = rest.Inset(ui.Gap, 0)
	return l
}

// advance lets time pass, unless a dialog is open. Play moves a turn on by some seconds. It
// reports whether the viewer has changed seats.
func (m *matchScreen) advance(a *app, play func(seconds float32), held bool) (reseated bool) {
	p := &m.playback
	if len(a.overlays) > 0 {
		return false
	}
	p.advance(a.elapsed, play, held)
	if reseated = m.wish != nil && p.latest().Viewer == *m.wish; reseated {
		m.wish = nil
	}
	if !p.idle() && !p.paused {
		a.stirred = a.lastTick
	}
	if a.awake() && (!p.paused || p.stepping) && (!p.idle() || !a.preferences.ReducedMotion) {
		m.clock += a.elapsed.Seconds() * float64(p.speed)
	}
	return reseated
}

// justSettled is true once for each turn that has been shown to its end.
func (m *matchScreen) justSettled() bool {
	p := &m.playback
	if !p.idle() || p.latest().Played == m.marked {
		return false
	}
	m.marked = p.latest().Played
	return true
}

// narrator words a turn of the history, through the eyes that a spectator has chosen.
func (m *matchScreen) narrator(at int) story.Narrator {
	view := m.playback.history[at].Through(m.playback.eyes)
	return games.MustFind(m.Rules.Game()).Narrator(m.District, view)
}

// finish shows what lies over everything else.
func (m *matchScreen) finish(a *app) {
	if len(a.overlays) == 0 {
		m.showResult(a)
	}
	if a.ui.Pressed(ebiten.KeyEscape) {
		a.open(matchMenu{m})
	}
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

// thinking reports whether a spectator is waiting for a seat's player. A human is never told.
func (m *matchScreen) thinking(seat engine.SeatID) bool {
	p := &m.playback
	return m.live != nil && p.latest().Spectating() && p.idle() && p.atEnd() && p.sinceSettled > time.Second/4 && m.live.Thinking(seat)
}

// commit hands in the human's decision, and clears what was typed for it.
func (m *matchScreen) commit(d engine.Decision) {
	m.live.Commit(m.playback.latest().Viewer, d)
	m.journal.message, m.journal.diary = "", ""
}

// takeSeat asks to play a character, or to watch. A replay goes on as a new run.
func (m *matchScreen) takeSeat(a *app, seat engine.SeatID) {
	a.overlays = nil
	if m.replay != nil {
		a.confirmSpending(m.replay.Protocol, a.Match.Budget, func() { a.play(m.replay.PlayOn(a.Match, m.playback.settled().Played, seat)) })
		return
	}
	m.live.Wish(seat)
	m.wish, m.playback.paused, m.journal.message, m.journal.diary = &seat, false, "", ""
	m.playback.seek(len(m.playback.history) - 1)
}

// canTakeSeat is false once a change of seat could no longer take effect.
func (m *matchScreen) canTakeSeat() bool {
	if m.replay != nil {
		return m.playback.settled().Outcome == nil
	}
	return m.wish == nil && m.live.Ending() == nil && m.playback.history[len(m.playback.history)-1].Outcome == nil
}

// photograph keeps a scene in the run's folder, if its turn has just been played.
func (m *matchScreen) photograph(a *app, scene stage.Scene) {
	if p := &m.playback; m.live == nil || !p.atEnd() {
		return
	}
	path, quality := record.PhotoPath(m.Dir, m.playback.latest().Played), render.Low
	if a.viewport.quick.Load() {
		quality = render.High
	}
	a.onStage(func(s *stage.Stage) func() {
		img, err := shot.Take(s, []stage.Scene{scene}, quality, true)
		return func() {
			a.later(func() func() {
				if err == nil {
					err = shot.Save(path, img)
				}
				return func() { a.complain(err) }
			})
		}
	})
}
