package outlook

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// Meetings lists where opponents with a fresh and exact trace can first meet one of the team on a route. The soonest is first.
// Of the gait it takes the sprint and the search.
func (o *Outlook) Meetings(seat engine.SeatID, route district.Path, gait shadows.Gait) []forecast.Meeting {
	// These are in turns. Beyond them an opponent can be first almost anywhere.
	const oldest, farthest = 1, 3
	member, free := o.member(seat)
	if !free || len(route) < 2 {
		return nil
	}
	goal, found := o.nodeAt(route[len(route)-1])
	if !found {
		return nil
	}
	gait.Talent = member.Talent
	gait.Carrying = member.Carrying != nil
	isVague := func(meeting forecast.Meeting) bool {
		latest, _ := o.forecast.Opponent(meeting.Who).Latest()
		return meeting.Age > oldest || meeting.Turns > farthest || !latest.IsExact()
	}
	return slices.DeleteFunc(o.forecast.Meetings(member.Position, goal, gait), isVague)
}

// nodeAt prefers the node on the location's own level, where one lies over another.
func (o *Outlook) nodeAt(location district.Location) (node district.NodeID, found bool) {
	for i, point := range o.district.Nodes {
		if point == location.Point && (!found || o.district.LocationOf(district.At(district.NodeID(i))) == location) {
			node = district.NodeID(i)
			found = true
		}
	}
	return node, found
}

// WitnessesOf lists the corners from which a Shadow of the viewer's team would be noticed on a path.
func (o *Outlook) WitnessesOf(seat engine.SeatID, path district.Path) []district.NodeID {
	if o.View.Team != shadows.Shadows || o.View.Figure(seat).Talent == shadows.Mimic {
		return nil
	}
	var corners []district.NodeID
	for _, witness := range o.View.Witnesses {
		if DistanceTo(path, o.district.Nodes[witness.Node]) <= o.Rules.WitnessSight {
			corners = append(corners, witness.Node)
		}
	}
	return corners
}

// DistanceTo is the straight line from a point to the nearest part of a path that is not in a tunnel.
func DistanceTo(path district.Path, point district.Point) district.Length {
	least := district.Unreachable
	for i, to := range path {
		from := path[max(i-1, 0)]
		nearest := to.Point
		if from.Point != to.Point {
			nearest = district.Segment{A: from.Point, B: to.Point}.Nearest(point)
		}
		if !to.Level.IsTunnel() {
			least = min(least, nearest.Distance(point))
		}
	}
	return least
}
