package locale

import (
	"strings"

	"stiny/engine"
)

// Decimal gives a number that was written with a point the decimal mark of the language.
func Decimal(number string) string {
	return strings.Replace(number, ".", Text("number.decimal_mark"), 1)
}

// Percent writes a whole percentage.
func Percent(points int) string { return Fill("number.percent", Args{Count: points}) }

// Dollars writes a number of them, which was written with a point.
func Dollars(number string) string { return Fill("number.dollars", Args{Text: Decimal(number)}) }

// Money writes an amount in dollars.
func Money(amount engine.Money) string { return Dollars(strings.TrimPrefix(amount.String(), "$")) }

// Currency names one by its code.
func Currency(code string) string {
	if strings.EqualFold(code, "CZK") {
		return Text("number.crowns")
	}
	return code
}
