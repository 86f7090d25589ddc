// Package walks follows where everyone went in one pursuit. A spectator's views go in. The ways that were walked come out,
// or a map of them for a dossier.
package walks

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Of lists the ways that a character went in the turns of some views. A new one begins after each arrest.
func Of(d *district.District, views []engine.View, seat engine.SeatID) []district.Path {
	var ways []district.Path
	for _, view := range views {
		stretch := stretchOf(d, view.Own.(*shadows.View).Figure(seat))
		last := len(ways) - 1
		switch {
		case len(stretch) < 2:
		case last >= 0 && ways[last][len(ways[last])-1].Point == stretch[0].Point:
			ways[last] = append(ways[last], stretch[1:]...)
		default:
			ways = append(ways, stretch)
		}
	}
	return ways
}

// stretchOf follows one turn's track round the corners between its ticks, or straight across a block.
func stretchOf(d *district.District, figure *shadows.Figure) district.Path {
	var path district.Path
	for tick, to := range figure.Track {
		if to == nil {
			break
		}
		if tick > 0 && !figure.Climbed {
			path = append(path, d.ShortPath(figure.Track[tick-1].Position, to.Position, district.LargestArea)...)
		}
		path = append(path, to.Location)
	}
	return slices.CompactFunc(path, func(a, b district.Location) bool { return a.Point == b.Point })
}

// LastSpot is where a figure was as its turn ended, or as it was arrested. It is nil for one who spent the turn in custody.
func LastSpot(figure *shadows.Figure) *district.Location {
	for _, spot := range slices.Backward(figure.Track[:]) {
		if spot != nil {
			return &spot.Location
		}
	}
	return figure.Location
}
