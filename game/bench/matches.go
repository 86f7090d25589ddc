package bench

import (
	"context"
	"runtime"
	"time"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
)

// Matches returns how many a bot plays against itself in a second, on one core
// and with no record. The seeds count up from 0.
func Matches(ctx context.Context, setup engine.Setup, bot roster.Spec) (float64, error) {
	const measuringTime = 2 * time.Second
	cores := runtime.GOMAXPROCS(1)
	defer runtime.GOMAXPROCS(cores)

	// The collector would otherwise pace itself by whatever was loaded before, such as a city.
	runtime.GC()

	botOf := func(engine.Seat) roster.Spec { return bot }
	began := time.Now()
	played := 0
	for time.Since(began) < measuringTime {
		setup.Seed = engine.Seed(played)
		if _, err := arena.Play(ctx, setup, botOf); err != nil {
			return 0, err
		}
		played++
	}
	return float64(played) / time.Since(began).Seconds(), nil
}
