package osm

import (
	"math"

	"github.com/paulmach/orb"
)

const fullTurn = 360

// WrapLongitude returns the same meridian within ±180.
func WrapLongitude(degrees float64) float64 {
	if math.Abs(degrees) <= fullTurn/2 {
		return degrees
	}
	return math.Remainder(degrees, fullTurn)
}

// Facing returns a box with its longitudes as the map has them. Those of a map across the antimeridian run on past 180.
func (m *Map) Facing(box orb.Bound) orb.Bound {
	if m.Extent.Max.Lon() > fullTurn/2 && box.Center().Lon() < 0 {
		box.Min[0] += fullTurn
		box.Max[0] += fullTurn
	}
	return box
}

// Covers reports whether a point is within the extent of the map's file.
func (m *Map) Covers(point orb.Point) bool { return m.Extent.Intersects(m.Facing(point.Bound())) }

// extent gathers the bounds of a file. It keeps the hemispheres apart, since the shorter way between them may cross the antimeridian.
type extent struct {
	west, east       orb.Bound
	hasWest, hasEast bool
}

func (e *extent) add(points ...orb.Point) {
	for _, point := range points {
		if isMissing(point) {
			continue
		}
		bound, begun := &e.east, &e.hasEast
		if point.Lon() < 0 {
			bound, begun = &e.west, &e.hasWest
		}
		if !*begun {
			*bound = point.Bound()
			*begun = true
		}
		*bound = bound.Extend(point)
	}
}

func (e *extent) isEmpty() bool { return !e.hasWest && !e.hasEast }

// straddles reports whether the file lies across the antimeridian.
func (e *extent) straddles() bool {
	if !e.hasWest || !e.hasEast {
		return false
	}
	overGreenwich := e.east.Max.Lon() - e.west.Min.Lon()
	overAntimeridian := e.west.Max.Lon() + fullTurn - e.east.Min.Lon()
	return overAntimeridian < overGreenwich
}

// unwrap lets the longitudes of a file across the antimeridian run on past 180, so that its lines and areas are unbroken.
func (e *extent) unwrap(point orb.Point) orb.Point {
	if point.Lon() < 0 && e.straddles() {
		point[0] += fullTurn
	}
	return point
}

func (e *extent) bound() orb.Bound {
	switch {
	case !e.hasWest:
		return e.east
	case !e.hasEast:
		return e.west
	default:
		return e.east.Extend(e.unwrap(e.west.Min)).Extend(e.unwrap(e.west.Max))
	}
}
