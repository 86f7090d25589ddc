package adviser

import (
	"cmp"
	"fmt"
	"slices"

	"stiny/engine/district"
	"stiny/engine/shadows"
)

// atlas is a [chart] with all that a player needs to plan beyond the walk at hand. It is the same for every seat in every turn.
type atlas struct {
	Places map[district.PlaceID]string `json:"places"`
	witnessList
	// Walks has those from each place to every other, the shortest first.
	Walks map[district.PlaceID]string `json:"walk_metres_between_places"`
	// Escapes has the way from each cache to each exit.
	Escapes map[district.PlaceID]map[district.PlaceID]string `json:"ways_from_caches_to_exits"`
	// Hideouts has the few that are nearest to each place.
	Hideouts map[district.PlaceID]string `json:"hideouts_near_places,omitempty"`
}

func (o outlook) atlas() atlas {
	a := atlas{
		Places:      o.chart().Places,
		witnessList: o.witnesses(),
		Walks:       map[district.PlaceID]string{},
		Escapes:     map[district.PlaceID]map[district.PlaceID]string{},
		Hideouts:    map[district.PlaceID]string{},
	}
	for _, place := range o.Places {
		if hideouts := o.wordHideoutsNear(place.Node); hideouts != "" {
			a.Hideouts[place.ID] = hideouts
		}
		a.Walks[place.ID] = o.wordWalksFrom(place)
		if slices.Contains(place.Roles, district.Cache) {
			a.Escapes[place.ID] = o.escapesFrom(place)
		}
	}
	return a
}

func (o outlook) wordWalksFrom(from shadows.Destination) string {
	metresTo := func(to shadows.Destination) int { return o.District.Between(from.Node, to.Node).Metres() }
	others := slices.DeleteFunc(slices.Clone(o.Places), func(to shadows.Destination) bool { return to.ID == from.ID })
	slices.SortFunc(others, func(a, b shadows.Destination) int {
		return cmp.Or(cmp.Compare(metresTo(a), metresTo(b)), cmp.Compare(a.ID, b.ID))
	})
	var walks []string
	for _, to := range others {
		walks = append(walks, fmt.Sprintf("%s %d", to.ID, metresTo(to)))
	}
	return joined(walks)
}

// wordHideoutsNear names those that a Shadow who is surprised at a node can slip into.
func (o outlook) wordHideoutsNear(node district.NodeID) string {
	const most = 3
	gap := func(hideout district.Hideout) district.Length { return o.District.Between(node, hideout.Node) }
	near := slices.DeleteFunc(slices.Clone(o.Hideouts), func(hideout district.Hideout) bool {
		return gap(hideout) > o.Rules.HidingReach()
	})
	slices.SortStableFunc(near, func(a, b district.Hideout) int { return cmp.Compare(gap(a), gap(b)) })
	var names []string
	for _, hideout := range near[:min(len(near), most)] {
		names = append(names, string(o.spot(hideout.Node)))
	}
	return joined(names)
}

func (o outlook) escapesFrom(cache shadows.Destination) map[district.PlaceID]string {
	escapes := map[district.PlaceID]string{}
	for _, exit := range o.Places {
		if slices.Contains(exit.Roles, district.Exit) {
			escapes[exit.ID] = o.wordEscape(cache.Node, exit.Node)
		}
	}
	return escapes
}

// wordEscape tells of a thief's walk, whoever reads it.
func (o outlook) wordEscape(cache, exit district.NodeID) string {
	walk := o.District.Between(cache, exit)
	turns := o.Rules.TurnsToWalk(walk, shadows.Gait{Carrying: true})
	words := fmt.Sprintf("turns %d with a seal", turns)
	if quicker := o.Rules.TurnsToWalk(walk, shadows.Gait{Carrying: true, Talent: shadows.Courier}); quicker < turns {
		words += fmt.Sprintf(" (courier %d)", quicker)
	}
	path := o.District.PathTo(district.At(cache), exit, district.Unreachable)
	return clauses(words, o.wordPast(path), wordWitnessesAndLevels(o.witnessesWithin(o.Rules.WitnessSight, path), path))
}
