// Package osm reads OpenStreetMap files. A file goes in, and its tagged points,
// lines and areas come out, in degrees and in an order that does not depend on
// the file's form.
package osm

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/paulmach/orb"
)

// Credit must be shown wherever OpenStreetMap data is seen.
const Credit = "© OpenStreetMap contributors"

// Tags are an object's keys and values.
type Tags map[string]string

// Has reports whether any of the keys is set to something other than "no".
func (t Tags) Has(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return t[key] != "" && t[key] != "no" })
}

// Is reports whether a key has one of some values.
func (t Tags) Is(key string, values ...string) bool { return slices.Contains(values, t[key]) }

// Spot is a tree, a lamp or the like.
type Spot struct {
	Tags  Tags
	Point orb.Point
}

// Line is a street, a fence or the like.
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
	Spots []Spot
	Lines []Line
	Areas []Area
	// Flaws counts the objects that had to be cut or left out, by cause.
	Flaws map[Flaw]int
}

// Flaw is what was wrong with an object.
type Flaw string

// The flaws that reading finds.
const (
	Unreadable Flaw = "objects left out as unreadable"
	Gap        Flaw = "streets cut where their nodes are missing"
	Unclosed   Flaw = "outlines left out as unclosed or incomplete"
)

// Note counts a flaw.
func (m *Map) Note(flaw Flaw) {
	if m.Flaws == nil {
		m.Flaws = map[Flaw]int{}
	}
	m.Flaws[flaw]++
}

// Warnings words the flaws.
func (m *Map) Warnings() (warnings []string) {
	for flaw, count := range m.Flaws {
		warnings = append(warnings, fmt.Sprintf("%s: %d", flaw, count))
	}
	slices.Sort(warnings)
	return warnings
}

func isSpot(t Tags) bool {
	return t.Is("natural", "tree") || t.Is("highway", "street_lamp", "bus_stop", "crossing") || t.Is("amenity", "bench")
}

func isLine(t Tags) bool {
	return t.Has("highway", "barrier", "railway", "waterway") || t.Is("natural", "tree_row")
}

func isArea(t Tags) bool {
	return t.Has("building", "building:part", "landuse", "natural", "leisure", "amenity") || t.Has("highway") && (t.Has("area") || t.Is("type", "multipolygon"))
}

func (m *Map) addSpot(tags Tags, p orb.Point) {
	if isSpot(tags) {
		m.Spots = append(m.Spots, Spot{tags, p})
	}
}

// addWay splits a line wherever a point is missing, so that no street jumps a gap.
func (m *Map) addWay(tags Tags, points []orb.Point) {
	whole := !slices.ContainsFunc(points, offEarth)
	if whole && isArea(tags) && orb.Ring(points).Closed() {
		m.Areas = append(m.Areas, Area{tags, orb.Polygon{points}})
	} else if tags.Has("building") {
		m.Note(Unclosed)
	}
	if tags.Has("highway") && (!whole || len(points) < 2) {
		m.Note(Gap)
	}
	for isLine(tags) && len(points) > 0 {
		end := slices.IndexFunc(points, offEarth)
		if end < 0 {
			end = len(points)
		}
		if end >= 2 {
			m.Lines = append(m.Lines, Line{tags, points[:end:end]})
		}
		points = points[min(end+1, len(points)):]
	}
}

// nowhere stands for a point that is missing.
var nowhere = orb.Point{999, 999}

func offEarth(p orb.Point) bool { return !(p[0] >= -180 && p[0] <= 180 && p[1] >= -90 && p[1] <= 90) }

func (m *Map) sort() {
	compare := func(a, b orb.Point) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) }
	slices.SortStableFunc(m.Spots, func(a, b Spot) int { return compare(a.Point, b.Point) })
	slices.SortStableFunc(m.Lines, func(a, b Line) int { return slices.CompareFunc(a.Points, b.Points, compare) })
	slices.SortStableFunc(m.Areas, func(a, b Area) int {
		if order := slices.CompareFunc(a.Polygon[0], b.Polygon[0], compare); order != 0 {
			return order
		}
		return cmp.Compare(fmt.Sprint(a.Tags), fmt.Sprint(b.Tags))
	})
}
