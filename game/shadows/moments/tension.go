package moments

import (
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Tension runs from 0 to 1. It rises as the viewer knows a seal to be out, opponents to be close, and the end to be near.
func Tension(view *shadows.View, rules shadows.Rules) float32 {
	const sealIsOut, matchPoint, lateNight, closeness = 0.35, 0.15, 0.15, 0.45
	if view.Outcome != nil {
		return 0
	}
	tension := lateNight * float32(view.Played) / float32(rules.Turns)
	carried := view.SealsThatAre(shadows.Carried)
	delivered := view.SealsThatAre(shadows.Delivered)
	if carried > 0 {
		tension += sealIsOut
	}
	if carried > 0 && (delivered+1 >= rules.SealsToWin || view.Catches+1 == rules.CatchesToWin) {
		tension += matchPoint
	}
	gap := float32(narrowestGap(view)) / float32(2*rules.Walk)
	return min(tension+closeness*max(1-gap, 0), 1)
}

// narrowestGap is the least distance between two opponents whom the viewer can place now.
func narrowestGap(view *shadows.View) district.Length {
	least := district.Unreachable
	for _, detective := range view.Figures[:district.TeamSize] {
		for _, shadow := range view.Figures[district.TeamSize:] {
			here, knowsHere := placeOf(view, &detective)
			there, knowsThere := placeOf(view, &shadow)
			if knowsHere && knowsThere {
				least = min(least, here.Distance(there))
			}
		}
	}
	return least
}

func placeOf(view *shadows.View, figure *shadows.Figure) (district.Point, bool) {
	switch {
	case figure.Location != nil:
		return figure.Location.Point, true
	case figure.Custody == nil && figure.LastSeen != nil && figure.LastSeen.Turn == view.Played:
		return figure.LastSeen.Point, true
	}
	return district.Point{}, false
}
