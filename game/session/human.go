package session

import (
	"context"

	"stiny/engine"
)

// Human is the player at the window.
type Human struct {
	Seat      engine.SeatID
	decisions chan engine.Decision
	// failures has the error of another player, after which the turn cannot be played.
	failures chan error
}

func newHuman(seat engine.SeatID) *Human {
	return &Human{Seat: seat, decisions: make(chan engine.Decision, 1), failures: make(chan error, 1)}
}

// Commit hands in the decision for the turn on offer. Call it once a turn.
func (h *Human) Commit(decision engine.Decision) { h.decisions <- decision }

// Decide waits for Commit. The window shows the human a view of the same state
// as the observation.
func (h *Human) Decide(ctx context.Context, _ engine.Observation) (engine.Answer, error) {
	select {
	case decision := <-h.decisions:
		return engine.Answer{Decision: decision}, nil
	case err := <-h.failures:
		return engine.Answer{}, err
	case <-ctx.Done():
		return engine.Answer{}, ctx.Err()
	}
}

// yieldTo makes the human stop deciding as soon as another player fails.
func (h *Human) yieldTo(players map[engine.SeatID]engine.Player) {
	for seat, player := range players {
		if seat != h.Seat {
			players[seat] = reporting{player, h.failures}
		}
	}
}

type reporting struct {
	engine.Player
	failures chan<- error
}

func (r reporting) Decide(ctx context.Context, o engine.Observation) (engine.Answer, error) {
	answer, err := r.Player.Decide(ctx, o)
	if err != nil {
		select {
		case r.failures <- err:
		default:
		}
	}
	return answer, err
}
