// Package match is the turn loop: observe, decide, resolve, record, show. A
// game and its players go in, and a finished or paused game comes out.
package match

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"stiny/engine"
)

// Journal keeps what happens. If it fails, the match stops.
type Journal interface {
	// Answered is told of each answer as it arrives.
	Answered(engine.SeatID, engine.Answer) error
	// Unanswered is told of the calls made by a player that then failed.
	Unanswered(engine.SeatID, []engine.Call) error
	// Resolved is told of a turn's events before anything shows them.
	Resolved([]engine.Event) error
}

// Match is a game with a player in every seat.
type Match struct {
	Game    engine.Game
	Players map[engine.SeatID]engine.Player
	// Journal may be nil, to play without a record.
	Journal Journal
	// Decided holds decisions already recorded for the first turn to be played.
	// Their players are not asked again.
	Decided map[engine.SeatID]engine.Decision
	// InTurn asks the players one after another, which is quicker for bots.
	InTurn bool
	// Show, if set, is called after each turn, and may read the game. The next
	// turn is not begun until it returns.
	Show func()
}

// Play runs the match to its end. If it returns an [engine.Pause], the game
// stands before the turn that could not be completed.
func (m *Match) Play(ctx context.Context) error {
	for m.Game.Outcome() == nil {
		decisions, err := m.gather(ctx)
		if err != nil {
			return err
		}
		m.Decided = nil
		events := m.Game.Resolve(decisions)
		if m.Journal != nil {
			if err := m.Journal.Resolved(events); err != nil {
				return err
			}
		}
		if m.Show != nil {
			m.Show()
		}
	}
	return nil
}

type reply struct {
	seat   engine.SeatID
	answer engine.Answer
	err    error
}

// gather asks every actor at once. It waits for them all even after a failure,
// since the other replies may already have been paid for.
func (m *Match) gather(ctx context.Context) (map[engine.SeatID]engine.Decision, error) {
	if ctx.Err() != nil {
		return nil, interrupted()
	}
	decisions := map[engine.SeatID]engine.Decision{}
	maps.Copy(decisions, m.Decided)
	actors := m.Game.Actors()
	replies, asked := make(chan reply, len(actors)), 0
	for _, seat := range actors {
		if _, decided := decisions[seat]; decided {
			continue
		}
		player, observation := m.Players[seat], m.Game.Observe(seat)
		asked++
		ask := func() {
			answer, err := player.Decide(ctx, observation)
			replies <- reply{seat, answer, err}
		}
		if m.InTurn {
			ask()
		} else {
			go ask()
		}
	}
	var failure error
	for range asked {
		r := <-replies
		decisions[r.seat] = r.answer.Decision
		if r.err != nil && ctx.Err() != nil {
			r.err = interrupted()
		}
		failure = graver(graver(failure, r.err), m.note(r))
	}
	return decisions, failure
}

func (m *Match) note(r reply) error {
	var err error
	switch {
	case m.Journal == nil:
	case r.err == nil:
		err = m.Journal.Answered(r.seat, r.answer)
	case len(r.answer.Calls) > 0:
		err = m.Journal.Unanswered(r.seat, r.answer.Calls)
	}
	if err != nil {
		return fmt.Errorf("cannot record the answer of %s: %w", r.seat, err)
	}
	return nil
}

func interrupted() error {
	return &engine.Pause{Reason: engine.Interrupted, Cause: errors.New("the match was interrupted")}
}

// graver returns the error that the user most needs to hear of.
func graver(first, second error) error {
	if gravity(second) > gravity(first) {
		return second
	}
	return first
}

// gravity puts an error that waiting will not cure above a pause, and an outage above the cap that it may have used up.
func gravity(err error) int {
	pause, paused := errors.AsType[*engine.Pause](err)
	switch {
	case err == nil:
		return 0
	case !paused:
		return 4
	case pause.Reason == engine.Interrupted:
		return 3
	case pause.Reason == engine.Outage:
		return 2
	}
	return 1
}
