package bots

import (
	"math"
	"slices"

	"stiny/engine/district"
	"stiny/engine/shadows"
)

// lead is one guess at what a Shadow is doing: on the shortest way from a node to
// a goal.
type lead struct {
	from node
	goal shadows.Destination
	// covered is how far along the Shadow is by now, in metres, and pace how far more each turn.
	covered, pace float64
	// weight is how likely the guess is, times how much it matters.
	weight   float64
	carrying bool
}

// trace is where a Shadow was, some turns ago.
type trace struct {
	at  node
	age int
}

// leads covers each stolen seal, and each Shadow who may be after one.
func (p *planning) leads() (leads []lead) {
	carriers := slices.DeleteFunc(slices.Clone(p.seen), func(s sighting) bool { return !s.carrying })
	for _, seal := range p.Seals {
		if seal.State != shadows.Carried {
			continue
		}
		cache, turn := p.theft(seal.ID)
		t := trace{p.place(cache).Node, p.Turn - 1 - turn}
		for i, seen := range carriers {
			if seen.age <= t.age && p.metres(seen.at, t.at) <= float64(t.age-seen.age)*p.pace(false, true)+110 {
				t, carriers = trace{seen.at, seen.age}, slices.Delete(carriers, i, i+1)
				break
			}
		}
		leads = append(leads, p.guess(t, true, 1)...)
	}
	for _, seen := range p.seen {
		if !seen.carrying && seen.age <= 2 {
			leads = append(leads, p.guess(trace{seen.at, seen.age}, false, 0.39*fading(float64(seen.age), 1.5))...)
		}
	}
	if len(p.Clues) > 0 {
		clue := p.Clues[len(p.Clues)-1]
		for _, area := range clue.Areas {
			leads = append(leads, p.guess(trace{p.place(area).Node, clue.Age}, false, 0.18)...)
		}
	}
	return leads
}

// guess shares a weight among the goals that a Shadow may have had from a trace.
func (p *planning) guess(t trace, carrying bool, weight float64) (leads []lead) {
	role, total := district.Cache, 0.0
	if carrying {
		role = district.Exit
	}
	for _, goal := range p.placesThatAre(role) {
		l := lead{from: t.at, goal: goal, pace: p.pace(false, carrying), carrying: carrying}
		length := p.metres(goal.Node, t.at)
		if l.covered, l.weight = l.pace*float64(t.age), fading(length, 120); carrying {
			// One who would have delivered by now went another way.
			l.weight *= p.fitsClue(l, t.age) * fading(l.covered-length-l.pace, 60)
		} else {
			l.weight *= p.stocked(goal.ID) + 0.02
		}
		leads, total = append(leads, l), total+l.weight
	}
	for i := range leads {
		leads[i].weight *= weight / max(total, 1e-12)
	}
	return slices.DeleteFunc(leads, func(l lead) bool { return l.weight < 0.02 })
}

// fitsClue is greater if a clue since the trace names where the lead then was.
func (p *planning) fitsClue(l lead, age int) float64 {
	if len(p.Clues) == 0 || p.Clues[len(p.Clues)-1].Age >= age {
		return 1
	}
	clue := p.Clues[len(p.Clues)-1]
	then := p.District.Advance(district.At(l.from), l.goal.Node, district.Length(100*l.pace*float64(age-clue.Age)))
	if slices.Contains(clue.Areas, p.District.AreaOf(p.District.PointOf(then))) {
		return 5.9
	}
	return 1
}

// meeting is where a detective can first cut a lead off.
type meeting struct {
	at node
	// late is how many turns too late the detective would be, at best.
	turns, late float64
}

func (p *planning) meet(c shadows.Colleague, l lead, head float64) meeting {
	length, speed := p.metres(l.goal.Node, l.from), p.pace(false, false)
	for at := l.from; ; at = p.District.Next(at, l.goal.Node) {
		theirs, ours := (length-p.metres(l.goal.Node, at)-l.covered)/l.pace, max(p.walk(c, at)-head-12, 0)/speed
		if at == l.goal.Node {
			// Taking and delivering each take the whole turn after the arrival.
			theirs = max(math.Ceil(theirs), 0) + 1
			for l.carrying && p.Closure.Shuts(l.goal.ID, p.Turn+int(theirs)-1) {
				theirs++
			}
			return meeting{at, ours, max(ours-theirs, 0)}
		}
		if ours <= theirs && p.District.Degree(at) > 2 {
			return meeting{at, ours, 0}
		}
	}
}
