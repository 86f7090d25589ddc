package window_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/seen"
	"stiny/game/settings"
	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

func TestTheOpeningPlaysOnceForEachSideAndAgainFromTheRules(t *testing.T) {
	home := windowtest.NewHome(t, &fake.Server{})
	open := func(seat engine.SeatID) *windowtest.Driver {
		d := home.OpenMatch(windowtest.Match{Seed: 1, Human: seat})
		d.ReadsOpening = true
		return d
	}
	d := open("ada")
	d.SeeWhole("the Shadows mean to steal them")
	d.ClickAndSee("opening.next", "The keepers hid them")
	d.Press(ebiten.KeyEnter)
	d.AwaitWidget("commit")
	d.See("Turn 1 of")
	d.Await("the opening to be noted", func() bool { return seen.Read(home.Home)["opening.detectives"] })

	d = open("nora")
	d.See("You are Nora, the lookout.")
	d.Click("rules", "opening.again")
	d.See("The town's seals")
	d.Press(ebiten.KeyEscape)
	d.AwaitWidget("commit")

	open("ela").See("Unless they are gone")
}

func TestAHintIsNotGivenAgainInAnotherWindow(t *testing.T) {
	const first = "gold is this turn's walk"
	home := windowtest.NewHome(t, &fake.Server{})
	d := home.OpenMatch(windowtest.Match{Seed: 1, Human: "ada"})
	d.See(first)
	d.Click("guide.dismiss")
	d.Await("the hint to be noted", func() bool { return seen.Read(home.Home)["guide.detectives_start"] })

	d = home.OpenMatch(windowtest.Match{Seed: 1, Human: "ada"})
	d.ClickAndSee("overview", "Turn 1 of")
	if d.Says(first) {
		t.Error("the hint came again")
	}
}

func TestTheRulesFitOneCardInEveryLanguage(t *testing.T) {
	for _, language := range locale.Languages {
		home := windowtest.NewHome(t, &fake.Server{})
		testenv.Must(0, settings.Change(home.Home, func(s *settings.Settings) { s.Window.Language = language }))
		d := home.OpenMatch(windowtest.Match{Seed: 1, Human: "ada"})
		d.Click("rules")
		// The mimic's talent comes last, and what is scrolled out of sight is not in the outline.
		lastWords := map[engine.Language]string{engine.English: "or lookout.", engine.Czech: "vůbec."}
		d.AwaitWidget("opening.again")
		if !d.Says(lastWords[language]) {
			t.Errorf("in %s the card ends before its last talent", language)
		}
	}
}

func TestTheEndingSaysWhatThePlayerDid(t *testing.T) {
	home := windowtest.NewHome(t, &fake.Server{})
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: 1, Human: "ada", Players: bothTeams("bot:greedy")})
	d.EndAllTurns()
	d.ClickAndSee("ending.recap", "What you did")
	d.SeeWhole("took a seal")
	if d.Says("Wasted trips") || d.Says("nobody came near") {
		t.Errorf("the screen says %q", d.Outline.Texts)
	}
	d.ClickAndSee("ending.measures", "Wasted trips")
}

func TestALeadersEndingHasEachOfTheThree(t *testing.T) {
	home := windowtest.NewHome(t, &fake.Server{})
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: 1, Leads: "detectives", Players: bothTeams("bot:greedy")})
	d.EndAllTurns()
	d.ClickAndSee("ending.recap", "Who did what Ada Arrests")
	if !d.Says("Viktor Arrests") || !d.Says("Nora Arrests") || d.Says("Thefts") {
		t.Errorf("the screen says %q", d.Outline.Texts)
	}
}

func TestAWinOffersTheNextLevel(t *testing.T) {
	home := newHome(t)
	d := home.OpenMatch(windowtest.Match{Seed: 1, Human: "ela", Players: map[string]string{"detectives": "bot:planner?level=easy"}})
	passTurns(d, "Next level: Normal")
	// A match from the command line leads to the set-up first.
	d.Click("harder", "start")
	d.EndTurn()
	var opponents []string
	for _, run := range home.Runs() {
		opponents = append(opponents, testenv.Must(record.GlanceAt(run)).Protocol.Players[0].Player)
	}
	slices.Sort(opponents)
	if want := []string{"bot:planner?level=easy", "bot:planner?level=normal"}; !slices.Equal(opponents, want) {
		t.Errorf("Ada was played by %q", opponents)
	}
}

func TestTheEndingSaysWhichSideAModelPlayed(t *testing.T) {
	home := windowtest.NewHome(t, &fake.Server{})
	players := map[string]string{"detectives": "bot:greedy", "shadows": "ollama:small?mind=basic"}
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: 1, Human: "ada", Players: players})
	d.EndAllTurns()
	d.See("the Shadows by the model ollama:small.")
	d.SeeWhole("answered as " + fake.Version)
}
