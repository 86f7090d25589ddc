package adviser

import (
	"cmp"
	"fmt"

	"stiny/engine"
	"stiny/engine/castle"
)

// hiddenRole stands for a role that was not revealed.
const hiddenRole engine.Team = "hidden"

// publicRecord is [castle.Record] in few words. Under a blind finale it counts only the traitors who are unmasked.
type publicRecord struct {
	Beds         map[castle.Wing]string `json:"beds,omitempty"`
	Missions     []string               `json:"missions,omitempty"`
	Ballots      []ballot               `json:"ballots"`
	Gone         []string               `json:"left_the_game"`
	StillIn      []engine.SeatID        `json:"still_in"`
	TraitorsLeft *int                   `json:"traitors_left,omitempty"`
	Unmasked     string                 `json:"traitors_unmasked,omitempty"`
}

// ballot has the voters by whom they named.
type ballot struct {
	Day    int                      `json:"day"`
	Voters map[engine.SeatID]string `json:"votes_to_banish"`
}

func (p past) publicRecord() publicRecord {
	record := publicRecord{
		Beds:     map[castle.Wing]string{},
		Missions: p.missionLines(),
		Ballots:  []ballot{},
		Gone:     []string{},
		StillIn:  p.Record.StillIn,
	}
	for wing, sleepers := range seatsBy(p.Record.Beds) {
		record.Beds[wing] = spaced(sleepers)
	}
	for _, cast := range p.Record.Ballots {
		shown := ballot{Day: cast.Day, Voters: map[engine.SeatID]string{}}
		for named, voters := range seatsBy(cast.Votes) {
			shown.Voters[named] = "from " + spaced(voters)
		}
		record.Ballots = append(record.Ballots, shown)
	}
	for _, fate := range p.Record.Gone {
		record.Gone = append(record.Gone, fateLine(fate))
	}
	if p.Rules.BlindFinale {
		record.Unmasked = fmt.Sprintf("%d of %d", len(p.unmasked()), p.Rules.Traitors)
	} else {
		record.TraitorsLeft = new(p.Record.TraitorsLeft)
	}
	return record
}

func fateLine(fate castle.Fate) string {
	if fate.How == castle.ByMurder {
		return fmt.Sprintf("%s: murdered before day %d, role %s", fate.Who, fate.Day, fate.Role)
	}
	return fmt.Sprintf("%s: banished on day %d, role %s", fate.Who, fate.Day, cmp.Or(fate.Role, hiddenRole))
}

// seatsBy groups guests by their values, each group in the order of the table.
func seatsBy[Value comparable](values map[engine.SeatID]Value) map[Value][]engine.SeatID {
	groups := map[Value][]engine.SeatID{}
	for _, guest := range castle.Guests {
		if value, has := values[guest.ID]; has {
			groups[value] = append(groups[value], guest.ID)
		}
	}
	return groups
}
