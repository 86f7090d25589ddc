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

var cache = []district.Role{district.Cache, district.Memorial}

// pattern lays places out on a map whose site names none. East and north are
// percentages of the network's extent.
var pattern = []struct {
	id          district.PlaceID
	name        string
	roles       []district.Role
	east, north district.Length
}{
	{"amber", "Amber cache", cache, 50, 68},
	{"ivory", "Ivory cache", cache, 34, 40},
	{"jade", "Jade cache", cache, 66, 40},
	{"coral", "Coral cache", cache, 28, 68},
	{"onyx", "Onyx cache", cache, 72, 68},
	{"pearl", "Pearl cache", cache, 50, 24},
	{"north", "North gate", []district.Role{district.Exit}, 50, 100},
	{"south", "South gate", []district.Role{district.Exit}, 50, 0},
	{"east", "East gate", []district.Role{district.Exit}, 100, 55},
	{"west", "West gate", []district.Role{district.Exit}, 0, 55},
	{"centre", "Centre", nil, 50, 50},
	{"northeast", "North-east", nil, 86, 88},
	{"northwest", "North-west", nil, 14, 88},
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
		places = append(places, district.Place{ID: spot.ID, Name: spot.Name, Node: node, Roles: spot.Roles, Topics: spot.Topics})
	}
	return places, nil
}

// lean pushes the caches out from the middle and draws the exits in, which helps the
// Shadows. Below zero it pulls the caches in.
func lean(plan *district.Plan, percent int) {
	middle := district.Bounds(plan.Nodes...).Centre()
	for i, place := range plan.Places {
		pull := 0
		if place.Is(district.Cache) {
			pull = -percent
		} else if place.Is(district.Exit) {
			pull = max(percent/2, 0)
		}
		goal, others := plan.Nodes[place.Node].Toward(middle, district.Length(pull), 100), slices.Concat(plan.Places[:i], plan.Places[i+1:])
		if node, found := nearestNode(plan, goal, apartFrom(plan, others)); found && pull != 0 {
			plan.Places[i].Node = node
		}
	}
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
		if spot.Topics != nil {
			place.Topics = spot.Topics
		}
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
	if len(plan.PlacesThatAre(district.Cache)) < 6 || len(plan.PlacesThatAre(district.Exit)) < 2 {
		return errors.New("a district needs at least six caches and two exits; give those roles to more places")
	}
	return nil
}

var placeID = regexp.MustCompile(`^[a-z][a-z_-]{0,23}$`)

func placeByPattern(plan *district.Plan) ([]district.Place, error) {
	var places []district.Place
	extent := district.Bounds(plan.Nodes...)
	for _, p := range pattern {
		point := district.Point{X: extent.Min.X + extent.Width()*p.east/100, Y: extent.Min.Y + extent.Height()*p.north/100}
		node, found := nearestNode(plan, point, apartFrom(plan, places))
		if !found {
			return nil, errTooSmall
		}
		places = append(places, district.Place{ID: p.id, Name: p.name, Node: node, Roles: p.roles})
	}
	return places, nil
}

// nameAfterStreets gives each place the name of the nearest street that no other has.
func nameAfterStreets(plan *district.Plan) {
	for i, place := range plan.Places {
		shortest := farthestName
		for _, e := range plan.Edges {
			taken := func(other district.Place) bool { return other.Name == e.Street }
			if far := plan.Nodes[e.A].Distance(plan.Nodes[place.Node]); far < shortest && e.Street != "" && !slices.ContainsFunc(plan.Places[:i], taken) {
				plan.Places[i].Name, shortest = e.Street, far
			}
		}
	}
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
