package bots

import (
	"regexp"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/czech"
	"stiny/engine/shadows"
)

// sentence takes all the marks that end it, so that "Hide... ?" stays a question. Nothing ends inside a quotation.
var sentence = regexp.MustCompile(`(?:“[^”]*”|„[^“]*“|"[^"]*"|[^.!?？;\n])+[.!?？;\s]*`)

// sentencesOf does not take the dot in a name such as "Kaple sv. Anny" for the end of one.
func (k *knowledge) sentencesOf(text string) []string {
	var sentences []string
	pending := ""
	for _, part := range sentence.FindAllString(text, -1) {
		pending += part
		if !k.endsInsideAName(part) {
			sentences = append(sentences, strings.TrimSpace(pending))
			pending = ""
		}
	}
	if pending != "" {
		sentences = append(sentences, strings.TrimSpace(pending))
	}
	return sentences
}

func (k *knowledge) endsInsideAName(part string) bool {
	words := strings.Fields(strings.ToLower(part))
	if len(words) == 0 || !strings.HasSuffix(words[len(words)-1], ".") {
		return false
	}
	return slices.ContainsFunc(k.Places, func(place shadows.Destination) bool {
		name := strings.Fields(strings.ToLower(place.Name))
		at := slices.Index(name, words[len(words)-1])
		return at >= 0 && at < len(name)-1
	})
}

// standsBeside reports whether the order in one sentence is left standing by the others. A later one may take it back
// or put a condition on it. A name and a place with no verb may begin a warning, so they count only among other calls.
func (k *knowledge) standsBeside(given order, sentences []string, at int) bool {
	isForAnother := false
	for i, other := range sentences {
		words := withoutGreeting(czech.PlainWords(other))
		if i == at || len(words) == 0 {
			continue
		}
		isCall := k.callsOneOfTheTeam(words[0])
		if given.isBare && !isCall {
			return false
		}
		if i < at {
			continue
		}
		if isCall {
			isForAnother = !calls(words[0], k.You.Name)
			words = words[1:]
		}
		if !isForAnother && len(words) > 0 && slices.Contains(phrases().Hedges, words[0]) {
			return false
		}
	}
	return true
}

// startOf is the first words of a sentence, fit to stand in quotation marks.
func startOf(sentence string) string {
	const mostWords, mostLetters = 5, 40
	words := strings.FieldsFunc(sentence, func(r rune) bool { return strings.ContainsRune(" \t\n\"“”„", r) })
	start := engine.Clip(strings.Join(words[:min(len(words), mostWords)], " "), mostLetters)
	if len(words) > mostWords {
		return strings.TrimRight(start, ",…") + "…"
	}
	return strings.TrimRight(start, ".;")
}
