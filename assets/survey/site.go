package survey

import (
	"slices"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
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
	// Camps are where the teams start. With none, they are found.
	Camps Camps
	// UnevenStarts are left out. They count from 0, among all pairs of those camps, so they suit only a map that never changes.
	UnevenStarts []int `toml:"-"`
	// Plaques replace the usual ones of their places. In a text, {place} stands for the place's name.
	Plaques []district.Plaque `toml:"plaque"`
	// Changes move, rename or add to those places, by id.
	Changes []Spot `toml:"-"`
	// Language is that of the names of the default places.
	Language engine.Language `toml:"-"`
}

// Camps are the spots from which each team may start. They are snapped to the network, so they survive a newer map.
type Camps struct {
	Detectives, Shadows []district.LatLon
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

// What may be wrong with a centre that a user gave.
var (
	ErrOutside = fault.New("the centre is outside the file")
	ErrSwapped = fault.New("latitude and longitude are swapped")
)

// SiteInMap is SiteAround for a centre that a user gave, which must be in the map.
func SiteInMap(m *osm.Map, centre district.LatLon, side district.Length) (Site, error) {
	isInside := m.Covers(orb.Point{centre.Lon, centre.Lat})
	switch {
	case isInside && len(m.Lines) > 0:
		return SiteAround(centre, side), nil
	case isInside || m.Extent.IsZero():
		return Site{}, ErrNoStreets
	case m.Covers(orb.Point{centre.Lat, centre.Lon}):
		return Site{}, fault.New("%w; write --center %v,%v", ErrSwapped, centre.Lon, centre.Lat)
	}
	low, high := m.Extent.Min, m.Extent.Max
	extent := fault.New("%.4f,%.4f to %.4f,%.4f", low.Lat(), osm.WrapLongitude(low.Lon()), high.Lat(), osm.WrapLongitude(high.Lon()))
	return Site{}, fault.New("%w, which covers %s; choose one inside, or leave --center out", ErrOutside, extent)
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
func (s Site) World() orb.Bound { return Project(s.Origin).bound(s.PlayArea().Grow(SceneryMargin)) }

// PlayArea is where the game is played, in game coordinates.
func (s Site) PlayArea() district.Rect {
	projection := Project(s.Origin)
	return district.Bounds(projection.PointOf(s.SouthWest), projection.PointOf(s.NorthEast))
}
