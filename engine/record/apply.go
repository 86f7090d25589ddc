package record

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"stiny/engine"
	"stiny/engine/fault"
)

// applyLine does again what one line of the record says was done.
func (r *replay) applyLine(number int, line decodedLine) error {
	if line.err != nil {
		return fault.New("line %d of %s is damaged (%w)", number, recordFile, line.err)
	}
	entry := line.entry
	if !r.mayComeNext(entry) {
		return fault.New("line %d of %s does not belong there", number, recordFile)
	}
	if r.readSchemas != nil {
		if err := r.readSchemas.restore(entry.Calls); err != nil {
			return fault.New("line %d of %s is damaged (%w)", number, recordFile, err)
		}
	}
	switch entry.Type {
	case ReserveEntry:
		r.reserved += entry.Reserved
		r.reservedAt = entry.At
	case ReplyEntry:
		r.firstReplies = append(r.firstReplies, entry)
	case TakeoverEntry:
		r.Takeovers = append(r.Takeovers, *entry.Takeover)
	case AnswerEntry:
		return r.applyAnswer(entry)
	case TurnEntry:
		return r.applyTurn(entry)
	case ResumeEntry:
		// What the last process left open was bought under its own terms.
		if err := r.endSitting(); err != nil {
			return err
		}
		r.Terms = *entry.Terms
	}
	return nil
}

// mayComeNext requires that an entry is of the turn that is due, and has what its type needs.
func (r *replay) mayComeNext(entry Entry) bool {
	if entry.Turn != r.Game.Turn() || r.Game.Outcome() != nil {
		return false
	}
	switch entry.Type {
	case ReserveEntry, AnswerEntry, TurnEntry:
		return true
	case ReplyEntry:
		return entry.Decision == nil
	case ResumeEntry:
		return entry.Terms != nil
	case TakeoverEntry:
		return entry.Takeover != nil && (entry.Takeover.Seat == "" || r.Protocol.hasSeat(entry.Takeover.Seat))
	}
	return false
}

func (r *replay) applyAnswer(answer Entry) error {
	seat := answer.Seat
	if _, decided := r.Decided[seat]; decided || !slices.Contains(r.Game.Actors(), seat) {
		return fault.New("%q was not due to answer", seat)
	}
	r.firstReplies = slices.DeleteFunc(r.firstReplies, func(reply Entry) bool { return reply.Seat == seat })
	if r.isVerifying {
		if err := r.checkPlayer(answer); err != nil {
			return err
		}
	}
	if err := r.settleCalls(answer); err != nil {
		return err
	}
	if answer.Decision == nil {
		r.noteBought(answer)
	} else {
		if answer.Ruling == nil || *answer.Ruling != r.Game.Judge(seat, *answer.Decision) {
			return fault.New("the action taken for %s does not follow from the recorded decision", seat)
		}
		r.Decided[seat] = *answer.Decision
	}
	r.count(answer)
	r.answers = append(r.answers, answer)
	return nil
}

// settleCalls releases what was reserved for an answer's calls, and checks their costs.
func (r *replay) settleCalls(answer Entry) error {
	entrant := r.Protocol.Entrant(answer.Seat)
	for _, call := range answer.Calls {
		r.reserved -= call.Reserved
		tariff := r.Terms.tariffOf(entrant, call.Model)
		if call.Cost != call.CostUnder(tariff) {
			return fault.New("the cost of a call by %s does not follow from its tokens and the prices", answer.Seat)
		}
	}
	return nil
}

// noteBought remembers a seat's first reply among calls that led to no decision.
func (r *replay) noteBought(answer Entry) {
	if _, earlier := r.bought[answer.Seat]; earlier {
		return
	}
	for _, call := range answer.Calls {
		if call.Error == "" {
			r.bought[answer.Seat] = call
			return
		}
	}
}

func (r *replay) applyTurn(commit Entry) error {
	if len(r.Decided) != len(r.Game.Actors()) {
		return fault.New("a decision is missing from %s", recordFile)
	}
	if commit.Turn == r.stopsIn {
		if err := r.checkState(); err != nil {
			return err
		}
		return errReached
	}
	for _, event := range r.Game.Resolve(r.Decided) {
		if err := r.checkEvent(event); err != nil {
			return err
		}
	}
	clear(r.Decided)
	clear(r.bought)
	r.stateHash = commit.StateHash
	if r.isStateCheckDue() {
		if err := r.checkState(); err != nil {
			return err
		}
	}
	if commit.Totals == nil || *commit.Totals != r.Totals {
		return fault.New("the total cost or count of replies is not the sum of the recorded answers")
	}
	r.show()
	return nil
}

// isStateCheckDue spares a mere reader most turns of a long match, whose state grows with each. The last state is always checked.
func (r *replay) isStateCheckDue() bool {
	const usualMatch, stride = 200, 50
	return r.isVerifying || r.played() <= usualMatch || r.played()%stride == 0
}

// checkState requires that the game's state has the hash that was last recorded.
func (r *replay) checkState() error {
	var err error
	if r.state, err = r.snapshots.AppendTo(r.state[:0]); err != nil {
		return err
	}
	if engine.HashOf(r.state) != r.stateHash {
		return fault.New("the state is not what the recorded decisions lead to")
	}
	return nil
}

func (r *replay) checkEvent(event engine.Event) error {
	want, err := event.MarshalJSON()
	if err != nil {
		return err
	}
	if event.ID > len(r.eventLines) || !sameJSON(want, r.eventLines[event.ID-1]) {
		return fault.New("event %d in %s is missing or is not what the recorded decisions lead to", event.ID, eventsFile)
	}
	return nil
}

// sameJSON ignores spacing, escapes and the order of keys.
func sameJSON(a, b []byte) bool {
	if bytes.Equal(a, b) {
		return true
	}
	var valueA, valueB any
	if json.Unmarshal(a, &valueA) != nil || json.Unmarshal(b, &valueB) != nil {
		return false
	}
	return reflect.DeepEqual(valueA, valueB)
}
