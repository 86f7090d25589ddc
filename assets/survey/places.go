package survey

import (
	"stiny/engine/district"
	"stiny/engine/fault"
)

const (
	// maxSnapDistance is how far a place that is given by its position may lie from a street.
	maxSnapDistance = 80 * district.Metre
	// minPlaceGap keeps one guard from standing on two places.
	minPlaceGap = 40 * district.Metre
)

// snapSitePlaces puts the places that a site names on its streets.
func snapSitePlaces(s *streets, site Site) ([]district.Place, error) {
	projection := Project(site.Origin)
	var places []district.Place
	for _, spot := range site.Places {
		node, found := s.snap(projection.PointOf(spot.At), places)
		if !found {
			return nil, fault.New("it has no connected street near %s; export a map that covers all of %s", spot.Name, site.Title)
		}
		places = append(places, district.Place{ID: spot.ID, Name: spot.Name, Node: node, Roles: spot.Roles, Topics: spot.Topics})
	}
	return places, nil
}
