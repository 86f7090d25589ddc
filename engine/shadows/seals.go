package shadows

import "stiny/engine/district"

// sealAt returns the seal that lies in a cache, if any.
func (g *Game) sealAt(cache district.PlaceID) *Seal {
	for i, seal := range g.State.Seals {
		if seal.Site == cache && seal.State == AtSite {
			return &g.State.Seals[i]
		}
	}
	return nil
}

// sealCarriedBy returns the seal that a character carries, if any.
func (g *Game) sealCarriedBy(c *Character) *Seal {
	for i := range g.State.Seals {
		if g.State.Seals[i].Carrier == c.ID {
			return &g.State.Seals[i]
		}
	}
	return nil
}

func (g *Game) isCarrying(c *Character) bool { return g.sealCarriedBy(c) != nil }

func (g *Game) sealsDelivered() int {
	count := 0
	for _, seal := range g.State.Seals {
		if seal.State == Delivered {
			count++
		}
	}
	return count
}

// resolveTakes gives each seal to one of those who reached for it. Detectives
// learn where it is gone from, but not who has it.
func (g *Game) resolveTakes(orders []order) {
	for _, o := range g.drawLots(ordersTo(Take, orders)) {
		seal := g.sealAt(o.place())
		switch {
		case !o.actor.free():
			g.fail(o, ArrestedFirst)
		case seal == nil:
			g.fail(o, TeammateFirst)
		case g.isCarrying(o.actor):
			// A teammate has passed them one in this turn.
			g.fail(o, HandsFull)
		default:
			g.steal(seal, o.actor)
		}
	}
}

func (g *Game) steal(seal *Seal, thief *Character) {
	seal.State = Carried
	seal.Carrier = thief.ID
	g.tellTeam(Shadows, SealTaken{Seal: seal.ID, Cache: seal.Site, By: thief.ID, Marked: seal.Marked})
	g.tellTeam(Detectives, SealTaken{Seal: seal.ID, Cache: seal.Site, Marked: seal.Marked})
	g.inspect(seal.Site)
	if seal.Marked {
		seal.Marked = false
		thief.MarkedUntil = g.Turn() + g.Rules.MarkTurns
	}
}

// resolveDeliveries takes seals out of play. Detectives learn neither by whom
// nor where.
func (g *Game) resolveDeliveries(orders []order) {
	for _, o := range ordersTo(Deliver, orders) {
		if !o.actor.free() {
			g.fail(o, ArrestedFirst)
			continue
		}
		seal := g.sealCarriedBy(o.actor)
		seal.State = Delivered
		seal.Carrier = ""
		g.tellTeam(Shadows, SealDelivered{Seal: seal.ID, By: o.actor.ID, Exit: o.place()})
		g.tellTeam(Detectives, SealDelivered{Seal: seal.ID})
	}
}

// resolveClosure warns everyone now, and shuts the exit from the next turn.
func (g *Game) resolveClosure(orders []order) {
	for _, o := range g.drawLots(ordersTo(CloseExit, orders)) {
		if g.State.Closure != nil {
			g.fail(o, TeammateFirst)
			continue
		}
		g.State.Closure = &Closure{Exit: o.place(), First: g.Turn() + 1, Last: g.Turn() + g.Rules.ClosureTurns}
		g.tellAll(ExitClosing{Closure: *g.State.Closure})
	}
}
