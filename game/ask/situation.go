// Package ask goes back to one decision of a recorded match. A run, a turn and a seat go in. Out come what that
// seat was given ([Situation.Transcript]), and what other players make of the same ([Question]).
// docs/asking.md describes both.
//
// Nothing here writes to the run, and nothing in the run chooses a model, a server or a price.
package ask

import (
	"fmt"
	"sync"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/guests"
	"stiny/game/story"
)

// Situation is one seat's decision in one turn of a run. Any goroutine may call its methods.
type Situation struct {
	// Progress, if set, is told what share of the work on the chances is done.
	Progress func(share float64)

	Turn *record.Turn
	// Entrant had the seat in that turn, unless the human had taken it over.
	Entrant record.Entrant
	// Calls are all that the seat made in the turn. Decision is nil if the run is paused before it.
	Calls    []engine.Call
	Decision *engine.Decision
	// Narration is the game's, for whoever wants the details of actions in words. Set it before the first report.
	Narration story.Narration

	// protocol has the players of the turn, and recorded is the entrant's. That is zero for one that this version lacks.
	protocol *record.Protocol
	recorded roster.Spec
	// mu lets one goroutine at a time use the turn's game.
	mu sync.Mutex
}

// Open finds a seat by its id or its character's name. It fails if that seat had nothing to decide in the turn.
func Open(dir string, number int, name string) (*Situation, error) {
	turn, err := record.ReadTurn(dir, number)
	if err != nil {
		return nil, err
	}
	seat, err := guests.SeatCalled(name, turn.Game.Seats())
	if err != nil {
		return nil, err
	}
	if !turn.Acts(seat) {
		return nil, didNotAct(turn, seat)
	}
	return situationIn(turn, seat), nil
}

// OpenLatest returns a seat's last decision up to a turn, or nil if it had made none by then.
func OpenLatest(dir string, upTo int, seat engine.SeatID) (*Situation, error) {
	turn, err := record.ReadTurn(dir, upTo)
	switch {
	case err != nil:
		return nil, err
	case turn.Acts(seat):
		return situationIn(turn, seat), nil
	case turn.LastActed(seat) == 0:
		return nil, nil
	}
	return Open(dir, turn.LastActed(seat), string(seat))
}

func situationIn(turn *record.Turn, seat engine.SeatID) *Situation {
	s := &Situation{Turn: turn, protocol: turn.Protocol.At(turn.Number)}
	s.Entrant = s.protocol.Entrant(seat)
	s.recorded, _ = roster.ParseRecorded(s.Entrant.Player)
	for _, answer := range turn.Answers {
		if answer.Seat == seat {
			s.Calls = append(s.Calls, answer.Calls...)
			s.Decision = answer.Decision
		}
	}
	return s
}

// didNotAct is the error that names the nearest turns in which a seat did.
func didNotAct(turn *record.Turn, seat engine.SeatID) error {
	before := turn.LastActed(seat)
	after, err := turn.NextActed(seat)
	if err != nil {
		return err
	}
	idle := fmt.Sprintf("%s did not act in turn %d", turn.Protocol.Entrant(seat).Name, turn.Number)
	switch {
	case before > 0 && after > 0:
		return fmt.Errorf("%s; the nearest turns in which they did are %d and %d", idle, before, after)
	case before > 0:
		return fmt.Errorf("%s or later; the nearest turn in which they did is %d", idle, before)
	case after > 0:
		return fmt.Errorf("%s or earlier; the nearest turn in which they did is %d", idle, after)
	}
	return fmt.Errorf("%s, or in any other", idle)
}

// Player names who decided: the entrant, the human, or the bot who stood in for the human.
func (s *Situation) Player() string {
	switch {
	case len(s.Calls) > 0:
		return s.Entrant.Player
	case s.Turn.IsHumans(s.Entrant.ID):
		return record.HumanPlayer
	case s.recorded.Kind == roster.Human:
		return roster.Default.String()
	}
	return s.Entrant.Player
}

// Place says which decision a transcript or a report is of.
type Place struct {
	Run  string        `json:"run"`
	Game engine.GameID `json:"game"`
	Turn int           `json:"turn"`
	Seat engine.SeatID `json:"seat"`
	Name string        `json:"name"`
	Team engine.Team   `json:"team"`
}

func (s *Situation) place() Place {
	seat := s.Entrant.Seat
	return Place{Run: s.Turn.Dir, Game: s.protocol.Game, Turn: s.Turn.Number, Seat: seat.ID, Name: seat.Name, Team: seat.Team}
}

func (s *Situation) observe() engine.Observation {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Turn.Game.Observe(s.Entrant.ID)
}

func (s *Situation) judge(decision engine.Decision) engine.Ruling {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Turn.Game.Judge(s.Entrant.ID, decision)
}
