package record

import (
	"slices"
	"time"

	"stiny/engine"
)

// SeatJournal lets one seat's player keep a reply that it has paid for and not yet made a decision of.
// Unlike the run's own methods, these may be called while the turn's answers are gathered.
type SeatJournal struct {
	run  *Run
	seat engine.SeatID
}

// Seat returns the journal of a seat.
func (r *Run) Seat(seat engine.SeatID) SeatJournal { return SeatJournal{r, seat} }

// Keep records calls that the seat's answer will repeat. They count only if a crash keeps it from being written.
func (j SeatJournal) Keep(calls []engine.Call) error {
	r := j.run
	entry := Entry{Type: ReplyEntry, Turn: r.Game.Turn(), Seat: j.seat, Player: r.Protocol.Entrant(j.seat).Player, Calls: calls}
	return appendLines(r.path(recordFile), []Entry{entry}, true)
}

// Bought returns the reply that the seat had in this turn before the run was resumed.
func (j SeatJournal) Bought() (engine.Call, bool) {
	call, bought := j.run.bought[j.seat]
	return call, bought
}

// noteBought remembers the first reply among calls that led to no decision.
func (p *replay) noteBought(e Entry) {
	i := slices.IndexFunc(e.Calls, func(call engine.Call) bool { return call.Error == "" })
	if _, earlier := p.bought[e.Seat]; i >= 0 && !earlier {
		p.bought[e.Seat] = e.Calls[i]
	}
}

// unsettled is an amount that may have been billed at a moment.
type unsettled struct {
	at     time.Time
	amount engine.Money
}

// Spent is what counts against the run's cap: its cost, and what is unsettled since the user last released such calls.
func (r *Run) Spent(released time.Time) engine.Money {
	spent := max(r.Totals.Cost, 0)
	for _, u := range r.unsettled {
		if !u.at.Before(released) {
			spent += u.amount
		}
	}
	return spent
}
