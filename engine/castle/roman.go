package castle

import "strings"

// numerals are in falling order.
var numerals = []struct {
	letters string
	value   int
}{
	{"M", 1000}, {"CM", 900}, {"D", 500}, {"CD", 400},
	{"C", 100}, {"XC", 90}, {"L", 50}, {"XL", 40},
	{"X", 10}, {"IX", 9}, {"V", 5}, {"IV", 4},
	{"I", 1},
}

func toRoman(number int) string {
	var text strings.Builder
	for _, numeral := range numerals {
		for number >= numeral.value {
			text.WriteString(numeral.letters)
			number -= numeral.value
		}
	}
	return text.String()
}

func fromRoman(text string) int {
	number := 0
	for _, numeral := range numerals {
		for strings.HasPrefix(text, numeral.letters) {
			number += numeral.value
			text = text[len(numeral.letters):]
		}
	}
	return number
}
