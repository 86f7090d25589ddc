package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// announcing returns a shell whose model sends to a channel at each request.
func announcing(t *testing.T) (shell, chan struct{}) {
	arrivals := make(chan struct{}, 1<<16)
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		arrivals <- struct{}{}
		return fake.Play(request)
	})
	return sh, arrivals
}

// killedAgainAndAgain runs a command, killing it after every so many requests, until it ends by itself.
func killedAgainAndAgain(sh shell, arrivals chan struct{}, every int, args func(kills int) []string) (kills int) {
	const killedStatus = -1
	for ; ; kills++ {
		for len(arrivals) > 0 {
			<-arrivals
		}
		running := sh.start(args(kills)...)
		for range every {
			select {
			case <-arrivals:
			case <-running.exited:
			}
		}
		_ = running.Process.Kill()
		if running.status() != killedStatus {
			return kills
		}
	}
}

// reportedTables leaves out the head of the report: kills leave calls unsettled, and the binary may know another commit than the test.
func reportedTables(s standings) string {
	_, tables, _ := strings.Cut(read(s.Out, "report.md"), "## ")
	return read(s.Out, "results.csv") + tables
}

func TestATournamentKilledOrShardedGivesTheSameResults(t *testing.T) {
	sh, arrivals := announcing(t)
	commandIn := func(folder string, flags ...string) []string {
		out := filepath.Join(sh.home, folder)
		args := short(sh, "--players", "bot:greedy,bot:random,"+flashLite, "--matches", "4", "--budget", "15", "--out", out)
		return append(args, flags...)
	}
	want := printed[standings](sh, 0, commandIn("calm")...)

	kills := killedAgainAndAgain(sh, arrivals, 70, func(kills int) []string {
		if kills == 2 {
			tear(t, filepath.Join(sh.home, "killed", "results.jsonl"))
		}
		return commandIn("killed")
	})
	if kills < 3 {
		t.Errorf("it was killed only %d times", kills)
	}
	killed := printed[standings](sh, 0, commandIn("killed")...)

	// Each command writes the rules file anew, so all are made before any is started.
	var shardCommands [][]string
	merge := []string{"arena", "--out", filepath.Join(sh.home, "merged")}
	for i := range 3 {
		folder := fmt.Sprint(i)
		shardCommands = append(shardCommands, commandIn(folder, "--shard", fmt.Sprint(i+1, "/3")))
		merge = append(merge, "--merge", filepath.Join(sh.home, folder))
	}
	var shards []process
	for _, command := range shardCommands {
		shards = append(shards, sh.start(command...))
	}
	for _, shard := range shards {
		shard.status()
	}
	merged := printed[standings](sh, 0, merge...)

	for _, got := range []standings{killed, merged} {
		if got.Played != 24 || got.Cost != want.Cost || reportedTables(got) != reportedTables(want) {
			t.Errorf("%s has\n%s\nwant\n%s", got.Out, reportedTables(got), reportedTables(want))
		}
	}
	sh.summary(0, "verify", matchDir(merged.Out, 24))
}

func TestTenModelsInTheCastleSurviveKills(t *testing.T) {
	sh, arrivals := announcing(t)
	dir := filepath.Join(sh.home, "killed")
	args := []string{"run", "--game", "castle", "--seed", "1", "--faithful", flashLite, "--traitors", "openai:gemini-3.5-flash-lite"}
	want := sh.summary(0, args...)
	kills := killedAgainAndAgain(sh, arrivals, 45, func(kills int) []string {
		if kills == 0 {
			return append(args, "--out", dir)
		}
		tear(t, filepath.Join(dir, "record.jsonl"))
		return []string{"resume", dir}
	})
	got := sh.summary(0, "verify", dir)
	sameMatch := got.Winner != nil && got.StateHash == want.StateHash
	paidOnce := got.Cost == want.Cost && got.Calls == want.Calls
	if kills < 3 || !sameMatch || !paidOnce {
		t.Errorf("after %d kills got %+v, want %+v", kills, got, want)
	}
}

func TestTheSDKsClientPlaysEachGameAsAModelWould(t *testing.T) {
	playThroughTheSDK(t, "shadows", "ela", `"sprint"`)
	playThroughTheSDK(t, "castle", "klara", `"because"`)
}

func TestAnAgentGetsTheRoleThatWasChosenAndKeepsIt(t *testing.T) {
	for role, other := range map[string]string{"traitor": "faithful", "faithful": "traitor"} {
		sh, _ := newShell(t, nil)
		args := []string{"mcp", "--game", "castle", "--as", "klara", "--seed", "1", "--out", filepath.Join(sh.home, "run"), "--role"}
		// The second time it goes on with the same run.
		for range 2 {
			server := exec.Command(binary(), append(args, role)...)
			server.Env = append(server.Environ(), "STINY_HOME="+sh.home)
			client := sdk.NewClient(&sdk.Implementation{Name: "tester", Version: "1"}, nil)
			connection := testenv.Must(client.Connect(t.Context(), &sdk.CommandTransport{Command: server}, nil))
			answer := testenv.Must(connection.CallTool(t.Context(), &sdk.CallToolParams{Name: "observe"}))
			seen := answer.Content[0].(*sdk.TextContent).Text
			if !strings.Contains(seen, `"role":"`+role) {
				t.Errorf("with --role %s it sees %s", role, seen)
			}
			wait := json.RawMessage(`{"action": {"type": "wait"}}`)
			testenv.Must(connection.CallTool(t.Context(), &sdk.CallToolParams{Name: "decide", Arguments: wait}))
			_ = connection.Close()
		}
		expectRefusal(sh, "with another --role", append(args, other)...)
	}
}

func playThroughTheSDK(t *testing.T, game, seat, ownField string) {
	sh, model := newShell(t, nil)
	sh.run("mcp", "--game", game, "--as", seat)
	if sh.files() != "" {
		t.Error("a client that left at once left a run")
	}

	out := filepath.Join(sh.home, "run")
	server := exec.Command(binary(), "mcp", "--game", game, "--as", seat, "--seed", "1", "--out", out)
	server.Env = append(server.Environ(), "STINY_HOME="+sh.home)
	client := sdk.NewClient(&sdk.Implementation{Name: "tester", Version: "1"}, nil)
	connection := testenv.Must(client.Connect(t.Context(), &sdk.CommandTransport{Command: server}, nil))
	call := func(tool, arguments string) string {
		params := &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)}
		answer := testenv.Must(connection.CallTool(t.Context(), params))
		return answer.Content[0].(*sdk.TextContent).Text
	}
	tools := testenv.Must(connection.ListTools(t.Context(), nil)).Tools
	if len(tools) != 3 || !strings.Contains(string(testenv.Must(json.Marshal(tools))), ownField) {
		t.Errorf("it offers %+v", tools)
	}
	if answer := call("decide", `{"action": {"type": "wait"}}`); !strings.Contains(answer, "call `observe` first") {
		t.Errorf("a blind decision gets %s", answer)
	}

	want := sh.summary(0, "run", "--game", game, "--seed", "1", "--seat", seat+"=ollama:small")
	rules := call("rules", "{}")
	seen := call("observe", "{}")
	for _, request := range model.Requests() {
		if request.System != rules || request.User != seen {
			t.Fatalf("the agent saw %s, and a model %s", seen, request.User)
		}
		seen = call("decide", fake.Play(request).Text)
	}
	ending := fmt.Sprintf(`"over":true,"winner":%q`, *want.Winner)
	if err := connection.Close(); err != nil || !strings.Contains(seen, ending) {
		t.Errorf("it ended with %s, %v", seen, err)
	}
	if !strings.Contains(seen, `"account":"`) {
		t.Errorf("the ending has no account: %s", seen)
	}
	got := sh.summary(0, "verify", out)
	if got.StateHash != want.StateHash || got.Cost != 0 || !strings.Contains(read(out, "record.jsonl"), "tester 1") {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
