package adviser

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
)

// A spot is a node as a prompt names it. One that is a place has the place's id. Any other is named from the nearest
// place: "ales+120NE" is a walk of 120 m from ales, and lies to its north-east. So a name means the same to every seat
// in every turn, and can be understood in an old message with no list to look it up in.

var initials = map[district.Compass]string{
	district.North: "N", district.NorthEast: "NE", district.East: "E", district.SouthEast: "SE",
	district.South: "S", district.SouthWest: "SW", district.West: "W", district.NorthWest: "NW",
}

// spot returns the name of a node. Of several that would share one, all but the first get a number after it.
func (a secondAdviser) spot(node district.NodeID) engine.Target {
	d := a.District
	if place, isPlace := d.PlaceAt(district.At(node)); isPlace {
		return engine.Target(place.ID)
	}
	place, _ := d.Place(d.AreaOf(d.Nodes[node]))
	walks := d.WalksFrom(place.Node)
	metres := walks.To(node).Metres()
	direction := d.Nodes[place.Node].CompassTo(d.Nodes[node])
	rank := 1
	for other := range node {
		point := d.Nodes[other]
		if walks.To(other).Metres() == metres && d.Nodes[place.Node].CompassTo(point) == direction && d.AreaOf(point) == place.ID {
			rank++
		}
	}
	name := fmt.Sprintf("%s+%d%s", place.ID, metres, initials[direction])
	if rank > 1 {
		name += "#" + strconv.Itoa(rank)
	}
	return engine.Target(name)
}

// nodeOfSpot reads the name of a spot that is no place, in any letter case and with any spaces.
func (a secondAdviser) nodeOfSpot(written engine.Target) (district.NodeID, bool) {
	name := strings.ToLower(strings.ReplaceAll(string(written), " ", ""))
	id, bearing, _ := strings.Cut(name, "+")
	place, isPlace := a.District.Place(district.PlaceID(id))
	end := strings.IndexAny(bearing, "nesw")
	if !isPlace || end < 0 {
		return 0, false
	}
	metres, err := strconv.Atoi(bearing[:end])
	if err != nil {
		return 0, false
	}
	walks := a.District.WalksFrom(place.Node)
	for node := range district.NodeID(len(a.District.Nodes)) {
		if walks.To(node).Metres() == metres && strings.EqualFold(string(a.spot(node)), name) {
			return node, true
		}
	}
	return 0, false
}

// NameOf gives a spot's name for the engine's id of a node, and leaves any other target as it is.
func (a secondAdviser) NameOf(target engine.Target) engine.Target {
	if node, isNode := a.District.Junction(string(target)); isNode {
		return a.spot(node)
	}
	return target
}

// streetsAt says what the streets at a node are called. It is empty if none has a name.
func (a secondAdviser) streetsAt(node district.NodeID) string {
	var names []string
	for _, edge := range a.District.Edges {
		if (edge.A == node || edge.B == node) && edge.Street != "" {
			names = append(names, engine.Clip(edge.Street, longestName))
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	if len(names) > 1 {
		return "corner of " + names[0] + " and " + names[1]
	}
	return strings.Join(names, "")
}

// directionTo is where a point lies, seen from the seat.
func (a secondAdviser) directionTo(point district.Point) district.Compass {
	return a.District.PointOf(a.You.Position).CompassTo(point)
}
