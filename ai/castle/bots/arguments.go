package bots

import (
	"math"
	"slices"

	"stiny/ai/castle/deduce"
	"stiny/engine"
	"stiny/engine/castle"
)

// side is which way an argument is to point.
type side float64

const (
	against side = 1
	behalf  side = -1
)

const (
	// fadesTo is the share of its force that an argument keeps for each day of its age.
	// What was only heard through a wall is soon stale.
	fadesTo      = 0.75
	soundFadesTo = 0.4
	// repeatedForce is the share that it keeps once somebody has made it today.
	repeatedForce = 0.3
	// whim is the most that an argument gains by chance, so that guests who think alike do not all give the same one.
	whim = 0.8
	// leastForce is what an argument must have to be worth making.
	leastForce = 0.1
)

// argument returns the best grounds for or against a guest. They are a hunch if it knows of none.
func (p *planning) argument(seat engine.SeatID, way side) castle.Grounds {
	var strongest castle.Grounds
	most := 0.0
	for _, grounds := range p.known {
		force := float64(way) * deduce.Bearing(&p.Record, grounds, seat)
		if force <= 0 || !p.mayCite(grounds) {
			continue
		}
		force *= 1 + whim*p.dice.Float64()
		force *= math.Pow(fadeOf(grounds.Kind), float64(p.Day-grounds.Day))
		if grounds.Witness != "" {
			force *= 1 - p.believes().Of(grounds.Witness)
		}
		if p.wasCitedToday(grounds) {
			force *= repeatedForce
		}
		isOwnRepeat := p.hasSaid(func(said castle.Statement) bool { return said.Grounds == grounds })
		if force > max(most, leastForce) && !isOwnRepeat {
			strongest, most = grounds, force
		}
	}
	return strongest
}

func fadeOf(kind castle.GroundsKind) float64 {
	if kind == castle.Steps || kind == castle.Asleep {
		return soundFadesTo
	}
	return fadesTo
}

// mayCite is false for a vote that the guest cast the same way or a promise that it broke too, and so cannot hold against another.
// Nor does a guest vouch for what it has only taken on trust.
func (p *planning) mayCite(grounds castle.Grounds) bool {
	if slices.Contains(p.onTrust, grounds) {
		return false
	}
	if grounds.Who == p.You.ID && (grounds.Kind == castle.Cloak || grounds.Kind == castle.Loiterer) {
		// Nobody clears another by what was said against themselves.
		return false
	}
	own := grounds
	own.Who = p.You.ID
	if grounds.Kind == castle.BrokenPromise {
		return !slices.Contains(p.known, own)
	}
	if grounds.Kind != castle.VoteFor || grounds.Who == p.You.ID {
		return true
	}
	fate := p.Record.FateOf(grounds.Other)
	return fate == nil || fate.Role == castle.Traitors || p.Record.RulesOut(own)
}

func (p *planning) accusation(seat engine.SeatID) castle.Statement {
	grounds := p.argument(seat, against)
	return castle.Statement{Verb: castle.Accuse, About: seat, Grounds: grounds}
}

func (p *planning) defence(seat engine.SeatID) castle.Statement {
	grounds := p.argument(seat, behalf)
	return castle.Statement{Verb: castle.Defend, About: seat, Grounds: grounds}
}

// news returns the most telling of the guest's own testimony that those who can hear it now have not had from it.
func (p *planning) news() castle.Grounds {
	if p.isTraitor() {
		p.makeUpStories()
	}
	var untold []castle.Grounds
	for _, grounds := range p.known {
		if grounds.Witness == "" && p.isNews(grounds) && !p.wasCited(grounds, p.Phase != castle.FreeTime) {
			untold = append(untold, grounds)
		}
	}
	return best(untold, func(grounds castle.Grounds) float64 { return newsworthiness[grounds.Kind] })
}

// newsworthiness is also how likely a guest is to tell each kind in the first round of the table.
var newsworthiness = map[castle.GroundsKind]float64{
	castle.Hinted:   1,
	castle.Cloak:    0.95,
	castle.Loiterer: 0.9,
	castle.Shielded: 0.9,
	castle.Steps:    0.8,
	castle.Asleep:   0.4,
}

// isNews is true of testimony about someone who is still in. The shield is kept secret, unless it has saved a life.
func (p *planning) isNews(grounds castle.Grounds) bool {
	if grounds.Kind == castle.Shielded {
		return grounds.Who != "" && grounds.Day == p.Day-1 && p.Record.VictimOn(p.Day) == ""
	}
	isAboutTheGone := grounds.Who != "" && p.Record.FateOf(grounds.Who) != nil
	return newsworthiness[grounds.Kind] > 0 && !isAboutTheGone && grounds.Day >= p.Day-1
}

// accuseFromChance is how sure a guest must be to draw the conclusion from its testimony, and not only give it.
const accuseFromChance = 0.4

// telling returns the statement that gives some of the guest's own testimony.
func (p *planning) telling(testimony castle.Grounds) castle.Statement {
	suspect := p.suspect()
	isAccused := p.pressureOn(testimony.Who) > 0
	switch {
	case deduce.Bearing(&p.Record, testimony, suspect) > 0 && p.believes().Of(suspect)*p.habit.accuses > accuseFromChance:
		return castle.Statement{Verb: castle.Accuse, About: suspect, Grounds: testimony}
	case testimony.Kind == castle.Asleep && isAccused && testimony.Who != suspect:
		return castle.Statement{Verb: castle.Defend, About: testimony.Who, Grounds: testimony}
	}
	return castle.Statement{Verb: castle.Tell, Grounds: testimony}
}

// ownTestimony returns what the guest has to say of a day, of the first of some kinds that it has.
func (p *planning) ownTestimony(day int, kinds ...castle.GroundsKind) castle.Grounds {
	for _, kind := range kinds {
		for _, grounds := range p.known {
			if grounds.Kind == kind && grounds.Day == day && grounds.Witness == "" {
				return grounds
			}
		}
	}
	return castle.Grounds{}
}

var traceKinds = []castle.GroundsKind{castle.Cloak, castle.Steps, castle.Asleep, castle.Nothing}
