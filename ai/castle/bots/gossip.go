package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// The chances, in each round, that a guest denies a false claim or repeats one.
const (
	denyChance   = 0.5
	repeatChance = 0.7
)

// rumourTurns is how long a false claim is worth repeating.
const rumourTurns = 8

// rumourMotives has the words for each kind of claim that bots spread.
var rumourMotives = map[engine.SignalKind]motive{
	castle.VotedFor:    slandering,
	castle.TraitorsOut: lulling,
	castle.Unmasked:    lulling,
}

// gossip has one of the faithful deny a false claim or repeat one, and a traitor start one.
func (p *planning) gossip() (engine.Decision, bool) {
	if p.isTraitor() {
		return p.startRumour()
	}
	if denial, ok := p.denyRumour(); ok {
		return denial, true
	}
	return p.repeatRumour()
}

func (p *planning) denyRumour() (engine.Decision, bool) {
	for _, heard := range p.seenThrough {
		_, stillFalse := p.Record.Disprove(heard.claim)
		if !stillFalse || p.hasStated(heard.truth) || p.wasStatedToAll(heard.truth) || !p.roll(denyChance) {
			continue
		}
		if heard.claim.Kind == castle.VotedFor {
			return p.state(heard.truth, denyingVote), true
		}
		return p.state(heard.truth, denyingFate), true
	}
	return engine.Decision{}, false
}

func (p *planning) repeatRumour() (engine.Decision, bool) {
	if !p.isGullible() {
		return engine.Decision{}, false
	}
	for _, heard := range p.believed {
		why, hasWords := rumourMotives[heard.claim.Kind]
		isFresh := p.Turn-heard.turn < rumourTurns
		if hasWords && isFresh && !p.hasStated(heard.claim) && p.roll(repeatChance) {
			return p.state(heard.claim, why), true
		}
	}
	return engine.Decision{}, false
}

// startRumour lies only in the first round of a phase, and only to someone.
func (p *planning) startRumour() (engine.Decision, bool) {
	isAlone := p.Phase == castle.FreeTime && len(p.Company) == 0
	if p.Round > 1 || isAlone {
		return engine.Decision{}, false
	}
	lie := p.chooseLie()
	_, isFalse := p.Record.Disprove(lie)
	if !isFalse || !p.roll(p.lieChance()) {
		return engine.Decision{}, false
	}
	return p.state(lie, rumourMotives[lie.Kind]), true
}

func (p *planning) isLastDay() bool { return p.Day >= p.Rules.Days }

// chooseLie has the last traitor say on the last day that all traitors are out. Any other lie is that the prime
// suspect voted for the last of the faithful to be banished.
func (p *planning) chooseLie() engine.Belief {
	if p.isLastDay() && p.Record.TraitorsLeft <= 1 {
		return engine.Belief{Kind: castle.TraitorsOut}
	}
	for _, fate := range slices.Backward(p.Record.Gone) {
		if fate.Role == castle.Faithful {
			return engine.Belief{Kind: castle.VotedFor, Who: p.primeSuspect(p.Record.StillIn), Target: engine.Target(fate.Who)}
		}
	}
	return engine.Belief{}
}

// The chance that a traitor lies: on the last day, when there is little to lose; in a room where nobody
// would check; and at any other time.
const (
	lastDayLieChance = 0.3
	safeLieChance    = 0.7
	usualLieChance   = 0.04
)

func (p *planning) lieChance() float64 {
	wouldCheck := func(seat engine.SeatID) bool { return !p.isAlly(seat) && !hasGullibleTemperament(seat) }
	switch {
	case p.isLastDay():
		return lastDayLieChance
	case p.Phase == castle.FreeTime && !slices.ContainsFunc(p.Company, wouldCheck):
		return safeLieChance
	default:
		return usualLieChance
	}
}

// state says a belief aloud, in words and as a signal.
func (p *planning) state(belief engine.Belief, why motive) engine.Decision {
	message := p.lineAboutTwo(why, belief.Who, engine.SeatID(belief.Target))
	return engine.Decision{Action: waiting, Message: message, Signal: engine.Signal(belief)}
}

func (p *planning) hasStated(belief engine.Belief) bool {
	return p.remembersSaid(func(said engine.Said) bool { return said.Signal == engine.Signal(belief) && said.Speaker == p.You.ID })
}

func (p *planning) wasStatedToAll(belief engine.Belief) bool {
	return p.remembersSaid(func(said engine.Said) bool { return said.Signal == engine.Signal(belief) && said.Where == "" })
}

func (p *planning) remembersSaid(matches func(engine.Said) bool) bool {
	for _, memory := range p.observation.Memories {
		if said, ok := memory.Fact.(engine.Said); ok && matches(said) {
			return true
		}
	}
	return false
}
