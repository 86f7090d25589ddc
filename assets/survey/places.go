package survey

import (
	"fmt"
	"math"
	"slices"

	"stiny/engine/district"
)

const (
	// farthestSnap is how far a site's own place may lie from a street.
	farthestSnap = 80 * district.Metre
	// closestPlaces keeps one guard from standing on two places.
	closestPlaces = 40 * district.Metre
)

// pattern lays places out on a map whose site names none. East and north are
// percentages of the network's extent.
var pattern = []struct {
	id          district.PlaceID
	name        string
	roles       []district.Role
	east, north district.Length
}{
	{"amber", "Amber cache", []district.Role{district.Cache, district.Memorial}, 50, 70},
	{"ivory", "Ivory cache", []district.Role{district.Cache, district.Memorial}, 32, 38},
	{"jade", "Jade cache", []district.Role{district.Cache, district.Memorial}, 68, 38},
	{"north", "North exit", []district.Role{district.Exit}, 50, 100},
	{"south", "South exit", []district.Role{district.Exit}, 50, 0},
	{"east", "East exit", []district.Role{district.Exit}, 100, 55},
	{"west", "West exit", []district.Role{district.Exit}, 0, 55},
	{"centre", "Centre", nil, 50, 48},
	{"northeast", "North-east", nil, 80, 80},
	{"northwest", "North-west", nil, 20, 80},
	{"southeast", "South-east", nil, 82, 15},
	{"southwest", "South-west", nil, 18, 15},
}

func settlePlaces(plan *district.Plan, network *district.Network, site Site) ([]district.Place, error) {
	if len(site.Places) == 0 {
		return placeByPattern(plan, network)
	}
	var places []district.Place
	for _, spot := range site.Places {
		point := Project(site.Origin).PointOf(spot.At)
		node, found := nearestNode(plan, point, apartFrom(plan, places))
		if !found || !point.Within(farthestSnap, plan.Nodes[node]) {
			return nil, fmt.Errorf("it has no connected street near %s; export a map that covers all of %s", spot.Name, site.Title)
		}
		places = append(places, district.Place{ID: spot.ID, Name: spot.Name, Node: node, Roles: spot.Roles})
	}
	return places, nil
}

// placeByPattern names each place after its street, where that is distinctive.
func placeByPattern(plan *district.Plan, network *district.Network) ([]district.Place, error) {
	var places []district.Place
	extent := district.Bounds(plan.Nodes...)
	for _, p := range pattern {
		point := district.Point{X: extent.Min.X + extent.Width()*p.east/100, Y: extent.Min.Y + extent.Height()*p.north/100}
		node, found := nearestNode(plan, point, apartFrom(plan, places))
		if !found {
			return nil, errTooSmall
		}
		name := network.StreetOf(district.At(node))
		if name == "" || slices.ContainsFunc(places, func(other district.Place) bool { return other.Name == name }) {
			name = p.name
		}
		places = append(places, district.Place{ID: p.id, Name: name, Node: node, Roles: p.roles})
	}
	return places, nil
}

func apartFrom(plan *district.Plan, places []district.Place) func(district.NodeID) bool {
	return func(node district.NodeID) bool {
		return !slices.ContainsFunc(places, func(p district.Place) bool { return plan.Nodes[p.Node].Within(closestPlaces, plan.Nodes[node]) })
	}
}

func nearestNode(plan *district.Plan, point district.Point, allowed func(district.NodeID) bool) (district.NodeID, bool) {
	nearest, shortest := district.NodeID(-1), district.Length(math.MaxInt64)
	for i, node := range plan.Nodes {
		if d := point.Distance(node); d < shortest && allowed(district.NodeID(i)) {
			nearest, shortest = district.NodeID(i), d
		}
	}
	return nearest, nearest >= 0
}
