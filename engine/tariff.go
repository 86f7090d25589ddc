package engine

import "time"

// Price is what a million tokens cost, from a moment on.
type Price struct {
	From   time.Time `json:"from,omitzero"`
	Input  Money     `json:"input"`
	Cached Money     `json:"cached"`
	// CacheWrite is zero for a quarter more than Input, which is what providers that count such tokens ask.
	CacheWrite Money `json:"cache_write,omitempty"`
	Output     Money `json:"output"`
}

// Tariff is a model's prices, oldest first. The first applies until the second
// begins. A free model has none.
type Tariff []Price

// At returns the price of a moment.
func (t Tariff) At(moment time.Time) Price {
	var price Price
	for i, candidate := range t {
		if i == 0 || !moment.Before(candidate.From) {
			price = candidate
		}
	}
	return price
}

// Cost is the price of tokens used at a moment, rounded up.
func (t Tariff) Cost(tokens Tokens, at time.Time) Money {
	const million = 1_000_000
	price := t.At(at)
	if price.CacheWrite == 0 {
		price.CacheWrite = price.Input + price.Input/4
	}
	uncached := tokens.Prompt - tokens.Cached - tokens.CacheWrite
	total := Money(uncached)*price.Input +
		Money(tokens.Cached)*price.Cached +
		Money(tokens.CacheWrite)*price.CacheWrite +
		Money(tokens.Output+tokens.Thinking)*price.Output
	return (total + million - 1) / million
}
