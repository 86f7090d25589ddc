package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"stiny/ai/mcp"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// agentHost is `stiny mcp --http`, running in this process.
type agentHost struct {
	invitations
	interrupt context.CancelFunc
	// wait returns what was printed after the invitations.
	wait func() result
}

func (s shell) hostAgents(args ...string) agentHost {
	ctx, interrupt := context.WithCancel(s.t.Context())
	printed, stdout := io.Pipe()
	var stderr bytes.Buffer
	status := make(chan int, 1)
	go func() {
		status <- execute(append(args, "--json"), &world{ctx: ctx, home: content.Home(s.home), stdout: stdout, stderr: &stderr})
		_ = stdout.Close()
	}()
	host := agentHost{interrupt: interrupt}
	if err := json.NewDecoder(printed).Decode(&host.invitations); err != nil {
		s.t.Fatalf("%v exits with %d: %s", args, <-status, &stderr)
	}
	rest := make(chan []byte, 1)
	go func() { rest <- testenv.Must(io.ReadAll(printed)) }()
	host.wait = func() result { return result{<-status, string(<-rest), stderr.String()} }
	return host
}

func (h agentHost) settingsOf(seat engine.SeatID) mcp.ServerSettings {
	i := slices.IndexFunc(h.Seats, func(invited invitation) bool { return invited.Seat == seat })
	return h.Seats[i].Settings.Servers["stiny"]
}

// withHeaders adds those of a client's settings to each request.
type withHeaders map[string]string

func (headers withHeaders) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Close = true
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	return http.DefaultTransport.RoundTrip(request)
}

// agentClient is the SDK's client in one seat.
type agentClient struct {
	t *testing.T
	*sdk.ClientSession
}

// connect speaks a version of the protocol, or the newest for "".
func (h agentHost) connect(t *testing.T, seat engine.SeatID, version string) agentClient {
	settings := h.settingsOf(seat)
	client := sdk.NewClient(&sdk.Implementation{Name: "mcp-client-of-" + string(seat), Version: "1"}, nil)
	transport := &sdk.StreamableClientTransport{Endpoint: settings.URL, HTTPClient: &http.Client{Transport: withHeaders(settings.Headers)}}
	connection := testenv.Must(client.Connect(t.Context(), transport, &sdk.ClientSessionOptions{ProtocolVersion: version}))
	t.Cleanup(func() { _ = connection.Close() })
	return agentClient{t, connection}
}

func (c agentClient) call(tool, arguments string) string {
	answer := testenv.Must(c.CallTool(c.t.Context(), &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)}))
	return answer.Content[0].(*sdk.TextContent).Text
}

// playToTheEnd answers as the fake model does, and returns all that it was told: the rules first and the ending last.
func (c agentClient) playToTheEnd() []string {
	told := []string{c.call("rules", "{}")}
	seen := c.call("observe", "{}")
	for !strings.HasPrefix(seen, `{"over":true`) {
		if seen == `{"waiting": true}` {
			seen = c.call("observe", "{}")
			continue
		}
		told = append(told, seen)
		seen = c.call("decide", fake.Play(fake.Request{User: seen}).Text)
	}
	return append(told, seen)
}

const olderProtocol = "2025-06-18"

// playBoth has a client of the newest protocol in one seat, and one of an older in the other.
func (h agentHost) playBoth(t *testing.T, seats [2]engine.SeatID) (told [2][]string) {
	var clients sync.WaitGroup
	for i, version := range []string{"", olderProtocol} {
		client := h.connect(t, seats[i], version)
		clients.Go(func() { told[i] = client.playToTheEnd() })
	}
	clients.Wait()
	return told
}

func TestTwoClientsOnOppositeSidesEachSeeOnlyWhatAModelInTheirSeatWould(t *testing.T) {
	playOppositeSides(t, "shadows", [2]engine.SeatID{"ada", "ela"}, "--seat", "ada=mcp", "--seat", "Ela=mcp")
	playOppositeSides(t, "castle", [2]engine.SeatID{"marek", "klara"}, "--as", "marek", "--role", "traitor", "--seat", "klara=mcp")
}

func playOppositeSides(t *testing.T, game string, seats [2]engine.SeatID, flags ...string) {
	sh, model := newShell(t, nil)
	host := sh.hostAgents(append([]string{"mcp", "--http", "--game", game, "--seed", "1"}, flags...)...)
	told := host.playBoth(t, seats)
	ended := host.wait()
	got := sh.summary(0, "verify", host.Run)
	if ended.status != 0 || got.Winner == nil || !strings.Contains(ended.stdout, string(got.StateHash)) || len(host.Seats) != 2 {
		t.Fatalf("%s ends with %+v", game, ended)
	}
	run := testenv.Must(record.Read(host.Run))
	first, second := run.Protocol.Entrant(seats[0]), run.Protocol.Entrant(seats[1])
	if first.Team == second.Team || game == "castle" && first.Team != "traitors" {
		t.Errorf("the teams are %s and %s", first.Team, second.Team)
	}

	want := sh.summary(0, "run", "--game", game, "--seed", fmt.Sprint(got.Seed),
		"--seat", fmt.Sprintf("%[1]s=ollama:%[1]s", seats[0]), "--seat", fmt.Sprintf("%[1]s=ollama:%[1]s", seats[1]))
	if got.StateHash != want.StateHash {
		t.Errorf("got %+v, want %+v", got, want)
	}
	story := sh.succeed("story", host.Run).stdout
	for i, seat := range seats {
		toldModel := []string{run.Protocol.Entrant(seat).SystemPrompt}
		for _, request := range model.Requests() {
			if request.Model == string(seat) {
				toldModel = append(toldModel, request.User)
			}
		}
		last := len(told[i]) - 1
		if last < 2 || !slices.Equal(told[i][:last], toldModel) {
			t.Errorf("%s was told %d things, and a model %d, or other ones: %s", seat, last, len(toldModel), told[i][1])
		}
		if !strings.Contains(told[i][last], fmt.Sprintf(`"winner":%q`, *got.Winner)) {
			t.Errorf("%s ends with %s", seat, told[i][last])
		}
		client := "mcp-client-of-" + string(seat) + " 1"
		if versions := run.Versions()[seat]; !slices.Equal(versions, []string{client}) || !strings.Contains(story, client) {
			t.Errorf("%s was played by %v, or the story does not say so", seat, versions)
		}
		token := strings.TrimPrefix(host.settingsOf(seat).Headers["Authorization"], "Bearer ")
		if strings.Contains(sh.files()+ended.stderr, token) {
			t.Errorf("the token of %s was written down", seat)
		}
	}
}

func TestAClientComesBackAndAStoppedMatchGoesOnWithTheSameCommand(t *testing.T) {
	const wait = `{"action": {"type": "wait"}}`
	sh, _ := newShell(t, nil)
	out := filepath.Join(sh.home, "run")
	command := []string{"mcp", "--http", "--seat", "ada=mcp", "--seat", "ela=mcp?mind=basic", "--seed", "1", "--out", out}
	host := sh.hostAgents(command...)
	ada, ela := host.connect(t, "ada", ""), host.connect(t, "ela", olderProtocol)
	ada.call("observe", "{}")
	adasNext := make(chan string)
	go func() { adasNext <- ada.call("decide", wait) }()

	elasFirst := ela.call("observe", "{}")
	_ = ela.Close()
	ela = host.connect(t, "ela", olderProtocol)
	if again := ela.call("observe", "{}"); again != elasFirst {
		t.Errorf("a client left %s, and came back to %s", elasFirst, again)
	}
	elasSecond := ela.call("decide", wait)
	<-adasNext
	expectRefusal(sh, "cannot resume", command...)

	host.interrupt()
	if stopped := host.wait(); stopped.status != exitPaused || !strings.Contains(stopped.stderr, "`stiny mcp --http --out ") {
		t.Errorf("it stops with %+v", stopped)
	}
	expectRefusal(sh, "`stiny mcp --http --out ", "resume", out)
	expectRefusal(sh, "`stiny mcp --http --out ", "dossier", out, "--out", out+"-article")
	expectRefusal(sh, "`stiny mcp --http --out ", "shot", "--run", out, "--turn", "1", "--out", out+".png")
	expectRefusal(sh, "`stiny mcp --http --out ", "mcp", "--as", "ada", "--out", out)
	expectRefusal(sh, "with another --seat", "mcp", "--http", "--seat", "hugo=mcp", "--out", out)
	expectRefusal(sh, "only `stiny mcp`", "run", "--from", out, "--turn", "1", "--seat", "ada=mcp")
	expectRefusal(sh, "only bots and models", "ask", out, "--turn", "1", "--seat", "ada", "--players", "mcp")

	again := sh.hostAgents(command...)
	if again.settingsOf("ada").Headers["Authorization"] == host.settingsOf("ada").Headers["Authorization"] {
		t.Error("a token was used twice")
	}
	if told := again.playBoth(t, [2]engine.SeatID{"ada", "ela"}); told[1][1] != elasSecond {
		t.Errorf("it stopped at %s, and goes on at %s", elasSecond, told[1][1])
	}
	if ended := again.wait(); ended.status != 0 || sh.summary(0, "verify", out).Winner == nil {
		t.Errorf("it ends with %+v", ended)
	}

	// The server stays for a client that asks for the ending only after the other has gone.
	over := sh.hostAgents("mcp", "--http", "--out", out)
	for _, seat := range []engine.SeatID{"ela", "ada"} {
		if ending := over.connect(t, seat, "").call("observe", "{}"); !strings.Contains(ending, `"account"`) {
			t.Errorf("%s gets %s", seat, ending)
		}
	}
	if ended := over.wait(); ended.status != 0 {
		t.Errorf("it ends with %+v", ended)
	}
}

func TestASecretTeamOfAgentsCostsNothingAndLeavesNothingUntilOneObserves(t *testing.T) {
	sh, model := newShell(t, nil)
	host := sh.hostAgents("mcp", "--http", "--game", "castle", "--traitors", "mcp", "--faithful", flashLite)
	protocol := testenv.Must(record.ReadTranscript(host.Run)).Protocol
	for _, invited := range host.Seats {
		entrant := protocol.Entrant(invited.Seat)
		if rules := host.connect(t, invited.Seat, "").call("rules", "{}"); entrant.Team != "traitors" || rules != entrant.SystemPrompt {
			t.Errorf("a seat of the %s is offered, with the rules %s", entrant.Team, rules)
		}
	}
	host.interrupt()
	if ended := host.wait(); len(host.Seats) != 2 || len(model.Requests()) > 0 || sh.files() != "" {
		t.Errorf("%d seats and %d requests, or a file is left: %+v", len(host.Seats), len(model.Requests()), ended)
	}
}

func TestAnOutsideSeatThatNoClientCanReachIsRefused(t *testing.T) {
	sh, _ := newShell(t, nil)
	taken := testenv.Must(net.Listen("tcp4", "127.0.0.1:0"))
	defer taken.Close()
	takenPort := strconv.Itoa(taken.Addr().(*net.TCPAddr).Port)
	for command, words := range map[string]string{
		"mcp --as ada --seat ela=mcp":                 "two seats' secrets; give each seat a client with `stiny mcp --http",
		"mcp --as ada --detectives mcp":               "two seats' secrets",
		"mcp --game castle --as klara --traitors mcp": "two seats' secrets",
		"mcp --seat ada=mcp --seat ela=mcp":           "`stiny mcp --http",
		"mcp --as ada --port 1":                       "--port goes with --http",
		"mcp --http":                                  "name each with --seat NAME=mcp",
		"mcp --http --seat nobody=mcp":                `no character "nobody"`,
		"mcp --http --seat ada=mcp --mind basic":      "NAME=mcp?mind=basic",
		"mcp --http --seat ada=mcp --role traitor":    "--as names",
		"mcp --http --as ada --port " + takenPort:     "leave out --port",
		"run --seat ada=mcp":                          "only `stiny mcp`",
		"run --shadows mcp --estimate":                "only `stiny mcp`",
		"play --as ada --seat ela=mcp":                "only `stiny mcp`",
		"watch --seat ela=mcp":                        "only `stiny mcp`",
		"menu --seat ela=mcp":                         "only `stiny mcp`",
		"arena --players mcp,bot:greedy":              "only bots and models",
	} {
		if r := sh.run(strings.Fields(command)...); r.status == 0 || r.stdout != "" || !strings.Contains(r.stderr, words) {
			t.Errorf("%s should fail with %q: %+v", command, words, r)
		}
	}
	if files := sh.files(); files != "" {
		t.Errorf("it left %s", files)
	}
}
