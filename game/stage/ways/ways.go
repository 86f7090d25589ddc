// Package ways tells a district's passages, tunnels, bridges and steps from its other streets. A district goes in, and out comes
// what kind of way each piece of a route is.
package ways

import (
	"cmp"
	"slices"

	"stiny/engine/district"
)

// Kind is what is special about a way.
type Kind string

// The kinds of ways.
const (
	Street  Kind = ""
	Passage Kind = "passage"
	Tunnel  Kind = "tunnel"
	Bridge  Kind = "bridge"
	Steps   Kind = "steps"
)

// IsCovered is true of a way that cannot be seen from above.
func (k Kind) IsCovered() bool { return k == Passage || k == Tunnel }

// Way is one that a route takes. Only a bridge has a name, and not every one.
type Way struct {
	Kind Kind
	Name string
}

// Stretch is an edge of the network that is no plain street.
type Stretch struct {
	Way
	From, To district.Point
	Level    district.Level
}

// Index has all of a district's stretches. Read only.
type Index struct {
	Stretches []Stretch
	byEnd     map[district.Point][]Stretch
}

// Of indexes a district.
func Of(d *district.District) *Index {
	index := &Index{byEnd: map[district.Point][]Stretch{}}
	flights := flightsOf(d)
	for _, edge := range d.Edges {
		stretch := Stretch{From: d.Nodes[edge.A], To: d.Nodes[edge.B], Level: edge.Level}
		switch {
		case edge.Level.IsTunnel():
			stretch.Kind = Tunnel
		case edge.Level.IsBridge():
			stretch.Way = Way{Kind: Bridge, Name: cmp.Or(edge.Street, nameOfBridgeBeside(d, stretch))}
		case edge.Passage:
			stretch.Kind = Passage
		case slices.ContainsFunc(flights, stretch.climbs):
			stretch.Kind = Steps
		default:
			continue
		}
		index.Stretches = append(index.Stretches, stretch)
		index.byEnd[stretch.From] = append(index.byEnd[stretch.From], stretch)
		index.byEnd[stretch.To] = append(index.byEnd[stretch.To], stretch)
	}
	return index
}

const widestBridge = 15 * district.Metre

// nameOfBridgeBeside is for the pavement of a bridge, which maps often have as a way of its own with no name.
func nameOfBridgeBeside(d *district.District, pavement Stretch) string {
	for i := range d.Roads {
		if road := &d.Roads[i]; road.Bridge && road.Name != "" && pavement.runsAlong(road.Line, widestBridge) {
			return road.Name
		}
	}
	return ""
}

// runsAlong reports whether both ends of a stretch are near a line.
func (s Stretch) runsAlong(line []district.Point, reach district.Length) bool {
	isNear := func(p district.Point) bool {
		for i := 1; i < len(line); i++ {
			if p.Within(reach, district.Segment{A: line[i-1], B: line[i]}.Nearest(p)) {
				return true
			}
		}
		return false
	}
	return isNear(s.From) && isNear(s.To)
}

// flight is a road of steps. An edge does not know its road, so it is told by where it lies.
type flight struct {
	line   []district.Point
	bounds district.Rect
}

// offFlight is how far an edge may lie from the line of its road.
const offFlight = district.Metre / 2

func flightsOf(d *district.District) []flight {
	var flights []flight
	for _, road := range d.Roads {
		if road.Class == district.Steps {
			flights = append(flights, flight{line: road.Line, bounds: district.Bounds(road.Line...).Grow(offFlight)})
		}
	}
	return flights
}

func (s Stretch) climbs(f flight) bool {
	return f.bounds.Contains(s.From) && s.runsAlong(f.line, offFlight)
}

// HasBridgeNear reports whether a bridge may be wide enough to span a point.
func (x *Index) HasBridgeNear(p district.Point) bool {
	return slices.ContainsFunc(x.Stretches, func(s Stretch) bool {
		return s.Kind == Bridge && p.Within(widestBridge, district.Segment{A: s.From, B: s.To}.Nearest(p))
	})
}

// Into returns the way that leads to a path's location at an index above 0.
func (x *Index) Into(path district.Path, i int) Way {
	from, to := path[i-1].Point, path[i].Point
	level := path[i].Level
	// A path may begin or end in the middle of an edge.
	for _, end := range []district.Point{from, to} {
		for _, stretch := range x.byEnd[end] {
			if stretch.Level == level && stretch.holds(from) && stretch.holds(to) {
				return stretch.Way
			}
		}
	}
	switch {
	case level.IsTunnel():
		return Way{Kind: Tunnel}
	case level.IsBridge():
		return Way{Kind: Bridge}
	}
	return Way{}
}

func (s Stretch) holds(p district.Point) bool {
	// Each of the three distances is rounded to a centimetre.
	const rounding = 3
	return s.From.Distance(p)+p.Distance(s.To) <= s.From.Distance(s.To)+rounding
}

// Along lists the ways that a path takes, in order and each once, but for plain streets. A bridge may be made of several that have
// names of their own, and goes by the longest.
func (x *Index) Along(path district.Path) []Way {
	var taken []Way
	for i := 1; i < len(path); i++ {
		way := x.Into(path, i)
		if way.Kind == Bridge {
			way, i = x.crossing(path, i)
		}
		if way.Kind != Street && !slices.Contains(taken, way) {
			taken = append(taken, way)
		}
	}
	if slices.ContainsFunc(taken, func(way Way) bool { return way.Name != "" }) {
		return slices.DeleteFunc(taken, func(way Way) bool { return way == Way{Kind: Bridge} })
	}
	return taken
}

// crossing follows a path from an index for as long as it is above the ground, and returns the last such index.
func (x *Index) crossing(path district.Path, first int) (longest Way, last int) {
	lengths := map[Way]district.Length{}
	longest = Way{Kind: Bridge}
	for i := first; i < len(path) && path[i].Level.IsBridge(); i++ {
		last = i
		if way := x.Into(path, i); way.Name != "" {
			lengths[way] += path[i-1].Point.Distance(path[i].Point)
			if lengths[way] > lengths[longest] {
				longest = way
			}
		}
	}
	return longest, last
}
