package bench

import (
	"context"
	"runtime"
	"time"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/shadows"
)

// Matches returns how many a bot plays against itself in a second, on one core
// and with no record.
func Matches(ctx context.Context, g *shadows.Game, bot roster.Spec) (float64, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	setup, began := engine.Setup{District: g.District, Rules: g.Rules}, time.Now()
	for setup.Seed = 0; time.Since(began) < 2*time.Second; setup.Seed++ {
		if _, err := arena.Play(ctx, setup, arena.Players{shadows.Detectives: bot, shadows.Shadows: bot}.Of); err != nil {
			return 0, err
		}
	}
	return float64(setup.Seed) / time.Since(began).Seconds(), nil
}
