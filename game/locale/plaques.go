package locale

import (
	_ "embed"
	"strings"

	"stiny/engine"
)

//go:embed plaques/cs.toml
var czechPlaquesFile []byte

var czechPlaques = translationsIn(czechPlaquesFile)

// Plaque translates the title or some sentences of a map's plaque, and leaves any other text as it is.
// Maps and runs store the English, and the rules check a quotation against that.
func Plaque(english string) string {
	if Current() != engine.Czech {
		return english
	}
	var czech []string
	for sentence := range strings.SplitAfterSeq(english, ". ") {
		translated, isKnown := plaqueSentenceInCzech(strings.TrimSpace(sentence))
		if !isKnown && sentence != "" {
			// The full stop may have been in the name of a place.
			whole, _ := plaqueSentenceInCzech(strings.TrimSpace(english))
			return whole
		}
		czech = append(czech, translated)
	}
	return strings.TrimSpace(strings.Join(czech, " "))
}

// plaqueSentenceInCzech returns the sentence itself if it is not known.
func plaqueSentenceInCzech(sentence string) (czech string, isKnown bool) {
	const blank = "{place}"
	if czech, isKnown := czechPlaques()[sentence]; isKnown {
		return czech, true
	}
	for english, czech := range czechPlaques() {
		before, after, hasBlank := strings.Cut(english, blank)
		rest, begins := strings.CutPrefix(sentence, before)
		place, ends := strings.CutSuffix(rest, after)
		if hasBlank && begins && ends {
			return strings.Replace(czech, blank, place, 1), true
		}
	}
	return sentence, false
}
