// Package settings keeps what a user has chosen, in one file that may also be
// edited by hand.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/scene/render"
)

// Format is the version of the file.
const Format = 1

// Dollars is money as a user writes it.
type Dollars float64

// Money is the exact amount.
func (d Dollars) Money() engine.Money {
	return engine.Money(math.Round(float64(d) * float64(engine.Dollar)))
}

// Settings is settings.toml.
type Settings struct {
	Format int `toml:"format"`

	MatchCap    Dollars `toml:"match_cap_usd"`
	CampaignCap Dollars `toml:"campaign_cap_usd"`
	// Currency is shown beside dollars, at Rate of it to one.
	Currency string  `toml:"currency"`
	Rate     float64 `toml:"currency_per_usd"`

	Concurrency int `toml:"concurrent_requests"`
	// PerMinute is 0 for no limit.
	PerMinute float64 `toml:"requests_per_minute"`
	// Timeout is in seconds. Zero is the default of each endpoint.
	Timeout float64 `toml:"timeout_s"`

	// LiveResearch sends research to Wikipedia, which asks for a Contact: an address or a page.
	LiveResearch bool   `toml:"live_research"`
	Contact      string `toml:"research_contact"`

	Window Window  `toml:"window"`
	Prices []Price `toml:"price,omitempty"`
}

// Price is dollars for a million tokens, from a day on.
type Price struct {
	Model engine.ModelID  `toml:"model"`
	From  *toml.LocalDate `toml:"from,omitempty"`
	// Input and Output must be given. Cached input costs as much as any, unless it is given too.
	Input  *Dollars `toml:"input"`
	Cached *Dollars `toml:"cached,omitempty"`
	Output *Dollars `toml:"output"`
}

// Defaults is what holds with no file.
func Defaults() Settings {
	return Settings{
		Format: Format, MatchCap: Dollars(llm.DefaultCap.Dollars()), CampaignCap: Dollars(llm.DefaultCampaignCap.Dollars()),
		Currency: "CZK", Rate: 21.834, Concurrency: 16, Window: defaultWindow,
	}
}

// Path is where a home's settings are.
func Path(home content.Home) string { return home.Path("settings.toml") }

// Load reads the settings. What the file leaves out has its default.
func Load(home content.Home) (Settings, error) {
	text, err := content.ReadTOMLText(Path(home))
	if errors.Is(err, fs.ErrNotExist) {
		return Defaults(), nil
	}
	if err != nil {
		return Defaults(), err
	}
	return decode(Path(home), text)
}

// decode reads the text of a settings file. The path is for its errors.
func decode(path, text string) (Settings, error) {
	s := Defaults()
	err := content.DecodeTOML(path, text, &s)
	// A later format explains any unknown key, so it is reported first.
	if s.Format != Format {
		return s, fmt.Errorf("%s has settings format %d, and this version reads format %d; update stiny", path, s.Format, Format)
	}
	if err != nil {
		return s, err
	}
	s.normalise()
	if err := s.check(); err != nil {
		return s, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// normalise gives one spelling to each value that may be typed in several.
func (s *Settings) normalise() {
	s.Window.Language = engine.Language(strings.ToLower(string(s.Window.Language)))
	s.Window.Quality = render.Quality(strings.ToLower(string(s.Window.Quality)))
	for i, p := range s.Prices {
		s.Prices[i].Model = roster.ModelOf(p.Model)
	}
}

func (s Settings) check() error {
	within := func(d *Dollars, most Dollars) bool { return d != nil && *d >= 0 && *d <= most }
	switch {
	case !within(&s.MatchCap, 1e6) || !within(&s.CampaignCap, 1e6):
		return errors.New("a cap must be from 0 to 1000000 dollars")
	case !(s.Rate > 0 && s.Rate < 1e9) || s.Concurrency < 1 || s.Concurrency > 1024 || !(s.Timeout >= 0 && s.Timeout <= 86400):
		return errors.New("currency_per_usd must be above 0, concurrent_requests from 1 to 1024, and timeout_s from 0 to 86400")
	case !(s.PerMinute >= 0 && s.PerMinute <= 1e6):
		return errors.New("requests_per_minute must be from 0, for no limit, to 1000000")
	case s.Rate == Defaults().Rate && !slices.Contains([]string{"czk", "kč"}, strings.ToLower(s.Currency)):
		return fmt.Errorf("the currency %q needs its own currency_per_usd", s.Currency)
	}
	for _, p := range s.Prices {
		if p.Model == "" || !within(p.Input, 900) || !within(p.Output, 900) || p.Cached != nil && !within(p.Cached, *p.Input) {
			return fmt.Errorf("the price of %q needs a model, and an input and output from 0 to 900 dollars; cached may be at most the input", p.Model)
		}
	}
	return s.Window.check()
}

// Tariffs returns the user's prices, by model in lower case. A dated one follows the catalogue's until then.
func (s Settings) Tariffs() map[engine.ModelID]engine.Tariff {
	tariffs := map[engine.ModelID]engine.Tariff{}
	for _, p := range s.Prices {
		price := engine.Price{Input: p.Input.Money(), Cached: cmp.Or(p.Cached, p.Input).Money(), Output: p.Output.Money()}
		if p.From != nil {
			price.From = p.From.AsTime(time.UTC)
		}
		model := engine.ModelID(strings.ToLower(string(p.Model)))
		tariffs[model] = append(tariffs[model], price)
	}
	for model, own := range tariffs {
		slices.SortStableFunc(own, func(a, b engine.Price) int { return a.From.Compare(b.From) })
		earlier := slices.DeleteFunc(slices.Clone(llm.Catalogue()[model].Tariff), func(p engine.Price) bool { return !p.From.Before(own[0].From) })
		tariffs[model] = append(earlier, own...)
	}
	return tariffs
}

// Both shows money in dollars and in the second currency.
func (s Settings) Both(m engine.Money) string {
	return fmt.Sprintf("%s (%.2f %s)", m, m.Dollars()*s.Rate, s.Currency)
}

// RateNote states the rate.
func (s Settings) RateNote() string { return fmt.Sprintf("%v %s to the dollar", s.Rate, s.Currency) }
