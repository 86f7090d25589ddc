package record_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"stiny/engine/record"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

// leaveUnbegun makes a folder as a kill leaves it while the protocol is being written.
func leaveUnbegun(t *testing.T, dir string) {
	run := testenv.Must(record.Create(dir, protocol(), shadowstest.Grid()))
	check(t, run.Close())
	check(t, os.Rename(filepath.Join(dir, "protocol.json"), filepath.Join(dir, ".protocol.json.1234")))
}

func TestARunStartsInAFolderThatAKillLeftUnbegun(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "run")
	leaveUnbegun(t, dir)
	check(t, record.CheckUnused(dir))
	run := testenv.Must(record.Create(dir, protocol(), shadowstest.Grid()))
	playTo(t, run, 2)
	check(t, run.Close())
	testenv.Must(record.Verify(dir))
	if _, err := os.Stat(filepath.Join(dir, ".protocol.json.1234")); err == nil {
		t.Error("the half-written protocol is still there")
	}
}

func TestOnlyOldFoldersThatHoldNothingAreRemoved(t *testing.T) {
	folder := t.TempDir()
	in := func(names ...string) string { return filepath.Join(folder, filepath.Join(names...)) }
	check(t, os.Mkdir(in("empty"), 0o755))
	for _, name := range []string{"killed", "young", "with a note", "with a photo", "with a record", "with no lock"} {
		leaveUnbegun(t, in(name))
	}
	testenv.Write(t, in("with a note", "notes.txt"), "mine")
	testenv.Write(t, record.PhotoPath(in("with a photo"), 1), "mine")
	testenv.Write(t, in("with a record", "record.jsonl"), "{}\n")
	check(t, os.Remove(in("with no lock", ".lock")))
	starting := testenv.Must(record.Create(in("starting"), protocol(), shadowstest.Grid()))
	defer starting.Close()
	check(t, os.Remove(in("starting", "protocol.json")))

	anHourAgo := time.Now().Add(-time.Hour)
	for _, entry := range testenv.Must(os.ReadDir(folder)) {
		if entry.Name() != "young" {
			check(t, os.Chtimes(in(entry.Name()), anHourAgo, anHourAgo))
		}
	}
	if _, unreadable := record.GlanceAtAll(folder); unreadable != 4 {
		t.Errorf("%d folders count as unreadable, and only the four that hold something should", unreadable)
	}
	record.RemoveUnbegun(folder)
	var left []string
	for _, entry := range testenv.Must(os.ReadDir(folder)) {
		left = append(left, entry.Name())
	}
	if want := []string{"starting", "with a note", "with a photo", "with a record", "with no lock", "young"}; !slices.Equal(left, want) {
		t.Errorf("%q are left", left)
	}
}
