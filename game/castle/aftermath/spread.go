package aftermath

import (
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
)

// FalseClaims tells how far each false claim about the record went, with the record number of each step.
func FalseClaims(history engine.History) []string {
	rules, _ := history.Rules.(castle.Rules)
	teller := spreadTeller{company: &rules.Guests, cites: true}
	var lines []string
	for _, claim := range castle.FalseClaims(history) {
		if _, stood := claim.Origin(); stood && claim.Belief.Kind != "" {
			lines = append(lines, teller.falseClaim(claim))
		}
	}
	return lines
}

// spreadTeller words what came of false claims.
type spreadTeller struct {
	company *castle.Company
	// cites adds record numbers, which a screen has no use for.
	cites bool
}

// falseClaim is for one about the record that somebody stood by.
func (t spreadTeller) falseClaim(claim castle.FalseClaim) string {
	origin, _ := claim.Origin()
	id := locale.ID("spread.said")
	if origin.Did == castle.ReliedOnIt {
		id = "spread.relied"
	}
	beginning := locale.Fill(id, locale.Args{Who: t.name(origin), Text: narration.Claim(t.company, claim.Claim)})
	return t.withSpread(beginning, claim)
}

// withSpread adds to a sentence who heard a claim, who took it up and who believed it.
func (t spreadTeller) withSpread(sentence string, claim castle.FalseClaim) string {
	sentences := []string{sentence}
	if hearers := claim.Hearers(); len(hearers) > 0 {
		sentences = append(sentences, locale.Fill("spread.heard", locale.Args{Count: len(hearers)}))
	}
	if takers := claim.Takers(); len(takers) > 0 {
		sentences = append(sentences, locale.Fill("spread.taken_up", locale.Args{Text: t.names(takers)}))
	}
	if believers := claim.Believers(); len(believers) > 0 {
		sentences = append(sentences, locale.Fill("spread.believed", locale.Args{Text: t.names(believers)}))
	}
	if subject, believed := claim.SubjectBelieved(); believed {
		sentences = append(sentences, locale.Fill("spread.subject", locale.Args{Who: t.company.Guest(subject.Who).Name}))
	}
	if claim.IsModelLabelled() {
		sentences = append(sentences, locale.Text("spread.model_labelled"))
	}
	return strings.Join(sentences, " ")
}

func (t spreadTeller) name(step castle.Step) string {
	name := t.company.Guest(step.Who).Name
	if t.cites {
		return locale.Fill("spread.cited", locale.Args{Who: name, Count: step.Event})
	}
	return name
}

func (t spreadTeller) names(steps []castle.Step) string {
	var names []string
	for _, step := range steps {
		names = append(names, t.name(step))
	}
	return strings.Join(names, ", ")
}

// tellFalseClaims has the invented grounds of a day, and the false claims about the record that were first said aloud on it.
func (t *teller) tellFalseClaims(truth castle.DayTruth) {
	spread := spreadTeller{company: &t.view.Rules.Guests}
	day := truth.Night.Day
	for _, lie := range truth.Inventions {
		text := locale.Fill("truth.lie", locale.Args{Who: t.name(lie.Who), Text: narration.Grounds(spread.company, lie.Grounds)})
		for _, claim := range t.view.FalseClaims {
			if origin, _ := claim.Origin(); origin.Who == lie.Who && origin.Day == day && claim.Claim == lie.Claim() {
				text = spread.withSpread(text, claim)
			}
		}
		t.notes = append(t.notes, Note{Text: text, Kind: Deceit})
	}
	for _, claim := range t.view.FalseClaims {
		origin, _ := claim.Origin()
		isAnInvention := func(lie castle.Invented) bool { return lie.Who == origin.Who && lie.Claim() == claim.Claim }
		isTodaysRumour := claim.Belief.Kind != "" && origin.Day == day && len(claim.Hearers()) > 0
		if isTodaysRumour && !slices.ContainsFunc(truth.Inventions, isAnInvention) {
			t.notes = append(t.notes, Note{Text: spread.falseClaim(claim), Kind: Rumour})
		}
	}
}
