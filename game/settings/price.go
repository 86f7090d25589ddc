package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"stiny/ai/prices"
	"stiny/engine"
)

// Price is dollars for a million tokens, from a day on.
type Price struct {
	// Model may begin with a provider, and the price then holds only there.
	Model engine.ModelID  `toml:"model"`
	From  *toml.LocalDate `toml:"from,omitempty"`
	// Input and Output must be given. Cached input costs as much as any, and writing to the cache a quarter more, unless they are given too.
	Input      *Dollars `toml:"input"`
	Cached     *Dollars `toml:"cached,omitempty"`
	CacheWrite *Dollars `toml:"cache_write,omitempty"`
	Output     *Dollars `toml:"output"`
}

func (p Price) check() error {
	const most = prices.MostDollars
	complete := p.Model != "" && within(p.Input, most) && within(p.Output, most)
	if !complete || p.Cached != nil && !within(p.Cached, *p.Input) || p.CacheWrite != nil && !within(p.CacheWrite, most) {
		return fmt.Errorf("the price of %q needs a model, and an input and output from 0 to %d dollars; cached may be at most the input", p.Model, most)
	}
	return nil
}

// OwnPrices returns those that the user has set.
func (s Settings) OwnPrices() []prices.Own {
	table := s.Table()
	var all []prices.Own
	for _, p := range s.Prices {
		var own prices.Own
		own.Provider, own.Model = table.Split(p.Model)
		own.Input = p.Input.Money()
		own.Cached = cmp.Or(p.Cached, p.Input).Money()
		own.Output = p.Output.Money()
		if p.CacheWrite != nil {
			own.CacheWrite = p.CacheWrite.Money()
		}
		if p.From != nil {
			own.From = p.From.AsTime(time.UTC)
		}
		all = append(all, own)
	}
	return all
}

// SetPrice changes a model's undated prices where they stand, so that their comments stay with them, or else adds one.
// A price with no provider is for all of them, so it also changes the price that the model has on each.
func (s *Settings) SetPrice(price Price) {
	table := s.Table()
	name, model := table.Split(price.Model)
	exists := false
	for i, old := range slices.Backward(s.Prices) {
		oldName, oldModel := table.Split(old.Model)
		if old.From != nil || !strings.EqualFold(string(oldModel), string(model)) || name != "" && name != oldName {
			continue
		}
		// Of several entries for one provider the last one holds.
		if name == oldName && exists {
			s.Prices = slices.Delete(s.Prices, i, i+1)
			continue
		}
		s.Prices[i] = price
		s.Prices[i].Model = old.Model
		exists = exists || name == oldName
	}
	if !exists {
		s.Prices = append(s.Prices, price)
	}
}
