package record

import (
	"time"

	"stiny/engine"
	"stiny/engine/fault"
)

// Reserved records the worst case of a request about to be sent. Unlike the other
// methods, it may be called by a player while the turn's answers are gathered.
func (r *Run) Reserved(worst engine.Money) error {
	return r.appendEntry(Entry{Type: ReserveEntry, Turn: r.Game.Turn(), Reserved: worst, At: time.Now().UTC()})
}

// Answered records a decision with the game's ruling on it.
func (r *Run) Answered(seat engine.SeatID, answer engine.Answer) error {
	ruling := r.Game.Judge(seat, answer.Decision)
	return r.recordAnswer(Entry{Seat: seat, Calls: answer.Calls, Decision: &answer.Decision, Ruling: &ruling})
}

// Unanswered records calls that led to no decision.
func (r *Run) Unanswered(seat engine.SeatID, calls []engine.Call) error {
	return r.recordAnswer(Entry{Seat: seat, Calls: calls})
}

// recordAnswer fills in the entry's type, turn and player.
func (r *Run) recordAnswer(answer Entry) error {
	answer.Type = AnswerEntry
	answer.Turn = r.Game.Turn()
	if len(answer.Calls) > 0 {
		answer.Player = r.Protocol.Entrant(answer.Seat).Player
	}
	r.count(answer)
	return r.appendEntry(answer)
}

// Resolved records a turn.
func (r *Run) Resolved(events []engine.Event) error {
	r.Decided = nil
	r.bought = nil
	if err := r.recordTurn(events); err != nil {
		return fault.New("cannot record turn %d in %s: %w", r.played(), r.Dir, err)
	}
	return nil
}

// recordTurn commits a turn with its entry. The events come before that, and what comes after it can be made again.
func (r *Run) recordTurn(events []engine.Event) error {
	state, err := r.snapshot()
	if err != nil {
		return err
	}
	if err := r.appendEvents(events); err != nil {
		return err
	}
	commit := Entry{Type: TurnEntry, Turn: r.played(), StateHash: r.stateHash, Totals: &r.Totals}
	if err := r.appendEntry(commit); err != nil {
		return err
	}
	return r.deriveTurn(state, events)
}

// Renew records the terms under which a resumed, unfinished match goes on.
func (r *Run) Renew(terms Terms) error {
	r.Terms = terms
	return r.appendEntry(Entry{Type: ResumeEntry, Turn: r.Game.Turn(), Terms: &terms})
}

// SeatJournal lets one seat's player keep a reply that it has paid for and not yet made a decision of.
// Unlike the run's own methods, these may be called while the turn's answers are gathered.
type SeatJournal struct {
	run  *Run
	seat engine.SeatID
}

// Seat returns the journal of a seat.
func (r *Run) Seat(seat engine.SeatID) SeatJournal { return SeatJournal{run: r, seat: seat} }

// Keep records calls that the seat's answer will repeat. They count only if a crash keeps it from being written.
func (j SeatJournal) Keep(calls []engine.Call) error {
	player := j.run.Protocol.Entrant(j.seat).Player
	return j.run.appendEntry(Entry{Type: ReplyEntry, Turn: j.run.Game.Turn(), Seat: j.seat, Player: player, Calls: calls})
}

// Bought returns the reply that the seat had in this turn before the run was resumed.
func (j SeatJournal) Bought() (engine.Call, bool) {
	call, bought := j.run.bought[j.seat]
	return call, bought
}
