package session

import (
	"context"

	"stiny/ai/chances"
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

	link   *windowLink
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
		MatchInfo: matchInfoOf(s.Run),
		First:     s.update(),
		Updates:   updates,
		link:      s.link,
		cancel:    cancel,
		done:      make(chan struct{}),
	}
	go func() {
		defer close(live.done)
		live.ending = s.playLive(ctx, cancel, updates)
	}()
	return live
}

// playLive stops the match if a take-over cannot be recorded.
func (s *Session) playLive(ctx context.Context, stop context.CancelFunc, updates chan<- Update) Ending {
	var takeoverErr error
	summary, err := s.Play(ctx, func() {
		if err := s.sendUpdate(ctx, updates); err != nil {
			takeoverErr = err
			stop()
		}
	})
	if takeoverErr != nil {
		err = takeoverErr
	}
	return Ending{Summary: summary, Err: err}
}

// sendUpdate waits for the reader to take a turn, as whoever they wish to be by then.
func (s *Session) sendUpdate(ctx context.Context, updates chan<- Update) error {
	wish := s.link.midTurnWish
	for {
		if len(s.link.wishes) > 0 {
			wish = new(<-s.link.wishes)
		}
		if wish != nil {
			if err := s.moveHuman(*wish); err != nil {
				return err
			}
		}
		select {
		case seat := <-s.link.wishes:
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
		update := spectatorUpdate(s.Run, s.link.latestCalls())
		// A game with no bots has no chances.
		update.Position, _ = chances.PositionOf(s.Run.Protocol.Setup(s.Run.District), s.Run.Game)
		return update
	}
	update := updateFor(s.Run, s.Human)
	for _, seat := range s.led {
		update.Led = append(update.Led, viewFor(s.Run, seat))
	}
	return update
}

// Commit hands in the human's decision for one of their seats. Call it once a turn for each that is deciding.
func (l *Live) Commit(seat engine.SeatID, decision engine.Decision) {
	l.link.decisions[seat] <- decision
}

// Wish asks for another seat, or to be the spectator, and ends the leading of a team. Neither commit nor
// wish again until an update has that viewer.
func (l *Live) Wish(seat engine.SeatID) { l.link.wishes <- seat }

// Thinking reports whether a seat's player is being waited for. It is for a spectator only.
func (l *Live) Thinking(seat engine.SeatID) bool { return l.link.isThinking(seat) }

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
