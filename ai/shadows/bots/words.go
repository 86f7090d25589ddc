package bots

import (
	"slices"
	"strings"
)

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
