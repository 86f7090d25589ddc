package guests

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/unicode/norm"

	"stiny/engine"
	"stiny/game/locale"
)

// Tidy joins each accent to its letter, and leaves single plain spaces between the words.
func Tidy(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

// folded is a text with no capitals and no accents.
func folded(text string) string {
	return runes.Remove(runes.In(unicode.Mn)).String(norm.NFD.String(strings.ToLower(Tidy(text))))
}

func isAmong(word string, words []string) bool {
	return slices.ContainsFunc(words, func(other string) bool { return folded(other) == folded(word) })
}

// temperamentMeant takes its word in any of the languages. One that it does not know is left for the rules to refuse.
func temperamentMeant(word string, rules engine.PeopledRules) string {
	for _, temperament := range rules.Temperaments() {
		nouns := locale.InEveryLanguage(locale.Of("temperament", temperament))
		adjectives := locale.InEveryLanguage(locale.Of("temperament_words", temperament))
		if isAmong(word, nouns) || isAmong(word, strings.Fields(strings.Join(adjectives, " "))) {
			return temperament
		}
	}
	return word
}

// tradeMeant finds a usual guest's trade by a man's or a woman's word for it in any of the languages, and returns the English one
// that fits, which the screens can translate. Any other stays as it is.
func tradeMeant(word string, woman bool, usual engine.PeopledRules) string {
	for _, persona := range usual.Personas() {
		fitting := locale.WordsForTrade(persona.Trade, woman)
		if isAmong(word, fitting) || isAmong(word, locale.WordsForTrade(persona.Trade, !woman)) {
			return strings.ToLower(fitting[0])
		}
	}
	return word
}
