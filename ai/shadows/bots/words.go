package bots

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// plainWords splits a text into words in lower case, with no diacritics and no punctuation.
func plainWords(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.FieldsFunc(plain, partsWords)
}

func partsWords(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// cutWords returns what follows a phrase at the start of some words.
func cutWords(words, phrase []string) (rest []string, found bool) {
	if len(words) < len(phrase) || !slices.Equal(words[:len(phrase)], phrase) {
		return nil, false
	}
	return words[len(phrase):], true
}

// trimWords drops any of a set from both ends.
func trimWords(words, set []string) []string {
	for len(words) > 0 && slices.Contains(set, words[0]) {
		words = words[1:]
	}
	for len(words) > 0 && slices.Contains(set, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return words
}

// vocativeOf is how Czech calls one of the cast: Noro, Hugo, Viktore.
func vocativeOf(name string) string {
	if stem, isFeminine := strings.CutSuffix(name, "a"); isFeminine {
		return stem + "o"
	}
	if strings.HasSuffix(name, "o") {
		return name
	}
	return name + "e"
}

// caseEndings are those of Czech nouns and adjectives, with no diacritics.
var caseEndings = []string{
	"", "a", "e", "i", "o", "u", "y", "ou", "em", "im", "ym", "am", "um", "ech", "ach", "ich", "ych", "eho", "emu", "iho", "imu", "ovi",
	"ami",
}

// stemChanges turn the end of a stem into what it is in some cases: Veverka and Veverce, Hrádek and Hrádku.
var stemChanges = [][2]string{{"", ""}, {"k", "c"}, {"h", "z"}, {"ch", "s"}, {"ek", "k"}, {"ec", "c"}, {"en", "n"}, {"ev", "v"}}

// isFormOf reports whether a plain word is a name's word in any Czech case.
func isFormOf(word, name string) bool {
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
