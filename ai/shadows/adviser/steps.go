package adviser

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// nextAction returns a plan's step for this turn, or why it has none.
func (a firstAdviser) nextAction(plan engine.Plan) (engine.Action, engine.Reason) {
	if len(plan.Targets) == 0 {
		return engine.Action{}, Impossible
	}
	switch plan.Type {
	case Fetch:
		return a.fetch(plan.Targets)
	case Patrol:
		return a.patrol(plan.Targets), ""
	case Follow:
		return a.follow(engine.SeatID(plan.Targets[0]))
	default:
		return engine.Action{}, Impossible
	}
}

// goAndDo walks to a place, and there takes an action.
func (a firstAdviser) goAndDo(place engine.Target, onArrival engine.ActionType) engine.Action {
	switch place {
	case engine.Target(a.You.Where.At):
		return engine.Action{Type: onArrival, Target: place}
	case a.You.Target:
		// One who waits keeps walking.
		return engine.Action{Type: engine.Wait}
	default:
		return engine.Action{Type: shadows.Move, Target: place}
	}
}

// fetch takes a cache, and perhaps an exit after it.
func (a firstAdviser) fetch(targets []engine.Target) (engine.Action, engine.Reason) {
	if a.You.Carrying != nil {
		return a.goAndDo(a.chooseExit(targets), shadows.Deliver), ""
	}
	cache := targets[0]
	for _, seal := range a.Seals {
		if seal.State == shadows.AtSite && engine.Target(seal.Site) == cache {
			return a.goAndDo(cache, shadows.Take), ""
		}
	}
	return engine.Action{}, Impossible
}

// chooseExit is the one among a plan's targets, or else the nearest. One that is blocked comes after all that are not.
func (a firstAdviser) chooseExit(targets []engine.Target) engine.Target {
	var nearest engine.Target
	shortest := 0
	for _, exit := range a.Places {
		if !slices.Contains(exit.Roles, district.Exit) {
			continue
		}
		if slices.Contains(targets, engine.Target(exit.ID)) {
			return engine.Target(exit.ID)
		}
		metres := exit.Metres
		if a.isBlocked(exit) {
			metres += district.LargestArea.Metres()
		}
		if nearest == "" || metres < shortest {
			nearest = engine.Target(exit.ID)
			shortest = metres
		}
	}
	return nearest
}

// A sighting counts for so many turns against an exit, and for following a suspect.
const (
	oldestGuardSighting   = 2
	oldestSuspectSighting = 1
)

// isBlocked is true of an exit that will be shut on arrival, or where a detective was lately seen.
func (a firstAdviser) isBlocked(exit shadows.Destination) bool {
	if a.Closure.Shuts(exit.ID, a.Turn+exit.Turns) {
		return true
	}
	return slices.ContainsFunc(a.Opponents, func(detective shadows.Opponent) bool {
		seen := detective.LastSeen
		return seen != nil && seen.Age <= oldestGuardSighting && seen.Area == exit.ID
	})
}

// patrol keeps on toward one of its stops, or else sets out for the one after this.
func (a firstAdviser) patrol(stops []engine.Target) engine.Action {
	if slices.Contains(stops, a.You.Target) {
		return a.goAndDo(a.You.Target, engine.Wait)
	}
	// This is -1 away from every stop, which makes the first one next.
	here := slices.IndexFunc(stops, a.isAt)
	if here >= 0 && len(stops) == 1 {
		return engine.Action{Type: shadows.Stop}
	}
	return a.goAndDo(stops[(here+1)%len(stops)], engine.Wait)
}

// isAt takes a place or a junction.
func (a firstAdviser) isAt(target engine.Target) bool {
	if target == engine.Target(a.You.Where.At) {
		return true
	}
	node, isJunction := a.District.Junction(string(target))
	return isJunction && a.You.Position == district.At(node)
}

// follow goes to the suspect's area if the rules allow no person as a target.
func (a firstAdviser) follow(suspect engine.SeatID) (engine.Action, engine.Reason) {
	i := slices.IndexFunc(a.Opponents, func(opponent shadows.Opponent) bool { return opponent.ID == suspect })
	if i < 0 {
		return engine.Action{}, Impossible
	}
	seen := a.Opponents[i].LastSeen
	if seen == nil || seen.Age > oldestSuspectSighting {
		return engine.Action{}, SuspectLost
	}
	move := engine.Action{Type: shadows.Move, Target: engine.Target(suspect)}
	if !a.Rules.FreeTargets {
		move.Target = engine.Target(seen.Area)
	}
	if !a.isLegal(move) {
		return engine.Action{}, SuspectLost
	}
	return move, ""
}
