package recap_test

import (
	"testing"

	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/shadows/recap"
)

func TestADeedsNameAgreesWithTheAmountBeforeIt(t *testing.T) {
	defer locale.Use(engine.English)
	cases := []struct {
		language      engine.Language
		tally         recap.Tally
		want, heading string
	}{
		{engine.English, recap.Tally{Deed: recap.Arrests, Count: 1}, "1 Arrest", "Arrests"},
		{engine.English, recap.Tally{Deed: recap.Arrests, Count: 0}, "0 Arrests", "Arrests"},
		{engine.Czech, recap.Tally{Deed: recap.Thefts, Count: 1}, "1 Krádež", "Krádeže"},
		{engine.Czech, recap.Tally{Deed: recap.Thefts, Count: 3}, "3 Krádeže", "Krádeže"},
		{engine.Czech, recap.Tally{Deed: recap.Thefts, Count: 5}, "5 Krádeží", "Krádeže"},
	}
	for _, c := range cases {
		locale.Use(c.language)
		if got := c.tally.Amount() + " " + c.tally.NameAfterAmount(); got != c.want || c.tally.Name() != c.heading {
			t.Errorf("got %q under the heading %q, want %q", got, c.tally.Name(), c.want)
		}
	}
}
