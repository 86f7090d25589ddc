package games

import (
	"regexp"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/locale"
)

func TestEveryFindingOfEitherGameHasWordsAndRecordsInEitherLanguage(t *testing.T) {
	defer locale.Use(engine.English)
	unfilled := regexp.MustCompile(`[a-z]\.[a-z]|[{}]|<no value>|  | [,.]`)
	for seed := range engine.Seed(24) {
		locale.Use(locale.Languages[seed/2%2])
		for _, match := range playEachGame(seed) {
			run := record.Transcript{History: match.history}
			account := MustFind(run.Rules.Game()).Account(run)
			texts := []string{account.Setting, account.Result}
			for _, finding := range account.Findings {
				texts = slices.Concat(texts, []string{finding.Clause}, finding.Details)
				if id := finding.Records[0]; id < 1 || run.Events[id-1].Turn > finding.Turn {
					t.Errorf("%+v cites no event, or a later one", finding)
				}
			}
			for _, text := range texts {
				if text == "" || unfilled.MatchString(text) {
					t.Errorf("seed %d reads %q", seed, text)
				}
			}
		}
	}
}

func BenchmarkBrief(b *testing.B) {
	for _, match := range playEachGame(1) {
		game := MustFind(match.history.Rules.Game())
		b.Run(string(game.Game), func(b *testing.B) {
			for b.Loop() {
				brief.Of(record.Transcript{History: match.history}, brief.Options{Account: game.Account})
			}
		})
	}
}
