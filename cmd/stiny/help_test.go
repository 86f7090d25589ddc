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
