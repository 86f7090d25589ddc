package record

import (
	"errors"

	"github.com/gofrs/flock"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
)

// Run is a run folder and the game that it holds. One from [Create] or [Resume]
// is the journal of its match, and must be closed.
type Run struct {
	Dir      string
	Protocol Protocol
	Game     engine.Game
	// District is nil for a game with no map.
	District *district.District
	Totals   Totals
	// Terms are the protocol's, or those of the latest resumption.
	Terms Terms
	// Decided holds what was recorded for the next turn before a pause.
	Decided   map[engine.SeatID]engine.Decision
	Takeovers []Takeover

	calls   callStats
	schemas writtenSchemas
	derived derived
	// bought has the replies of the next turn that a pause left without a decision.
	bought    map[engine.SeatID]engine.Call
	snapshots engine.Snapshots
	stateHash engine.Hash
	lock      *flock.Flock
	// madeDir is true if Create made the folder itself.
	madeDir bool
}

// History is what has happened in the run's game so far.
func (r *Run) History() engine.History { return engine.HistoryOf(r.Protocol.Setup(r.District), r.Game) }

// Close writes what has been put off, and lets another process open the run.
func (r *Run) Close() error {
	flushErr := r.flushDerived()
	return errors.Join(flushErr, r.lock.Close())
}

func (r *Run) acquireLock() error {
	r.lock = flock.New(r.path(lockFile))
	locked, err := r.lock.TryLock()
	if err == nil && !locked {
		return fault.New("another process is playing it")
	}
	return err
}

// played is the number of whole turns.
func (r *Run) played() int { return r.Game.Turn() - 1 }

// snapshot returns the game's state, and keeps its hash.
func (r *Run) snapshot() ([]byte, error) {
	state, err := r.snapshots.AppendTo(nil)
	r.stateHash = engine.HashOf(state)
	return state, err
}

// count adds an answer to the run's sums.
func (r *Run) count(answer Entry) {
	r.Totals.add(answer)
	for _, call := range answer.Calls {
		r.calls.add(answer.Seat, call)
	}
}
