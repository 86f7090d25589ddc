package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/ui"
	"stiny/game/window"
)

// soakCycle is the matches that are played to their ends, over and over. Each begins on the menu.
var soakCycle = []func(*soak){(*soak).watchPursuit, (*soak).watchCastle, (*soak).leadTeam, (*soak).playCase}

// soak is a window that is kept open, and what it has been seen to do.
type soak struct {
	*desktop
	// unseen is the features that have yet to show themselves, each with a test of whether it does now.
	unseen map[string]func() bool
}

// Matches are played in one window, one in each loop, so -benchtime says for how long or how many. The counts are taken on the menu.
// Weather and passers-by are in every match; a whole cycle that shows none of another feature fails. The target is 700 MB on low.
func BenchmarkSoak(b *testing.B) {
	forLowAndAuto(b, func(b *testing.B, quality string) {
		s := newSoak(newDesktopWithContent(b))
		s.open("--quality", quality, "--seed", "1")
		played := 0
		for b.Loop() {
			soakCycle[played%len(soakCycle)](s)
			s.Click("leave")
			played++

			counts := s.awaitTrace(window.Counted, played+1)
			s.noteFeatures()
			const format = "match %d: %.0f MB resident, %.0f MB at most, %.0f MB of heap, %d goroutines, %d GL objects\n"
			resident, peak := s.megabytes("VmRSS"), s.megabytes("VmHWM")
			fmt.Printf(format, played, resident, peak, float64(counts.Heap)/1e6, counts.Goroutines, counts.GLObjects)
		}
		if played >= len(soakCycle) && len(s.unseen) > 0 {
			b.Errorf("the soak never had %v", slices.Sorted(maps.Keys(s.unseen)))
		}
		b.ReportMetric(s.megabytes("VmHWM"), "peak-MB")
	})
}

func newSoak(d *desktop) *soak {
	s := &soak{desktop: d}
	heard := d.plugInSpeaker()
	s.unseen = map[string]func() bool{
		"sound":      heard.Load,
		"speech":     d.hasSpoken,
		"a scene":    s.showsScene,
		"a ceremony": s.showsCeremony,
		"chances":    func() bool { return d.Says(locale.Text("chances.title")) },
		"a photo":    d.hasPhoto,
	}
	return s
}

func (d *desktop) hasPhoto() bool {
	return slices.ContainsFunc(d.runs(), func(run string) bool {
		photos, _ := os.ReadDir(filepath.Dir(record.PhotoPath(run, 1)))
		return len(photos) > 0
	})
}

func (s *soak) showsScene() bool { return s.Says(locale.Text("cut.skip_or_pause")) }

func (s *soak) showsCeremony() bool {
	title, _, _ := strings.Cut(locale.Fill("reveal.slates", locale.Args{Count: 1}), "1")
	return s.Says(title)
}

func (s *soak) noteFeatures() {
	maps.DeleteFunc(s.unseen, func(_ string, isSeen func() bool) bool { return isSeen() })
}

func (s *soak) watchPursuit() {
	s.Click("game.shadows", "watch", "map", "map.lhotka", "start")
	s.AwaitWidget("speed")
	// Scenes are shown at twice the speed, but at no more.
	s.xdotool("key", "x")
	s.watchUntil(s.showsScene, "")
	s.skipToTheEnd()
}

func (s *soak) watchCastle() {
	s.Click("game.castle", "watch", "start")
	s.AwaitWidget("speed")
	s.watchUntil(s.showsCeremony, "l")
	s.skipToTheEnd()
}

func (s *soak) leadTeam() {
	s.Click("game.shadows", "play", "map", "map.oldtown", "as.hugo", "leads.true", "start")
	s.EndTurnAndWatch()
	s.EndTurn()
	s.Click("menu", "hand_back")
	s.skipToTheEnd()
}

func (s *soak) playCase() {
	s.Click("game.shadows", "today", "start")
	s.EndAllTurns()
}

// watchUntil presses a key, unless that is empty, until something is shown or the match ends. It then watches for a while.
func (s *soak) watchUntil(isShown func() bool, key string) {
	const longest, while = time.Minute, 5 * time.Second
	deadline := time.Now().Add(longest)
	found := false
	for time.Now().Before(deadline) && !s.Offers("again") {
		s.look()
		s.noteFeatures()
		if !found && isShown() {
			found = true
			deadline = time.Now().Add(while)
		}
		if !found && key != "" {
			s.xdotool("key", key, "sleep", "0.1")
		}
	}
}

// skipToTheEnd skips each turn and each scene, and then stays on the end screen for its photos.
func (s *soak) skipToTheEnd() {
	for !s.Offers("again") {
		before := s.Outline.Texts
		s.Await("the match to go on", func() bool {
			s.noteFeatures()
			s.xdotool("key", "k", "sleep", "0.05")
			return !slices.Equal(s.Outline.Texts, before)
		})
	}
	s.xdotool("sleep", "2")
	s.look()
	s.noteFeatures()
}

// monkeyKeys are by xdotool's names. One that is named more often is pressed more often.
var monkeyKeys = strings.Fields(`1 2 3 4 5 6 7 8 9 0 Return Return Return g t k k k n x o i u p q e r f w a b c j l v comma period
	space Tab shift+Tab Escape F1 Prior Next BackSpace ctrl+v Left Up ccaron`)

// Random clicks, drags and keys, for as long as -benchtime says. Every host is the fake server, and sound is played
// to nowhere. It fails if the game ends otherwise than by Quit, or stops answering.
func BenchmarkMonkey(b *testing.B) {
	const actsBetweenChecks = 200
	d := newDesktopWithContent(b)
	d.plugInSpeaker()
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
