package engine_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"stiny/engine"
	"stiny/tools/testenv"
)

// errand stands for a game's own details. Its fields are not in the order of their keys.
type errand struct {
	Sprint bool   `json:"sprint,omitempty"`
	Note   string `json:"note,omitempty"`
	Amount int64  `json:"amount,omitempty"`
}

func TestDetailsComeBackAsTheyWereEncoded(t *testing.T) {
	for own, want := range map[errand]engine.Details{
		{}:                                   "",
		{Sprint: true}:                       `{"sprint":true}`,
		{Sprint: true, Note: "ž", Amount: 2}: `{"amount":2,"note":"ž","sprint":true}`,
		{Amount: 1<<62 + 1}:                  `{"amount":4611686018427387905}`,
	} {
		details := engine.EncodeDetails(own)
		if back := engine.DecodeDetails[errand](details); details != want || back != own {
			t.Errorf("%+v became %s, and came back as %+v", own, details, back)
		}
	}
}

func TestDetailsOfTheWrongTypeOrOfAnotherGameAreSkipped(t *testing.T) {
	got := engine.DecodeDetails[errand](`{"amount":"two","code":"moon","sprint":true}`)
	if got != (errand{Sprint: true}) {
		t.Errorf("got %+v", got)
	}
}

func TestOrderSpacingAndEscapesMakeNoDifferenceToAnAction(t *testing.T) {
	want := engine.Action{Type: "move", Target: "east", Details: engine.EncodeDetails(errand{Sprint: true, Note: "ž<"})}
	for _, text := range []string{
		`{"type":"move","target":"east","note":"ž<","sprint":true}`,
		`{ "sprint": true, "Target": "east", "note": "\u017e\u003c", "TYPE": "move" }`,
	} {
		var got engine.Action
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}

func TestDetailsIncludeThoseWithFewerKeys(t *testing.T) {
	both := engine.EncodeDetails(errand{Sprint: true, Amount: 2})
	for others, want := range map[errand]bool{{}: true, {Amount: 2}: true, {Amount: 3}: false, {Note: "x"}: false} {
		if both.Includes(engine.EncodeDetails(others)) != want {
			t.Errorf("%+v: want %v", others, want)
		}
	}
}

// The first release had each game's keys as fields of the decision and the action, in this order.
func TestADecisionFromTheFirstReleaseKeepsAllItsKeys(t *testing.T) {
	for line, want := range map[string]engine.Decision{
		`{"action":{"type":"wait"}}`: {Action: engine.Action{Type: engine.Wait}},
		`{"action":{"type":"report","target":"ales","claim":"c","source":"s","quote":"q"},"pact":{"step":"accept","id":2},"diary":"d"}`: {
			Action:  engine.Action{Type: "report", Target: "ales", Details: `{"claim":"c","quote":"q","source":"s"}`},
			Diary:   "d",
			Details: `{"pact":{"id":2,"step":"accept"}}`,
		},
		`{"action":{"type":"submit","code":"moon"},"message":"m","suspicions":[{"who":"domi","score":70}],"thought":{"routine":true}}`: {
			Action:  engine.Action{Type: "submit", Details: `{"code":"moon"}`},
			Message: "m",
			Details: `{"suspicions":[{"score":70,"who":"domi"}]}`,
			Thought: engine.Thought{Routine: true},
		},
	} {
		var got engine.Decision
		if err := json.Unmarshal([]byte(line), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", line, got, err)
		}
		written := testenv.Must(json.Marshal(got))
		if testenv.Must(engine.DetailsIn(written)) != testenv.Must(engine.DetailsIn([]byte(line))) {
			t.Errorf("%s is written back as %s", line, written)
		}
	}
}

// A field that is added to the decision, and not to its list of shared keys, would be written twice.
func TestNoSharedKeyOfADecisionIsTakenForADetail(t *testing.T) {
	full := engine.Decision{
		Action:   engine.Action{Type: "move", Target: "east"},
		Message:  "m",
		Signal:   engine.Signal{Kind: "claim"},
		Diary:    "d",
		Details:  `{"own":1}`,
		Facts:    []engine.Belief{{Kind: "free"}},
		Thought:  engine.Thought{Routine: true},
		Unusable: engine.Truncated,
	}
	for field, value := range reflect.ValueOf(full).Fields() {
		if value.IsZero() {
			t.Fatalf("give %s a value in this test", field.Name)
		}
	}
	var back engine.Decision
	if err := json.Unmarshal(testenv.Must(json.Marshal(full)), &back); err != nil || !reflect.DeepEqual(back, full) {
		t.Errorf("got %+v, %v", back, err)
	}
}
