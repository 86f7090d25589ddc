package survey

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"stiny/assets/osm"
	"stiny/engine/district"
)

const (
	// farthestSnap is how far a site's own place may lie from a street.
	farthestSnap = 80 * district.Metre
	farthestName = 120 * district.Metre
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
	{"north", "North gate", []district.Role{district.Exit}, 50, 100},
	{"south", "South gate", []district.Role{district.Exit}, 50, 0},
	{"east", "East gate", []district.Role{district.Exit}, 100, 55},
	{"west", "West gate", []district.Role{district.Exit}, 0, 55},
	{"centre", "Centre", nil, 50, 48},
	{"northeast", "North-east", nil, 80, 80},
	{"northwest", "North-west", nil, 20, 80},
	{"southeast", "South-east", nil, 82, 15},
	{"southwest", "South-west", nil, 18, 15},
}

func settlePlaces(plan *district.Plan, site Site) ([]district.Place, error) {
	if len(site.Places) == 0 {
		return placeByPattern(plan)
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

// changePlaces applies the user's own places.
func changePlaces(plan *district.Plan, site Site) error {
	for _, spot := range site.Changes {
		id := district.PlaceID(strings.ToLower(strings.TrimSpace(string(spot.ID))))
		i := slices.IndexFunc(plan.Places, func(p district.Place) bool { return p.ID == id })
		if i < 0 {
			if !placeID.MatchString(string(id)) || spot.At == (district.LatLon{}) {
				return fmt.Errorf("the new place %q needs an id of small letters, and `at = { lat = …, lon = … }`", spot.ID)
			}
			i, plan.Places = len(plan.Places), append(plan.Places, district.Place{ID: id, Name: string(id)})
		}
		place := &plan.Places[i]
		place.Name = cmp.Or(nameOf(osm.Tags{"name": spot.Name}), place.Name)
		if spot.Roles != nil {
			place.Roles = nil
		}
		for _, role := range spot.Roles {
			if role = district.Role(strings.ToLower(string(role))); role != district.Cache && role != district.Memorial && role != district.Exit {
				return fmt.Errorf("the place %q has the role %q; choose from cache, memorial and exit", id, role)
			}
			place.Roles = append(place.Roles, role)
		}
		if spot.At == (district.LatLon{}) {
			continue
		}
		point := Project(site.Origin).PointOf(spot.At)
		if !plan.Area.Grow(farthestSnap).Contains(point) {
			return fmt.Errorf("the place %q is outside the play area; check its lat and lon", id)
		}
		node, found := nearestNode(plan, point, apartFrom(plan, slices.Concat(plan.Places[:i], plan.Places[i+1:])))
		if place.Node = node; !found || !point.Within(farthestSnap, plan.Nodes[node]) {
			return fmt.Errorf("the place %q has no connected street within %d m; move it", id, farthestSnap.Metres())
		}
	}
	if len(plan.PlacesThatAre(district.Cache)) < district.TeamSize || len(plan.PlacesThatAre(district.Exit)) < 2 {
		return errors.New("a district needs at least three caches and two exits; give those roles to more places")
	}
	return nil
}

var placeID = regexp.MustCompile(`^[a-z][a-z_-]{0,23}$`)

// placeByPattern names each place after the nearest street that no other place has.
func placeByPattern(plan *district.Plan) ([]district.Place, error) {
	var places []district.Place
	extent := district.Bounds(plan.Nodes...)
	for _, p := range pattern {
		point := district.Point{X: extent.Min.X + extent.Width()*p.east/100, Y: extent.Min.Y + extent.Height()*p.north/100}
		node, found := nearestNode(plan, point, apartFrom(plan, places))
		if !found {
			return nil, errTooSmall
		}
		name, shortest := p.name, farthestName
		for _, e := range plan.Edges {
			if far := plan.Nodes[e.A].Distance(plan.Nodes[node]); far < shortest && e.Street != "" && !slices.ContainsFunc(places, func(other district.Place) bool { return other.Name == e.Street }) {
				name, shortest = e.Street, far
			}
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
