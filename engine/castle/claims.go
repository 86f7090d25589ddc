package castle

import (
	"strings"

	"stiny/engine"
)

// ClaimsIn finds what a message states of the record: by its signal, by its grounds, or in a plain
// sentence such as "Domi was banished". Other wordings are not understood.
func (c *Company) ClaimsIn(speech engine.Speech) []engine.Belief {
	said := speech.Message()
	claims := []engine.Belief{engine.Belief(said.Signal), StatementIn(speech).Grounds.belief()}
	if text := strings.ToLower(said.Text); mentionsFate(text) {
		for _, sentence := range sentencePattern.FindAllString(text, -1) {
			claims = append(claims, claimsInSentence(sentence, said.Speaker)...)
		}
	}
	return c.tidyBeliefs(claims)
}

// belief is what grounds state of the votes, if anything.
func (g Grounds) belief() engine.Belief {
	if g.Kind != VoteFor {
		return engine.Belief{}
	}
	return engine.Belief{Kind: VotedFor, Who: g.Who, Target: engine.Target(g.Other)}
}

// mentionsFate spares the patterns nearly every message and sentence.
func mentionsFate(text string) bool {
	for word := range fateWords {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}

func claimsInSentence(sentence string, speaker engine.SeatID) []engine.Belief {
	if strings.HasSuffix(sentence, "?") || !mentionsFate(sentence) {
		return nil
	}
	var claims []engine.Belief
	for _, pattern := range claimPatterns {
		for _, span := range pattern.FindAllStringIndex(sentence, -1) {
			start, end := span[0], span[1]
			before, after := sentence[:start], sentence[end:]
			if hedgedBefore.MatchString(before) || hedgedAfter.MatchString(after) {
				continue
			}
			groups := pattern.FindStringSubmatch(sentence[start:end])
			who, fateWord := groups[1], groups[2]
			claim := engine.Belief{Kind: fateWords[fateWord], Who: engine.SeatID(who)}
			if who == "" {
				claim.Who = speaker
			}
			if claim.Kind != Murdered && asFaithful.MatchString(after) {
				claim.Kind = Cleared
			}
			claims = append(claims, claim)
		}
	}
	return claims
}
