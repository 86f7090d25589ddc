package engine

import (
	"fmt"
	"math"
	"strconv"
	"time"
)

// Money is billionths of a US dollar, so sums are exact. In JSON it is dollars.
type Money int64

// Dollar is one US dollar.
const Dollar Money = 1_000_000_000

// mostDollars keeps sums far from overflow.
const mostDollars = 1_000_000

// Dollars returns the amount for display.
func (m Money) Dollars() float64 { return float64(m) / float64(Dollar) }

// RoundedUp is the amount in whole cents.
func (m Money) RoundedUp() Money {
	const cent = Dollar / 100
	return (m + cent - 1) / cent * cent
}

// String shows cents, and more digits for amounts that would round to nothing.
func (m Money) String() string {
	if m > 0 && m < Dollar/10 {
		return fmt.Sprintf("$%.4f", m.Dollars())
	}
	return fmt.Sprintf("$%.2f", m.Dollars())
}

// Number is the exact amount in dollars, as a flag takes it.
func (m Money) Number() string { return strconv.FormatFloat(m.Dollars(), 'f', -1, 64) }

// UnmarshalText reads an amount in dollars.
func (m *Money) UnmarshalText(text []byte) error {
	dollars, err := strconv.ParseFloat(string(text), 64)
	if err != nil || !(dollars >= 0 && dollars <= mostDollars) {
		return fmt.Errorf("%q is not an amount of dollars from 0 to %d: write it like 2 or 0.50", text, mostDollars)
	}
	*m = Money(math.Round(dollars * float64(Dollar)))
	return nil
}

// MarshalJSON writes a number of dollars.
func (m Money) MarshalJSON() ([]byte, error) {
	return []byte(m.Number()), nil
}

// UnmarshalJSON reads a number of dollars.
func (m *Money) UnmarshalJSON(data []byte) error { return m.UnmarshalText(data) }

// ModelID is a provider's name for a model.
type ModelID string

// Tokens is the usage of one call. Prompt includes what was read from the provider's cache and what
// was written to it. Output excludes Thinking.
type Tokens struct {
	Prompt     int64 `json:"prompt"`
	Cached     int64 `json:"cached"`
	CacheWrite int64 `json:"cache_write,omitempty"`
	Output     int64 `json:"output"`
	Thinking   int64 `json:"thinking"`
}

// Add counts another call's usage in.
func (t *Tokens) Add(other Tokens) {
	t.Prompt += other.Prompt
	t.Cached += other.Cached
	t.CacheWrite += other.CacheWrite
	t.Output += other.Output
	t.Thinking += other.Thinking
}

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
	for i, p := range t {
		if i == 0 || !moment.Before(p.From) {
			price = p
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
	total := Money(tokens.Prompt-tokens.Cached-tokens.CacheWrite)*price.Input +
		Money(tokens.Cached)*price.Cached +
		Money(tokens.CacheWrite)*price.CacheWrite +
		Money(tokens.Output+tokens.Thinking)*price.Output
	return (total + million - 1) / million
}
