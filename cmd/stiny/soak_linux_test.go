package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/game/ui"
	"stiny/game/window"
)

// Fifty matches are watched to their ends in one window: the castle, the practice district, the castle,
// Lhotka, and so on. The counts are taken on the menu, after the same part of that cycle.
func BenchmarkSoak(b *testing.B) {
	d := furnished(b)
	d.open("--quality", "auto")
	for n := 1; n <= 50; n++ {
		d.click([]ui.ID{"game.shadows", "game.castle"}[n%2])
		if d.click("watch"); n%2 == 0 {
			d.plan("map", []string{"Lhotka and Krč", "Practice district"}[n/2%2])
		}
		d.click("start")
		d.await("the match", func() bool { return d.offers("speed") })
		d.xdotool("key", "x", "sleep", "0.2", "key", "x", "sleep", "0.2", "key", "x")
		for hour := ""; !d.offers("again"); hour = fmt.Sprint(d.outline.Texts) {
			d.await("the match to go on", func() bool {
				d.xdotool("key", "k", "sleep", "0.05")
				return fmt.Sprint(d.outline.Texts) != hour
			})
		}
		d.click("leave")
		if counts := d.traced(window.Counted, n+1); n%4 == 0 {
			fmt.Printf("match %d: %.0f MB resident, %.0f MB of heap, %d goroutines, %d GL objects\n", n, d.megabytes("VmRSS"), float64(counts.Heap)/1e6, counts.Goroutines, counts.GLObjects)
		}
	}
	b.ReportMetric(d.megabytes("VmHWM"), "peak-MB")
}

// Random clicks, drags and keys, for as long as -benchtime says. Every host is the fake server. It
// fails if the game ends otherwise than by Quit, or stops answering.
func BenchmarkMonkey(b *testing.B) {
	d, dice := furnished(b), engine.Seed(1).Dice("monkey", 0)
	keys := strings.Fields("1 2 3 4 5 6 7 8 Return Return Return g t k k k n x o i u p q e r f w a comma period space Tab shift+Tab Escape F1 Prior Next BackSpace ctrl+v Left Up ccaron")
	spot := func() []string { return []string{"mousemove", fmt.Sprint(dice.IntN(1280)), fmt.Sprint(dice.IntN(720))} }
	pressed, windows := map[ui.ID]bool{}, 1
	d.open("--quality", "auto")
	for n := 1; b.Loop(); n++ {
		d.await("the screen", func() bool { return true })
		// Quitting is left to chance, so that one window lasts long.
		ids := slices.DeleteFunc(slices.Sorted(maps.Keys(d.outline.Widgets)), func(id ui.ID) bool { return id == "quit" })
		switch luck := dice.IntN(100); {
		case luck < 55 && len(ids) > 0:
			id := ids[dice.IntN(len(ids))]
			pressed[id] = true
			d.xdotool("mousemove", fmt.Sprint(d.outline.Widgets[id].X), fmt.Sprint(d.outline.Widgets[id].Y), "click", "1")
		case luck < 85:
			d.xdotool("key", keys[dice.IntN(len(keys))], "sleep", "0.05")
		case luck < 93:
			d.xdotool(append(spot(), "click", fmt.Sprint(1+dice.IntN(5)))...)
		default:
			button := fmt.Sprint(1 + 2*dice.IntN(2))
			d.xdotool(slices.Concat(spot(), []string{"mousedown", button, "sleep", "0.1"}, spot(), []string{"sleep", "0.1", "mouseup", button})...)
		}
		if n%200 == 0 && !d.answers() {
			b.Fatalf("it hangs on %q", d.outline.Texts)
		}
		select {
		case <-d.exited:
			if windows++; d.status() != 0 {
				b.Fatalf("exit status %d on %q", d.status(), d.outline.Texts)
			}
			d.open("--quality", "auto")
		default:
		}
	}
	b.ReportMetric(float64(len(pressed)), "widgets")
	b.ReportMetric(float64(windows), "windows")
	b.ReportMetric(d.megabytes("VmHWM"), "peak-MB")
}

// answers reports whether Tab changes the screen, or the game has ended.
func (d *desktop) answers() bool {
	was := fmt.Sprint(d.outline)
	for range 100 {
		d.xdotool("key", "Escape", "Tab", "sleep", "0.3")
		select {
		case <-d.exited:
			return true
		default:
		}
		if d.await("the screen", func() bool { return true }); fmt.Sprint(d.outline) != was {
			return true
		}
	}
	return false
}
