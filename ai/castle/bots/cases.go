package bots

import (
	"cmp"
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// guestCase is what speaks for and against one guest.
type guestCase struct {
	// logOdds is the sum of the evidence that the guest is a traitor.
	logOdds float64
	// strongestAgainst and strongestFor are what the bot would argue with.
	strongestAgainst, strongestFor evidence
}

// evidence is one point in a case.
type evidence struct {
	// weight is in log odds. It is negative for a point in the guest's favour.
	weight float64
	// argument is empty for a point that counts, but is never spoken of.
	argument motive
	// other is whom else the argument is about.
	other engine.SeatID
}

// hunchSpread is the standard deviation of the log odds that a careful bot starts with for each guest.
const hunchSpread = 0.25

// openCases gives each guest a hunch, which is the same all through a match.
func (p *planning) openCases() {
	p.cases = map[engine.SeatID]*guestCase{}
	dice := p.seed.Dice("hunches", 0)
	for _, guest := range castle.Guests {
		p.cases[guest.ID] = &guestCase{
			logOdds:          dice.NormFloat64() * (hunchSpread + p.carelessness),
			strongestAgainst: evidence{argument: hunch},
			strongestFor:     evidence{argument: trust},
		}
	}
}

func (p *planning) addEvidence(seat engine.SeatID, point evidence) {
	c := p.cases[seat]
	c.logOdds += point.weight
	if point.argument == "" {
		return
	}
	if point.weight > c.strongestAgainst.weight {
		c.strongestAgainst = point
	}
	if point.weight < c.strongestFor.weight {
		c.strongestFor = point
	}
}

// bySuspicion lists some guests, but for this one, the most suspect first.
func (p *planning) bySuspicion(among []engine.SeatID) []engine.SeatID {
	others := slices.DeleteFunc(slices.Clone(among), func(seat engine.SeatID) bool { return seat == p.You.ID })
	slices.SortStableFunc(others, func(a, b engine.SeatID) int { return cmp.Compare(p.cases[b].logOdds, p.cases[a].logOdds) })
	return others
}

// primeSuspect is whom to turn on. A traitor passes over its fellows, while there is anyone else.
func (p *planning) primeSuspect(among []engine.SeatID) engine.SeatID {
	suspects := p.bySuspicion(among)
	for _, seat := range suspects {
		if !p.isAlly(seat) {
			return seat
		}
	}
	return suspects[0]
}

// withSuspicions adds each other guest's chance, in percent, of being one of the traitors who are left.
func (p *planning) withSuspicions(decision engine.Decision) engine.Decision {
	suspects := p.bySuspicion(p.Record.StillIn)
	totalOdds := 0.0
	for _, seat := range suspects {
		totalOdds += math.Exp(p.cases[seat].logOdds)
	}
	var suspicions []castle.Suspicion
	for _, seat := range suspects {
		share := math.Exp(p.cases[seat].logOdds) / totalOdds
		chanceFaithful := math.Pow(1-share, float64(p.Record.TraitorsLeft))
		suspicions = append(suspicions, castle.Suspicion{Who: seat, Score: int(100 * (1 - chanceFaithful))})
	}
	decision.Details = castle.WithSuspicions(suspicions...)
	return decision
}
