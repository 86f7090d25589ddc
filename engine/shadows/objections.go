package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// objection returns the first rule that a tidied action breaks, or nothing.
func (g *Game) objection(c *Character, action engine.Action) engine.Reason {
	if !c.free() {
		return InCustody
	}
	if !g.Rules.Has(action.Type) {
		return engine.UnknownAction
	}
	if action.Details != "" && g.Rules.Steers(action.Type) {
		if _, known := g.destination(c, DetailsOf(action).Toward); !known {
			return engine.UnknownTarget
		}
	}
	switch action.Type {
	case engine.Wait, Stop:
		return ""
	case Move:
		return g.objectionToMove(c, action)
	case Take:
		return g.objectionToTake(c, action.Target)
	case Deliver:
		return g.objectionToDelivery(c, action.Target)
	case CloseExit:
		return g.objectionToClosure(c, action.Target)
	case FalseTrail:
		return g.objectionToFalseTrail(c, action.Target)
	case Research:
		return g.objectionToResearch(c, action.Target)
	case Report:
		return g.objectionToReport(c, action.Target)
	case BuyClue:
		return objectionToSpendingToken(c)
	case Diversion:
		return g.objectionToDiversion(c, action.Target)
	case Hide:
		return g.objectionToHiding(c, action.Target)
	case SearchFor:
		return objectionToSearch(c)
	case Pass:
		return g.objectionToPass(c, action.Target)
	case Climb:
		return g.objectionToClimb(c, action.Target)
	}
	return engine.UnknownAction
}

func (g *Game) objectionToMove(c *Character, move engine.Action) engine.Reason {
	goal, known := g.destination(c, move.Target)
	switch {
	case !known:
		return engine.UnknownTarget
	case c.Position == district.At(goal):
		return AlreadyThere
	case Sprints(move):
		return objectionToSpendingToken(c)
	}
	return ""
}

func (g *Game) objectionToTake(c *Character, target engine.Target) engine.Reason {
	place, there := g.standsAt(c, target)
	switch {
	case c.Team != Shadows:
		return ShadowsOnly
	case g.isCarrying(c):
		return HandsFull
	case !there || !g.isCache(place.ID):
		return NotAtSeal
	case g.sealAt(place.ID) == nil:
		return SealGone
	}
	return ""
}

func (g *Game) objectionToDelivery(c *Character, target engine.Target) engine.Reason {
	place, there := g.standsAt(c, target)
	switch {
	case c.Team != Shadows:
		return ShadowsOnly
	case !g.isCarrying(c):
		return HandsEmpty
	case !there || !place.Is(district.Exit):
		return NotAtExit
	case g.State.Closure.Shuts(place.ID, g.Turn()):
		return ExitShut
	}
	return ""
}

func (g *Game) objectionToClosure(c *Character, target engine.Target) engine.Reason {
	place, _ := g.District.Place(district.PlaceID(target))
	switch {
	case c.Team != Detectives:
		return DetectivesOnly
	case g.State.Closure != nil:
		return AlreadyUsed
	case !place.Is(district.Exit):
		return engine.UnknownTarget
	}
	return ""
}

func (g *Game) objectionToFalseTrail(c *Character, target engine.Target) engine.Reason {
	switch {
	case c.Team != Shadows:
		return ShadowsOnly
	case c.TrailUsed:
		return AlreadyUsed
	case !isPlace(g.District, target):
		return engine.UnknownTarget
	}
	return ""
}

func (g *Game) objectionToResearch(c *Character, target engine.Target) engine.Reason {
	if g.Rules.QuickResearch {
		return g.objectionToChoiceOfPlaque(c, target)
	}
	place, there := g.standsAt(c, target)
	switch {
	case !there || !place.Is(district.Memorial):
		return NotAtMemorial
	case slices.Contains(c.Studied, place.ID):
		return AlreadyStudied
	}
	return ""
}

func (g *Game) objectionToReport(c *Character, target engine.Target) engine.Reason {
	_, there := g.standsAt(c, target)
	switch {
	case c.Research == nil:
		return NothingToReport
	case !there:
		return NotAtMemorial
	}
	return ""
}

func (g *Game) objectionToDiversion(c *Character, target engine.Target) engine.Reason {
	sighting := c.Sightings[engine.SeatID(target)]
	switch {
	case c.Team != Shadows:
		return ShadowsOnly
	case c.DiversionUsed:
		return AlreadyUsed
	case !g.Rules.CanDivert(g.pointOf(c), sighting, g.State.Played):
		return NotInSight
	}
	return ""
}

func objectionToSpendingToken(c *Character) engine.Reason {
	if c.Tokens <= 0 {
		return NoToken
	}
	return ""
}

// standsAt returns the place that a target names, and whether the character is exactly on it.
func (g *Game) standsAt(c *Character, target engine.Target) (place district.Place, there bool) {
	place, known := g.District.Place(district.PlaceID(target))
	return place, known && c.Position == district.At(place.Node)
}
