package adviser

import (
	"slices"

	"stiny/ai/memory"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

const (
	memoriesRecalled = 5
	// memoryHalfLife is in turns.
	memoryHalfLife = 14
)

// How much an area or a person is on a player's mind.
const (
	// ownRouteWeight is for the area that it is in, and those on the way to its target.
	ownRouteWeight = 1
	// exitRouteWeight is for the ways to the exits, for a carrier or a detective.
	exitRouteWeight = 0.6
	// otherRouteWeight is for the way to any other place that has a role.
	otherRouteWeight = 0.3
	// justSeenWeight is for an opponent whose sighting is no older than justSeenAge.
	justSeenWeight = 0.5
	justSeenAge    = 1
)

func (a firstAdviser) recallQuery() memory.Query {
	return memory.Query{Cues: a.cues(), Importance: importance, Turn: a.Turn, HalfLife: memoryHalfLife, Count: memoriesRecalled}
}

func (a firstAdviser) cues() []memory.Cue {
	var cues []memory.Cue
	weights := a.areaWeights()
	for _, place := range a.Places {
		if weight := weights[place.ID]; weight > 0 {
			cues = append(cues, memory.Cue{Names: []string{string(place.ID), place.Name}, Weight: weight})
		}
	}
	for _, opponent := range a.Opponents {
		if opponent.LastSeen != nil && opponent.LastSeen.Age <= justSeenAge {
			cues = append(cues, memory.Cue{Names: []string{string(opponent.ID), opponent.Name}, Weight: justSeenWeight})
		}
	}
	return cues
}

// areaWeights gives each area the weight of the weightiest route through it.
func (a firstAdviser) areaWeights() map[district.PlaceID]float64 {
	weights := map[district.PlaceID]float64{}
	if a.You.Where != nil {
		weights[a.You.Where.Area] = ownRouteWeight
	}
	for _, place := range a.Places {
		weight := a.weightOfRouteTo(place)
		if weight == 0 {
			continue
		}
		for _, area := range a.areasOnTheWayTo(place.Node) {
			weights[area] = max(weights[area], weight)
		}
	}
	return weights
}

func (a firstAdviser) weightOfRouteTo(place shadows.Destination) float64 {
	caresForExits := a.You.Carrying != nil || a.You.Team == shadows.Detectives
	switch {
	case engine.Target(place.ID) == a.You.Target:
		return ownRouteWeight
	case caresForExits && slices.Contains(place.Roles, district.Exit):
		return exitRouteWeight
	case len(place.Roles) > 0:
		return otherRouteWeight
	default:
		return 0
	}
}

// areasOnTheWayTo looks at the route after every half of a turn's walk, so it may list an area several times.
func (a firstAdviser) areasOnTheWayTo(goal district.NodeID) []district.PlaceID {
	// The rules allow a walk so short that half of it would never get anywhere.
	step := max(a.Rules.Walk/2, district.Metre)
	var areas []district.PlaceID
	position := a.You.Position
	for {
		areas = append(areas, a.District.AreaOf(a.District.PointOf(position)))
		if position == district.At(goal) {
			return areas
		}
		position = a.District.Advance(position, goal, step)
	}
}

// How much each sort of memory is worth recalling.
const (
	arrestImportance   = 12
	outcomeImportance  = 2
	sightingImportance = 1.2
	wordsImportance    = 0.4
)

func importance(fact engine.Fact) float64 {
	switch fact.(type) {
	case shadows.Arrested:
		return arrestImportance
	case shadows.SealDelivered, shadows.SealTaken, shadows.Failed, shadows.Noticed, shadows.SealMarked, shadows.Climbed:
		return outcomeImportance
	case shadows.Sighted, shadows.Pinpointed, shadows.SealMoved, shadows.CacheSeen, shadows.Testified, shadows.Shown:
		return sightingImportance
	case engine.Said, engine.Wrote:
		return wordsImportance
	default:
		return 0
	}
}
