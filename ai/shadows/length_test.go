package shadows_test

import (
	"context"
	"testing"
	"time"

	"stiny/ai/shadows/bots"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/match"
	"stiny/engine/shadows"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

// staller plans each turn in full, but as a Shadow never delivers, and as a detective never leaves the spot.
// So the match runs to its last turn.
type staller struct {
	engine.Player
	team engine.Team
}

func (s staller) Decide(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	answer, err := s.Player.Decide(ctx, observation)
	if s.team == shadows.Detectives || answer.Decision.Action.Type == shadows.Deliver {
		answer.Decision.Action = engine.Action{Type: engine.Wait}
	}
	return answer, err
}

// BenchmarkFourTimesTheTurns reports the time of 4,000 turns between planners over that of 1,000. It is 4 if a turn's cost does not grow.
func BenchmarkFourTimesTheTurns(b *testing.B) {
	var short, long time.Duration
	for b.Loop() {
		short += timeOfStalledMatch(b, 1000)
		long += timeOfStalledMatch(b, 4000)
	}
	b.ReportMetric(float64(long)/float64(short), "times")
}

func timeOfStalledMatch(b *testing.B, turns int) time.Duration {
	rules := shadows.Night()
	rules.Turns = turns
	rules.CatchesToWin = 0
	game := testenv.Must(games.Deal(engine.Setup{Rules: rules, District: testboards.Practice(), Seed: 1, Language: engine.English}))
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range game.Seats() {
		players[seat.ID] = staller{Player: bots.Planner{Seed: 1}, team: seat.Team}
	}
	stalled := match.Match{Game: game, Players: players, InTurn: true}
	began := time.Now()
	if err := stalled.Play(b.Context()); err != nil {
		b.Fatal(err)
	}
	if game.Outcome().Reason != shadows.TimeUp {
		b.Fatalf("the match ended in turn %d", game.Turn())
	}
	return time.Since(began)
}
