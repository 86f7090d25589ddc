package osm

import (
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/osm"
)

// elementType is what an element is. Each type is made of the one before it.
type elementType int

const (
	// unreadableType is also that of a member whose type is unknown.
	unreadableType elementType = iota
	nodeType
	wayType
	relationType
)

// elementTypes has OpenStreetMap's own words for them.
var elementTypes = map[string]elementType{"node": nodeType, "way": wayType, "relation": relationType}

// element is what every form of file is read into.
type element struct {
	kind elementType
	id   int64
	// point is a node's position.
	point orb.Point
	// tags are a list, since most elements of a large file are passed over before a map of them would be of use.
	tags osm.Tags
	// nodes lists a way's nodes. geometry is their positions, if the file gives them in place.
	nodes    []int64
	geometry []orb.Point
	members  []member
}

// member is a part of a relation.
type member struct {
	kind     elementType
	role     string
	ref      int64
	geometry []orb.Point
}

func listOf(tags Tags) osm.Tags {
	list := make(osm.Tags, 0, len(tags))
	for key, value := range tags {
		list = append(list, osm.Tag{Key: key, Value: value})
	}
	return list
}

// missingPoint stands for a position that a file lacks, or that is not on Earth.
var missingPoint = orb.Point{999, 999}

func isMissing(point orb.Point) bool { return point == missingPoint }

// pointAt rounds to OpenStreetMap's own precision, which each form of file stores its own way.
func pointAt(lon, lat float64) orb.Point {
	onEarth := math.Abs(lon) <= 180 && math.Abs(lat) <= 90
	if !onEarth {
		return missingPoint
	}
	return orb.Point{math.Round(lon*1e7) / 1e7, math.Round(lat*1e7) / 1e7}
}
