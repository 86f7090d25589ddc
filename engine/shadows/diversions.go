package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// CanDivert reports whether a Shadow at a point is near enough to a detective, by the latest sighting and the turns that have been played.
func (r *Rules) CanDivert(from district.Point, latest Sighting, played int) bool {
	if r.DiversionReach == 0 {
		return latest.InSight && latest.By == ""
	}
	isPlacedNow := latest.InSight || latest.Turn == played && (latest.Heard || latest.Noticed)
	return isPlacedNow && from.Within(r.DiversionReach, latest.Point)
}

// resolveDiversions stops a detective for this turn, who then arrests nobody.
func (g *Game) resolveDiversions(orders []order) {
	for _, o := range ordersTo(Diversion, orders) {
		detective := g.Character(engine.SeatID(o.Target))
		o.actor.DiversionUsed = true
		detective.DivertedTurn = g.Turn()
		diverted := Diverted{Shadow: o.actor.ID, Detective: detective.ID}
		if g.Rules.PublicDiversions {
			g.tellAll(diverted)
		} else {
			g.tellShadowsAnd(detective, diverted)
		}
	}
}
