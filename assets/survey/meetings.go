package survey

import (
	"cmp"
	"slices"

	"stiny/engine/district"
)

// meetings has the level of the node that a way joins at a point, where that is not the way's own.
type meetings map[district.Location]district.Level

// locate returns the node that a way of a level has at a point.
func (m meetings) locate(point district.Point, level district.Level) district.Location {
	location := district.Location{Point: point, Level: level}
	if joined, found := m[location]; found {
		location.Level = joined
	}
	return location
}

// meetingsOf joins different levels only where a way ends, as a bridge does at a street or steps do at a bridge.
// Ways that both pass through a point stay apart, and so do those that meet at a lift.
func meetingsOf(ways []*way, lifts map[district.Point]bool) meetings {
	levelsAt := map[district.Point][]district.Level{}
	ends := map[district.Location]bool{}
	for _, w := range ways {
		for _, point := range w.Line {
			if !slices.Contains(levelsAt[point], w.Level) {
				levelsAt[point] = append(levelsAt[point], w.Level)
			}
		}
		ends[district.Location{Point: w.Line[0], Level: w.Level}] = true
		ends[district.Location{Point: lastOf(w.Line), Level: w.Level}] = true
	}
	found := meetings{}
	for end := range ends {
		if lifts[end.Point] {
			continue
		}
		passing := slices.DeleteFunc(slices.Clone(levelsAt[end.Point]), func(level district.Level) bool {
			return ends[district.Location{Point: end.Point, Level: level}]
		})
		// Where all ways end, the node counts as on the ground, so that a square can join it.
		found[end] = district.OnGround
		if len(passing) > 0 {
			found[end] = nearestLevel(passing, end.Level)
		}
	}
	return found
}

// nearestLevel prefers the higher of two that are as near.
func nearestLevel(levels []district.Level, to district.Level) district.Level {
	return slices.MinFunc(levels, func(a, b district.Level) int {
		return cmp.Or(cmp.Compare(max(a-to, to-a), max(b-to, to-b)), cmp.Compare(b, a))
	})
}

func (v *view) lifts() map[district.Point]bool {
	lifts := map[district.Point]bool{}
	for _, spot := range v.spots {
		if spot.tags.Is("highway", "elevator") {
			lifts[spot.point] = true
		}
	}
	return lifts
}
