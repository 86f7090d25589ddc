package record

import (
	"slices"
	"time"

	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/games"
)

// Read opens a run to look at, as far as its last whole turn. It writes nothing.
func Read(dir string) (*Run, error) { return Walk(dir, nil) }

// Walk reads a run, and shows it to visit as it is dealt and after each turn, with
// that turn's answers. It writes nothing.
func Walk(dir string, visit func(r *Run, answers []Entry)) (*Run, error) {
	r := replay{Run: &Run{Dir: dir}, visit: visit}
	if err := r.play(); err != nil {
		return nil, cannotRead(dir, err)
	}
	return r.Run, nil
}

// replay plays a run's recorded decisions again, and stops at the first difference from its files.
type replay struct {
	*Run
	// visit, if set, is shown the run as it is dealt and after each turn.
	visit func(*Run, []Entry)
	// isVerifying also requires that each answer came from whom the protocol names, and checks the state after every turn.
	isVerifying bool
	// stopsIn, if set, is a turn that is left unresolved, with errReached.
	stopsIn int
	// readSchemas, if set, makes the calls' schemas whole.
	readSchemas readSchemas

	eventLines [][]byte
	// state is the room in which one after another is checked.
	state []byte
	// wholeEntries counts the lines of the record that have been applied. torn is true if a crash cut one more short.
	wholeEntries int
	torn         bool

	// reserved is what was set aside for requests whose calls are not yet recorded, the latest at reservedAt.
	reserved   engine.Money
	reservedAt time.Time
	// answers are those of the turn being read, and firstReplies those that wait for their seat's answer.
	answers      []Entry
	firstReplies []Entry
}

func (r *replay) play() error {
	if err := r.load(); err != nil {
		return err
	}
	if err := r.deal(); err != nil {
		return err
	}
	var err error
	if r.eventLines, err = readLines(r.Dir, eventsFile); err != nil {
		return err
	}
	for _, ofDeal := range r.Game.Events() {
		if err := r.checkEvent(ofDeal); err != nil {
			return fault.New("turn 0: %w", err)
		}
	}
	r.show()
	if err := r.applyRecord(); err != nil {
		return err
	}
	if err := r.checkState(); err != nil {
		return fault.New("turn %d: %w", r.played(), err)
	}
	return r.endSitting()
}

// load reads what the game is dealt from.
func (r *replay) load() (err error) {
	if r.Protocol, err = readProtocol(r.Dir); err != nil {
		return err
	}
	r.Terms = r.Protocol.Terms
	r.District, err = readDistrict(r.Dir, r.Protocol)
	return err
}

func (r *replay) deal() (err error) {
	if r.Game, err = games.Deal(r.Protocol.Setup(r.District)); err != nil {
		return err
	}
	if !slices.Equal(r.Protocol.seatList(), r.Game.Seats()) {
		return errWrongCast
	}
	r.snapshots = engine.SnapshotsOf(r.Game)
	if _, err := r.snapshot(); err != nil {
		return err
	}
	if r.stateHash != r.Protocol.FirstStateHash {
		return fault.New("turn 0: the first state does not follow from %s", protocolFile)
	}
	r.Decided = map[engine.SeatID]engine.Decision{}
	r.bought = map[engine.SeatID]engine.Call{}
	return nil
}

// applyRecord takes a line that is no JSON for damage, unless it turns out to be the last.
func (r *replay) applyRecord() error {
	var unreadable error
	err := eachEntry(r.Dir, func(line decodedLine) error {
		if unreadable != nil {
			return unreadable
		}
		turn := r.Game.Turn()
		err := r.applyLine(r.wholeEntries+1, line)
		if err == nil {
			r.wholeEntries++
			return nil
		}
		err = fault.New("turn %d: %w", turn, err)
		if line.isJSON {
			return err
		}
		unreadable = err
		return nil
	})
	r.torn = unreadable != nil
	return err
}

func (r *replay) show() {
	if r.visit != nil {
		r.visit(r.Run, r.answers)
	}
	r.answers = nil
}

// endSitting counts what a crash left open: first replies as calls with no decision, and requests
// that were cut off at their worst case.
func (r *replay) endSitting() error {
	for _, reply := range slices.Clone(r.firstReplies) {
		if err := r.applyAnswer(reply); err != nil {
			return err
		}
	}
	if r.reserved > 0 {
		r.Totals.Unsettled += r.reserved
		r.calls.addUnsettled(r.reservedAt, r.reserved)
	}
	r.reserved = 0
	return nil
}
