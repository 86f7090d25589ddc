package main

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/ai/agent"
	aigames "stiny/ai/games"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/shadows"
	"stiny/tools/fake"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

// scripted is a model in this process.
type scripted func(fake.Request) fake.Reply

func (script scripted) Ask(_ context.Context, prompt llm.Prompt) (llm.Response, []engine.Call, error) {
	request := fake.Request{System: prompt.System, User: prompt.User, Schema: string(prompt.Schema.Encode())}
	return llm.Response{Text: script(request).Text}, nil, nil
}

// playScripted plays a match under the latest prompts, with a script in the first seat of each team and bots in the rest.
// Each decision goes through JSON, as in a record.
func playScripted(t testing.TB, setup engine.Setup, script scripted) {
	const mostTurns = 14
	id := setup.Rules.Game()
	described := games.MustFind(id)
	game := testenv.Must(described.Deal(setup))
	prompts := testenv.Must(aigames.Find(id)).LatestPrompts()
	players := map[engine.SeatID]engine.Player{}
	hasScript := map[engine.Team]bool{}
	for _, seat := range game.Seats() {
		players[seat.ID] = testenv.Must(roster.Default.Player(roster.SeatSetup{Game: id, Seed: setup.Seed.For(seat.ID)}))
		if !hasScript[seat.Team] {
			hasScript[seat.Team] = true
			players[seat.ID] = &agent.Agent{Model: script, Prompts: prompts, Mind: testenv.Must(roster.Parse(flashLite)).Mind}
		}
	}
	for game.Outcome() == nil && game.Turn() <= mostTurns {
		decisions := map[engine.SeatID]engine.Decision{}
		for _, seat := range game.Actors() {
			answer := testenv.Must(players[seat].Decide(t.Context(), game.Observe(seat)))
			var stored engine.Decision
			testenv.Must(0, json.Unmarshal(testenv.Must(json.Marshal(answer.Decision)), &stored))
			decisions[seat] = stored
		}
		game.Resolve(decisions)
	}
	history := engine.HistoryOf(setup, game)
	if err := history.CheckEvents(); err != nil {
		t.Errorf("the match could not be read back: %v", err)
	}
	described.Measure(history)
}

var keyOfJSON = regexp.MustCompile(`"\w+":`)

// fuzzReplies gives the input as every reply. Its seeds are those replies of a script that have a key which no earlier one had.
func fuzzReplies(f *testing.F, rules engine.Rules, script scripted, seeds ...string) {
	setup := engine.Setup{Rules: rules, District: testboards.Practice(), Seed: 1, Language: engine.English}
	playScripted(f, setup, func(request fake.Request) fake.Reply {
		reply := script(request)
		isNew := func(key string) bool { return !strings.Contains(strings.Join(seeds, ""), key) }
		if slices.ContainsFunc(keyOfJSON.FindAllString(reply.Text, -1), isNew) {
			seeds = append(seeds, reply.Text)
		}
		return reply
	})
	fuzzCommands(f, seeds, func(t *testing.T, reply []byte) {
		playScripted(t, setup, func(fake.Request) fake.Reply { return fake.Reply{Text: string(reply)} })
	})
}

// A prompt takes long to write, and the same reply does little new after a few turns.
func FuzzRepliesInThePursuit(f *testing.F) {
	short := shadows.Night()
	short.Turns = 4
	const anOrder = `{"action": {"type": "move", "target": "veverka", "sprint": true}, "message": "Nora, go to Veverka", "diary": "so"}`
	fuzzReplies(f, short, fake.Tactics, anOrder)
}

func FuzzRepliesInTheCastle(f *testing.F) {
	fuzzReplies(f, games.MustFind("castle").RuleSets()[0], fake.Chatter)
}

// Whatever a judge answers, the labels that are stored can be read and told.
func FuzzRepliesOfAJudge(f *testing.F) {
	var reply atomic.Pointer[string]
	sh, _ := newShell(f, func(fake.Request) fake.Reply { return fake.Reply{Text: *reply.Load()} })
	run := sh.summary(0, "run", "--game", "castle", "--seed", "1").Run
	_, speech, _ := strings.Cut(regexp.MustCompile(`"id":\d+[^\n]*"speaker"`).FindString(read(run, "events.jsonl")), ":")
	message, _, _ := strings.Cut(speech, ",")
	seed := `{"claims": [{"message": ` + message + `, "kind": "voted_for", "who": "klara", "target": "Marek"}]}`
	fuzzCommands(f, []string{seed}, func(t *testing.T, data []byte) {
		reply.Store(new(string(data)))
		sh := shell{t, t.TempDir()}
		judged := sh.run("judge", run, "--player", "ollama:small", "--replace")
		if string(data) == seed && !strings.Contains(judged.stdout, "found 1 claim ") {
			t.Errorf("the seed gives %+v", judged)
		}
		if told := sh.succeed("story", run); told.stderr != "" {
			t.Error(told.stderr)
		}
	})
}
