// Package gametest holds the tests that every game must pass. A [Suite] goes in, which says how to deal
// and play one game at random, and the test fails on whatever breaks the contract of package engine.
package gametest

import (
	"testing"

	"stiny/engine"
)

// Decisions are those of one turn.
type Decisions = map[engine.SeatID]engine.Decision

// Suite is what the shared tests need to know of a game, whose own type is Game.
type Suite[Game engine.Game] struct {
	Descriptor engine.Descriptor
	// Setup returns the set-up for a seed. It may vary the rules and the swap with it.
	Setup func(engine.Seed) engine.Setup
	// Prepare, if set, changes each random match as it is dealt, so that rare rules come into play.
	Prepare func(Game, engine.Seed)
	// Decide returns random decisions. Some should be illegal, and some for seats that do not act.
	Decide func(Game, engine.Dice) Decisions
	// Referee, if set, resolves a turn and returns the first of the game's own invariants that it broke.
	Referee func(Game, Decisions) error
	// Redraw returns a copy of an unfinished match in which all that a seat may not know is different.
	// [RedrawLog] does that for the events.
	Redraw func(Game, engine.SeatID, engine.Dice) Game
}

// mostTurns is far more than any match takes.
const mostTurns = 1000

// deal starts a match through the descriptor, as the program does.
func (s Suite[Game]) deal(t *testing.T, setup engine.Setup) Game {
	t.Helper()
	game, err := s.Descriptor.Deal(setup)
	if err != nil {
		t.Fatalf("seed %d: %v", setup.Seed, err)
	}
	return game.(Game)
}

func (s Suite[Game]) dealRandom(t *testing.T, seed engine.Seed) Game {
	t.Helper()
	game := s.deal(t, s.Setup(seed))
	if s.Prepare != nil {
		s.Prepare(game, seed)
	}
	return game
}

// diceFor returns the dice that the decisions of a match are drawn with.
func diceFor(seed engine.Seed) engine.Dice { return seed.Dice("test", 0) }

// snapshotOf returns the state as text, or the reason why there is none.
func snapshotOf(game engine.Game) string {
	state, err := game.Snapshot()
	if err != nil {
		return err.Error()
	}
	return string(state)
}

// Pick returns one of some choices at random.
func Pick[Choice any](choices []Choice, dice engine.Dice) Choice {
	return choices[dice.IntN(len(choices))]
}

// OneIn is true once in so many times.
func OneIn(times int, dice engine.Dice) bool { return dice.IntN(times) == 0 }
