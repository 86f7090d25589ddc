package prices

import (
	"slices"
	"time"

	"stiny/ai/llm"
	"stiny/ai/llm/ollama"
	"stiny/ai/provider"
	"stiny/engine"
	"stiny/engine/fault"
)

// Own is a price that the user has set. With no provider it holds for a model on any.
type Own struct {
	Provider provider.Name
	Model    engine.ModelID
	engine.Price
}

// Book is all the prices that a user has.
type Book struct {
	Own []Own
	// Fetched is nil until the user has refreshed the prices.
	Fetched *Catalogue
}

// Quote is a model's tariff, which is empty if the model is free, and where it comes from.
type Quote struct {
	Tariff engine.Tariff
	Source string
	// AsOf is zero for a price that is not from a catalogue.
	AsOf time.Time
}

// OwnSource is the source of the user's own prices.
const OwnSource = "settings.toml"

// Quote returns the price of a model at a provider's endpoint. It refuses a model that may cost
// money at a price that nobody knows.
func (b Book) Quote(p provider.Provider, e llm.Endpoint, model engine.ModelID) (Quote, error) {
	quote, known := b.Known(p.Name, model)
	if p.Free {
		quote, known = b.withOwn(p.Name, model, Quote{})
	}
	if known {
		return quote, nil
	}
	if ollama.IsCloud(model) {
		return Quote{}, llm.NotLocal(model)
	}
	if p.Free || e.Local() && e.Key == "" {
		return Quote{Tariff: engine.Tariff{}}, nil
	}
	return Quote{}, unpriced(p, e, model)
}

// Known returns the user's price for a model, or else a catalogue's.
func (b Book) Known(name provider.Name, model engine.ModelID) (Quote, bool) {
	return b.withOwn(name, model, b.listed(name, model))
}

// withOwn puts the user's prices over a catalogue's, and is false if there are neither.
func (b Book) withOwn(name provider.Name, model engine.ModelID, listed Quote) (Quote, bool) {
	own := b.own(name, model)
	if len(own) == 0 {
		return listed, len(listed.Tariff) > 0
	}
	// A price from a later day leaves the catalogue's standing until then.
	earlier := slices.DeleteFunc(slices.Clone(listed.Tariff), func(price engine.Price) bool { return !price.From.Before(own[0].From) })
	return Quote{Tariff: append(earlier, own...), Source: OwnSource}, true
}

// unpriced refuses a model, and says how it could get a price.
func unpriced(p provider.Provider, e llm.Endpoint, model engine.ModelID) error {
	remedy := fault.New("check its name")
	if p.PriceList != "" {
		remedy = fault.New("check its name, fetch current prices with `stiny price --refresh`")
	}
	const unpriced = "no price is known for the model %[1]q, so its cost could not be capped; %[2]s, " +
		"or set one with `stiny price %[1]s --input USD --output USD`"
	refusal := fault.New(unpriced, model, remedy)
	if e.Local() || p.Moved() {
		return fault.New("%s. If the server is free, name it in settings.toml as a [[provider]] with free = true", refusal)
	}
	return refusal
}

// own returns the user's prices for a model, oldest first.
func (b Book) own(name provider.Name, model engine.ModelID) engine.Tariff {
	var specific, general engine.Tariff
	for _, own := range b.Own {
		if lower(own.Model) != lower(model) {
			continue
		}
		switch own.Provider {
		case "":
			general = append(general, own.Price)
		case name:
			specific = append(specific, own.Price)
		}
	}
	// Of two prices from one day the later in the list holds, so one for this provider outranks one for any.
	tariff := slices.Concat(general, specific)
	slices.SortStableFunc(tariff, func(a, b engine.Price) int { return a.From.Compare(b.From) })
	return tariff
}

// listed returns a model's price from the newer of the catalogues that have it. With neither, its tariff is empty.
func (b Book) listed(name provider.Name, model engine.ModelID) Quote {
	builtIn := BuiltIn()
	old, known := builtIn.Find(name, model)
	quote := Quote{Tariff: old.Tariff, Source: builtIn.Source, AsOf: builtIn.AsOf}
	if b.Fetched == nil {
		return quote
	}
	fresh, fetched := b.Fetched.Find(name, model)
	if !fetched || known && b.Fetched.AsOf.Before(builtIn.AsOf) {
		return quote
	}
	return Quote{Tariff: updated(old.Tariff, fresh.Tariff[0], b.Fetched.AsOf), Source: b.Fetched.Source, AsOf: b.Fetched.AsOf}
}

// updated puts a fetched price into a dated tariff. The source gives one price and no dates, and goes on
// giving an introductory price after it has ended. So one that the tariff already has changes nothing,
// and a rise that is still to come is kept.
func updated(dated engine.Tariff, fetched engine.Price, day time.Time) engine.Tariff {
	for _, price := range dated {
		if len(dated) > 1 && price.Input == fetched.Input && price.Output == fetched.Output {
			return dated
		}
	}
	tariff := engine.Tariff{fetched}
	for _, price := range dated {
		if price.From.After(day) && price.Output > fetched.Output {
			tariff = append(tariff, price)
		}
	}
	return tariff
}

// Models lists those that either catalogue has for a provider, in the order of their names.
func (b Book) Models(name provider.Name) []engine.ModelID {
	var models []engine.ModelID
	for _, catalogue := range []*Catalogue{BuiltIn(), b.Fetched} {
		if catalogue == nil {
			continue
		}
		for model := range catalogue.Providers[name] {
			models = append(models, model)
		}
	}
	slices.Sort(models)
	return slices.Compact(models)
}
