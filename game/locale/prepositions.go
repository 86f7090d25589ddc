package locale

import (
	"regexp"
	"strconv"
	"strings"
)

// openPreposition is a Czech "z(e)" or "v(e)" before a number.
var openPreposition = regexp.MustCompile(`([zvZV])\(e\) (\d+)`)

// FitPrepositions settles each "z(e)" and "v(e)" by how the number after it is spoken: "ze 3", but "z 5".
// One that stands before a blank is left for whoever fills that.
func FitPrepositions(text string) string {
	if !strings.Contains(text, "(e) ") {
		return text
	}
	return openPreposition.ReplaceAllStringFunc(text, func(open string) string {
		parts := openPreposition.FindStringSubmatch(open)
		preposition, digits := parts[1], parts[2]
		number, _ := strconv.Atoi(digits)
		if takesVowel(strings.ToLower(preposition), number) {
			preposition += "e"
		}
		return preposition + " " + digits
	})
}

// takesVowel goes by the first word of the number. Both prepositions take one before dv-, tř-, čt- and st-, and "z" also before š- and s-.
func takesVowel(preposition string, number int) bool {
	for number >= 1000 {
		number /= 1000
	}
	first := number % 10
	switch {
	case number >= 200:
		first = number / 100
	case number >= 100:
		return true
	case number >= 20:
		first = number / 10
	}
	return first >= 2 && first <= 4 || preposition == "z" && (first == 6 || first == 7)
}
