package record_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

var tariff = engine.Tariff{{Input: engine.Dollar, Output: 2 * engine.Dollar}}

// wholeMatch is the most turns of a pursuit.
const wholeMatch = 28

func protocol() record.Protocol {
	terms := record.Terms{Prices: map[engine.ModelID]engine.Tariff{"m": tariff}}
	p := record.Protocol{Game: shadows.ID, Rules: shadows.Classic(), Seed: 4, Terms: terms}
	for _, seat := range shadows.Cast(false) {
		p.Players = append(p.Players, record.Entrant{Seat: seat, Player: "script:m"})
	}
	return p
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, what string, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("%s: want %q, got %v", what, part, err)
	}
}

// playTo records random play, at $0.003 an answer, until a turn is due.
func playTo(t *testing.T, run *record.Run, turn int) {
	g := run.Game.(*shadows.Game)
	for g.Outcome() == nil && g.Turn() < turn {
		decisions := shadowstest.RandomDecisions(g, g.Seed.Dice("test", g.Turn()))
		for _, seat := range g.Actors() {
			if _, decided := run.Decided[seat]; !decided {
				call := engine.Call{Model: "m", At: time.Now(), Tokens: &engine.Tokens{Prompt: 1000, Output: 1000}, Cost: 3_000_000}
				check(t, run.Answered(seat, engine.Answer{Decision: decisions[seat], Calls: []engine.Call{call}}))
			}
		}
		check(t, run.Resolved(g.Resolve(decisions)))
	}
}

// recorded returns a closed run of some turns.
func recorded(t *testing.T, turns int) *record.Run {
	run := testenv.Must(record.Create(filepath.Join(t.TempDir(), "běh 1"), protocol(), shadowstest.Grid()))
	playTo(t, run, turns+1)
	check(t, run.Close())
	return run
}

// copyOf is quicker than recording a run again, which waits for the disk at every answer.
func copyOf(t *testing.T, run *record.Run) string {
	dir := filepath.Join(t.TempDir(), "kopie běhu")
	check(t, os.CopyFS(dir, os.DirFS(run.Dir)))
	return dir
}

func read(dir, name string) string {
	return string(testenv.Must(os.ReadFile(filepath.Join(dir, name))))
}

func edit(t *testing.T, dir, name string, change func(string) string) {
	t.Helper()
	before := read(dir, name)
	after := change(before)
	if after == before {
		t.Fatalf("the edit of %s changed nothing", name)
	}
	testenv.Write(t, filepath.Join(dir, name), after)
}

// first replaces the first match of a pattern.
func first(pattern, replacement string) func(string) string {
	return func(text string) string {
		re := regexp.MustCompile(pattern)
		match := re.FindString(text)
		return strings.Replace(text, match, re.ReplaceAllString(match, replacement), 1)
	}
}
