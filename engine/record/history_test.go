package record_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

// forbidDealing fails the test if any game is dealt from here on.
func forbidDealing(t *testing.T) {
	listed := games.All
	t.Cleanup(func() { games.All = listed })
	games.All = slices.Clone(listed)
	for i := range games.All {
		games.All[i].Deal = func(engine.Setup) (engine.Game, error) {
			t.Fatal("the match was played again")
			return nil, nil
		}
	}
}

func TestAStoredHistoryHasTheEventsAndMeasuresOfTheMatch(t *testing.T) {
	run := recorded(t, wholeMatch)
	forbidDealing(t)
	_, stored, err := record.ReadHistory(run.Dir)
	check(t, err)
	played := run.History()
	if !bytes.Equal(testenv.Must(json.Marshal(stored.Events)), testenv.Must(json.Marshal(played.Events))) {
		t.Error("the events differ")
	}
	if stored.Played != played.Played || *stored.Outcome() != *played.Outcome() {
		t.Errorf("got %+v after %d turns", stored.Outcome(), stored.Played)
	}
	if got, want := games.Measure(stored), games.Measure(played); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAHistoryThatNoMatchCanHaveIsRefused(t *testing.T) {
	run := recorded(t, wholeMatch)
	for _, c := range []struct {
		name, file, pattern, replacement, want string
	}{
		{"an audience", "events.jsonl", `"audience":\["`, `"audience":["zed","`, `names "zed", who is not in the match`},
		{"a fact's seat", "events.jsonl", `("kind":"moved","fact":{"who":")\w+`, "${1}zed", `names "zed"`},
		{"a pact's seat", "events.jsonl", `("proposed_by":"\w+","who":")\w+`, "${1}zed", `names "zed"`},
		{"the winner", "events.jsonl", `"winner":"\w+"`, `"winner":"cats"`, `gives the win to "cats"`},
		{"a kind", "events.jsonl", `"kind":"moved"`, `"kind":"flew"`, `no event of the kind "flew"`},
		{"a lost event", "events.jsonl", `{"id":5,.*\n`, "", "event 5 is missing or out of order"},
		{"a turn", "events.jsonl", `"turn":3,"audience"`, `"turn":1,"audience"`, "out of order"},
		{"a player", "protocol.json", `"id": "ada"`, `"id": "../../ada"`, "not the game's cast"},
		{"a player's team", "protocol.json", `"team": "detectives"`, `"team": "shadows"`, "not the game's cast"},
	} {
		dir := copyOf(t, run)
		edit(t, dir, c.file, first(c.pattern, c.replacement))
		_, _, err := record.ReadHistory(dir)
		wantError(t, c.name, err, c.want)
	}
}

func TestAGlanceAtARunWithADamagedStateUsesItsEvents(t *testing.T) {
	runs := []*record.Run{recorded(t, 3), recorded(t, wholeMatch)}
	forbidDealing(t)
	for _, run := range runs {
		for _, state := range []string{`{"turns_pl`, "{}"} {
			edit(t, run.Dir, "state.json", func(string) string { return state })
			glance, err := record.GlanceAt(run.Dir)
			if err != nil || glance.Played != run.Game.Turn()-1 || !reflect.DeepEqual(glance.Outcome, run.Game.Outcome()) {
				t.Errorf("%s: got %+v after %d turns, %v", state, glance.Outcome, glance.Played, err)
			}
		}
	}
}

func TestARunOfNewerRulesAsksForAnUpdateAndIsNotCalledDamaged(t *testing.T) {
	dir := recorded(t, 1).Dir
	edit(t, dir, "protocol.json", first(`"rules": {`, `"rules_revision": 99, "rules": {"fog": true,`))
	errs := map[string]error{}
	_, errs["verify"] = record.Verify(dir)
	_, errs["resume"] = record.Resume(dir)
	_, errs["glance"] = record.GlanceAt(dir)
	_, _, errs["history"] = record.ReadHistory(dir)
	for name, err := range errs {
		if err == nil || !strings.HasSuffix(err.Error(), "update stiny") || strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// Diversions and hearing stand for rules that were added, and switched on by default, after a run was played.
func TestARunFromBeforeARuleExistedStillVerifies(t *testing.T) {
	today := testenv.Must(shadows.Descriptor.Rules("")).(shadows.Rules)
	if !today.Diversions || today.Earshot == 0 {
		t.Fatal("this test needs rules that are on by default")
	}
	older := today
	older.Diversions = false
	older.Earshot = 0
	setup := protocol()
	setup.Rules = older
	run := testenv.Must(record.Create(t.TempDir(), setup, shadowstest.Grid()))
	playTo(t, run, wholeMatch+1)
	check(t, run.Close())

	edit(t, run.Dir, "protocol.json", first(`"diversions": false,`, ""))
	edit(t, run.Dir, "protocol.json", first(`"earshot_cm": 0,`, ""))
	if summary, err := record.Verify(run.Dir); err != nil || summary.StateHash != run.Summary().StateHash {
		t.Errorf("got %+v, %v", summary, err)
	}

	edit(t, run.Dir, "protocol.json", first(`"rules": {`, `"rules": {"diversions": true, "earshot_cm": 16000,`))
	_, err := record.Verify(run.Dir)
	wantError(t, "with today's numbers", err, "is not what the recorded decisions lead to")
}
