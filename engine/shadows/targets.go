package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// destination returns where a move leads: to a place, or under free targets to a
// junction or to where an opponent was last seen.
func (g *Game) destination(c *Character, target engine.Target) (district.NodeID, bool) {
	if place, known := g.District.Place(district.PlaceID(target)); known || !g.Rules.FreeTargets {
		return place.Node, known
	}
	if seen, known := c.Sightings[engine.SeatID(target)]; known {
		return seen.Node, true
	}
	return g.District.Junction(string(target))
}

// otherTargets is a short list of the targets that are not places.
func (g *Game) otherTargets(c *Character) (targets []engine.Target) {
	if !g.Rules.FreeTargets {
		return nil
	}
	targets = make([]engine.Target, 0, 12)
	for _, other := range g.State.Characters {
		if _, seen := c.Sightings[other.ID]; seen {
			targets = append(targets, engine.Target(other.ID))
		}
	}
	for _, node := range g.District.Nearby(c.Position.To, g.Rules.Walk) {
		targets = append(targets, engine.Target(district.JunctionID(node)))
	}
	return targets
}

// The signals of the pursuit.
const (
	// Spotted and SpottedCarrier say that an opponent was at a junction as the last turn ended.
	Spotted        engine.SignalKind = "spotted"
	SpottedCarrier engine.SignalKind = "spotted_with_seal"
	// Ordered asks a teammate, or with none named the team, to go to a target. With no target it frees them.
	Ordered engine.SignalKind = "order"
	// Claimed says that the speaker will see to a place.
	Claimed engine.SignalKind = "claim"
)

// sound drops a signal that names nothing in the match.
func (g *Game) sound(s engine.Signal) engine.Signal {
	_, place := g.District.Place(district.PlaceID(s.Target))
	_, junction := g.District.Junction(string(s.Target))
	someone := slices.ContainsFunc(g.State.Characters, func(c Character) bool { return c.ID == s.Who })
	if (s.Kind == Spotted || s.Kind == SpottedCarrier) && junction && someone || s.Kind == Claimed && place && s.Who == "" || s.Kind == Ordered && (place || junction || s.Target == "") && (someone || s.Who == "") {
		return s
	}
	return engine.Signal{}
}
