package shadows

import (
	"slices"

	"stiny/engine"
)

// The ways a match ends.
const (
	SealsDelivered  engine.Reason = "seals_delivered"
	AllArrested     engine.Reason = "all_arrested"
	CaughtWithSeals engine.Reason = "caught_with_seals"
	TimeUp          engine.Reason = "time_up"
)

// Resolve plays one turn. A free character with no decision waits.
func (g *Game) Resolve(decisions map[engine.SeatID]engine.Decision) []engine.Event {
	if g.State.Outcome != nil {
		return nil
	}
	earlier := len(g.Log.Events())
	orders := g.takeOrders(decisions)
	g.noteSeals()
	g.noteOrders(orders)

	g.resolvePacts(orders)
	g.resolveClosure(orders)
	g.resolveFalseTrails(orders)
	g.resolveDiversions(orders)
	g.resolvePasses(orders)

	g.resolveMovement(orders)

	g.resolveTakes(orders)
	g.resolveDeliveries(orders)
	g.resolveResearch(orders)
	g.resolveSharperClues(orders)

	g.resolveWitnesses()
	g.resolveMarking()
	g.resolveWatching()
	g.resolveInspections()
	g.resolveClues()
	g.resolvePactEnds()

	g.State.Outcome = g.winner()
	if g.State.Outcome == nil {
		g.resolveReleases()
	}
	g.lookAround(g.Turn())
	g.reportSightings()
	g.resolveHearing()
	g.resolveLingering()
	g.resolveMarks()
	g.resolveFootsteps()
	g.showPlaques()

	if g.State.Outcome != nil {
		g.tellAll(engine.Ended{Outcome: *g.State.Outcome})
	}
	g.State.Played++
	return g.Log.Events()[earlier:]
}

// SettledFor is the detectives if only one turn is left, and the Shadows carry too few seals to win in it. Otherwise it is empty.
func (g *Game) SettledFor() engine.Team {
	seals := g.sealsDelivered()
	for _, shadow := range g.shadows() {
		if g.isCarrying(&shadow) {
			seals++
		}
	}
	if g.Turn() >= g.Rules.Turns && seals < g.Rules.SealsToWin {
		return Detectives
	}
	return ""
}

// winner is nil while the match goes on. A last delivery beats an arrest and the clock in the same turn.
func (g *Game) winner() *engine.Outcome {
	anyShadowFree := slices.ContainsFunc(g.shadows(), func(c Character) bool { return c.free() })
	switch {
	case g.sealsDelivered() >= g.Rules.SealsToWin:
		return &engine.Outcome{Winner: Shadows, Reason: SealsDelivered}
	case !anyShadowFree:
		return &engine.Outcome{Winner: Detectives, Reason: AllArrested}
	case g.Rules.CatchesToWin > 0 && g.State.Catches >= g.Rules.CatchesToWin:
		return &engine.Outcome{Winner: Detectives, Reason: CaughtWithSeals}
	case g.Turn() >= g.Rules.Turns:
		return &engine.Outcome{Winner: Detectives, Reason: TimeUp}
	}
	return nil
}
