package match_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"

	"stiny/engine"
	"stiny/engine/match"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

type playerFunc func(context.Context, engine.Observation) (engine.Answer, error)

func (f playerFunc) Decide(ctx context.Context, o engine.Observation) (engine.Answer, error) {
	return f(ctx, o)
}

func seatAll(g engine.Game, player playerFunc) map[engine.SeatID]engine.Player {
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range g.Seats() {
		players[seat.ID] = player
	}
	return players
}

// journal lets a test hear of each step.
type journal struct {
	answered func(engine.SeatID)
	resolved func() error
}

func (j journal) Answered(seat engine.SeatID, _ engine.Answer) error { j.answered(seat); return nil }
func (journal) Unanswered(engine.SeatID, []engine.Call) error        { return nil }
func (j journal) Resolved([]engine.Event) error                      { return j.resolved() }

// playInOrder makes the players answer strictly one after another, in an order
// drawn anew for each turn. It would hang if they were not all asked at once.
func playInOrder(t *testing.T, seed, shuffle engine.Seed) (engine.Hash, []engine.SeatID) {
	g, dice := shadowstest.Deal(shadowstest.Grid(), seed), seed.Dice("test", 0)
	var queue, heard []engine.SeatID
	var decisions map[engine.SeatID]engine.Decision
	turn := sync.NewCond(&sync.Mutex{})
	prepare := func() {
		queue, decisions = g.Actors(), shadowstest.RandomDecisions(g, dice)
		shuffle.Dice("order", g.Turn()).Shuffle(len(queue), func(i, j int) { queue[i], queue[j] = queue[j], queue[i] })
	}
	prepare()
	m := match.Match{
		Game: g, Show: prepare,
		Players: seatAll(g, func(_ context.Context, o engine.Observation) (engine.Answer, error) {
			turn.L.Lock()
			defer turn.L.Unlock()
			for queue[0] != o.Seat {
				turn.Wait()
			}
			return engine.Answer{Decision: decisions[o.Seat]}, nil
		}),
		Journal: journal{resolved: func() error { return nil }, answered: func(seat engine.SeatID) {
			turn.L.Lock()
			defer turn.L.Unlock()
			queue, heard = queue[1:], append(heard, seat)
			turn.Broadcast()
		}},
	}
	if err := m.Play(t.Context()); err != nil {
		t.Fatal(err)
	}
	return engine.HashOf(testenv.Must(g.Snapshot())), heard
}

func TestWhoAnswersFirstChangesNothing(t *testing.T) {
	for seed := range engine.Seed(15) {
		hash, order := playInOrder(t, seed, 0)
		for shuffle := range engine.Seed(3) {
			if other, otherOrder := playInOrder(t, seed, shuffle+1); other != hash || slices.Equal(order, otherOrder) {
				t.Fatalf("seed %d: %s after %v, but %s after %v", seed, hash, order, other, otherOrder)
			}
		}
	}
}

func TestAFailedPlayerIsNeverScoredAndTheOthersAreStillRecorded(t *testing.T) {
	g, fatal, answered := shadowstest.Deal(shadowstest.Grid(), 0), errors.New("wrong key"), 0
	m := match.Match{
		Game: g, Journal: journal{answered: func(engine.SeatID) { answered++ }},
		Players: seatAll(g, func(_ context.Context, o engine.Observation) (engine.Answer, error) {
			return engine.Answer{}, map[engine.SeatID]error{"ada": &engine.Pause{Cause: errors.New("outage")}, "ela": fatal}[o.Seat]
		}),
	}
	if err := m.Play(t.Context()); !errors.Is(err, fatal) || g.Turn() != 1 || answered != 4 {
		t.Errorf("got %v on turn %d with %d answers", err, g.Turn(), answered)
	}
}

func TestNothingIsShownThatWasNotRecorded(t *testing.T) {
	g, full := shadowstest.Deal(shadowstest.Grid(), 0), errors.New("disk full")
	m := match.Match{
		Game: g, Show: func() { t.Error("shown") }, Journal: journal{answered: func(engine.SeatID) {}, resolved: func() error { return full }},
		Players: seatAll(g, func(context.Context, engine.Observation) (engine.Answer, error) { return engine.Answer{}, nil }),
	}
	if err := m.Play(t.Context()); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}

func TestARecordedDecisionIsUsedOnceAndAnInterruptPauses(t *testing.T) {
	g := shadowstest.Deal(shadowstest.Grid(), 0)
	ctx, cancel := context.WithCancel(t.Context())
	m := match.Match{
		Game: g, Decided: map[engine.SeatID]engine.Decision{"ada": {Action: engine.Action{Type: shadows.Move, Target: "west"}}},
		Players: seatAll(g, func(ctx context.Context, o engine.Observation) (engine.Answer, error) {
			if o.Seat != "ada" {
				return engine.Answer{}, nil
			}
			cancel()
			return engine.Answer{}, ctx.Err()
		}),
	}
	pause, _ := errors.AsType[*engine.Pause](m.Play(ctx))
	if pause == nil || pause.Reason != engine.Interrupted || g.Turn() != 2 || g.Character("ada").Target != "west" {
		t.Errorf("got %v on turn %d", pause, g.Turn())
	}
}
