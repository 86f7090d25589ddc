package castle

import (
	"cmp"
	"slices"

	"stiny/engine"
)

// Record is what everyone knows for certain.
type Record struct {
	Ballots      []Ballot        `json:"ballots"`
	Gone         []Fate          `json:"left_the_game"`
	StillIn      []engine.SeatID `json:"still_in"`
	TraitorsLeft int             `json:"traitors_left"`
}

// FateOf is nil for someone who has not left.
func (r Record) FateOf(seat engine.SeatID) *Fate {
	for i := range r.Gone {
		if r.Gone[i].Who == seat {
			return &r.Gone[i]
		}
	}
	return nil
}

func (r Record) hasVoted(voter, named engine.SeatID) bool {
	return slices.ContainsFunc(r.Ballots, func(ballot Ballot) bool { return ballot.Votes[voter] == named })
}

// record has empty lists in place of nil ones, so that a prompt shows [] and not null.
func (g *Game) record() Record {
	r := Record{
		Ballots:      append([]Ballot{}, g.State.Ballots...),
		Gone:         []Fate{},
		StillIn:      g.living(),
		TraitorsLeft: g.Rules.Traitors,
	}
	for _, p := range g.State.People {
		if p.alive() {
			continue
		}
		r.Gone = append(r.Gone, *p.Fate)
		if p.Fate.Role == Traitors {
			r.TraitorsLeft--
		}
	}
	slices.SortStableFunc(r.Gone, compareFates)
	return r
}

// compareFates orders by time. A day's murder is found at breakfast, and so comes before its banishment.
func compareFates(a, b Fate) int {
	switch {
	case a.Day != b.Day:
		return cmp.Compare(a.Day, b.Day)
	case a.How == b.How:
		return 0
	case a.How == ByMurder:
		return -1
	}
	return 1
}
