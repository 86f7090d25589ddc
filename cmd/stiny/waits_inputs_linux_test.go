package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"stiny/tools/testenv"
)

// build is a program whose waits are timed. It makes its own inputs, since it may not read another build's.
type build struct {
	program string
	// inputs is the folder that keeps them.
	inputs string
}

// input returns a folder, which is filled the first time that it is asked for.
func (t *trial) input(name string, fill func(dir string)) string {
	dir := filepath.Join(t.inputs, name)
	mark := dir + ".whole"
	if _, err := os.Stat(mark); err == nil {
		return dir
	}
	t.must(os.RemoveAll(dir))
	t.must(os.MkdirAll(dir, 0o755))
	fill(dir)
	testenv.Write(t, mark, "")
	return dir
}

func (t *trial) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// copyOf returns a copy of a folder, for a task that writes to it.
func (t *trial) copyOf(dir string) string {
	copied := filepath.Join(t.TempDir(), "copy")
	t.must(os.CopyFS(copied, os.DirFS(dir)))
	return copied
}

// testMap is one that is neither built in nor installed with the content.
type testMap struct {
	name, title, file string
	flags             []string
}

var (
	smallMap = testMap{name: "estate", title: "an estate in Brno", file: "maps/other/brno-vinohrady.osm"}
	largeMap = testMap{
		name:  "centre",
		title: "2 km of Prague",
		file:  "maps/praha-centrum.osm.pbf",
		flags: []string{"--center", "50.0875,14.4140", "--size", "2000"},
	}
)

func (t *trial) ownMap() testMap { return bySize(t, smallMap, largeMap) }

func (t *trial) importArguments(m testMap) []string {
	return append([]string{"map", "import", testenv.Content(t, m.file), "--name", m.name}, m.flags...)
}

// home has the real content and both maps. It is only read.
func (t *trial) home() string {
	return t.input("home", func(home string) {
		t.commandIn(home, "content", "import", testenv.Content(t, "."))
		t.commandIn(home, t.importArguments(smallMap)...)
		t.commandIn(home, t.importArguments(largeMap)...)
	})
}

// furnish gives another home the content and the maps.
func (t *trial) furnish(home string) {
	t.must(os.Symlink(filepath.Join(t.home(), "content"), filepath.Join(home, "content")))
	t.must(os.CopyFS(filepath.Join(home, "maps"), os.DirFS(filepath.Join(t.home(), "maps"))))
}

// newHome has the content and the maps, and nothing that has been played.
func (t *trial) newHome() string {
	home := t.TempDir()
	t.furnish(home)
	return home
}

// waitsSeed is none of those that the tests and the pictures use.
const waitsSeed = "5150"

// recorded returns the folder of a match that was played with some flags.
func (t *trial) recorded(name string, flags ...string) string {
	return t.input(name, func(dir string) {
		t.command(append([]string{"run", "--seed", waitsSeed, "--out", dir}, flags...)...)
	})
}

func (t *trial) pursuitOn(m testMap) string { return t.recorded("run-"+m.name, "--map", m.name) }

func (t *trial) castleRun() string { return t.recorded("castle", "--game", "castle") }

// stalemate is rules in which nobody is caught and no seal gets far, so that a match lasts to its last turn.
const stalemate = `
turns = %d
catches_to_win = 0
custody_turns = 1
arrest_reach_cm = 1
search_reach_cm = 1
tracker_search_bonus_cm = 0
burden_cm = 12900
`

// playLong plays a tournament of one match, since no other command takes a file of rules.
func (t *trial) playLong(turns int, out string, flags ...string) cost {
	rules := testenv.Write(t, filepath.Join(t.TempDir(), "rules.toml"), fmt.Sprintf(stalemate, turns))
	args := []string{"arena", "--detectives", "bot:camper", "--shadows", "bot:random", "--matches", "1", "--rules-file", rules}
	took := t.command(append(append(args, "--out", out), flags...)...)
	if !strings.Contains(read(filepath.Join(out, "results.csv")), fmt.Sprintf(",time_up,%d,", turns)) {
		t.Fatalf("the match did not last %d turns", turns)
	}
	return took
}

const longTurns = 4000

// usualOrLongRun returns a folder, and its description.
func (t *trial) usualOrLongRun() (dir, title string) {
	if t.size == smallInput {
		return t.pursuitOn(smallMap), "a usual match"
	}
	tournament := t.input("long", func(dir string) { t.playLong(longTurns, dir, "--keep-runs") })
	return filepath.Join(tournament, "runs", "000001"), "4,000 turns"
}

// fillLibrary gives a home finished matches of a human against a model, whose prompts make a record large. They are all one match
// under different names. It returns a description.
func (t *trial) fillLibrary(home string) string {
	model := t.recorded("model", "--map", smallMap.name, "--shadows", flashLite)
	original := t.copyOf(model)
	protocol := filepath.Join(original, "protocol.json")
	testenv.Write(t, protocol, strings.Replace(read(protocol), `"player": "bot:planner"`, `"player": "human"`, 1))

	for i := range bySize(t, 20, 2000) {
		run := filepath.Join(home, "runs", fmt.Sprintf("2026-01-01-120000-%06d", i))
		t.must(os.MkdirAll(run, 0o755))
		for _, name := range []string{"protocol.json", "district.json", "state.json", "events.jsonl", "record.jsonl"} {
			t.must(os.Link(filepath.Join(original, name), filepath.Join(run, name)))
		}
	}
	return bySize(t, "20 runs", "2,000 runs")
}
