package game

import (
	"time"

	"stiny/engine/shadows"
	"stiny/game/session"
)

const (
	// turnTime is how long a turn's movement is shown for, at normal speed.
	turnTime = 2400 * time.Millisecond
	// beatTime is the rest after a turn, in which its results can be read.
	beatTime = 700 * time.Millisecond
	fastest  = 8
)

// playback shows turns one after another.
type playback struct {
	latest session.Update
	// before is the view of the turn before, while the latest is being shown.
	before   *shadows.View
	progress float32
	// sinceSettled is how long the latest turn's results have been shown.
	sinceSettled time.Duration

	speed  int
	paused bool
	// stepping lets one turn through a pause.
	stepping bool
}

func (p *playback) idle() bool { return p.before == nil }

// settled is the view that the panels show: a turn's results wait for its end.
func (p *playback) settled() *shadows.View {
	if p.idle() {
		return p.latest.View
	}
	return p.before
}

func (p *playback) advance(elapsed time.Duration, updates <-chan session.Update) {
	if p.idle() {
		p.sinceSettled += elapsed
	}
	switch {
	case p.paused && !p.stepping:
	case !p.idle():
		if p.progress += float32(elapsed) * float32(p.speed) / float32(turnTime); p.progress >= 1 {
			p.skip()
		}
	case p.sinceSettled*time.Duration(p.speed) >= beatTime || p.latest.View.Choice != nil || p.stepping:
		select {
		case update := <-updates:
			p.before, p.latest = p.latest.View, update
		default:
		}
	}
}

// skip ends the showing of a turn.
func (p *playback) skip() { p.before, p.progress, p.sinceSettled, p.stepping = nil, 0, 0, false }
