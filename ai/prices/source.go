package prices

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"time"

	"stiny/ai/provider"
	"stiny/engine"
	"stiny/engine/fault"
)

// MostDollars is the highest price of a million tokens, which keeps a cost from overflowing.
const MostDollars = 900

// sourceModel is what models.dev has of a model.
type sourceModel struct {
	Status     string
	Modalities struct{ Output []string }
	Cost       struct {
		Input, Output *float64
		CacheRead     *float64 `json:"cache_read"`
		CacheWrite    float64  `json:"cache_write"`
	}
}

// ReadSource takes the built-in providers' prices from a list in the form of models.dev, fetched at a moment.
func ReadSource(data []byte, source string, fetched time.Time) (*Catalogue, error) {
	// Each entry is read by itself, so that an odd one does not spoil the rest.
	var lists map[string]json.RawMessage
	if err := json.Unmarshal(data, &lists); err != nil {
		return nil, fault.New("the answer is not a price list (%w)", err)
	}
	catalogue := &Catalogue{Format: Format, Source: source, AsOf: fetched.UTC().Truncate(time.Second)}
	catalogue.Providers = map[provider.Name]map[engine.ModelID]Listing{}
	for _, p := range provider.BuiltIn() {
		if listings := listingsIn(lists[p.PriceList]); p.PriceList != "" && len(listings) > 0 {
			catalogue.Providers[p.Name] = listings
		}
	}
	if len(catalogue.Providers) == 0 {
		return nil, fault.New("the answer has no prices")
	}
	return catalogue, nil
}

func listingsIn(raw json.RawMessage) map[engine.ModelID]Listing {
	var list struct {
		Models map[engine.ModelID]json.RawMessage
	}
	_ = json.Unmarshal(raw, &list)
	listings := map[engine.ModelID]Listing{}
	for id, entry := range list.Models {
		var m sourceModel
		if json.Unmarshal(entry, &m) != nil {
			continue
		}
		if price, usable := m.price(id); usable {
			listings[lower(id)] = Listing{Tariff: engine.Tariff{price}}
		}
	}
	return listings
}

// price is not usable for what writes no text, and for a zero that may only mean unknown.
func (m sourceModel) price(id engine.ModelID) (engine.Price, bool) {
	cost := m.Cost
	writesText := m.Modalities.Output == nil || slices.Equal(m.Modalities.Output, []string{"text"})
	if !writesText || m.Status == "deprecated" || cost.Input == nil || cost.Output == nil {
		return engine.Price{}, false
	}
	cached := *cost.Input
	if cost.CacheRead != nil {
		cached = min(*cost.CacheRead, cached)
	}
	if min(cached, *cost.Output, cost.CacheWrite) < 0 || max(*cost.Input, *cost.Output, cost.CacheWrite) > MostDollars {
		return engine.Price{}, false
	}
	if *cost.Output == 0 && !strings.HasSuffix(string(id), ":free") {
		return engine.Price{}, false
	}
	return engine.Price{
		Input:      money(*cost.Input),
		Cached:     money(cached),
		CacheWrite: money(cost.CacheWrite),
		Output:     money(*cost.Output),
	}, true
}

func money(dollars float64) engine.Money {
	return engine.Money(math.Round(dollars * float64(engine.Dollar)))
}
