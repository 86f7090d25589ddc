package window_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

const flashLite = "gemini:gemini-3.5-flash-lite"

// newHome has a model that plays by itself.
func newHome(t *testing.T) *windowtest.Home { return windowtest.NewHome(t, &fake.Server{}) }

// newHomeWithReply has a model that always gives one reply.
func newHomeWithReply(t *testing.T, reply fake.Reply) *windowtest.Home {
	return windowtest.NewHome(t, &fake.Server{Script: func(fake.Request) fake.Reply { return reply }})
}

// bothTeams gives every seat of the pursuit to one player.
func bothTeams(player string) map[string]string {
	return map[string]string{"detectives": player, "shadows": player}
}

// trip is the way of a seal, from where it is taken to where it is delivered.
type trip struct{ site, exit string }

// winsAlone reports whether Ela wins by some trips, while everyone else stands still.
func winsAlone(g *shadows.Game, trips []trip) bool {
	act := func(verb engine.ActionType, target string) {
		if g.Outcome() == nil {
			g.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: engine.Action{Type: verb, Target: engine.Target(target)}}})
		}
	}
	walkTo := func(place string) {
		act(shadows.Move, place)
		for g.Outcome() == nil && g.Character("ela").Target != "" {
			act(engine.Wait, "")
		}
	}
	act(engine.Wait, "")
	for _, trip := range trips {
		walkTo(trip.site)
		act(shadows.Take, trip.site)
		walkTo(trip.exit)
		act(shadows.Deliver, trip.exit)
	}
	return g.Outcome() != nil && g.Outcome().Winner == shadows.Shadows
}

func winningSeed(t *testing.T, d *district.District, trips []trip) engine.Seed {
	for seed := range engine.Seed(100) {
		g := testenv.Must(shadows.New(shadows.Setup{District: d, Rules: shadows.Classic(), Seed: seed}))
		if winsAlone(g, trips) {
			return seed
		}
	}
	t.Fatalf("on no seed do the trips %v win", trips)
	return 0
}

func TestAHumanClicksThroughAMatchAsAShadowOnLhotka(t *testing.T) {
	home := newHomeWithReply(t, fake.Reply{Text: `{"action": {"type": "wait"}}`})
	lhotka := testenv.Must(content.Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), content.MapOptions{})).District
	if _, err := home.ReplaceMap(t.Context(), lhotka); err != nil {
		t.Fatal(err)
	}
	trips := []trip{{site: "veverka", exit: "west"}, {site: "sulicka", exit: "north"}}
	seed := winningSeed(t, lhotka, trips)
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: seed, Human: "ela", Players: bothTeams(flashLite)})
	d.See("© OpenStreetMap contributors")
	d.ClickAndSee("action.false_trail", "Click the place")
	d.ClickAndSee("place.library", "Lay a false trail to Čítárna")
	d.EndTurn()
	for _, trip := range trips {
		d.WalkTo(trip.site)
		d.ClickAndSee("action.take", "Take the seal")
		d.EndTurn()
		d.See("with Ela")
		if d.Says("$") {
			t.Errorf("the running cost is on the screen: %q", d.Outline.Texts)
		}
		d.WalkTo(trip.exit)
		d.ClickAndSee("action.deliver", "Deliver the seal")
		d.EndTurn()
	}
	d.See("Your team won")
	summary := d.CheckEndScreen(home.Runs()[0])
	deliveries := strings.Count(windowtest.Events(summary.Run), `"by":"ela","exit"`)
	if *summary.Winner != shadows.Shadows || deliveries != 2 {
		t.Errorf("got %+v", summary)
	}
}

func TestAHumanLeavesContinuesFinishesAndSetsUpAnother(t *testing.T) {
	home := newHome(t)
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: 1, Human: "ada", Players: bothTeams("bot:greedy")})
	d.ClickAndSee("action.close_exit", "Click the exit")
	d.ClickAndSee("place.south", "Close Jižní branka")
	d.EndTurn()
	d.Click("menu", "leave")
	d.ClickAndSee("continue", "Turn 2 of 28")
	d.EndAllTurns()
	d.CheckEndScreen(home.Runs()[0])

	// This match was not set up in the window, so there is no set-up to repeat.
	d.Click("again", "start")
	d.See("Turn 1 of 28")
	d.EndAllTurns()
	d.ClickAndSee("again", "Turn 1 of 28")
	if runs := home.Runs(); len(runs) != 3 {
		t.Errorf("the runs are %v", runs)
	}
}

func TestASpectatorSeesEveryoneAndPausingStopsTheMatch(t *testing.T) {
	home := newHome(t)
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: 1, Players: bothTeams("bot:greedy")})
	d.ClickAndSee("pause", "Paused")
	d.Await("both teams", func() bool { return d.Offers("cast.ada") && d.Offers("cast.ela") })
	d.Click("step")
	d.ClickAndSee("tab.diary", "Oskar's diary")
	d.See("Paused")
	var shown int
	testenv.Must(fmt.Sscanf(d.Turn(), "Turn %d", &shown))
	d.Click("menu", "leave", "quit")
	if summary := testenv.Must(record.Verify(home.Runs()[0])); summary.Turns > shown {
		t.Errorf("%d turns were played while turn %d was on the screen", summary.Turns, shown)
	}
}

func TestAReplayIsScrubbedBackAndPlayedOn(t *testing.T) {
	home := newHome(t)
	original := home.Record(windowtest.Match{Seed: 2})
	d := home.OpenMenu(windowtest.Match{})
	d.ClickAndSee("replays", "bot:planner")
	d.Click(ui.Sub("replay", filepath.Base(original.Run)))
	d.ClickAndSee("pause", "Paused")
	d.Click("timeline.spot")
	d.Await("the middle of the match", func() bool { return !d.Says("Turn 1 of 28") && d.Offers("earlier") })
	if d.Says(locale.Text("journal.empty")) {
		t.Error("the journal is empty in the middle of the match")
	}
	for d.Offers("earlier") {
		turn := d.Turn()
		d.Press(ebiten.KeyComma)
		d.Await("the turn before", func() bool { return d.Turn() != turn })
	}
	d.See("Turn 1 of 28")
	if !d.Says(locale.Text("journal.empty")) {
		t.Error("the journal still has later turns")
	}
	d.ClickAndSee("later", "Turn 2 of 28")
	d.Click("inspect.nora", "take_over")
	d.Await("Nora's turn", func() bool { return d.Offers("commit") && d.Says("Turn 2 of 28") })

	others := slices.DeleteFunc(home.Runs(), func(run string) bool { return run == original.Run })
	fork := testenv.Must(record.Verify(others[0]))
	wantOrigin := record.Origin{Run: filepath.Base(original.Run), Turns: 1}
	wantTakeover := record.Takeover{Turn: 2, Seat: "nora", SawEverything: true}
	if fork.Origin.Run != wantOrigin.Run || fork.Origin.Turns != wantOrigin.Turns || fork.Takeovers[0] != wantTakeover {
		t.Errorf("got %+v", fork)
	}
	if again := testenv.Must(record.Verify(original.Run)); again.StateHash != original.StateHash {
		t.Error("the original has changed")
	}
}

func TestHurryingWalksOnUnasked(t *testing.T) {
	home := newHome(t)
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: 1, Human: "ela", Players: bothTeams("bot:camper")})
	d.ClickAndSee("place.crossroads", " turns, arriving")
	d.Click("hurry")
	d.Await("the next decision", func() bool { return d.Offers("commit") && !d.Says("Turn 1 of 28") })
	game := testenv.Must(record.Read(home.Runs()[0])).Game.(*shadows.Game)
	if game.State.Played < 2 || game.Outcome() != nil {
		t.Errorf("it stopped after %d turns", game.State.Played)
	}
}

func TestHurryingPassesNoTurnBesideASeal(t *testing.T) {
	home := newHomeWithReply(t, fake.Reply{Text: `{"action": {"type": "wait"}}`})
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: 1, Human: "ela", Players: bothTeams(flashLite)})
	d.EndTurn()
	game := testenv.Must(record.Read(home.Runs()[0])).Game.(*shadows.Game)
	d.WalkTo(string(game.Show("ela", false).Own.(*shadows.View).Seals[0].Site))
	turn := d.Turn()
	d.ClickAndSee("hurry", "because you can take the seal")
	if !d.Offers("action.take") || d.Turn() != turn {
		t.Errorf("it went from %q to %q", turn, d.Turn())
	}
}

func TestAHumanProposesAPactThatABotAcceptsAndKeeps(t *testing.T) {
	home := newHome(t)
	home.RealLabels = true
	d := home.OpenMatch(windowtest.Match{Seed: 1, Human: "ada", Players: map[string]string{"shadows": "bot:random"}})
	d.Click("pact.propose", "who.nora")
	d.ClickAndSee("cover.north", "You will propose: Nora covers")
	d.EndTurn()
	d.See("Nora?")
	d.EndTurn()
	d.See("Nora will cover")
	d.Await("the pact on the map", func() bool { return d.Says("exit · Nora") && !d.Says("Nora?") })
}

func TestAHumanAcceptsAModelsPactAndASpectatorReadsItsMind(t *testing.T) {
	const (
		mistake  = `{"action": {"type": "wait"}, "facts": [{"kind": "in_custody", "who": "ela"}]}`
		proposal = `{"action": {"type": "wait"}, "plan": {"type": "patrol", "targets": ["south"]},
			"pact": {"step": "propose", "who": "ada", "covers": "west", "until_turn": 9}}`
		patrol = `{"action": {"type": "wait"}, "plan": {"type": "patrol", "targets": ["south"]}}`
	)
	var hasProposed atomic.Bool
	home := windowtest.NewHome(t, &fake.Server{Script: func(request fake.Request) fake.Reply {
		switch {
		case !strings.Contains(request.User, `"second_thought"`):
			return fake.Reply{Text: mistake}
		case hasProposed.Swap(true):
			return fake.Reply{Text: patrol}
		}
		return fake.Reply{Text: proposal}
	}})
	d := home.OpenMatch(windowtest.Match{Seed: 1, Human: "ada", Players: map[string]string{"shadows": "bot:random", "nora": flashLite}})
	d.EndTurn()
	d.Click("pact.accept")
	d.EndTurn()
	d.See("Ada will cover")
	d.Click("menu", "hand_back", "inspect.nora")
	d.ClickAndSee("inspect.mind", "but in fact: Ela is free")
	d.See("New plan: patrol")
}
