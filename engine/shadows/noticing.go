package shadows

import (
	"slices"

	"stiny/engine/district"
	"stiny/engine/street"
)

// resolveHearing tells each Shadow where the detectives within earshot end the turn.
func (g *Game) resolveHearing() {
	if g.Rules.Earshot == 0 {
		return
	}
	for p := range g.opposingPairs() {
		shadow, detective := p.shadow, p.detective
		withinEarshot := street.Near(g.District, g.Rules.Earshot, g.spotOf(detective), g.spotOf(shadow))
		if withinEarshot && !shadow.Sightings[detective.ID].InSight {
			shadow.Sightings[detective.ID] = g.locate(detective, Sighting{Turn: g.Turn(), Heard: true})
		}
	}
}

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
				shadow.Sightings[detective.ID] = g.locate(detective, Sighting{Turn: g.Turn(), Noticed: true})
			}
		}
	}
}

// lastFootsteps adds one and keeps the last few, in a new slice, since situations share the old.
func lastFootsteps(footsteps []district.Point, latest district.Point, keep int) []district.Point {
	extended := append(slices.Clip(footsteps), latest)
	return extended[max(len(extended)-keep, 0):]
}
