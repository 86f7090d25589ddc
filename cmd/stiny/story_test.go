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
