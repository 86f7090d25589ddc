package record

import (
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"stiny/engine"
)

// derivedInterval is the least time between two writings of the derived files, in a match between bots. Both kinds grow with
// the match and are replaced whole, so to write them for each of thousands of turns would take longer than to play those.
const derivedInterval = 250 * time.Millisecond

// derived is how far the files that can be made again from the record, the state and the diaries, lag behind it.
type derived struct {
	written time.Time
	// state is nil if they are up to date. events are those since they were written.
	state  []byte
	events []engine.Event
}

// writeDerived writes all of them.
func (r *Run) writeDerived(state []byte) error {
	if err := os.MkdirAll(r.path(diariesDir), dirMode); err != nil {
		return err
	}
	return r.writeStateAndDiaries(state, r.Protocol.Players)
}

// deriveTurn brings them up to date with a turn, unless that can wait.
func (r *Run) deriveTurn(state []byte, events []engine.Event) error {
	r.derived.state = state
	r.derived.events = append(r.derived.events, events...)
	if r.Game.Outcome() == nil && r.isBetweenBots() && time.Since(r.derived.written) < derivedInterval {
		return nil
	}
	return r.flushDerived()
}

func (r *Run) isBetweenBots() bool {
	isNoBot := func(entrant Entrant) bool { return !entrant.isBot() }
	return len(r.Takeovers) == 0 && !slices.ContainsFunc(r.Protocol.Players, isNoBot)
}

// flushDerived writes what has been put off, if anything has.
func (r *Run) flushDerived() error {
	waiting := r.derived
	if waiting.state == nil {
		return nil
	}
	defer func() { r.derived = derived{written: time.Now()} }()
	return r.writeStateAndDiaries(waiting.state, r.authorsIn(waiting.events))
}

// writeStateAndDiaries writes the files at once, since each waits for the disk, and a human waits for them all.
func (r *Run) writeStateAndDiaries(state []byte, authors []Entrant) error {
	var writers errgroup.Group
	writers.Go(func() error { return r.writeIndented(stateFile, state) })
	events := r.Game.Events()
	for _, author := range authors {
		writers.Go(func() error { return r.writeDiary(author, events) })
	}
	return writers.Wait()
}
