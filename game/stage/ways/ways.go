// Package ways tells a district's passages, tunnels, bridges and steps from its other streets. A district goes in, and out comes
// what kind of way each piece of a route is.
package ways

import (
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
		reachesFarEnd := func(flight int) bool { return slices.Contains(flights[stretch.To], flight) }
		switch {
		case edge.Level.IsTunnel():
			stretch.Kind = Tunnel
		case edge.Level.IsBridge():
			stretch.Way = Way{Kind: Bridge, Name: edge.Street}
		case edge.Passage:
			stretch.Kind = Passage
		case slices.ContainsFunc(flights[stretch.From], reachesFarEnd):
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

// flightsOf lists the roads of steps that pass through each point, since an edge does not know its road.
func flightsOf(d *district.District) map[district.Point][]int {
	flights := map[district.Point][]int{}
	for i, road := range d.Roads {
		if road.Class != district.Steps {
			continue
		}
		for _, point := range road.Line {
			flights[point] = append(flights[point], i)
		}
	}
	return flights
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

// Along lists the ways that a path takes, in order and each once, but for plain streets. A bridge with no name is left out beside
// one that has a name, as it is often a ramp of that.
func (x *Index) Along(path district.Path) []Way {
	var taken []Way
	for i := 1; i < len(path); i++ {
		if way := x.Into(path, i); way.Kind != Street && !slices.Contains(taken, way) {
			taken = append(taken, way)
		}
	}
	if slices.ContainsFunc(taken, func(way Way) bool { return way.Name != "" }) {
		return slices.DeleteFunc(taken, func(way Way) bool { return way == Way{Kind: Bridge} })
	}
	return taken
}
