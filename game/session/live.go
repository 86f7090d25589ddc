package session

import (
	"context"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
)

// Live is a match being played behind a window. It is all that a screen holds of
// the match, and gives out nothing that its viewer may not know.
type Live struct {
	District *district.District
	Rules    shadows.Rules
	// Players says who plays each seat.
	Players map[engine.SeatID]string
	// Human is nil for a spectator.
	Human *Human
	// First is where the match stands as it opens.
	First Update
	// Updates has one update for each turn. The match gets at most one turn ahead
	// of its reader, so a reader that pauses also stops the spending.
	Updates <-chan Update

	cancel context.CancelFunc
	done   chan struct{}
	ending Ending
}

// Update is a view, and what a spectator may know beside it.
type Update struct {
	View *shadows.View
	// Cost stays zero for a human, to whom it could hint at what opponents say.
	Cost engine.Money
}

// Ending is how a live match stopped. Err is nil if it was played to the end.
type Ending struct {
	Summary record.Summary
	Err     error
	// Budget is the cap that it was played under.
	Budget engine.Money
}

// Start plays the match in the background until it ends or is stopped.
func (s *Session) Start() *Live {
	game := s.Run.Game.(*shadows.Game)
	update := func() Update {
		if s.Human == nil {
			return Update{View: game.View(shadows.Spectator), Cost: s.Run.Totals.Cost}
		}
		view := game.View(s.Human.Seat)
		if _, decided := s.Run.Decided[s.Human.Seat]; decided {
			view.Choice = nil
		}
		return Update{View: view}
	}
	ctx, cancel := context.WithCancel(context.Background())
	updates := make(chan Update)
	live := &Live{
		District: game.District, Rules: game.Rules, Players: s.Run.Summary().Players, Human: s.Human,
		First: update(), Updates: updates, cancel: cancel, done: make(chan struct{}), ending: Ending{Budget: s.Run.Terms.Budget},
	}
	go func() {
		defer close(live.done)
		live.ending.Summary, live.ending.Err = s.Play(ctx, func() {
			select {
			case updates <- update():
			case <-ctx.Done():
			}
		})
	}()
	return live
}

// Ending returns nil while the match is going on.
func (l *Live) Ending() *Ending {
	select {
	case <-l.done:
		return &l.ending
	default:
		return nil
	}
}

// Stop interrupts the match, and waits until its run is closed.
func (l *Live) Stop() Ending {
	l.cancel()
	<-l.done
	return l.ending
}
