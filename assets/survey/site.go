package survey

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// Site says which part of a map to play on, and where its places are.
type Site struct {
	Name     string
	Title    string
	Credit   string
	Invented bool
	// Origin is the zero of game coordinates.
	Origin    district.LatLon
	SouthWest district.LatLon `toml:"south_west"`
	NorthEast district.LatLon `toml:"north_east"`
	// Places are snapped to the network. With none, the default ones are laid out.
	Places []Spot `toml:"place"`
	// UnevenStarts are left out. They count from 0, among all pairs of camps.
	UnevenStarts []int `toml:"uneven_starts"`
	// Lean is a percentage by which the places favour the Shadows, or below zero the detectives.
	Lean int `toml:"-"`
	// Changes move, rename or add to those places, by id.
	Changes []Spot `toml:"-"`
}

// Spot is a place before it is snapped to a street.
type Spot struct {
	ID     district.PlaceID
	Name   string
	Roles  []district.Role
	Topics []string
	At     district.LatLon
}

// SiteAround is a square site with a side of the given length.
func SiteAround(centre district.LatLon, side district.Length) Site {
	return siteOfSize(centre, side, side)
}

func siteOfSize(centre district.LatLon, width, height district.Length) Site {
	projection := Project(centre)
	return Site{
		Origin:    centre,
		SouthWest: projection.LatLonOf(district.Point{X: -width / 2, Y: -height / 2}),
		NorthEast: projection.LatLonOf(district.Point{X: width / 2, Y: height / 2}),
	}
}

// SiteInMap is SiteAround for a centre that a user gave, which must be in the map.
func SiteInMap(m *osm.Map, centre district.LatLon, side district.Length) (Site, error) {
	if len(m.Lines) == 0 {
		return Site{}, errNoStreets
	}
	covered := m.Lines[0].Points.Bound()
	for _, line := range m.Lines {
		covered = covered.Union(line.Points.Bound())
	}
	if covered.Contains(orb.Point{centre.Lon, centre.Lat}) {
		return SiteAround(centre, side), nil
	}
	swapped := orb.Point{centre.Lat, centre.Lon}
	if covered.Contains(swapped) {
		return Site{}, fmt.Errorf("latitude and longitude are swapped; write --center %v,%v", centre.Lon, centre.Lat)
	}
	extent := fmt.Sprintf("%.4f,%.4f to %.4f,%.4f", covered.Min.Lat(), covered.Min.Lon(), covered.Max.Lat(), covered.Max.Lon())
	return Site{}, fmt.Errorf("the centre is outside the file, which covers %s; choose one inside, or leave --center out", extent)
}

// IsCoveredBy reports whether a map has streets near every place of the site.
func (s Site) IsCoveredBy(m *osm.Map) bool {
	projection := Project(s.Origin)
	for _, spot := range s.Places {
		point := projection.PointOf(spot.At)
		surroundings := projection.bound(district.Bounds(point).Grow(maxSnapDistance))
		isNear := func(line osm.Line) bool { return line.Points.Bound().Intersects(surroundings) }
		if !slices.ContainsFunc(m.Lines, isNear) {
			return false
		}
	}
	return true
}

// World is the box that the site and its scenery cover.
func (s Site) World() orb.Bound { return Project(s.Origin).bound(s.playArea().Grow(SceneryMargin)) }

func (s Site) playArea() district.Rect {
	projection := Project(s.Origin)
	return district.Bounds(projection.PointOf(s.SouthWest), projection.PointOf(s.NorthEast))
}
