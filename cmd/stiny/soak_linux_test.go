package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/game/ui"
	"stiny/game/window"
)

// soakCycle is the matches that are watched, over and over.
var soakCycle = []struct {
	game  ui.ID
	board ui.ID
}{
	{game: "game.castle"},
	{game: "game.shadows", board: "map.oldtown"},
	{game: "game.castle"},
	{game: "game.shadows", board: "map.lhotka"},
}

// Fifty matches are watched to their ends in one window. The counts are taken on the menu, after each cycle.
func BenchmarkSoak(b *testing.B) {
	d := newDesktopWithContent(b)
	d.open("--quality", "auto")
	for played := 1; played <= 50; played++ {
		match := soakCycle[(played-1)%len(soakCycle)]
		d.Click(match.game, "watch")
		if match.board != "" {
			d.Click("map", match.board)
		}
		d.Click("start")
		d.skipToTheEnd()
		d.Click("leave")

		counts := d.awaitTrace(window.Counted, played+1)
		if played%len(soakCycle) == 0 {
			const format = "match %d: %.0f MB resident, %.0f MB of heap, %d goroutines, %d GL objects\n"
			fmt.Printf(format, played, d.megabytes("VmRSS"), float64(counts.Heap)/1e6, counts.Goroutines, counts.GLObjects)
		}
	}
	b.ReportMetric(d.megabytes("VmHWM"), "peak-MB")
}

// skipToTheEnd watches at the highest speed, and skips each turn.
func (d *desktop) skipToTheEnd() {
	d.AwaitWidget("speed")
	d.xdotool("key", "x", "sleep", "0.2", "key", "x", "sleep", "0.2", "key", "x")
	for !d.Offers("again") {
		before := d.Outline.Texts
		d.Await("the match to go on", func() bool {
			d.xdotool("key", "k", "sleep", "0.05")
			return !slices.Equal(d.Outline.Texts, before)
		})
	}
}

// monkeyKeys are by xdotool's names. One that is named more often is pressed more often.
var monkeyKeys = strings.Fields(`1 2 3 4 5 6 7 8 Return Return Return g t k k k n x o i u p q e r f w a comma period space
	Tab shift+Tab Escape F1 Prior Next BackSpace ctrl+v Left Up ccaron`)

// Random clicks, drags and keys, for as long as -benchtime says. Every host is the fake server. It
// fails if the game ends otherwise than by Quit, or stops answering.
func BenchmarkMonkey(b *testing.B) {
	const actsBetweenChecks = 200
	d := newDesktopWithContent(b)
	dice := engine.Seed(1).Dice("monkey", 0)
	clicked := map[ui.ID]bool{}
	windows := 1
	d.open("--quality", "auto")
	for acts := 1; b.Loop(); acts++ {
		d.look()
		d.actAtRandom(dice, clicked)
		if acts%actsBetweenChecks == 0 && !d.answers() {
			b.Fatalf("it hangs on %q", d.Outline.Texts)
		}
		if d.Window.Closed() {
			if status := d.status(); status != 0 {
				b.Fatalf("exit status %d on %q", status, d.Outline.Texts)
			}
			windows++
			d.open("--quality", "auto")
		}
	}
	b.ReportMetric(float64(len(clicked)), "widgets")
	b.ReportMetric(float64(windows), "windows")
	b.ReportMetric(d.megabytes("VmHWM"), "peak-MB")
}

func (d *desktop) look() { d.Await("the screen", func() bool { return true }) }

// actAtRandom clicks a widget, presses a key, clicks or scrolls anywhere, or drags.
func (d *desktop) actAtRandom(dice *rand.Rand, clicked map[ui.ID]bool) {
	moveAnywhere := func() []string {
		return []string{"mousemove", strconv.Itoa(dice.IntN(1280)), strconv.Itoa(dice.IntN(720))}
	}
	// Quitting is left to chance, so that one window lasts long.
	widgets := slices.Sorted(maps.Keys(d.Outline.Widgets))
	widgets = slices.DeleteFunc(widgets, func(id ui.ID) bool { return id == "quit" })
	switch percent := dice.IntN(100); {
	case percent < 55 && len(widgets) > 0:
		id := widgets[dice.IntN(len(widgets))]
		clicked[id] = true
		d.Window.Click(d.Outline.Widgets[id])
	case percent < 85:
		d.xdotool("key", monkeyKeys[dice.IntN(len(monkeyKeys))], "sleep", "0.05")
	case percent < 93:
		d.xdotool(append(moveAnywhere(), "click", strconv.Itoa(1+dice.IntN(5)))...)
	default:
		leftOrRight := strconv.Itoa(1 + 2*dice.IntN(2))
		d.xdotool(append(moveAnywhere(), "mousedown", leftOrRight, "sleep", "0.1")...)
		d.xdotool(append(moveAnywhere(), "sleep", "0.1", "mouseup", leftOrRight)...)
	}
}

// answers reports whether Tab changes the screen, or the game has ended.
func (d *desktop) answers() bool {
	before := fmt.Sprint(d.Outline)
	for range 100 {
		d.xdotool("key", "Escape", "Tab", "sleep", "0.3")
		if d.Window.Closed() {
			return true
		}
		d.look()
		if fmt.Sprint(d.Outline) != before {
			return true
		}
	}
	return false
}
