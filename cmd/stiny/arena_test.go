package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

type standings struct {
	arena.Standings
	Out string
}

// short is the command for a tournament of brief matches.
func short(s shell, flags ...string) []string {
	return slices.Concat([]string{"arena", "--rules", "classic", "--rules-file", testenv.Write(s.t, filepath.Join(s.home, "short.toml"), "turns = 8")}, flags)
}

func read(elements ...string) string {
	return string(testenv.Must(os.ReadFile(filepath.Join(elements...))))
}

func TestTheArenaPlaysEveryPairingOnBothSides(t *testing.T) {
	sh, _ := newShell(t, nil)
	got, pairs := printed[standings](sh, 0, "arena", "--rules", "classic", "--matches", "4", "--players", "bot:greedy,bot:random,bot:camper"), map[[2]string]bool{}
	for _, p := range got.Pairings {
		if pairs[[2]string{p.Players["detectives"], p.Players["shadows"]}] = true; p.Matches != 4 || p.Wins["detectives"]+p.Wins["shadows"] != 4 {
			t.Errorf("got %+v", p)
		}
	}
	if _, err := os.Stat(filepath.Join(got.Out, "runs")); len(pairs) != 6 || err == nil {
		t.Errorf("it played %v, or wrote runs unasked", pairs)
	}
	for _, game := range []string{"shadows", "castle"} {
		one := printed[standings](sh, 0, "arena", "--game", game, "--matches", "1", "--seed", "9", "--keep-runs")
		if alone := sh.summary(0, "run", "--game", game, "--seed", "9"); one.Pairings[0].Wins[*alone.Winner] != 1 || sh.summary(0, "verify", filepath.Join(one.Out, "runs", "000001")).StateHash != alone.StateHash {
			t.Errorf("got %+v, but %+v alone", one, alone)
		}
	}
}

func TestCastsAndGuestsRotate(t *testing.T) {
	sh, _ := newShell(t, nil)
	got := printed[standings](sh, 0, short(sh, "--players", "bot:greedy,bot:random", "--mixed", "--matches", "3", "--repetitions", "2", "--keep-runs")...)
	seats, swapped := map[engine.SeatID]bool{}, strings.Count(read(got.Out, "results.csv"), ",true,")
	for round := range 6 {
		// The fourth line-up has one random detective among greedy players.
		for seat, player := range sh.summary(0, "verify", filepath.Join(got.Out, "runs", fmt.Sprintf("%06d", 8*round+4))).Players {
			seats[seat] = seats[seat] || player == "bot:random"
		}
	}
	if guests := strings.Count(fmt.Sprint(seats), "true"); got.Played != 48 || swapped != 24 || guests < 3 || got.Ratings[0].Sides[0].Matches != 12 {
		t.Errorf("%d of %d were swapped, and the guest played %v", swapped, got.Played, seats)
	}
}

func TestAnOutageOrTheCapCountsForNobodyAndIsFinishedLater(t *testing.T) {
	var asked, outageFrom atomic.Int32
	sh, model := newShell(t, func(request fake.Request) fake.Reply {
		if from := outageFrom.Load(); asked.Add(1) > from && from > 0 {
			return fake.Reply{Status: 429, QuotaID: "RequestsPerDay"}
		}
		return fake.Play(request)
	})
	args := short(sh, "--players", flashLite+",bot:greedy", "--matches", "3")
	if r := sh.run(append(args, "--estimate")...); !strings.Contains(r.stdout, "$") || len(model.Requests()) > 0 {
		t.Errorf("the estimate: %+v", r)
	}
	want := printed[standings](sh, 0, append(args, "--out", filepath.Join(sh.home, "calm"))...)
	for range 2 {
		if capped := printed[standings](sh, exitPaused, append(args, "--budget", "0.04")...); capped.Played == want.Played || sh.ledger().Used > want.Cost+40_000_000 {
			t.Errorf("under the cap it played %d for %s", capped.Played, sh.ledger().Used-want.Cost)
		}
	}
	outageFrom.Store(asked.Load() + 5)
	out := printed[standings](sh, exitPaused, args...)
	if !slices.ContainsFunc(out.Notes, func(n arena.Note) bool { return n.Kind == arena.Unplayed && n.Count == 6-out.Played }) {
		t.Errorf("in an outage: %+v", out)
	}
	outageFrom.Store(0)
	// The measures, which come after the hash, count the failed calls too.
	hashes := func(s standings) string {
		return fmt.Sprint(regexp.MustCompile(`(?m)^.*[0-9a-f]{64}`).FindAllString(read(s.Out, "results.csv"), -1))
	}
	if got := printed[standings](sh, 0, args...); got.Played != 6 || got.Cost != want.Cost || sh.ledger().Used != 2*want.Cost || hashes(got) != hashes(want) || hashes(got) == "[]" {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestUnlikeResultsAreNotPooled(t *testing.T) {
	var revision atomic.Int32
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		reply := fake.Play(request)
		reply.Revision = fmt.Sprint("-", revision.Load())
		return reply
	})
	prompt, out := testenv.Write(t, filepath.Join(sh.home, "p.txt"), "{instructions} Be bold."), filepath.Join(sh.home, "out")
	args := short(sh, "--players", "ollama:small?prompt="+prompt+",bot:greedy", "--out", out, "--matches")
	printed[standings](sh, 0, append(args, "1")...)
	revision.Add(1)
	if got := printed[standings](sh, 0, append(args, "2")...); len(got.Ratings) != 3 || got.Notes[0].Kind != arena.Versions {
		t.Errorf("with two versions: %+v", got)
	}
	testenv.Write(t, prompt, "{instructions} Be shy.")
	if r := sh.run(append(args, "2")...); r.status != exitFailed || !strings.Contains(r.stderr, "prompts differ") {
		t.Errorf("with another prompt: %+v", r)
	}
	other := printed[standings](sh, 0, "arena", "--matches", "1")
	if r := sh.run("arena", "--merge", out, "--merge", other.Out, "--out", filepath.Join(sh.home, "both")); r.status != exitFailed || !strings.Contains(r.stderr, "the rules of") {
		t.Errorf("with other rules: %+v", r)
	}
	testenv.Write(t, filepath.Join(other.Out, "results.jsonl"), strings.Replace(read(other.Out, "results.jsonl"), `{`, `{"human":true,`, 1))
	if got := printed[standings](sh, 0, "arena", "--matches", "3"); got.WithHuman != 1 || got.Pairings[0].Matches != 2 {
		t.Errorf("with a human: %+v", got)
	}
}

func TestNamesAndDiariesStayTextInEveryReport(t *testing.T) {
	sh, _ := newShell(t, func(fake.Request) fake.Reply {
		return fake.Reply{Text: `{"action": {"type": "wait"}, "diary": "=1+1 <script>diary()</script>"}`, Revision: "<script>"}
	})
	file := testenv.Write(t, filepath.Join(sh.home, "t.toml"), `matches = 1
		player = [{name = '=cmd|"a",b', play = "bot:greedy"}, {name = "<script>name()</script>", play = "ollama:small"}]`)
	out := printed[standings](sh, 0, "arena", file).Out
	if page := read(out, "report.html"); strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;diary()") || !strings.Contains(page, "&lt;script&gt;name()") || strings.Contains(page, `src="http`) {
		t.Error("the page runs a name or a diary, or lacks it")
	}
	if page := read(out, "report.md"); strings.Contains(page, "<script>") || !strings.Contains(page, `\<script\>name`) || !strings.Contains(page, `cmd\|`) {
		t.Errorf("the Markdown is %s", page)
	}
	if rows := testenv.Must(csv.NewReader(strings.NewReader(read(out, "results.csv"))).ReadAll()); len(rows) != 3 || rows[1][3] != `'=cmd|"a",b` {
		t.Errorf("the table is %q", rows)
	}
}

func TestATournamentFileIsReadHoweverItWasSaved(t *testing.T) {
	sh, _ := newShell(t, nil)
	const clean = "game = 'shadows'\nrules = 'classic'\nmap = 'practice'\nrules_file = 'rules.toml'\nmatches = 2\nplayers = ['bot:greedy']\n[[player]]\nname = 'Náhoda'\nplay = 'bot:random'\n"
	play := func(folder string, save func(string) string) standings {
		testenv.Write(t, filepath.Join(sh.home, folder, "rules.toml"), save("turns = 8\n"))
		return printed[standings](sh, 0, "arena", testenv.Write(t, filepath.Join(sh.home, folder, "t.toml"), save(clean)))
	}
	shouted := strings.NewReplacer("\n", "\r\n", "'shadows'", "'Shadows'", "classic", "CLASSIC", "practice", "Practice", "matches", "Matches", "turns", "Turns", "bot:random", "Bot:Random")
	if want, got := play("a", func(s string) string { return s }), play("b č", func(s string) string { return "\ufeff" + shouted.Replace(s) }); got.Out != want.Out || got.Played != 4 {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for text, want := range map[string]string{"matchs = 2": `unknown key "matchs"`, "players = ['human', 'bot:greedy']": "only bots and models", "format = 2": "format 2", "matches = 9999999\nplayers = ['bot:random', 'bot:greedy']": "at most"} {
		if r := sh.run("arena", testenv.Write(t, filepath.Join(sh.home, "bad.toml"), text)); r.status != exitFailed || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: %+v", text, r)
		}
	}
}

func TestOneCapHoldsHoweverAFolderIsSharedOutOrMerged(t *testing.T) {
	const limit = engine.Dollar / 10
	sh, _ := newShell(t, nil)
	in := func(folder string, flags ...string) []string {
		return append(short(sh, "--detectives", flashLite, "--matches", "20", "--budget", "0.1", "--out", filepath.Join(sh.home, folder)), flags...)
	}
	sh.run(in("a", "--shard", "1/2")...)
	sh.run(in("b", "--shard", "2/2")...)
	if got := printed[standings](sh, 0, "arena", "--merge", filepath.Join(sh.home, "a"), "--merge", filepath.Join(sh.home, "b"), "--out", filepath.Join(sh.home, "a")); got.Cost != sh.ledger().Used {
		t.Errorf("the merge has %s of %s", got.Cost, sh.ledger().Used)
	}
	if sh.run(in("a")...); sh.ledger().Used > limit {
		t.Errorf("after a merge it spent %s", sh.ledger().Used)
	}
	sh.ledger("--new-campaign")
	sh.run(in("c", "--parallel", "1", "--matches", "3")...)
	for i := range 5 {
		sh.run(in("c", "--shard", fmt.Sprint(i+1, "/5"), "--parallel", "1")...)
	}
	if used := sh.ledger().Used; used > limit || used < limit/3 {
		t.Errorf("in five shards it spent %s", used)
	}
}

func TestResultsAfterAStoppedMatchOrBeyondTheSeedsAreNotedAndNotRated(t *testing.T) {
	sh, _ := newShell(t, nil)
	args := short(sh, "--keep-runs", "--matches")
	out := printed[standings](sh, 0, append(args, "4")...).Out
	if got := printed[standings](sh, 0, append(args, "1")...); fmt.Sprint(got.Notes) != fmt.Sprint([]arena.Note{{Kind: arena.Beyond, Count: 3}}) {
		t.Errorf("with fewer seeds: %+v", got.Notes)
	}
	testenv.Write(t, filepath.Join(out, "results.jsonl"), regexp.MustCompile(`\{"match":1,.*\n`).ReplaceAllString(read(out, "results.jsonl"), ""))
	if got := printed[standings](sh, 0, "arena", "--merge", out, "--out", out); got.Pairings[0].Matches != 1 || got.Notes[1].Kind != arena.HeldBack || got.Notes[1].Count != 2 {
		t.Errorf("with the second stopped: %+v", got)
	}
}

func TestWhatWouldBeIgnoredIsRefused(t *testing.T) {
	sh, _ := newShell(t, nil)
	out, run := printed[standings](sh, 0, "arena", "--matches", "1").Out, sh.summary(0, classic()...).Run
	testenv.Write(t, filepath.Join(run, "protocol.json"), strings.Replace(read(run, "protocol.json"), "bot:greedy", "mcp?mind=full", 1))
	rules := func(name, text string) string { return testenv.Write(t, filepath.Join(sh.home, name), text) }
	for want, args := range map[string][]string{
		"players differ":      {"arena", "--detectives", flashLite, "--out", out, "--estimate"},
		"--merge takes only":  {"arena", "--merge", out, "--out", out, "--estimate"},
		"has no map":          {"arena", "--game", "castle", "--map", "practice"},
		"leave out --map":     {"run", "--game", "castle", "--map", "practice"},
		"no such folder":      {"verify", filepath.Join(sh.home, "nothing")},
		"needs `players`":     {"arena", rules("c", "[[player]]\nname = 'x'")},
		"leave out --rules":   {"run", "--game", "castle", "--rules", "classic"},
		"no more to win":      {"arena", "--rules-file", rules("a", "seals_to_win = 5")},
		"walk_cm must be a":   {"arena", "--rules-file", rules("d", "walk_cm = inf")},
		"names other rules":   {"arena", "--rules-file", rules("b", "name = 'classic'")},
		"with another --seed": {"mcp", "--as", "ada", "--out", run, "--seed", "2"},
	} {
		if r := sh.run(args...); r.status != exitFailed || !strings.Contains(r.stderr, want) {
			t.Errorf("%v: %+v", args, r)
		}
	}
}

func TestAPlayersLetterCaseStartsNoNewTournament(t *testing.T) {
	sh, _ := newShell(t, nil)
	folder := func(players string) string {
		return printed[standings](sh, 0, short(sh, "--matches", "1", "--players", players)...).Out
	}
	if folder("BOT:Random,Bot:Greedy") != folder("bot:random,bot:greedy") {
		t.Error("they have two folders")
	}
}

func TestAPaidRunThatLostItsProtocolIsNamedAndKept(t *testing.T) {
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		if strings.HasPrefix(request.User, `{"turn":3,`) {
			return fake.Reply{Status: 402}
		}
		return fake.Play(request)
	})
	out := filepath.Join(sh.home, "t")
	args, run := short(sh, "--detectives", flashLite, "--matches", "2", "--parallel", "1", "--out", out), filepath.Join(out, "runs", "000001")
	sh.run(args...)
	kept := read(run, "record.jsonl")
	testenv.Must(0, os.Remove(filepath.Join(run, "protocol.json")))
	if r := sh.run(args...); r.status != exitFailed || !strings.Contains(r.stderr, "protocol.json") || kept == "" || read(run, "record.jsonl") != kept {
		t.Errorf("got %+v", r)
	}
}

func TestOnlyShardsOfOneNumberPlayInAFolderAtOnce(t *testing.T) {
	sh, _ := newShell(t, nil)
	args := []string{"arena", "--game", "castle", "--matches", "2"}
	out := printed[standings](sh, 0, args...).Out
	book := testenv.Must(arena.Open(out, testenv.Must(arena.ReadPlan(out)), nil, arena.Shard{Index: 1, Of: 2}))
	defer book.Close()
	for shard, refused := range map[string]bool{"1/1": true, "2/3": true, "2/12": true, "1/2": true, "2/2": false} {
		if r := sh.run(append(args, "--shard", shard)...); strings.Contains(r.stderr, "another process") != refused {
			t.Errorf("%s: %+v", shard, r)
		}
	}
}
