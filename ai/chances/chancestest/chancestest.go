// Package chancestest plays matches between bots, for the tests and the calibration of package chances.
package chancestest

import (
	"context"

	"stiny/ai/bot"
	"stiny/ai/chances"
	aigames "stiny/ai/games"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/match"
)

// Planners seats the game's planner everywhere, with the seeds that a real match gives its players.
func Planners(setup engine.Setup) (map[engine.SeatID]engine.Player, error) {
	bots, err := aigames.Find(setup.Rules.Game())
	if err != nil {
		return nil, err
	}
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range games.MustFind(bots.Game).Cast(setup.Swap) {
		players[seat.ID] = bots.Planner().New(bot.Settings{Seed: setup.Seed.For(seat.ID), Level: bot.Hard})
	}
	return players, nil
}

// Play plays a match to its end. Visit, if set, sees the game before each turn.
func Play(setup engine.Setup, players map[engine.SeatID]engine.Player, visit func(engine.Game)) ([]chances.Turn, engine.Outcome, error) {
	game, err := games.Deal(setup)
	if err != nil {
		return nil, engine.Outcome{}, err
	}
	notes := &journal{decisions: chances.Decisions{}}
	show := func() {
		if visit != nil && game.Outcome() == nil {
			visit(game)
		}
	}
	show()
	m := match.Match{Game: game, Players: players, Journal: notes, InTurn: true, Show: show}
	if err := m.Play(context.Background()); err != nil {
		return nil, engine.Outcome{}, err
	}
	return notes.turns, *game.Outcome(), nil
}

// journal keeps the decisions.
type journal struct {
	decisions chances.Decisions
	turns     []chances.Turn
}

func (j *journal) Answered(seat engine.SeatID, answer engine.Answer) error {
	j.decisions[seat] = answer.Decision
	return nil
}

func (j *journal) Unanswered(engine.SeatID, []engine.Call) error { return nil }

func (j *journal) Resolved([]engine.Event) error {
	j.turns = append(j.turns, chances.Turn{Decisions: j.decisions})
	j.decisions = chances.Decisions{}
	return nil
}
