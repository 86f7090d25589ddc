// Package playback decides which turn of a match is on the screen. Updates and the passing of time go in; the turn
// to show, and how far it has been shown, come out.
package playback

import (
	"slices"
	"time"

	"stiny/engine"
	"stiny/game/session"
)

const (
	// RestTime is the rest after a turn, in which its results can be read.
	RestTime = 700 * time.Millisecond
	// Fastest is the highest speed, and that of a hurry.
	Fastest = 8
	// quickSpeed is that of a turn in which there was nothing to decide.
	quickSpeed = 4
)

// Playback shows turns one after another, from its history and then as they come.
type Playback struct {
	// History has the turns so far that the present viewer may see. It is never empty.
	History []session.Update
	// Progress is how much of a moving turn has been shown, from 0 to 1.
	Progress float32
	// Side is the team whose knowledge a spectator has chosen to share, or empty for everything.
	Side engine.Team

	Speed  int
	Paused bool
	// Hurrying outruns the speed, until the game's screen or a change of seat ends it.
	Hurrying bool
	// Quick raises a low speed, for a turn that the human was not asked about.
	Quick bool

	// updates is nil in a replay.
	updates <-chan session.Update
	// amend is applied to each update as it arrives. It may be nil.
	amend func(*session.Update)
	// at is the index in History of the turn that is being shown, if moving, or else has been.
	at     int
	moving bool
	rested time.Duration
	// stepping lets one turn through a pause.
	stepping bool
}

// New begins at the first of a history. Updates is nil for a replay.
func New(history []session.Update, updates <-chan session.Update) *Playback {
	return &Playback{History: history, Speed: 1, updates: updates}
}

// Amend applies a change to each update, both those in the history and those to come.
func (p *Playback) Amend(change func(*session.Update)) {
	p.amend = change
	for i := range p.History {
		change(&p.History[i])
	}
}

// Moving is true while a turn is being shown.
func (p *Playback) Moving() bool { return p.moving }

// Frozen is true while nothing moves because of a pause.
func (p *Playback) Frozen() bool { return p.Paused && !p.stepping }

// Rested is how long the results of the last turn have been shown.
func (p *Playback) Rested() time.Duration { return p.rested }

// At is the index in History of the turn that the scene shows.
func (p *Playback) At() int { return p.at }

// SettledAt is the index of the turn that the panels show: a turn's results wait for its end.
func (p *Playback) SettledAt() int {
	if p.moving {
		return p.at - 1
	}
	return p.at
}

// Current is the turn that the scene shows.
func (p *Playback) Current() *session.Update { return &p.History[p.at] }

// Settled is the turn that the panels show.
func (p *Playback) Settled() *session.Update { return &p.History[p.SettledAt()] }

// Newest is the last turn that has arrived.
func (p *Playback) Newest() *session.Update { return &p.History[len(p.History)-1] }

// View is a turn of the history as the chosen side knows it.
func (p *Playback) View(at int) engine.View { return p.History[at].Through(p.Side) }

// AtEnd is true if the scene shows the newest turn.
func (p *Playback) AtEnd() bool { return p.at == len(p.History)-1 }

// CaughtUp is true once all that has arrived has been shown to its end.
func (p *Playback) CaughtUp() bool { return !p.moving && p.AtEnd() }

// Advance lets time pass. Play adds to Progress for so many seconds of a moving turn. While held, no turn begins
// unless the human or a step is waiting for it.
func (p *Playback) Advance(elapsed time.Duration, play func(seconds float32), held bool) {
	speed := p.Speed
	if p.Quick {
		speed = max(speed, quickSpeed)
	}
	if p.Hurrying {
		speed = Fastest
	}
	if !p.moving {
		p.rested += elapsed
	}
	if p.Frozen() {
		return
	}
	if p.moving {
		play(float32(elapsed.Seconds()) * float32(speed))
		if p.Progress >= 1 {
			p.Skip()
		}
		return
	}
	restIsOver := p.rested*time.Duration(speed) >= RestTime && !held
	if restIsOver || p.asksHuman() || p.stepping {
		p.beginNextTurn()
	}
}

// asksHuman is true if any of the human's seats is to decide the turn after the current one.
func (p *Playback) asksHuman() bool {
	return p.Current().Deciding || slices.ContainsFunc(p.Current().Led, func(view engine.View) bool { return view.Deciding })
}

func (p *Playback) beginNextTurn() {
	if p.AtEnd() {
		select {
		case update := <-p.updates:
			if p.amend != nil {
				p.amend(&update)
			}
			p.History = append(p.History, update)
		default:
			return
		}
	}
	p.at++
	p.moving = true
	if p.Current().Viewer != p.History[0].Viewer || len(p.Current().Led) != len(p.History[0].Led) {
		// What was known in another seat is not shown in this one.
		p.History = p.History[p.at:]
		p.Hurrying = false
		p.Seek(0)
	}
}

// Seek shows the end of a turn of the history, or of the nearest that there is.
func (p *Playback) Seek(at int) {
	p.at = min(max(at, 0), len(p.History)-1)
	p.moving = false
	p.Progress = 0
	p.rested = 0
	p.stepping = false
}

// Skip shows the end of the turn that is moving.
func (p *Playback) Skip() { p.Seek(p.at) }

// TogglePause pauses or resumes.
func (p *Playback) TogglePause() {
	p.Paused = !p.Paused
	p.stepping = false
}

// Step lets one turn through a pause.
func (p *Playback) Step() { p.stepping = true }

// NextSpeed doubles the speed, and after the fastest begins again.
func (p *Playback) NextSpeed() {
	p.Speed *= 2
	if p.Speed > Fastest {
		p.Speed = 1
	}
}

// ToggleSide shares a team's knowledge, or shows everything again if that team was chosen.
func (p *Playback) ToggleSide(team engine.Team) {
	if p.Side == team {
		p.Side = ""
	} else {
		p.Side = team
	}
}
