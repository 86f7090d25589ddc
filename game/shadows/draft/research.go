package draft

import (
	"strings"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/shadows"
)

// Plaques lists those of which research chooses one. There are none away from a memorial, or where research takes two steps.
func (d *Draft) Plaques() []shadows.Result {
	if !d.rules.QuickResearch || len(d.Targets(shadows.Research)) == 0 {
		return nil
	}
	return d.Choice.Results
}

// ChoosePlaque makes the plan the research that names one.
func (d *Draft) ChoosePlaque(plaque shadows.Result) {
	d.CancelAim()
	d.act(engine.Action{Type: shadows.Research, Target: plaque.Source})
}

func (d *Draft) chosenPlaque() shadows.Result {
	for _, plaque := range d.Plaques() {
		if plaque.Source == d.Action.Target {
			return plaque
		}
	}
	return shadows.Result{}
}

// Search gives the research that has been picked something to look up.
func (d *Draft) Search(query string) { d.Action.Details = shadows.ActionDetails{Query: query}.Encode() }

// Quote completes a report with a sentence of one of the results.
func (d *Draft) Quote(result shadows.Result, sentence string) {
	option, _ := d.Option(shadows.Report, "")
	d.act(option.Action)
	d.Action.Details = shadows.ActionDetails{Source: result.Source, Claim: sentence, Quote: sentence}.Encode()
	d.Reporting = false
}

// Sentences splits an excerpt into those that can be quoted. One that is too short is joined to its neighbour.
func (d *Draft) Sentences(excerpt string) []string {
	// The margin is for the spaces and the punctuation, which a quotation's length may not count.
	const margin = 8
	tooShort := func(sentence string) bool { return utf8.RuneCountInString(sentence) < d.rules.ShortestQuote+margin }
	var sentences []string
	for sentence := range strings.SplitAfterSeq(excerpt, ". ") {
		last := len(sentences) - 1
		if last >= 0 && (tooShort(sentence) || tooShort(sentences[last])) {
			sentences[last] += sentence
		} else {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}
