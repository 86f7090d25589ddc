package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"stiny/game/bench"
	"stiny/game/window"
	"stiny/tools/testenv"
)

// newDesktopWithContent is one of 1280×720 with the real content, whose window leaves a trace.
func newDesktopWithContent(b *testing.B) *desktop {
	newShell(b, nil)
	d := newDesktopOf(b, "1280x720")
	d.env = append(d.env, "STINY_TRACE="+d.tracePath())
	sh := shell{t: b, home: d.home}
	if r := sh.run("content", "import", testenv.Content(b, ".")); r.status != 0 {
		b.Fatalf("%+v", r)
	}
	return d
}

func (d *desktop) tracePath() string { return filepath.Join(d.home, "trace.jsonl") }

// trace leaves out a line that is still being written.
func (d *desktop) trace() []window.Trace {
	data, _ := os.ReadFile(d.tracePath())
	var lines []window.Trace
	for text := range strings.Lines(string(data)) {
		var line window.Trace
		if json.Unmarshal([]byte(text), &line) == nil {
			lines = append(lines, line)
		}
	}
	return lines
}

// awaitTrace waits for so many lines of a kind, and returns the last.
func (d *desktop) awaitTrace(event window.TraceEvent, count int) window.Trace {
	deadline := time.Now().Add(time.Minute)
	for time.Now().Before(deadline) {
		lines := slices.DeleteFunc(d.trace(), func(line window.Trace) bool { return line.Event != event })
		if len(lines) >= count {
			return lines[len(lines)-1]
		}
		time.Sleep(200 * time.Millisecond)
	}
	d.T.Fatalf("the trace never had %d lines of %s", count, event)
	return window.Trace{}
}

// kill ends the game, and removes its trace.
func (d *desktop) kill() {
	_ = d.game.Process.Kill()
	<-d.exited
	_ = os.Remove(d.tracePath())
}

// megabytes reads a size from the kernel's account of the game.
func (d *desktop) megabytes(field string) float64 {
	status := read(fmt.Sprintf("/proc/%d/status", d.game.Process.Pid))
	_, rest, _ := strings.Cut(status, field+":")
	kibibytes := testenv.Must(strconv.ParseFloat(strings.Fields(rest)[0], 64))
	return kibibytes * 1024 / 1e6
}

func buildEmptyWindow(b *testing.B) (path string) {
	path = filepath.Join(b.TempDir(), "empty")
	testenv.Run(b, "go", "build", "-o", path, "stiny/tools/emptywindow")
	return path
}

// timeEmptyWindow runs that program, and returns the time to its first frame and the lengths of the later ones.
func (d *desktop) timeEmptyWindow(path string) (start time.Duration, frames []time.Duration) {
	const warmUpFrames = 15
	command := exec.Command(path)
	command.Env = d.env
	last := time.Now().UnixNano()
	for line := range strings.FieldsSeq(string(testenv.Must(command.Output()))) {
		at := testenv.Must(strconv.ParseInt(line, 10, 64))
		frames = append(frames, time.Duration(at-last))
		last = at
	}
	return frames[0], frames[warmUpFrames:]
}

// The target is 3 times the start of an empty window.
func BenchmarkWindowStart(b *testing.B) {
	d := newDesktopWithContent(b)
	emptyWindow := buildEmptyWindow(b)
	// Building is not part of the first start.
	binary()
	var starts, emptyStarts []time.Duration
	for range 7 {
		emptyStart, _ := d.timeEmptyWindow(emptyWindow)
		emptyStarts = append(emptyStarts, emptyStart)
		began := time.Now()
		d.open()
		starts = append(starts, d.awaitTrace(window.Shown, 1).At.Sub(began))
		d.kill()
	}
	median := bench.TimesOf(starts).Median
	b.ReportMetric(median, "ms")
	b.ReportMetric(median/bench.TimesOf(emptyStarts).Median, "×empty")
}

// movingFrames returns the length of each frame in which the camera moved.
func movingFrames(trace []window.Trace) []time.Duration {
	var frames []time.Duration
	for i := 1; i < len(trace); i++ {
		if trace[i].Event == window.Moving {
			frames = append(frames, trace[i].At.Sub(trace[i-1].At))
		}
	}
	return frames
}

// A match is watched on low, with sound, while the camera circles. The targets are 3 times an empty window's
// frame, and a 99th percentile of twice the median.
func BenchmarkWindowFrames(b *testing.B) {
	views := []struct{ name, key string }{{name: "map", key: "o"}, {name: "following", key: "i"}, {name: "street", key: "u"}}
	for _, view := range views {
		b.Run(view.name, func(b *testing.B) {
			d := newDesktopWithContent(b)
			d.env = append(d.env, "STINY_OUTLINE=")
			d.plugInSpeaker()
			emptyWindow := buildEmptyWindow(b)
			_, emptyBefore := d.timeEmptyWindow(emptyWindow)

			d.open("watch", "--seed", "1")
			d.awaitTrace(window.Moving, 1)
			d.xdotool("mousemove", "640", "5", "key", view.key, "keydown", "q", "sleep", "6")
			warmUp := len(d.trace())
			d.xdotool("sleep", "30", "keyup", "q")
			times := bench.TimesOf(movingFrames(d.trace()[warmUp:]))
			d.kill()

			_, emptyAfter := d.timeEmptyWindow(emptyWindow)
			empty := bench.TimesOf(append(emptyBefore, emptyAfter...))
			b.ReportMetric(times.Median, "ms")
			b.ReportMetric(times.Median/empty.Median, "×empty")
			b.ReportMetric(times.P99/times.Median, "p99/median")
		})
	}
}

// forLowAndAuto runs a benchmark on each. Under software OpenGL, auto is low while the camera moves and high once it rests.
func forLowAndAuto(b *testing.B, benchmark func(b *testing.B, quality string)) {
	for _, quality := range []string{"low", "auto"} {
		b.Run(quality, func(b *testing.B) { benchmark(b, quality) })
	}
}

// A match of each game is watched for a minute, with sound. The target is 700 MB on low.
func BenchmarkWindowMemory(b *testing.B) {
	forLowAndAuto(b, func(b *testing.B, quality string) {
		for _, game := range []string{"shadows", "castle"} {
			b.Run(game, func(b *testing.B) {
				d := newDesktopWithContent(b)
				d.plugInSpeaker()
				d.open("--game", game, "--seed", "1", "--quality", quality)
				d.awaitTrace(window.Resting, 1)
				d.Click("watch", "start")
				time.Sleep(time.Minute)
				b.ReportMetric(d.megabytes("VmHWM"), "peak-MB")
			})
		}
	})
}
