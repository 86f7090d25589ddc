package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// Preview is the route that a move would take.
type Preview struct {
	// Route is the whole way, and Reach the part covered in this turn.
	Route, Reach district.Path
	Length       district.Length
	Turns        int
}

// PreviewWalk plans the viewer's walk to a target, from nothing but the view and the map.
func (v *View) PreviewWalk(d *district.District, rules Rules, target engine.Target, gait Gait) Preview {
	goal, known := v.Choice.NodeOf(d, target)
	if !known {
		return Preview{}
	}
	from := v.Choice.Position
	length := d.Walk(from, goal)
	return Preview{
		Route:  d.PathTo(from, goal, length),
		Reach:  d.PathTo(from, goal, rules.Pace(gait)),
		Length: length,
		Turns:  rules.TurnsToWalk(length, gait),
	}
}

// NodeOf is where a walk to a place, a junction or a known opponent ends.
func (c *Choice) NodeOf(d *district.District, target engine.Target) (district.NodeID, bool) {
	if sighting, seen := c.Sightings[engine.SeatID(target)]; seen {
		return sighting.Node, true
	}
	return nodeNamed(d, target)
}
