package survey

import (
	"errors"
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
}

// Spot is a place before it is snapped to a street.
type Spot struct {
	ID    district.PlaceID
	Name  string
	Roles []district.Role
	At    district.LatLon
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

// Middle returns the centre of what a map covers.
func Middle(m *osm.Map) (district.LatLon, error) {
	if len(m.Lines) == 0 {
		return district.LatLon{}, errors.New("it has no streets; export a built-up area with its streets")
	}
	centre := m.Bounds.Center()
	if m.Bounds.IsZero() {
		// One long road would drag the middle of a bounding box away.
		var lons, lats []float64
		for _, line := range m.Lines {
			lons, lats = append(lons, line.Points[0].Lon()), append(lats, line.Points[0].Lat())
		}
		slices.Sort(lons)
		slices.Sort(lats)
		centre = orb.Point{lons[len(lons)/2], lats[len(lats)/2]}
	}
	return district.LatLon{Lat: centre.Lat(), Lon: centre.Lon()}, nil
}
