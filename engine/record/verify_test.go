package record_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"stiny/engine/record"
)

func TestVerifyNamesTheTurnOfAnyEdit(t *testing.T) {
	run := recorded(t, 6)
	summary, err := record.Verify(run.Dir)
	if err != nil || summary.Totals != run.Totals || summary.StateHash != run.Summary().StateHash {
		t.Fatalf("untouched: %+v, %v", summary, err)
	}
	moveToStop := first(`("turn":1,.*"decision":{"action":{"type":)"move"`, `$1"stop"`)
	for name, c := range map[string]struct {
		file   string
		change func(string) string
		want   string
	}{
		"an event":      {"events.jsonl", first(`("turn":3,.*"length_cm":)\d+`, "${1}1"), "turn 3: event"},
		"an audience":   {"events.jsonl", first(`("turn":2,"audience":\[)`, `$1"ada",`), "turn 2: event"},
		"a lost event":  {"events.jsonl", first(`.*"turn":4,"audience".*\n`, ""), "turn 4: event"},
		"an added one":  {"events.jsonl", func(s string) string { return s + "{}\n" }, "turn 6: events.jsonl goes on"},
		"a decision":    {"record.jsonl", moveToStop, "turn 1: the action taken"},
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
		"a new layout":  {"protocol.json", func(string) string { return `{"format": 2, "game": 7}` }, "run format 2"},
		"the format":    {"protocol.json", first(`"format": 1`, `"format": 2`), "run format 2"},
	} {
		dir := copyOf(t, run)
		edit(t, dir, c.file, c.change)
		_, err := record.Verify(dir)
		wantError(t, name, err, c.want)
	}
}

func TestARunSavedByAnotherEditorStillVerifies(t *testing.T) {
	run := recorded(t, wholeMatch)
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
