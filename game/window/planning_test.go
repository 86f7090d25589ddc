package window_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/settings"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

// pursuit is a match in the window, whose record the test may read.
type pursuit struct {
	*windowtest.Driver
	home *windowtest.Home
}

// openAmongStatues opens a match in which all whom the human does not play stand still.
func openAmongStatues(t *testing.T, m windowtest.Match) pursuit {
	home := newHomeWithReply(t, fake.Reply{Text: `{"action": {"type": "wait"}}`})
	m.Players = bothTeams(flashLite)
	p := pursuit{Driver: home.OpenMatch(m), home: home}
	p.AwaitWidget("commit")
	return p
}

func (p pursuit) game() *shadows.Game {
	return testenv.Must(record.Read(p.home.Runs()[0])).Game.(*shadows.Game)
}

// nearest is the place closest to a character, among those that are wanted.
func (p pursuit) nearest(seat engine.SeatID, wanted func(district.Place) bool) district.Place {
	g := p.game()
	from := g.Character(seat).Position
	places := slices.DeleteFunc(slices.Clone(g.District.Places), func(place district.Place) bool {
		return !wanted(place) || from == district.At(place.Node)
	})
	return slices.MinFunc(places, func(a, b district.Place) int {
		return int(g.District.Walk(from, a.Node) - g.District.Walk(from, b.Node))
	})
}

func (p pursuit) nearestSeal(seat engine.SeatID) district.Place {
	seals := p.game().State.Seals
	return p.nearest(seat, func(place district.Place) bool {
		return slices.ContainsFunc(seals, func(seal shadows.Seal) bool { return seal.Site == place.ID })
	})
}

// distant is a place that takes a character more than three turns to reach.
func (p pursuit) distant(seat engine.SeatID) district.Place {
	g := p.game()
	return p.nearest(seat, func(place district.Place) bool {
		return g.District.Walk(g.Character(seat).Position, place.Node) > 4*g.Rules.Walk
	})
}

func (p pursuit) requireEvents(wanted ...string) {
	p.T.Helper()
	events := windowtest.Events(p.home.Runs()[0])
	for _, want := range wanted {
		if !strings.Contains(events, want) {
			p.T.Errorf("no %s in %s", want, events)
		}
	}
}

func TestAShadowLaysATrailOnTheWayAndThenHides(t *testing.T) {
	p := openAmongStatues(t, windowtest.Match{Seed: 1, Human: "ela"})
	if p.Offers("action.search") || p.Offers("action.pass") || p.Offers("action.climb") {
		t.Errorf("the courier is offered %v", p.Outline.Widgets)
	}
	goal := p.distant("ela")
	p.Click(ui.Sub("place", goal.ID), "action.false_trail")
	p.ClickAndSee("place.north", ", and walk to "+goal.Name)
	p.EndTurn()
	if ela := p.game().Character("ela"); ela.Target != engine.Target(goal.ID) || !ela.TrailUsed {
		t.Fatalf("Ela is %+v", ela)
	}
	p.See("silent")

	p.Press(ebiten.KeyDigit9)
	p.See("Click another hideout")
	hideout, _ := p.FirstOffered("place.j")
	p.Click(hideout)
	p.EndTurn()
	p.See("1  Stay hidden")
	p.requireEvents(`"hideout":"` + strings.TrimPrefix(string(hideout), "place.") + `"`)
}

func TestTheCatClimbs(t *testing.T) {
	p := openAmongStatues(t, windowtest.Match{Seed: 1, Human: "hugo"})
	p.Click(ui.Sub("place", p.distant("hugo").ID))
	for !p.Offers("action.climb") {
		if !p.EndTurn() {
			t.Fatal("there was never a block to climb")
		}
	}
	p.ClickAndSee("action.climb", "Click where to land")
	landing, _ := p.FirstOffered("place.j")
	p.ClickAndSee(landing, "Climb across the block")
	p.EndTurn()
	if hugo := p.game().Character("hugo"); hugo.ClimbsUsed != 1 || ui.Sub("place", shadows.TargetAt(hugo.Position.To)) != landing {
		t.Errorf("Hugo is %+v", hugo)
	}
}

func TestADetectiveSearchesOnTheWayAndEarnsSprintsFromAPlaque(t *testing.T) {
	p := openAmongStatues(t, windowtest.Match{Seed: 1, Human: "ada"})
	memorial := p.nearest("ada", func(place district.Place) bool { return place.Is(district.Memorial) })
	p.Click("action.search")
	p.ClickAndSee(ui.Sub("place", memorial.ID), "Search on the way to "+memorial.Name)
	for p.EndTurn() && p.Offers("action.stop") {
		continue
	}
	p.requireEvents(`"searched"`)

	p.See("Read the plaques: +")
	if p.Says("Which plaque describes") {
		t.Error("the plaques open unasked")
	}
	p.ClickAndSee("action.research", "Which plaque describes")
	p.Press(ebiten.KeyEscape)
	p.Await("the plaques to close, and no menu", func() bool { return !p.Says("Which plaque describes") && !p.Offers("leave") })
	p.ClickAndSee("action.research", "Which plaque describes")
	if !p.Offers("compass") || !p.Offers("place.north") {
		t.Errorf("the map or its north is hidden: %v", p.Outline.Widgets)
	}
	g := p.game()
	for _, plaque := range g.View("ada").Situation.Plaques {
		if plaque.Excerpt == shadows.Describe(g.District, memorial, engine.English) {
			p.ClickAndSee(ui.Sub("plaque", plaque.Source), "Choose the plaque")
		}
	}
	p.EndTurn()
	if got := p.game().Character("ada").Tokens; got != g.Rules.StartTokens+g.Rules.Reward || p.Says("token") {
		t.Errorf("Ada has %d sprints, and the screen says %q", got, p.Outline.Texts)
	}
}

func TestQuietTurnsPassUntilThereIsNewsOrAKey(t *testing.T) {
	p := openAmongStatues(t, windowtest.Match{Rules: "classic", Seed: 1, Human: "ela"})
	p.Click(ui.Sub("place", p.distant("ela").ID), "commit")
	p.See("Turn 2 passes by itself")
	p.Press(ebiten.KeyK)
	p.See("Time to decide: a new clue.")
	played := p.game().State.Played
	if played != shadows.Classic().ClueEvery {
		t.Fatalf("it stopped after turn %d", played)
	}
	p.Click("commit")
	p.Press(ebiten.KeyZ)
	p.Await("the next decision", func() bool { return p.Offers("commit") })
	if got := p.game().State.Played; got != played+1 || p.Says("Time to decide") {
		t.Errorf("after a key it stopped after turn %d, and says %q", got, p.Outline.Texts)
	}
}

func TestALeaderPlansThreeRoutesAndPassesASeal(t *testing.T) {
	p := openAmongStatues(t, windowtest.Match{Seed: 1, Leads: shadows.Shadows})
	if p.Offers("message") || p.Offers("pact.propose") || p.Offers("order.hugo") {
		t.Errorf("a leader is offered %v", p.Outline.Widgets)
	}
	cache := p.nearestSeal("ela")
	for _, name := range []string{"Ela", "Hugo"} {
		p.See(name + " →")
		p.Click(ui.Sub("place", cache.ID))
	}
	p.See("Oskar →")
	p.Click("cast.ela", "cast.ela", "cast.oskar")
	if p.Offers("minimap" + ui.Spot) {
		t.Error("selecting has moved the camera in")
	}
	p.Click("action.hide")
	p.Await("every order", func() bool { return !p.Says("Needs an order") })
	isThere := func(seat engine.SeatID) bool { return p.game().Character(seat).Position == district.At(cache.Node) }
	for !isThere("ela") || !isThere("hugo") {
		if !p.EndTurnAndWatch() {
			t.Fatal("they never arrived")
		}
	}

	p.Click("cast.ela", "action.take")
	p.EndTurn()
	p.Click("cast.ela")
	p.See("in reach")
	p.ClickAndSee("action.pass", "Pass the seal to Hugo")
	p.Press(ebiten.KeyN)
	p.ClickAndSee(ui.Sub("place", p.distant("hugo").ID), "m with the seal")
	p.EndTurn()
	p.See("with Hugo")
}

func TestALeaderIsSetUpLeavesContinuesFinishesAndPlaysAgain(t *testing.T) {
	home := newHome(t)
	p := pursuit{Driver: home.OpenMenu(windowtest.Match{Seed: 1}), home: home}
	p.Click("play", "as.hugo", "leads.true")
	p.SeeWhole("Climbs across a block")
	p.ClickAndSee("start", "Needs an order")
	p.EndTurn()
	p.Click("menu", "leave", "continue")
	p.See("Ela →")
	p.EndAllTurns()
	summary := p.CheckEndScreen(home.Runs()[0])
	if summary.Players["ela"] != "human" || summary.Players["hugo"] != "human" || summary.Players["oskar"] != "human" {
		t.Errorf("the run is %+v", summary)
	}
	p.Click("again", "start")
	p.AwaitWidget("next_character")
}

// Ela's view is the leader's first, so hers is the arrest that could leave the others unasked.
func TestALeaderPlaysOnWhileTheFirstCharacterIsInCustody(t *testing.T) {
	p := openAmongStatues(t, windowtest.Match{Seed: 1, Leads: shadows.Shadows})
	g := p.game()
	p.Click(ui.Sub("place", g.District.AreaOf(g.District.PointOf(g.Character("ada").Position))))
	for p.EndTurn() && p.game().Character("ela").Custody == nil {
		if p.Offers("figure.ada") {
			p.Click("cast.ela", "figure.ada")
		}
	}
	if !p.Offers("commit") || p.Offers("cast.ela") || p.Says("Ela →") {
		t.Fatalf("the screen says %q", p.Outline.Texts)
	}
	for p.game().Character("ela").Custody != nil {
		p.EndTurn()
	}
	p.See("Ela →")
}

func TestALeaderTakesOverOneCharacterOrHandsBack(t *testing.T) {
	for button, after := range map[ui.ID]ui.ID{"take.ada": "order.nora", "take.nora": "order.ada", "hand_back": "inspect.ela"} {
		d := newHome(t).OpenMatch(windowtest.Match{Seed: 1, Leads: shadows.Detectives})
		d.EndTurn()
		d.Click("menu", button)
		d.AwaitWidget(after)
		if d.Offers("next_character") {
			t.Errorf("after %s the team is still led", button)
		}
	}
}

func TestALeadersPanelsLeaveTheCityMostOfTheWindow(t *testing.T) {
	const mostCovered = 1280 * 720 * 30 / 100
	home := newHome(t)
	testenv.Must(0, settings.Change(home.Home, func(s *settings.Settings) { s.Window.Guide = false }))
	d := home.OpenMatch(windowtest.Match{Seed: 1, Leads: shadows.Shadows})
	for range shadows.Night().ClueEvery {
		d.EndTurn()
	}
	// A panel has the same size in a larger window.
	d.Await("small panels", func() bool { return d.Offers("journal.fold") && d.Outline.Covered < mostCovered })
}
