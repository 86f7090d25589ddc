package main

import (
	"strings"
	"testing"
)

func TestHelpIsACommand(t *testing.T) {
	sh, _ := newShell(t, nil)
	for args, want := range map[string]string{
		"help":            "Usage: stiny <command>",
		"help run":        "Usage: stiny run",
		"help price":      "Usage: stiny price",
		"help map":        "Usage: stiny map <command>",
		"help map import": "Usage: stiny map import",
		"help help":       "Usage: stiny help",
	} {
		r := sh.run(strings.Fields(args)...)
		if r.status != 0 || r.stderr != "" || !strings.HasPrefix(r.stdout, want) {
			t.Errorf("%s: %+v", args, r)
		}
	}
	r := sh.run("help", "nonsense")
	if r.status != exitUsage || r.stdout != "" || !strings.Contains(r.stderr, "nonsense") {
		t.Errorf("for no command: %+v", r)
	}
}

func TestHelpGivesEachCommandsOwnDefaultSeed(t *testing.T) {
	for command, want := range map[string]string{"run": "random", "play": "random", "shot": "0", "bench": "0", "arena": "0"} {
		help := strings.Join(strings.Fields(shell{t, t.TempDir()}.succeed("help", command).stdout), " ")
		if !strings.Contains(help, "breaks ties. Default: "+want+".") {
			t.Errorf("%s: %s", command, help)
		}
	}
}
