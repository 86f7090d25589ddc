package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/ask"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// wiretap is a fake server that keeps the path and the body of each request for a reply.
type wiretap struct {
	fake.Server
	mu     sync.Mutex
	bodies []string
}

func (w *wiretap) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	body := testenv.Must(io.ReadAll(r.Body))
	r.Body = io.NopCloser(bytes.NewReader(body))
	if bytes.Contains(body, []byte("legal_actions")) {
		w.mu.Lock()
		w.bodies = append(w.bodies, r.URL.Path+" "+string(body))
		w.mu.Unlock()
	}
	w.Server.ServeHTTP(out, r)
}

// take returns those since it was last called.
func (w *wiretap) take() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	bodies := w.bodies
	w.bodies = nil
	return bodies
}

// hashOfFolder covers the names, contents and times of change of all that is in it.
func hashOfFolder(dir string) string {
	hash := sha256.New()
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, _ error) error {
		fmt.Fprintln(hash, path, testenv.Must(entry.Info()).ModTime())
		if !entry.IsDir() {
			hash.Write(testenv.Must(os.ReadFile(path)))
		}
		return nil
	})
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// answersIn reads a seat's lines of the record as they are stored.
func answersIn(dir string, seat engine.SeatID) []record.Entry {
	var answers []record.Entry
	for line := range strings.Lines(read(dir, "record.jsonl")) {
		var entry record.Entry
		if json.Unmarshal([]byte(line), &entry) == nil && entry.Type == record.AnswerEntry && entry.Seat == seat {
			answers = append(answers, entry)
		}
	}
	return answers
}

// bodiesOfTurn picks from all of a seat's requests those that brought its replies in a turn.
func bodiesOfTurn(dir string, seat engine.SeatID, turn int, sent []string) []string {
	var bodies []string
	for _, answer := range answersIn(dir, seat) {
		for _, call := range answer.Calls {
			if answer.Turn == turn && call.Error == "" {
				bodies = append(bodies, sent[0])
			}
			sent = sent[1:]
		}
	}
	return bodies
}

func containing(part string, texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !strings.Contains(text, part) })
}

func decisionOf(command, dir string, turn int, seat engine.SeatID, flags ...string) []string {
	return append([]string{command, dir, "--turn", strconv.Itoa(turn), "--seat", string(seat)}, flags...)
}

// askOnce puts a decision to one player.
func (s shell) askOnce(dir string, turn int, seat engine.SeatID, player string) ask.Spread {
	s.t.Helper()
	args := decisionOf("ask", dir, turn, seat, "--players", player, "--samples", "1", "--no-chances")
	return printed[ask.Report](s, 0, args...).Players[0]
}

// cutShort plays a match until a script has given each model so many replies, and then lets the script go on.
func (s shell) cutShort(server *fake.Server, replies int, script func(fake.Request) fake.Reply, args ...string) (dir string) {
	var counts sync.Map
	var over atomic.Bool
	server.Script = func(request fake.Request) fake.Reply {
		count, _ := counts.LoadOrStore(request.Model, new(atomic.Int32))
		if int(count.(*atomic.Int32).Add(1)) > replies && !over.Load() {
			return fake.Reply{Status: http.StatusUnauthorized}
		}
		return script(request)
	}
	dir = filepath.Join(s.t.TempDir(), "run")
	if r := s.run(append(args, "--seed", "1", "--out", dir)...); r.status != exitFailed {
		s.t.Fatalf("the match was not cut short: %+v", r)
	}
	over.Store(true)
	return dir
}

// fumbling gives about half of the first thoughts no decision. Equal requests get equal replies.
func fumbling(request fake.Request) fake.Reply {
	if len(request.User)%2 == 0 && !strings.Contains(request.User, `"second_thought"`) {
		return fake.Reply{Text: "Let me think."}
	}
	return fake.Play(request)
}

func TestAskRepeatsEachProvidersRequestByteForByteAndLeavesTheRunUnchanged(t *testing.T) {
	const turn = 2
	tap := &wiretap{}
	sh := newShellAt(t, tap)
	providers := sh.everyProviderPaid()
	promptFile := writeInHome(sh, "prompt.txt", "You are {name} <&>.\n{instructions}")
	for _, game := range games.All {
		var players []string
		for _, options := range []string{"?temperature=0.3&prompt=" + promptFile, "?mind=basic&thinking=low&max_output=900"} {
			for _, provider := range providers {
				players = append(players, provider+options)
			}
		}
		cast := game.Cast(false)
		secondThoughts := 0
		// No two seats of a match have the same model.
		for seated := range slices.Chunk(players, min(len(cast), len(providers)/2)) {
			args := []string{"run", "--game", string(game.ID), "--lang", "cs"}
			for i, player := range seated {
				args = append(args, "--seat", string(cast[i].ID)+"="+player)
			}
			dir := sh.cutShort(&tap.Server, 2*turn, fumbling, args...)
			sent, before := tap.take(), hashOfFolder(dir)
			for i, player := range seated {
				model := string(answersIn(dir, cast[i].ID)[0].Calls[0].Model)
				want := bodiesOfTurn(dir, cast[i].ID, turn, containing(model, sent))
				spread := sh.askOnce(dir, turn, cast[i].ID, player)
				if got := tap.take(); len(want) == 0 || !slices.Equal(got, want) {
					t.Fatalf("%s in %s was sent\n%s\nand not\n%s", player, game.ID, got, want)
				}
				if !spread.Repeats || spread.Rebuilt || !spread.Actions[0].AsRecorded {
					t.Errorf("%s in %s: %+v", player, game.ID, spread)
				}
				secondThoughts += len(want) - 1
			}
			if hashOfFolder(dir) != before || strings.Contains(read(dir, "record.jsonl"), plantedKey) {
				t.Error("the run has changed, or holds the key")
			}
		}
		if secondThoughts == 0 {
			t.Errorf("no second thought was repeated in %s", game.ID)
		}
	}
	if strings.Contains(sh.files(), plantedKey) {
		t.Error("the kept replies hold the key")
	}
}

func TestAskRepeatsFallbacksThatTheServerNoLongerNeeds(t *testing.T) {
	const turn = 3
	refusesSchema := func(r fake.Request) (string, bool) {
		return "response_format json_schema is not supported", r.Schema != ""
	}
	refusesSystem := func(r fake.Request) (string, bool) { return "System role not supported", r.System != "" }
	refusesFirst := func(count int32, words string) func(fake.Request) (string, bool) {
		var asked atomic.Int32
		return func(fake.Request) (string, bool) { return words, asked.Add(1) <= count }
	}
	for _, c := range []struct {
		player, sign string
		refuses      func(fake.Request) (string, bool)
		context      int
	}{
		{player: chatModel, sign: `"no_schema"`, refuses: refusesSchema},
		{player: flashLite, sign: `"no_schema"`, refuses: refusesSchema},
		{player: "anthropic:claude-haiku-5-5", sign: `"no_system_role"`, refuses: refusesSystem},
		{player: "ollama:small", sign: `"plain_text"`, refuses: refusesFirst(2, "invalid JSON schema in format")},
		{player: chatModel, sign: `"completion_cap":true`, refuses: refusesFirst(1, "Use 'max_completion_tokens' instead.")},
		{player: "ollama:small", sign: `"smaller_prompt"`, refuses: refusesFirst(0, ""), context: contextJustTooSmall(t, turn)},
	} {
		tap := &wiretap{}
		tap.ModelContext = c.context
		sh := newShellAt(t, tap)
		var lenient atomic.Bool
		dir := sh.cutShort(&tap.Server, turn+2, func(request fake.Request) fake.Reply {
			if words, refused := c.refuses(request); refused && !lenient.Load() {
				return fake.Reply{Status: http.StatusBadRequest, Text: words}
			}
			return fake.Play(request)
		}, "run", "--seat", "ada="+c.player)
		want := bodiesOfTurn(dir, "ada", turn, tap.take())
		lenient.Store(true)
		tap.ModelContext = 0
		spread := sh.askOnce(dir, turn, "ada", c.player)
		if got := tap.take(); len(want) != 1 || !slices.Equal(got, want) {
			t.Errorf("%s with %s was sent\n%.300s\nand not\n%.300s", c.player, c.sign, got, want)
		}
		if !strings.Contains(read(sh.keptReplies()[0]), c.sign) {
			t.Errorf("%s: the repeated call does not say %s: %+v", c.player, c.sign, spread)
		}
	}
}

// contextJustTooSmall is a model's context that has no room for the end of Ada's prompt in a turn.
func contextJustTooSmall(t *testing.T, turn int) int {
	sh, server := newShell(t, nil)
	sh.cutShort(server, turn, fake.Play, "run", "--seat", "ada=ollama:small")
	request := server.Requests()[turn-1]
	// An eighth is kept for the reply.
	return llm.TokensIn(len(request.System)+len(request.User)-100) * 8 / 7
}

func (s shell) keptReplies() []string {
	return testenv.Must(filepath.Glob(filepath.Join(s.home, "asks", "*.jsonl")))
}

func TestAskRepeatsTheContextThatAnotherSeatHadOllamaLoad(t *testing.T) {
	tap := &wiretap{}
	sh := newShellAt(t, tap)
	dir := sh.cutShort(&tap.Server, 4, fake.Play, "run", "--seat", "ada=ollama:small", "--seat", "ela=ollama:small?max_output=20000")
	want := bodiesOfTurn(dir, "ada", 2, containing(`"num_predict":4096`, tap.take()))
	sh.askOnce(dir, 2, "ada", "ollama:small")
	if got := tap.take(); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if requests := tap.Requests(); requests[len(requests)-1].Context < 20000 {
		t.Error("the other seat has not enlarged the context")
	}
}

func TestAPromptFileIsReadAgainIfItIsThereAndElseRepeated(t *testing.T) {
	tap := &wiretap{}
	sh := newShellAt(t, tap)
	file := writeInHome(sh, "prompt.txt", "Be bold. {instructions}")
	player := flashLite + "?prompt=" + file
	dir := sh.cutShort(&tap.Server, 1, fake.Play, "run", "--seat", "ada="+player)
	want := tap.take()[:1]

	testenv.Write(t, file, "Be careful. {instructions}")
	if spread := sh.askOnce(dir, 1, "ada", player); spread.Repeats || !strings.Contains(tap.take()[0], "Be careful.") {
		t.Errorf("with an edited file: %+v", spread)
	}
	if spread := sh.askOnce(dir, 1, "ada", flashLite); spread.Repeats || strings.Contains(tap.take()[0], "Be ") {
		t.Errorf("with no file named: %+v", spread)
	}
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	if spread := sh.askOnce(dir, 1, "ada", player); !spread.Repeats || !slices.Equal(tap.take(), want) {
		t.Errorf("with the file gone: %+v", spread)
	}
}

func TestARunThatLacksSchemasIsRebuiltToTheSameBytes(t *testing.T) {
	for _, game := range games.All {
		tap := &wiretap{}
		sh := newShellAt(t, tap)
		seat := game.Cast(false)[0].ID
		dir := sh.cutShort(&tap.Server, 2, fake.Play, "run", "--game", string(game.ID), "--seat", string(seat)+"="+chatModel)
		want := bodiesOfTurn(dir, seat, 2, tap.take())
		renamed := strings.NewReplacer(`"schema":`, `"a":`, `"settings":`, `"c":`)
		testenv.Write(t, filepath.Join(dir, "record.jsonl"), renamed.Replace(read(dir, "record.jsonl")))
		if spread := sh.askOnce(dir, 2, seat, chatModel); !spread.Rebuilt || len(want) != 1 || !slices.Equal(tap.take(), want) {
			t.Errorf("%s: %+v", game.ID, spread)
		}
	}
}

func TestRunsOfTheFirstFormatAreAskedUnderTheirOwnPrompts(t *testing.T) {
	sh := storedHome(t)
	for _, name := range []string{"shadows", "castle"} {
		dir := filepath.Join(sh.home, "runs", name)
		players := testenv.Must(record.ReadTurn(dir, 1)).Protocol.Players
		entrant := players[slices.IndexFunc(players, func(e record.Entrant) bool { return e.SystemPrompt != "" })]
		answer := answersIn(dir, entrant.ID)[1]
		before := hashOfFolder(dir)

		call := printed[ask.Transcript](sh, 0, decisionOf("prompt", dir, answer.Turn, entrant.ID)...).Calls[0]
		if !call.Rebuilt || call.Schema == nil || call.Request != answer.Calls[0].Request || call.System != entrant.SystemPrompt {
			t.Errorf("%s: got %+v", name, call)
		}
		if spread := sh.askOnce(dir, answer.Turn, entrant.ID, entrant.Player); !spread.Rebuilt || spread.Answered != 1 {
			t.Errorf("%s: got %+v", name, spread)
		}
		// Another model is sent no recorded text, so its prompt is written anew.
		sh.askOnce(dir, answer.Turn, entrant.ID, "ollama:another")
		kept := containing("ollama:another", []string{read(sh.keptReplies()[0]), read(sh.keptReplies()[1])})[0]
		situation, _, _ := strings.Cut(compactJSON(call.Request), "legal_actions")
		if !strings.Contains(kept, situation) || !strings.Contains(kept, string(call.Schema)) {
			t.Errorf("%s: another model was not given the same", name)
		}
		if err := os.RemoveAll(filepath.Join(sh.home, "asks")); err != nil || hashOfFolder(dir) != before {
			t.Errorf("%s has changed (%v)", name, err)
		}
	}
}
