package main

import (
	"encoding/json"
	"io"
	"path/filepath"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"stiny/ai/chances"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine/shadows"
	"stiny/game/commentary"
	"stiny/game/games"
	"stiny/game/session"
	"stiny/tools/testenv"
)

func TestRunsOfTheFirstFormatHaveChances(t *testing.T) {
	sh := storedHome(t)
	for folder, turns := range map[string]int{"castle": 36, "shadows": 8, "paused-shadows": 6} {
		dir := filepath.Join(sh.home, "runs", folder)
		report := printed[commentary.Report](sh, 0, "chances", dir, "--effort", "100")
		if points := report.Points; len(points) < 2 || points[len(points)-1].Turn != turns || report.Review != nil {
			t.Errorf("%s has %+v", folder, report)
		}
		sh.summary(0, "verify", dir)
	}
	dir := filepath.Join(sh.home, "runs", "shadows")
	text := sh.succeed("chances", dir, "--effort", "100", "--seat", "Ada").stdout
	for _, words := range []string{"Chances if bots played on", "100%", "Turning points", "Best and worst move"} {
		if !strings.Contains(text, words) {
			t.Errorf("%q is missing from:\n%s", words, text)
		}
	}
	for flag, words := range map[string]string{"--seat=nobody": `no character "nobody"; choose from ada`, "--effort=0": "from 100"} {
		if r := sh.run("chances", dir, flag); r.status != exitUsage || !strings.Contains(r.stderr, words) {
			t.Errorf("%s gives %+v", flag, r)
		}
	}
}

func TestAnOutsideAgentCanGetNoChancesInMidMatch(t *testing.T) {
	sh, _ := newShell(t, nil)
	out := filepath.Join(sh.home, "run")
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	served := make(chan int)
	process := &world{ctx: t.Context(), home: content.Home(sh.home), stdin: serverIn, stdout: serverOut, stderr: io.Discard}
	go func() { served <- execute([]string{"mcp", "--as", "ela", "--out", out}, process) }()
	client := sdk.NewClient(&sdk.Implementation{Name: "tester", Version: "1"}, nil)
	connection := testenv.Must(client.Connect(t.Context(), &sdk.IOTransport{Reader: clientIn, Writer: clientOut}, nil))
	expectSecret := func() {
		t.Helper()
		r := sh.run("chances", out, "--seat", "ela", "--json")
		if r.status != exitFailed || r.stdout != "" || !strings.Contains(r.stderr, "secret until the match is over") {
			t.Errorf("got %+v", r)
		}
		if strings.Contains(sh.files(), chances.CacheFile) {
			t.Error("the run has a cache")
		}
	}

	told := string(testenv.Must(json.Marshal(testenv.Must(connection.ListTools(t.Context(), nil)))))
	for _, call := range [][2]string{{"rules", "{}"}, {"observe", "{}"}, {"decide", `{"action": {"type": "wait"}}`}} {
		answer := testenv.Must(connection.CallTool(t.Context(), &sdk.CallToolParams{Name: call[0], Arguments: json.RawMessage(call[1])}))
		told += answer.Content[0].(*sdk.TextContent).Text
	}
	for _, words := range []string{"played on", "playouts", "turning_point"} {
		if strings.Contains(told, words) {
			t.Errorf("the agent was told of %q", words)
		}
	}
	expectSecret()
	if err := connection.Close(); err != nil {
		t.Error(err)
	}
	<-served
	// The agent may come back to a match that it has left.
	expectSecret()
}

func TestAMatchOfACaseHasChances(t *testing.T) {
	sh, _ := newShell(t, nil)
	home := content.Home(sh.home)
	setPiece := games.MustFind(shadows.ID).Cases.All()[0]
	options := setPiece.Options(session.Options{Home: home, Profile: testenv.Must(session.OpenProfile(home))})
	options.LeadsTeam = false
	for _, seat := range setPiece.Seats {
		options.Seats[seat] = roster.Default
	}
	summary := testenv.Must(testenv.Must(session.New(options)).Play(t.Context(), nil))
	report := printed[commentary.Report](sh, 0, "chances", summary.Run, "--effort", "100", "--seat", string(setPiece.Seats[0]))
	if end := report.At(summary.Turns); report.For(*summary.Winner, end) != 1 || len(report.Points) < 3 || report.Review == nil {
		t.Errorf("the %s won, and the chances are %+v", *summary.Winner, report)
	}
}
