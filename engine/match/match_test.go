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

func (f playerFunc) Decide(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	return f(ctx, observation)
}

// newMatch seats one player everywhere in a pursuit.
func newMatch(seed engine.Seed, player playerFunc) (*match.Match, *shadows.Game) {
	game := shadowstest.Deal(shadowstest.Grid(), seed)
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range game.Seats() {
		players[seat.ID] = player
	}
	return &match.Match{Game: game, Players: players}, game
}

// journal lists who has answered, and fails each turn with an error if it has one.
type journal struct {
	answered []engine.SeatID
	failure  error
}

func (j *journal) Answered(seat engine.SeatID, _ engine.Answer) error {
	j.answered = append(j.answered, seat)
	return nil
}

func (*journal) Unanswered(engine.SeatID, []engine.Call) error { return nil }

func (j *journal) Resolved([]engine.Event) error { return j.failure }

// queue is both the players and the journal. It lets each seat answer only when the one before it has been recorded.
type queue struct {
	journal
	moved     *sync.Cond
	waiting   []engine.SeatID
	decisions map[engine.SeatID]engine.Decision
}

func (q *queue) decide(_ context.Context, observation engine.Observation) (engine.Answer, error) {
	q.moved.L.Lock()
	defer q.moved.L.Unlock()
	for q.waiting[0] != observation.Seat {
		q.moved.Wait()
	}
	return engine.Answer{Decision: q.decisions[observation.Seat]}, nil
}

func (q *queue) Answered(seat engine.SeatID, answer engine.Answer) error {
	q.moved.L.Lock()
	defer q.moved.L.Unlock()
	q.waiting = q.waiting[1:]
	q.moved.Broadcast()
	return q.journal.Answered(seat, answer)
}

// playInOrder makes the players answer strictly one after another, in an order
// drawn anew for each turn. It would hang if they were not all asked at once.
func playInOrder(t *testing.T, seed, shuffle engine.Seed) (lastState engine.Hash, order []engine.SeatID) {
	q := &queue{moved: sync.NewCond(&sync.Mutex{})}
	m, game := newMatch(seed, q.decide)
	dice := seed.Dice("test", 0)
	prepareTurn := func() {
		q.decisions = shadowstest.RandomDecisions(game, dice)
		seats := game.Actors()
		shuffle.Dice("order", game.Turn()).Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
		q.waiting = seats
	}
	prepareTurn()
	m.Show = prepareTurn
	m.Journal = q
	if err := m.Play(t.Context()); err != nil {
		t.Fatal(err)
	}
	return engine.HashOf(testenv.Must(game.Snapshot())), q.answered
}

func TestWhoAnswersFirstChangesNothing(t *testing.T) {
	for seed := range engine.Seed(15) {
		state, order := playInOrder(t, seed, 0)
		for shuffle := range engine.Seed(3) {
			otherState, otherOrder := playInOrder(t, seed, shuffle+1)
			if otherState != state || slices.Equal(order, otherOrder) {
				t.Fatalf("seed %d: %s after %v, but %s after %v", seed, state, order, otherState, otherOrder)
			}
		}
	}
}

func TestAFailedPlayerIsNeverScoredAndTheOthersAreStillRecorded(t *testing.T) {
	fatal := errors.New("wrong key")
	failures := map[engine.SeatID]error{"ada": &engine.Pause{Cause: errors.New("outage")}, "ela": fatal}
	m, game := newMatch(0, func(_ context.Context, observation engine.Observation) (engine.Answer, error) {
		return engine.Answer{}, failures[observation.Seat]
	})
	recorded := &journal{}
	m.Journal = recorded
	if err := m.Play(t.Context()); !errors.Is(err, fatal) || game.Turn() != 1 || len(recorded.answered) != 4 {
		t.Errorf("got %v on turn %d with answers of %v", err, game.Turn(), recorded.answered)
	}
}

func TestNothingIsShownThatWasNotRecorded(t *testing.T) {
	full := errors.New("disk full")
	m, _ := newMatch(0, func(context.Context, engine.Observation) (engine.Answer, error) { return engine.Answer{}, nil })
	m.Show = func() { t.Error("shown") }
	m.Journal = &journal{failure: full}
	if err := m.Play(t.Context()); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}

func TestARecordedDecisionIsUsedOnceAndAnInterruptPauses(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	m, game := newMatch(0, func(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
		if observation.Seat != "ada" {
			return engine.Answer{}, nil
		}
		cancel()
		return engine.Answer{}, ctx.Err()
	})
	m.Decided = map[engine.SeatID]engine.Decision{"ada": {Action: engine.Action{Type: shadows.Move, Target: "west"}}}
	pause, _ := errors.AsType[*engine.Pause](m.Play(ctx))
	if pause == nil || pause.Reason != engine.Interrupted || game.Turn() != 2 || game.Character("ada").Target != "west" {
		t.Errorf("got %v on turn %d", pause, game.Turn())
	}
}
