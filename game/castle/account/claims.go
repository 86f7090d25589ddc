package account

import (
	"slices"
	"strings"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/brief"
	"stiny/game/castle/moments"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/moment"
)

// FalseClaim is one about the public record. Invented testimony is a [moments.Lie].
const FalseClaim moment.Kind = "false_claim"

// falseClaims tells each that its origin stood by, but for a traitor's night of sleep that nobody made anything of.
func (t teller) falseClaims() []brief.Finding {
	var found []brief.Finding
	for _, claim := range castle.FalseClaims(t.History) {
		if origin, stood := claim.Origin(); stood && claim.Testimony.Kind != castle.Nothing {
			found = append(found, t.falseClaim(claim, origin))
		}
	}
	return found
}

// following is those who went along with a false claim.
type following struct {
	believers, repeaters, voters []castle.Step
	// named is whom the voters voted for, and wasBanished says if that vote sent them away.
	named       engine.SeatID
	wasBanished bool
}

// followingOf leaves out the fellows of a traitor who made up testimony, since they were not taken in.
func (t teller) followingOf(claim castle.FalseClaim, origin castle.Step) following {
	isFellow := func(step castle.Step) bool {
		return claim.Testimony.Kind != "" && t.isTraitor(origin.Who) && t.isTraitor(step.Who)
	}
	f := following{believers: slices.DeleteFunc(claim.Believers(), isFellow)}
	for _, step := range slices.DeleteFunc(claim.Takers(), isFellow) {
		switch {
		case step.Did != castle.VotedWithIt:
			f.repeaters = append(f.repeaters, step)
		case f.voters == nil || step.Event == f.voters[0].Event:
			f.voters = append(f.voters, step)
		}
	}
	if f.voters == nil {
		return f
	}
	first := f.voters[0]
	_, ballot := t.ballotBefore(engine.Event{Turn: first.Turn})
	f.named = ballot.Votes[first.Who]
	f.voters = slices.DeleteFunc(f.voters, func(step castle.Step) bool { return ballot.Votes[step.Who] != f.named })
	isNamed := func(left castle.Left) bool { return left.Who == f.named }
	f.wasBanished = leads(ballot, f.named) && slices.ContainsFunc(t.leftBy(first.Turn+1), isNamed)
	return f
}

func (t teller) falseClaim(claim castle.FalseClaim, origin castle.Step) brief.Finding {
	f := t.followingOf(claim, origin)
	finding := brief.Finding{
		Kind:    moments.Lie,
		Turn:    origin.Turn,
		Seats:   []engine.SeatID{origin.Who},
		Clause:  t.claimInWords(claim, origin),
		Quotes:  t.wordsOf(origin, claim),
		Records: []int{origin.Event},
		Weight:  f.weight(claim),
		Words:   brief.Untrue,
	}
	if claim.Testimony.Kind == "" {
		finding.Kind = FalseClaim
		finding.Details = []string{t.sentence("keep.in_fact", about{words: phrase.Words{"fact": t.beliefInWords(claim.Known)}})}
	}
	if t.isTraitor(origin.Who) && f.wasBanished && !t.isTraitor(f.named) {
		finding.Favours = castle.Traitors
	}
	repeated, believed := t.uptake("keep.repeated_by", f.repeaters), t.uptake("keep.believed_by", f.believers)
	switch {
	case f.wasBanished && claim.Testimony.Kind != "":
		finding.Clause += ", " + t.clause("keep.then_banished", about{who: f.named})
	case len(f.believers) > 0:
		finding.Clause += t.followers("keep.believed", claim, f.believers)
	case len(f.repeaters) > 0:
		finding.Clause += t.followers("keep.took_up", claim, f.repeaters)
		if len(f.repeaters) == 1 {
			// The clause has the name.
			repeated = nil
		}
	}
	finding.Details = slices.Concat(finding.Details, repeated, believed)
	if len(f.voters) > 0 {
		finding.Details = append(finding.Details, t.sentence("keep.voted_by", about{who: f.named, count: len(f.voters)}))
	}
	if claim.IsModelLabelled() {
		finding.Clause += " " + locale.Text("keep.model_labelled")
	}
	t.citeFollowers(&finding, claim, slices.Concat(f.repeaters, f.believers, f.voters))
	citeTellings(&finding, claim, origin, f.believers)
	return finding
}

// citeTellings cites the later tellings that a claim's believers had heard, and says so if one of them missed the first.
func citeTellings(finding *brief.Finding, claim castle.FalseClaim, origin castle.Step, believers []castle.Step) {
	wasHeardLater := false
	for _, believer := range believers {
		hasHeard := believer.Who == origin.Who
		for _, step := range claim.Steps {
			if step.Did != castle.HeardIt || step.Who != believer.Who || step.Event > believer.Event {
				continue
			}
			if !hasHeard && step.Event > origin.Event {
				wasHeardLater = true
				finding.Records = append(finding.Records, step.Event)
			} else {
				finding.Repeats = append(finding.Repeats, step.Event)
			}
			hasHeard = true
		}
	}
	if wasHeardLater {
		finding.Details = append(finding.Details, locale.Text("keep.heard_later"))
	}
}

// weight makes more of a claim that anyone could have checked, since testimony is there to be believed.
func (f following) weight(claim castle.FalseClaim) moment.Weight {
	const many = 3
	followers := max(len(f.believers), len(f.repeaters))
	_, fooledItsSubject := claim.SubjectBelieved()
	isOfRecord := claim.Testimony.Kind == ""
	switch {
	case isOfRecord && (followers >= many || fooledItsSubject):
		return moment.Decisive
	case isOfRecord && followers > 0, f.wasBanished && len(f.repeaters)+len(f.voters) >= many:
		return moment.Major
	case isOfRecord, f.wasBanished, len(f.repeaters) > 0:
		return moment.Notable
	}
	return moment.Slight
}

func (t teller) claimInWords(claim castle.FalseClaim, origin castle.Step) string {
	testimony := claim.Testimony
	if testimony.Kind == "" {
		words := phrase.Words{"claim": t.beliefInWords(claim.Belief)}
		return t.clause(locale.Of("keep", "claim_"+origin.Did), about{who: origin.Who, words: words})
	}
	words := phrase.Words{"liar": t.withRole(origin.Who), "wing": locale.Name("wing_within", testimony.Wing)}
	filling := about{who: origin.Who, other: testimony.Who, to: testimony.Witness, words: words}
	if testimony.Witness != origin.Who {
		return t.clause("invented.hearsay", filling)
	}
	return t.clause(locale.Of("invented", testimony.Kind), filling)
}

// withRole calls a traitor one.
func (t teller) withRole(seat engine.SeatID) string {
	if t.isTraitor(seat) {
		return t.clause("keep.the_traitor", about{who: seat})
	}
	return t.guest(seat).Name
}

// beliefInWords begins with a capital only if it begins with a name.
func (t teller) beliefInWords(belief engine.Belief) string {
	words := narration.Claim(t.company, castle.Claim{Belief: belief})
	if belief.Who == "" {
		return strings.ToLower(words)
	}
	return words
}

// followers ends a clause with how many followed a claim, and sets apart the guest whom it is about.
func (t teller) followers(id locale.ID, claim castle.FalseClaim, steps []castle.Step) string {
	subject := claim.Subject()
	words := phrase.Words{"subject": t.withRole(subject)}
	filling := about{who: subject, other: steps[0].Who, count: len(steps), words: words}
	if slices.ContainsFunc(steps, func(step castle.Step) bool { return step.Who == subject }) {
		filling.count--
		id += "_with_subject"
		if filling.count == 0 {
			id += "_alone"
		}
	}
	return ", " + t.clause(id, filling)
}

// uptake names those of some steps in a sentence, if there are any.
func (t teller) uptake(id locale.ID, steps []castle.Step) []string {
	var seats []engine.SeatID
	for _, step := range steps {
		seats = append(seats, step.Who)
	}
	if len(seats) == 0 {
		return nil
	}
	return []string{t.sentence(id, about{count: len(seats), who: seats[0], words: phrase.Words{"names": t.names(seats, "")}})}
}

// citeFollowers quotes a few, and always the guest whom the claim is about.
func (t teller) citeFollowers(finding *brief.Finding, claim castle.FalseClaim, steps []castle.Step) {
	const mostQuotes = 3
	for _, step := range steps {
		finding.Records = append(finding.Records, step.Event)
		if slices.Contains(finding.Seats, step.Who) && step.Who != claim.Subject() {
			continue
		}
		if !slices.Contains(finding.Seats, step.Who) {
			finding.Seats = append(finding.Seats, step.Who)
		}
		for _, quote := range t.wordsOf(step, claim) {
			if (len(finding.Quotes) < mostQuotes || step.Who == claim.Subject()) && !slices.Contains(finding.Quotes, quote) {
				finding.Quotes = append(finding.Quotes, quote)
			}
		}
	}
}

// wordsOf quotes a step's message, or for a belief about the record the diary entry that came with it.
func (t teller) wordsOf(step castle.Step, claim castle.FalseClaim) []brief.Quote {
	switch step.Did {
	case castle.SaidIt, castle.AgreedWithIt:
		for _, event := range t.eventsIn(step.Turn, step.Turn) {
			if event.ID == step.Event {
				return brief.QuoteOf(t.History, event, "")
			}
		}
	case castle.ReliedOnIt, castle.BelievedIt:
		quotes := t.diaryOf(step.Who, step.Turn, claim.Subject())
		isAboutIt := len(quotes) > 0 && (step.Who == claim.Subject() || quotes[0].Names(t.guest(claim.Subject()).Name))
		if isAboutIt && claim.Testimony.Kind == "" {
			return quotes
		}
	}
	return nil
}
