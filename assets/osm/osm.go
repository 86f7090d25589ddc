// Package osm reads OpenStreetMap files. A file goes in, and its tagged lines
// and areas come out, in degrees.
package osm

import (
	"fmt"

	"github.com/paulmach/orb"
)

// Credit must be shown wherever OpenStreetMap data is seen.
const Credit = "© OpenStreetMap contributors"

// Tags are an object's keys and values.
type Tags map[string]string

// Line is a street or a path. Lines that share a point are joined there.
type Line struct {
	Tags   Tags
	Points orb.LineString
}

// Area is a building or a piece of ground. Its rings are closed.
type Area struct {
	Tags    Tags
	Polygon orb.Polygon
}

// Map is the part of a file that the game can use.
type Map struct {
	Lines []Line
	Areas []Area
	// Bounds is what the file says it covers. It is zero if the file does not say.
	Bounds orb.Bound
	// Warnings counts the objects that had to be left out, by cause.
	Warnings []string
}

func (m *Map) warn(count int, what string) {
	if count > 0 {
		m.Warnings = append(m.Warnings, fmt.Sprintf("%s: %d", what, count))
	}
}
