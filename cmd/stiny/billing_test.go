package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

const waitReply = `{"action": {"type": "wait"}}`

func (s shell) addSettings(text string) {
	path := filepath.Join(s.home, "settings.toml")
	before, _ := os.ReadFile(path)
	testenv.Write(s.t, path, string(before)+text)
}

// chatBody is an answer in OpenAI's protocol, with its content and usage as they are written.
func chatBody(content, usage string) fake.Reply {
	return fake.Reply{Body: fmt.Sprintf(`{"choices":[{"finish_reason":"stop","message":{"content":%s}}],"usage":%s}`, content, usage)}
}

// quotedWait is waitReply as a JSON string.
var quotedWait = strconv.Quote(waitReply)

func TestAReportedCostCountsTowardBothCaps(t *testing.T) {
	const half = engine.Dollar / 2
	for name, c := range map[string]struct{ player, key, usage string }{
		"a lower price":   {"openai:gemini-3.5-flash-lite", plantedKey, `{"prompt_tokens":900,"completion_tokens":9,"cost":0.5}`},
		"a keyless proxy": {"openai:any", "", `{"prompt_tokens":900,"completion_tokens":9,"cost":0.5}`},
		"no counts":       {"openai:any", "", `{"cost":"0.5"}`},
		"an own key":      {"openai:any", "", `{"cost":0.1,"is_byok":true,"cost_details":{"upstream_inference_cost":0.4}}`},
	} {
		t.Run(name, func(t *testing.T) {
			sh, model := newShell(t, func(fake.Request) fake.Reply { return chatBody(quotedWait, c.usage) })
			t.Setenv("OPENAI_API_KEY", c.key)
			args := classic("--detectives", c.player, "--shadows", c.player)
			got := sh.summary(exitPaused, args...)
			billed := engine.Money(len(model.Requests())) * half
			if got.Reason != engine.OverBudget || got.Cost != billed || billed > 2*engine.Dollar || sh.ledger().Used != billed {
				t.Errorf("the server billed %s, and the run has %+v", billed, got)
			}
			sh.summary(0, "verify", got.Run)
			sh.ledger("--campaign-cap", fmt.Sprint(billed.Dollars()))
			if next := sh.summary(exitPaused, args...); next.Reason != engine.OverCampaign || next.Calls != 0 {
				t.Errorf("with the campaign spent: %+v", next)
			}
		})
	}
}

func TestASavedPriceAppliesToOllamaAndACloudModelIsNotFree(t *testing.T) {
	sh, model := newShell(t, nil)
	r := sh.run(classic("--seat", "ada=ollama:big:120b-cloud")...)
	if r.status != exitFailed || !strings.Contains(r.stderr, "stiny price big:120b-cloud") || len(model.Requests()) > 0 {
		t.Errorf("a cloud model: %+v", r)
	}
	for _, name := range []string{"small", "big:120b-cloud"} {
		sh.run("price", "ollama:"+name, "--input", "1", "--output", "1")
		got := sh.summary(0, classic("--seat", "ada=ollama:"+name)...)
		tokens := got.Models[engine.ModelID(name)].Tokens
		if got.Cost == 0 || got.Cost != engine.Money(tokens.Prompt+tokens.Output+tokens.Thinking)*1000 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestOddUsageIsBilledByItsTotalOrLeftUnsettled(t *testing.T) {
	gemini := func(usage string) fake.Reply {
		const body = `{"candidates":[{"finishReason":"STOP","content":{"parts":[{"text":%s}]}}],` +
			`"usageMetadata":{"promptTokenCount":1000%s}}`
		return fake.Reply{Body: fmt.Sprintf(body, quotedWait, usage)}
	}
	chat := func(usage string) fake.Reply {
		return chatBody(quotedWait, `{"prompt_tokens":1000`+usage+`}`)
	}
	// 1,000 tokens in at $0.30 and 3,500 out at $2.50.
	const byTotal = 9_050_000
	for _, c := range []struct {
		provider string
		reply    fake.Reply
		perCall  engine.Money
	}{
		{"gemini", gemini(`,"candidatesTokenCount":100,"totalTokenCount":4500`), byTotal},
		{"gemini", gemini(`,"totalTokenCount":4500`), byTotal},
		{"gemini", gemini(``), 0},
		{"gemini", gemini(`,"candidatesTokenCount":0,"totalTokenCount":1000`), 0},
		{"gemini", gemini(`,"thoughtsTokenCount":50`), 0},
		{"openai", chat(`,"completion_tokens":100,"total_tokens":4500`), byTotal},
		{"openai", chat(`,"completion_tokens":-500,"total_tokens":4500`), byTotal},
		{"openai", chat(``), 0},
		{"openai", chat(`,"completion_tokens":0,"total_tokens":1000`), 0},
		{"openai", chat(`,"completion_tokens":-500,"total_tokens":1000`), 0},
	} {
		sh, _ := newShell(t, func(fake.Request) fake.Reply { return c.reply })
		got := sh.summary(0, classic("--seat", "ada="+c.provider+":gemini-3.5-flash-lite")...)
		if got.Cost != c.perCall*engine.Money(got.Calls) || (got.Unsettled > 0) != (c.perCall == 0) {
			t.Errorf("%s: got %+v", c.reply.Body, got.Totals)
		}
	}
}

func TestATournamentStartsOnlyWhatItsCapCanFinish(t *testing.T) {
	sh, model := newShell(t, nil)
	args := []string{"arena", "--game", "castle", "--rules", "classic", "--players", flashLite + ",bot:random", "--matches", "10"}
	r := sh.run(append(args, "--budget", "0.1")...)
	if r.status != exitPaused || len(model.Requests()) > 0 || !strings.Contains(r.stderr, "match 1 needs about") {
		t.Errorf("under a cap too low for one match: %d requests, %s", len(model.Requests()), r.stderr)
	}
	got := printed[standings](sh, exitPaused, append(args, "--budget", "0.5")...)
	begun := testenv.Must(os.ReadDir(filepath.Join(got.Out, "runs")))
	if got.Played < 3 || len(begun) != got.Played || got.Cost > engine.Dollar/2 {
		t.Errorf("it began %d matches and finished %d, for %s", len(begun), got.Played, got.Cost)
	}
	sh.ledger("--campaign-cap", fmt.Sprint(got.Cost.Dollars()+0.4))
	more := printed[standings](sh, exitPaused, append(args, "--budget", "100")...)
	if begun := testenv.Must(os.ReadDir(filepath.Join(got.Out, "runs"))); more.Played <= got.Played || len(begun) != more.Played {
		t.Errorf("under the campaign's cap it began %d matches and finished %d", len(begun), more.Played)
	}
}

func TestAnOutageInATournamentIsNamedAfterAFewRequestsWhichCanBeReleased(t *testing.T) {
	var healthy atomic.Bool
	sh, model := newShell(t, func(request fake.Request) fake.Reply {
		if healthy.Load() {
			return fake.Play(request)
		}
		return fake.Reply{Status: http.StatusBadGateway}
	})
	args := short(sh, "--players", flashLite+",bot:greedy", "--matches", "4", "--budget", "0.3")
	r := sh.run(args...)
	named := strings.Contains(r.stderr, "is not answering: HTTP 502") && strings.Contains(r.stderr, "--release-unsettled")
	if r.status != exitPaused || len(model.Requests()) != 4 || !named || sh.ledger().Used == 0 {
		t.Fatalf("after %d requests: %s", len(model.Requests()), r.stderr)
	}
	if got := sh.ledger("--release-unsettled"); got.Used != 0 {
		t.Errorf("after the release: %+v", got)
	}
	healthy.Store(true)
	if got := printed[standings](sh, 0, args...); got.Played != 8 || sh.ledger().Used != got.Cost {
		t.Errorf("got %+v", got)
	}
}

func TestReleasedCallsNoLongerCountAgainstAMatchsCapAndLaterOnesDo(t *testing.T) {
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		reply := fake.Play(request)
		reply.NoUsage = true
		return reply
	})
	first := sh.summary(exitPaused, classic("--seat", "ada="+flashLite, "--budget", "0.03")...)
	sh.ledger("--release-unsettled")
	second := sh.summary(exitPaused, "resume", first.Run)
	third := sh.summary(exitPaused, "resume", first.Run)
	if first.Calls == 0 || second.Calls != 2*first.Calls || third.Calls != second.Calls ||
		sh.ledger().Used != second.Unsettled-first.Unsettled {
		t.Errorf("got %+v, %+v and %+v", first.Totals, second.Totals, third.Totals)
	}
}

func TestAHostThatOnlyShakesHandsOrReadsTheRulesCostsNothingAndLeavesNothing(t *testing.T) {
	const hello = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},` +
		`"clientInfo":{"name":"host","version":"1"}}}`
	const ready = `{"jsonrpc":"2.0","method":"notifications/initialized"}` + "\n"
	for _, last := range []string{`"method":"tools/list"`, `"method":"tools/call","params":{"name":"rules","arguments":{}}`} {
		sh, model := newShell(t, nil)
		stdin, host := io.Pipe()
		answers, stdout := io.Pipe()
		done := make(chan struct{})
		go func() {
			defer close(done)
			process := &world{ctx: t.Context(), home: content.Home(sh.home), stdin: stdin, stdout: stdout, stderr: io.Discard}
			execute([]string{"mcp", "--as", "ada", "--shadows", flashLite}, process)
		}()
		decoder := json.NewDecoder(answers)
		ask := func(message string) {
			var answer struct{ Result json.RawMessage }
			fmt.Fprintln(host, message)
			if err := decoder.Decode(&answer); err != nil || answer.Result == nil {
				t.Fatalf("%s: %v", message, err)
			}
		}
		ask(hello)
		ask(ready + `{"jsonrpc":"2.0","id":2,` + last + `}`)
		if strings.Contains(last, "tools/list") && sh.files() != "" {
			t.Error("a folder was written before the first call of a tool")
		}
		_ = host.Close()
		<-done
		if len(model.Requests()) > 0 || sh.files() != "" {
			t.Errorf("%s: it made %d requests, or left a file", last, len(model.Requests()))
		}
	}
}

// paste runs the command that a pause has printed, as a shell would read it.
func (s shell) paste(paused result) result {
	line := regexp.MustCompile("go on with `(stiny .*)`").FindStringSubmatch(paused.stderr)
	if paused.status != exitPaused || line == nil {
		s.t.Fatalf("no command in %+v", paused)
	}
	const printArguments = `stiny() { printf '%s\t' "$@"; echo; }; `
	out := testenv.Must(exec.Command(testenv.Program(s.t, "sh"), "-c", printArguments+line[1]).Output())
	var last result
	for command := range strings.Lines(string(out)) {
		last = s.run(strings.Split(strings.TrimSuffix(command, "\t\n"), "\t")...)
	}
	return last
}

func TestThePrintedWayOnWorksAsItIs(t *testing.T) {
	var asked, outageAt atomic.Int32
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		if asked.Add(1) == outageAt.Load() {
			return fake.Reply{Status: 402}
		}
		return fake.Play(request)
	})
	sh.run("price", "dear", "--input", "40", "--output", "1")
	match := func(folder string, flags ...string) result {
		return sh.run(classic(append(flags, "--seat", "ada=openai:dear", "--out", filepath.Join(sh.home, folder))...)...)
	}
	outageAt.Store(12)
	r := sh.paste(match(`it's $HOME "x" \ (1)`, "--budget", "10"))
	if r.status != 0 || !strings.Contains(r.stderr, "under a cap of $10.00") {
		t.Errorf("after an outage: %+v", r)
	}
	if r := sh.paste(match("capped", "--budget", "1.5")); r.status != 0 {
		t.Errorf("after the cap: %+v", r)
	}
	sh.ledger("--new-campaign", "--campaign-cap", "1.5")
	if r := sh.paste(match("campaign", "--budget", "10")); r.status != 0 {
		t.Errorf("after the campaign's cap: %+v", r)
	}
}

// sentBack answers the first turn's first asking badly, and leaves its second to a hook.
func sentBack(firstAskings *atomic.Int32, second func() (fake.Reply, bool)) func(fake.Request) fake.Reply {
	return func(request fake.Request) fake.Reply {
		if !strings.Contains(request.User, `"turn":1,"last_turn"`) {
			return fake.Play(request)
		}
		if !strings.Contains(request.User, `"second_thought"`) {
			firstAskings.Add(1)
			return fake.Reply{Text: waitReply, Finish: "MAX_TOKENS"}
		}
		if reply, handled := second(); handled {
			return reply
		}
		return fake.Play(request)
	}
}

func TestAPauseBeforeASecondThoughtBuysNothingTwiceAndCountsTheFirstReply(t *testing.T) {
	var firstAskings atomic.Int32
	var down atomic.Bool
	sh, _ := newShell(t, sentBack(&firstAskings, func() (fake.Reply, bool) { return fake.Reply{Status: 402}, down.Load() }))
	args := classic("--seat", "ada="+flashLite)
	want := sh.summary(0, args...)
	down.Store(true)
	paused := sh.summary(exitPaused, args...)
	sh.summary(exitPaused, "resume", paused.Run)
	down.Store(false)
	sh.summary(0, "resume", paused.Run)
	got := sh.summary(0, "verify", paused.Run)
	if firstAskings.Load() != 2 || got.Cost != want.Cost || got.Kinds != want.Kinds ||
		got.Kinds.Truncated != 1 || got.StateHash != want.StateHash {
		t.Errorf("after %d first askings got %+v, want %+v", firstAskings.Load(), got, want)
	}
}
