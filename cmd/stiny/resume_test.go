package main

import (
	"path/filepath"
	"testing"

	"stiny/game/session"
)

func TestResumingATournamentNamesTheCommandThatGoesOnWithIt(t *testing.T) {
	sh, _ := newShell(t, nil)
	out := filepath.Join(sh.home, "cup")
	sh.succeed("arena", "--detectives", "bot:greedy", "--shadows", "bot:greedy", "--matches", "1", "--out", out)
	expectRefusal(sh, "repeat the `stiny arena` command that began it, with --out "+session.ShellWord(out), "resume", out)
}
