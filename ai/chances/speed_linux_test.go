package chances_test

import (
	"runtime"
	"syscall"
	"testing"
	"time"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/games"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

// cpuTime is that of all the process's threads so far.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkAnalysisInPlannerMatches reports the slowest analysis, with its review of a whole team, in the time of
// a match between planners under the same rules. Each iteration takes another seed. The aim is at most 1,000.
func BenchmarkAnalysisInPlannerMatches(b *testing.B) {
	const firstSeed = 3
	endless := shadows.Night()
	endless.Turns = 4000
	standStill := func(engine.Observation, engine.Action) engine.Action { return engine.Action{Type: engine.Wait} }
	for _, c := range []struct {
		name   string
		setup  engine.Setup
		change change
	}{
		{name: "pursuit", setup: pursuit(shadows.Night(), 0)},
		{name: "classic pursuit", setup: pursuit(shadows.Classic(), 0)},
		{name: "castle", setup: engine.Setup{Rules: castle.Standard()}},
		{name: "classic castle", setup: engine.Setup{Rules: castle.Classic()}},
		{name: "4000 turns", setup: pursuit(endless, 0), change: standStill},
	} {
		b.Run(c.name, func(b *testing.B) {
			// With a core to spare, the idle collector would add to the time of the planner matches alone.
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			setup := c.setup
			setup.Seed = firstSeed
			plannerMatch := timeOfPlannerMatch(b, setup)
			var slowest time.Duration
			for b.Loop() {
				setup.Seed++
				slowest = max(slowest, timeOfAnalysis(b, setup, playedTurns(b, setup, c.change)))
			}
			b.ReportMetric(float64(slowest)/float64(plannerMatch), "matches")
			b.ReportMetric(slowest.Seconds(), "cpu-s")
		})
	}
}

func timeOfPlannerMatch(b *testing.B, setup engine.Setup) time.Duration {
	const warmUp, measured = 30, 60
	var began time.Duration
	for i := range warmUp + measured {
		if i == warmUp {
			began = cpuTime(b)
		}
		setup.Seed = engine.Seed(1000 + i)
		playedTurns(b, setup, nil)
	}
	return (cpuTime(b) - began) / measured
}

func timeOfAnalysis(b *testing.B, setup engine.Setup, turns []chances.Turn) time.Duration {
	const teamSize = 3
	for i := range turns {
		for _, seat := range games.MustFind(setup.Rules.Game()).Cast(false)[:teamSize] {
			turns[i].Attended = append(turns[i].Attended, seat.ID)
		}
	}
	began := cpuTime(b)
	m := matchOf(setup, turns, chances.DefaultBudget)
	analysis := testenv.Must(m.Analyse(b.Context()))
	review := testenv.Must(m.Review(b.Context(), analysis, chances.Attended))
	spent := cpuTime(b) - began
	const summary = "%d turns, %d points, %d turning points, best move %t, worst move %t"
	b.Logf(summary, len(turns), len(analysis.Points), len(analysis.TurningPoints), review.Best != nil, review.Worst != nil)
	return spent
}
