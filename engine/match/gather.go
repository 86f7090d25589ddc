package match

import (
	"context"
	"maps"

	"stiny/engine"
	"stiny/engine/fault"
)

// reply is what came of asking one seat's player.
type reply struct {
	seat   engine.SeatID
	answer engine.Answer
	err    error
}

// gather asks every actor at once. It waits for them all even after a failure,
// since the other replies may already have been paid for.
func (m *Match) gather(ctx context.Context) (map[engine.SeatID]engine.Decision, error) {
	if ctx.Err() != nil {
		return nil, interrupted()
	}
	decisions := map[engine.SeatID]engine.Decision{}
	maps.Copy(decisions, m.Decided)
	replies, asked := m.askUndecided(ctx)
	var failure error
	for range asked {
		reply := <-replies
		decisions[reply.seat] = reply.answer.Decision
		if reply.err != nil && ctx.Err() != nil {
			reply.err = interrupted()
		}
		failure = graver(failure, reply.err)
		failure = graver(failure, m.record(reply))
	}
	return decisions, failure
}

// askUndecided returns the channel that the replies arrive on, and how many there will be.
func (m *Match) askUndecided(ctx context.Context) (replies chan reply, asked int) {
	actors := m.Game.Actors()
	replies = make(chan reply, len(actors))
	for _, seat := range actors {
		if _, decided := m.Decided[seat]; decided {
			continue
		}
		asked++
		// Only this goroutine may call the game.
		observation := m.Game.Observe(seat)
		if m.InTurn {
			ask(ctx, seat, m.Players[seat], observation, replies)
		} else {
			go ask(ctx, seat, m.Players[seat], observation, replies)
		}
	}
	return replies, asked
}

func ask(ctx context.Context, seat engine.SeatID, player engine.Player, observation engine.Observation, replies chan<- reply) {
	answer, err := player.Decide(ctx, observation)
	replies <- reply{seat: seat, answer: answer, err: err}
}

// record gives the journal an answer, or the calls of a player that failed.
func (m *Match) record(reply reply) error {
	if m.Journal == nil {
		return nil
	}
	var err error
	if reply.err == nil {
		err = m.Journal.Answered(reply.seat, reply.answer)
	} else if len(reply.answer.Calls) > 0 {
		err = m.Journal.Unanswered(reply.seat, reply.answer.Calls)
	}
	if err != nil {
		return fault.New("cannot record the answer of %s: %w", reply.seat, err)
	}
	return nil
}
