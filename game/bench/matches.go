package bench

import (
	"context"
	"runtime"
	"time"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/match"
	"stiny/engine/shadows"
)

// Matches returns how many a bot plays against itself in a second, on one core
// and with no record.
func Matches(ctx context.Context, setup shadows.Setup, bot roster.Spec) (float64, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	began := time.Now()
	for setup.Seed = 0; time.Since(began) < 2*time.Second; setup.Seed++ {
		game, err := shadows.New(setup)
		if err != nil {
			return 0, err
		}
		m := match.Match{Game: game, Players: map[engine.SeatID]engine.Player{}}
		for _, seat := range game.Seats() {
			if m.Players[seat.ID], err = bot.Player(roster.Seating{Seed: setup.Seed.Derive(string(seat.ID))}); err != nil {
				return 0, err
			}
		}
		if err := m.Play(ctx); err != nil {
			return 0, err
		}
	}
	return float64(setup.Seed) / time.Since(began).Seconds(), nil
}
