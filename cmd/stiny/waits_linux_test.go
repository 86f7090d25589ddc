package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// The aims, which are the usual limits of a user's patience.
const (
	// atOnce is for the answer to a pointer or a click.
	atOnce = 100 * time.Millisecond
	// shortly keeps a train of thought.
	shortly = time.Second
	// aJob is for work that shows its progress.
	aJob = 10 * time.Second
)

// way is how a user reaches a feature.
type way string

const (
	byCommand way = "command"
	byWindow  way = "window"
	// byScreens is the window's screens with no display.
	byScreens way = "screens"
	byMCP     way = "MCP"
)

// wait is a row of the table.
type wait struct {
	what string
	way  way
	aim  time.Duration
}

// cost is what one wait took.
type cost struct {
	wall, cpu time.Duration
	// silence is the time until a command printed anything.
	silence       time.Duration
	peakMegabytes float64
}

// inputSize chooses between a task's two inputs.
type inputSize string

const (
	smallInput inputSize = "small"
	largeInput inputSize = "large"
)

// waitTasks each time one wait, or several that follow each other.
var waitTasks = []struct {
	name string
	run  func(*trial)
}{
	{"play", (*trial).playInWindow},
	{"first", (*trial).startForTheFirstTime},
	{"castle", (*trial).playCastleInWindow},
	{"replay", (*trial).replayInWindow},
	{"library", (*trial).libraryInWindow},
	{"place", (*trial).fetchPlaceInWindow},
	{"standings", (*trial).arenaInWindow},
	{"drop", (*trial).dropMap},
	{"save", (*trial).saveFilmInWindow},
	{"cases", (*trial).listCases},
	{"map", (*trial).importMap},
	{"heights", (*trial).importHeights},
	{"content", (*trial).importContent},
	{"model", (*trial).importModel},
	{"run", (*trial).runMatch},
	{"long", (*trial).runLongMatch},
	{"read", (*trial).readRun},
	{"chances", (*trial).workOutChances},
	{"ask", (*trial).askBots},
	{"arena", (*trial).playArena},
	{"mcp", (*trial).moveByMCP},
	{"shot", (*trial).takeShot},
	{"dossier", (*trial).writeDossier},
	{"film", (*trial).shootFilm},
}

// BenchmarkWaits times all that a user waits for, and prints one table. It is `make waits`; see docs/waits.md.
func BenchmarkWaits(b *testing.B) {
	// This points every host at a fake server, for the programs that are started too.
	newShell(b, nil)
	inputs := cmp.Or(os.Getenv("STINY_WAITS_INPUTS"), b.TempDir())
	this := build{program: binary(), inputs: filepath.Join(inputs, "this")}
	other := build{program: os.Getenv("STINY_WAITS_AGAINST"), inputs: filepath.Join(inputs, "other")}

	table := &waitTable{}
	for _, task := range waitTasks {
		b.Run(task.name, func(b *testing.B) {
			for _, size := range []inputSize{smallInput, largeInput} {
				b.Run(string(size), func(b *testing.B) {
					b.Run("this", func(b *testing.B) {
						task.run(&trial{TB: b, build: this, size: size, report: table.add})
					})
					if other.program == "" {
						return
					}
					b.Run("other", func(b *testing.B) {
						task.run(&trial{TB: lenient{b}, build: other, size: size, report: table.addOther})
					})
				})
			}
		})
	}
	fmt.Print("\n", table.markdown(other.program != ""), "\n")
}

// lenient skips where a test would fail, since another build may lack a feature.
type lenient struct{ testing.TB }

func (l lenient) Fatal(args ...any)                 { l.Skip(args...) }
func (l lenient) Fatalf(format string, args ...any) { l.Skipf(format, args...) }

// trial is one task on one input, by one build.
type trial struct {
	testing.TB
	build
	size   inputSize
	report func(measured)
}

// measured is the cost of a wait on one input.
type measured struct {
	wait
	size inputSize
	// input describes it.
	input string
	cost
}

func (t *trial) note(w wait, input string, c cost) {
	t.report(measured{wait: w, size: t.size, input: input, cost: c})
}

// bySize returns the trial's own of two inputs.
func bySize[Input any](t *trial, small, large Input) Input {
	if t.size == smallInput {
		return small
	}
	return large
}

// typical has the median wall time of some short waits. Its processor time is their mean, since the kernel counts in hundredths.
func typical(costs []cost) cost {
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	result := cost{wall: costs[len(costs)/2].wall}
	for _, c := range costs {
		result.cpu += c.cpu / time.Duration(len(costs))
		result.peakMegabytes = max(result.peakMegabytes, c.peakMegabytes)
	}
	return result
}
