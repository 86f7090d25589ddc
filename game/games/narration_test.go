package games

import (
	"regexp"
	"testing"

	"stiny/engine"
	"stiny/engine/castle/castletest"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/locale"
	"stiny/game/story"
)

// played is a finished match.
type played struct {
	history  engine.History
	measures engine.Scorecard
}

// playEachGame plays a match of each game with random decisions.
func playEachGame(seed engine.Seed) []played {
	dice := seed.Dice("test", 0)
	pursuit := shadowstest.DealEither(shadowstest.Grid(), seed)
	castle := castletest.Deal(seed)
	for pursuit.Outcome() == nil || castle.Outcome() == nil {
		pursuit.Resolve(shadowstest.RandomDecisions(pursuit, dice))
		castle.Resolve(castletest.RandomDecisions(castle, dice))
	}
	return []played{
		{
			history:  engine.HistoryOf(engine.Setup{Rules: pursuit.Rules, District: pursuit.District}, pursuit),
			measures: shadowstest.Measures(pursuit),
		},
		{history: engine.HistoryOf(engine.Setup{Rules: castle.Rules}, castle), measures: castletest.Measures(castle)},
	}
}

func TestEveryLineOfEitherGameHasWordsInEitherLanguage(t *testing.T) {
	defer locale.Use(engine.English)
	missing := regexp.MustCompile(`[a-z]\.[a-z]|<no value>`)
	for seed := range engine.Seed(24) {
		locale.Use(locale.Languages[seed%2])
		for _, match := range playEachGame(seed) {
			game := MustFind(match.history.Rules.Game())
			for _, line := range story.NarratorOf(match.history, game.Narration).Lines() {
				text := line.When + " " + line.Heading + " " + line.Text
				if missing.MatchString(text) || line.When == "" {
					t.Fatalf("%+v reads %q", line.Fact, text)
				}
			}
			for _, measures := range match.measures {
				for _, row := range story.Table(game.MeasureFormats, measures) {
					if missing.MatchString(row.Name) {
						t.Fatal(row.Name)
					}
				}
			}
		}
	}
}
