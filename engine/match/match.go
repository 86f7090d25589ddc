// Package match is the turn loop: observe, decide, resolve, record, show. A
// game and its players go in, and a finished or paused game comes out.
package match

import (
	"context"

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
