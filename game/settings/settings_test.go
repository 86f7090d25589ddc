package settings_test

import (
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"stiny/ai/prices"
	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/settings"
	"stiny/tools/testenv"
)

const sample = `match_cap_usd = 5.0
currency = "Kč"
currency_per_usd = 20.0

[[price]]
model = "gemini-3.8-flash"
from = 2027-03-01
input = 2.0
output = 8.0
`

func load(t *testing.T, text string) (settings.Settings, error) {
	home := content.Home(t.TempDir())
	testenv.Write(t, settings.Path(home), text)
	return settings.Load(home)
}

func TestSettingsReadTheSameHoweverTheyAreTypedOrSaved(t *testing.T) {
	want := testenv.Must(load(t, sample))
	if want.MatchCap.Money() != 5*engine.Dollar || want.CampaignCap.Money() != 20*engine.Dollar || want.Both(engine.Dollar/2) != "$0.50 (10.00 Kč)" {
		t.Errorf("got %+v", want)
	}
	for _, text := range []string{
		"\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		strings.ReplaceAll(sample, ".0", ""),
		strings.ReplaceAll(strings.TrimSpace(sample), "\n", " # why\n\t"),
		strings.Replace(sample, "2027-03-01", `"2027-03-01"`, 1),
	} {
		if got, err := load(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
	home := content.Home(t.TempDir())
	if err := settings.Change(home, func(s *settings.Settings) { *s = want }); err != nil || !reflect.DeepEqual(testenv.Must(settings.Load(home)), want) {
		t.Errorf("saved and read back: %v", err)
	}
}

func TestAMistakeInTheSettingsIsNamedAndNeverBecomesADefault(t *testing.T) {
	for text, want := range map[string]string{
		"match_cap = 1":                        `unknown key "match_cap"`,
		"\nmatch_cap_usd = 0,5":                "line 2",
		"match_cap_usd = $1":                   "line 1",
		`match_cap_usd = "1"`:                  `line 1: match_cap_usd = "1" has the wrong kind`,
		"match_cap_usd = 1\nMATCH_CAP_USD = 5": "two spellings",

		"[[price]]\nmodel = 'm'\nModel = 'n'": "two spellings",
		"match_cap_usd = -1":                  "a cap must be",
		"campaign_cap_usd = inf":              "a cap must be",
		"campaign_cap_usd = nan":              "a cap must be",
		"concurrent_requests = 0":             "from 1 to 1024",
		`currency = "EUR"`:                    "currency_per_usd",
		"format = 2\nnovelty = true":          "settings format 2",
		"\xff\xfem\x00":                       "UTF-8",
		"[[price]]\nmodel = 'm'\ninput = 1.0": `the price of "m"`,
		"[[price]]\nmodel = 'm'\ninput = 1.0\ncached = 2.0\noutput = 1.0": "cached may be at most",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "settings.toml") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestADatedPriceFollowsTheCataloguesUntilItsDay(t *testing.T) {
	quote, _ := prices.Book{Own: testenv.Must(load(t, sample)).OwnPrices()}.Known("gemini", "gemini-3.8-flash")
	tariff := quote.Tariff
	// A million tokens of each kind.
	tokens := engine.Tokens{Prompt: 2_000_000, Cached: 1_000_000, Output: 1_000_000}
	for day, want := range map[string]settings.Dollars{"2026-12-31": 0.75 + 0.075 + 3.75, "2027-02-28": 1.50 + 0.15 + 7.50, "2027-03-01": 2 + 2 + 8} {
		if got := tariff.Cost(tokens, testenv.Must(time.Parse(time.DateOnly, day))); got != want.Money() {
			t.Errorf("%s: got %s", day, got)
		}
	}
}

func TestAFileFromWindowsInAnotherCaseMeansTheSame(t *testing.T) {
	load := func(text string) settings.Settings {
		home := content.Home(t.TempDir())
		testenv.Write(t, settings.Path(home), text)
		return testenv.Must(settings.Load(home))
	}
	const clean = "match_cap_usd = 1\n[window]\nlanguage = 'cs'\nquality = 'low'\n"
	if got := load("\ufeff" + strings.ToUpper(strings.ReplaceAll(clean, "\n", "\r\n"))); !reflect.DeepEqual(got, load(clean)) || got.Window.Language != "cs" {
		t.Errorf("got %+v", got)
	}
}

func TestChangesMadeAtOnceAreAllKept(t *testing.T) {
	home := content.Home(filepath.Join(t.TempDir(), "new"))
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() { testenv.Must(0, settings.Change(home, func(s *settings.Settings) { s.MatchCap++ })) })
	}
	if group.Wait(); testenv.Must(settings.Load(home)).MatchCap != settings.Defaults().MatchCap+8 {
		t.Errorf("got %+v", testenv.Must(settings.Load(home)))
	}
}

func TestAPriceWithAProviderHoldsOnlyThere(t *testing.T) {
	const text = "[[price]]\nmodel = 'Ollama:small:1b'\ninput = 1\noutput = 2\n[[price]]\nmodel = 'small:1b'\ninput = 1\noutput = 3"
	book := prices.Book{Own: testenv.Must(load(t, text)).OwnPrices()}
	for name, want := range map[provider.Name]string{"ollama": "2", "openai": "3"} {
		if quote, _ := book.Known(name, "small:1b"); quote.Tariff.At(time.Now()).Output.Number() != want {
			t.Errorf("%s: %v", name, quote)
		}
	}
}

func TestAPriceHoldsInAnyLetterCase(t *testing.T) {
	book := prices.Book{Own: testenv.Must(load(t, "[[PRICE]]\nmodel = 'Gemini-3.8-Flash'\ninput = 100\noutput = 100\n[[price]]\nmodel = 'org/model'\ninput = 100\noutput = 100")).OwnPrices()}
	for _, player := range []string{"gemini:GEMINI-3.8-flash", "openai:Org/Model"} {
		spec := testenv.Must(roster.Parse(player))
		if quote, known := book.Known(spec.Provider, spec.Model); !known || quote.Tariff.At(time.Now()).Input != 100*engine.Dollar {
			t.Errorf("%s: %v", player, quote)
		}
	}
}
