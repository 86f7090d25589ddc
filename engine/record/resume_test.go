package record_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestARunCutAnywhereResumesToTheSameEndAndBuysNothingTwice(t *testing.T) {
	const cuts = 12
	want := recorded(t, wholeMatch).Summary()
	begun := recorded(t, 5)
	for cut := range cuts {
		dir := copyOf(t, begun)
		edit(t, dir, "record.jsonl", func(text string) string { return text[:len(text)*cut/cuts] })
		events := read(dir, "events.jsonl")
		_, err := record.Resume(dir)
		wantError(t, fmt.Sprint("a record that has lost turns, at cut ", cut), err, "record.jsonl ends")
		if read(dir, "events.jsonl") != events {
			t.Fatalf("cut %d: the refusal changed the events", cut)
		}

		// A kill leaves the other files no more than a turn ahead.
		killedIn := testenv.Must(record.Read(dir)).Game.Turn()
		testenv.Write(t, filepath.Join(dir, "events.jsonl"), read(recorded(t, killedIn).Dir, "events.jsonl"))
		testenv.Write(t, filepath.Join(dir, "state.json"), read(recorded(t, killedIn-1).Dir, "state.json"))
		run := testenv.Must(record.Resume(dir))
		playTo(t, run, wholeMatch+1)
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
