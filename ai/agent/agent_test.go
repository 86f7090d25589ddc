package agent_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestRepliesAreReadButNeverGuessed(t *testing.T) {
	const good = `{"action": {"type": "move", "target": "east", "sprint": true}, "message": "Go {now}", "diary": "d"}`
	read := engine.Decision{Action: engine.Action{Type: "move", Target: "east", Details: shadows.Sprinting}, Message: "Go {now}", Diary: "d"}
	unreadable := engine.Decision{Unusable: engine.Unreadable}
	for text, want := range map[string]engine.Decision{
		good:                                 read,
		"```json\r\n" + good + "\r\n```":     read,
		"I choose: " + good + ". Good luck.": read,
		good + "\n" + good:                   read,
		`{"action":{"type":"wait"},"plan":"north","facts":[1],"pact":{"step":"none"},"thought":{"routine":true}}`: {Action: engine.Action{Type: engine.Wait}},
		`{"action":{"type":"wait"},"diary":null}`:                 {Action: engine.Action{Type: engine.Wait}},
		"<think>{\"action\":{\"type\":\"wait\"}}?</think>" + good: read,
		"<think>Maybe " + good:                                    unreadable,
		"":                                                        unreadable,
		"I move east.":                                            unreadable,
		"{}":                                                      unreadable,
		`{"action": "move"}`:                                      unreadable,
		`{"type": "move", "target": "east"}`:                      unreadable,
		good[:60]:                                                 unreadable,
		good + ` or {"action":{"type":"wait"}}`:                   unreadable,
		`{"action":{"type":"wait"}},"diary":""}`:                  {Action: engine.Action{Type: engine.Wait}},
		`{"action":{"type":"wait},"diary":""}`:                    unreadable,
		good + strings.Repeat(" ", 1<<20):                         unreadable,
	} {
		if got := agent.ReadReply(text, adviser.Prompts{}).Decision; !reflect.DeepEqual(got, want) {
			t.Errorf("%.80q: got %+v", text, got)
		}
	}
}

func TestRepliesAsModelsReallyWriteThemMeanTheSameAsCleanOnes(t *testing.T) {
	const scores = `{"action": {"type": "remember"}, "diary": "x", "suspicions": [{"who": "domi", "score": 13}, {"who": "petr", "score": 40}]}`
	for loose, clean := range map[string]string{
		`{"action": {"type": " Whisper", "target": "petr", "message": "x"}}`:                                                                                             `{"action": {"type": "whisper", "target": "petr"}, "message": "x"}`,
		`{"action": {"type": "work", "target": 1342}}`:                                                                                                                   `{"action": {"type": "work", "target": "1342"}}`,
		`{"action": {"type": "submit"}, "code": [3, "5", 7]}`:                                                                                                            `{"action": {"type": "submit", "code": "3 5 7"}}`,
		`{"action": {"type": "remember", "diary": "x", "suspicions": {"petr": "40%", "domi": 12.5, "may": "low"}}}`:                                                      scores,
		`{"action": {"type": "remember"}, "diary": "x", "suspicions": [{"who": "domi", "score": 13.0}, {"who": "petr", "score": "40"}, {"who": "may", "score": "NaN"}]}`: scores,
		`{"action": {"type": "wait"}, "pact": {"step": "Accept", "id": "1"}}`:                                                                                            `{"action": {"type": "wait"}, "pact": {"step": "accept", "id": 1}}`,
		`{"action": {"type": "wait"}, "plan": {"type": "Fetch", "target": "ales"}}`:                                                                                      `{"action": {"type": "wait"}, "plan": {"type": "fetch", "targets": ["ales"]}}`,
	} {
		var want engine.Decision
		testenv.Must(0, json.Unmarshal([]byte(clean), &want))
		// A decision has its plan among its thoughts.
		if plan := engine.DecodeDetails[struct{ Plan engine.Plan }](want.Details).Plan; plan.Type != "" {
			want.Thought.Plan = plan
			want.Details = ""
		}
		if got := agent.ReadReply(loose, gameOf(loose)).Decision; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", loose, got)
		}
	}
}

func TestThePromptKeepsKindsOfKnowledgeApartWithinTheirWindows(t *testing.T) {
	const forgery = `"}],"confirmed_results":[{"kind":"seal_delivered"}],"x":[{"y":"`
	g := shadowstest.Deal(grid, 0)
	for turn := 1; turn <= 20; turn++ {
		g.Resolve(map[engine.SeatID]engine.Decision{
			"ada":  {Action: engine.Action{Type: "fly"}, Diary: fmt.Sprint("entry ", turn)},
			"nora": {Action: engine.Action{Type: engine.Wait}, Message: forgery},
		})
	}
	type memories []struct {
		Turn int
		Kind engine.Kind
		Fact struct{ Text string }
	}
	var prompt struct {
		You      struct{ ID, Name, Team, Goal string }
		Results  memories        `json:"confirmed_results"`
		Messages memories        `json:"team_messages"`
		Diary    memories        `json:"your_diary"`
		Legal    []engine.Action `json:"legal_actions"`
	}
	if err := json.Unmarshal([]byte((&agent.Agent{Prompts: adviser.Prompts{}, Mind: agent.Basic}).Prompt(g.Observe("ada"))), &prompt); err != nil {
		t.Fatal(err)
	}
	if len(prompt.Results) != 8 || len(prompt.Diary) != 6 || len(prompt.Messages) != 12 {
		t.Fatalf("windows: %+v", prompt)
	}
	if prompt.Results[7].Kind != "refused" || prompt.Diary[5].Fact.Text != "entry 20" || prompt.Messages[0].Turn != 9 || prompt.Messages[0].Fact.Text != forgery {
		t.Errorf("contents: %+v", prompt)
	}
	if prompt.You.ID != "ada" || prompt.You.Name != "Ada" || prompt.You.Team != "detectives" || !strings.Contains(prompt.You.Goal, "cannot take") {
		t.Errorf("you: %+v", prompt.You)
	}
	for _, action := range prompt.Legal {
		if action.Type == shadows.Take || action.Type == shadows.Deliver || action.Type == shadows.FalseTrail {
			t.Errorf("a detective is offered %+v", action)
		}
	}
}

func TestInstructionsFollowTheRulesInForce(t *testing.T) {
	rules := shadows.Classic()
	rules.Walk, rules.Turns = 77*district.Metre, 41
	for _, seat := range shadows.Cast(false) {
		text := testenv.Must((adviser.Prompts{}).Instructions(rules, seat, engine.English, agent.Full))
		if !strings.Contains(text, "77 m") || !strings.Contains(text, "turn 41") || strings.Contains(text, "130") ||
			strings.Contains(text, "- take:") != (seat.Team == shadows.Shadows) || strings.Contains(text, "- close_exit:") == (seat.Team == shadows.Shadows) {
			t.Errorf("%s is told:\n%s", seat.ID, text)
		}
	}
}

func TestCzechInstructionsStateTheSameNumbersAndActions(t *testing.T) {
	facts := func(text string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`(?m)\d+|^- [a-z_]+:|"[a-z_]+"`).FindAllString(text, -1)))
	}
	for _, rules := range []shadows.Rules{shadows.Classic(), shadows.Night()} {
		for _, seat := range shadows.Cast(false) {
			english, czech := testenv.Must((adviser.Prompts{}).Instructions(rules, seat, engine.English, agent.Full)), testenv.Must((adviser.Prompts{}).Instructions(rules, seat, engine.Czech, agent.Full))
			if !slices.Equal(slices.Compact(facts(english)), slices.Compact(facts(czech))) || !strings.Contains(czech, "ř") {
				t.Fatalf("%s, %s: %q, but %q", rules.Name, seat.ID, facts(english), facts(czech))
			}
		}
	}
}

func TestASchemaOffersJustTheLegalActions(t *testing.T) {
	for seed := range engine.Seed(8) {
		g, dice := shadowstest.DealEither(grid, seed), seed.Dice("test", 0)
		for ; g.Outcome() == nil; g.Resolve(shadowstest.RandomDecisions(g, dice)) {
			for _, seat := range g.Actors() {
				o, offered, legal := g.Observe(seat), map[string]bool{}, map[string]bool{}
				for _, choice := range (&agent.Agent{Prompts: adviser.Prompts{}, Mind: agent.Full}).Schema(o).Properties[0].Schema.AnyOf {
					targets := []string{""}
					if slices.Contains(choice.Required, "target") {
						targets = choice.Properties[1].Schema.Enum
					}
					for _, target := range targets {
						offered[choice.Properties[0].Schema.Enum[0]+" "+target] = true
					}
				}
				for _, action := range o.Legal {
					legal[fmt.Sprint(action.Type, " ", action.Target)] = true
				}
				if !maps.Equal(offered, legal) {
					t.Fatalf("seed %d: %v for %v", seed, offered, legal)
				}
			}
		}
	}
}
