package bots

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// sighting is where an opponent was, some turns ago. Age 0 means in the turn just played.
type sighting struct {
	who       engine.SeatID
	node      district.NodeID
	age       int
	carrying  bool
	lingering bool
	// pace and dash are the opponent's, as the forecast has them.
	pace, dash float64
}

// sources says where a bot takes its sightings from.
type sources int

const (
	ownEyes sources = iota
	ownEyesAndRadio
)

// sightings has the freshest of each opponent who is at large. Where sight is shared, the radio adds nothing to the forecast.
func (k *knowledge) sightings(from sources) []sighting {
	var all []sighting
	for i := range k.forecast.Opponents {
		opponent := &k.forecast.Opponents[i]
		if opponent.Release != 0 {
			continue
		}
		// No real sighting is as old as the match.
		freshest := sighting{age: k.Turn}
		if trace, known := opponent.Latest(); known && trace.IsExact() {
			freshest = sighting{who: opponent.ID, node: trace.Origins[0].Node, age: trace.Age, carrying: trace.Carrying}
			freshest.lingering = trace.Source == forecast.Noticed
		}
		if from == ownEyesAndRadio && !k.Rules.SharedSight {
			freshest = k.fresherByRadio(opponent.ID, freshest)
		}
		freshest.pace = inMetres(opponent.Pace)
		freshest.dash = freshest.pace
		if opponent.Sprints > 0 {
			freshest.dash = inMetres(opponent.Dash)
		}
		if freshest.age < k.Turn {
			all = append(all, freshest)
		}
	}
	return all
}

// fresherByRadio returns the latest report of an opponent, unless it is no fresher than what is known, or from before an arrest.
func (k *knowledge) fresherByRadio(opponent engine.SeatID, known sighting) sighting {
	report, reported := latestFact(k, func(said engine.Said) bool {
		return said.Signal.Who == opponent && said.Signal.Kind != shadows.Ordered
	})
	_, arrested := latestFact(k, func(arrest shadows.Arrested) bool { return arrest.Shadow == opponent })
	age := k.Turn - reported
	if reported <= arrested || age >= known.age {
		return known
	}
	return sighting{
		who:      opponent,
		node:     k.nodeOf(report.Signal.Target),
		age:      age,
		carrying: report.Signal.Kind == shadows.SpottedCarrier,
	}
}

// justSeen reports whether an opponent was seen, heard or shown in the turn just played.
func justSeen(opponent shadows.Opponent) bool {
	return opponent.LastSeen != nil && opponent.LastSeen.Age == 0
}
