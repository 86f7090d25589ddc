package window_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/ai/chances"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

const chancesTitle = "Chances if bots played on"

func newHomeWithChances(t *testing.T, server *fake.Server) *windowtest.Home {
	home := windowtest.NewHome(t, server)
	home.ChancesBudget = 100
	return home
}

func showsPercentage(d *windowtest.Driver) bool {
	return slices.ContainsFunc(d.Outline.Texts, func(text string) bool { return strings.HasSuffix(text, "%") })
}

func hasCache(run string) bool {
	_, err := os.Stat(filepath.Join(run, chances.CacheFile))
	return err == nil
}

func expectNoChances(t *testing.T, d *windowtest.Driver, run string) {
	t.Helper()
	d.AwaitWidget("commit")
	_, offered := d.FirstOffered("chances.")
	if offered || d.Says(chancesTitle) || showsPercentage(d) || hasCache(run) {
		t.Errorf("a player has chances in mid-match: %q", d.Outline.Texts)
	}
	if _, err := chances.Open(run); !errors.Is(err, chances.ErrSecret) {
		t.Errorf("opening their run gives %v", err)
	}
}

func TestChancesLeaveWithTheSpectatorWhoTakesASeatAndComeBackAtTheEnd(t *testing.T) {
	home := newHomeWithChances(t, &fake.Server{})
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: 1, Players: bothTeams("bot:greedy")})
	d.Click("pause")
	d.Await("a live chance", func() bool { return d.Says(chancesTitle) && showsPercentage(d) })
	run := home.Runs()[0]

	d.Click("menu", "take.ada")
	expectNoChances(t, d, run)
	d.EndTurn()
	expectNoChances(t, d, run)

	d.Click("menu", "leave", "replays")
	if d.See("Continue"); d.Offers(ui.Sub("replay", filepath.Base(run))) || hasCache(run) {
		t.Error("the library offers a way to the chances")
	}
	// The command line opens the replay of any run.
	d = home.OpenReplay(run)
	d.See(locale.Text("chances.secret"))
	if showsPercentage(d) {
		t.Errorf("the replay says %q", d.Outline.Texts)
	}

	d = home.OpenMenu(windowtest.Match{})
	d.Click("continue")
	expectNoChances(t, d, run)
	d.EndAllTurns()
	d.Await("the review", func() bool { return d.Says(chancesTitle) && !d.Says(locale.Text("chances.working")) })
	if !hasCache(run) || !d.Says(" move") {
		t.Errorf("the end screen says %q", d.Outline.Texts)
	}
}

func TestATurningPointOfAReplayIsClickedToSeeIt(t *testing.T) {
	home := newHomeWithChances(t, &fake.Server{})
	home.ChancesBudget = 200
	run := testenv.Must(chances.Open(home.Record(windowtest.Match{Rules: "classic", Seed: 2, Players: bothTeams("bot:greedy")}).Run))
	run.Budget = home.ChancesBudget
	swings := testenv.Must(run.Analyse(t.Context())).InOrderOfTime().TurningPoints
	if len(swings) == 0 {
		t.Fatal("the match has no turning point, so the test needs another seed")
	}
	d := home.OpenReplay(run.Dir)
	d.Click("pause", "chances.mark.1")
	d.See(fmt.Sprintf("Turn %d of 28", swings[0].Last+1))
	d.See(fmt.Sprintf("after turn %d", swings[0].Last))
}

func TestASpectatorWhoHidesTheRolesSeesNoChances(t *testing.T) {
	d := newHomeWithChances(t, &fake.Server{}).OpenMatch(windowtest.Match{Game: castle.ID, Rules: "classic", Seed: 3})
	d.Click("pause")
	d.Await("a live chance", func() bool { return showsPercentage(d) })
	d.ClickAndSee("roles", locale.Text("chances.hidden"))
	if showsPercentage(d) {
		t.Errorf("the screen says %q", d.Outline.Texts)
	}
}

func TestAModelIsAskedTheSameWhetherOrNotASpectatorSeesChances(t *testing.T) {
	m := windowtest.Match{Rules: "classic", Seed: 1, Players: map[string]string{"ada": "ollama:small?mind=basic"}}
	unwatched, watched := &fake.Server{}, &fake.Server{}
	windowtest.NewHome(t, unwatched).Record(m)
	d := newHomeWithChances(t, watched).OpenMatch(m)
	d.Await("a live chance", func() bool { return showsPercentage(d) })
	asked := len(watched.Requests())
	d.Await("two more turns", func() bool {
		d.Press(ebiten.KeyK)
		return len(watched.Requests()) >= asked+2
	})
	for i, request := range watched.Requests() {
		if usual := unwatched.Requests()[i]; request.System != usual.System || request.User != usual.User {
			t.Fatalf("request %d was %s, and with no spectator %s", i+1, request.User, usual.User)
		}
	}
}
