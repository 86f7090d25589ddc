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

func homeWith(t *testing.T, text string) content.Home {
	home := content.Home(t.TempDir())
	testenv.Write(t, settings.Path(home), text)
	return home
}

func load(t *testing.T, text string) (settings.Settings, error) {
	return settings.Load(homeWith(t, text))
}

// pricesIn returns the built-in prices under those that a text sets.
func pricesIn(t *testing.T, text string) prices.Book {
	loaded := testenv.Must(load(t, text))
	return prices.Book{Own: loaded.OwnPrices()}
}

func savedByNotepad(text string) string {
	return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
}

func TestSettingsReadTheSameHoweverTheyAreTypedOrSaved(t *testing.T) {
	want := testenv.Must(load(t, sample))
	if want.MatchCap.Money() != 5*engine.Dollar || want.CampaignCap.Money() != 20*engine.Dollar {
		t.Errorf("got %+v", want)
	}
	if got := want.InBothCurrencies(engine.Dollar / 2); got != "$0.50 (10.00 Kč)" {
		t.Errorf("half a dollar is %q", got)
	}
	spellings := []string{
		savedByNotepad(sample),
		strings.ReplaceAll(sample, ".0", ""),
		strings.ReplaceAll(strings.TrimSpace(sample), "\n", " # why\n\t"),
		strings.Replace(sample, "2027-03-01", `"2027-03-01"`, 1),
	}
	for _, text := range spellings {
		if got, err := load(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}

	home := content.Home(t.TempDir())
	if err := settings.Change(home, func(s *settings.Settings) { *s = want }); err != nil {
		t.Fatal(err)
	}
	if got := testenv.Must(settings.Load(home)); !reflect.DeepEqual(got, want) {
		t.Errorf("saved and read back: %+v", got)
	}
}

func TestAMistakeInTheSettingsIsNamedAndNeverBecomesADefault(t *testing.T) {
	cases := []struct{ text, want string }{
		{text: "match_cap = 1", want: `unknown key "match_cap"`},
		{text: "\nmatch_cap_usd = 0,5", want: "line 2"},
		{text: "match_cap_usd = $1", want: "line 1"},
		{text: `match_cap_usd = "1"`, want: `line 1: match_cap_usd = "1" has the wrong kind`},
		{text: "match_cap_usd = 1\nMATCH_CAP_USD = 5", want: "two spellings"},
		{text: "[[price]]\nmodel = 'm'\nModel = 'n'", want: "two spellings"},
		{text: "match_cap_usd = -1", want: "a cap must be"},
		{text: "campaign_cap_usd = inf", want: "a cap must be"},
		{text: "campaign_cap_usd = nan", want: "a cap must be"},
		{text: "concurrent_requests = 0", want: "from 1 to 1024"},
		{text: `currency = "EUR"`, want: "currency_per_usd"},
		{text: "format = 2\nnovelty = true", want: "settings format 2"},
		{text: "\xff\xfem\x00", want: "UTF-8"},
		{text: "[[price]]\nmodel = 'm'\ninput = 1.0", want: `the price of "m"`},
		{text: "[[price]]\nmodel = 'm'\ninput = 1.0\ncached = 2.0\noutput = 1.0", want: "cached may be at most"},
	}
	for _, c := range cases {
		_, err := load(t, c.text)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "settings.toml") {
			t.Errorf("%q: got %v", c.text, err)
		}
	}
}

func TestADatedPriceFollowsTheCataloguesUntilItsDay(t *testing.T) {
	quote, _ := pricesIn(t, sample).Known("gemini", "gemini-3.8-flash")
	// A million tokens of each kind, since the prompt includes the cached ones.
	tokens := engine.Tokens{Prompt: 2_000_000, Cached: 1_000_000, Output: 1_000_000}
	costOn := map[string]settings.Dollars{
		"2026-12-31": 0.75 + 0.075 + 3.75,
		"2027-02-28": 1.50 + 0.15 + 7.50,
		"2027-03-01": 2 + 2 + 8,
	}
	for date, want := range costOn {
		day := testenv.Must(time.Parse(time.DateOnly, date))
		if got := quote.Tariff.Cost(tokens, day); got != want.Money() {
			t.Errorf("%s: got %s", date, got)
		}
	}
}

func TestAFileFromWindowsInAnotherCaseMeansTheSame(t *testing.T) {
	const clean = "match_cap_usd = 1\n[window]\nlanguage = 'cs'\nquality = 'low'\n"
	want := testenv.Must(load(t, clean))
	got := testenv.Must(load(t, savedByNotepad(strings.ToUpper(clean))))
	if !reflect.DeepEqual(got, want) || got.Window.Language != "cs" {
		t.Errorf("got %+v", got)
	}
}

func TestChangesMadeAtOnceAreAllKept(t *testing.T) {
	const changes = 8
	home := content.Home(filepath.Join(t.TempDir(), "new"))
	raiseCap := func(s *settings.Settings) { s.MatchCap++ }
	var group sync.WaitGroup
	for range changes {
		group.Go(func() {
			if err := settings.Change(home, raiseCap); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if got := testenv.Must(settings.Load(home)); got.MatchCap != settings.Defaults().MatchCap+changes {
		t.Errorf("got %+v", got)
	}
}

func TestAPriceWithAProviderHoldsOnlyThere(t *testing.T) {
	book := pricesIn(t, `
		[[price]]
		model = 'Ollama:small:1b'
		input = 1
		output = 2
		[[price]]
		model = 'small:1b'
		input = 1
		output = 3`)
	outputPrices := map[provider.Name]string{"ollama": "2", "openai": "3"}
	for name, want := range outputPrices {
		quote, _ := book.Known(name, "small:1b")
		if quote.Tariff.At(time.Now()).Output.Number() != want {
			t.Errorf("%s: %v", name, quote)
		}
	}
}

func TestAPriceHoldsInAnyLetterCase(t *testing.T) {
	book := pricesIn(t, `
		[[PRICE]]
		model = 'Gemini-3.8-Flash'
		input = 100
		output = 100
		[[price]]
		model = 'org/model'
		input = 100
		output = 100`)
	for _, player := range []string{"gemini:GEMINI-3.8-flash", "openai:Org/Model"} {
		spec := testenv.Must(roster.Parse(player))
		quote, known := book.Known(spec.Provider, spec.Model)
		if !known || quote.Tariff.At(time.Now()).Input != 100*engine.Dollar {
			t.Errorf("%s: %v", player, quote)
		}
	}
}
