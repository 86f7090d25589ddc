package window_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/game/controls"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/settings"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

func TestCzechAndAKeyAreChosenByKeysAloneAndStay(t *testing.T) {
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{Seed: 1})
	d.SeeWhole("Replays")
	d.TabTo("settings")
	d.SeeWhole("Reduced motion")
	d.TabTo("language.cs")
	d.SeeWhole("Omezit pohyb")
	d.TabTo("keys")
	d.TabTo("key.end_turn.0")
	d.SeeWhole("Stiskni klávesu")
	d.Press(ebiten.KeyTab)
	d.SeeWhole("přiřadit nelze")
	d.Press(ebiten.KeyT)
	d.SeeWhole("„Napsat zprávu“, která má teď klávesu Enter")
	d.Press(ebiten.KeyEscape)
	d.Press(ebiten.KeyEscape)
	d.TabTo("quit")
	d.Await("the window to close", d.Window.Closed)

	home.RealLabels = true
	d = home.OpenMenu(windowtest.Match{Seed: 1})
	d.SeeWhole("Záznamy")
	d.TabTo("play")
	d.TabTo("player.hugo")
	d.SeeWhole("bot:greedy")
	d.TabTo("provider.ollama")
	d.SeeWhole(fake.Version)
	d.Press(ebiten.KeyEscape)
	d.TabTo("as.ela")
	d.Await("Ela to be chosen", func() bool { return d.Offers("player.ada") })
	d.SeeWhole("Hraješ ty")
	d.TabTo("start")
	d.TabTo("place.west")
	d.SeeWhole("Jít: Západní stezka")
	d.Press(ebiten.KeyF1)
	d.SeeWhole("Honička")
	d.Press(ebiten.KeyEscape)
	d.AwaitWidget("commit")
	d.See("Zpráva týmu (Enter)")
	d.Press(ebiten.KeyT)
	d.See("Oskar říká")
	if protocol := testenv.Must(record.GlanceAt(home.Runs()[0])).Protocol; protocol.Language != engine.Czech {
		t.Errorf("the match is in %q", protocol.Language)
	}
}

func TestTheKeysPageFitsInEveryLanguageAndEscapeOnlyCancelsTheWait(t *testing.T) {
	home := newHome(t)
	for _, language := range locale.Languages {
		d := home.OpenMenu(windowtest.Match{})
		d.Click("settings", ui.Sub("language", language), "keys")
		for _, group := range controls.Groups {
			d.Click(ui.Sub("keys.group", group))
			for _, action := range group.Actions() {
				d.AwaitWidget(ui.Sub("key", action) + ".1")
				if d.Says("key_action.") || len(d.Outline.Cut) > 0 {
					t.Fatalf("the page says %q, and cuts %q", d.Outline.Texts, d.Outline.Cut)
				}
			}
		}
		d.Click("key.votes.1")
		d.Press(ebiten.KeyEscape)
		d.Press(ebiten.KeyZ)
		d.Click("key.role.1")
		d.Press(ebiten.KeyH)
		if stored := testenv.Must(settings.Load(home.Home)).Keys; len(stored) != 1 || stored["role"] != "P, H" {
			t.Errorf("the stored keys are %v", stored)
		}
		d.Click("keys.reset_all", "confirm")
		if stored := testenv.Must(settings.Load(home.Home)).Keys; len(stored) != 0 {
			t.Errorf("after the reset they are %v", stored)
		}
	}
}

func TestACapTypedWithADecimalCommaIsSaved(t *testing.T) {
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{})
	d.Click("settings", "cap.match")
	for range len("2.00") {
		d.Press(ebiten.KeyBackspace)
	}
	d.Type("cap.match", "0,12")
	d.ClickAndSee("cap.save", "saved")
	if saved := testenv.Must(settings.Load(home.Home)).MatchCap.Money(); saved != 12*engine.Dollar/100 {
		t.Errorf("the cap is %v", saved)
	}
}

func TestATournamentIsStartedAndAMatchReplayedInTheWindow(t *testing.T) {
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{})
	d.Click("arena")
	d.ClickAndSee("seeds.2", "Matches: 4.")
	d.Click("start")
	d.SeeWhole("more matches of each pairing")
	d.Click("listing.true")
	d.ClickAndSee("match.2", "Turn 1 of 28")
	runs := testenv.Must(filepath.Glob(home.Path("arenas", "*", "runs", "*")))
	if len(runs) != 1 || testenv.Must(record.Verify(runs[0])).Players["ada"] != "bot:random" {
		t.Fatalf("the runs are %v", runs)
	}
	d.Click("menu", "leave", "arena")
	tournamentDir := filepath.Dir(filepath.Dir(runs[0]))
	d.ClickAndSee(ui.Sub("past", filepath.Base(tournamentDir)), "Standings")
}

func TestTheMenuNamesADamagedLhotkaAndWaitsForABusyOverpass(t *testing.T) {
	const damagedMap = `{"format":1,"name":"lho`
	busy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) }))
	defer busy.Close()
	home := newHome(t)
	home.Hosts = content.Hosts{Mirror: busy.URL, Overpass: busy.URL}
	path := testenv.Write(t, home.Path("maps", "lhotka.json"), damagedMap)
	d := home.OpenMenu(windowtest.Match{})
	d.See("Lhotka cannot be opened")
	d.See("lhotka.json")
	d.See("lifelike people")
	d.ClickAndSee("download.details", "Powered by Poly Haven")
	d.ClickAndSee("download", "Waiting for the busy map server")
	d.ClickAndSee("download.cancel", "Download about")
	if string(testenv.Must(os.ReadFile(path))) != damagedMap {
		t.Error("the damaged file was changed")
	}
}

func TestADroppedModelOpensTheAtelierButDoesNotEndAMatch(t *testing.T) {
	glb := testenv.Must(os.ReadFile("../../cmd/stiny/testdata/format1/content/characters/chosen/ada.glb"))
	dropped := fstest.MapFS{"guest.glb": {Data: glb}}
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{})
	home.Drop(dropped)
	d.AwaitWidget("recast.nora")

	d.Click("menu", "play", "start")
	home.Drop(dropped)
	d.AwaitWidget("toast")
	d.AwaitWidget("commit")
}

func TestAGameWithNoScreensIsNeitherOfferedNorOpened(t *testing.T) {
	home := newHome(t)
	run := home.Record(windowtest.Match{Game: castle.ID}).Run
	listed := games.All
	t.Cleanup(func() { games.All = listed })
	games.All = slices.Clone(listed)
	for i := range games.All {
		if games.All[i].Game == castle.ID {
			games.All[i].Screens = nil
		}
	}
	d := home.OpenMenu(windowtest.Match{})
	d.AwaitWidget("game.shadows")
	if d.Offers("game.castle") {
		t.Error("the menu offers it")
	}
	d.Click("replays")
	d.ClickAndSee(ui.Sub("replay", filepath.Base(run)), "has no screens")
}
