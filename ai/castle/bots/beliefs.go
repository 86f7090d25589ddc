package bots

import (
	"math"
	"slices"

	"stiny/ai/castle/deduce"
	"stiny/engine"
	"stiny/engine/castle"
)

// believes returns who the guest thinks the traitors are. For a traitor that is what it would think if its story were true.
func (p *planning) believes() *deduce.Belief {
	if p.belief == nil {
		p.belief = deduce.Evidence{Rules: &p.Rules, Record: &p.Record, Grounds: p.known, Self: p.You.ID, Hunches: p.hunches()}.Belief()
	}
	return p.belief
}

// ownEyes is how much more a guest makes of its own testimony than it deserves, in log odds for each unit of bearing.
const ownEyes = 0.8

// hunches are the same all through a match, but for grudges and for what the guest has noticed itself.
func (p *planning) hunches() (odds [deduce.Chairs]float64) {
	dice := p.seed.Dice("hunches", 0)
	for chair, guest := range castle.Guests {
		odds[chair] = math.Exp(dice.NormFloat64() * (p.habit.hunch + p.skill.hunch))
		if p.Record.LastVoteOf(guest.ID).Other == p.You.ID {
			odds[chair] *= p.habit.grudge
		}
	}
	for _, grounds := range p.known {
		if !grounds.Kind.IsTestimony() || grounds.Witness != "" || grounds.Kind == castle.Nothing {
			continue
		}
		for chair, guest := range castle.Guests {
			odds[chair] *= math.Exp(ownEyes * deduce.Bearing(&p.Record, grounds, guest.ID))
		}
	}
	return odds
}

// appears returns what the table as a whole has reason to believe.
func (p *planning) appears() *deduce.Belief {
	if p.appearance == nil {
		p.appearance = p.publicEvidence().Belief()
	}
	return p.appearance
}

func (p *planning) publicEvidence() deduce.Evidence {
	public := slices.DeleteFunc(slices.Clone(p.observation.Memories), func(memory engine.Memory) bool {
		said, isSpeech := engine.SaidIn(memory.Fact)
		_, isWhisper := memory.Fact.(castle.Whispered)
		return isWhisper || isSpeech && !isToAll(said)
	})
	return deduce.Evidence{Rules: &p.Rules, Record: &p.Record, Grounds: castle.KnownTo("", public)}
}

// suspicions are stated in the first round of the table, at the first vote and in the confessional.
func (p *planning) suspicions() []castle.Suspicion {
	isFirstRound := p.Round == 1 && (p.Phase == castle.RoundTable || p.Phase == castle.Voting)
	if !isFirstRound && p.Phase != castle.Confessional {
		return nil
	}
	var suspicions []castle.Suspicion
	for _, seat := range p.Others() {
		suspicions = append(suspicions, castle.Suspicion{Who: seat, Score: int(math.Round(100 * p.believes().Of(seat)))})
	}
	return suspicions
}

// suspect is whom the guest would turn on. A traitor passes over its fellows, unless one is lost anyway.
func (p *planning) suspect() engine.SeatID { return best(p.Others(), p.wishToBanish) }
