package shadows

import (
	"slices"

	"stiny/engine/district"
)

func (g *Game) resolveFalseTrails(orders []order) {
	for _, o := range ordersTo(FalseTrail, orders) {
		o.actor.TrailUsed, o.actor.Trail = true, o.place()
		g.tellTeam(Shadows, TrailLaid{Who: o.actor.ID, Area: o.place()})
	}
}

// resolveClues publishes, every few turns, one area for each free Shadow. A
// false trail waits for its Shadow's next clue, even through custody.
func (g *Game) resolveClues() {
	if g.Turn()%g.Rules.ClueEvery != 0 {
		return
	}
	var areas []district.PlaceID
	for i := range g.State.Characters {
		c := &g.State.Characters[i]
		switch {
		case c.Team != Shadows || !c.free():
		case c.Trail != "":
			areas, c.Trail = append(areas, c.Trail), ""
		default:
			areas = append(areas, g.District.AreaOf(g.pointOf(c)))
		}
	}
	if len(areas) > 0 {
		slices.Sort(areas)
		g.State.Clues = append(g.State.Clues, Clue{Turn: g.Turn(), Areas: areas})
		g.tellAll(ClueGiven{Areas: areas})
	}
}

// resolveSharperClues tells a buyer's team where the opponent nearest to the
// buyer began this turn, and whether with a seal.
func (g *Game) resolveSharperClues(orders []order) {
	for _, buyer := range ordersTo(BuyClue, orders) {
		if !buyer.actor.free() {
			g.fail(buyer, ArrestedFirst)
			continue
		}
		opponents := slices.DeleteFunc(slices.Clone(orders), func(o order) bool { return o.actor.Team == buyer.actor.Team })
		nearest := slices.MinFunc(opponents, func(a, b order) int {
			return int(buyer.startPoint.Distance(a.startPoint) - buyer.startPoint.Distance(b.startPoint))
		})
		buyer.actor.Tokens--
		g.tellTeam(buyer.actor.Team, Pinpointed{
			Buyer: buyer.actor.ID, Who: nearest.actor.ID, Point: nearest.startPoint, Area: g.District.AreaOf(nearest.startPoint), Carrying: nearest.carrying,
		})
		for _, c := range g.State.Characters {
			if seen := c.Sightings[nearest.actor.ID]; c.Team == buyer.actor.Team && nearest.actor.free() && seen.Turn != g.Turn() {
				c.Sightings[nearest.actor.ID] = Sighting{Point: nearest.startPoint, Node: nearest.startNode, Turn: g.State.Played, Carrying: nearest.carrying}
			}
		}
	}
}
