package survey

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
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

// LatLonOf is the inverse of PointOf. Its longitude is within ±180.
func (p Projection) LatLonOf(point district.Point) district.LatLon {
	at := p.degrees(point)
	return district.LatLon{Lat: at.Lat(), Lon: osm.WrapLongitude(at.Lon())}
}

// degrees lets the longitude run on across the antimeridian.
func (p Projection) degrees(point district.Point) orb.Point {
	return orb.Point{p.origin.Lon + float64(point.X)/p.east, p.origin.Lat + float64(point.Y)/p.north}
}

func (p Projection) point(at orb.Point) district.Point {
	return district.Point{
		X: district.Length(math.Round(osm.WrapLongitude(at.Lon()-p.origin.Lon) * p.east)),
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

// bound returns a rectangle of the game in degrees. Across the antimeridian its longitudes run past ±180.
func (p Projection) bound(area district.Rect) orb.Bound {
	return orb.Bound{Min: p.degrees(area.Min), Max: p.degrees(area.Max)}
}

// isBeyondHorizon is true of a stretch so long that one of its ends may lie outside any district.
func isBeyondHorizon(start, end district.Point) bool {
	span := district.Bounds(start, end)
	return max(span.Width(), span.Height()) > district.Horizon
}
