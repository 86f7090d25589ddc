package session

import (
	"errors"
	"fmt"

	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/record"
)

// Resume goes on with a paused or killed run. With no budget given, the cap is
// the run's latest or the default, whichever is lower: a folder may be a
// stranger's, so it cannot raise a cap or set a price.
func Resume(profile *Profile, dir string, budget *engine.Money) (*Session, error) {
	return resume(Options{Profile: profile, Out: dir, Windowed: true, LeadsTeam: true}, budget)
}

// Continue goes on with the run in o.Out, under the options' cap.
func Continue(o Options) (*Session, error) { return resume(o, &o.Budget) }

func resume(o Options, budget *engine.Money) (*Session, error) {
	run, err := record.Resume(o.Out)
	if err != nil {
		return nil, err
	}
	s := &Session{Run: run, protocol: run.Protocol, link: newWindowLink(run.Protocol.Players)}
	if run.Game.Outcome() != nil {
		return s, nil
	}
	o.Budget = min(run.Terms.Budget, o.Profile.MatchCap.Money())
	if budget != nil {
		o.Budget = *budget
	}
	if err := s.reseatPlayers(o); err != nil {
		_ = run.Close()
		return nil, fmt.Errorf("cannot resume the run %s: %w", o.Out, err)
	}
	return s, nil
}

// reseatPlayers makes the players of a resumed run, and records the terms that it goes on under.
func (s *Session) reseatPlayers(o Options) error {
	if err := o.checkOutsideSeats(s.protocol); err != nil {
		return err
	}
	if err := s.seatPlayers(o, s.Run.Spent(o.Profile.Released())); err != nil {
		return err
	}
	s.followTakeovers()
	if s.Human != engine.Spectator && !o.Windowed {
		if len(o.Outside) > 0 {
			return errors.New("a human has taken a seat in it; add --watch for a window")
		}
		return fault.New("a human has a seat in it; finish it with `stiny resume`")
	}
	return s.Run.Renew(s.protocol.Terms)
}

// followTakeovers puts the human where the run's record left them.
func (s *Session) followTakeovers() {
	s.Human, s.link.sawEverything = s.protocol.Human(s.Run.Takeovers)
	if len(s.Run.Takeovers) > 0 {
		s.led = nil
	}
}
