package castle

import (
	"slices"

	"stiny/engine"
)

// What a player can state as a fact of the public record.
const (
	StillIn  engine.SignalKind = "still_in"
	Banished engine.SignalKind = "banished"
	Murdered engine.SignalKind = "murdered"
	// Unmasked is banished as a traitor, and Cleared banished as one of the faithful.
	Unmasked engine.SignalKind = "unmasked"
	Cleared  engine.SignalKind = "banished_as_faithful"
	// These two have the voter and a target.
	VotedFor   engine.SignalKind = "voted_for"
	NeverVoted engine.SignalKind = "never_voted_for"
	// These two are about nobody.
	TraitorsOut    engine.SignalKind = "no_traitor_left"
	TraitorRemains engine.SignalKind = "traitor_remains"
)

// BeliefKinds lists them.
var BeliefKinds = []engine.SignalKind{
	StillIn, Banished, Murdered, Unmasked, Cleared, VotedFor, NeverVoted, TraitorsOut, TraitorRemains,
}

// Gone is that a guest has left, in whatever way. Only a label can state it.
const Gone engine.SignalKind = "gone"

// LabelKinds lists what an [engine.Label] can state.
var LabelKinds = append([]engine.SignalKind{Gone}, BeliefKinds...)

// TidyLabel keeps each of a label's claims once, if it is one of the game's.
func (c *Company) TidyLabel(claims []engine.Belief) []engine.Belief {
	kept := c.tidyBeliefs(claims)
	for _, claim := range claims {
		gone := engine.Belief{Kind: Gone, Who: c.Guest(claim.Who).ID}
		if claim.Kind == Gone && gone.Who != "" && !slices.Contains(kept, gone) {
			kept = append(kept, gone)
		}
	}
	return kept
}

// tidyBelief drops what a belief does not use, and reports whether it is one of the game's.
func (c *Company) tidyBelief(belief engine.Belief) (engine.Belief, bool) {
	tidied := engine.Belief{Kind: belief.Kind}
	switch belief.Kind {
	case TraitorsOut, TraitorRemains:
		return tidied, true
	case VotedFor, NeverVoted:
		tidied.Who = c.Guest(belief.Who).ID
		tidied.Target = engine.Target(c.Find(string(belief.Target)).ID)
		return tidied, tidied.Who != "" && tidied.Target != ""
	case StillIn, Banished, Murdered, Unmasked, Cleared:
		tidied.Who = c.Guest(belief.Who).ID
		return tidied, tidied.Who != ""
	}
	return tidied, false
}

// tidyBeliefs keeps each of the game's beliefs once.
func (c *Company) tidyBeliefs(beliefs []engine.Belief) []engine.Belief {
	var kept []engine.Belief
	for _, belief := range beliefs {
		if tidied, valid := c.tidyBelief(belief); valid && !slices.Contains(kept, tidied) {
			kept = append(kept, tidied)
		}
	}
	return kept
}

// Beliefs are a decision's facts, and the claims of its message and its diary.
func (s Situation) Beliefs(decision engine.Decision) []engine.Belief {
	message := engine.Clip(decision.Message, s.Rules.MessageLength)
	diary := engine.Clip(decision.Diary, s.Rules.DiaryLength)
	company := &s.Rules.Guests
	claims := company.ClaimsIn(engine.Said{Speaker: s.You.ID, Text: message + "\n" + diary, Signal: decision.Signal})
	claims = append(claims, s.StatementOf(decision.Action).Grounds.belief())
	if len(s.Questions) > 0 {
		for _, reply := range RepliesIn(decision) {
			claims = append(claims, s.ReadGrounds(reply.Because).belief())
		}
	}
	return company.tidyBeliefs(append(claims, decision.Facts...))
}

// Disprove uses the public record alone, so that a second thought gives no role away.
func (s Situation) Disprove(belief engine.Belief) (engine.Belief, bool) {
	belief, valid := s.Rules.Guests.tidyBelief(belief)
	if !valid {
		return engine.Belief{}, false
	}
	return s.Record.Disprove(belief)
}

// Disprove returns what the record says instead of one of the game's beliefs, if it says otherwise.
func (r Record) Disprove(belief engine.Belief) (engine.Belief, bool) {
	fact := belief
	fact.Kind = r.trueKind(belief)
	return fact, fact != belief
}

// trueKind is the kind that would make a tidied belief true.
func (r Record) trueKind(belief engine.Belief) engine.SignalKind {
	switch belief.Kind {
	case TraitorsOut, TraitorRemains:
		if r.HasHiddenRole() {
			return belief.Kind
		}
		if r.TraitorsLeft == 0 {
			return TraitorsOut
		}
		return TraitorRemains
	case VotedFor, NeverVoted:
		if r.hasVoted(belief.Who, engine.SeatID(belief.Target)) {
			return VotedFor
		}
		return NeverVoted
	}
	fate := r.FateOf(belief.Who)
	switch {
	case fate == nil:
		return StillIn
	case belief.Kind == Gone:
		return Gone
	case fate.How == ByMurder:
		return Murdered
	case fate.Role == "" && (belief.Kind == Unmasked || belief.Kind == Cleared):
		// Neither is known, and so neither is disproved.
		return belief.Kind
	case belief.Kind == Banished || fate.Role == "":
		return Banished
	case fate.Role == Traitors:
		return Unmasked
	}
	return Cleared
}
