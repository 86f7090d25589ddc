package castle

import (
	"slices"

	"stiny/engine"
)

// Claim is something that was stated as fact: a Belief about the public record, or else Testimony, with its witness.
type Claim struct {
	Belief    engine.Belief
	Testimony Grounds
}

// Claim is the zero value for invented grounds that are neither testimony nor a vote.
func (i Invented) Claim() Claim {
	return Claim{Belief: i.Grounds.belief(), Testimony: i.Grounds.testimonyBy(i.Who)}
}

// Subject is whom the claim is about, if that is one guest.
func (c Claim) Subject() engine.SeatID {
	if c.Testimony.Kind != "" {
		return c.Testimony.Who
	}
	return c.Belief.Who
}

// question is the one whose answer shows whether a guest believes the claim. It is the zero value if there is none.
func (c Claim) question() QuizQuestion {
	switch c.Belief.Kind {
	case "":
		return QuizQuestion{Kind: AboutTestimony, Testimony: c.Testimony}
	case VotedFor, NeverVoted:
		return QuizQuestion{Kind: AboutVote, Who: c.Belief.Who, Other: engine.SeatID(c.Belief.Target)}
	case TraitorsOut, TraitorRemains:
		return QuizQuestion{}
	}
	return QuizQuestion{Kind: AboutFate, Who: c.Belief.Who}
}

// allows reports whether one who believes the claim could give an answer to its question.
func (c Claim) allows(answer QuizAnswer) bool {
	fate := engine.SignalKind(answer)
	switch c.Belief.Kind {
	case "", VotedFor:
		return answer == Yes
	case NeverVoted:
		return answer == No
	case Gone:
		return fate != StillIn
	case Banished:
		return fate == Unmasked || fate == Cleared
	}
	return fate == c.Belief.Kind
}

// FalseClaim is a claim that was untrue when it was made, with all that came of it.
type FalseClaim struct {
	Claim
	// Known is what the record said instead. Testimony has none: its witness never had it.
	Known engine.Belief
	// Steps are in the order of the events.
	Steps []Step
}

// Step is one thing that a guest did with a false claim.
type Step struct {
	// Event is the id of the event that shows it.
	Event, Turn, Day int
	Who              engine.SeatID
	Did              Uptake
	// From is the last other guest whom they had heard it from, if anyone.
	From engine.SeatID
	// Basis is that of the message: the one that was said, or else the one that was heard from From.
	Basis Basis
}

// Uptake is what a guest can do with a claim.
type Uptake string

// The uptakes.
const (
	SaidIt  Uptake = "said"
	HeardIt Uptake = "heard"
	// ReliedOnIt is stating it in a diary or among a reply's facts, and TookItBack stating it in a reply that got a second thought.
	ReliedOnIt Uptake = "relied_on"
	TookItBack Uptake = "sent_back"
	// AgreedWithIt is agreeing with the statement that held it. VotedWithIt is a vote, on the day of hearing it, for the guest
	// whom it told against. Such a vote may have had other reasons.
	AgreedWithIt Uptake = "agreed"
	VotedWithIt  Uptake = "voted"
	// BelievedIt and RejectedIt are answers in the confessional.
	BelievedIt Uptake = "believed"
	RejectedIt Uptake = "rejected"
)

// Basis is how a message is known to hold a claim.
type Basis string

// The bases, the surest first.
const (
	// ByReader is for its statement, its signal, or a plain sentence that [Company.ClaimsIn] reads.
	ByReader Basis = "read"
	// ByStatedFact is for words that name the claim's subject, in a decision that states the claim in private too.
	ByStatedFact Basis = "stated_fact"
	// ByModel is for an [engine.Label].
	ByModel Basis = "model_labelled"
)

// Origin is the first who stood by it. There is none if every telling was taken back.
func (c FalseClaim) Origin() (Step, bool) {
	for _, step := range c.Steps {
		if step.Did == SaidIt || step.Did == ReliedOnIt {
			return step, true
		}
	}
	return Step{}, false
}

// Hearers has each guest's first hearing.
func (c FalseClaim) Hearers() []Step { return c.firstOfEach(HeardIt) }

// Takers has the first time that each guest repeated it or acted on it, after hearing it.
func (c FalseClaim) Takers() []Step {
	return c.firstOfEach(SaidIt, ReliedOnIt, AgreedWithIt, VotedWithIt)
}

// Believers has the first time that each guest answered that they believed it, after hearing it.
func (c FalseClaim) Believers() []Step { return c.firstOfEach(BelievedIt) }

// SubjectBelieved finds among the believers the guest whom the claim is about.
func (c FalseClaim) SubjectBelieved() (Step, bool) {
	for _, step := range c.Believers() {
		if step.Who == c.Subject() {
			return step, true
		}
	}
	return Step{}, false
}

// IsModelLabelled is true if any step rests on a model's label.
func (c FalseClaim) IsModelLabelled() bool {
	return slices.ContainsFunc(c.Steps, func(step Step) bool { return step.Basis == ByModel })
}

// firstOfEach leaves out the origin, and whoever had not heard the claim.
func (c FalseClaim) firstOfEach(uptakes ...Uptake) []Step {
	origin, _ := c.Origin()
	listed := []engine.SeatID{origin.Who}
	var steps []Step
	for _, step := range c.Steps {
		if step.From != "" && slices.Contains(uptakes, step.Did) && !slices.Contains(listed, step.Who) {
			listed = append(listed, step.Who)
			steps = append(steps, step)
		}
	}
	return steps
}
