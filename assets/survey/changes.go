package survey

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
)

// What a district needs, whatever the user has changed.
const (
	minCaches = 6
	minExits  = 2
)

var placeIDPattern = regexp.MustCompile(`^[a-z][a-z_-]{0,23}$`)

// changePlaces applies the user's own places.
func (l *Land) changePlaces(plan *district.Plan, changes []Spot) error {
	for _, change := range changes {
		if err := l.changePlace(plan, change); err != nil {
			return err
		}
	}
	if len(plan.PlacesThatAre(district.Cache)) < minCaches || len(plan.PlacesThatAre(district.Exit)) < minExits {
		return fault.New("a district needs at least six caches and two exits; give those roles to more places")
	}
	return nil
}

// changePlace keeps whatever the change does not mention.
func (l *Land) changePlace(plan *district.Plan, change Spot) error {
	index, err := findOrAddPlace(plan, change)
	if err != nil {
		return err
	}
	place := &plan.Places[index]
	if name := tidyName(change.Name); name != "" {
		place.Name = name
	}
	if change.Topics != nil {
		place.Topics = change.Topics
	}
	if change.Roles != nil {
		if err := setRoles(place, change.Roles); err != nil {
			return err
		}
	}
	if !change.hasPosition() {
		return nil
	}
	return l.movePlace(plan, index, Project(plan.Origin).PointOf(change.At))
}

func (s Spot) hasPosition() bool { return s.At != district.LatLon{} }

// ChangesPlay reports whether a change does more than rename a place or give it topics.
func (s Spot) ChangesPlay() bool { return s.hasPosition() || s.Roles != nil }

func findOrAddPlace(plan *district.Plan, change Spot) (index int, err error) {
	typed := strings.ToLower(strings.TrimSpace(string(change.ID)))
	id := district.PlaceID(typed)
	index = slices.IndexFunc(plan.Places, func(place district.Place) bool { return place.ID == id })
	if index >= 0 {
		return index, nil
	}
	if !placeIDPattern.MatchString(typed) || !change.hasPosition() {
		return 0, fmt.Errorf("the new place %q needs an id of small letters, and `at = { lat = …, lon = … }`", change.ID)
	}
	if isCharacterOnMaps(engine.SeatID(typed)) {
		return 0, fmt.Errorf("the new place %q has the id of a character, so a move could mean either; choose another id", change.ID)
	}
	plan.Places = append(plan.Places, district.Place{ID: id, Name: typed})
	return len(plan.Places) - 1, nil
}

func isCharacterOnMaps(id engine.SeatID) bool {
	hasID := func(seat engine.Seat) bool { return seat.ID == id }
	for _, game := range games.All {
		if game.OnMap && slices.ContainsFunc(game.Cast(false), hasID) {
			return true
		}
	}
	return false
}

// setRoles takes roles in any letter case.
func setRoles(place *district.Place, roles []district.Role) error {
	place.Roles = nil
	for _, typed := range roles {
		role := district.Role(strings.ToLower(string(typed)))
		if role != district.Cache && role != district.Memorial && role != district.Exit {
			return fmt.Errorf("the place %q has the role %q; choose from cache, memorial and exit", place.ID, role)
		}
		place.Roles = append(place.Roles, role)
	}
	return nil
}

func (l *Land) movePlace(plan *district.Plan, index int, point district.Point) error {
	place := &plan.Places[index]
	if !plan.Area.Grow(maxSnapDistance).Contains(point) {
		return fmt.Errorf("the place %q is outside the play area; check its lat and lon", place.ID)
	}
	others := slices.Concat(plan.Places[:index], plan.Places[index+1:])
	node, found := l.streets.snap(point, others)
	if !found {
		return fmt.Errorf("the place %q has no connected street within %d m; move it", place.ID, maxSnapDistance.Metres())
	}
	place.Node = node
	return nil
}
