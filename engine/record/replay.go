package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// replay re-simulates a run folder, and stops at the first difference.
type replay struct {
	*Run
	// reserved is what was set aside for requests whose calls are not yet recorded.
	reserved engine.Money
	// events and entries are the lines of the two logs.
	events, entries [][]byte
	// torn is true if a crash cut the last entry short. It is not in entries.
	torn bool
	// answers are those of the turn being read.
	answers []Entry
}

func (r *Run) replay() (*replay, error) {
	if err := r.load(); err != nil {
		return nil, err
	}
	events, eventsErr := readFile(r.Dir, eventsFile)
	entries, entriesErr := readFile(r.Dir, recordFile)
	if err := cmp.Or(eventsErr, entriesErr); err != nil {
		return nil, err
	}
	r.Terms = r.Protocol.Terms
	p := &replay{Run: r, events: linesOf(events), entries: linesOf(entries)}
	if last := len(p.entries) - 1; last >= 0 && !json.Valid(p.entries[last]) {
		p.entries, p.torn = p.entries[:last], true
	}
	p.show()
	for n, line := range p.entries {
		turn := r.Game.Turn()
		if err := p.apply(n+1, line); err != nil {
			return nil, fmt.Errorf("turn %d: %w", turn, err)
		}
	}
	p.loseReserved()
	return p, nil
}

func (p *replay) show() {
	if p.visit != nil {
		p.visit(p.Run, p.answers)
	}
	p.answers = nil
}

// loseReserved counts the requests that a crash cut off at their worst case.
func (p *replay) loseReserved() {
	p.Totals.Unsettled += max(p.reserved, 0)
	p.reserved = 0
}

// load deals the game of the folder's protocol and district.
func (r *Run) load() (err error) {
	if r.Protocol, err = readProtocol(r.Dir); err != nil {
		return err
	}
	if r.Protocol.Game == shadows.ID {
		if r.District, err = r.readDistrict(); err != nil {
			return err
		}
	}
	if r.Game, err = r.Protocol.Setup(r.District).Deal(); err != nil {
		return err
	}
	if !slices.EqualFunc(r.Protocol.Players, r.Game.Seats(), func(e Entrant, s engine.Seat) bool { return e.Seat == s }) {
		return fmt.Errorf("the players in %s are not the game's cast", protocolFile)
	}
	if _, err := r.snapshot(); err != nil || r.stateHash != r.Protocol.FirstStateHash {
		return cmp.Or(err, fmt.Errorf("turn 0: the first state does not follow from %s", protocolFile))
	}
	r.Decided = map[engine.SeatID]engine.Decision{}
	return nil
}

func (r *Run) readDistrict() (*district.District, error) {
	plan, err := readFile(r.Dir, districtFile)
	if err != nil {
		return nil, err
	}
	if engine.HashOf(plan) != r.Protocol.DistrictHash {
		return nil, fmt.Errorf("%s is not the district that the match was played on", districtFile)
	}
	d, err := district.Decode(plan)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", districtFile, err)
	}
	return d, nil
}

func (p *replay) apply(number int, line []byte) error {
	var e Entry
	if err := json.Unmarshal(line, &e); err != nil {
		return fmt.Errorf("line %d of %s is damaged (%w)", number, recordFile, err)
	}
	switch due := e.Turn == p.Game.Turn() && p.Game.Outcome() == nil; {
	case due && e.Type == AnswerEntry:
		return p.answer(e)
	case due && e.Type == TurnEntry:
		return p.turn(e)
	case due && e.Type == ResumeEntry && e.Terms != nil:
		p.Terms = *e.Terms
		p.loseReserved()
		return nil
	case due && e.Type == TakeoverEntry && e.Takeover != nil && (e.Takeover.Seat == "" || p.Protocol.seats(e.Takeover.Seat)):
		p.Takeovers = append(p.Takeovers, *e.Takeover)
		return nil
	case due && e.Type == ReserveEntry:
		p.reserved += e.Reserved
		return nil
	}
	return fmt.Errorf("line %d of %s does not belong there", number, recordFile)
}

func (p *replay) answer(e Entry) error {
	if _, decided := p.Decided[e.Seat]; decided || !slices.Contains(p.Game.Actors(), e.Seat) {
		return fmt.Errorf("%q was not due to answer", e.Seat)
	}
	for _, call := range e.Calls {
		p.reserved -= call.Reserved
		var cost engine.Money
		if call.Tokens != nil {
			cost = p.Terms.Prices[call.Model].Cost(*call.Tokens, call.At)
		}
		if call.Cost != cost {
			return fmt.Errorf("the cost of a call by %s does not follow from its tokens and the prices", e.Seat)
		}
	}
	if e.Decision != nil {
		if e.Ruling == nil || *e.Ruling != p.Game.Judge(e.Seat, *e.Decision) {
			return fmt.Errorf("the action taken for %s does not follow from the recorded decision", e.Seat)
		}
		p.Decided[e.Seat] = *e.Decision
	}
	p.count(e)
	p.answers = append(p.answers, e)
	return nil
}

func (p *replay) turn(e Entry) error {
	if len(p.Decided) != len(p.Game.Actors()) {
		return fmt.Errorf("a decision is missing from %s", recordFile)
	}
	for _, event := range p.Game.Resolve(p.Decided) {
		want, err := json.Marshal(event)
		if err != nil {
			return err
		}
		if event.ID > len(p.events) || !sameJSON(want, p.events[event.ID-1]) {
			return fmt.Errorf("event %d in %s is missing or is not what the recorded decisions lead to", event.ID, eventsFile)
		}
	}
	clear(p.Decided)
	if _, err := p.snapshot(); err != nil || p.stateHash != e.StateHash {
		return cmp.Or(err, errors.New("the state is not what the recorded decisions lead to"))
	}
	if e.Totals == nil || *e.Totals != p.Totals {
		return errors.New("the total cost or count of replies is not the sum of the recorded answers")
	}
	p.show()
	return nil
}

func linesOf(data []byte) [][]byte {
	return bytes.FieldsFunc(data, func(r rune) bool { return r == '\n' || r == '\r' })
}

// sameJSON ignores spacing, escapes and the order of keys.
func sameJSON(a, b []byte) bool {
	var x, y any
	return bytes.Equal(a, b) || json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}
