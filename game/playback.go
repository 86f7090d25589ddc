package game

import (
	"time"

	"stiny/engine/shadows"
	"stiny/game/session"
	"stiny/game/stage/streets"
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

func (p *playback) advance(elapsed time.Duration, updates <-chan session.Update, moment streets.Moment) {
	if p.idle() {
		p.sinceSettled += elapsed
	}
	switch {
	case p.paused && !p.stepping:
	case !p.idle():
		p.play(float32(elapsed.Seconds())*float32(p.speed), moment)
	case p.sinceSettled*time.Duration(p.speed) >= beatTime || p.latest.View.Choice != nil || p.stepping:
		select {
		case update := <-updates:
			p.before, p.latest = p.latest.View, update
		default:
		}
	}
}

// play takes as long as real legs would. From the street that is half a minute,
// so it shows the start, cuts to just before the climax, and cuts again after it.
func (p *playback) play(seconds float32, moment streets.Moment) {
	const opening, closing, after = 3, 4, 2.5
	length := max(float32(turnTime.Seconds()), moment.Pace())
	p.progress += seconds / length
	now, climax := p.progress*length, moment.Climax()*length
	switch {
	case p.progress >= 1 || now > climax+after && length > opening+closing+after:
		p.skip()
	case now > opening && now < climax-closing-after:
		p.progress = (climax - closing) / length
	}
}

// skip ends the showing of a turn.
func (p *playback) skip() { p.before, p.progress, p.sinceSettled, p.stepping = nil, 0, 0, false }
