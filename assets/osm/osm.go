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

// IsWater is true of a lake, a pond or the area of a river.
func (t Tags) IsWater() bool {
	return t.Is("natural", "water") || t.Is("landuse", "reservoir", "basin", "pond") || t.Is("waterway", "riverbank", "dock")
}

// IsPier is true of whatever is built out into water to stand on.
func (t Tags) IsPier() bool { return t.Is("man_made", "pier", "breakwater", "groyne", "quay") }

// IsMooring is true of a quay or a pier where private boats tie up.
func (t Tags) IsMooring() bool {
	return t.Has("mooring") && !t.Is("mooring", "ferry", "cruise", "commercial", "waiting")
}

// IsShop is true of any business that has a front on the street.
func (t Tags) IsShop() bool {
	serves := t.Is("amenity", "cafe", "ice_cream", "pub", "bar", "restaurant", "fast_food", "pharmacy") || t.Is("tourism", "hotel")
	return serves || t.Has("shop") && !t.Is("shop", "vacant")
}

// Spot is a tree, a lamp, a shop or the like.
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
	// Mended marks water that the file has only a part of. Its outline is closed by a guess.
	Mended bool
}

// Map is the part of a file that the game can use.
type Map struct {
	Spots []Spot
	Lines []Line
	Areas []Area
	// Extent bounds the whole file, even if only a part was read.
	Extent orb.Bound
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

// Warnings has a line for each kind of flaw, with its count.
func (m *Map) Warnings() []string {
	var warnings []string
	for flaw, count := range m.Flaws {
		warnings = append(warnings, fmt.Sprintf("%s: %d", flaw, count))
	}
	slices.Sort(warnings)
	return warnings
}

func isSpot(tags Tags) bool {
	isOnStreet := tags.Is("highway", "street_lamp", "bus_stop", "crossing", "elevator")
	isSight := tags.Is("historic", "memorial", "monument") || tags.Is("tourism", "artwork") || tags.Is("railway", "tram_stop")
	return isOnStreet || isSight || tags.Is("natural", "tree") || tags.Is("amenity", "bench") || tags.IsShop()
}

func isLine(tags Tags) bool {
	isOnWater := tags.Is("man_made", "pier") || tags.IsMooring()
	return isOnWater || tags.Has("highway", "barrier", "railway", "waterway") || tags.Is("natural", "tree_row", "coastline")
}

func isArea(tags Tags) bool {
	if tags.Has("building", "building:part", "landuse", "natural", "leisure", "amenity") || tags.IsWater() || tags.IsPier() {
		return true
	}
	// A street that closes on itself is only a loop, unless it says otherwise.
	return tags.Has("highway") && (tags.Has("area") || tags.Is("type", "multipolygon"))
}

// addWay adds an area, a line or both, as the tags say. A line is split wherever a point is missing, so that no street jumps a gap.
func (m *Map) addWay(tags Tags, points []orb.Point) {
	complete := !hasGap(points)
	switch {
	case complete && isArea(tags) && orb.Ring(points).Closed():
		m.Areas = append(m.Areas, Area{Tags: tags, Polygon: orb.Polygon{points}})
	case !complete && tags.IsWater():
		m.addPolygons(tags, [][]orb.Point{points}, nil)
	case tags.Has("building"):
		m.Note(Unclosed)
	}
	if tags.Has("highway") && (!complete || len(points) < 2) {
		m.Note(Gap)
	}
	if isLine(tags) {
		for _, part := range unbrokenParts(points) {
			m.Lines = append(m.Lines, Line{Tags: tags, Points: part})
		}
	}
}

// sort orders by position, since ids differ between the forms of one map.
func (m *Map) sort() {
	slices.SortStableFunc(m.Spots, func(a, b Spot) int { return comparePoints(a.Point, b.Point) })
	slices.SortStableFunc(m.Lines, func(a, b Line) int { return slices.CompareFunc(a.Points, b.Points, comparePoints) })
	slices.SortStableFunc(m.Areas, compareAreas)
}

func comparePoints(a, b orb.Point) int { return slices.Compare(a[:], b[:]) }

func compareAreas(a, b Area) int {
	if order := slices.CompareFunc(a.Polygon[0], b.Polygon[0], comparePoints); order != 0 {
		return order
	}
	return cmp.Compare(fmt.Sprint(a.Tags), fmt.Sprint(b.Tags))
}
