package survey

import (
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
	// Places are snapped to the network. With none, they are placed by rule.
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
	projection, square := Project(centre), district.Rect{}.Grow(side/2)
	return Site{Origin: centre, SouthWest: projection.LatLonOf(square.Min), NorthEast: projection.LatLonOf(square.Max)}
}

// Covers reports whether a map has streets near every place of the site.
func (s Site) Covers(m *osm.Map) bool {
	projection := Project(s.Origin)
	for _, spot := range s.Places {
		near := projection.bound(district.Bounds(projection.PointOf(spot.At)).Grow(farthestSnap))
		if !slices.ContainsFunc(m.Lines, func(l osm.Line) bool { return l.Points.Bound().Intersects(near) }) {
			return false
		}
	}
	return true
}

// World is the box that the site and its scenery cover.
func (s Site) World() orb.Bound { return Project(s.Origin).bound(s.area().Grow(scenery)) }

func (s Site) area() district.Rect {
	return district.Bounds(Project(s.Origin).PointOf(s.SouthWest), Project(s.Origin).PointOf(s.NorthEast))
}
