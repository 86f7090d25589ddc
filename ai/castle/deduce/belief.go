// Package deduce works out who the traitors may be. Grounds and the public record go in, and a belief comes out.
//
// A belief gives a weight to each possible set of traitors, of which there are 45. Each piece of evidence multiplies that
// weight by how likely the evidence would be if those were the traitors: by the rules' own chances for what one of the
// faithful testifies (nights.go, missions.go), and by a guess at how traitors behave for the rest (conduct.go).
// Word against word therefore needs no rule of its own: the sets that hold one of the two gain.
package deduce

import (
	"math/bits"
	"sync"

	"stiny/engine"
	"stiny/engine/castle"
)

// Chairs is how many guests there are.
const Chairs = len(castle.Company{})

// Group is some of the guests, with a bit for each chair.
type Group uint16

// GroupOf passes over any seat that is no guest's.
func GroupOf(seats ...engine.SeatID) Group {
	var group Group
	for _, seat := range seats {
		if chair := castle.ChairOf(seat); chair >= 0 {
			group |= 1 << chair
		}
	}
	return group
}

func (g Group) count() int { return bits.OnesCount16(uint16(g)) }

func (g Group) meets(other Group) bool { return g&other != 0 }

// groupsBySize lists every group of each size.
var groupsBySize = sync.OnceValue(func() (groups [Chairs + 1][]Group) {
	for group := range Group(1 << Chairs) {
		groups[group.count()] = append(groups[group.count()], group)
	}
	return groups
})

// Evidence is all that a belief follows from.
type Evidence struct {
	Rules  *castle.Rules
	Record *castle.Record
	// Grounds are as [castle.KnownTo] lists them. Testimony with no witness is that of Self.
	Grounds []castle.Grounds
	// Self is taken to be faithful. With nobody, the belief is that of the table as a whole.
	Self engine.SeatID
	// Hunches multiply the odds that each guest is a traitor, by chair. The zero value has none.
	Hunches [Chairs]float64
}

// Belief is how likely each set of traitors is.
type Belief struct {
	teams   []Group
	weights []float64
	// chances has that of each chair.
	chances [Chairs]float64
}

// Belief weighs all the evidence.
func (e Evidence) Belief() *Belief {
	b := e.beforeEvidence()
	for day := 1; day <= e.Rules.Days; day++ {
		testimony := e.testimonyOf(day)
		e.weighNight(b, day, testimony)
		e.weighMission(b, day, testimony)
	}
	e.weighConduct(b)
	b.normalise()
	return b
}

// beforeEvidence has the sets that fit the revealed roles, weighed by the hunches.
func (e Evidence) beforeEvidence() *Belief {
	faithful := GroupOf(e.Self)
	var unmasked Group
	for _, fate := range e.Record.Gone {
		switch fate.Role {
		case castle.Faithful:
			faithful |= GroupOf(fate.Who)
		case castle.Traitors:
			unmasked |= GroupOf(fate.Who)
		}
	}
	b := &Belief{}
	for _, team := range groupsBySize()[e.Rules.Traitors] {
		if !team.meets(faithful) && team&unmasked == unmasked {
			b.teams = append(b.teams, team)
			b.weights = append(b.weights, 1)
		}
	}
	for chair, odds := range e.Hunches {
		if odds > 0 {
			b.scaleIfAll(1<<chair, odds)
		}
	}
	return b
}

// testimonyOf lists that of a day, each piece with its witness. Of a witness who has changed their story, it has the first.
func (e Evidence) testimonyOf(day int) []castle.Grounds {
	var testimony []castle.Grounds
next:
	for i := range e.Grounds {
		if e.Grounds[i].Day != day || !e.Grounds[i].Kind.IsTestimony() {
			continue
		}
		piece := e.Grounds[i]
		if piece.Witness == "" {
			piece.Witness = e.Self
		}
		for _, earlier := range testimony {
			if earlier == piece || earlier.Contradicts(piece) {
				continue next
			}
		}
		testimony = append(testimony, piece)
	}
	return testimony
}

// presentOn is those who came to breakfast on a day.
func (e Evidence) presentOn(day int) Group {
	present := Group(1<<Chairs - 1)
	for _, fate := range e.Record.Gone {
		if !e.Record.WasInOn(fate.Who, day) {
			present &^= GroupOf(fate.Who)
		}
	}
	return present
}

// scaleIfAll multiplies the weight of each set that has all of some guests.
func (b *Belief) scaleIfAll(guests Group, factor float64) {
	for i, team := range b.teams {
		if team&guests == guests {
			b.weights[i] *= factor
		}
	}
}

// scaleIfNone multiplies the weight of each set that has none of some guests.
func (b *Belief) scaleIfNone(guests Group, factor float64) {
	for i, team := range b.teams {
		if !team.meets(guests) {
			b.weights[i] *= factor
		}
	}
}

func (b *Belief) normalise() {
	total := 0.0
	for _, weight := range b.weights {
		total += weight
	}
	for i, team := range b.teams {
		b.weights[i] /= total
		for chair := range Chairs {
			if team.meets(1 << chair) {
				b.chances[chair] += b.weights[i]
			}
		}
	}
}

// Of is the chance that a guest is a traitor.
func (b *Belief) Of(seat engine.SeatID) float64 { return b.chances[castle.ChairOf(seat)] }

// OfAny is the chance that there is a traitor among some guests.
func (b *Belief) OfAny(seats []engine.SeatID) float64 {
	guests := GroupOf(seats...)
	chance := 0.0
	for i, team := range b.teams {
		if team.meets(guests) {
			chance += b.weights[i]
		}
	}
	return chance
}
