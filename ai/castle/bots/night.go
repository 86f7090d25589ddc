package bots

import (
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// writeDiary plays the confessional.
func (p *planning) writeDiary() engine.Decision {
	remember := engine.Action{Type: castle.Remember}
	suspect := p.primeSuspect(p.Record.StillIn)
	if p.isTraitor() {
		return engine.Decision{Action: remember, Diary: p.lineAbout(gloating, suspect)}
	}
	reason := p.argue(suspect, p.cases[suspect].strongestAgainst)
	return engine.Decision{Action: remember, Diary: p.lineAbout(suspecting, suspect) + " " + reason}
}

// chooseVictim plays one round of the conclave.
func (p *planning) chooseVictim() engine.Decision {
	victim, why := p.greatestThreat()
	// Both traitors follow whoever spoke first.
	for _, said := range p.heardSince(castle.Conclave) {
		suggested := said.Signal.Who
		if said.Signal.Kind == castle.Suggests && slices.Contains(p.observation.Legal, aimedAt(castle.Murder, suggested)) {
			victim = suggested
			why = agreeing
			break
		}
	}
	// The first legal action is to suggest a victim or to murder one, by the round.
	verb := p.observation.Legal[0].Type
	return engine.Decision{Action: aimedAt(verb, victim), Message: p.lineAbout(why, victim)}
}

// What adds to a guest's threat, beside being trusted, in log odds.
const (
	mostRandomThreat      = 0.6
	votedForTraitorThreat = 0.2
)

// greatestThreat is one whom nobody would banish, or who is on the traitors' track.
func (p *planning) greatestThreat() (victim engine.SeatID, why motive) {
	why = trusted
	greatest := math.Inf(-1)
	for _, action := range p.observation.Legal {
		seat := engine.SeatID(action.Target)
		if seat == "" {
			continue
		}
		threat := mostRandomThreat*p.dice.Float64() - p.cases[seat].logOdds
		reason := trusted
		lastBallot := p.Record.Ballots[len(p.Record.Ballots)-1]
		if p.isAlly(lastBallot.Votes[seat]) {
			threat += votedForTraitorThreat
			reason = dangerous
		}
		if threat > greatest {
			greatest = threat
			victim = seat
			why = reason
		}
	}
	return victim, why
}
