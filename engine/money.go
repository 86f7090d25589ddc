package engine

import (
	"fmt"
	"math"
	"strconv"

	"stiny/engine/fault"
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
	if m > 0 && m < Dollar/10 && m != m.RoundedUp() {
		return fmt.Sprintf("$%.4f", m.Dollars())
	}
	return fmt.Sprintf("$%.2f", m.Dollars())
}

// Number is the exact amount in dollars, as a flag takes it.
func (m Money) Number() string { return strconv.FormatFloat(m.Dollars(), 'f', -1, 64) }

// UnmarshalText reads an amount in dollars.
func (m *Money) UnmarshalText(text []byte) error {
	dollars, err := strconv.ParseFloat(string(text), 64)
	if err != nil || math.IsNaN(dollars) || dollars < 0 || dollars > mostDollars {
		return fault.New("%q is not an amount of dollars from 0 to %d: write it like 2 or 0.50", text, mostDollars)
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
