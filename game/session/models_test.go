package session_test

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

const plantedKey = "planted-key-0123456789"

// modelsAgainstModels seats one SDK in each team, both paid, on a fake server.
func modelsAgainstModels(t testing.TB, turns int, script func(fake.Request) fake.Reply) session.Options {
	server := httptest.NewServer(&fake.Server{Script: script})
	t.Cleanup(server.Close)
	t.Setenv("GOOGLE_GEMINI_BASE_URL", server.URL)
	t.Setenv("OPENAI_BASE_URL", server.URL+"/v1")
	t.Setenv("GEMINI_API_KEY", plantedKey)
	t.Setenv("OPENAI_API_KEY", plantedKey)
	home, rules := content.Home(t.TempDir()), shadows.Classic()
	testenv.Write(t, settings.Path(home), "timeout_s = 2\n[[price]]\nmodel = 'other'\ninput = 1\noutput = 2")
	// Nobody is arrested, so that every seat is asked in every turn.
	rules.Turns, rules.ArrestReach = turns, 1
	return session.Options{
		Home: home, Profile: testenv.Must(session.OpenProfile(home)), District: builtin.Practice(),
		Rules: rules, Seed: new(engine.Seed(1)), Budget: llm.DefaultCap,
		Teams: map[engine.Team]roster.Spec{
			shadows.Detectives: testenv.Must(roster.Parse("gemini:gemini-3.5-flash-lite")),
			shadows.Shadows:    testenv.Must(roster.Parse("openai:other")),
		},
	}
}

func TestAMatchInWhichEveryFifthCallFailsEndsAndVerifies(t *testing.T) {
	const complaint = "COMPLAINT about " + plantedKey
	failures := []fake.Reply{
		{Text: `{"action": {"type": "wait"}, "message": "COMPLAINT`}, {Status: 500, Text: complaint}, {Text: `{"action": {"type": "fly"}}`},
		{Stall: true}, {Text: `{"action": {"type": "wait"}, "diary": "COMPLAINT"}`, Finish: "MAX_TOKENS"},
		{Status: 429, RetryDelay: "0.1s", Text: complaint},
		{Blocked: true}, {Endless: true}, {Text: complaint, Finish: "SAFETY"}, {Status: 504, Text: complaint},
	}
	var asked atomic.Int32
	options := modelsAgainstModels(t, 11, func(request fake.Request) fake.Reply {
		if n := int(asked.Add(1)); n%5 == 0 {
			return failures[(n/5-1)%len(failures)]
		}
		return fake.Play(request)
	})
	played, err := testenv.Must(session.New(options)).Play(t.Context(), nil)
	if err != nil || played.Winner == nil || played.Calls != int(asked.Load()) || played.Calls < 5*len(failures) || played.Unsettled == 0 {
		t.Fatalf("got %+v, %v after %d requests", played, err, asked.Load())
	}
	var want record.Refusals
	for n := range played.Calls / 5 {
		counts := map[int]*int{0: &want.Unreadable, 2: &want.Illegal, 4: &want.Truncated, 6: &want.Blocked, 8: &want.Blocked}
		count := counts[n%len(failures)]
		if count != nil {
			*count++
		}
	}
	if verified, err := record.Verify(played.Run); err != nil || verified.Totals != played.Totals || verified.Kinds != want {
		t.Errorf("verified %+v, %v; want %+v", verified, err, want)
	}
	if used := testenv.Must(options.Profile.Ledger.Accounts()).Used(); used != played.Cost+played.Unsettled {
		t.Errorf("the ledger has %s, and the run %+v", used, played.Totals)
	}
	read := func(name string) string { return string(testenv.Must(os.ReadFile(filepath.Join(played.Run, name)))) }
	calls := read("record.jsonl")
	if strings.Contains(read("events.jsonl"), "COMPLAINT") ||
		!strings.Contains(calls, "COMPLAINT about [key]") || strings.Contains(calls, plantedKey) {
		t.Error("an error became a character's words, or was not recorded without the key")
	}
}

// A whole match of six paid seats, with its run folder and the ledger. The
// target is 1.05 latencies a turn.
func BenchmarkAMatchWithHalfASecondOfLatency(b *testing.B) {
	const latency = 500 * time.Millisecond
	options, turns := modelsAgainstModels(b, shadows.Classic().Turns, func(request fake.Request) fake.Reply {
		time.Sleep(latency)
		return fake.Play(request)
	}), 0
	for b.Loop() {
		turns += testenv.Must(testenv.Must(session.New(options)).Play(b.Context(), nil)).Turns
	}
	b.ReportMetric(float64(turns)/float64(b.N), "turns")
	b.ReportMetric(float64(b.Elapsed())/float64(latency)/float64(turns), "latencies/turn")
}
