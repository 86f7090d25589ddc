package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"stiny/engine/record"
	"stiny/game/ask"
	"stiny/game/session"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

func from(dir string, turn int, flags ...string) []string {
	return append([]string{"run", "--from", dir, "--turn", fmt.Sprint(turn)}, flags...)
}

func TestBotsPlayOnAsTheyDidAndFlagsMayOnlyAgreeWithTheRun(t *testing.T) {
	sh, _ := newShell(t, nil)
	original := sh.summary(0, classic("--map", "oldtown")...)
	before := hashOfFolder(original.Run)
	for _, turn := range []int{1, original.Turns} {
		got := sh.summary(0, from(original.Run, turn, "--seed", "1", "--map", "oldtown", "--rules", "classic", "--lang", "en")...)
		if got.StateHash != original.StateHash || got.Origin.Turns != turn-1 || got.EarlierPlayers != nil {
			t.Errorf("from turn %d: %+v", turn, got)
		}
	}
	for _, flags := range []string{"--seed 2", "--map practice", "--rules night", "--game castle", "--swap", "--lang cs"} {
		words := strings.Fields(flags)
		expectRefusal(sh, words[0]+" contradicts the run", from(original.Run, 2, words...)...)
	}
	expectRefusal(sh, "has no traitors", from(original.Run, 2, "--traitors", "bot:random")...)
	if r := sh.run("run", "--from", original.Run); r.status != exitUsage || hashOfFolder(original.Run) != before {
		t.Errorf("got %+v, or the original has changed", r)
	}
}

func TestPlayingOnBillsOnlyWhoIsNamedAndRecordsWhoPlayedEachTurn(t *testing.T) {
	sh, server := newShell(t, nil)
	original := sh.cutShort(server, 8, fake.Play, "run", "--rules", "classic", "--seat", "ada="+flashLite, "--seat", "ela="+chatModel)
	asked, spent := len(server.Requests()), sh.ledger().Used
	free := sh.run(from(original, 4)...)
	told := strings.Contains(free.stderr, "takes the place of "+flashLite) && strings.Contains(free.stdout, "from turn 4 of the run")
	if free.status != 0 || !told || len(server.Requests()) != asked || sh.ledger().Used != spent {
		t.Fatalf("got %+v", free)
	}

	paused := sh.summary(exitPaused, from(original, 4, "--seat", "ela="+flashLite, "--budget", "0.014")...)
	given := printed[ask.Transcript](sh, 0, decisionOf("prompt", original, 4, "ela")...).Calls[0]
	if first := server.Requests()[asked]; first.User != given.Request || first.System != given.System {
		t.Errorf("the new player began with %s", first.User)
	}
	ended := sh.summary(0, "resume", paused.Run, "--budget", "1")
	if verified := sh.summary(0, "verify", paused.Run); verified.StateHash != ended.StateHash || verified.Cost != sh.ledger().Used-spent {
		t.Errorf("verified %+v", verified)
	}

	again := sh.summary(0, from(paused.Run, 6, "--seat", "ela=bot:random")...)
	sh.summary(0, "verify", again.Run)
	replay := testenv.Must(session.OpenReplay(again.Run))
	for turn, want := range map[int]string{3: chatModel, 4: flashLite, 5: flashLite, 6: "bot:random"} {
		transcript := printed[ask.Transcript](sh, 0, decisionOf("prompt", again.Run, turn, "ela")...)
		shown := replay.History[turn].Players["ela"]
		if !strings.HasPrefix(transcript.Player, want) || shown != transcript.Player || (transcript.NoCall == ask.Repeated) != (turn < 6) {
			t.Errorf("turn %d was played by %s (%s), and the replay says %s", turn, transcript.Player, transcript.NoCall, shown)
		}
	}
	if len(again.EarlierPlayers) != 3 {
		t.Errorf("the earlier players are %+v", again.EarlierPlayers)
	}
}

func TestOlderRunsPlayOnUnderTheirOwnRevisionsAndWithoutTheHuman(t *testing.T) {
	sh := storedHome(t)
	takenOver := sh.summary(0, from(filepath.Join(sh.home, "runs", "takeover"), 2)...)
	run := testenv.Must(record.GlanceAt(takenOver.Run))
	human, _ := run.Protocol.Human(run.Takeovers)
	if human != "" || len(run.Protocol.EarlierPlayers) != 1 || sh.summary(0, "verify", takenOver.Run).Winner == nil {
		t.Errorf("the human has the seat %q", human)
	}
	// Without the last hand-back, the human has Ela's seat from turn 4 on.
	held := filepath.Join(sh.home, "runs", "takeover")
	kept := regexp.MustCompile(`.*"turn":4,"seat":"".*\n`).ReplaceAllString(read(held, "record.jsonl"), "")
	testenv.Write(t, filepath.Join(held, "record.jsonl"), kept)
	handedBack := sh.summary(0, from(held, 5)...).Takeovers
	if want := (record.Takeover{Turn: 5, SawEverything: true, StandIn: "bot:planner"}); handedBack[len(handedBack)-1] != want {
		t.Errorf("the take-overs are %+v", handedBack)
	}
	castle := sh.summary(0, from(filepath.Join(sh.home, "runs", "castle"), 34, "--traitors", flashLite)...)
	protocol := testenv.Must(record.GlanceAt(castle.Run)).Protocol
	if sh.summary(0, "verify", castle.Run).Calls == 0 || protocol.PromptsRevision.OrFirst() != 1 || protocol.RulesRevision.OrFirst() != 1 {
		t.Errorf("got %+v", castle)
	}
}

func TestARunThatWasCutOffWhileRepeatingIsNotResumed(t *testing.T) {
	sh, _ := newShell(t, nil)
	dir := sh.summary(0, from(filepath.Join("testdata", "format1", "runs", "classic"), 4)...).Run
	kept, _, _ := strings.Cut(read(dir, "record.jsonl"), `{"type":"answer","turn":2`)
	testenv.Write(t, filepath.Join(dir, "record.jsonl"), kept)
	expectRefusal(sh, "ends within the turns that it repeats", "resume", dir)
}
