package osm

import (
	"math"

	"github.com/paulmach/orb"
)

// elementType is OpenStreetMap's own word for what an element is.
type elementType string

const (
	nodeType     elementType = "node"
	wayType      elementType = "way"
	relationType elementType = "relation"
)

// element is what every form of file is read into. Its fields are named as in Overpass's JSON.
type element struct {
	Type elementType
	ID   int64
	position
	Tags Tags
	// Nodes lists a way's nodes. Geometry is their positions, if the file gives them in place.
	Nodes    []int64
	Geometry []position
	Members  []member
}

// member is a part of a relation.
type member struct {
	Type     elementType
	Role     string
	Ref      int64
	Geometry []position
}

// position has nil for a coordinate that is missing.
type position struct {
	Lat, Lon *float64
}

// point is missingPoint for a position that is not on Earth.
func (p position) point() orb.Point {
	onEarth := p.Lat != nil && p.Lon != nil && math.Abs(*p.Lon) <= 180 && math.Abs(*p.Lat) <= 90
	if !onEarth {
		return missingPoint
	}
	return orb.Point{roundDegrees(*p.Lon), roundDegrees(*p.Lat)}
}

// roundDegrees rounds to OpenStreetMap's own precision, which each form of file stores its own way.
func roundDegrees(degrees float64) float64 { return math.Round(degrees*1e7) / 1e7 }

var missingPoint = orb.Point{999, 999}

func isMissing(point orb.Point) bool { return point == missingPoint }
