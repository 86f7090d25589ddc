package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/session"
	"stiny/tools/testenv"
)

// storedHome is a copy of testdata/format1, a home as users have stored it. That folder is never
// to be written again: a later version that cannot open it needs a migration.
func storedHome(t *testing.T) shell {
	sh, _ := newShell(t, nil)
	if err := os.CopyFS(sh.home, os.DirFS(filepath.Join("testdata", "format1"))); err != nil {
		t.Fatal(err)
	}
	return sh
}

const halfFinished = "arenas/shadows-d82888c180"

// storedRuns is what the version that made each run said of it.
var storedRuns = []struct {
	folder string
	turns  int
	winner engine.Team
	calls  int
	cost   engine.Money
	hash   string
}{
	{"runs/castle", 36, "traitors", 8, 5_019_900, "dabcbd9ec434"},
	{"runs/shadows", 8, "detectives", 8, 6_891_100, "521485183b0a"},
	{"runs/classic", 7, "shadows", 0, 0, "a158ea1b3b79"},
	{"runs/paused-castle", 5, "", 7, 3_400_300, "67818e5125a9"},
	{"runs/paused-shadows", 6, "", 20, 20_689_700, "18e0e73aee2d"},
	{"runs/played-on", 3, "", 0, 0, "136574560765"},
	{"runs/takeover", 5, "", 0, 0, "85a2d8f3cec4"},
	{halfFinished + "/runs/000001", 4, "detectives", 12, 7_814_800, "b8464b036d24"},
	{halfFinished + "/runs/000002", 4, "detectives", 10, 6_434_800, "1743e089873b"},
	{halfFinished + "/runs/000003", 2, "", 9, 3_611_100, "f86adcbf9af7"},
	{halfFinished + "/runs/000004", 0, "", 3, 0, "747d1b24f749"},
}

func TestRunsOfTheFirstFormatOpenAndVerify(t *testing.T) {
	sh := storedHome(t)
	var spent engine.Money
	for _, want := range storedRuns {
		dir := filepath.Join(sh.home, want.folder)
		got := sh.summary(0, "verify", dir)
		spent += got.Cost
		var winner engine.Team
		if got.Winner != nil {
			winner = *got.Winner
		}
		sameEnd := got.Turns == want.turns && winner == want.winner && strings.HasPrefix(string(got.StateHash), want.hash)
		if !sameEnd || got.Calls != want.calls || got.Cost != want.cost {
			t.Errorf("%s: got %+v", want.folder, got)
		}
		if history := testenv.Must(session.OpenReplay(dir)).History; len(history) != want.turns+1 {
			t.Errorf("%s replays %d states", want.folder, len(history))
		}
		story := sh.run("story", dir, "--game", string(got.Game))
		if story.status != 0 || want.cost > 0 && !strings.Contains(story.stdout, "A script, not a model") {
			t.Errorf("%s: the story is %+v", want.folder, story)
		}
		told := printed[brief.Brief](sh, 0, "story", dir, "--brief")
		if told.Turns != got.Turns || told.Reason != got.Reason || told.Bill.Cost != got.Cost || told.Bill.Unsettled != got.Unsettled {
			t.Errorf("%s: the brief is %+v", want.folder, told)
		}
	}
	if got := sh.ledger(); got.Used != spent || got.MatchCap != 3*engine.Dollar {
		t.Errorf("the ledger has %+v, and the runs cost %s", got, spent)
	}
	if library := session.OpenLibrary(content.Home(sh.home)); len(library.Runs) != 7 || library.Unreadable != 0 {
		t.Errorf("the library has %d runs, and %d that it cannot read", len(library.Runs), library.Unreadable)
	}
}

func TestPausedRunsOfTheFirstFormatResume(t *testing.T) {
	sh := storedHome(t)
	ended := map[string]record.Summary{}
	for _, name := range []string{"paused-shadows", "paused-castle", "takeover", "played-on"} {
		dir := filepath.Join(sh.home, "runs", name)
		before, ledgerBefore := sh.summary(0, "verify", dir), sh.ledger().Used
		eventsBefore := read(dir, "events.jsonl")
		resumed := sh.summary(0, "resume", dir, "--budget", "2")
		after := sh.summary(0, "verify", dir)
		if after.Winner == nil || after.StateHash != resumed.StateHash || !strings.HasPrefix(read(dir, "events.jsonl"), eventsBefore) {
			t.Errorf("%s: got %+v", name, after)
		}
		if paid := after.Cost - before.Cost; paid != sh.ledger().Used-ledgerBefore || (paid > 0) != (before.Cost > 0) {
			t.Errorf("%s: it went on for %s, and the ledger has %+v", name, paid, sh.ledger())
		}
		ended[name] = after
	}
	if got := ended["takeover"].Takeovers; len(got) != 3 || got[1] != (record.Takeover{Turn: 4, Seat: "ela", SawEverything: true}) {
		t.Errorf("the take-overs are %+v", got)
	}
	if got := ended["played-on"].Origin; got == nil || got.Run != "classic" || got.Turns != 2 {
		t.Errorf("the origin is %+v", got)
	}
	// The settings have a price for the first, and the second is local.
	models := ended["paused-shadows"].Models
	if models["vendor/priced"].Cost == 0 || models["small"].Cost != 0 || models["small"].Calls == 0 {
		t.Errorf("the models are %+v", models)
	}
}

func TestTournamentsOfTheFirstFormatMergeAndGoOn(t *testing.T) {
	sh := storedHome(t)
	finished := filepath.Join(sh.home, "arenas", "castle")
	if got := printed[standings](sh, 0, "arena", "--merge", finished, "--out", filepath.Join(sh.home, "again")); got.Played != 2 {
		t.Errorf("got %+v", got)
	}
	dir := filepath.Join(sh.home, halfFinished)
	resultsBefore, ledgerBefore := read(dir, "results.jsonl"), sh.ledger().Used
	got := printed[standings](sh, 0, "arena", filepath.Join(sh.home, "half.toml"))
	if got.Out != dir || got.Played != 4 || !strings.HasPrefix(read(dir, "results.jsonl"), resultsBefore) {
		t.Errorf("got %+v", got)
	}
	const costBefore = 7_814_800 + 6_434_800 + 3_611_100
	if paid := sh.ledger().Used - ledgerBefore; paid == 0 || got.Cost != costBefore+paid {
		t.Errorf("it costs %s in all, after %s more", got.Cost, paid)
	}
	for _, match := range []string{"000003", "000004"} {
		if run := sh.summary(0, "verify", filepath.Join(dir, "runs", match)); run.Winner == nil {
			t.Errorf("match %s is %+v", match, run)
		}
	}
}

func TestAMapAndAnAvatarOfTheFirstFormatAreUsed(t *testing.T) {
	sh := storedHome(t)
	if got := sh.run("map", "list").stdout; got != "practice\noldtown\ntown\n" {
		t.Errorf("the maps are %q", got)
	}
	played := sh.summary(0, "run", "--map", "town", "--seed", "1")
	places := testenv.Must(record.Read(played.Run)).District.Places
	ownPlace := slices.ContainsFunc(places, func(p district.Place) bool { return p.ID == "amber" && p.Name == "U dubu" })
	if played.Map != "town" || played.Winner == nil || len(places) != 15 || !ownPlace {
		t.Errorf("got %+v on %+v", played, places)
	}
	status := printed[struct{ Characters map[string]content.Tier }](sh, 0, "content", "status")
	if status.Characters["ada"] != content.Chosen || status.Characters["ela"] == content.Chosen {
		t.Errorf("the cast is %+v", status.Characters)
	}
}
