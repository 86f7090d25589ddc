package settings

import (
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"stiny/ai/prices"
	"stiny/engine"
	"stiny/engine/fault"
)

// Price is dollars for a million tokens, from a day on.
type Price struct {
	// Model may begin with a provider, and the price then holds only there.
	Model engine.ModelID  `toml:"model"`
	From  *toml.LocalDate `toml:"from,omitempty"`
	// Input and Output must be given. Unless they are given too, cached input costs as much as any,
	// and writing to the cache a quarter more.
	Input      *Dollars `toml:"input"`
	Cached     *Dollars `toml:"cached,omitempty"`
	CacheWrite *Dollars `toml:"cache_write,omitempty"`
	Output     *Dollars `toml:"output"`
}

func (p Price) check() error {
	if !p.isValid() {
		const needs = "the price of %q needs a model, and an input and output from 0 to %d dollars; cached may be at most the input"
		return fault.New(needs, p.Model, prices.MostDollars)
	}
	return nil
}

func (p Price) isValid() bool {
	if p.Model == "" || p.Input == nil || p.Output == nil {
		return false
	}
	if p.Cached != nil && !within(*p.Cached, 0, *p.Input) {
		return false
	}
	if p.CacheWrite != nil && !within(*p.CacheWrite, 0, prices.MostDollars) {
		return false
	}
	return within(*p.Input, 0, prices.MostDollars) && within(*p.Output, 0, prices.MostDollars)
}

// OwnPrices returns those that the user has set.
func (s Settings) OwnPrices() []prices.Own {
	providers := s.ProviderTable()
	var all []prices.Own
	for _, price := range s.Prices {
		var own prices.Own
		own.Provider, own.Model = providers.Split(price.Model)
		own.Input = price.Input.Money()
		own.Output = price.Output.Money()
		own.Cached = own.Input
		if price.Cached != nil {
			own.Cached = price.Cached.Money()
		}
		if price.CacheWrite != nil {
			own.CacheWrite = price.CacheWrite.Money()
		}
		if price.From != nil {
			own.From = price.From.AsTime(time.UTC)
		}
		all = append(all, own)
	}
	return all
}

// SetPrice changes a model's undated prices where they stand, so that their comments stay with them, or else adds one.
// A price with no provider is for all of them, so it also changes the price that the model has on each.
func (s *Settings) SetPrice(price Price) {
	providers := s.ProviderTable()
	provider, model := providers.Split(price.Model)
	hasOwnEntry := false
	for i, old := range slices.Backward(s.Prices) {
		oldProvider, oldModel := providers.Split(old.Model)
		if old.From != nil || !strings.EqualFold(string(oldModel), string(model)) {
			continue
		}
		sameProvider := provider == oldProvider
		if provider != "" && !sameProvider {
			continue
		}
		// Of several entries for one provider the last one holds.
		if sameProvider && hasOwnEntry {
			s.Prices = slices.Delete(s.Prices, i, i+1)
			continue
		}
		s.Prices[i] = price
		s.Prices[i].Model = old.Model
		if sameProvider {
			hasOwnEntry = true
		}
	}
	if !hasOwnEntry {
		s.Prices = append(s.Prices, price)
	}
}
