package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// speakAtTable plays one round of the round table.
func (p *planning) speakAtTable() engine.Decision {
	if rumour, ok := p.gossip(); ok {
		return rumour
	}
	for _, seat := range p.bySuspicion(p.Record.StillIn) {
		if p.accusationsToday(seat) > 0 && p.standsUpFor(seat) {
			return p.defend(seat)
		}
	}
	if p.accusationsToday(p.You.ID) > 1 {
		return engine.Decision{Action: aimedAt(castle.Defend, p.You.ID), Message: p.line(protesting)}
	}
	suspect := p.primeSuspect(p.Record.StillIn)
	if p.roll(p.accuseChance(suspect)) {
		return p.accuse(suspect)
	}
	return engine.Decision{Action: waiting}
}

// accusationsToday counts those that have been made of a guest at the table.
func (p *planning) accusationsToday(seat engine.SeatID) int {
	accusation := engine.Signal{Kind: castle.Accuses, Who: seat}
	count := 0
	for _, said := range p.heardSince(castle.RoundTable) {
		if said.Signal == accusation {
			count++
		}
	}
	return count
}

const (
	// A traitor rarely defends a fellow, since that gives both away.
	defendFellowChance = 0.08
	// A guest whose log odds are below trustedBelow is defended with defendTrustedChance.
	trustedBelow        = -0.6
	defendTrustedChance = 0.5
)

func (p *planning) standsUpFor(seat engine.SeatID) bool {
	if p.isAlly(seat) && p.roll(defendFellowChance) {
		return true
	}
	return p.cases[seat].logOdds < trustedBelow && p.roll(defendTrustedChance)
}

// The chance that a guest with no good argument accuses someone in the first round.
const (
	bluntAccuseChance = 0.85
	hastyAccuseChance = 0.7
	usualAccuseChance = 0.3
)

// accuseChance is higher with a strong argument, and falls from round to round.
func (p *planning) accuseChance(suspect engine.SeatID) float64 {
	chance := usualAccuseChance
	switch p.self.Temperament {
	case castle.Blunt:
		chance = bluntAccuseChance
	case castle.Hasty:
		chance = hastyAccuseChance
	}
	return max(chance, p.cases[suspect].strongestAgainst.weight) / float64(p.Round)
}

func (p *planning) accuse(seat engine.SeatID) engine.Decision {
	return engine.Decision{Action: aimedAt(castle.Accuse, seat), Message: p.argue(seat, p.cases[seat].strongestAgainst)}
}

func (p *planning) defend(seat engine.SeatID) engine.Decision {
	return engine.Decision{Action: aimedAt(castle.Defend, seat), Message: p.argue(seat, p.cases[seat].strongestFor)}
}

// argue puts a point about a guest into words.
func (p *planning) argue(seat engine.SeatID, point evidence) string {
	return p.lineAboutTwo(point.argument, seat, point.other)
}

func (p *planning) vote() engine.Decision {
	var candidates []engine.SeatID
	for _, action := range p.observation.Legal {
		candidates = append(candidates, engine.SeatID(action.Target))
	}
	named := p.primeSuspect(candidates)
	isFirstBallot := p.Tied == nil
	for _, fellow := range p.You.Fellows {
		if isFirstBallot && slices.Contains(candidates, fellow) && p.votesAgainstFellow(fellow) {
			named = fellow
		}
	}
	return engine.Decision{Action: aimedAt(castle.Vote, named)}
}

const (
	// A fellow is past saving once there is an accusation for every so many guests.
	guestsPerFatalAccusation = 3
	// With more than smallTable guests, one vote banishes nobody, so it is spent on an unaccused fellow with decoyVoteChance.
	smallTable      = 6
	decoyVoteChance = 0.22
)

// votesAgainstFellow has a traitor name one who is past saving, or at times one who is safe. Either buys trust.
func (p *planning) votesAgainstFellow(fellow engine.SeatID) bool {
	accusations := p.accusationsToday(fellow)
	guests := len(p.Record.StillIn)
	if guestsPerFatalAccusation*accusations >= guests {
		return true
	}
	return accusations == 0 && guests > smallTable && p.roll(decoyVoteChance)
}

// voteAtFire has a traitor go on while one is known to be left, so as not to stand out, unless the rest may be fooled.
func (p *planning) voteAtFire() engine.Decision {
	believesAllOut := slices.ContainsFunc(p.believed, func(heard falseClaim) bool { return rumourMotives[heard.claim.Kind] == lulling })
	tableWasToldAllOut := slices.ContainsFunc(p.heardSince(castle.RoundTable), func(said engine.Said) bool {
		return said.Signal.Kind == castle.TraitorsOut
	})
	if p.Record.TraitorsLeft == 0 || believesAllOut || p.isTraitor() && tableWasToldAllOut {
		return engine.Decision{Action: engine.Action{Type: castle.EndGame}, Message: p.line(ending)}
	}
	return engine.Decision{Action: engine.Action{Type: castle.BanishAgain}, Message: p.line(goingOn)}
}
