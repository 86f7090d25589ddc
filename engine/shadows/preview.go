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

// PreviewMove plans the viewer's move, from nothing but the view and the map.
func (v *View) PreviewMove(d *district.District, rules Rules, move engine.Action) Preview {
	goal, known := v.Choice.nodeOf(d, move.Target)
	if !known {
		return Preview{}
	}
	from := v.Choice.Position
	self := v.Figure(v.Viewer)
	gait := Gait{Talent: self.Talent, Sprint: Sprints(move), Carrying: self.Carrying}
	length := d.Walk(from, goal)
	return Preview{
		Route:  d.PathTo(from, goal, length),
		Reach:  d.PathTo(from, goal, rules.Pace(gait)),
		Length: length,
		Turns:  rules.TurnsToWalk(length, gait),
	}
}

func (c *Choice) nodeOf(d *district.District, target engine.Target) (district.NodeID, bool) {
	if sighting, seen := c.Sightings[engine.SeatID(target)]; seen {
		return sighting.Node, true
	}
	if place, known := d.Place(district.PlaceID(target)); known {
		return place.Node, true
	}
	return d.Junction(string(target))
}
