package survey

import (
	"fmt"
	"math"
	"slices"

	"stiny/engine/district"
)

const (
	// maxSnapDistance is how far a place that is given by its position may lie from a street.
	maxSnapDistance = 80 * district.Metre
	// maxNamingDistance is how far a place may lie from the street that it is named after.
	maxNamingDistance = 120 * district.Metre
	// minPlaceGap keeps one guard from standing on two places.
	minPlaceGap = 40 * district.Metre
)

var (
	cacheRoles = []district.Role{district.Cache, district.Memorial}
	exitRoles  = []district.Role{district.Exit}
)

// defaultPlaces are laid out on a map whose site names none. East and north are percentages of the network's extent.
var defaultPlaces = []struct {
	id          district.PlaceID
	name        string
	roles       []district.Role
	east, north district.Length
}{
	{id: "amber", name: "Amber cache", roles: cacheRoles, east: 50, north: 68},
	{id: "ivory", name: "Ivory cache", roles: cacheRoles, east: 34, north: 40},
	{id: "jade", name: "Jade cache", roles: cacheRoles, east: 66, north: 40},
	{id: "coral", name: "Coral cache", roles: cacheRoles, east: 28, north: 68},
	{id: "onyx", name: "Onyx cache", roles: cacheRoles, east: 72, north: 68},
	{id: "pearl", name: "Pearl cache", roles: cacheRoles, east: 50, north: 24},
	{id: "north", name: "North gate", roles: exitRoles, east: 50, north: 100},
	{id: "south", name: "South gate", roles: exitRoles, east: 50, north: 0},
	{id: "east", name: "East gate", roles: exitRoles, east: 100, north: 55},
	{id: "west", name: "West gate", roles: exitRoles, east: 0, north: 55},
	{id: "centre", name: "Centre", east: 50, north: 50},
	{id: "northeast", name: "North-east", east: 86, north: 88},
	{id: "northwest", name: "North-west", east: 14, north: 88},
	{id: "southeast", name: "South-east", east: 82, north: 15},
	{id: "southwest", name: "South-west", east: 18, north: 15},
}

// addPlaces adds the site's places or else the default ones, and then makes the user's changes.
func addPlaces(plan *district.Plan, site Site) error {
	if len(site.Places) > 0 {
		if err := addSitePlaces(plan, site); err != nil {
			return err
		}
		leanPlaces(plan, site.Lean)
	} else {
		if err := addDefaultPlaces(plan); err != nil {
			return err
		}
		leanPlaces(plan, site.Lean)
		nameAfterStreets(plan)
	}
	return changePlaces(plan, site)
}

func addSitePlaces(plan *district.Plan, site Site) error {
	projection := Project(site.Origin)
	for _, spot := range site.Places {
		node, found := snapToStreet(plan, projection.PointOf(spot.At), plan.Places)
		if !found {
			return fmt.Errorf("it has no connected street near %s; export a map that covers all of %s", spot.Name, site.Title)
		}
		plan.Places = append(plan.Places, district.Place{ID: spot.ID, Name: spot.Name, Node: node, Roles: spot.Roles, Topics: spot.Topics})
	}
	return nil
}

func addDefaultPlaces(plan *district.Plan) error {
	extent := district.Bounds(plan.Nodes...)
	for _, place := range defaultPlaces {
		point := district.Point{
			X: extent.Min.X + extent.Width()*place.east/100,
			Y: extent.Min.Y + extent.Height()*place.north/100,
		}
		node, found := nearestFreeNode(plan, point, plan.Places)
		if !found {
			return errNoRoom
		}
		plan.Places = append(plan.Places, district.Place{ID: place.id, Name: place.name, Node: node, Roles: place.roles})
	}
	return nil
}

// leanPlaces pushes the caches out from the middle and draws the exits in, which helps the
// Shadows. Below zero it pulls the caches in.
func leanPlaces(plan *district.Plan, percent int) {
	middle := district.Bounds(plan.Nodes...).Centre()
	for i, place := range plan.Places {
		percentInward := 0
		if place.Is(district.Cache) {
			percentInward = -percent
		} else if place.Is(district.Exit) {
			percentInward = max(percent/2, 0)
		}
		if percentInward == 0 {
			continue
		}
		goal := plan.Nodes[place.Node].Toward(middle, district.Length(percentInward), 100)
		if node, found := nearestFreeNode(plan, goal, otherPlaces(plan, i)); found {
			plan.Places[i].Node = node
		}
	}
}

// nameAfterStreets gives each place the name of the nearest street that no earlier place has.
func nameAfterStreets(plan *district.Plan) {
	taken := map[string]bool{}
	for i := range plan.Places {
		place := &plan.Places[i]
		shortest := maxNamingDistance
		for _, edge := range plan.Edges {
			distance := plan.Nodes[edge.A].Distance(plan.Nodes[place.Node])
			if distance < shortest && edge.Street != "" && !taken[edge.Street] {
				place.Name = edge.Street
				shortest = distance
			}
		}
		taken[place.Name] = true
	}
}

func otherPlaces(plan *district.Plan, index int) []district.Place {
	return slices.Concat(plan.Places[:index], plan.Places[index+1:])
}

// snapToStreet is nearestFreeNode within maxSnapDistance.
func snapToStreet(plan *district.Plan, point district.Point, others []district.Place) (node district.NodeID, found bool) {
	node, found = nearestFreeNode(plan, point, others)
	return node, found && point.Within(maxSnapDistance, plan.Nodes[node])
}

// nearestFreeNode finds the nearest node that keeps clear of other places.
func nearestFreeNode(plan *district.Plan, point district.Point, others []district.Place) (nearest district.NodeID, found bool) {
	shortest := district.Length(math.MaxInt64)
	for i, position := range plan.Nodes {
		distance := point.Distance(position)
		if distance < shortest && isClearOf(plan, position, others) {
			nearest = district.NodeID(i)
			shortest = distance
			found = true
		}
	}
	return nearest, found
}

func isClearOf(plan *district.Plan, point district.Point, places []district.Place) bool {
	for _, place := range places {
		if plan.Nodes[place.Node].Within(minPlaceGap, point) {
			return false
		}
	}
	return true
}
