package survey

import "stiny/engine/district"

// The leans that change anything. Those of the places go further, for a small map needs more than its starts can give.
const (
	LeastLean     = -100
	MostStartLean = 100
	MostPlaceLean = 300
)

// Layout is one way to put places and starts on a site. A lean above zero helps the Shadows, and one below zero the
// detectives. The zero value is the plain layout, which has the site's own camps if it names any.
// Places that a site or a user gives never move.
type Layout struct {
	// StartLean moves the Shadows' camps toward the caches, and the detectives' away.
	StartLean int
	// PlaceLean moves the caches toward the exits, and then opens more exits.
	PlaceLean int
	// Shrink is the percentage by which all places move toward their centre, which makes matches shorter.
	Shrink int
	// Variant chooses among layouts that lean alike.
	Variant int
}

// Land is a site's streets and scenery, on which any number of layouts can be tried. It is for one goroutine.
type Land struct {
	site    Site
	plan    district.Plan
	streets *streets
	field   field
	// first lends its indexes and its routes to the later layouts.
	first *district.District
}

func newLand(site Site, plan district.Plan) *Land {
	land := &Land{site: site, plan: plan, streets: newStreets(&plan)}
	if len(site.Places) == 0 {
		land.field = chooseField(land.streets, plan.Buildings)
	}
	return land
}

// LikelyLean is a first guess at the fair lean, for a site that names no places.
// The less room there is, the sooner a Shadow is cornered.
func (l *Land) LikelyLean() int {
	const leanWithRoom, leanWithNoRoom = 20, 450
	return leanWithRoom + int(leanWithNoRoom*(longestReach-l.field.reach)/longestReach)
}

// Lay returns the district that a layout gives, with the user's own changes to its places.
func (l *Land) Lay(layout Layout, changes []Spot) (*district.District, error) {
	plan := l.plan
	var err error
	if len(l.site.Places) > 0 {
		plan.Places, err = snapSitePlaces(l.streets, l.site)
	} else {
		plan.Places, err = layPattern(l.streets, l.field, layout, l.site.Language)
	}
	if err != nil {
		return nil, err
	}
	if err := l.changePlaces(&plan, changes); err != nil {
		return nil, err
	}
	plan.Starts, err = l.chooseStarts(&plan, layout)
	if err != nil {
		return nil, err
	}
	plan.Plaques = plaquesFor(plan.PlacesThatAre(district.Memorial), l.site.Plaques)
	if l.first != nil {
		return l.first.WithPlaces(plan.Places, plan.Starts, plan.Plaques)
	}
	l.first, err = district.New(plan)
	return l.first, err
}
