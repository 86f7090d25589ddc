package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
)

// replay re-simulates a run folder, and stops at the first difference.
type replay struct {
	*Run
	// checksPlayers also requires that each answer came from whom the protocol names.
	checksPlayers bool
	// reserved is what was set aside for requests whose calls are not yet recorded, the latest at reservedAt.
	reserved   engine.Money
	reservedAt time.Time
	// events are the lines of that log.
	events [][]byte
	// entries counts the whole lines of the record. torn is true if a crash cut one more short.
	entries int
	torn    bool
	// answers are those of the turn being read, and replies those that wait for their seat's answer.
	answers, replies []Entry
}

func (r *Run) replay() (*replay, error) {
	p := &replay{Run: r}
	return p, p.play()
}

func (p *replay) play() error {
	if err := p.load(); err != nil {
		return err
	}
	events, err := readFile(p.Dir, eventsFile)
	if err != nil {
		return err
	}
	p.events = linesOf(events)
	p.Terms = p.Protocol.Terms
	p.show()
	// A line that is no JSON is damage, unless it turns out to be the last.
	var damage error
	err = eachLine(p.Dir, recordFile, func(line []byte) error {
		if damage != nil {
			return damage
		}
		turn := p.Game.Turn()
		err := p.apply(p.entries+1, line)
		if err == nil {
			p.entries++
			return nil
		}
		damage = fmt.Errorf("turn %d: %w", turn, err)
		if json.Valid(line) {
			return damage
		}
		return nil
	})
	if err != nil {
		return err
	}
	p.torn = damage != nil
	return p.endSitting()
}

func (p *replay) show() {
	if p.visit != nil {
		p.visit(p.Run, p.answers)
	}
	p.answers = nil
}

// endSitting counts what a crash left open: first replies as calls with no decision, and requests
// that were cut off at their worst case.
func (p *replay) endSitting() error {
	for _, reply := range slices.Clone(p.replies) {
		if err := p.answer(reply); err != nil {
			return err
		}
	}
	if p.reserved > 0 {
		p.Totals.Unsettled += p.reserved
		p.unsettled = append(p.unsettled, unsettled{p.reservedAt, p.reserved})
	}
	p.reserved = 0
	return nil
}

// load deals the game of the folder's protocol and district.
func (r *Run) load() (err error) {
	if r.Protocol, err = readProtocol(r.Dir); err != nil {
		return err
	}
	if r.District, err = readDistrict(r.Dir, r.Protocol); err != nil {
		return err
	}
	if r.Game, err = games.Deal(r.Protocol.Setup(r.District)); err != nil {
		return err
	}
	if !slices.EqualFunc(r.Protocol.Players, r.Game.Seats(), func(e Entrant, s engine.Seat) bool { return e.Seat == s }) {
		return fmt.Errorf("the players in %s are not the game's cast", protocolFile)
	}
	if _, err := r.snapshot(); err != nil || r.stateHash != r.Protocol.FirstStateHash {
		return cmp.Or(err, fmt.Errorf("turn 0: the first state does not follow from %s", protocolFile))
	}
	r.Decided = map[engine.SeatID]engine.Decision{}
	r.bought = map[engine.SeatID]engine.Call{}
	return nil
}

// readDistrict returns nil for a game with no map.
func readDistrict(dir string, protocol Protocol) (*district.District, error) {
	if !games.MustFind(protocol.Game).OnMap {
		return nil, nil
	}
	plan, err := readFile(dir, districtFile)
	if err != nil {
		return nil, err
	}
	if engine.HashOf(plan) != protocol.DistrictHash {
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
		err := p.endSitting()
		p.Terms = *e.Terms
		return err
	case due && e.Type == ReplyEntry && e.Decision == nil:
		p.replies = append(p.replies, e)
		return nil
	case due && e.Type == TakeoverEntry && e.Takeover != nil && (e.Takeover.Seat == "" || p.Protocol.seats(e.Takeover.Seat)):
		p.Takeovers = append(p.Takeovers, *e.Takeover)
		return nil
	case due && e.Type == ReserveEntry:
		p.reserved += e.Reserved
		p.reservedAt = e.At
		return nil
	}
	return fmt.Errorf("line %d of %s does not belong there", number, recordFile)
}

func (p *replay) answer(e Entry) error {
	if _, decided := p.Decided[e.Seat]; decided || !slices.Contains(p.Game.Actors(), e.Seat) {
		return fmt.Errorf("%q was not due to answer", e.Seat)
	}
	p.replies = slices.DeleteFunc(p.replies, func(reply Entry) bool { return reply.Seat == e.Seat })
	if p.checksPlayers {
		if err := p.checkPlayer(e); err != nil {
			return err
		}
	}
	for _, call := range e.Calls {
		p.reserved -= call.Reserved
		if call.Cost != call.CostUnder(p.Terms.price(p.Protocol.Entrant(e.Seat), call.Model)) {
			return fmt.Errorf("the cost of a call by %s does not follow from its tokens and the prices", e.Seat)
		}
	}
	if e.Decision == nil {
		p.noteBought(e)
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
	clear(p.bought)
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
