package window

import (
	"time"

	"stiny/engine"
	"stiny/game/session"
)

const (
	// beatTime is the rest after a turn, in which its results can be read.
	beatTime = 700 * time.Millisecond
	fastest  = 8
)

// playback shows turns one after another, from its history and then as they come.
type playback struct {
	history []session.Update
	// updates is nil in a replay.
	updates <-chan session.Update
	// at is the turn of the history that is being shown, if moving, or else has been.
	at       int
	moving   bool
	progress float32
	// sinceSettled is how long that turn's results have been shown.
	sinceSettled time.Duration
	// eyes is the team whose knowledge a spectator has chosen to share. In the castle, any hides the roles.
	eyes engine.Team

	speed  int
	paused bool
	// stepping lets one turn through a pause, and hurrying outruns the speed.
	stepping, hurrying bool
	// standing is a hurry that began with no route, and so has no arrival to end it.
	standing bool
}

func (p *playback) idle() bool              { return !p.moving }
func (p *playback) atEnd() bool             { return p.at == len(p.history)-1 }
func (p *playback) latest() *session.Update { return &p.history[p.at] }

// shown is the turn that the panels show: a turn's results wait for its end.
func (p *playback) shown() int {
	if p.moving {
		return p.at - 1
	}
	return p.at
}

func (p *playback) settled() *session.Update { return &p.history[p.shown()] }

// advance does not begin a turn while held.
func (p *playback) advance(elapsed time.Duration, play func(seconds float32), held bool) {
	speed := p.speed
	if p.hurrying {
		speed = fastest
	}
	if p.idle() {
		p.sinceSettled += elapsed
	}
	switch {
	case p.paused && !p.stepping:
	case p.moving:
		if play(float32(elapsed.Seconds()) * float32(speed)); p.progress >= 1 {
			p.seek(p.at)
		}
	case p.sinceSettled*time.Duration(speed) >= beatTime && !held || p.latest().Deciding || p.stepping:
		p.next()
	}
}

func (p *playback) next() {
	if p.atEnd() {
		select {
		case update := <-p.updates:
			p.history = append(p.history, update)
		default:
			return
		}
	}
	// What was known in another seat is not shown in this one.
	if p.at, p.moving = p.at+1, true; p.latest().Viewer != p.history[0].Viewer {
		p.history, p.hurrying = p.history[p.at:], false
		p.seek(0)
	}
}

// seek shows the end of a turn of the history.
func (p *playback) seek(at int) {
	p.at, p.moving, p.progress, p.sinceSettled, p.stepping = min(max(at, 0), len(p.history)-1), false, 0, 0, false
}
