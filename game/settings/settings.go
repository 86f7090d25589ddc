// Package settings keeps what a user has chosen, in one file that may also be edited by hand.
// [Load] reads a home's file into checked [Settings], and [Change] edits it in place.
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
	"stiny/engine/fault"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/scene/render"
)

// Format is the version of the file.
const Format = 1

// The limits of the numbers.
const (
	largestCap      Dollars = 1_000_000
	largestRate             = 1e9
	mostConcurrency         = 1024
	mostPerMinute           = 1_000_000
	longestTimeout          = 24 * 60 * 60
)

// crownsPerDollar is the rate of the default currency.
const crownsPerDollar = 21.834

// Dollars is money as a user writes it.
type Dollars float64

// InDollars is the reverse of [Dollars.Money].
func InDollars(amount engine.Money) Dollars { return Dollars(amount.Dollars()) }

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
	Keys      controls.Written  `toml:"keys,omitempty"`
	Prices    []Price           `toml:"price,omitempty"`
	Providers []provider.Custom `toml:"provider,omitempty"`
}

// Defaults is what holds with no file.
func Defaults() Settings {
	return Settings{
		Format:      Format,
		MatchCap:    InDollars(llm.DefaultCap),
		CampaignCap: InDollars(llm.DefaultCampaignCap),
		Currency:    "CZK",
		Rate:        crownsPerDollar,
		Concurrency: 16,
		Window:      defaultWindow,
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
	decoded := Defaults()
	err := content.DecodeTOML(path, text, &decoded)
	// A later format explains any unknown key, so it is reported first.
	if decoded.Format != Format {
		const other = "%s has settings format %d, and this version reads format %d; update stiny"
		return decoded, fault.New(other, path, decoded.Format, Format)
	}
	if err != nil {
		return decoded, err
	}
	decoded.normalise()
	if err := decoded.check(); err != nil {
		return decoded, fault.New("%s: %w", path, err)
	}
	return decoded, decoded.checkKeys(path, text)
}

// normalise gives one spelling to each value that may be typed in several.
func (s *Settings) normalise() {
	s.Window.Language = engine.Language(strings.ToLower(string(s.Window.Language)))
	s.Window.Quality = render.Quality(strings.ToLower(string(s.Window.Quality)))
	s.Window.Voices = Voices(strings.ToLower(string(s.Window.Voices)))
}

func (s Settings) check() error {
	if err := s.checkNumbers(); err != nil {
		return err
	}
	inCrowns := slices.Contains([]string{"czk", "kč"}, strings.ToLower(s.Currency))
	if s.Rate == crownsPerDollar && !inCrowns {
		return fault.New("the currency %q needs its own currency_per_usd", s.Currency)
	}
	for _, price := range s.Prices {
		if err := price.check(); err != nil {
			return err
		}
	}
	if _, err := provider.With(s.Providers); err != nil {
		return err
	}
	return s.Window.check()
}

func (s Settings) checkNumbers() error {
	if !within(s.MatchCap, 0, largestCap) || !within(s.CampaignCap, 0, largestCap) {
		return fault.New("a cap must be from 0 to %d dollars", int(largestCap))
	}
	rateInRange := s.Rate > 0 && s.Rate < largestRate
	if !rateInRange || !within(s.Concurrency, 1, mostConcurrency) || !within(s.Timeout, 0, longestTimeout) {
		const ranges = "currency_per_usd must be above 0, concurrent_requests from 1 to %d, and timeout_s from 0 to %d"
		return fault.New(ranges, mostConcurrency, longestTimeout)
	}
	if !within(s.PerMinute, 0, mostPerMinute) {
		return fault.New("requests_per_minute must be from 0, for no limit, to %d", mostPerMinute)
	}
	return nil
}

// within is false for NaN, which TOML can spell.
func within[Number ~int | ~float64](value, least, most Number) bool {
	return value >= least && value <= most
}

// ProviderTable is the built-in providers and the user's own, which were checked when the settings were read.
func (s Settings) ProviderTable() provider.Table {
	table, _ := provider.With(s.Providers)
	return table
}

// InBothCurrencies shows money in dollars and in the second currency, as the language of the process writes it.
func (s Settings) InBothCurrencies(amount engine.Money) string {
	converted := locale.Decimal(fmt.Sprintf("%.2f", amount.Dollars()*s.Rate))
	return fmt.Sprintf("%s (%s %s)", locale.Money(amount), converted, locale.Currency(s.Currency))
}

// RateNote says which rate [Settings.InBothCurrencies] uses.
func (s Settings) RateNote() string { return fmt.Sprintf("%v %s to the dollar", s.Rate, s.Currency) }
