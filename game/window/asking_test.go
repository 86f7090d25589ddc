package window_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

func TestAReplaysDecisionIsPutToOthersOnlyAfterItsPriceIsShown(t *testing.T) {
	server := &fake.Server{}
	home := windowtest.NewHome(t, server)
	run := home.Record(windowtest.Match{Rules: "classic", Seed: 2, Players: map[string]string{"ada": flashLite}})
	recorded := len(server.Requests())
	d := home.OpenReplay(run.Run)
	d.ClickAndSee("pause", "Paused")
	for d.Offers("later") && d.Turn() != fmt.Sprintf("Turn %d of 28", run.Turns) {
		d.Click("later")
	}
	d.Click("inspect.ada", "ask")
	d.See(fmt.Sprintf("Ada's decision in turn %d", run.Turns-1))
	if d.Offers("put") {
		t.Error("nobody is chosen, and the question can be put")
	}
	d.Click("add_player", "pick.bot:random")
	d.See("This is free.")
	d.ClickAndSee("add_recorded", "This may cost about $0.0")
	if len(server.Requests()) > recorded {
		t.Error("a model was asked before the click")
	}
	d.ClickAndSee("put", "5 of 5 answered, to the recorded request")
	d.See("if bots played on")
	d.See("as recorded")
	d.See("This is free.")
	d.ClickAndSee("samples.10", "This may cost about")
	d.ClickAndSee("put", "10 of 10 answered, to the recorded request")
	kept := testenv.Must(filepath.Glob(home.Path("asks", "*")))
	if asked := server.Requests()[recorded:]; len(asked) != 10 || asked[9] != server.Requests()[recorded-2] || len(kept) != 1 {
		t.Errorf("%d requests were sent, and kept in %v", len(asked), kept)
	}
}

func TestTheRecordedPlayersPromptFileIsNeverOpenedByTheWindow(t *testing.T) {
	server := &fake.Server{}
	home := windowtest.NewHome(t, server)
	file := filepath.Join(t.TempDir(), "notes.txt")
	testenv.Write(t, file, "Be bold. {instructions}")
	run := home.Record(windowtest.Match{Rules: "classic", Seed: 2, Players: map[string]string{"ada": flashLite + "?prompt=" + file}})
	testenv.Write(t, file, "Private notes.")
	d := home.OpenReplay(run.Run)
	d.ClickAndSee("pause", "Paused")
	d.Click("later", "inspect.ada", "ask", "add_recorded")
	d.ClickAndSee("put", "5 of 5 answered, to the recorded request")
	if strings.Contains(fmt.Sprint(server.Traffic()), "Private notes") {
		t.Error("a file that the run names was sent")
	}
}

func TestALiveSpectatorCanAskAndAPlayerCannot(t *testing.T) {
	home := newHome(t)
	d := home.OpenMatch(windowtest.Match{Game: "castle", Seed: 1})
	d.Click("inspect.marek")
	d.Await("a decision", func() bool {
		if d.Offers("ask") {
			return true
		}
		d.Press(ebiten.KeyEscape)
		d.Click("skip", "inspect.marek")
		return false
	})
	d.Click("ask", "add_player", "pick.bot:random")
	d.ClickAndSee("put", "5 of 5 answered")
	d.Click("back", "take_over")
	d.AwaitDecision(func() {})
	if _, inspects := d.FirstOffered("inspect."); inspects || d.Says("answered") || d.Says("if bots played on") {
		t.Errorf("a player is shown %q", d.Outline.Texts)
	}
}
