package survey

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"stiny/engine/district"
)

// Projection flattens the Earth around an origin, with the WGS 84 lengths of a
// degree there. Over a district it is true to a few parts in ten thousand.
type Projection struct {
	origin district.LatLon
	// east and north are centimetres per degree.
	east, north float64
}

// Project returns the projection around an origin.
func Project(origin district.LatLon) Projection {
	const (
		degreeAtEquator     = 6_378_137 * float64(district.Metre) * math.Pi / 180
		eccentricitySquared = 0.00669437999014
	)
	sin, cos := math.Sincos(origin.Lat * math.Pi / 180)
	// Both of the ellipsoid's radii of curvature at this latitude follow from this term.
	curvatureTerm := math.Sqrt(1 - eccentricitySquared*sin*sin)
	return Projection{
		origin: origin,
		east:   degreeAtEquator * cos / curvatureTerm,
		north:  degreeAtEquator * (1 - eccentricitySquared) / (curvatureTerm * curvatureTerm * curvatureTerm),
	}
}

// PointOf returns the game coordinates of a spot on Earth.
func (p Projection) PointOf(at district.LatLon) district.Point {
	return p.point(orb.Point{at.Lon, at.Lat})
}

// LatLonOf is the inverse of PointOf.
func (p Projection) LatLonOf(point district.Point) district.LatLon {
	return district.LatLon{Lat: p.origin.Lat + float64(point.Y)/p.north, Lon: p.origin.Lon + float64(point.X)/p.east}
}

func (p Projection) point(at orb.Point) district.Point {
	return district.Point{
		X: district.Length(math.Round((at.Lon() - p.origin.Lon) * p.east)),
		Y: district.Length(math.Round((at.Lat() - p.origin.Lat) * p.north)),
	}
}

// points leaves out a point that rounds to the same as the one before it.
func (p Projection) points(line []orb.Point) []district.Point {
	points := make([]district.Point, 0, len(line))
	for _, at := range line {
		points = append(points, p.point(at))
	}
	return slices.Compact(points)
}

// bound returns a rectangle of the game in degrees.
func (p Projection) bound(area district.Rect) orb.Bound {
	low := p.LatLonOf(area.Min)
	high := p.LatLonOf(area.Max)
	return orb.Bound{Min: orb.Point{low.Lon, low.Lat}, Max: orb.Point{high.Lon, high.Lat}}
}
