package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/tools/testenv"
)

const ownGuests = `
[guests.marek]
name = "Růžena"
woman = true
trade = "tram driver"
[guests.klara]
name = "O'Neill-Ford"
woman = false
`

func TestARunWithOtherGuestsNeedsTheirFileNoMore(t *testing.T) {
	sh, model := newShell(t, nil)
	file := writeInHome(sh, "friends.toml", ownGuests)
	// The name is typed with its accents apart, as macOS may pass it.
	seat := "ru\u030az\u030cena=" + flashLite
	paused := sh.summary(exitPaused, "run", "--game", "castle", "--seed", "1", "--guests", file, "--seat", seat, "--budget", "0.01")
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	finished := sh.summary(0, "resume", paused.Run, "--budget", "2")
	if verified := sh.summary(0, "verify", paused.Run); finished.Winner == nil || verified.StateHash != finished.StateHash {
		t.Errorf("it ended as %+v, and verifies as %+v", finished, verified)
	}
	for where, text := range map[string]string{"story": sh.run("story", paused.Run).stdout, "prompts": fmt.Sprint(model.Requests())} {
		hasNew := strings.Contains(text, "Růžena") && strings.Contains(text, "Neill")
		if !hasNew || strings.Contains(text, "Marek") || strings.Contains(text, "Klára") {
			t.Errorf("the %s has the wrong names", where)
		}
	}

	protocol := read(paused.Run, "protocol.json")
	last := strings.LastIndex(protocol, `"name": "Růžena"`)
	testenv.Write(t, filepath.Join(paused.Run, "protocol.json"), protocol[:last]+strings.Replace(protocol[last:], "Růžena", "Marek", 1))
	expectRefusal(sh, "not the game's cast", "story", paused.Run)
	expectRefusal(sh, "not the game's cast", "verify", paused.Run)
	testenv.Write(t, filepath.Join(paused.Run, "protocol.json"), strings.ReplaceAll(protocol, "Růžena", "<b>"))
	expectRefusal(sh, "the name of marek", "story", paused.Run)
}

func TestOnlyAWindowTakesTheHomesGuestsUnasked(t *testing.T) {
	sh, _ := newShell(t, nil)
	file := strings.TrimSpace(sh.run("guests", "new").stdout)
	expectRefusal(sh, "is there already", "guests", "new")
	testenv.Write(t, file, ownGuests)
	if listed := sh.run("guests"); !strings.Contains(listed.stdout, "tram driver") {
		t.Errorf("got %+v", listed)
	}
	expectRefusal(sh, "choose from anastazie, Růžena, petr", "play", "--game", "castle", "--as", "nobody")
	expectRefusal(sh, `no character "růžena"`, "watch", "--game", "castle", "--guests", "none", "--seat", "Růžena=bot:random")
	expectRefusal(sh, `no character "růžena"`, "run", "--game", "castle", "--seat", "Růžena=bot:random")
	expectRefusal(sh, "choose the game castle", "run", "--guests", file)
	expectRefusal(sh, "cannot read the file of guests", "--guests", file+".missing")

	tournament := []string{"arena", "--game", "castle", "--matches", "1", "--faithful", "bot:random", "--traitors", "bot:random"}
	usual := printed[standings](sh, 0, tournament...)
	own := printed[standings](sh, 0, append(tournament, "--guests", file)...)
	if strings.Contains(read(usual.Out, "arena.json"), "Růžena") || !strings.Contains(read(own.Out, "arena.json"), "Růžena") {
		t.Errorf("the tournaments in %s and %s have the wrong guests", usual.Out, own.Out)
	}
	expectRefusal(sh, "cannot be pooled", append(tournament, "--guests", file, "--out", usual.Out)...)
}

func TestTheCastlesClassicRulesCanBeChosenAndAnOldTournamentKeepsItsOwn(t *testing.T) {
	sh := storedHome(t)
	help := strings.Join(strings.Fields(sh.run("help", "run").stdout), " ")
	if !strings.Contains(help, "standard or classic with --game castle") {
		t.Errorf("the help is %s", help)
	}
	played := sh.summary(0, "run", "--game", "castle", "--rules", "classic", "--seed", "1")
	if played.Rules != "classic" || strings.Contains(read(played.Run, "protocol.json"), "keyholders") {
		t.Errorf("got %+v", played)
	}
	stored := filepath.Join(sh.home, "arenas", "castle")
	goOn := []string{"arena", "--game", "castle", "--players", "bot:planner,bot:random", "--matches", "2", "--keep-runs", "--out", stored}
	if got := printed[standings](sh, 0, append(goOn, "--rules", "standard")...); got.Played != 4 {
		t.Errorf("got %+v", got)
	}
	added := testenv.Must(record.GlanceAt(matchDir(stored, 4))).Protocol
	if added.RulesRevision != engine.Revision(1) || added.Rules.Title() != "standard" {
		t.Errorf("it went on under revision %d of %+v", added.RulesRevision, added.Rules)
	}
}
