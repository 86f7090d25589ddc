package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

func (d *desktop) turn() string {
	return d.outline.Texts[slices.IndexFunc(d.outline.Texts, func(s string) bool { return strings.HasSuffix(s, " of 28") })]
}

// endTurn commits, and waits until the human is asked again or the match ends.
// It reports whether the match goes on.
func (d *desktop) endTurn() bool {
	d.t.Helper()
	turn := d.turn()
	d.click("commit")
	d.await("the turn after "+turn, func() bool {
		if d.offers("skip") {
			d.xdotool("key", "k")
		}
		return d.offers("again") || d.offers("commit") && !d.says(turn)
	})
	return !d.offers("again")
}

func (d *desktop) plan(widget ui.ID, words string) {
	d.t.Helper()
	d.click(widget)
	d.sees(words)
}

// walk ends turns until the route is finished.
func (d *desktop) walk(place ui.ID) {
	d.t.Helper()
	d.plan("place."+place, " m: ")
	for d.endTurn() && d.offers("action.stop") {
	}
}

// finished checks the end screen and the run, and returns the run's events.
func (d *desktop) finished() (record.Summary, string) {
	d.t.Helper()
	summary := testenv.Must(record.Verify(d.runs()[0]))
	if summary.Winner == nil || !d.says(fmt.Sprint("Seed ", summary.Seed)) || summary.Unusable != 0 {
		d.t.Fatalf("the run is %+v, and the screen says %q", summary, d.outline.Texts)
	}
	d.click("leave")
	d.click("quit")
	if status := d.status(); status != 0 {
		d.t.Errorf("exit status %d", status)
	}
	return summary, string(testenv.Must(os.ReadFile(filepath.Join(summary.Run, "events.jsonl"))))
}

func TestAHumanClicksThroughAMatchAsADetective(t *testing.T) {
	d := newDesktop(t)
	d.open("--rules", "classic", "--seed", "7042", "--shadows", "bot:random", "--detectives", "bot:random")
	d.sees("not the real map")
	d.click("play")
	d.click("as.nora")
	d.click("start")
	d.await("the map", func() bool { return d.offers("figure.nora") })
	if d.offers("figure.ela") || d.offers("cast.ela") || d.says("7042") {
		t.Errorf("a Shadow or the seed is on the screen: %+v", d.outline)
	}
	d.click("message")
	d.xdotool("type", "--delay", "40", "I take the park")
	d.sees("I take the park")
	d.click("diary")
	d.xdotool("type", "--delay", "40", "A cold night")
	d.sees("A cold night")
	d.walk("ales")
	d.plan("action.research", "Look this place up")
	d.endTurn()
	d.plan("action.report", "Which source is about Alšovy sady?")
	titles := slices.DeleteFunc(slices.Clone(d.outline.Texts), func(s string) bool {
		return !strings.HasPrefix(s, "The ") || strings.ContainsAny(s, ".:")
	})
	d.plan(ui.ID(fmt.Sprintf("quote.plaque-%d.0", slices.Index(titles[len(titles)-3:], "The lamplighters' bench")+1)), "Report your quotation")
	d.endTurn()
	d.plan("place.west", "Walk to Západní stezka")
	d.plan("action.sprint", "Sprint toward Západní stezka")
	d.endTurn()
	d.plan("action.stop", "Stop here")
	for d.endTurn() {
	}
	summary, events := d.finished()
	for _, want := range []string{
		`{"speaker":"nora","text":"I take the park"}`, `{"author":"nora","text":"A cold night"}`,
		`"token_earned","fact":{"who":"nora"`, `"length_cm":22100,"sprint":true`,
	} {
		if !strings.Contains(events, want) || summary.Players["nora"] != "human" {
			t.Errorf("no %s in the events of %+v", want, summary)
		}
	}
}

// quietNight finds a seed on which Ela wins by some trips, each from a seal to an
// exit, while everyone else stands still.
func quietNight(t *testing.T, d *district.District, trips [][2]ui.ID) engine.Seed {
	for seed := range engine.Seed(100) {
		g := testenv.Must(shadows.New(shadows.Setup{District: d, Rules: shadows.Classic(), Seed: seed}))
		act := func(verb engine.ActionType, target ui.ID) {
			if g.Outcome() == nil {
				g.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: engine.Action{Type: verb, Target: engine.Target(target)}}})
			}
		}
		act(engine.Wait, "")
		for _, trip := range trips {
			for i, verb := range []engine.ActionType{shadows.Take, shadows.Deliver} {
				for act(shadows.Move, trip[i]); g.Outcome() == nil && g.Character("ela").Target != ""; {
					act(engine.Wait, "")
				}
				act(verb, trip[i])
			}
		}
		if outcome := g.Outcome(); outcome != nil && outcome.Winner == shadows.Shadows {
			return seed
		}
	}
	t.Fatalf("on no seed do the trips %v win", trips)
	return 0
}

func TestAHumanClicksThroughAMatchAsAShadowOnLhotka(t *testing.T) {
	newShell(t, func(fake.Request) fake.Reply { return fake.Reply{Text: `{"action": {"type": "wait"}}`} })
	d := newDesktop(t)
	lhotka := testenv.Must(content.Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), content.Cut{})).District
	if err := content.Home(d.home).InstallMap(lhotka); err != nil {
		t.Fatal(err)
	}
	trips := [][2]ui.ID{{"veverka", "west"}, {"sulicka", "north"}}
	d.open("play", "--as", "Ela", "--rules", "classic", "--seed", fmt.Sprint(quietNight(t, lhotka, trips)), "--detectives", flashLite, "--shadows", flashLite)
	d.sees("© OpenStreetMap contributors")
	d.plan("action.false_trail", "Click the place")
	d.plan("place.library", "Lay a false trail to Čítárna")
	d.endTurn()
	for _, trip := range trips {
		d.walk(trip[0])
		d.plan("action.take", "Take the seal")
		d.endTurn()
		if d.sees("with Ela"); d.says("$") {
			t.Errorf("the running cost is on the screen: %q", d.outline.Texts)
		}
		d.walk(trip[1])
		d.plan("action.deliver", "Deliver the seal")
		d.endTurn()
	}
	d.sees("Your team won")
	if summary, events := d.finished(); *summary.Winner != shadows.Shadows || strings.Count(events, `"by":"ela","exit"`) != 2 {
		t.Errorf("got %+v", summary)
	}
}

func TestAnInterruptedHumanResumesInTheWindow(t *testing.T) {
	d := newDesktop(t)
	d.open("play", "--seed", "1", "--rules", "classic", "--detectives", "bot:greedy", "--shadows", "bot:greedy")
	d.plan("action.close_exit", "Click the exit")
	d.plan("place.south", "Close Jižní branka")
	d.endTurn()
	d.click("menu")
	d.click("leave")
	d.plan("continue", "Turn 2 of 28")
	if _ = d.game.Process.Signal(syscall.SIGINT); d.status() != exitPaused {
		t.Errorf("exit status %d", d.status())
	}
	d.open("resume", d.runs()[0])
	d.sees("Turn 2 of 28")
	d.sees("closed until turn 3 ends")
	for d.endTurn() {
	}
	d.finished()
}

func TestASpectatorSeesEveryoneAndPausingStopsTheMatch(t *testing.T) {
	d := newDesktop(t)
	d.open("watch", "--seed", "1", "--rules", "classic", "--detectives", "bot:greedy", "--shadows", "bot:greedy")
	d.plan("pause", "Paused")
	d.await("both teams", func() bool { return d.offers("cast.ada") && d.offers("cast.ela") })
	d.click("step")
	d.plan("tab.diary", "Oskar's diary")
	d.sees("Paused")
	var shown int
	for _, text := range d.outline.Texts {
		if strings.HasSuffix(text, " of 28") {
			testenv.Must(fmt.Sscanf(text, "Turn %d", &shown))
		}
	}
	d.click("menu")
	d.click("leave")
	d.click("quit")
	d.status()
	if summary := testenv.Must(record.Verify(d.runs()[0])); summary.Turns > shown {
		t.Errorf("%d turns were played while turn %d was on the screen", summary.Turns, shown)
	}
}

func TestAWrongKeyStopsAHumansMatchAtOnce(t *testing.T) {
	newShell(t, func(fake.Request) fake.Reply { return fake.Reply{Status: 401} })
	d := newDesktop(t)
	d.open("play", "--shadows", flashLite)
	if d.sees("GEMINI_API_KEY"); len(d.runs()) > 0 {
		t.Errorf("it left %v", d.runs())
	}
}

func TestWithNoDisplayTheWindowlessCommandIsNamed(t *testing.T) {
	t.Setenv("DISPLAY", "")
	sh, _ := newShell(t, nil)
	for _, args := range [][]string{nil, {"play"}, {"watch"}} {
		if r := sh.run(args...); r.status != exitFailed || !strings.Contains(r.stderr, "`stiny run`") || sh.files() != "" {
			t.Errorf("%v: %+v", args, r)
		}
	}
}
