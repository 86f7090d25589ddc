package main

import (
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/ask"
	"stiny/game/session"
	"stiny/game/story"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

func TestPromptShowsEveryCallAsTheServerGotIt(t *testing.T) {
	sh, server := newShell(t, nil)
	dir := sh.cutShort(server, 6, func(request fake.Request) fake.Reply {
		if !strings.Contains(request.User, `"second_thought"`) {
			return fake.Reply{Text: "Hm \x1b[2J.", Reasoning: "Musing."}
		}
		return fake.Play(request)
	}, "run", "--seat", "ada=ollama:small?temperature=0.5")
	sent := server.Requests()[2:4]
	got := printed[ask.Transcript](sh, 0, decisionOf("prompt", dir, 2, "Ada")...)
	if len(got.Calls) != 2 || got.NoCall != "" || got.Decision == nil {
		t.Fatalf("got %+v", got)
	}
	for i, call := range got.Calls {
		sameRequest := call.System == sent[i].System && call.Request == sent[i].User && string(call.Schema) == sent[i].Schema
		if !sameRequest || *call.Settings.Temperature != 0.5 || call.Settings.Context != sent[i].Context || call.SecondThought != (i == 1) {
			t.Errorf("call %d is %+v", i+1, call)
		}
	}
	text := sh.succeed(decisionOf("prompt", dir, 2, "ada")...).stdout
	for _, part := range []string{sent[0].System, sent[0].User, sent[1].User, sent[0].Schema, "Musing.", `\u001b[2J.`, "second thought"} {
		if !strings.Contains(text, part) {
			t.Errorf("the text lacks %.60q", part)
		}
	}
	if stored := answersIn(dir, "ada")[1].Calls; len(stored[0].Schema)+len(stored[1].Schema) >= len(sent[0].Schema) {
		t.Errorf("the record has the schemas %s and %s", stored[0].Schema, stored[1].Schema)
	}
}

func TestPromptSaysWhyThereWasNoCallAndWhatAModelWouldHaveGot(t *testing.T) {
	sh, server := newShell(t, nil)
	dir := sh.cutShort(server, 6, fake.Tactics, "run", "--shadows", flashLite)
	answers := answersIn(dir, "ela")
	routine := answers[slices.IndexFunc(answers, func(e record.Entry) bool { return e.Decision != nil && e.Decision.Thought.Routine })]
	stored := filepath.Join("testdata", "format1", "runs", "takeover")
	for want, args := range map[ask.NoCall][]string{
		ask.ByBot:   decisionOf("prompt", dir, 2, "ada"),
		ask.ByPlan:  decisionOf("prompt", dir, routine.Turn, "ela"),
		ask.ByHuman: decisionOf("prompt", stored, 1, "ada"),
		ask.NotYet:  decisionOf("prompt", stored, 6, "ada"),
	} {
		got := printed[ask.Transcript](sh, 0, args...)
		if got.NoCall != want || len(got.Calls) > 0 || !strings.Contains(got.WouldBeGiven.Request, "legal_actions") {
			t.Errorf("%v: got %s, want %s", args, got.NoCall, want)
		}
		if text := sh.succeed(args...).stdout; !strings.Contains(text, "No call was made: "+whyNoCall[want]) {
			t.Errorf("%v: the text is %.200s", args, text)
		}
	}
	for seat, turn := range map[engine.SeatID]int{"ada": 2, "ela": routine.Turn} {
		would := printed[ask.Transcript](sh, 0, decisionOf("prompt", dir, turn, seat)...).WouldBeGiven
		sh.askOnce(dir, turn, seat, "ollama:"+string(seat))
		isSeats := func(request fake.Request) bool { return request.Model == string(seat) }
		sent := server.Requests()[slices.IndexFunc(server.Requests(), isSeats)]
		if sent.System != would.System || sent.User != would.Request || sent.Schema != string(would.Schema) {
			t.Errorf("in the place of %s a model was given %+v", seat, sent)
		}
	}
}

func TestATurnIsTheOneThatTheStoryNumbersSo(t *testing.T) {
	sh, _ := newShell(t, nil)
	for name, seat := range map[string]engine.SeatID{"shadows": "ela", "castle": "petr"} {
		dir := filepath.Join("testdata", "format1", "runs", name)
		compared := 0
		for _, entry := range printed[story.Page](sh, 0, "story", dir).Entries {
			if entry.Speaker != seat || entry.Decision == nil || compared == 3 {
				continue
			}
			compared++
			got := printed[ask.Transcript](sh, 0, decisionOf("prompt", dir, entry.Turn, seat)...)
			if !strings.Contains(got.Calls[0].Reply, entry.Text) {
				t.Errorf("in turn %d the story has %q, and the reply is %s", entry.Turn, entry.Text, got.Calls[0].Reply)
			}
		}
		if compared == 0 {
			t.Errorf("the story of %s has no words of %s", name, seat)
		}
	}
}

func TestADecisionThatARunDoesNotHaveIsRefusedWithTheNearest(t *testing.T) {
	sh, _ := newShell(t, nil)
	dir := filepath.Join("testdata", "format1", "runs", "castle")
	const seat = "marek"
	expectRefusal(sh, "did are 9 and 12", decisionOf("prompt", dir, 10, seat)...)
	expectRefusal(sh, "did are 20 and 22", decisionOf("ask", dir, 21, seat, "--players", flashLite)...)
	expectRefusal(sh, "or later; the nearest turn in which they did is 30", decisionOf("prompt", dir, 35, seat)...)
	for _, turn := range []int{-1, 0, 37} {
		expectRefusal(sh, "its turns are 1 to 36", decisionOf("prompt", dir, turn, seat)...)
		expectRefusal(sh, "its turns are 1 to 36", "run", "--from", dir, "--turn", fmt.Sprint(turn))
	}
	expectRefusal(sh, "choose from anastazie, marek", decisionOf("prompt", dir, 1, "ada")...)
	for words, flags := range map[string][]string{
		"only bots and models":  {"--players", "human"},
		"does not play":         {"--players", flashLite + ",bot:camper"},
		"named twice":           {"--players", "bot:random,BOT:random"},
		"from 1 to 1000":        {"--players", "bot:random", "--samples", "0"},
		"price":                 {"--players", "gemini:unpriced"},
		"not a file of replies": {"--players", flashLite, "--resume", filepath.Join(dir, "record.jsonl")},
	} {
		expectRefusal(sh, words, decisionOf("ask", dir, 1, seat, flags...)...)
	}
	if sh.files() != "" {
		t.Error("a refused question has written something")
	}
}

func TestAskGivesTheSpreadOfBotsWithChancesAndWritesNothing(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := sh.summary(0, classic("--shadows", "bot:planner")...)
	before, files := hashOfFolder(run.Run), sh.files()
	answers := answersIn(run.Run, "ada")
	// In the very last turns the outcome is settled, and a difference has no interval.
	last := answers[len(answers)-3]
	args := decisionOf("ask", run.Run, last.Turn, "ada", "--players", "bot:greedy,bot:random", "--samples", "4")
	got := printed[ask.Report](sh, 0, args...)
	same, random := got.Players[0].Actions, got.Players[1].Actions
	if got.Recorded.Ruling != *last.Ruling || !same[0].AsRecorded || *same[0].Chance != *got.Recorded.Chance || got.Playouts == 0 {
		t.Errorf("got %+v", got)
	}
	total := 0
	for _, choice := range random {
		total += choice.Count
		if change := choice.Chance.Change; !choice.AsRecorded && (change.Low >= change.Estimate || change.High <= change.Estimate) {
			t.Errorf("%s has the interval %+v", choice.Words, change)
		}
	}
	if total != 4 || len(random) < 2 {
		t.Errorf("the random bot chose %+v", random)
	}
	if hashOfFolder(run.Run) != before || sh.files() != files {
		t.Error("something was written")
	}
}

func TestAskGivesNoChancesOfAMatchThatAHumanIsStillToFinish(t *testing.T) {
	sh := storedHome(t)
	dir := filepath.Join(sh.home, "runs", "takeover")
	// Without its take-overs, the human has Ada's seat throughout.
	kept := regexp.MustCompile(`{"type":"takeover".*\n`).ReplaceAllString(read(dir, "record.jsonl"), "")
	testenv.Write(t, filepath.Join(dir, "record.jsonl"), kept)
	got := printed[ask.Report](sh, 0, decisionOf("ask", dir, 2, "ela", "--players", "bot:greedy")...)
	if got.Recorded.Chance != nil || !strings.Contains(got.NoChances, "secret") {
		t.Errorf("got %+v", got)
	}
}

func TestAskCallsInParallelWithinTheLimit(t *testing.T) {
	const limit = 3
	var underWay, arrived atomic.Int32
	var full sync.WaitGroup
	full.Add(limit)
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		defer underWay.Add(-1)
		if underWay.Add(1) > limit {
			t.Error("too many requests are under way")
		}
		if arrived.Add(1) <= limit {
			full.Done()
		}
		full.Wait()
		return fake.Play(request)
	})
	sh.addSettings(fmt.Sprintf("concurrent_requests = %d\n", limit))
	dir := filepath.Join("testdata", "format1", "runs", "classic")
	args := decisionOf("ask", dir, 1, "ada", "--no-chances", "--players", flashLite+","+flashLite+"?mind=basic")
	got := printed[ask.Report](sh, 0, args...)
	if got.Calls != 2*ask.DefaultSamples || got.Cost != sh.ledger().Used || got.Cost == 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAskStopsAtItsCapWithWhatItHasAndBuysNoReplyTwice(t *testing.T) {
	sh, server := newShell(t, nil)
	dir := filepath.Join("testdata", "format1", "runs", "classic")
	args := decisionOf("ask", dir, 2, "ela", "--no-chances", "--samples", "12", "--players", flashLite+",bot:greedy")
	estimate := printed[session.Estimate](sh, 0, append(args, "--estimate")...)
	if len(server.Requests()) > 0 || estimate.Calls != 24 || estimate.Likely == 0 || sh.files() != "" {
		t.Fatalf("the estimate is %+v", estimate)
	}

	const budget = 15 * engine.Dollar / 1000
	first := printed[ask.Report](sh, exitPaused, append(args, "--budget", budget.Number())...)
	bought := first.Players[0].Answered
	if bought == 0 || bought == 12 || first.Players[1].Answered != 12 || first.Cost > budget || first.Reason != engine.OverBudget {
		t.Fatalf("got %+v", first)
	}
	testenv.Write(t, first.Replies, read(first.Replies)+`{"format":1,"pla`)
	for range 2 {
		rest := printed[ask.Report](sh, 0, append(args, "--resume", first.Replies)...)
		if rest.Players[0].Answered != 12 || len(server.Requests()) != 12 || rest.Cost != sh.ledger().Used {
			t.Errorf("after %d requests: %+v", len(server.Requests()), rest)
		}
		if rest.Cost > estimate.Likely || rest.Cost < estimate.Likely/4 {
			t.Errorf("it cost %s, and was estimated at %s", rest.Cost, estimate.Likely)
		}
	}
	expectRefusal(sh, "another decision", decisionOf("ask", dir, 3, "ela", "--players", flashLite, "--resume", first.Replies)...)
	testenv.Write(t, first.Replies, strings.ReplaceAll(read(first.Replies), `"format":1`, `"format":2`))
	expectRefusal(sh, "it has format 2", append(args, "--resume", first.Replies)...)
}

func TestAnOutageKeepsAFirstReplyAndStopsNobodyElse(t *testing.T) {
	var mended atomic.Bool
	var firstThoughts atomic.Int32
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		switch {
		case request.Model == "small":
		case !strings.Contains(request.User, `"second_thought"`):
			firstThoughts.Add(1)
			return fake.Reply{Text: "Let me think."}
		case !mended.Load():
			return fake.Reply{Status: http.StatusTooManyRequests, RetryDelay: "600s"}
		}
		return fake.Play(request)
	})
	dir := filepath.Join("testdata", "format1", "runs", "classic")
	args := decisionOf("ask", dir, 2, "ela", "--no-chances", "--samples", "1", "--players", flashLite+",ollama:small")
	stopped := sh.run(args...)
	told := strings.Contains(stopped.stdout, "ollama:small: 1 of 1") && strings.Contains(stopped.stdout, "is not answering")
	if stopped.status != exitPaused || !told || !strings.Contains(stopped.stderr, "--resume") {
		t.Fatalf("got %+v", stopped)
	}
	mended.Store(true)
	got := printed[ask.Report](sh, 0, append(args, "--resume", sh.keptReplies()[0])...)
	if firstThoughts.Load() != 1 || got.Players[0].Answered != 1 || got.Cost != sh.ledger().Used {
		t.Errorf("after %d first thoughts: %+v", firstThoughts.Load(), got)
	}
}

func TestAskBuysNothingThatItCannotKeep(t *testing.T) {
	sh, server := newShell(t, nil)
	writeInHome(sh, "asks", "a file in the folder's place")
	r := sh.run(decisionOf("ask", filepath.Join("testdata", "format1", "runs", "classic"), 1, "ada", "--players", flashLite)...)
	if r.status != exitFailed || !strings.Contains(r.stderr, "cannot keep the replies") || len(server.Requests()) > 0 {
		t.Errorf("got %+v", r)
	}
}

func TestAStrangersRunSetsNeitherPriceNorCapNorSettings(t *testing.T) {
	sh, server := newShell(t, nil)
	dir := sh.cutShort(server, 1, fake.Play, "run", "--seat", "ada="+flashLite, "--seat", "ela="+chatModel)
	honest := sh.askOnce(dir, 1, "ada", flashLite)
	edited := strings.ReplaceAll(read(dir, "record.jsonl"), `"max_output":4096`, `"max_output":60000`)
	testenv.Write(t, filepath.Join(dir, "record.jsonl"), edited)
	sh.addSettings("[[price]]\nmodel = 'gemini-3.5-flash-lite'\ninput = 30\noutput = 25\n")
	asked := len(server.Requests())
	got := sh.askOnce(dir, 1, "ada", flashLite)
	if sent := server.Requests()[asked:]; len(sent) != 1 || sent[0].MaxOutput != 4096 || got.Cost < 10*honest.Cost {
		t.Errorf("%d requests cost %s, and %s at the run's price", len(sent), got.Cost, honest.Cost)
	}
}
