package bots

import (
	"slices"

	"stiny/ai/castle/voice"
	"stiny/engine"
	"stiny/engine/castle"
)

// writeDiary plays the confessional, and lays the shield if the guest holds it.
func (p *planning) writeDiary() engine.Decision {
	decision := engine.Decision{Action: engine.Action{Type: castle.Remember}}
	if p.isTraitor() {
		decision.Diary = p.speaker.Remark(voice.Gloating, p.scapegoat())
		return decision
	}
	decision.Diary = p.speaker.Remark(voice.Suspecting, p.suspect())
	if p.HoldsShield {
		covered := best(p.targetsOf(castle.Shield), p.threatOf)
		decision.Action = aimedAt(castle.Shield, covered)
		decision.Diary += " " + p.speaker.Remark(voice.Shielding, covered)
	}
	return decision
}

// What makes a guest a likely victim, beside being trusted, in log odds.
const (
	mostRandomThreat = 1.2
	// votedForTraitorThreat is for a guest whose last vote was for one of the traitors.
	votedForTraitorThreat = 0.3
	// witnessThreat is taken off for each guest who sleeps near them, and could see the cloak.
	witnessThreat = 0.25
)

// threatOf is how much the traitors would gain by a guest's death. The faithful make the same guess, to lay the shield.
func (p *planning) threatOf(seat engine.SeatID) float64 {
	threat := mostRandomThreat*p.dice.Float64() - logOdds(p.appears().Of(seat))
	if p.isDangerous(seat) {
		threat += votedForTraitorThreat
	}
	for _, other := range p.Record.StillIn {
		isNeighbour := p.Rules.HasTraces() && other != seat && p.Record.Beds[other] == p.Record.Beds[seat]
		if isNeighbour && (!p.isTraitor() || !p.isAlly(other)) {
			threat -= witnessThreat
		}
	}
	return threat
}

func (p *planning) isDangerous(seat engine.SeatID) bool {
	return p.isTraitor() && p.isAlly(p.Record.LastVoteOf(seat).Other)
}

// chooseVictim plays one round of the conclave. Both traitors then follow whoever spoke first.
func (p *planning) chooseVictim() engine.Decision {
	// The first legal action is to suggest a victim or to murder one, by the round.
	verb := p.observation.Legal[0].Type
	victim := best(p.targetsOf(verb), p.threatOf)
	// The one who already looks worse walks, which keeps the other clean.
	walker := best(p.Walkers(), p.appears().Of)
	why := voice.Trusted
	if p.isDangerous(victim) {
		why = voice.Dangerous
	}
	if first, own := p.suggestions(); slices.Contains(p.targetsOf(verb), first.Who) {
		victim = first.Who
		if sent := engine.SeatID(first.Target); sent != "" {
			walker = sent
		}
		why = voice.Yielding
		if own.Who == victim {
			why = voice.Agreeing
		}
	}
	decision := p.remark(aimedAt(verb, victim), why, victim)
	if p.Rules.HasTraces() {
		decision.Action.Details = castle.WithWalker(walker)
		if p.Round == 1 && len(p.Walkers()) > 1 {
			decision.Message += " " + p.speaker.Remark(voice.Sending, walker)
		}
	}
	return decision
}

// suggestions returns the first that was made tonight, and the guest's own.
func (p *planning) suggestions() (first, own engine.Signal) {
	for _, said := range p.heardSince(castle.Conclave) {
		if said.Signal.Kind != castle.Suggests {
			continue
		}
		if first.Kind == "" {
			first = said.Signal
		}
		if said.Speaker == p.You.ID {
			own = said.Signal
		}
	}
	return first, own
}

// heardSince lists what has been said since a phase last began, the oldest first.
func (p *planning) heardSince(phase castle.Phase) []engine.Said {
	var heard []engine.Said
	for _, memory := range p.observation.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Began:
			if fact.Phase == phase {
				heard = nil
			}
		case engine.Said:
			heard = append(heard, fact)
		}
	}
	return heard
}
