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
var BeliefKinds = []engine.SignalKind{StillIn, Banished, Murdered, Unmasked, Cleared, VotedFor, NeverVoted, TraitorsOut, TraitorRemains}

// tidyBelief reports whether a belief is one of the game's, and drops what it does not use.
func tidyBelief(b engine.Belief) (engine.Belief, bool) {
	tidied := engine.Belief{Kind: b.Kind, Who: GuestOf(b.Who).ID}
	switch b.Kind {
	case TraitorsOut, TraitorRemains:
		return engine.Belief{Kind: b.Kind}, true
	case VotedFor, NeverVoted:
		tidied.Target = engine.Target(GuestOf(b.Target).ID)
		return tidied, tidied.Who != "" && tidied.Target != ""
	}
	return tidied, tidied.Who != "" && slices.Contains(BeliefKinds, b.Kind)
}

// Beliefs are a decision's facts, and the claims of its message and its diary.
func (s Situation) Beliefs(d engine.Decision) (beliefs []engine.Belief) {
	said := engine.Said{Speaker: s.You.ID, Text: engine.Clip(d.Message, s.Rules.MessageLength) + "\n" + engine.Clip(d.Diary, s.Rules.DiaryLength), Signal: d.Signal}
	for _, b := range slices.Concat(ClaimsIn(said), d.Facts) {
		if b, stated := tidyBelief(b); stated && !slices.Contains(beliefs, b) {
			beliefs = append(beliefs, b)
		}
	}
	return beliefs
}

// Disprove uses the public record alone, so that a second thought gives no role away.
func (s Situation) Disprove(b engine.Belief) (engine.Belief, bool) { return s.Record.Disprove(b) }

// Disprove returns what the record says instead, if it says otherwise.
func (r Record) Disprove(b engine.Belief) (engine.Belief, bool) {
	b, stated := tidyBelief(b)
	known, fate := b, r.FateOf(b.Who)
	switch {
	case b.Kind == TraitorsOut || b.Kind == TraitorRemains:
		known.Kind = map[bool]engine.SignalKind{true: TraitorsOut, false: TraitorRemains}[r.TraitorsLeft == 0]
	case b.Kind == VotedFor || b.Kind == NeverVoted:
		voted := slices.ContainsFunc(r.Ballots, func(ballot Ballot) bool { return ballot.Votes[b.Who] == engine.SeatID(b.Target) })
		known.Kind = map[bool]engine.SignalKind{true: VotedFor, false: NeverVoted}[voted]
	case fate == nil:
		known.Kind = StillIn
	case fate.How == ByMurder:
		known.Kind = Murdered
	case b.Kind != Banished:
		known.Kind = map[engine.Team]engine.SignalKind{Traitors: Unmasked, Faithful: Cleared}[fate.Role]
	}
	return known, stated && known != b
}
