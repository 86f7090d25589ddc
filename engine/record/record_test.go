package record_test

import (
	"bytes"
	"encoding/json"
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

func protocol() record.Protocol {
	p := record.Protocol{Game: shadows.ID, Rules: shadows.Classic(), Seed: 4, Terms: record.Terms{Prices: map[engine.ModelID]engine.Tariff{"m": tariff}}}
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

func recorded(t *testing.T, turns int) *record.Run {
	run := testenv.Must(record.Create(filepath.Join(t.TempDir(), "běh 1"), protocol(), shadowstest.Grid()))
	playTo(t, run, turns+1)
	check(t, run.Close())
	return run
}

func edit(t *testing.T, dir, name string, change func(string) string) {
	path := filepath.Join(dir, name)
	before := string(testenv.Must(os.ReadFile(path)))
	if change(before) == before {
		t.Fatalf("the edit of %s changed nothing", name)
	}
	check(t, os.WriteFile(path, []byte(change(before)), 0o644))
}

// first replaces the first match of a pattern.
func first(pattern, replacement string) func(string) string {
	return func(text string) string {
		re := regexp.MustCompile(pattern)
		match := re.FindString(text)
		return strings.Replace(text, match, re.ReplaceAllString(match, replacement), 1)
	}
}

func TestVerifyNamesTheTurnOfAnyEdit(t *testing.T) {
	for name, c := range map[string]struct {
		file   string
		change func(string) string
		want   string
	}{
		"an event":      {"events.jsonl", first(`("turn":3,.*"length_cm":)\d+`, "${1}1"), "turn 3: event"},
		"an audience":   {"events.jsonl", first(`("turn":2,"audience":\[)`, `$1"ada",`), "turn 2: event"},
		"a lost event":  {"events.jsonl", first(`.*"turn":4,"audience".*\n`, ""), "turn 4: event"},
		"an added one":  {"events.jsonl", func(s string) string { return s + "{}\n" }, "turn 6: events.jsonl goes on"},
		"a decision":    {"record.jsonl", first(`("turn":1,.*"decision":{"action":{"type":)"move"`, `$1"stop"`), "turn 1: the action taken"},
		"a message":     {"record.jsonl", first(`("turn":2,.*"message":")`, "${1}not "), "turn 2: event"},
		"a cost":        {"record.jsonl", first(`("turn":5,.*"cost_usd":)0.003`, "${1}0.001"), "turn 5: the cost"},
		"a total":       {"record.jsonl", first(`("turn":2,.*"totals":.*"cost_usd":)[\d.]+`, "${1}0"), "turn 2: the total"},
		"a lost answer": {"record.jsonl", first(`.*"answer","turn":3,.*\n`, ""), "turn 3: a decision is missing"},
		"a state hash":  {"record.jsonl", first(`("turn":4,"state_hash":")`, "${1}0"), "turn 4: the state"},
		"the state":     {"state.json", first(`"tokens": \d+`, `"tokens": 9`), "turn 6: state.json"},
		"a price":       {"protocol.json", first(`"input": 1`, `"input": 0`), "turn 1: the cost"},
		"a rule":        {"protocol.json", first(`"walk_cm": 13000`, `"walk_cm": 14000`), "turn 1: event"},
		"a wild rule":   {"protocol.json", first(`"clue_every_turns": 3`, `"clue_every_turns": 0`), "every count"},
		"a seat's path": {"protocol.json", first(`"id": "ada"`, `"id": "../../ada"`), "not the game's cast"},
		"the district":  {"district.json", first(`"Grid"`, `"Other"`), "not the district"},
		"the format":    {"protocol.json", first(`"format": 1`, `"format": 2`), "run format 2"},
	} {
		run := recorded(t, 6)
		if summary, err := record.Verify(run.Dir); err != nil || summary.Totals != run.Totals || summary.StateHash != run.Summary().StateHash {
			t.Fatalf("untouched: %+v, %v", summary, err)
		}
		edit(t, run.Dir, c.file, c.change)
		if _, err := record.Verify(run.Dir); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: want %q, got %v", name, c.want, err)
		}
	}
}

func TestARunSavedByAnotherEditorStillVerifies(t *testing.T) {
	run := recorded(t, 28)
	edit(t, run.Dir, "events.jsonl", func(text string) string {
		var out bytes.Buffer
		for line := range strings.Lines(text) {
			var event map[string]any
			check(t, json.Unmarshal([]byte(line), &event))
			check(t, json.NewEncoder(&out).Encode(event))
		}
		return out.String()
	})
	for _, name := range []string{"protocol.json", "district.json", "state.json", "events.jsonl", "record.jsonl"} {
		edit(t, run.Dir, name, func(text string) string { return "\ufeff" + strings.ReplaceAll(text+"\n", "\n", "\r\n") })
	}
	if summary, err := record.Verify(run.Dir); err != nil || summary.Winner == nil {
		t.Errorf("got %+v, %v", summary, err)
	}
}

func TestARunCutAnywhereResumesToTheSameEndAndBuysNothingTwice(t *testing.T) {
	want := recorded(t, 28).Summary()
	for cut := range 12 {
		dir := recorded(t, 5).Dir
		edit(t, dir, "record.jsonl", func(text string) string { return text[:len(text)*cut/12] })
		events := testenv.Must(os.ReadFile(filepath.Join(dir, "events.jsonl")))
		if _, err := record.Resume(dir); err == nil || !strings.Contains(err.Error(), "record.jsonl ends") || !bytes.Equal(events, testenv.Must(os.ReadFile(filepath.Join(dir, "events.jsonl")))) {
			t.Fatalf("cut %d: a record that has lost turns gives %v", cut, err)
		}
		// A kill leaves the other files no more than a turn ahead.
		killed := testenv.Must(record.Read(dir)).Game.Turn()
		for name, turns := range map[string]int{"events.jsonl": killed, "state.json": killed - 1} {
			testenv.Write(t, filepath.Join(dir, name), testenv.Must(os.ReadFile(filepath.Join(recorded(t, turns).Dir, name))))
		}
		run := testenv.Must(record.Resume(dir))
		playTo(t, run, 99)
		check(t, run.Close())
		if got, err := record.Verify(dir); err != nil || got.StateHash != want.StateHash || got.Totals != want.Totals {
			t.Errorf("cut %d: got %+v, %v", cut, got, err)
		}
	}
}

func TestARequestCutOffByACrashStaysUnsettled(t *testing.T) {
	dir := recorded(t, 1).Dir
	for range 2 {
		run := testenv.Must(record.Resume(dir))
		check(t, run.Renew(run.Terms))
		check(t, run.Reserved(engine.Dollar))
		check(t, run.Close())
	}
	run := testenv.Must(record.Resume(dir))
	check(t, run.Renew(run.Terms))
	playTo(t, run, 4)
	check(t, run.Close())
	if got := testenv.Must(record.Verify(dir)); got.Unsettled != 2*engine.Dollar {
		t.Errorf("got %+v", got)
	}
}

func TestARunIsNeverOverwrittenOrWrittenTwice(t *testing.T) {
	dir := recorded(t, 2).Dir
	if _, err := record.Create(dir, protocol(), shadowstest.Grid()); err == nil || !strings.Contains(err.Error(), "not empty") {
		t.Errorf("creating over it: %v", err)
	}
	open := testenv.Must(record.Resume(dir))
	if _, err := record.Resume(dir); err == nil || !strings.Contains(err.Error(), "another process") {
		t.Errorf("resuming twice: %v", err)
	}
	check(t, open.Close())
	testenv.Must(record.Verify(dir))
}

func TestADiaryStaysTextInMarkdown(t *testing.T) {
	run := testenv.Must(record.Create(t.TempDir(), protocol(), shadowstest.Grid()))
	defer run.Close()
	check(t, run.Resolved(run.Game.Resolve(map[engine.SeatID]engine.Decision{"ada": {Diary: "<script>\x1b[2J\n## Turn 9\n![x](y)"}})))
	page := string(testenv.Must(os.ReadFile(filepath.Join(run.Dir, "diaries", "ada.md"))))
	if want := "\n## Turn 1\n\n> \\<script\\> \\[2J\n> \\#\\# Turn 9\n> !\\[x\\](y)\n"; !strings.HasSuffix(page, want) {
		t.Errorf("got %q", page)
	}
}
