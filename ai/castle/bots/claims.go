package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// falseClaim is one that the public record contradicted when it was made.
type falseClaim struct {
	claim, truth engine.Belief
	// speaker is who was first heard to make it, and turn when.
	speaker engine.SeatID
	turn    int
}

// The weights of false claims, in log odds of being a traitor.
const (
	// caughtLyingWeight is for a speaker whom the bot caught itself, and exposedLyingWeight for one whom another guest corrected.
	caughtLyingWeight  = 1
	exposedLyingWeight = 0.8
	// rumouredVoteWeight is for a guest who is falsely said to have voted out one of the faithful.
	rumouredVoteWeight = 0.7
)

// uncheckedChance is how often a guest who is not gullible still fails to check a claim.
const uncheckedChance = 0.4

// weighClaims holds a false claim against the first to make it, or else believes it until it is denied.
func (p *planning) weighClaims(said engine.Said, turn int, recordThen castle.Record) {
	for _, claim := range p.Rules.Guests.ClaimsIn(said) {
		truth, isFalse := recordThen.Disprove(claim)
		if !isFalse {
			p.stopBelievingOpposite(claim)
			continue
		}
		if p.isAlly(said.Speaker) || p.hasHeard(claim) {
			continue
		}
		heard := falseClaim{claim: claim, truth: truth, speaker: said.Speaker, turn: turn}
		if p.fallsFor(heard) {
			p.believed = append(p.believed, heard)
		} else {
			p.seenThrough = append(p.seenThrough, heard)
			p.addEvidence(heard.speaker, evidence{weight: caughtLyingWeight, argument: lied})
		}
	}
}

// stopBelievingOpposite gives up a false claim that a true one denies.
func (p *planning) stopBelievingOpposite(truth engine.Belief) {
	i := slices.IndexFunc(p.believed, func(heard falseClaim) bool { return heard.truth == truth })
	if i < 0 {
		return
	}
	exposed := p.believed[i]
	p.believed = slices.Delete(p.believed, i, i+1)
	p.seenThrough = append(p.seenThrough, exposed)
	p.addEvidence(exposed.speaker, evidence{weight: exposedLyingWeight, argument: lied})
}

func (p *planning) hasHeard(claim engine.Belief) bool {
	isSame := func(heard falseClaim) bool { return heard.claim == claim }
	return slices.ContainsFunc(p.believed, isSame) || slices.ContainsFunc(p.seenThrough, isSame)
}

// fallsFor is false for a claim about the bot itself.
func (p *planning) fallsFor(heard falseClaim) bool {
	if heard.claim.Who == p.You.ID {
		return false
	}
	if p.isGullible() {
		return true
	}
	// These dice belong to the claim, so it is judged the same way in every later round.
	dice := p.seed.Dice("checking "+string(heard.speaker), heard.turn)
	return dice.Float64() < uncheckedChance
}

func (p *planning) weighBelievedClaims() {
	for _, heard := range p.believed {
		if heard.claim.Kind == castle.VotedFor {
			p.addEvidence(heard.claim.Who, evidence{weight: rumouredVoteWeight})
		}
	}
}
