package session

import (
	"cmp"
	"context"

	"stiny/engine"
	"stiny/engine/record"
)

// Live is a match being played behind a window. It is all that a screen holds of
// the match, and gives out nothing that its viewer may not know.
type Live struct {
	MatchInfo
	// First is where the match stands as it opens.
	First Update
	// Updates has one update for each turn. The match gets at most one turn ahead
	// of its reader, so a reader that pauses also stops the spending.
	Updates <-chan Update

	table  *table
	cancel context.CancelFunc
	done   chan struct{}
	ending Ending
}

// Ending is how a live match stopped. Err is nil if it was played to the end.
type Ending struct {
	Summary record.Summary
	Err     error
}

// Start plays the match in the background until it ends or is stopped.
func (s *Session) Start() *Live {
	ctx, cancel := context.WithCancel(context.Background())
	updates := make(chan Update)
	live := &Live{
		MatchInfo: matchInfoOf(s.Run), First: s.update(), Updates: updates,
		table: s.table, cancel: cancel, done: make(chan struct{}),
	}
	go func() {
		defer close(live.done)
		var unrecorded error
		summary, err := s.Play(ctx, func() {
			if err := s.hand(ctx, updates); err != nil {
				unrecorded = err
				cancel()
			}
		})
		live.ending.Summary, live.ending.Err = summary, cmp.Or(unrecorded, err)
	}()
	return live
}

// hand waits for the reader to take a turn, as whoever they wish to be by then.
func (s *Session) hand(ctx context.Context, updates chan<- Update) error {
	for wish := s.table.risen; ; {
		if len(s.table.wishes) > 0 {
			wish = new(<-s.table.wishes)
		}
		if wish != nil {
			if err := s.reseat(*wish); err != nil {
				return err
			}
		}
		select {
		case seat := <-s.table.wishes:
			wish = &seat
		case updates <- s.update():
			return nil
		case <-ctx.Done():
			return nil
		}
	}
}

func (s *Session) update() Update {
	if s.Human == engine.Spectator {
		return spectate(s.Run, s.table.latestCalls())
	}
	return updateFor(s.Run, s.Human)
}

// Commit hands in the human's decision for a seat, in the turn on offer. Call it once a turn.
func (l *Live) Commit(_ engine.SeatID, decision engine.Decision) { l.table.decisions <- decision }

// Wish asks for another seat, or to be the spectator. Neither commit nor wish
// again until an update has that viewer.
func (l *Live) Wish(seat engine.SeatID) { l.table.wishes <- seat }

// Thinking reports whether a seat's player is being waited for. It is for a spectator only.
func (l *Live) Thinking(seat engine.SeatID) bool {
	l.table.mu.Lock()
	defer l.table.mu.Unlock()
	return l.table.thinking[seat]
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
