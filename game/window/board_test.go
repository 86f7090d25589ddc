package window_test

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/settings"
	"stiny/game/ui"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

// besideThePlaces is on the practice district in a test's window, and on no label.
var besideThePlaces = image.Pt(360, 440)

func TestAClickOnBareGroundPlansAWalkOrSaysWhyNot(t *testing.T) {
	for rules, explanation := range map[engine.RulesName]string{"night": "", "classic": "you walk only to named places"} {
		home := newHome(t)
		d := home.OpenMatch(windowtest.Match{Rules: rules, Seed: 1, Human: "ada", Players: bothTeams("bot:camper")})
		d.AwaitWidget("commit")
		d.Window.Click(image.Pt(20, 505))
		d.See("That is off the board")
		d.Window.Click(besideThePlaces)
		d.See("Walk to ")
		d.See(explanation)
		d.EndTurn()
		d.See("1  Keep walking")
		if run := home.Runs()[0]; d.Says("could not") {
			t.Errorf("the walk failed: %s", windowtest.Events(run))
		}
	}
}

func TestThePanelsLeaveTheCityMostOfTheWindow(t *testing.T) {
	const mostCovered = 1280 * 720 * 30 / 100
	home := newHome(t)
	testenv.Must(0, settings.Change(home.Home, func(s *settings.Settings) { s.Window.Guide = false }))
	d := home.OpenMatch(windowtest.Match{Seed: 1, Human: "ada"})
	d.AwaitWidget("commit")
	if d.Offers("tab.all") || d.Says("bot:") || d.Says("Sharper clue") {
		t.Errorf("the first turn says %q", d.Outline.Texts)
	}
	d.Press(ebiten.KeyDigit2)
	d.See("You have no route")
	d.EndTurn()
	d.EndTurn()
	// A panel has the same size in a larger window.
	d.Await("small panels", func() bool { return d.Offers("tab.all") && d.Outline.Covered < mostCovered })
	d.Press(ebiten.KeyJ)
	d.Await("a tall journal", func() bool { return d.Outline.Covered > mostCovered })
}

func TestARouteOverABridgeIsNamedAndExplained(t *testing.T) {
	d := newHome(t).OpenMenu(windowtest.Match{Seed: 1})
	d.Click("play", "map", "map.oldtown", "start")
	for _, place := range builtin.OldTown().Places {
		if place.Name == "Kamenný most" {
			d.ClickAndSee(ui.Sub("place", place.ID), "over Kamenný most")
		}
	}
	d.See("On a bridge, nobody")
}

func TestARealMapIsDownloadedFromItsCardWithoutTheRestOfTheContent(t *testing.T) {
	land := windowtest.NewLand(t, windowtest.Town(builtin.Lhotka().Origin, 13))
	home := newHome(t)
	home.Hosts = land.Hosts()
	d := home.OpenMenu(windowtest.Match{})
	d.Click("play", "map")
	d.See("for both maps")
	d.ClickAndSee("map.lhotka", "Hills, ")
	if land.Asked.Load() > 0 || d.Says("Materials") {
		t.Errorf("a server was asked before the click, or the question is %q", d.Outline.Texts)
	}
	d.Click("confirm")
	d.Await("the set-up", func() bool { return d.Offers("start") && d.Says("Lhotka and Krč") })
	if installed(home, content.LhotkaName).Heights == nil {
		t.Error("it has no hills")
	}
	// The server knows nothing of Prague.
	d.Click("map", "map.praha", "confirm")
	d.See("could not be downloaded")
}

func TestTheChosenMapIsRemovedAndAnotherTakesItsPlace(t *testing.T) {
	home := newHome(t)
	installFlat(t, home, townFile, content.MapOptions{})
	d := home.OpenMenu(windowtest.Match{})
	d.Click("play", "map", "map.town", "map")
	d.AwaitWidget("remove.town")
	if d.Offers("remove.practice") || d.Offers("remove.praha") {
		t.Errorf("it offers %v", d.Outline.Widgets)
	}
	d.Click("remove.town", "confirm")
	d.Await("the list without it", func() bool { return d.Says("town.json.removed") && !d.Offers("map.town") })
	d.ClickAndSee("back", "Practice district")
	if slices.Contains(home.Maps(), "town") || testenv.Must(settings.Load(home.Home)).Window.Map != builtin.PracticeName {
		t.Error("it is still installed or chosen")
	}
}

func TestALinkToAWholeCountryIsWarnedOf(t *testing.T) {
	home, _ := newHomeWithLand(t)
	d := home.OpenMenu(windowtest.Match{})
	d.Click("own_place")
	for link, words := range map[string]string{
		"https://www.openstreetmap.org/#map=5/41.39/2.17":  "zoomed far out, and its middle is 41.3900° N",
		"https://www.google.com/maps/@42.39,2.17,6.5z":     "zoomed far out, and its middle is 42.3900° N",
		"https://mapy.com/en/zakladni?x=2.17&y=43.39&z=8":  "zoomed far out, and its middle is 43.3900° N",
		"https://www.openstreetmap.org/#map=15/44.39/2.17": "will be at 44.3900° N",
	} {
		d.Click("place")
		d.Press(ebiten.KeyControlLeft, ebiten.KeyA)
		d.Window.Type(link)
		d.SeeWhole(words)
	}
}

func TestADownloadThatIsNoMapIsNotCalledAFile(t *testing.T) {
	for _, answer := range [][]byte{nil, townFile[:len(townFile)/2]} {
		home := newHome(t)
		home.Hosts = windowtest.NewLand(t, answer).Hosts()
		d := home.OpenMenu(windowtest.Match{})
		d.Click("own_place")
		d.Window.Type(townLink)
		d.ClickAndSee("make", "The map could not be made")
		if d.Says("file") {
			t.Errorf("the form says %q", d.Outline.Texts)
		}
	}
}
