package session

import (
	"context"
	"maps"
	"slices"
	"sync"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
)

// table lets the human at the window decide for any one seat.
type table struct {
	decisions chan engine.Decision
	// failures has the error of another player, after which the turn cannot be played.
	failures chan error
	// wishes has the seat that the human wants next. risen is the wish that was
	// taken up in the middle of this turn.
	wishes        chan engine.SeatID
	risen         *engine.SeatID
	sawEverything bool

	mu       sync.Mutex
	thinking map[engine.SeatID]bool
	calls    map[engine.SeatID][]engine.Call
}

func newTable() *table {
	return &table{
		decisions: make(chan engine.Decision, 1), failures: make(chan error, 1), wishes: make(chan engine.SeatID, 1),
		thinking: map[engine.SeatID]bool{}, calls: map[engine.SeatID][]engine.Call{},
	}
}

// chair is a seat's usual player, unless the human sits there.
type chair struct {
	*Session
	usual engine.Player
}

func (c chair) Decide(ctx context.Context, o engine.Observation) (engine.Answer, error) {
	t := c.table
	if o.Seat == c.Human {
		select {
		case decision := <-t.decisions:
			return engine.Answer{Decision: decision}, nil
		case err := <-t.failures:
			return engine.Answer{}, err
		case <-ctx.Done():
			return engine.Answer{}, ctx.Err()
		case wish := <-t.wishes:
			t.risen = &wish
			if err := c.noteTakeover(c.Human, engine.Spectator); err != nil {
				return engine.Answer{}, err
			}
		}
	}
	t.think(o.Seat, true, nil)
	answer, err := c.usual.Decide(ctx, o)
	if t.think(o.Seat, false, answer.Calls); err != nil {
		select {
		case t.failures <- err:
		default:
		}
	}
	return answer, err
}

func (t *table) think(seat engine.SeatID, thinking bool, calls []engine.Call) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.thinking[seat] = thinking; len(calls) > 0 {
		t.calls[seat] = calls
	}
}

func (t *table) latestCalls() map[engine.SeatID][]engine.Call {
	t.mu.Lock()
	defer t.mu.Unlock()
	return maps.Clone(t.calls)
}

// reseat moves the human between two turns.
func (s *Session) reseat(wish engine.SeatID) error {
	t, from := s.table, s.Human
	if t.risen != nil {
		from = engine.Spectator
	}
	for len(t.decisions) > 0 {
		<-t.decisions
	}
	var err error
	if s.Human, t.risen = wish, nil; wish != from && s.Run.Game.Outcome() == nil {
		err = s.noteTakeover(from, wish)
	}
	t.sawEverything = t.sawEverything || wish == engine.Spectator
	return err
}

func (s *Session) noteTakeover(from, to engine.SeatID) error {
	return s.Run.TakenOver(record.Takeover{Seat: to, SawEverything: s.table.sawEverything, StandIn: usualPlayers(s.protocol)[from]})
}

// usualPlayers names who plays each seat when the human does not.
func usualPlayers(p record.Protocol) map[engine.SeatID]string {
	players := map[engine.SeatID]string{}
	for _, entrant := range p.Players {
		if players[entrant.ID] = entrant.Player; entrant.Player == record.HumanPlayer {
			players[entrant.ID] = roster.Default.String()
		}
	}
	return players
}

// HasModels reports whether a protocol seats any.
func HasModels(p record.Protocol) bool {
	return slices.ContainsFunc(p.Players, func(e record.Entrant) bool { return roster.KindOf(e.Player) == roster.Model })
}
