package arena_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"stiny/ai/arena"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

func classicPlan() arena.Plan {
	return arena.Plan{
		Format:      arena.FirstFormat,
		Game:        shadows.ID,
		Rules:       testenv.Must(json.Marshal(shadows.Classic())),
		Players:     []arena.Contestant{{Name: "a", Player: "bot:greedy"}, {Name: "b", Player: "bot:random"}},
		Matches:     1,
		Repetitions: 1,
	}
}

func TestAPlanOfTheFirstRevisionsNamesNone(t *testing.T) {
	plan := classicPlan()
	plan.SetRevisions(arena.Revisions{Rules: 1, Prompts: 1})
	if text := string(testenv.Must(json.Marshal(plan))); strings.Contains(text, "revision") {
		t.Errorf("it is written as %s", text)
	}
}

func TestPlansDifferByTheirValuesAndRevisions(t *testing.T) {
	editRules := func(old, edited string) func(*arena.Plan) {
		return func(plan *arena.Plan) {
			if !strings.Contains(string(plan.Rules), old) {
				t.Fatalf("there is no %s in %s", old, plan.Rules)
			}
			plan.Rules = json.RawMessage(strings.Replace(string(plan.Rules), old, edited, 1))
		}
	}
	cases := []struct {
		name   string
		change func(*arena.Plan)
		want   string
	}{
		{name: "a rule that is off is left out", change: editRules(`"diversions":false,`, "")},
		{name: "a rule is turned on", change: editRules(`"diversions":false`, `"diversions":true`), want: "rules"},
		{name: "a rule is unknown", change: editRules(`"diversions"`, `"digressions"`), want: "rules"},
		{name: "the first revision is named", change: func(plan *arena.Plan) { plan.RulesRevision = 1 }},
		{name: "later rules", change: func(plan *arena.Plan) { plan.RulesRevision = 2 }, want: "revisions"},
		{name: "starts in rotation", change: func(plan *arena.Plan) { plan.Rotate(9) }, want: "deals of the starts"},
		{name: "later prompts", change: func(plan *arena.Plan) { plan.PromptsRevision = 2 }, want: "prompts"},
	}
	for _, c := range cases {
		plan, other := classicPlan(), classicPlan()
		c.change(&other)
		if got := plan.Difference(&other); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAPlanOfANewerRevisionAsksForAnUpdate(t *testing.T) {
	newer := map[string]arena.Revisions{
		"revision 99 of the rules":   {Rules: 99, Prompts: 1},
		"revision 99 of the prompts": {Rules: 1, Prompts: 99},
	}
	for want, revisions := range newer {
		plan := classicPlan()
		plan.SetRevisions(revisions)
		dir := t.TempDir()
		testenv.Write(t, filepath.Join(dir, "arena.json"), testenv.Must(json.Marshal(plan)))
		_, err := arena.ReadPlan(dir)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasSuffix(err.Error(), "update stiny") {
			t.Errorf("%+v: got %v", revisions, err)
		}
	}
}
