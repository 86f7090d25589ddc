package window_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/career"
	"stiny/game/cases"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/settings"
	"stiny/game/ui"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

// useShortCases replaces the pursuit's book by one whose cases last three turns and give two stars, whatever is played.
// The first is led, and the second and the daily one are played in one seat.
func useShortCases(t *testing.T) []cases.Case {
	onceOver := func(standing cases.Standing) func(engine.Standpoint) cases.Standing {
		return func(known engine.Standpoint) cases.Standing {
			if known.Outcome == nil {
				return cases.Open
			}
			return standing
		}
	}
	short := slices.Clone(games.CasesOf(shadows.ID).All()[:2])
	for i := range short {
		rules := shadows.Night()
		rules.Turns = 3
		c := &short[i]
		c.Rules = rules
		c.Opening = nil
		c.Bots = nil
		c.Team = shadows.Detectives
		c.Seats = []engine.SeatID{"ada"}
		c.Goals[0].Judge = onceOver(cases.Met)
		c.Goals[1].Judge = onceOver(cases.Failed)
		c.Goals[2].Judge = onceOver(cases.Met)
	}
	short[0].Seats = []engine.SeatID{"ada", "viktor", "nora"}
	ofDay := func(day time.Time) cases.Case {
		daily := short[1]
		daily.ID = cases.DailyID(day)
		return daily
	}

	listed := games.All
	t.Cleanup(func() { games.All = listed })
	games.All = slices.Clone(listed)
	games.All[0].Cases = &cases.Book{All: func() []cases.Case { return short }, OfDay: ofDay}
	return short
}

// passTurns ends each turn as it stands, until some words are on the screen.
func passTurns(d *windowtest.Driver, until string) {
	d.T.Helper()
	d.Await(until, func() bool {
		switch {
		case d.Says(until):
			return true
		case d.Offers("commit"):
			d.Press(ebiten.KeyEnter)
		case d.Offers("skip"):
			d.Press(ebiten.KeyK)
		}
		return false
	})
}

func storedRecord(home *windowtest.Home) career.Record {
	return testenv.Must(career.Update(home.Home, nil, games.CasesOf))
}

func TestACaseIsLeftContinuedAndRetriedAndItsStarsOutliveTheRuns(t *testing.T) {
	short := useShortCases(t)
	first := short[0]
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{})
	d.SeeWhole("New here? Begin with “" + first.Title.String())
	d.TabTo("cases")
	d.TabTo(ui.Sub("case", first.ID))
	d.SeeWhole("You lead the team")
	d.TabTo("start")
	d.EndTurn()
	d.See(first.Goals[2].Text.String())
	d.Click("menu", "leave", "continue")
	passTurns(d, "Case solved.")

	d.Click("again")
	passTurns(d, "Your best is 2 stars.")
	d.Click("next_case")
	d.SeeWhole(short[1].Title.String())
	d.Click("back", "back", "quit")

	if err := os.RemoveAll(home.Home.Runs()); err != nil {
		t.Fatal(err)
	}
	d = home.OpenMenu(windowtest.Match{})
	d.SeeWhole("Next: " + short[1].Title.String())
	d.See("2 of 6")
	d.Click("record")
	d.SeeWhole("Leading the team")
	if kept := storedRecord(home); kept.Played() != 2 || kept.Stars(first.ID) != 2 {
		t.Errorf("the record is %+v", kept)
	}
}

func TestTodaysCaseCountsThoughTheWindowClosesBeforeItsEnd(t *testing.T) {
	useShortCases(t)
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{})
	d.Click("today", "start")
	d.EndTurn()
	d.EndTurn()
	d.Press(ebiten.KeyEnter)
	// The window gets no tick while the last turn is played, so it never shows it.
	run := home.Runs()[0]
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if glance, err := record.GlanceAt(run); err == nil && glance.Outcome != nil {
			break
		}
	}
	home.Close()
	if days := storedRecord(home).Days(time.Now()); days.Current != 1 {
		t.Errorf("the streak of days is %+v", days)
	}
	home.OpenMenu(windowtest.Match{}).SeeWhole("Solved")
}

func TestACaseThatWasHandedToABotGivesNoStars(t *testing.T) {
	short := useShortCases(t)
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{})
	d.Click("cases", ui.Sub("case", short[1].ID), "start", "menu", "hand_back")
	passTurns(d, "No stars")
	d.ClickAndSee("cases", "0 of 6")
}

func TestACastleMatchIsCountedOnceAndReplaysAgrees(t *testing.T) {
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{Game: castle.ID, Seed: 1})
	d.Click("record")
	d.SeeWhole("A clean sheet.")
	d.Click("play.castle", "as.klara", "role.faithful", "start")
	d.PlayCastle(func() {})
	wins := 0
	if d.Says("Your team won.") {
		wins = 1
		d.See("Your first win in this game.")
	}
	d.Await("the record", func() bool { return len(storedRecord(home).Matches) == 1 })
	d.Click("leave", "replays")
	d.See(fmt.Sprintf("As one of the faithful you won %d of 1.", wins))
	d.Click("back", "record")
	d.SeeWhole(fmt.Sprintf("Won %d of 1", wins))
	d.See("Klára")

	// A home from before the record has only its runs.
	if err := os.Remove(career.Path(home.Home)); err != nil {
		t.Fatal(err)
	}
	d = home.OpenMenu(windowtest.Match{Game: castle.ID})
	d.ClickAndSee("record", fmt.Sprintf("Won %d of 1", wins))
	if kept := storedRecord(home); kept.Won() != wins || len(kept.Matches) != 1 {
		t.Errorf("the record is %+v", kept)
	}
}

func TestADamagedRecordIsToldOfAndKeptWhileACaseIsPlayed(t *testing.T) {
	const damaged = `{"format": 1, "matches": [`
	useShortCases(t)
	home := newHome(t)
	path := testenv.Write(t, career.Path(home.Home), damaged)
	d := home.OpenMenu(windowtest.Match{})
	d.See("Your record's file is damaged")
	d.Click("toast", "today", "start")
	passTurns(d, "Case solved.")
	d.Click("leave", "record")
	d.SeeWhole(filepath.Base(path))
	if string(testenv.Must(os.ReadFile(path))) != damaged {
		t.Error("the damaged file was changed")
	}
}

func TestEveryCaseFitsItsCardAndItsBriefingInEachLanguage(t *testing.T) {
	for _, language := range locale.Languages {
		home := newHome(t)
		if err := settings.Change(home.Home, func(s *settings.Settings) { s.Window.Language = language }); err != nil {
			t.Fatal(err)
		}
		d := home.OpenMenu(windowtest.Match{})
		d.AwaitWidget("cases")
		d.SeeWhole(locale.Text("casebook.every_day"))
		d.Click("record")
		d.SeeWhole(locale.Text("record.play_first"))
		d.Click("back", "cases")
		d.AwaitWidget("case.daily")
		d.SeeWhole(locale.Text("casebook.play_next"))
		for _, c := range games.CasesOf(shadows.ID).All() {
			d.Click(ui.Sub("case", c.ID))
			d.SeeWhole(locale.Text("casebook.start"))
			d.Click("back")
		}
	}
}

func TestTheGoalsLeaveTheCityMostOfTheWindow(t *testing.T) {
	// A panel has the same size in a larger window.
	const mostCovered = 1280 * 720 * 30 / 100
	const ticksToSettle = 100
	for _, language := range locale.Languages {
		home := newHome(t)
		err := settings.Change(home.Home, func(s *settings.Settings) {
			s.Window.Guide = false
			s.Window.Language = language
		})
		if err != nil {
			t.Fatal(err)
		}
		d := home.OpenMenu(windowtest.Match{})
		for _, c := range games.CasesOf(shadows.ID).All() {
			d.Click("cases", ui.Sub("case", c.ID), "start")
			d.AwaitWidget("commit")
			// The first banner goes meanwhile.
			for range ticksToSettle {
				d.Outline, _ = d.Window.Look()
			}
			if !d.Says(c.Goals[2].Text.String()) || d.Outline.Covered > mostCovered {
				t.Errorf("the panels of %s cover %d pixels, and say %q", c.ID, d.Outline.Covered, d.Outline.Texts)
			}
			d.Click("menu", "leave")
		}
	}
}

func TestALeaderWhoHasContinuedPlaysAgainAsTheLeader(t *testing.T) {
	home := newHome(t)
	d := home.OpenMatch(windowtest.Match{Seed: 1, Leads: shadows.Shadows})
	d.EndTurn()
	home.Close()

	d = home.OpenMenu(windowtest.Match{})
	d.Click("continue")
	passTurns(d, "As a Shadow you won 0 of 1.")
	d.Click("again", "start")
	d.EndTurn()
	for _, run := range home.Runs() {
		players := testenv.Must(record.GlanceAt(run)).Protocol.Players
		if players[3].Player != record.HumanPlayer || players[5].Player != record.HumanPlayer {
			t.Errorf("the players of %s are %+v", run, players)
		}
	}
	if kept := storedRecord(home); kept.Leading().Played() != 1 || len(home.Runs()) != 2 {
		t.Errorf("the record is %+v, and the runs are %v", kept, home.Runs())
	}
}
