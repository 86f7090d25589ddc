package main

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/engine"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

const chatModel = "openai:gemini-3.5-flash-lite"

// fallbacks counts those of each model in a run.
func (s shell) fallbacks(run string) string {
	type report struct {
		Models map[string]struct{ Fallbacks map[string]int }
	}
	return fmt.Sprint(printed[report](s, 0, "verify", run).Models)
}

func castleWith(player string) []string {
	return []string{"run", "--game", "castle", "--seed", "1", "--faithful", player}
}

// talkative fills the memories of all who hear it.
func talkative(request fake.Request) fake.Reply {
	reply := fake.Play(request)
	reply.Text = strings.Replace(reply.Text, "Scripted reply:", strings.Repeat("I have much to say. ", 14), 1)
	return reply
}

func TestOllamaGetsAContextThatHoldsThePromptOrASmallerPromptOrIsRefused(t *testing.T) {
	for limit, smaller := range map[int]bool{1 << 17: false, 4096: true} {
		model := &fake.Server{DefaultContext: 4096, ModelContext: limit, Script: talkative}
		sh := newShellAt(t, model)
		got := sh.summary(0, castleWith("ollama:small")...)
		longest := 0
		for _, request := range model.Requests() {
			tokens := (len(request.System) + len(request.User)) / 3
			longest = max(longest, tokens)
			if tokens >= request.Context || request.Context > limit {
				t.Fatalf("a prompt of %d tokens had a context of %d", tokens, request.Context)
			}
		}
		if (longest < 4096) != smaller || strings.Contains(sh.fallbacks(got.Run), "smaller_prompt") != smaller {
			t.Errorf("with a limit of %d the longest prompt has %d tokens, and the fallbacks are %s", limit, longest, sh.fallbacks(got.Run))
		}
	}
	for _, player := range []string{"ollama:tiny", "lmstudio:" + fake.Version} {
		model := &fake.Server{ModelContext: 2048}
		r := newShellAt(t, model).run(classic("--seat", "ada="+player)...)
		if r.status != exitFailed || !strings.Contains(r.stderr, "has a context of 2048 tokens") || len(model.Requests()) > 0 {
			t.Errorf("%s: %+v", player, r)
		}
	}
}

func TestASignOfACutPromptStopsAMatchUntilTheServerHasRoom(t *testing.T) {
	for _, player := range []string{chatModel, flashLite} {
		sh := newShellAt(t, &fake.Server{DefaultContext: 4096, Script: talkative})
		dir := filepath.Join(sh.home, "run")
		r := sh.run(append(castleWith(player), "--out", dir)...)
		if r.status != exitFailed || !strings.Contains(r.stderr, "cut the prompt to 4096 tokens") ||
			!strings.Contains(r.stderr, "larger context") {
			t.Fatalf("%s: %+v", player, r)
		}
		newShell(t, talkative)
		sh.summary(0, "resume", dir)
	}
}

func TestAFilteredPromptIsCountedAsBlocked(t *testing.T) {
	for _, body := range []string{
		`{"error":{"code":"content_filter","param":"prompt","message":"The response was filtered."}}`,
		`{"error":{"code":400,"message":"Provider returned error","metadata":{"raw":"{\"error\":{\"code\":\"content_filter\"}}"}}}`,
	} {
		sh, _ := newShell(t, func(request fake.Request) fake.Reply {
			if strings.Contains(request.User, `"turn":2,"last_turn"`) {
				return fake.Reply{Status: 400, Body: body}
			}
			return fake.Play(request)
		})
		if got := sh.summary(0, classic("--seat", "ada="+chatModel)...); got.Kinds.Blocked != 1 || got.Unsettled != 0 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestAGatewayThatMentionsJSONIsOnlyTriedAgain(t *testing.T) {
	var asked atomic.Int32
	sh, model := newShell(t, func(request fake.Request) fake.Reply {
		if asked.Add(1) <= 2 {
			return fake.Reply{Status: 502, Text: "unexpected end of JSON input"}
		}
		return fake.Play(request)
	})
	got := sh.summary(0, classic("--seat", "ada="+chatModel)...)
	for i, request := range model.Requests() {
		if request.Schema == "" {
			t.Fatalf("request %d has no schema", i+1)
		}
	}
	if strings.Contains(sh.fallbacks(got.Run), "no_schema") {
		t.Errorf("the fallbacks are %s", sh.fallbacks(got.Run))
	}
}

func TestARefusedSchemaLeadsToAFallbackThatIsRecordedAndReported(t *testing.T) {
	const upstream = `{"error":{"code":400,"message":"Provider returned error",` +
		`"metadata":{"raw":"{\"error\":{\"message\":\"Bad schema\"}}"}}}`
	for _, c := range []struct {
		player  string
		refusal fake.Reply
	}{
		{chatModel, fake.Reply{Status: 400, Body: upstream}},
		{chatModel, fake.Reply{Status: 200, Body: upstream}},
		{flashLite, fake.Reply{Status: 400, Text: "Request contains an invalid argument."}},
		{"ollama:gemini-3.5-flash-lite", fake.Reply{Status: 500, Text: "invalid JSON schema in format"}},
	} {
		sh, _ := newShell(t, func(request fake.Request) fake.Reply {
			if request.Schema != "" {
				return c.refusal
			}
			return fake.Play(request)
		})
		dir := filepath.Join(sh.home, "run")
		r := sh.run(classic("--seat", "ada="+c.player, "--out", dir)...)
		if r.status != 0 || !strings.Contains(r.stdout, "times without the response schema") {
			t.Fatalf("%+v: %+v", c, r)
		}
		got := sh.summary(0, "verify", dir)
		measured := got.Measures["detectives"]["fallback_calls"]
		if !strings.Contains(sh.fallbacks(dir), fmt.Sprint("no_schema:", got.Turns)) ||
			got.Calls != got.Turns+1 || int(measured.Count) != got.Turns {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestARefusalNamesItsTrueCauseAndBlamesTheKeyOnlyIfTheServerDoes(t *testing.T) {
	for said, want := range map[string]string{
		"request (5302 tokens) exceeds the available context size (4096 tokens)": "give the model a larger context",
		"This model's maximum context length is 4096 tokens.":                    "the prompt is too long",
		"prompt is too long: 5302 tokens > 4096 maximum":                         "MODEL?context=",
		"System role not supported":                                              "takes no system role",
		"Unsupported parameter: temperature":                                     "the player's options",
	} {
		sh, _ := newShell(t, func(fake.Request) fake.Reply { return fake.Reply{Status: 400, Text: said} })
		r := sh.run(classic("--seat", "ada="+chatModel)...)
		if r.status != exitFailed || !strings.Contains(r.stderr, want) || strings.Contains(r.stderr, "API_KEY") {
			t.Errorf("%s: %s", said, r.stderr)
		}
	}
}

func TestAModelWithNoSystemRoleGetsItsRulesInTheUsersMessage(t *testing.T) {
	sh, model := newShell(t, func(request fake.Request) fake.Reply {
		if request.System != "" {
			return fake.Reply{Status: 500, Text: "Conversation roles must alternate user/assistant/user/assistant/..."}
		}
		return fake.Play(request)
	})
	got := sh.summary(0, classic("--seat", "ada="+chatModel)...)
	first, second := model.Requests()[0], model.Requests()[1]
	if second.User != first.System+"\n\n"+first.User || got.Unusable != 0 || !strings.Contains(sh.fallbacks(got.Run), "no_system_role") {
		t.Errorf("got %+v", got)
	}
}

func TestAFreeLocalServerPlaysBesideAKeyForOpenAI(t *testing.T) {
	sh, model := newShell(t, nil)
	r := sh.run(classic("--seat", "ada=openai:local")...)
	if r.status != exitFailed || !strings.Contains(r.stderr, "[[provider]] with free = true") {
		t.Errorf("got %+v", r)
	}
	sh.addSettings(fmt.Sprintf("[[provider]]\nname = 'box'\nkind = 'openai'\nurl = '%s'\nfree = true\n", os.Getenv("OPENAI_BASE_URL")))
	got := sh.summary(0, classic("--seat", "ada=box:local")...)
	if got.Calls == 0 || got.Cost+got.Unsettled != 0 || strings.Contains(fmt.Sprint(model.Traffic()), plantedKey) {
		t.Errorf("got %+v", got)
	}
}

// plainText calls whatever is written to it plain text.
type plainText struct{ http.ResponseWriter }

func (w plainText) Write(data []byte) (int, error) {
	w.Header().Set("Content-Type", "text/plain")
	return w.ResponseWriter.Write(data)
}

func TestServersThatStreamUnaskedMislabelJSONOrSendPartsAllPlay(t *testing.T) {
	model := &fake.Server{}
	parts := `[{"type":"thinking","thinking":[{"type":"text","text":"{\"action\":{\"type\":\"fly\"}}"}]},` +
		`{"type":"text","text":"{\"action\": "},{"type":"text","text":"{\"type\": \"wait\"}}"}]`
	for name, handler := range map[string]http.Handler{
		"streaming": http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body := testenv.Must(io.ReadAll(r.Body))
			if !bytes.Contains(body, []byte(`"stream":false`)) {
				w.Header().Set("Content-Type", "text/event-stream")
				_, _ = io.WriteString(w, "data: [DONE]\n\n")
				return
			}
			r.Body = io.NopCloser(bytes.NewReader(body))
			model.ServeHTTP(w, r)
		}),
		"plain text": http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { model.ServeHTTP(plainText{w}, r) }),
		"parts":      &fake.Server{Script: func(fake.Request) fake.Reply { return chatBody(parts, "null") }},
	} {
		t.Run(name, func(t *testing.T) {
			got := newShellAt(t, handler).summary(0, classic("--seat", "ada="+chatModel)...)
			if got.Calls != got.Turns || got.Unusable != 0 {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestAMendedReplyIsPlayedAndCounted(t *testing.T) {
	sh, _ := newShell(t, func(fake.Request) fake.Reply { return fake.Reply{Text: `{"action": {"type": "wait"},}`} })
	got := printed[struct {
		Run           string
		Turns, Mended int
		Unusable      int `json:"unusable_replies"`
		Measures      map[string]engine.Measures
	}](sh, 0, classic("--seat", "ada="+flashLite)...)
	if got.Mended != got.Turns || got.Unusable != 0 || int(got.Measures["detectives"]["mended_replies"].Count) != got.Turns {
		t.Errorf("got %+v", got)
	}
	sh.summary(0, "verify", got.Run)
}

func TestReasoningIsRecordedAndReachesNoSeat(t *testing.T) {
	const secret = "a private line of thought"
	beside := fake.Reply{Text: waitReply, Reasoning: secret}
	const named = `{"choices":[{"finish_reason":"stop","message":{"content":%s,"reasoning_content":%q}}]}`
	for _, c := range []struct {
		player string
		reply  fake.Reply
	}{
		{flashLite, beside}, {chatModel, beside}, {"ollama:small", beside},
		{chatModel, fake.Reply{Body: fmt.Sprintf(named, quotedWait, secret)}},
		{chatModel, fake.Reply{Text: "<think>" + secret + "</think>" + waitReply}},
		{"anthropic:claude-haiku-5-5", beside},
	} {
		sh, model := newShell(t, func(fake.Request) fake.Reply { return c.reply })
		got := sh.summary(0, classic("--detectives", c.player)...)
		if kept := strings.Count(read(got.Run, "record.jsonl"), `"reasoning":"`+secret+`"`); kept != got.Calls {
			t.Errorf("%+v: it is kept for %d of %d calls", c, kept, got.Calls)
		}
		if strings.Contains(fmt.Sprint(model.Requests())+read(got.Run, "events.jsonl"), secret) {
			t.Errorf("%+v: a seat was told", c)
		}
	}
}

func TestARunDoesNotVerifyUnderOtherPlayersNames(t *testing.T) {
	sh, _ := newShell(t, nil)
	dir := sh.summary(0, classic("--seat", "ada="+flashLite)...).Run
	clean := read(dir, "protocol.json")
	for _, edit := range [][2]string{
		{flashLite, "gemini:gemini-4-argon"},
		{flashLite, "openai:gemini-3.5-flash-lite"},
		{"thinking=minimal", "thinking=high"},
		{flashLite, "bot:planner"},
		{"bot:greedy", "gemini:gemini-4-argon"},
	} {
		testenv.Write(t, filepath.Join(dir, "protocol.json"), strings.Replace(clean, edit[0], edit[1], 1))
		if r := sh.run("verify", dir); r.status != exitFailed || !strings.Contains(r.stderr, "protocol.json says that") {
			t.Errorf("%s: %+v", edit, r)
		}
	}
}

func TestARunOfHugeRepliesCanBeReadAndResumed(t *testing.T) {
	// JSON writes each of these as six bytes, so few calls make a large record.
	padding := strings.Repeat("<", 900_000)
	sh, _ := newShell(t, func(fake.Request) fake.Reply { return chatBody(`"`+padding+`"`, "null") })
	t.Setenv("OPENAI_API_KEY", "")
	got := sh.summary(0, classic("--seat", "ada=openai:wordy",
		"--seat", "nora=openai:wordy?mind=basic", "--seat", "viktor=openai:wordy?mind=basic")...)
	if size := testenv.Must(os.Stat(filepath.Join(got.Run, "record.jsonl"))).Size(); size < 128<<20 {
		t.Fatalf("the record has only %d bytes", size)
	}
	for _, command := range []string{"verify", "story", "resume"} {
		if r := sh.run(command, got.Run); r.status != 0 {
			t.Errorf("%s: %s", command, r.stderr)
		}
	}
}
