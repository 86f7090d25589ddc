package castle

import (
	"cmp"
	"slices"

	"stiny/engine"
)

// Record is what everyone knows for certain.
type Record struct {
	Ballots []Ballot        `json:"ballots"`
	Gone    []Fate          `json:"left_the_game"`
	StillIn []engine.SeatID `json:"still_in"`
	// TraitorsLeft counts those who have not been unmasked. Once a role has stayed hidden, fewer may really be left.
	TraitorsLeft int                    `json:"traitors_left"`
	Beds         map[engine.SeatID]Wing `json:"beds,omitempty"`
	Missions     []MissionResult        `json:"missions,omitempty"`
}

// MissionResult says whose clues were true at a mission that was worked in pairs.
type MissionResult struct {
	Day    int             `json:"day"`
	Solved bool            `json:"solved"`
	Right  []engine.SeatID `json:"true_clues"`
	Wrong  []engine.SeatID `json:"wrong_clues"`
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

// RevealedRole is empty for a guest who is still in, or who has left without telling it.
func (r Record) RevealedRole(seat engine.SeatID) engine.Team {
	if fate := r.FateOf(seat); fate != nil {
		return fate.Role
	}
	return ""
}

// HasHiddenRole is true once someone has left without their role being revealed.
func (r Record) HasHiddenRole() bool {
	return slices.ContainsFunc(r.Gone, func(fate Fate) bool { return fate.Role == "" })
}

// WasInOn reports whether a guest came to breakfast on a day.
func (r Record) WasInOn(seat engine.SeatID, day int) bool {
	fate := r.FateOf(seat)
	return fate == nil || fate.Day > day || fate.Day == day && fate.How == ByVote
}

// CountInOn is how many came to breakfast on a day.
func (r Record) CountInOn(day int) int {
	count := len(Guests)
	for _, fate := range r.Gone {
		if !r.WasInOn(fate.Who, day) {
			count--
		}
	}
	return count
}

// VictimOn is who did not come to breakfast on a day, if anyone.
func (r Record) VictimOn(day int) engine.SeatID {
	for _, fate := range r.Gone {
		if fate.Day == day && fate.How == ByMurder {
			return fate.Who
		}
	}
	return ""
}

// SleepersIn lists those who woke in a wing on a day.
func (r Record) SleepersIn(wing Wing, day int) []engine.SeatID {
	var sleepers []engine.SeatID
	for _, guest := range Guests {
		if r.Beds[guest.ID] == wing && r.WasInOn(guest.ID, day) {
			sleepers = append(sleepers, guest.ID)
		}
	}
	return sleepers
}

// WingsInUse lists those in which anyone but a witness woke on a day.
func (r Record) WingsInUse(day int, witness engine.SeatID) []Wing {
	var wings []Wing
	for _, wing := range Wings {
		sleptThere := func(guest Guest) bool {
			return guest.ID != witness && r.Beds[guest.ID] == wing && r.WasInOn(guest.ID, day)
		}
		if slices.ContainsFunc(Guests, sleptThere) {
			wings = append(wings, wing)
		}
	}
	return wings
}

// MissionOn is the zero value for a day whose mission has not ended.
func (r Record) MissionOn(day int) MissionResult {
	for _, mission := range r.Missions {
		if mission.Day == day {
			return mission
		}
	}
	return MissionResult{}
}

// LastVoteOf is the zero value for a guest who has not voted.
func (r Record) LastVoteOf(voter engine.SeatID) Grounds {
	for _, ballot := range slices.Backward(r.Ballots) {
		if named := ballot.Votes[voter]; named != "" {
			return Grounds{Kind: VoteFor, Day: ballot.Day, Who: voter, Other: named}
		}
	}
	return Grounds{}
}

func (r Record) hasVoted(voter, named engine.SeatID) bool {
	return slices.ContainsFunc(r.Ballots, func(ballot Ballot) bool { return ballot.Votes[voter] == named })
}

// Note adds what a fact says to a record that is being rebuilt from memories, given the day of the last [Began].
// It counts down TraitorsLeft, and leaves StillIn as it is.
func (r *Record) Note(fact engine.Fact, day int) {
	switch fact := fact.(type) {
	case Lodged:
		r.Beds = fact.Beds
	case Voted:
		r.Ballots = append(r.Ballots, fact.Ballot)
	case MissionEnded:
		r.Missions = append(r.Missions, fact.on(day))
	case Left:
		if fact.How == ByMurder {
			day++
		}
		if fact.Role == Traitors {
			r.TraitorsLeft--
		}
		r.Gone = append(r.Gone, Fate{Who: fact.Who, Day: day, How: fact.How, Role: fact.Role})
	}
}

// record has empty lists in place of nil ones, so that a prompt shows [] and not null.
func (g *Game) record() Record {
	r := Record{
		Ballots:      append([]Ballot{}, g.State.Ballots...),
		Gone:         []Fate{},
		StillIn:      g.living(),
		TraitorsLeft: g.Rules.Traitors,
		Beds:         g.State.Beds,
		Missions:     slices.Clip(g.State.Missions),
	}
	for i := range g.State.People {
		p := &g.State.People[i]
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
