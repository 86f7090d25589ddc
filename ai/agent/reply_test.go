package agent_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

const (
	moveEast  = `{"action": {"type": "move", "target": "east"}, "message": "Go"}`
	draftWait = `{"action": {"type": "wait"}}`
)

// anyGame reads the parts of a reply that are a game's own.
var anyGame = adviser.Prompts{}

var noDecision = engine.Decision{Unusable: engine.Unreadable}

func eastSaying(message string) engine.Decision {
	return engine.Decision{Action: engine.Action{Type: "move", Target: "east"}, Message: message}
}

func checkReading(t *testing.T, text string, want agent.Reading) {
	t.Helper()
	got := agent.ReadReply(text, anyGame)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%.200q\ngot  %.200v\nwant %.200v", text, got, want)
	}
}

func TestRepliesAreReadButNeverGuessed(t *testing.T) {
	const good = `{"action": {"type": "move", "target": "east", "sprint": true}, "message": "Go {now}", "diary": "d"}`
	sprinting := eastSaying("Go {now}")
	sprinting.Action.Details = shadows.Sprinting
	sprinting.Diary = "d"
	check := func(want engine.Decision, texts ...string) {
		t.Helper()
		for _, text := range texts {
			if got := agent.ReadReply(text, anyGame).Decision; !reflect.DeepEqual(got, want) {
				t.Errorf("%.80q: got %+v", text, got)
			}
		}
	}
	check(sprinting,
		good,
		"```json\r\n"+good+"\r\n```",
		"I choose: "+good+". Good luck.",
		good+"\n"+good,
		"<think>"+draftWait+"?</think>"+good,
	)
	check(engine.Decision{Action: engine.Action{Type: engine.Wait}},
		`{"action":{"type":"wait"},"plan":"north","facts":[1],"pact":{"step":"none"},"thought":{"routine":true}}`,
		`{"action":{"type":"wait"},"diary":null}`,
		`{"action":{"type":"wait"}},"diary":""}`,
	)
	check(noDecision,
		"<think>Maybe "+good,
		"",
		"I move east.",
		"{}",
		`{"action": "move"}`,
		`{"type": "move", "target": "east"}`,
		good[:60],
		good+" or "+draftWait,
		`{"action":{"type":"wait},"diary":""}`,
		good+strings.Repeat(" ", 1<<20),
	)
}

func TestCaseSpacesNumbersAndThePlaceOfAPartMakeNoDifference(t *testing.T) {
	whisper := engine.Decision{Action: engine.Action{Type: "whisper", Target: "petr"}, Message: "x"}
	checkReading(t, `{"action": {"type": " Whisper", "target": "petr", "message": "x"}}`, agent.Reading{Decision: whisper})
	work := engine.Decision{Action: engine.Action{Type: "work", Target: "1342"}}
	checkReading(t, `{"action": {"type": "work", "target": 1342}}`, agent.Reading{Decision: work})
}

var reasoningMarkers = [][2]string{
	{"<think>", "</think>"},
	{"<thought>", "</thought>"},
	{"<thinking>", "</thinking>"},
	{"<reasoning>", "</reasoning>"},
	{"[THINK]", "[/THINK]"},
	{"◁think▷", "◁/think▷"},
	{"<|begin_of_thought|>", "<|end_of_thought|><|begin_of_solution|>"},
	{"<seed:think>", "</seed:think>"},
	{"<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>"},
	{"<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"},
	{"<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final <|constrain|>json<|message|>"},
	{"<|channel>thought\n", "<channel|>"},
	{"Here are my reasoning steps:\n", "[BEGIN FINAL RESPONSE]"},
}

func TestANullBesideTheActionDoesNotHideThePartInsideIt(t *testing.T) {
	want := engine.Decision{Action: engine.Action{Type: engine.Wait}}
	want.Thought.Plan = engine.Plan{Type: "patrol", Targets: []engine.Target{"east"}}
	const reply = `{"action": {"type": "wait", "plan": {"type": "patrol", "target": "east"}}, "plan": null}`
	checkReading(t, reply, agent.Reading{Decision: want})
}

func TestTheDecisionIsReadAfterTheReasoning(t *testing.T) {
	thoughts := []string{
		"Perhaps " + draftWait + ". No.",
		`Perhaps {"action": {"type": "wa`,
		strings.Repeat("Hm, "+draftWait+"?", 5000),
	}
	for _, pair := range reasoningMarkers {
		opening := pair[0]
		closing := pair[1]
		for _, thought := range thoughts {
			read := agent.Reading{Decision: eastSaying("Go"), Reasoning: thought}
			checkReading(t, opening+thought+closing+"\n"+moveEast, read)
			checkReading(t, thought+closing+moveEast, read)
			checkReading(t, "Well. "+opening+thought+closing+moveEast, read)
			checkReading(t, opening+thought, agent.Reading{Decision: noDecision, Reasoning: thought})
		}
		checkReading(t, opening+draftWait+closing+"I move.", agent.Reading{Decision: noDecision, Reasoning: draftWait})
	}
	checkReading(t, "<think>a</think><think>b</think>"+moveEast, agent.Reading{Decision: eastSaying("Go"), Reasoning: "a\n\nb"})
	checkReading(t, moveEast+"<think>Or rather", agent.Reading{Decision: noDecision, Reasoning: "Or rather"})
}

func TestAMarkerInsideAStringIsOnlyText(t *testing.T) {
	for _, pair := range reasoningMarkers {
		for _, marker := range pair {
			message := strings.TrimSpace(marker) + " {“action”: {“type”: “wait”}}"
			answer := strings.Replace(moveEast, "Go", message, 1)
			checkReading(t, answer, agent.Reading{Decision: eastSaying(message)})
			if got := agent.ReadReply(pair[0]+answer+pair[1]+answer, anyGame); got.Decision.Message != message {
				t.Errorf("%q in a draft: got %+v", marker, got)
			}
			checkReading(t, strings.TrimSuffix(answer, `"}`), agent.Reading{Decision: noDecision})
		}
	}
}

func TestProseAroundTheDecisionIsPassedOver(t *testing.T) {
	for _, text := range []string{
		"I weigh {east, west}. " + moveEast,
		`I weigh {"east", {north, "west"}} and [1, 2]. ` + moveEast + " Not {west}.",
		moveEast + "\n\"The night is ours,\" I whisper.",
		moveEast + ` "Onward"`,
		`Given {"turn": 3}: ` + moveEast,
	} {
		checkReading(t, text, agent.Reading{Decision: eastSaying("Go")})
	}
	checkReading(t, strings.Replace(moveEast, "Go", "Řekl „jdi“, “ne”", 1), agent.Reading{Decision: eastSaying("Řekl „jdi“, “ne”")})
}

func TestASlipWithOneMeaningIsMended(t *testing.T) {
	for text, message := range map[string]string{
		`{"action": {"type": "move", "target": "east",}, "message": "a,}" , }`: "a,}",
		moveEast + "}":            "Go",
		moveEast + "\n]}":         "Go",
		"[" + moveEast + "]":      "Go",
		"[\n" + moveEast + ",\n]": "Go",
		`{"action": [{"type": "move", "target": "east"}], "message": "Go"}`:                        "Go",
		`{"action": {"type": "move", "target": "east"}}, "message": "Go"}`:                         "Go",
		`{"action": {"type": "move"}, "target": "east"}}`:                                          "",
		`{"action": {"type": "move", "target": "east"}, "facts": []], "message": "Go"}`:            "Go",
		`{"action": {"type": "move", "target": "east"}, "plan": {"type": ""}, "message": "Go"}}`:   "Go",
		"{\"action\": {\"type\": \"move\", \"target\": \"east\"}, \"message\": \"a\r\n\tb „c“\"}":  "a\r\n\tb „c“",
		`{“action”: {“type”: “move”, “target”: “east”}, “message”: “Say "go", or „jdi“, not “x””}`: `Say "go", or „jdi“, not “x”`,
		`{„action“: {„type“: „move“, "target": "east"}, "message": “Go"}`:                          "Go",
	} {
		checkReading(t, text, agent.Reading{Decision: eastSaying(message), Mended: true})
	}
}

func TestAReplyThatMayMeanTwoThingsIsUnreadable(t *testing.T) {
	for _, text := range []string{
		"[" + moveEast + ", " + draftWait + "]",
		"[" + moveEast + ",",
		moveEast + ` or {"act`,
		moveEast + `, "dia`,
		moveEast + " or {action: {type: wait}}",
		"{'action': 'wait'} or " + moveEast,
		`{ // both` + "\n" + `"rejected": ` + draftWait + `, "action": {"type": "move"}}`,
		`{"action": [{"type": "move"}, {"type": "wait"}]}`,
		`{"action": {"type": "move"}, "action": {"type": "wait"}}`,
		`{"action": {"type": "move"}, "action": {"type": "wait"}}}`,
		`{"action": {"type": "move", "target": "east", "target": "west"}}`,
		`{"action": {"type": "wait"}, "message": "Go,` + "\n" + `"diary": "secret"}`,
		`{“action”: {“type”: “wait”}, “message”: “Go, “diary”: “secret”}`,
		`{"action": {"type": "wait"}, "message": "a "}" b", "diary": "c"}`,
		`{"action": {"type": "wait"}`,
		`{"action": {"type": "wait"},`,
	} {
		checkReading(t, text, agent.Reading{Decision: noDecision})
	}
}

// The memory that a reading takes grows with its work, and is the same on every machine.
func TestHostileRepliesTakeWorkInProportionToTheirLength(t *testing.T) {
	const length = 63 << 10
	for _, piece := range []string{"{", "[", "}", "[]", `{"a":`, `{"a":"`, "{“a”:“", `{"a":{}}}`, `"a":[],`, "<think>", "</think>"} {
		for _, start := range []string{"", `{"action":{"type":"wait"},"message":`, `{"action":{"type":"wait"}},`} {
			text := start + strings.Repeat(piece, length/len(piece)) + `"a":1}`
			allocated := testenv.Allocated(func() { agent.ReadReply(text, anyGame) })
			if allocated > 2000*length {
				t.Errorf("%.60q took %d bytes", text, allocated)
			}
		}
	}
}

// randomReply returns the tokens of a valid reply, whose words look like the slips that are mended.
func randomReply(dice *rand.Rand) []string {
	pieces := []string{"go", " ", "\n", `"`, `\`, "{", "}", "]", ",", ":", "„ano“", "“yes”", "</think>", "[THINK]", draftWait}
	words := func() string {
		text := ""
		for range dice.IntN(5) {
			text += pieces[dice.IntN(len(pieces))]
		}
		return string(testenv.Must(json.Marshal(text)))
	}
	fields := [][]string{
		{`"message"`, ":", words()},
		{`"diary"`, ":", words()},
		strings.Fields(`"plan" : { "type" : "patrol" , "targets" : [ "a" , "b" ] }`),
		strings.Fields(`"facts" : [ { "kind" : "at" , "who" : "ada" } , { "kind" : "at" , "who" : "ela" } ]`),
		strings.Fields(`"pact" : { "step" : "accept" , "id" : 12 }`),
		strings.Fields(`"suspicions" : { "petr" : 40 , "domi" : 5 }`),
	}
	shuffle := func() { dice.Shuffle(len(fields), func(i, j int) { fields[i], fields[j] = fields[j], fields[i] }) }
	shuffle()
	action := strings.Fields(`"action" : { "type" : "move" , "target" : "east" , "sprint" : true }`)
	fields = append(fields[:dice.IntN(len(fields)+1)], action)
	shuffle()

	tokens := []string{"{"}
	for _, field := range fields {
		tokens = slices.Concat(tokens, field, []string{","})
	}
	tokens[len(tokens)-1] = "}"
	return tokens
}

var damages = map[string]func(tokens []string, at int) []string{
	"a comma":         func(tokens []string, at int) []string { return slices.Insert(tokens, at, ",") },
	"a brace":         func(tokens []string, at int) []string { return slices.Insert(tokens, at+1, "}") },
	"a bracket":       func(tokens []string, at int) []string { return slices.Insert(tokens, at+1, "]") },
	"a list":          func(tokens []string, _ int) []string { return slices.Concat([]string{"["}, tokens, []string{"]"}) },
	"raw line breaks": eachString(func(s string) string { return strings.NewReplacer(`\\`, `\\`, `\n`, "\n").Replace(s) }),
	"curly quotes":    eachString(func(s string) string { return "“" + s[1:len(s)-1] + "”" }),
}

func eachString(change func(string) string) func([]string, int) []string {
	return func(tokens []string, _ int) []string {
		for i, token := range tokens {
			if strings.HasPrefix(token, `"`) {
				tokens[i] = change(token)
			}
		}
		return tokens
	}
}

func TestADamagedReplyIsReadAsItWasMeantOrNotAtAll(t *testing.T) {
	mendedBy := map[string]int{}
	for seed := range uint64(1000) {
		dice := rand.New(rand.NewPCG(seed, 0))
		tokens := randomReply(dice)
		// The encoder escapes angle brackets, and a model does not.
		join := func(tokens []string) string {
			return strings.NewReplacer(`\u003c`, "<", `\u003e`, ">").Replace(strings.Join(tokens, ""))
		}
		whole := join(tokens)
		meant := agent.ReadReply(whole, anyGame)
		if meant.Decision.Action.Target != "east" || meant.Mended || meant.Reasoning != "" {
			t.Fatalf("seed %d: %s was read as %+v", seed, whole, meant)
		}

		at := dice.IntN(len(tokens))
		damaged := map[string]string{}
		for name, damage := range damages {
			damaged[name] = join(damage(slices.Clone(tokens), at))
		}
		unquoted := slices.Clone(tokens)
		unquoted[at] = strings.TrimSuffix(unquoted[at], `"`)
		damaged["a missing quote"] = join(unquoted)
		for name, text := range damaged {
			got := agent.ReadReply(text, anyGame)
			if got.Mended {
				mendedBy[name]++
			}
			if !reflect.DeepEqual(got.Decision, meant.Decision) && !reflect.DeepEqual(got.Decision, noDecision) {
				t.Errorf("seed %d, %s: %s was read as %+v", seed, name, text, got)
			}
		}

		cut := whole[:dice.IntN(len(whole))]
		if !reflect.DeepEqual(agent.ReadReply(cut, anyGame).Decision, noDecision) {
			t.Errorf("seed %d: %s was read although it is cut short", seed, cut)
		}
	}
	for name := range damages {
		if mendedBy[name] < 20 {
			t.Errorf("%s: only %d replies were mended", name, mendedBy[name])
		}
	}
}

func FuzzReadReply(f *testing.F) {
	f.Add(moveEast)
	f.Add("<think>" + draftWait + "</think>I weigh {east}. [" + moveEast + ",]}")
	f.Add("{“action”: [{“type”: “wait”}]}, \"diary\": \"a\nb\\\"\"}")
	f.Fuzz(func(t *testing.T, text string) {
		got := agent.ReadReply(text, anyGame)
		unreadable := reflect.DeepEqual(got.Decision, noDecision)
		if unreadable && got.Mended || !unreadable && got.Decision.Action.Type == "" {
			t.Fatalf("got %+v", got)
		}
		afterDraft := agent.ReadReply("<think>"+draftWait+"</think>"+text, anyGame)
		if len(text) < 60<<10 && !reflect.DeepEqual(afterDraft.Decision, got.Decision) {
			t.Fatalf("got %+v, and after a draft %+v", got, afterDraft)
		}
	})
}
