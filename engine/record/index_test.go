package record_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestAnIndexGivesWhatTheRunsThemselvesWould(t *testing.T) {
	const copies = 60
	folder := t.TempDir()
	indexPath := filepath.Join(folder, ".index.json")
	live := testenv.Must(record.Create(filepath.Join(folder, "live"), protocol(), shadowstest.Grid()))
	defer live.Close()
	playTo(t, live, 2)
	for i := range copies {
		check(t, os.CopyFS(filepath.Join(folder, fmt.Sprint("copy", i)), os.DirFS(live.Dir)))
	}
	expectTruth := func(when string, runs, unreadable int) {
		t.Helper()
		glances, failed := record.GlanceAtAll(folder)
		if len(glances) != runs || failed != unreadable {
			t.Fatalf("%s, %d are read and %d are not", when, len(glances), failed)
		}
		for _, glance := range glances {
			got := string(testenv.Must(json.Marshal(glance)))
			if want := string(testenv.Must(json.Marshal(testenv.Must(record.GlanceAt(glance.Dir))))); got != want {
				t.Fatalf("%s, got %s, want %s", when, got, want)
			}
		}
	}
	editIndex := func(old, replacement string) {
		stored := string(testenv.Must(os.ReadFile(indexPath)))
		testenv.Write(t, indexPath, strings.ReplaceAll(stored, old, replacement))
	}
	expectTruth("with no index", copies+1, 0)
	expectTruth("with an index", copies+1, 0)

	playTo(t, live, 3)
	check(t, live.TakenOver(record.Takeover{Turn: 3, Seat: "ada"}))
	check(t, live.Renew(record.Terms{Budget: 3 * engine.Dollar}))
	check(t, os.RemoveAll(filepath.Join(folder, "copy1")))
	testenv.Write(t, filepath.Join(folder, "copy2", "protocol.json"), "{")
	expectTruth("after changes", copies-1, 1)
	expectTruth("once those are indexed", copies-1, 1)

	editIndex(`"turns_played":1,`, `"turns_played":77,`)
	if glances, _ := record.GlanceAtAll(folder); glances[0].Played != 77 {
		t.Errorf("a run that has not changed is read again: %+v", glances[0])
	}
	editIndex(`"protocol":{"format":1,`, `"protocol":{"format":2,`)
	expectTruth("with the runs of a newer version in the index", copies-1, 1)
	editIndex("}", "")
	expectTruth("with a damaged index", copies-1, 1)
}
