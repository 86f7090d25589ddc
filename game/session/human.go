package session

import (
	"context"

	"stiny/engine"
)

// Human is the player at the window.
type Human struct {
	Seat      engine.SeatID
	decisions chan engine.Decision
}

func newHuman(seat engine.SeatID) *Human {
	return &Human{Seat: seat, decisions: make(chan engine.Decision, 1)}
}

// Commit hands in the decision for the turn on offer. Call it once a turn.
func (h *Human) Commit(decision engine.Decision) { h.decisions <- decision }

// Decide waits for Commit. The window shows the human a view of the same state
// as the observation.
func (h *Human) Decide(ctx context.Context, _ engine.Observation) (engine.Answer, error) {
	select {
	case decision := <-h.decisions:
		return engine.Answer{Decision: decision}, nil
	case <-ctx.Done():
		return engine.Answer{}, ctx.Err()
	}
}
