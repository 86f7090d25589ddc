package shadows

import "stiny/engine"

// resolveDiversions stops a detective for this turn, who then arrests nobody.
func (g *Game) resolveDiversions(orders []order) {
	for _, o := range ordersTo(Diversion, orders) {
		detective := g.Character(engine.SeatID(o.Target))
		o.actor.DiversionUsed = true
		detective.DivertedTurn = g.Turn()
		g.tellShadowsAnd(detective, Diverted{Shadow: o.actor.ID, Detective: detective.ID})
	}
}
