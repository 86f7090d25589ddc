package window_test

import (
	"testing"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/tournament"
	"stiny/game/ui"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

func TestStandingsSayWhoIsBestAndFitInBothLanguages(t *testing.T) {
	const longName = "gemini:gemini-3.5-flash-lite"
	home := newHome(t)
	entry := tournament.Entry{
		Rules:   "classic",
		Players: []string{"bot:planner", "bot:planner?level=easy", "bot:greedy", "bot:camper", "bot:random", longName},
		Matches: new(1),
	}
	entered := testenv.Must(tournament.New(entry, home.Home, testenv.Must(session.OpenProfile(home.Home))))
	book := testenv.Must(arena.Open(home.Path("arenas", "six"), entered.Plan, entered.District, arena.Whole))
	defer book.Close()
	addResults(t, book)

	want := map[engine.Language][]string{
		engine.English: {"bot:planner leads, but that may be luck", "$12.00 (262.01 CZK)", longName + " answered as other"},
		engine.Czech:   {"Vede bot:planner, ale může to být náhoda", "12,00 USD (262,01 Kč)", "se hlásil jako other"},
	}
	defer locale.Use(engine.English)
	for _, language := range locale.Languages {
		d := home.OpenMenu(windowtest.Match{})
		locale.Use(language)
		d.Click("arena", ui.Sub("past", "six"))
		for _, words := range want[language] {
			d.SeeWhole(words)
		}
		home.Close()
	}
}

// addResults has the earlier player of each pairing win, and every team cost $12. The last player's server answers as "other".
func addResults(t *testing.T, book *arena.Book) {
	teams := [2]engine.Team{"detectives", "shadows"}
	fixtureOf := book.Plan.Fixtures()
	for match := range book.Plan.Size() {
		sides := fixtureOf(match).Sides
		result := arena.Result{Match: match, Winner: teams[0]}
		if sides[1] < sides[0] {
			result.Winner = teams[1]
		}
		for side, team := range teams {
			measures := engine.Measures{engine.CostPerGoal: {Count: 12}}
			share := arena.Share{Player: sides[side], Team: team, Measures: measures}
			if share.Player == len(book.Plan.Players)-1 {
				share.Versions = []string{"other"}
			}
			result.Shares = append(result.Shares, share)
		}
		if err := book.Add(result); err != nil {
			t.Fatal(err)
		}
	}
}
