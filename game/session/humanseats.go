package session

import (
	"context"
	"maps"
	"slices"
	"sync"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/record"
)

var errOneHuman = fault.New("only one seat can be played by a human; give the others to bots or models")

// windowLink carries what the human does at the window to the seats' players, which run on the match's
// goroutines, and carries back what a spectator may see of them.
type windowLink struct {
	// decisions has a channel for each seat, with room for the decision of one turn.
	decisions map[engine.SeatID]chan engine.Decision
	// wishes has the seat that the human wants next.
	wishes chan engine.SeatID

	// left is closed when the human leaves in the middle of a turn, and midTurnWish is then where they went. They need
	// no lock: only the one seat that takes the wish writes them in a turn, and the match reads them once all seats have answered.
	left        chan struct{}
	midTurnWish *engine.SeatID
	// failed is closed once another player has failed, after which the turn cannot be played.
	failed   chan struct{}
	failure  error
	failOnce sync.Once

	// sawEverything is true once the human has been a spectator of this match.
	sawEverything bool

	mu       sync.Mutex
	thinking map[engine.SeatID]bool
	calls    map[engine.SeatID][]engine.Call
}

func newWindowLink(players []record.Entrant) *windowLink {
	link := &windowLink{
		decisions: map[engine.SeatID]chan engine.Decision{},
		wishes:    make(chan engine.SeatID, 1),
		left:      make(chan struct{}),
		failed:    make(chan struct{}),
		thinking:  map[engine.SeatID]bool{},
		calls:     map[engine.SeatID][]engine.Call{},
	}
	for _, entrant := range players {
		link.decisions[entrant.ID] = make(chan engine.Decision, 1)
	}
	return link
}

func (l *windowLink) fail(err error) {
	l.failOnce.Do(func() {
		l.failure = err
		close(l.failed)
	})
}

func (l *windowLink) startThinking(seat engine.SeatID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.thinking[seat] = true
}

func (l *windowLink) stopThinking(seat engine.SeatID, calls []engine.Call) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.thinking[seat] = false
	if len(calls) > 0 {
		l.calls[seat] = calls
	}
}

func (l *windowLink) isThinking(seat engine.SeatID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.thinking[seat]
}

func (l *windowLink) latestCalls() map[engine.SeatID][]engine.Call {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.calls)
}

// dropDecisions forgets those that were committed for a turn that did not ask for them.
func (l *windowLink) dropDecisions() {
	for _, decisions := range l.decisions {
		for len(decisions) > 0 {
			<-decisions
		}
	}
}

// seatPlayer is a seat's usual player, unless the human has the seat.
type seatPlayer struct {
	session *Session
	usual   engine.Player
}

// Decide asks the human, or else the usual player.
func (p seatPlayer) Decide(ctx context.Context, o engine.Observation) (engine.Answer, error) {
	if p.session.humanHas(o.Seat) {
		decision, decided, err := p.session.awaitHuman(ctx, o.Seat)
		if decided || err != nil {
			return engine.Answer{Decision: decision}, err
		}
	}
	link := p.session.link
	link.startThinking(o.Seat)
	answer, err := p.usual.Decide(ctx, o)
	link.stopThinking(o.Seat, answer.Calls)
	if err != nil {
		link.fail(err)
	}
	return answer, err
}

func (s *Session) humanHas(seat engine.SeatID) bool {
	return seat == s.Human || slices.Contains(s.led, seat)
}

// awaitHuman returns with no decision and no error if the human leaves. The seat that hears of that
// first records the take-over, and lets the human's other seats know.
func (s *Session) awaitHuman(ctx context.Context, seat engine.SeatID) (decision engine.Decision, decided bool, err error) {
	link := s.link
	select {
	case decision = <-link.decisions[seat]:
		return decision, true, nil
	case <-link.failed:
		return decision, false, link.failure
	case <-ctx.Done():
		return decision, false, ctx.Err()
	case <-link.left:
		return decision, false, nil
	case wish := <-link.wishes:
		link.midTurnWish = &wish
		err = s.noteTakeover(s.Human, engine.Spectator)
		close(link.left)
		return decision, false, err
	}
}

// moveHuman gives the human one seat between two turns, in place of any that they had.
func (s *Session) moveHuman(to engine.SeatID) error {
	link := s.link
	from := s.Human
	if link.midTurnWish != nil {
		from = engine.Spectator
		link.midTurnWish = nil
		link.left = make(chan struct{})
	}
	link.dropDecisions()
	stopsLeading := len(s.led) > 0 && from != engine.Spectator
	changed := to != from || stopsLeading
	s.Human = to
	s.led = nil

	var err error
	if changed && s.Run.Game.Outcome() == nil {
		err = s.noteTakeover(from, to)
	}
	if to == engine.Spectator {
		link.sawEverything = true
	}
	return err
}

func (s *Session) noteTakeover(from, to engine.SeatID) error {
	standIn := usualPlayers(s.protocol)[from]
	return s.Run.TakenOver(record.Takeover{Seat: to, SawEverything: s.link.sawEverything, StandIn: standIn})
}

// usualPlayers names who plays each seat when the human does not.
func usualPlayers(p record.Protocol) map[engine.SeatID]string {
	players := map[engine.SeatID]string{}
	for _, entrant := range p.Players {
		players[entrant.ID] = entrant.Player
		if entrant.Player == record.HumanPlayer {
			players[entrant.ID] = roster.Default.String()
		}
	}
	return players
}
