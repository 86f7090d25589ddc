package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// What a player of the pursuit can state as a fact: of someone, of a place, or of both.
const (
	Carries     engine.SignalKind = "carries_seal"
	EmptyHanded engine.SignalKind = "empty_handed"
	Held        engine.SignalKind = "in_custody"
	AtLarge     engine.SignalKind = "free"
	IsAt        engine.SignalKind = "is_at"
	IsNotAt     engine.SignalKind = "is_not_at"
	SealAt      engine.SignalKind = "seal_at"
	NoSealAt    engine.SignalKind = "no_seal_at"
	ExitClosed  engine.SignalKind = "exit_closed"
	ExitOpen    engine.SignalKind = "exit_open"
)

// BeliefKinds lists them, each beside its opposite.
var BeliefKinds = []engine.SignalKind{Carries, EmptyHanded, Held, AtLarge, IsAt, IsNotAt, SealAt, NoSealAt, ExitClosed, ExitOpen}

// opposites pairs each kind of belief that affirms something with the kind that denies it.
var opposites = []struct{ affirms, denies engine.SignalKind }{
	{affirms: Carries, denies: EmptyHanded},
	{affirms: Held, denies: AtLarge},
	{affirms: IsAt, denies: IsNotAt},
	{affirms: SealAt, denies: NoSealAt},
	{affirms: ExitClosed, denies: ExitOpen},
}

// pairOf returns a kind and its opposite, the one that affirms first. Both are empty for a kind that the game lacks.
func pairOf(kind engine.SignalKind) (affirms, denies engine.SignalKind) {
	for _, pair := range opposites {
		if kind == pair.affirms || kind == pair.denies {
			return pair.affirms, pair.denies
		}
	}
	return "", ""
}

// Beliefs lists the facts that a decision relies on, but for those about nothing in the match.
// One about nobody is about oneself.
func (s Situation) Beliefs(decision engine.Decision) []engine.Belief {
	var beliefs []engine.Belief
	for _, belief := range decision.Facts {
		question, _ := pairOf(belief.Kind)
		aboutPerson := question == Carries || question == Held || question == IsAt
		aboutPlace := question == IsAt || question == SealAt || question == ExitClosed
		if aboutPerson && belief.Who == "" {
			belief.Who = s.You.ID
		}
		unknownPerson := aboutPerson && !inCast(belief.Who)
		unknownPlace := aboutPlace && !isPlace(s.District, belief.Target)
		if question != "" && !unknownPerson && !unknownPlace {
			beliefs = append(beliefs, belief)
		}
	}
	return beliefs
}

// Disprove returns the opposite of a belief, if the character knows that to be true.
func (s Situation) Disprove(belief engine.Belief) (engine.Belief, bool) {
	affirms, denies := pairOf(belief.Kind)
	place, _ := s.District.Place(district.PlaceID(belief.Target))
	// The fact keeps of the belief only what its kind is about.
	var fact engine.Belief
	var answer knowledge
	switch affirms {
	case Carries:
		fact.Who = belief.Who
		answer = s.knowsCarrying(belief.Who)
	case Held:
		fact.Who = belief.Who
		answer = s.knowsHeld(belief.Who)
	case IsAt:
		fact = belief
		answer = s.knowsAt(belief.Who, place)
	case SealAt:
		fact.Target = belief.Target
		answer = s.knowsSealAt(place)
	case ExitClosed:
		fact.Target = belief.Target
		answer = s.knowsClosed(place)
	}
	switch answer {
	case knownTrue:
		fact.Kind = affirms
	case knownFalse:
		fact.Kind = denies
	case unknown:
		return engine.Belief{}, false
	}
	return fact, fact.Kind != belief.Kind
}
