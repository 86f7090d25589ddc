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

// standings is what `stiny arena --json` prints.
type standings struct {
	arena.Standings
	Out string
}

// short is the command for a tournament of brief matches.
func short(s shell, flags ...string) []string {
	rulesFile := writeInHome(s, "short.toml", "turns = 8")
	return slices.Concat([]string{"arena", "--rules", "classic", "--rules-file", rulesFile}, flags)
}

func read(elements ...string) string {
	data := testenv.Must(os.ReadFile(filepath.Join(elements...)))
	return string(data)
}

// writeInHome makes a file in the shell's home, and returns its path.
func writeInHome(s shell, name, text string) string {
	s.t.Helper()
	return testenv.Write(s.t, filepath.Join(s.home, name), text)
}

// matchDir is the run folder of a tournament's match, counted from 1.
func matchDir(tournamentDir string, match int) string {
	return filepath.Join(tournamentDir, "runs", fmt.Sprintf("%06d", match))
}

// expectRefusal runs a command that must fail, and say so in some words.
func expectRefusal(s shell, words string, args ...string) {
	s.t.Helper()
	if got := s.run(args...); got.status != exitFailed || !strings.Contains(got.stderr, words) {
		s.t.Errorf("%v should fail with %q: %+v", args, words, got)
	}
}

func TestTheArenaPlaysEveryPairingOnBothSides(t *testing.T) {
	sh, _ := newShell(t, nil)
	got := printed[standings](sh, 0, "arena", "--rules", "classic", "--matches", "4", "--players", "bot:greedy,bot:random,bot:camper")
	pairs := map[[2]string]bool{}
	for _, pairing := range got.Pairings {
		pair := [2]string{pairing.Players["detectives"], pairing.Players["shadows"]}
		pairs[pair] = true
		if pairing.Matches != 4 || pairing.Wins["detectives"]+pairing.Wins["shadows"] != 4 {
			t.Errorf("got %+v", pairing)
		}
	}
	if len(pairs) != 6 {
		t.Errorf("it played %v", pairs)
	}
	if _, err := os.Stat(filepath.Join(got.Out, "runs")); err == nil {
		t.Error("it wrote runs unasked")
	}
}

func TestAnArenaMatchIsTheOneThatItsSeedGivesAlone(t *testing.T) {
	sh, _ := newShell(t, nil)
	for _, game := range []string{"shadows", "castle"} {
		got := printed[standings](sh, 0, "arena", "--game", game, "--matches", "1", "--seed", "9", "--keep-runs")
		kept := sh.summary(0, "verify", matchDir(got.Out, 1))
		alone := sh.summary(0, "run", "--game", game, "--seed", "9")
		if got.Pairings[0].Wins[*alone.Winner] != 1 || kept.StateHash != alone.StateHash {
			t.Errorf("got %+v, but %+v alone", got, alone)
		}
	}
}

func TestCastsAndGuestsRotate(t *testing.T) {
	const lineups, rounds = 8, 6
	// This line-up has one random detective among greedy players.
	const mixedLineup = 4
	sh, _ := newShell(t, nil)
	args := short(sh, "--players", "bot:greedy,bot:random", "--mixed", "--matches", "3", "--repetitions", "2", "--keep-runs")
	got := printed[standings](sh, 0, args...)
	guestSeats := map[engine.SeatID]bool{}
	for round := range rounds {
		run := sh.summary(0, "verify", matchDir(got.Out, lineups*round+mixedLineup))
		for seat, player := range run.Players {
			if player == "bot:random" {
				guestSeats[seat] = true
			}
		}
	}
	swapped := strings.Count(read(got.Out, "results.csv"), ",true,")
	if got.Played != lineups*rounds || swapped != got.Played/2 || len(guestSeats) < 3 || got.Ratings[0].Sides[0].Matches != 12 {
		t.Errorf("%d of %d were swapped, and the guest played %v", swapped, got.Played, guestSeats)
	}
}

// endings has each row of results.csv as far as its hash. The measures, which come after that, count failed calls too.
func endings(s standings) []string {
	upToHash := regexp.MustCompile(`(?m)^.*[0-9a-f]{64}`)
	return upToHash.FindAllString(read(s.Out, "results.csv"), -1)
}

func TestAnOutageOrTheCapCountsForNobodyAndIsFinishedLater(t *testing.T) {
	var asked, outageAfter atomic.Int32
	sh, model := newShell(t, func(request fake.Request) fake.Reply {
		number := asked.Add(1)
		if last := outageAfter.Load(); last > 0 && number > last {
			return fake.Reply{Status: 429, QuotaID: "RequestsPerDay"}
		}
		return fake.Play(request)
	})
	args := short(sh, "--players", flashLite+",bot:greedy", "--matches", "3")
	estimate := sh.run(append(args, "--estimate")...)
	if !strings.Contains(estimate.stdout, "$") || len(model.Requests()) > 0 {
		t.Errorf("the estimate: %+v", estimate)
	}
	want := printed[standings](sh, 0, append(args, "--out", filepath.Join(sh.home, "calm"))...)

	const fourCents = 4 * engine.Dollar / 100
	for range 2 {
		capped := printed[standings](sh, exitPaused, append(args, "--budget", "0.04")...)
		spent := sh.ledger().Used - want.Cost
		if capped.Played == want.Played || spent > fourCents {
			t.Errorf("under the cap it played %d for %s", capped.Played, spent)
		}
	}

	outageAfter.Store(asked.Load() + 5)
	stopped := printed[standings](sh, exitPaused, args...)
	countsTheRest := func(note arena.Note) bool { return note.Kind == arena.Unplayed && note.Count == 6-stopped.Played }
	if !slices.ContainsFunc(stopped.Notes, countsTheRest) {
		t.Errorf("in an outage: %+v", stopped)
	}

	outageAfter.Store(0)
	got := printed[standings](sh, 0, args...)
	paidOnce := got.Cost == want.Cost && sh.ledger().Used == 2*want.Cost
	sameEndings := len(endings(got)) > 0 && slices.Equal(endings(got), endings(want))
	if got.Played != 6 || !paidOnce || !sameEndings {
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
	prompt := writeInHome(sh, "p.txt", "{instructions} Be bold.")
	out := filepath.Join(sh.home, "out")
	withMatches := func(count string) []string {
		return short(sh, "--players", "ollama:small?prompt="+prompt+",bot:greedy", "--out", out, "--matches", count)
	}
	printed[standings](sh, 0, withMatches("1")...)
	revision.Add(1)
	if got := printed[standings](sh, 0, withMatches("2")...); len(got.Ratings) != 3 || got.Notes[0].Kind != arena.ModelVersions {
		t.Errorf("with two versions: %+v", got)
	}

	testenv.Write(t, prompt, "{instructions} Be shy.")
	expectRefusal(sh, "prompts differ", withMatches("2")...)

	other := printed[standings](sh, 0, "arena", "--matches", "1")
	expectRefusal(sh, "the rules of", "arena", "--merge", out, "--merge", other.Out, "--out", filepath.Join(sh.home, "both"))

	results := filepath.Join(other.Out, "results.jsonl")
	testenv.Write(t, results, strings.Replace(read(results), `{`, `{"human":true,`, 1))
	if got := printed[standings](sh, 0, "arena", "--matches", "3"); got.WithHuman != 1 || got.Pairings[0].Matches != 2 {
		t.Errorf("with a human: %+v", got)
	}
}

func TestNamesAndDiariesStayTextInEveryReport(t *testing.T) {
	sh, _ := newShell(t, func(fake.Request) fake.Reply {
		return fake.Reply{Text: `{"action": {"type": "wait"}, "diary": "=1+1 <script>diary()</script>"}`, Revision: "<script>"}
	})
	file := writeInHome(sh, "t.toml", `matches = 1
		player = [{name = '=cmd|"a",b', play = "bot:greedy"}, {name = "<script>name()</script>", play = "ollama:small"}]`)
	out := printed[standings](sh, 0, "arena", file).Out

	page := read(out, "report.html")
	if strings.Contains(page, "<script") || strings.Contains(page, `src="http`) {
		t.Error("the page runs or fetches something")
	}
	if !strings.Contains(page, "&lt;script&gt;diary()") || !strings.Contains(page, "&lt;script&gt;name()") {
		t.Error("the page lacks a name or a diary")
	}
	markdown := read(out, "report.md")
	if strings.Contains(markdown, "<script>") || !strings.Contains(markdown, `\<script\>name`) || !strings.Contains(markdown, `cmd\|`) {
		t.Errorf("the Markdown is %s", markdown)
	}
	table := csv.NewReader(strings.NewReader(read(out, "results.csv")))
	rows := testenv.Must(table.ReadAll())
	if len(rows) != 3 || rows[1][3] != `'=cmd|"a",b` {
		t.Errorf("the table is %q", rows)
	}
}

const cleanTournamentFile = `game = 'shadows'
rules = 'classic'
map = 'practice'
rules_file = 'rules.toml'
matches = 2
players = ['bot:greedy']
[[player]]
name = 'Náhoda'
play = 'bot:random'
`

func TestATournamentFileIsReadHoweverItWasSaved(t *testing.T) {
	sh, _ := newShell(t, nil)
	play := func(folder string, save func(string) string) standings {
		writeInHome(sh, filepath.Join(folder, "rules.toml"), save("turns = 8\n"))
		file := writeInHome(sh, filepath.Join(folder, "t.toml"), save(cleanTournamentFile))
		return printed[standings](sh, 0, "arena", file)
	}
	careless := strings.NewReplacer(
		"\n", "\r\n",
		"'shadows'", "'Shadows'",
		"classic", "CLASSIC",
		"practice", "Practice",
		"matches", "Matches",
		"turns", "Turns",
		"bot:random", "Bot:Random",
	)
	want := play("a", func(text string) string { return text })
	got := play("b č", func(text string) string { return "\ufeff" + careless.Replace(text) })
	if got.Out != want.Out || got.Played != 4 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestABadTournamentFileIsRefused(t *testing.T) {
	sh, _ := newShell(t, nil)
	cases := []struct{ text, want string }{
		{text: "matchs = 2", want: `unknown key "matchs"`},
		{text: "players = ['human', 'bot:greedy']", want: "only bots and models"},
		{text: "format = 2", want: "format 2"},
		{text: "matches = 9999999\nplayers = ['bot:random', 'bot:greedy']", want: "at most"},
	}
	for _, c := range cases {
		expectRefusal(sh, c.want, "arena", writeInHome(sh, "bad.toml", c.text))
	}
}

func TestOneCapHoldsHoweverAFolderIsSharedOutOrMerged(t *testing.T) {
	const limit = engine.Dollar / 10
	sh, _ := newShell(t, nil)
	playIn := func(dir string, flags ...string) {
		args := short(sh, "--detectives", flashLite, "--matches", "20", "--budget", "0.1", "--out", dir)
		sh.run(append(args, flags...)...)
	}
	first := filepath.Join(sh.home, "a")
	second := filepath.Join(sh.home, "b")
	playIn(first, "--shard", "1/2")
	playIn(second, "--shard", "2/2")
	merged := printed[standings](sh, 0, "arena", "--merge", first, "--merge", second, "--out", first)
	if merged.Cost != sh.ledger().Used {
		t.Errorf("the merge has %s of %s", merged.Cost, sh.ledger().Used)
	}
	playIn(first)
	if used := sh.ledger().Used; used > limit {
		t.Errorf("after a merge it spent %s", used)
	}

	sh.ledger("--new-campaign")
	resharded := filepath.Join(sh.home, "c")
	playIn(resharded, "--parallel", "1", "--matches", "3")
	for i := range 5 {
		playIn(resharded, "--shard", fmt.Sprint(i+1, "/5"), "--parallel", "1")
	}
	if used := sh.ledger().Used; used > limit || used < limit/3 {
		t.Errorf("in five shards it spent %s", used)
	}
}

func TestResultsAfterAStoppedMatchOrBeyondTheSeedsAreNotedAndNotRated(t *testing.T) {
	sh, _ := newShell(t, nil)
	out := printed[standings](sh, 0, short(sh, "--keep-runs", "--matches", "4")...).Out
	fewer := printed[standings](sh, 0, short(sh, "--keep-runs", "--matches", "1")...)
	if want := []arena.Note{{Kind: arena.Beyond, Count: 3}}; fmt.Sprint(fewer.Notes) != fmt.Sprint(want) {
		t.Errorf("with fewer seeds: %+v", fewer.Notes)
	}

	results := filepath.Join(out, "results.jsonl")
	secondResult := regexp.MustCompile(`\{"match":1,.*\n`)
	testenv.Write(t, results, secondResult.ReplaceAllString(read(results), ""))
	got := printed[standings](sh, 0, "arena", "--merge", out, "--out", out)
	if got.Pairings[0].Matches != 1 || got.Notes[1].Kind != arena.HeldBack || got.Notes[1].Count != 2 {
		t.Errorf("with the second stopped: %+v", got)
	}
}

func TestWhatWouldBeIgnoredIsRefused(t *testing.T) {
	sh, _ := newShell(t, nil)
	out := printed[standings](sh, 0, "arena", "--matches", "1").Out
	expectRefusal(sh, "players differ", "arena", "--detectives", flashLite, "--out", out, "--estimate")
	expectRefusal(sh, "--merge takes only", "arena", "--merge", out, "--out", out, "--estimate")

	expectRefusal(sh, "has no map", "arena", "--game", "castle", "--map", "practice")
	expectRefusal(sh, "leave out --map", "run", "--game", "castle", "--map", "practice")
	expectRefusal(sh, "night", "run", "--game", "castle", "--rules", "night")
	expectRefusal(sh, "no such folder", "verify", filepath.Join(sh.home, "nothing"))

	expectRefusal(sh, "needs `players`", "arena", writeInHome(sh, "nobody", "[[player]]\nname = 'x'"))
	expectRefusal(sh, "no more to win", "arena", "--rules-file", writeInHome(sh, "unwinnable", "seals_to_win = 5"))
	expectRefusal(sh, "walk_cm must be a", "arena", "--rules-file", writeInHome(sh, "infinite", "walk_cm = inf"))
	expectRefusal(sh, "names other rules", "arena", "--rules-file", writeInHome(sh, "renamed", "name = 'classic'"))

	run := sh.summary(0, classic()...).Run
	protocol := filepath.Join(run, "protocol.json")
	testenv.Write(t, protocol, strings.Replace(read(protocol), "bot:greedy", "mcp?mind=full", 1))
	expectRefusal(sh, "with another --seed", "mcp", "--as", "ada", "--out", run, "--seed", "2")
}

func TestAPlayersLetterCaseStartsNoNewTournament(t *testing.T) {
	sh, _ := newShell(t, nil)
	folderOf := func(players string) string {
		return printed[standings](sh, 0, short(sh, "--matches", "1", "--players", players)...).Out
	}
	if folderOf("BOT:Random,Bot:Greedy") != folderOf("bot:random,bot:greedy") {
		t.Error("they have two folders")
	}
}

func TestAPaidRunThatLostItsProtocolIsNamedAndKept(t *testing.T) {
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		if strings.Contains(request.User, `"turn":3,"last_turn"`) {
			return fake.Reply{Status: 402}
		}
		return fake.Play(request)
	})
	out := filepath.Join(sh.home, "t")
	args := short(sh, "--detectives", flashLite, "--matches", "2", "--parallel", "1", "--out", out)
	sh.run(args...)
	run := matchDir(out, 1)
	paidFor := read(run, "record.jsonl")
	if err := os.Remove(filepath.Join(run, "protocol.json")); err != nil {
		t.Fatal(err)
	}
	expectRefusal(sh, "protocol.json", args...)
	if paidFor == "" || read(run, "record.jsonl") != paidFor {
		t.Error("the record was empty, or has changed")
	}
}

func TestOnlyShardsOfOneNumberPlayInAFolderAtOnce(t *testing.T) {
	sh, _ := newShell(t, nil)
	args := []string{"arena", "--game", "castle", "--matches", "2"}
	out := printed[standings](sh, 0, args...).Out
	plan := testenv.Must(arena.ReadPlan(out))
	book := testenv.Must(arena.Open(out, plan, nil, arena.Shard{Index: 1, Of: 2}))
	defer book.Close()
	isRefused := map[string]bool{"1/1": true, "2/3": true, "2/12": true, "1/2": true, "2/2": false}
	for shard, want := range isRefused {
		got := sh.run(append(args, "--shard", shard)...)
		if strings.Contains(got.stderr, "another process") != want {
			t.Errorf("%s: %+v", shard, got)
		}
	}
}
