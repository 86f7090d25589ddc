package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"stiny/ai/provider"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// press reaches a widget by Tab alone.
func (d *desktop) press(id ui.ID) {
	d.t.Helper()
	d.await(string(id), func() bool { return d.offers(id) })
	for tabs := 0; d.outline.Cursor != id; tabs++ {
		if tabs > 80 {
			d.t.Fatalf("Tab never reaches %s", id)
		}
		was := d.outline.Cursor
		d.xdotool("key", "Tab")
		d.await("the cursor to move", func() bool { return d.outline.Cursor != was })
	}
	d.xdotool("key", "space")
}

// whole requires that no text on the screen is shortened.
func (d *desktop) whole(words string) {
	d.t.Helper()
	if d.sees(words); len(d.outline.Cut) > 0 {
		d.t.Errorf("beside %q, these do not fit: %q", words, d.outline.Cut)
	}
}

func TestASpectatorTakesOverHandsBackQuitsAndContinues(t *testing.T) {
	d := newDesktop(t)
	d.open("--seed", "1", "--detectives", "bot:camper", "--shadows", "bot:random")
	d.click("watch")
	d.click("start")
	d.plan("pause", "Paused")
	d.click("eyes.detectives")
	d.await("the Shadows to vanish", func() bool { return d.says("Not seen") && !d.offers("cast.ela") })
	d.plan("inspect.hugo", "Play as Hugo")
	d.plan("inspect.prompt", "No model plays")
	d.click("take_over")
	d.await("Hugo's turn", func() bool { return d.offers("commit") && !d.offers("inspect.ada") })
	d.click("order.ela")
	d.plan("place.west", "Ela, go to Západní stezka.")
	d.endTurn()
	d.click("menu")
	d.click("leave")
	d.click("quit")
	d.status()

	d.open()
	d.click("continue")
	d.sees("Ela, go to Západní stezka.")
	d.await("Hugo's turn", func() bool { return d.offers("commit") })
	d.click("menu")
	d.click("hand_back")
	d.await("everyone", func() bool { return d.offers("inspect.ada") })
	d.click("menu")
	d.click("leave")
	d.click("quit")
	d.status()
	summary := testenv.Must(record.Verify(d.runs()[0]))
	if got := summary.Takeovers; len(got) != 2 || got[0].Seat != "hugo" || !got[0].SawEverything || got[1].Seat != "" || got[1].Turn != got[0].Turn+1 {
		t.Errorf("got %+v", got)
	}
	if events := string(testenv.Must(os.ReadFile(filepath.Join(summary.Run, "events.jsonl")))); !strings.Contains(events, `"kind":"order"`) {
		t.Error("the order has no signal")
	}
}

func TestAReplayIsScrubbedBackAndPlayedOn(t *testing.T) {
	d := newDesktop(t)
	original := shell{t, d.home}.summary(0, "run", "--seed", "2")
	d.open()
	d.plan("replays", "bot:planner")
	d.click("replay." + ui.ID(filepath.Base(original.Run)))
	d.plan("pause", "Paused")
	d.click("timeline.spot")
	d.await("the middle of the match", func() bool { return d.says("A clue") && d.offers("earlier") })
	for d.offers("earlier") {
		turn := d.turn()
		d.xdotool("key", "comma")
		d.await("the turn before", func() bool { return d.turn() != turn })
	}
	if d.sees("Turn 1 of 28"); d.says("A clue") {
		t.Error("the journal still has later turns")
	}
	d.plan("later", "Turn 2 of 28")
	d.click("inspect.nora")
	d.click("take_over")
	d.await("Nora's turn", func() bool { return d.offers("commit") && d.says("Turn 2 of 28") })
	runs := slices.DeleteFunc(d.runs(), func(run string) bool { return run == original.Run })
	fork := testenv.Must(record.Verify(runs[0]))
	if *fork.Origin != (record.Origin{Run: filepath.Base(original.Run), Turns: 1}) || fork.Takeovers[0] != (record.Takeover{Turn: 2, Seat: "nora", SawEverything: true}) {
		t.Errorf("got %+v", fork)
	}
	if again := testenv.Must(record.Verify(original.Run)); again.StateHash != original.StateHash {
		t.Error("the original has changed")
	}
}

func TestCzechIsChosenByKeysAloneAndStays(t *testing.T) {
	newShell(t, nil)
	d := newDesktop(t)
	d.open("--seed", "1")
	d.whole("Replays")
	d.press("settings")
	d.whole("Reduced motion")
	d.press("language.cs")
	d.whole("Omezit pohyb")
	d.xdotool("key", "Escape")
	d.press("quit")
	d.status()

	d.open("--seed", "1")
	d.whole("Záznamy")
	d.press("play")
	d.press("player.hugo")
	d.whole("bot:greedy")
	d.press("provider.ollama")
	d.whole(fake.Version)
	d.xdotool("key", "Escape")
	d.press("as.ela")
	d.await("Ela to be chosen", func() bool { return d.offers("player.ada") })
	d.whole("Za tuto postavu")
	d.press("start")
	d.press("place.west")
	d.whole("Jít: Západní stezka")
	d.xdotool("key", "F1")
	d.whole("Honička")
	d.xdotool("key", "Escape")
	d.await("the map", func() bool { return d.offers("commit") })
	d.xdotool("key", "Return")
	d.sees("Hugo říká")
	if protocol := testenv.Must(record.GlanceAt(d.runs()[0])).Protocol; protocol.Language != "cs" {
		t.Errorf("the match is in %q", protocol.Language)
	}
}

func TestTheWindowAnswersWhileAModelThinks(t *testing.T) {
	newShell(t, func(fake.Request) fake.Reply { return fake.Reply{Stall: true} })
	d := newDesktop(t)
	d.open("watch", "--shadows", flashLite)
	d.sees("thinking…")
	d.await("the map", func() bool { return d.offers("figure.ada") })
	before := d.outline.Widgets["figure.ada"]
	d.click("cast.ada")
	d.await("the camera to move", func() bool { return d.offers("minimap.spot") && d.outline.Widgets["figure.ada"] != before })
	d.plan("rules", "Hidden seals")
	d.sees("Turn 1 of 28")
}

func TestASpentBudgetIsRaisedFromItsDialog(t *testing.T) {
	newShell(t, func(fake.Request) fake.Reply {
		return fake.Reply{Text: `{"action": {"type": "wait"}, "message": "<b>{{.Who}}</b> \u0007\u202e 🙂"}`, Reasoning: "Weighing it up."}
	})
	d := newDesktop(t)
	d.open("watch", "--shadows", flashLite, "--budget", "0.000001")
	d.sees("Nothing is lost")
	d.click("onward")
	d.sees("<b>{{.Who}}</b>")
	d.plan("inspect.ela", "The latest call")
	d.plan("inspect.reasoning", "Weighing it up.")
	d.plan("inspect.reply", `{"action": {"type": "wait"}`)
}

func TestAPastedKeyIsTestedAndPlayedWithAndNeverShown(t *testing.T) {
	_, model := newShell(t, nil)
	t.Setenv("ANTHROPIC_API_KEY", "")
	d := newDesktop(t)
	d.open()
	const key = "pasted-key"
	clipboard := exec.Command(testenv.Program(t, "xclip"), "-quiet", "-selection", "clipboard")
	clipboard.Env, clipboard.Stdin = d.env, strings.NewReader(key+"\n")
	if err := clipboard.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = clipboard.Process.Kill()
		_ = clipboard.Wait()
	})
	d.click("settings")
	d.click("providers")
	d.plan("provider.anthropic", "Get a key at")
	d.click("key.anthropic")
	d.await("the field", func() bool { return !d.says("Paste with") })
	d.xdotool("key", "ctrl+v")
	d.sees(strings.Repeat("•", len([]rune(key))))
	d.plan("keep.anthropic", "The key works. There is no keyring")
	d.sees("The key is kept until this window closes")
	d.xdotool("key", "Escape")
	d.await("the settings", func() bool { return d.offers("providers") })
	d.xdotool("key", "Escape")
	d.click("watch")
	d.click("player.ada")
	d.plan("provider.anthropic", "Likely cost of a match, 3 seats")
	d.plan("pick.anthropic:claude-haiku-5-5", "Models will cost about")
	d.plan("start", "Scripted reply")
	if asked := model.Requests()[0]; asked.Key != key || asked.Model != "claude-haiku-5-5" {
		t.Errorf("it asked %+v", asked)
	}
	if d.says(key) {
		t.Error("the key is on the screen")
	}
}

func TestWithNoKeyALocalModelIsDownloadedAndPlays(t *testing.T) {
	finish := make(chan struct{})
	model := &fake.Server{Models: []string{}, Pulling: func() { <-finish }}
	newShellAt(t, model)
	finishPull := sync.OnceFunc(func() { close(finish) })
	t.Cleanup(finishPull)
	for _, p := range provider.BuiltIn() {
		if p.Key != "" {
			t.Setenv(string(p.Key), "")
		}
	}
	d := newDesktop(t)
	d.open()
	d.click("watch")
	d.click("player.ada")
	d.whole("No model is ready.")
	d.click("provider.ollama")
	d.whole("Ollama is running, and has no model yet.")
	d.plan("pull.qwen3.5:4b", "1000 of 2000 MB")
	finishPull()
	d.plan("pick.ollama:qwen3.5:4b", "These players cost nothing.")
	d.plan("start", "Scripted reply")
	if asked := model.Requests()[0]; asked.Model != "qwen3.5:4b" || asked.Key != "" {
		t.Errorf("it asked %+v", asked)
	}
}

func TestHurryingWalksOnUnasked(t *testing.T) {
	d := newDesktop(t)
	d.open("play", "--as", "ela", "--rules", "classic", "--seed", "1", "--shadows", "bot:camper", "--detectives", "bot:camper")
	d.plan("place.crossroads", " turns, arriving")
	d.click("hurry")
	d.await("the next decision", func() bool { return d.offers("commit") && !d.says("Turn 1 of 28") })
	run := testenv.Must(record.Read(d.runs()[0]))
	if game := run.Game.(*shadows.Game); game.State.Played < 2 || game.Outcome() != nil {
		t.Errorf("it stopped after %d turns", game.State.Played)
	}
}
