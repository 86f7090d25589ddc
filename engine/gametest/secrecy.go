package gametest

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"stiny/engine"
)

// CheckSecrecy plays a random match for each seed below a count. In every turn it redraws all that
// one seat may not know, and requires that the seat is given the same observation, rulings and view.
func (s Suite[Game]) CheckSecrecy(t *testing.T, count int) {
	t.Helper()
	redrawn := false
	for seed := range engine.Seed(count) {
		game := s.dealRandom(t, seed)
		dice := diceFor(seed)
		seats := game.Seats()
		for game.Outcome() == nil && game.Turn() <= mostTurns {
			seat := Pick(seats, dice).ID
			twin := s.Redraw(game, seat, dice)
			decisions := s.Decide(game, dice)
			if err := checkSameFor(seat, game, twin, decisions); err != nil {
				t.Fatalf("seed %d, turn %d: a secret reaches %s: %v", seed, game.Turn(), seat, err)
			}
			redrawn = redrawn || snapshotOf(game) != snapshotOf(twin)
			game.Resolve(decisions)
		}
	}
	if !redrawn {
		t.Error("no redraw changed the state, so nothing was tested")
	}
}

func checkSameFor(seat engine.SeatID, game, twin engine.Game, decisions Decisions) error {
	if err := checkEqual("observation", game.Observe(seat), twin.Observe(seat)); err != nil {
		return err
	}
	if err := checkEqual("view", game.Show(seat, false), twin.Show(seat, false)); err != nil {
		return err
	}
	// The others' decisions are tried too, since they are aimed at what this seat may not know of.
	for _, decision := range decisions {
		if err := checkEqual("ruling", game.Judge(seat, decision), twin.Judge(seat, decision)); err != nil {
			return err
		}
	}
	return nil
}

// checkEqual compares fields that JSON leaves out too, since bots and screens read them.
func checkEqual[Value any](what string, original, redrawn Value) error {
	if reflect.DeepEqual(original, redrawn) {
		return nil
	}
	originalJSON, _ := json.Marshal(original)
	redrawnJSON, _ := json.Marshal(redrawn)
	return fmt.Errorf("the %s differs, perhaps in a field that is not shown here:\n%s\n%s", what, originalJSON, redrawnJSON)
}

// RedrawLog returns a log with the events that a seat perceived, and with others than before between them.
func RedrawLog(events []engine.Event, seat engine.SeatID, dice engine.Dice) engine.Log {
	var log engine.Log
	for _, event := range events {
		if slices.Contains(event.Audience, seat) {
			log.Add(event.Turn, event.Fact, seat)
		}
		if OneIn(2, dice) {
			log.Add(event.Turn, engine.Said{Speaker: "nobody", Text: Secret(dice)}, "nobody")
		}
	}
	return log
}

// Secret returns words that no player has written.
func Secret(dice engine.Dice) string { return fmt.Sprint("secret ", dice.Uint32()) }

// CopyState returns a deep copy of a game's state, by way of its snapshot.
func CopyState[State any](game engine.Game) State {
	var state State
	if err := json.Unmarshal([]byte(snapshotOf(game)), &state); err != nil {
		panic(fmt.Errorf("the state does not survive JSON: %w", err))
	}
	return state
}
