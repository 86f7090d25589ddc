package record

import (
	"errors"
	"slices"

	"stiny/engine"
	"stiny/engine/fault"
)

// Turn is a run as it stood while one turn was being decided. Its Game has played the turns before, and
// Decided has what the seats then decided.
type Turn struct {
	*Run
	Number int
	// StateHash is that of the state before it.
	StateHash engine.Hash
	// Answers are the turn's lines of the record, with whole schemas. A seat has more than one if a pause came between its calls.
	Answers []Entry
	// Acted lists the earlier turns in which each seat decided.
	Acted map[engine.SeatID][]int
}

// errReached ends a replay that has come to the turn that was wanted.
var errReached = errors.New("the turn is reached")

// ReadTurn opens a run at a turn that it has played, or at the one that it is paused in. It writes nothing
// and looks at no later turn, so the match may be going on meanwhile.
func ReadTurn(dir string, number int) (*Turn, error) {
	turn := &Turn{Run: &Run{Dir: dir}, Number: number, Acted: map[engine.SeatID][]int{}}
	r := replay{Run: turn.Run, stopsIn: number, readSchemas: readSchemas{}}
	r.visit = func(_ *Run, answers []Entry) {
		for _, answer := range answers {
			if answer.Decision != nil {
				turn.Acted[answer.Seat] = append(turn.Acted[answer.Seat], answer.Turn)
			}
		}
	}
	if err := r.play(); err != nil && !errors.Is(err, errReached) {
		return nil, cannotRead(dir, err)
	}
	isOver := r.Game.Outcome() != nil
	if r.Game.Turn() != number || isOver {
		last := r.Game.Turn()
		if isOver {
			last = r.played()
		}
		return nil, fault.New("the run %s has no turn %d; its turns are 1 to %d", dir, number, last)
	}
	turn.StateHash = r.stateHash
	turn.Answers = r.answers
	return turn, nil
}

// Acts reports whether a seat has a decision to make in the turn.
func (t *Turn) Acts(seat engine.SeatID) bool { return slices.Contains(t.Game.Actors(), seat) }

// LastActed returns the latest earlier turn in which a seat decided, or 0.
func (t *Turn) LastActed(seat engine.SeatID) int {
	turns := t.Acted[seat]
	if len(turns) == 0 {
		return 0
	}
	return turns[len(turns)-1]
}

// NextActed reads on, and returns the first later turn in which a seat acts, or 0.
func (t *Turn) NextActed(seat engine.SeatID) (int, error) {
	next := 0
	_, err := Walk(t.Dir, func(r *Run, _ []Entry) {
		if next == 0 && r.Game.Turn() > t.Number && slices.Contains(r.Game.Actors(), seat) {
			next = r.Game.Turn()
		}
	})
	return next, err
}

// IsRepeated reports whether the turn's decisions were taken over from the run's origin.
func (t *Turn) IsRepeated() bool { return t.Protocol.repeats(t.Number) }

// IsHumans reports whether the human had a seat in the turn.
func (t *Turn) IsHumans(seat engine.SeatID) bool {
	return t.Protocol.isHumans(seat, t.Number, t.Takeovers)
}
