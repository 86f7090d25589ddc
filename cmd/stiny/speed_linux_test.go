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

// furnished is a desktop of 1280×720 with the real content, whose window leaves a trace.
func furnished(b *testing.B) *desktop {
	newShell(b, nil)
	d := newDesktopOf(b, "1280x720")
	d.env = append(d.env, "STINY_TRACE="+filepath.Join(d.home, "trace.jsonl"))
	if r := (shell{b, d.home}).run("content", "import", testenv.Content(b, ".")); r.status != 0 {
		b.Fatalf("%+v", r)
	}
	return d
}

func (d *desktop) trace() (lines []window.Trace) {
	data, _ := os.ReadFile(filepath.Join(d.home, "trace.jsonl"))
	for text := range strings.Lines(string(data)) {
		if line := (window.Trace{}); json.Unmarshal([]byte(text), &line) == nil {
			lines = append(lines, line)
		}
	}
	return lines
}

// traced waits for so many lines of a kind, and returns the last.
func (d *desktop) traced(event window.TraceEvent, count int) window.Trace {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		if lines := slices.DeleteFunc(d.trace(), func(line window.Trace) bool { return line.Event != event }); len(lines) >= count {
			return lines[len(lines)-1]
		}
	}
	d.t.Fatalf("the trace never had %d lines of %s", count, event)
	return window.Trace{}
}

func (d *desktop) close() {
	_ = d.game.Process.Kill()
	<-d.exited
	_ = os.Remove(filepath.Join(d.home, "trace.jsonl"))
}

// megabytes reads a size from the kernel's account of the game.
func (d *desktop) megabytes(field string) float64 {
	_, rest, _ := strings.Cut(read(fmt.Sprintf("/proc/%d/status", d.game.Process.Pid)), field+":")
	return testenv.Must(strconv.ParseFloat(strings.Fields(rest)[0], 64)) * 1024 / 1e6
}

// emptyWindow returns something that opens one, and gives the time to its first frame and those of the later ones.
func (d *desktop) emptyWindow() func() (time.Duration, []time.Duration) {
	path := filepath.Join(d.t.TempDir(), "empty")
	testenv.Run(d.t, "go", "build", "-o", path, "stiny/tools/emptywindow")
	return func() (time.Duration, []time.Duration) {
		command, last, gaps := exec.Command(path), time.Now().UnixNano(), []time.Duration{}
		command.Env = d.env
		for line := range strings.FieldsSeq(string(testenv.Must(command.Output()))) {
			at := testenv.Must(strconv.ParseInt(line, 10, 64))
			gaps, last = append(gaps, time.Duration(at-last)), at
		}
		return gaps[0], gaps[15:]
	}
}

// The target is 3 times the start of an empty window.
func BenchmarkWindowStart(b *testing.B) {
	d := furnished(b)
	empty := d.emptyWindow()
	var ours, theirs []time.Duration
	for binary(); len(ours) < 7; d.close() {
		start, _ := empty()
		began := time.Now()
		d.open()
		ours, theirs = append(ours, d.traced(window.Shown, 1).At.Sub(began)), append(theirs, start)
	}
	b.ReportMetric(bench.TimesOf(ours).Median, "ms")
	b.ReportMetric(bench.TimesOf(ours).Median/bench.TimesOf(theirs).Median, "×empty")
}

// A match is watched on low while the camera circles. The targets are 3 times an empty window's
// frame, and a 99th percentile of twice the median.
func BenchmarkWindowFrames(b *testing.B) {
	for _, view := range [][2]string{{"map", "o"}, {"following", "i"}, {"street", "u"}} {
		b.Run(view[0], func(b *testing.B) {
			d := furnished(b)
			d.env = append(d.env, "STINY_OUTLINE=")
			empty := d.emptyWindow()
			_, before := empty()
			d.open("watch", "--seed", "1")
			d.traced(window.Moving, 1)
			d.xdotool("mousemove", "640", "5", "key", view[1], "keydown", "q", "sleep", "6")
			first := len(d.trace())
			d.xdotool("sleep", "30", "keyup", "q")
			var gaps []time.Duration
			for lines := d.trace()[first:]; len(lines) > 1; lines = lines[1:] {
				if lines[1].Event == window.Moving {
					gaps = append(gaps, lines[1].At.Sub(lines[0].At))
				}
			}
			d.close()
			_, after := empty()
			times := bench.TimesOf(gaps)
			b.ReportMetric(times.Median, "ms")
			b.ReportMetric(times.Median/bench.TimesOf(append(before, after...)).Median, "×empty")
			b.ReportMetric(times.P99/times.Median, "p99/median")
		})
	}
}

// A match of each game is watched for a minute, on auto. The target is 700 MB.
func BenchmarkWindowMemory(b *testing.B) {
	for _, name := range []string{"shadows", "castle"} {
		b.Run(name, func(b *testing.B) {
			d := furnished(b)
			d.open("--game", name, "--seed", "1", "--quality", "auto")
			d.traced(window.Resting, 1)
			d.click("watch")
			d.click("start")
			time.Sleep(time.Minute)
			b.ReportMetric(d.megabytes("VmHWM"), "peak-MB")
		})
	}
}
