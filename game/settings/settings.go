// Package settings keeps what a user has chosen, in one file that may also be
// edited by hand.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"

	"stiny/ai/llm"
	"stiny/ai/provider"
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

	Window    Window            `toml:"window"`
	Prices    []Price           `toml:"price,omitempty"`
	Providers []provider.Custom `toml:"provider,omitempty"`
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
}

func (s Settings) check() error {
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
		if err := p.check(); err != nil {
			return err
		}
	}
	if _, err := provider.With(s.Providers); err != nil {
		return err
	}
	return s.Window.check()
}

func within(d *Dollars, most Dollars) bool { return d != nil && *d >= 0 && *d <= most }

// Table is the built-in providers and the user's own, which were checked when the settings were read.
func (s Settings) Table() provider.Table {
	table, _ := provider.With(s.Providers)
	return table
}

// Both shows money in dollars and in the second currency.
func (s Settings) Both(m engine.Money) string {
	return fmt.Sprintf("%s (%.2f %s)", m, m.Dollars()*s.Rate, s.Currency)
}

// RateNote states the rate.
func (s Settings) RateNote() string { return fmt.Sprintf("%v %s to the dollar", s.Rate, s.Currency) }
