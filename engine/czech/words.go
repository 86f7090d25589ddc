// Package czech finds names in what players write, with or without diacritics and in any grammatical case.
// The castle's rules choose questions by it, so stored runs verify only while it finds the same.
package czech

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// PlainWords splits a text into words in lower case, with no diacritics and no punctuation.
func PlainWords(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.FieldsFunc(plain, PartsWords)
}

// PartsWords is true of a character that is in no word.
func PartsWords(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// caseEndings are those of Czech nouns and adjectives, with no diacritics.
var caseEndings = []string{
	"", "a", "e", "i", "o", "u", "y", "ou", "em", "im", "ym", "am", "um", "ech", "ach", "ich", "ych", "eho", "emu", "iho", "imu", "ovi",
	"ami",
}

// stemChanges turn the end of a stem into what it is in some cases: Veverka and Veverce, Hrádek and Hrádku.
var stemChanges = [][2]string{{"", ""}, {"k", "c"}, {"h", "z"}, {"ch", "s"}, {"ek", "k"}, {"ec", "c"}, {"en", "n"}, {"ev", "v"}}

// IsFormOf reports whether a plain word is a name's word in any Czech case.
func IsFormOf(word, name string) bool {
	const shortestStem = 2
	stem := name
	if len(name) > shortestStem && strings.ContainsAny(name[len(name)-1:], "aeiouy") {
		stem = name[:len(name)-1]
	}
	for _, change := range stemChanges {
		root, applies := strings.CutSuffix(stem, change[0])
		ending, fits := strings.CutPrefix(word, root+change[1])
		if applies && fits && slices.Contains(caseEndings, ending) {
			return true
		}
	}
	return false
}
