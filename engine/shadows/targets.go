package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// TargetAt names a node that is no place.
func TargetAt(node district.NodeID) engine.Target { return engine.Target(district.JunctionID(node)) }

// nodeNamed takes a place or a junction.
func nodeNamed(d *district.District, target engine.Target) (district.NodeID, bool) {
	if place, known := d.Place(district.PlaceID(target)); known {
		return place.Node, true
	}
	return d.Junction(string(target))
}

// destination returns where a move leads: to a place, or under free targets to a
// junction or to where an opponent was last seen.
func (g *Game) destination(c *Character, target engine.Target) (district.NodeID, bool) {
	if place, known := g.District.Place(district.PlaceID(target)); known {
		return place.Node, true
	}
	if !g.Rules.FreeTargets {
		return 0, false
	}
	if sighting, seen := c.Sightings[engine.SeatID(target)]; seen {
		return sighting.Node, true
	}
	return g.District.Junction(string(target))
}

// freeTargets is a short list of the targets that are not places: known opponents, and junctions about a turn's walk away.
func (g *Game) freeTargets(c *Character) []engine.Target {
	if !g.Rules.FreeTargets {
		return nil
	}
	junctions := g.District.Nearby(c.Position.To, g.Rules.Walk)
	targets := make([]engine.Target, 0, len(c.Sightings)+len(junctions))
	for _, other := range g.State.Characters {
		if _, seen := c.Sightings[other.ID]; seen {
			targets = append(targets, engine.Target(other.ID))
		}
	}
	for _, node := range junctions {
		targets = append(targets, TargetAt(node))
	}
	return targets
}

func isPlace(d *district.District, target engine.Target) bool {
	_, known := d.Place(district.PlaceID(target))
	return known
}
