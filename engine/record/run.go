package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"stiny/engine"
	"stiny/engine/atomicfile"
	"stiny/engine/district"
)

// Run is a run folder and the game that it holds. One from [Create] or [Resume]
// is the journal of its match, and must be closed.
type Run struct {
	Dir      string
	Protocol Protocol
	Game     engine.Game
	// District is nil for the castle.
	District *district.District
	Totals   Totals
	// Terms are the protocol's, or those of the latest resumption.
	Terms Terms
	// Decided holds what was recorded for the next turn before a pause.
	Decided map[engine.SeatID]engine.Decision

	Takeovers []Takeover

	// visit, if set, is shown the run as it is re-simulated.
	visit     func(*Run, []Entry)
	models    map[engine.ModelID]Usage
	calls     engine.Scorecard
	versions  map[engine.SeatID][]string
	unsettled []unsettled
	// bought has the replies of the next turn that a pause left without a decision.
	bought    map[engine.SeatID]engine.Call
	stateHash engine.Hash
	lock      *flock.Flock
	// madeDir is true if Create made the folder itself.
	madeDir bool
}

// Summary reports where the run stands.
func (r *Run) Summary() Summary {
	s := Summary{
		Game: r.Protocol.Game, Rules: r.Protocol.Rules.Title(), Map: r.Protocol.Map, Seed: r.Protocol.Seed,
		Players: map[engine.SeatID]string{}, Reason: Unfinished, Turns: r.Game.Turn() - 1, Run: r.Dir, Budget: r.Terms.Budget,
		Totals: r.Totals, Models: maps.Clone(r.models), StateHash: r.stateHash, Takeovers: r.Takeovers, Origin: r.Protocol.Origin,
		Measures: r.Measures().ByTeam(r.Game.Seats()),
	}
	for _, entrant := range r.Protocol.Players {
		s.Players[entrant.ID] = entrant.Player
	}
	if outcome := r.Game.Outcome(); outcome != nil {
		s.Winner, s.Reason = &outcome.Winner, outcome.Reason
	}
	return s
}

// Reserved records the worst case of a request about to be sent. Unlike the other
// methods, it may be called by a player while the turn's answers are gathered.
func (r *Run) Reserved(worst engine.Money) error {
	entry := Entry{Type: ReserveEntry, Turn: r.Game.Turn(), Reserved: worst, At: time.Now().UTC()}
	return appendLines(r.path(recordFile), []Entry{entry}, true)
}

// Answered records a decision with the game's ruling on it.
func (r *Run) Answered(seat engine.SeatID, answer engine.Answer) error {
	ruling := r.Game.Judge(seat, answer.Decision)
	return r.note(Entry{Type: AnswerEntry, Turn: r.Game.Turn(), Seat: seat, Calls: answer.Calls, Decision: &answer.Decision, Ruling: &ruling})
}

// Unanswered records calls that led to no decision.
func (r *Run) Unanswered(seat engine.SeatID, calls []engine.Call) error {
	return r.note(Entry{Type: AnswerEntry, Turn: r.Game.Turn(), Seat: seat, Calls: calls})
}

// Resolved records a turn. Its entry is the commit: the events come before it,
// and what comes after it can be made again.
func (r *Run) Resolved(events []engine.Event) error {
	r.Decided, r.bought = nil, nil
	state, err := r.snapshot()
	if err == nil {
		err = appendLines(r.path(eventsFile), events, true)
	}
	if err == nil {
		err = r.note(Entry{Type: TurnEntry, Turn: r.Game.Turn() - 1, StateHash: r.stateHash, Totals: &r.Totals})
	}
	if err == nil {
		err = cmp.Or(r.writeIndented(stateFile, state), r.writeDiaries(events))
	}
	if err != nil {
		return fmt.Errorf("cannot record turn %d in %s: %w", r.Game.Turn()-1, r.Dir, err)
	}
	return nil
}

// Close lets another process open the run.
func (r *Run) Close() error { return r.lock.Close() }

func (r *Run) path(name string) string { return filepath.Join(r.Dir, name) }

func (r *Run) acquire() error {
	r.lock = flock.New(r.path(lockFile))
	locked, err := r.lock.TryLock()
	if err == nil && !locked {
		return errors.New("another process is playing it")
	}
	return err
}

// snapshot returns the game's state, and keeps its hash.
func (r *Run) snapshot() ([]byte, error) {
	state, err := r.Game.Snapshot()
	r.stateHash = engine.HashOf(state)
	return state, err
}

// note appends an entry. Only a free answer may be lost in a power cut.
func (r *Run) note(e Entry) error {
	if len(e.Calls) > 0 {
		e.Player = r.Protocol.Entrant(e.Seat).Player
	}
	r.count(e)
	return appendLines(r.path(recordFile), []Entry{e}, e.Type != AnswerEntry || len(e.Calls) > 0)
}

func (r *Run) writeIndented(name string, compact []byte) error {
	var out bytes.Buffer
	if err := json.Indent(&out, compact, "", "  "); err != nil {
		return err
	}
	return atomicfile.Write(r.path(name), append(out.Bytes(), '\n'))
}

func appendLines[Line Entry | engine.Event](path string, lines []Line, durable bool) error {
	var out bytes.Buffer
	for _, line := range lines {
		if err := json.NewEncoder(&out).Encode(line); err != nil {
			return err
		}
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	if _, err = f.Write(out.Bytes()); err == nil && durable {
		err = f.Sync()
	}
	return cmp.Or(err, f.Close())
}
