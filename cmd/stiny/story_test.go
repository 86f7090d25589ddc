package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"stiny/tools/testenv"
)

func TestAStoryIsReadFromTheEventsWithNoSimulation(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := sh.summary(0, "run", "--seed", "2").Run
	path := filepath.Join(run, "events.jsonl")
	events := string(testenv.Must(os.ReadFile(path)))
	testenv.Write(t, path, regexp.MustCompile(`"area":"[^"]*"`).ReplaceAllString(events, `"area":"atlantis"`))

	if r := sh.run("story", run); r.status != 0 || !strings.Contains(r.stdout, "Atlantis") {
		t.Errorf("story: %+v", r)
	}
	if r := sh.run("verify", run); r.status != exitFailed {
		t.Errorf("verify: %+v", r)
	}
}

func TestAStoryIsToldInTheLanguageOfItsRun(t *testing.T) {
	sh, _ := newShell(t, nil)
	for language, want := range map[string]string{"cs": "## Den 1 · Kulatý stůl", "en": "## Day 1 · Round table"} {
		run := sh.summary(0, "run", "--game", "castle", "--seed", "2", "--lang", language).Run
		if r := sh.run("story", run); r.status != 0 || !strings.Contains(r.stdout, want) || strings.Contains(r.stdout, `\: `) {
			t.Errorf("story: %+v", r)
		}
	}
}
