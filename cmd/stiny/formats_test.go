package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/game/session"
	"stiny/tools/testenv"
)

// testdata/format1 is a home as users have stored it. It is never to be written again: a
// later version that cannot open it needs a migration.
func TestAHomeOfTheFirstFormatOpensWhole(t *testing.T) {
	sh, _ := newShell(t, nil)
	if err := os.CopyFS(sh.home, os.DirFS(filepath.Join("testdata", "format1"))); err != nil {
		t.Fatal(err)
	}
	var spent engine.Money
	for _, game := range []string{"shadows", "castle"} {
		dir := filepath.Join(sh.home, "runs", game)
		got := sh.summary(0, "verify", dir, "--game", game)
		if spent += got.Cost; got.Winner == nil || got.Calls == 0 || len(testenv.Must(session.OpenReplay(dir)).History) != got.Turns+1 || !strings.Contains(sh.run("story", dir).stdout, "A script, not a model") {
			t.Errorf("got %+v", got)
		}
	}
	if got := sh.ledger(); got.Used != spent || got.MatchCap != 3*engine.Dollar {
		t.Errorf("the ledger has %+v, and the runs cost %s", got, spent)
	}
	if got := printed[standings](sh, 0, "arena", "--merge", filepath.Join(sh.home, "arenas", "castle"), "--out", filepath.Join(sh.home, "again")); got.Played != 2 {
		t.Errorf("got %+v", got)
	}
}
