package agenttest

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"stiny/engine"
)

// CheckSecrecy plays a match to its end. In each turn it redraws all that a seat may not know, and requires that
// [Subject.Shown] stays the same.
func (s Subject[Game]) CheckSecrecy(t *testing.T, game Game, seed engine.Seed) {
	t.Helper()
	dice := seed.Dice("test", 0)
	anyRedrawn := false
	for game.Outcome() == nil {
		for _, seat := range s.seatsToCheck(game, dice) {
			twin := s.Redraw(game, seat, dice)
			got := s.Shown(t, twin, seat)
			want := s.Shown(t, game, seat)
			if got != want {
				t.Fatalf("seed %d, turn %d: %s sees a difference:\n%s\n%s", seed, game.Turn(), seat, got, want)
			}
			anyRedrawn = anyRedrawn || !bytes.Equal(snapshot(t, twin), snapshot(t, game))
		}
		game.Resolve(s.Decide(game, dice))
	}
	if !anyRedrawn {
		t.Errorf("seed %d: the redrawing never changed the state, so nothing was checked", seed)
	}
}

func (s Subject[Game]) seatsToCheck(game Game, dice engine.Dice) []engine.SeatID {
	var seats []engine.SeatID
	for _, seat := range game.Seats() {
		seats = append(seats, seat.ID)
	}
	if s.SeatsPerTurn == 0 {
		return seats
	}
	dice.Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	return seats[:s.SeatsPerTurn]
}

// Shown is every byte that a seat is given: its observation, its view, each mind's prompt, schema and
// second thought, and what it would be told of each belief.
func (s Subject[Game]) Shown(t *testing.T, game Game, seat engine.SeatID) string {
	t.Helper()
	var shown strings.Builder
	observation := game.Observe(seat)
	fmt.Fprintln(&shown, JSON(t, observation))
	fmt.Fprintln(&shown, JSON(t, game.Show(seat, false)))
	for _, mind := range Minds {
		for _, prompt := range s.promptsFor(t, game, seat, mind) {
			fmt.Fprintln(&shown, prompt.User)
			fmt.Fprintln(&shown, JSON(t, prompt.Schema))
		}
	}
	for _, belief := range s.beliefs(game) {
		known, disproved := observation.Situation.Disprove(belief)
		fmt.Fprintln(&shown, known, disproved)
	}
	if s.AlsoShown != nil {
		fmt.Fprintln(&shown, s.AlsoShown(game, seat))
	}
	return shown.String()
}

func snapshot(t *testing.T, game engine.Game) []byte {
	t.Helper()
	state, err := game.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	return state
}
