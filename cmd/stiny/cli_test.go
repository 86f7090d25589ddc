package main

import (
	"bytes"
	"encoding/json"
	"image/png"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/zalando/go-keyring"

	"stiny/assets/content"
	"stiny/engine/record"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

const (
	plantedKey = "planted-key-0123456789"
	flashLite  = "gemini:gemini-3.5-flash-lite"
)

// shell runs commands in this process, in a home of their own.
type shell struct {
	t    testing.TB
	home string
}

type result struct {
	status         int
	stdout, stderr string
}

// newShell points model players at a fake server, which plays if script is nil.
func newShell(t testing.TB, script func(fake.Request) fake.Reply) (shell, *fake.Server) {
	model := &fake.Server{Script: script}
	return newShellAt(t, model), model
}

// newShellAt points every provider and every download at one server.
func newShellAt(t testing.TB, handler http.Handler) shell {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	for name, value := range fake.Environment(server.URL, plantedKey) {
		t.Setenv(name, value)
	}
	t.Setenv("STINY_PRICES_URL", server.URL)
	t.Setenv("STINY_MIRROR", server.URL)
	t.Setenv("STINY_OVERPASS_URL", server.URL)
	t.Setenv("STINY_WIKIPEDIA_URL", server.URL)
	keyring.MockInit()
	return shell{t, testenv.Must(os.MkdirTemp(t.TempDir(), "Žluťoučký kůň "))}
}

func (s shell) run(args ...string) result {
	var stdout, stderr bytes.Buffer
	stdin := strings.NewReader(plantedKey + "\r\n")
	status := execute(args, &world{ctx: s.t.Context(), home: content.Home(s.home), stdin: stdin, stdout: &stdout, stderr: &stderr})
	return result{status, stdout.String(), stderr.String()}
}

// printed runs a command with --json, which must end with a status.
func printed[Report any](s shell, status int, args ...string) (report Report) {
	s.t.Helper()
	r := s.run(append(args, "--json")...)
	if err := json.Unmarshal([]byte(r.stdout), &report); err != nil || r.status != status {
		s.t.Fatalf("%v: %+v", args, r)
	}
	return report
}

func (s shell) summary(status int, args ...string) record.Summary {
	s.t.Helper()
	return printed[record.Summary](s, status, args...)
}

// classic is the command for a match between greedy bots, unless flags say otherwise.
func classic(flags ...string) []string {
	usual := []string{"run", "--rules", "classic", "--detectives", "bot:greedy", "--shadows", "bot:greedy", "--seed", "1"}
	return slices.Concat(usual, flags)
}

func (s shell) files() (contents string) {
	_ = filepath.WalkDir(s.home, func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			contents += path + string(testenv.Must(os.ReadFile(path)))
		}
		return nil
	})
	return contents
}

func TestAModelPlaysLhotkaToTheEndAndOnlyTheTrueRunVerifies(t *testing.T) {
	sh, model := newShell(t, nil)
	got := sh.summary(0, classic("--map", testenv.Content(t, "maps/lhotka.osm.pbf"), "--detectives", flashLite)...)
	if got.Winner == nil || got.Calls != 3*got.Turns || got.Calls != len(model.Requests()) ||
		got.Cost == 0 || got.Unusable != 0 || got.Map != "lhotka" {
		t.Errorf("got %+v", got)
	}
	if verified := sh.summary(0, "verify", got.Run); verified.StateHash != got.StateHash || verified.Totals != got.Totals {
		t.Errorf("verified %+v", verified)
	}
	files := []string{"protocol.json", "state.json", "events.jsonl", "record.jsonl", "district.json", "diaries/ada.md", "photos"}
	for _, name := range files {
		testenv.Must(os.Stat(filepath.Join(got.Run, name)))
	}
	if files := sh.files(); strings.Contains(files, plantedKey) || !strings.Contains(files, fake.Version) {
		t.Error("the run holds the key, or not the model's version")
	}
	path := filepath.Join(got.Run, "events.jsonl")
	edited := strings.Replace(string(testenv.Must(os.ReadFile(path))), `"turn":2,"audience":[`, `"turn":2,"audience":["ela",`, 1)
	if err := os.WriteFile(path, []byte(edited), 0o644); err != nil {
		t.Fatal(err)
	}
	if r := sh.run("verify", got.Run); r.status != exitFailed || !strings.Contains(r.stderr, "turn 2") {
		t.Errorf("an edited event: %+v", r)
	}
}

func TestJSONHasTheFieldsThatScriptsRelyOn(t *testing.T) {
	sh, _ := newShell(t, nil)
	var fields map[string]any
	err := json.Unmarshal([]byte(sh.run("run", "--json", "--seed", "010", "--swap", "--seat", "Ada=bot:random").stdout), &fields)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range strings.Fields("game rules seed winner reason turns run cost_usd unsettled_usd unusable_replies state_hash") {
		if fields[name] == nil {
			t.Errorf("no %s in %v", name, fields)
		}
	}
	if fields["seed"] != 10.0 || fields["rules"] != "night" || fields["players"].(map[string]any)["ada"] != "bot:random" {
		t.Errorf("got %v", fields)
	}
}

func TestASeedRepeatsAMatchAndIsRandomByDefault(t *testing.T) {
	sh, _ := newShell(t, nil)
	a, b := sh.summary(0, "run", "--shadows", "bot:random"), sh.summary(0, "run", "--shadows", "bot:random")
	again := sh.summary(0, "run", "--shadows", "bot:random", "--seed", string(testenv.Must(json.Marshal(a.Seed))))
	if a.Seed == b.Seed || a.StateHash == b.StateHash || again.StateHash != a.StateHash {
		t.Errorf("got %+v, %+v and %+v", a, b, again)
	}
}

func TestBadRepliesBecomeWaitsWithReasonsThatTheModelIsTold(t *testing.T) {
	for reason, reply := range map[string]fake.Reply{
		"unreadable_reply": {Text: `{"action": {"type": "move", "target": "east}`},
		"truncated_reply":  {Text: `{"action": {"type": "wait"}}`, Finish: "MAX_TOKENS"},
		"blocked_reply":    {Blocked: true},
		"shadows_only":     {Text: `{"action": {"type": "take", "target": "ales"}}`},
	} {
		sh, model := newShell(t, func(fake.Request) fake.Reply { return reply })
		got := sh.summary(0, classic("--seat", "ada="+flashLite+"?mind=basic")...)
		ruling := `"ruling":{"action":{"type":"wait"},"refusal":"` + reason + `"}`
		if got.Unusable != got.Turns || strings.Count(sh.files(), ruling) != got.Turns ||
			!strings.Contains(model.Requests()[1].User, reason) {
			t.Errorf("%s: got %+v", reason, got)
		}
		sh.summary(0, "verify", got.Run)
	}
}

func TestABudgetOrAnOutagePausesAndResumingBuysNothingTwice(t *testing.T) {
	var asked, outageAt atomic.Int32
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		if asked.Add(1) == outageAt.Load() {
			return fake.Reply{Status: 429, QuotaID: "RequestsPerDay"}
		}
		return fake.Play(request)
	})
	args := classic("--detectives", flashLite)
	want := sh.summary(0, args...)
	paused := sh.summary(exitPaused, append(args, "--budget", "0.02")...)
	if paused.Winner != nil || paused.Reason != "budget" || paused.Calls == 0 || paused.Cost > 20_000_000 {
		t.Errorf("over budget: %+v", paused)
	}
	if still := sh.summary(exitPaused, "resume", paused.Run); still.Calls != paused.Calls {
		t.Errorf("resuming raised the cap: %+v", still)
	}
	outageAt.Store(asked.Load() + 2)
	if out := sh.summary(exitPaused, "resume", paused.Run, "--budget", "1"); out.Reason != "outage" {
		t.Errorf("in an outage: %+v", out)
	}
	got := sh.summary(0, "resume", paused.Run, "--budget", "1")
	if got.StateHash != want.StateHash || got.Cost != want.Cost || got.Calls != want.Calls+1 {
		t.Errorf("got %+v, want %+v", got, want)
	}
	sh.summary(0, "verify", got.Run)
}

func TestBadInputGetsOneSentenceAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	file := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	type args = []string
	for _, c := range []struct {
		want  string
		args  args
		unset string
	}{
		{want: "no such file", args: args{"run", "--map", filepath.Join(dir, "missing.osm.pbf")}},
		{want: `no map called "lhotka"`, args: args{"run", "--map", "lhotka"}},
		{want: "is empty", args: args{"run", "--map", file("empty.osm.pbf", "")}},
		{want: "cut short", args: args{"run", "--map", file("cut.osm.pbf", "\x00\x00\x00\x0d\x0a\x09OSMHe")}},
		{want: "cut short", args: args{"map", "import", file("cut.osm", `<osm><node id="1" lat="50" lon="14"/><way id="1"><nd re`)}},
		{want: "is a folder", args: args{"map", "import", dir}},
		{want: `no player "bot:clever"`, args: args{"run", "--shadows", "bot:clever"}},
		{want: `no character "bob"`, args: args{"run", "--seat", "bob=bot:random"}},
		{want: `no character "bob"`, args: args{"play", "--as", "bob"}},
		{want: "needs the window", args: args{"run", "--seat", "ada=human"}},
		{want: "only one seat", args: args{"play", "--detectives", "human"}},
		{want: "set GEMINI_API_KEY", args: args{"run", "--detectives", flashLite}, unset: "GEMINI_API_KEY"},
		{want: "check GEMINI_API_KEY", args: args{"run", "--detectives", flashLite}},
		{want: "not an amount", args: args{"run", "--budget", "1,5"}},
		{want: "not empty", args: args{"run", "--out", dir}},
		{want: "not a whole run folder", args: args{"verify", dir}},
		{want: "not a whole run folder", args: args{"resume", dir}},
		{want: "not a size", args: args{"shot", "--out", "x.png", "--size", "0x99999"}},
	} {
		t.Run(c.want, func(t *testing.T) {
			sh, _ := newShell(t, func(fake.Request) fake.Reply { return fake.Reply{Status: 400, Text: "API key not valid."} })
			if c.unset != "" {
				t.Setenv(c.unset, "")
			}
			r := sh.run(c.args...)
			if strings.HasPrefix(r.stderr, "stiny: This match may cost") {
				_, r.stderr, _ = strings.Cut(r.stderr, "\n")
			}
			if r.status == 0 || r.status == exitPaused || r.stdout != "" ||
				strings.Count(r.stderr, "\n") != 1 || !strings.Contains(r.stderr, c.want) {
				t.Errorf("got %+v", r)
			}
			if used := sh.ledger().Used; used > 0 {
				t.Errorf("it cost %s", used)
			}
			for _, name := range []string{"ledger.jsonl", "ledger.jsonl.lock"} {
				_ = os.Remove(filepath.Join(sh.home, name))
			}
			if runs, _ := os.ReadDir(content.Home(sh.home).Runs()); len(runs) > 0 || sh.files() != "" {
				t.Errorf("it left %v", runs)
			}
		})
	}
}

func TestAShotOfAnImportedMapCarriesItsCredit(t *testing.T) {
	sh, _ := newShell(t, nil)
	r := sh.run("map", "import", testenv.Content(t, "maps/lhotka.osm.pbf"), "--json")
	if !strings.HasPrefix(r.stdout, `{"name":"lhotka","buildings":`) {
		t.Fatalf("got %+v", r)
	}
	path := filepath.Join(sh.home, "shot.png")
	if r := sh.run("shot", "--out", path, "--size", "800x500", "--quality", "low"); r.status != 0 {
		testenv.Lack(t, r.stderr)
	}
	img := testenv.Must(png.Decode(bytes.NewReader(testenv.Must(os.ReadFile(path)))))
	var letters, backing int
	for y := 490; y < 500; y++ {
		for x := 690; x < 800; x++ {
			if _, _, blue, _ := img.At(x, y).RGBA(); blue > 0x9000 {
				letters++
			} else if blue < 0x4000 {
				backing++
			}
		}
	}
	if img.Bounds().Dx() != 800 || letters < 60 || backing < 500 {
		t.Errorf("the corner of the %v picture has %d light and %d dark pixels", img.Bounds(), letters, backing)
	}
}
