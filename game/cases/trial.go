package cases

import (
	"context"
	"slices"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/match"
)

// Policy chooses for the human's seats in a trial. It sends no messages, so bots get no more help from it than from a silent human.
type Policy func(engine.Observation) (engine.Action, error)

// Moves has the actions of the human's seats in each turn.
type Moves []map[engine.SeatID]engine.Action

// Trial is a match of a case that was played with no window and no record.
type Trial struct {
	Moves     Moves
	History   engine.History
	Standings Standings
}

// StandStill is the policy of doing nothing.
func StandStill(engine.Observation) (engine.Action, error) {
	return engine.Action{Type: engine.Wait}, nil
}

// AsBot is the policy of a bot in each of the human's seats. The seed is the bots' own.
func (c Case) AsBot(bot roster.Spec, seed engine.Seed) Policy {
	return func(o engine.Observation) (engine.Action, error) {
		player, err := bot.Player(roster.SeatSetup{Game: c.Rules.Game(), Seed: seed.For(o.Seat)})
		if err != nil {
			return engine.Action{}, err
		}
		answer, err := player.Decide(context.Background(), o)
		return answer.Decision.Action, err
	}
}

// Then is the policy that repeats the moves, and leaves to another whatever they lack.
func (m Moves) Then(rest Policy) Policy {
	return func(o engine.Observation) (engine.Action, error) {
		if o.Turn <= len(m) {
			if action, given := m[o.Turn-1][o.Seat]; given {
				return action, nil
			}
		}
		return rest(o)
	}
}

// Try plays the case to its end, against the same bots as a session would seat.
func (c Case) Try(human Policy) (Trial, error) {
	setup := engine.Setup{Rules: c.Rules, District: c.Board.Open(), Seed: c.Seed, Opening: c.Opening, Language: engine.English}
	game, err := games.Deal(setup)
	if err != nil {
		return Trial{}, err
	}
	recorder := &recorder{policy: human}
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range game.Seats() {
		if slices.Contains(c.Seats, seat.ID) {
			players[seat.ID] = recorder
			continue
		}
		players[seat.ID], err = c.Bots[seat.ID].Player(roster.SeatSetup{Game: c.Rules.Game(), Seed: c.Seed.For(seat.ID)})
		if err != nil {
			return Trial{}, err
		}
	}
	unrecorded := match.Match{Game: game, Players: players, InTurn: true}
	if err := unrecorded.Play(context.Background()); err != nil {
		return Trial{}, err
	}
	history := engine.HistoryOf(setup, game)
	return Trial{Moves: recorder.moves, History: history, Standings: c.StandingsAfter(history)}, nil
}

// recorder plays by a policy, and keeps its moves.
type recorder struct {
	policy Policy
	moves  Moves
}

// Decide asks the policy.
func (r *recorder) Decide(_ context.Context, o engine.Observation) (engine.Answer, error) {
	action, err := r.policy(o)
	for len(r.moves) < o.Turn {
		r.moves = append(r.moves, map[engine.SeatID]engine.Action{})
	}
	r.moves[o.Turn-1][o.Seat] = action
	return engine.Answer{Decision: engine.Decision{Action: action}}, err
}
