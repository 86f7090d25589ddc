package shadows

import (
	"slices"

	"stiny/engine/district"
	"stiny/engine/street"
)

// resolveLingering shows the Shadows each detective who is back where they were
// some turns ago. Pacing up and down counts as standing.
func (g *Game) resolveLingering() {
	if g.Rules.LingerTurns == 0 {
		return
	}
	detectives := g.detectives()
	for i := range detectives {
		detective := &detectives[i]
		spot := g.pointOf(detective)
		wasNoticed := detective.Noticed
		detective.Noticed = len(detective.Footsteps) == g.Rules.LingerTurns && spot.Within(g.Rules.Near, detective.Footsteps[0])
		detective.Footsteps = lastFootsteps(detective.Footsteps, spot, g.Rules.LingerTurns)
		if !detective.Noticed {
			continue
		}
		if !wasNoticed {
			g.tellShadowsAnd(detective, Noticed{Who: detective.ID, Area: g.District.AreaOf(spot)})
		}
		for _, shadow := range g.shadows() {
			if !shadow.Sightings[detective.ID].InSight {
				shadow.Sightings[detective.ID] = g.locate(detective, Sighting{Turn: g.Turn(), Tick: street.Ticks, Noticed: true})
			}
		}
	}
}

// lastFootsteps adds one and keeps the last few, in a new slice, since situations share the old.
func lastFootsteps(footsteps []district.Point, latest district.Point, keep int) []district.Point {
	extended := append(slices.Clip(footsteps), latest)
	return extended[max(len(extended)-keep, 0):]
}
