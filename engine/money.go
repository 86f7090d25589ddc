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

// String shows cents, and more digits for amounts that would round to nothing.
func (m Money) String() string {
	if m > 0 && m < Dollar/10 {
		return fmt.Sprintf("$%.4f", m.Dollars())
	}
	return fmt.Sprintf("$%.2f", m.Dollars())
}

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
	return strconv.AppendFloat(nil, m.Dollars(), 'f', -1, 64), nil
}

// UnmarshalJSON reads a number of dollars.
func (m *Money) UnmarshalJSON(data []byte) error { return m.UnmarshalText(data) }

// ModelID is a provider's name for a model.
type ModelID string

// Tokens is the usage of one call. Prompt includes Cached; Output excludes
// Thinking.
type Tokens struct {
	Prompt   int64 `json:"prompt"`
	Cached   int64 `json:"cached"`
	Output   int64 `json:"output"`
	Thinking int64 `json:"thinking"`
}

// Price is what a million tokens cost, from a moment on.
type Price struct {
	From   time.Time `json:"from,omitzero"`
	Input  Money     `json:"input"`
	Cached Money     `json:"cached"`
	Output Money     `json:"output"`
}

// Tariff is a model's prices, oldest first. The first applies until the second
// begins.
type Tariff []Price

// Cost is the price of tokens used at a moment, rounded up.
func (t Tariff) Cost(tokens Tokens, at time.Time) Money {
	var price Price
	for i, p := range t {
		if i == 0 || !at.Before(p.From) {
			price = p
		}
	}
	const million = 1_000_000
	total := Money(tokens.Prompt-tokens.Cached)*price.Input +
		Money(tokens.Cached)*price.Cached +
		Money(tokens.Output+tokens.Thinking)*price.Output
	return (total + million - 1) / million
}
