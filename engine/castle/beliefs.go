package castle

import (
	"regexp"
	"slices"
	"strings"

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

// clause is what may stand before a subject, and not before the Klára of "whoever accused Klára was banished".
const clause = `(?:^\PL*|[,:(–—] *|(?:^| )(?:that|and|but|so|because|since|after|when|now|then|yesterday|know|remember|traitor|že|a|ale|protože|když|včera|zrádce|zrádkyně) )`

var (
	sentence = regexp.MustCompile(`[^.!?;\n]+[.!?;]?`)
	// hedged is a sentence that asks, denies, supposes or quotes.
	hedged = regexp.MustCompile(`\?|n['’]t|(^|\PL)(if|not|never|no|whether|unless|would|should|could|suppose|imagine|wish|until|claim\pL*|says?|said|false\pL*|lie[sd]?|wrong\pL*|thought|kdyby|pokud|jestli|zda|tvrd\pL*|řík\pL*|prý|lež|lže|není|až)(\PL|$)`)
	// The first group of each is who, or is empty for the speaker; the second is what became of them.
	plainly = []*regexp.Regexp{
		regexp.MustCompile(clause + `(?:i|(\pL+)) (?:was|got|ha(?:s|ve|d)(?: already)? been) (?:already |just )?(banished|unmasked|murdered)`),
		regexp.MustCompile(clause + `(\pL+) (?:už |již )?byla? (?:už |již )?(vyhnán|odhalen|zavražděn)`),
	}
	fates = map[string]engine.SignalKind{"banished": Banished, "vyhnán": Banished, "unmasked": Unmasked, "odhalen": Unmasked, "murdered": Murdered, "zavražděn": Murdered}
)

// worthReading spares the patterns nearly every message.
func worthReading(text string) bool {
	for word := range fates {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}

// ClaimsIn finds what a message states of the record: by its signal, or in a plain
// sentence such as "Domi was banished". Other wordings are not understood.
func ClaimsIn(said engine.Said) (claims []engine.Belief) {
	if b, stated := tidyBelief(engine.Belief(said.Signal)); stated {
		claims = append(claims, b)
	}
	text := strings.ToLower(said.Text)
	if !worthReading(text) {
		return claims
	}
	for _, s := range slices.DeleteFunc(sentence.FindAllString(text, -1), hedged.MatchString) {
		for _, pattern := range plainly {
			for _, match := range pattern.FindAllStringSubmatch(s, -1) {
				if match[1] == "" {
					match[1] = string(said.Speaker)
				}
				if b, stated := tidyBelief(engine.Belief{Kind: fates[match[2]], Who: engine.SeatID(match[1])}); stated && !slices.Contains(claims, b) {
					claims = append(claims, b)
				}
			}
		}
	}
	return claims
}
