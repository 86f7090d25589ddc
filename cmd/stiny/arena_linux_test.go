package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"stiny/engine/record"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// killedAgainAndAgain runs a command, killing it after every so many requests, until it ends by itself.
func killedAgainAndAgain(sh shell, arrivals chan struct{}, every int, args func(kills int) []string) (kills int) {
	for ; ; kills++ {
		for len(arrivals) > 0 {
			<-arrivals
		}
		p := sh.start(args(kills)...)
		for range every {
			select {
			case <-arrivals:
			case <-p.exited:
			}
		}
		if _ = p.Process.Kill(); p.status() != -1 {
			return kills
		}
	}
}

func announcing(t *testing.T) (shell, chan struct{}) {
	arrivals := make(chan struct{}, 1<<16)
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		arrivals <- struct{}{}
		return fake.Play(request)
	})
	return sh, arrivals
}

func TestATournamentKilledOrShardedGivesTheSameResults(t *testing.T) {
	sh, arrivals := announcing(t)
	in := func(folder string, flags ...string) []string {
		return append(short(sh, "--players", "bot:greedy,bot:random,"+flashLite, "--matches", "4", "--budget", "15", "--out", filepath.Join(sh.home, folder)), flags...)
	}
	want := printed[standings](sh, 0, in("calm")...)
	kills := killedAgainAndAgain(sh, arrivals, 70, func(kills int) []string {
		if kills == 2 {
			tear(t, filepath.Join(sh.home, "killed", "results.jsonl"))
		}
		return in("killed")
	})
	merge := []string{"arena", "--out", filepath.Join(sh.home, "merged")}
	var shards []process
	for i := range 3 {
		shards, merge = append(shards, sh.start(in(fmt.Sprint(i), "--shard", fmt.Sprint(i+1, "/3"))...)), append(merge, "--merge", filepath.Join(sh.home, fmt.Sprint(i)))
	}
	for _, p := range shards {
		p.status()
	}
	// The kills leave calls unsettled, and the binary may know another commit than the test.
	table := func(s standings) string {
		_, tables, _ := strings.Cut(read(s.Out, "report.md"), "## ")
		return read(s.Out, "results.csv") + tables
	}
	for _, got := range []standings{printed[standings](sh, 0, in("killed")...), printed[standings](sh, 0, merge...)} {
		if got.Played != 24 || got.Cost != want.Cost || table(got) != table(want) || kills < 3 {
			t.Errorf("after %d kills, %s has\n%s\nwant\n%s", kills, got.Out, table(got), table(want))
		}
	}
	sh.summary(0, "verify", filepath.Join(sh.home, "merged", "runs", "000024"))
}

func TestTenModelsInTheCastleSurviveKills(t *testing.T) {
	sh, arrivals := announcing(t)
	dir, args := filepath.Join(sh.home, "killed"), []string{"run", "--game", "castle", "--seed", "1", "--faithful", flashLite, "--traitors", "openai:gemini-3.5-flash-lite"}
	want := sh.summary(0, args...)
	kills := killedAgainAndAgain(sh, arrivals, 45, func(kills int) []string {
		if kills == 0 {
			return append(args, "--out", dir)
		}
		tear(t, filepath.Join(dir, "record.jsonl"))
		return []string{"resume", dir}
	})
	if got := sh.summary(0, "verify", dir); kills < 3 || got.Winner == nil || got.StateHash != want.StateHash || got.Cost != want.Cost || got.Calls != want.Calls {
		t.Errorf("after %d kills got %+v, want %+v", kills, got, want)
	}
}

func TestTheSDKsClientPlaysEachGameAsAModelWould(t *testing.T) {
	for game, seat := range map[string]string{"shadows": "ela", "castle": "klara"} {
		sh, model := newShell(t, nil)
		out := filepath.Join(sh.home, "run")
		if sh.run("mcp", "--game", game, "--as", seat); sh.files() != "" {
			t.Error("a client that left at once left a run")
		}
		server := exec.Command(binary(), "mcp", "--game", game, "--as", seat, "--seed", "1", "--out", out)
		server.Env = append(server.Environ(), "STINY_HOME="+sh.home)
		client := testenv.Must(sdk.NewClient(&sdk.Implementation{Name: "tester", Version: "1"}, nil).Connect(t.Context(), &sdk.CommandTransport{Command: server}, nil))
		call := func(tool, arguments string) string {
			return testenv.Must(client.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})).Content[0].(*sdk.TextContent).Text
		}
		if tools := testenv.Must(client.ListTools(t.Context(), nil)).Tools; len(tools) != 3 || !strings.Contains(call("decide", `{"action": {"type": "wait"}}`), "call `observe` first") {
			t.Errorf("it offers %+v", tools)
		}
		want, rules, seen := sh.summary(0, "run", "--game", game, "--seed", "1", "--seat", seat+"=ollama:small"), call("rules", "{}"), call("observe", "{}")
		for _, request := range model.Requests() {
			if request.System != rules || request.User != seen {
				t.Fatalf("the agent saw %s, and a model %s", seen, request.User)
			}
			seen = call("decide", fake.Play(request).Text)
		}
		if err := client.Close(); err != nil || !strings.Contains(seen, fmt.Sprintf(`"over":true,"winner":%q`, *want.Winner)) {
			t.Errorf("it ended with %s, %v", seen, err)
		}
		if got := sh.summary(0, "verify", out); got.StateHash != want.StateHash || got.Cost != 0 || !strings.Contains(read(out, "record.jsonl"), "tester 1") {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestATournamentIsStartedAndAMatchReplayedInTheWindow(t *testing.T) {
	newShell(t, nil)
	d := newDesktop(t)
	d.open()
	d.click("arena")
	d.plan("seeds.2", "Matches: 4.")
	d.click("start")
	d.whole("more matches of each pairing")
	d.click("listing.true")
	d.plan("match.2", "Turn 1 of 28")
	runs := testenv.Must(filepath.Glob(filepath.Join(d.home, "arenas", "*", "runs", "*")))
	if len(runs) != 1 || testenv.Must(record.Verify(runs[0])).Players["ada"] != "bot:random" {
		t.Errorf("the runs are %v", runs)
	}
	d.click("menu")
	d.click("leave")
	d.click("arena")
	d.plan("past."+ui.ID(filepath.Base(filepath.Dir(filepath.Dir(runs[0])))), "Standings")
}
