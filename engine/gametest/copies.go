package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"stiny/engine"
)

// CheckCopies copies a random match in each turn, for each seed below a count. A copy with the match's own seed must play
// as the match does, and neither may be changed by what happens in the other, or in a copy that plays differently.
func (s Suite[Game]) CheckCopies(t *testing.T, count int) {
	t.Helper()
	for seed := range engine.Seed(count) {
		if err := s.checkCopies(s.dealRandom(t, seed), s.dealRandom(t, seed), seed); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

// strayTurns is how long a copy plays on in its own way.
const strayTurns = 3

// checkCopies takes two matches that were dealt alike. The control is never copied.
func (s Suite[Game]) checkCopies(game, control Game, seed engine.Seed) error {
	dice := diceFor(seed)
	var copies []engine.Game
	var turns []Decisions
	var states []string
	for game.Outcome() == nil {
		copies = append(copies, game.Copy(s.Setup(seed).Seed))
		states = append(states, snapshotOf(control))
		stray := game.Copy(seed.Derive("stray")).(Game)
		decisions := s.Decide(control, dice)
		turns = append(turns, decisions)
		control.Resolve(decisions)
		game.Resolve(decisions)
		// The stray goes second, so that it would overwrite whatever the match has added to a list that they share.
		for i := 0; i < strayTurns && stray.Outcome() == nil; i++ {
			stray.Resolve(s.Decide(stray, dice))
		}
		if snapshotOf(game) != snapshotOf(control) {
			return fmt.Errorf("turn %d: a copy changed the state of its original", len(turns))
		}
	}
	if err := checkAlike(game, control); err != nil {
		return fmt.Errorf("a copy changed its original: %w", err)
	}
	for played, copied := range copies {
		if snapshotOf(copied) != states[played] {
			return fmt.Errorf("the copy after turn %d changed while others played on", played)
		}
	}
	played := dice.IntN(len(copies))
	for _, decisions := range turns[played:] {
		copies[played].Resolve(decisions)
	}
	if err := checkAlike(copies[played], control); err != nil {
		return fmt.Errorf("the copy after turn %d played differently: %w", played, err)
	}
	return nil
}

func checkAlike(a, b engine.Game) error {
	if snapshotOf(a) != snapshotOf(b) {
		return errors.New("the states differ")
	}
	if !reflect.DeepEqual(a.Events(), b.Events()) {
		return errors.New("the events differ")
	}
	for _, seat := range a.Seats() {
		if !reflect.DeepEqual(a.Observe(seat.ID), b.Observe(seat.ID)) {
			return fmt.Errorf("the observations of %s differ", seat.ID)
		}
	}
	return nil
}
