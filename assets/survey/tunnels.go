package survey

import (
	"slices"

	"stiny/engine/district"
)

// The greatest extent of what is tagged as a tunnel, and yet lies on the ground.
const (
	// longestGate leads through a wall or a rampart.
	longestGate = 25 * district.Metre
	// longestUnderpass leads under a bridge.
	longestUnderpass = 80 * district.Metre
	// longestPassage leads through buildings, and longestSunkPassage does so though its layer is -1.
	longestPassage     = 250 * district.Metre
	longestSunkPassage = 100 * district.Metre
)

// The least percentage of each kind of passage that is under buildings.
const (
	passageIndoors     = 33
	sunkPassageIndoors = 50
)

// tunnel is ways that are tagged as tunnels, have one layer and are joined. It is judged as a whole, since
// maps split a long tunnel into pieces as short as a passage.
type tunnel struct {
	ways  []*way
	layer int
	// leadsDeeper says that it joins a tunnel of a lower layer.
	leadsDeeper bool
}

// settleLayers goes by the buildings where a way has a layer, but is called neither a bridge nor a tunnel.
// It sinks a way that runs far under them, and leaves out a path over their roofs.
func settleLayers(ways []*way, houses footprints) []*way {
	const leastIndoors = 20 * district.Metre
	var kept []*way
	for _, w := range ways {
		layer := layerOf(w.tags)
		isUnexplained := layer != 0 && w.Level == district.OnGround && w.Class != district.Stream && !w.tags.Has("tunnel", "covered")
		switch {
		case !isUnexplained || houses.lengthInside(w.Line...) < leastIndoors:
			kept = append(kept, w)
		case layer < 0:
			w.Level = district.Level(layer)
			kept = append(kept, w)
		case !isForPeople(w.Class):
			kept = append(kept, w)
		}
	}
	return kept
}

// settleTunnels puts on the ground the tunnels that are really gates, passages or ways under a bridge.
// Many maps tag all of them alike.
func settleTunnels(ways []*way, houses footprints) {
	surface := newIndex(surfaceWays(ways), (*way).bounds)
	for _, t := range tunnelsOf(ways) {
		if !t.liesOnGround(surface, houses) {
			continue
		}
		for _, w := range t.ways {
			w.Level = district.OnGround
		}
	}
}

func surfaceWays(ways []*way) []*way {
	return slices.DeleteFunc(slices.Clone(ways), func(w *way) bool { return w.Level < district.OnGround || w.Class == district.Stream })
}

func tunnelsOf(ways []*way) []*tunnel {
	below := slices.DeleteFunc(slices.Clone(ways), func(w *way) bool { return w.Level >= district.OnGround })
	waysAt := map[district.Point][]int{}
	for i, w := range below {
		for _, point := range w.Line {
			waysAt[point] = append(waysAt[point], i)
		}
	}
	joined := newDisjointSets(len(below))
	leadsDeeper := make([]bool, len(below))
	for i, w := range below {
		for _, point := range w.Line {
			for _, other := range waysAt[point] {
				if below[other].depth() == w.depth() {
					joined.merge(i, other)
				}
				leadsDeeper[i] = leadsDeeper[i] || below[other].depth() < w.depth()
			}
		}
	}
	tunnels := make([]*tunnel, len(below))
	for i, w := range below {
		root := joined.root(i)
		if tunnels[root] == nil {
			tunnels[root] = &tunnel{layer: w.depth()}
		}
		tunnels[root].ways = append(tunnels[root].ways, w)
		tunnels[root].leadsDeeper = tunnels[root].leadsDeeper || leadsDeeper[i]
	}
	return slices.DeleteFunc(tunnels, func(t *tunnel) bool { return t == nil })
}

// depth is the layer of a tunnel, and 0 if the map does not put it below the ground.
func (w *way) depth() int { return min(layerOf(w.tags), 0) }

func (t *tunnel) liesOnGround(surface index[*way], houses footprints) bool {
	sunk := t.layer < 0
	// A passage may well hold the stairs to a metro, but a road that leads deeper is the mouth of a tunnel.
	goesDown := t.leadsDeeper && (sunk || !t.has(isForPeople))
	underStreet, underBridge := t.overhead(surface, houses)
	if t.layer < -1 || goesDown || underStreet {
		return false
	}
	extent, percentIndoors := t.measure(houses)
	switch {
	case underBridge && extent <= longestUnderpass:
		return true
	case sunk:
		hasSteps := t.has(func(class district.RoadClass) bool { return class == district.Steps })
		return !hasSteps && (extent <= longestGate || extent <= longestSunkPassage && percentIndoors >= sunkPassageIndoors)
	default:
		return extent <= longestGate || extent <= longestPassage && percentIndoors >= passageIndoors
	}
}

func (t *tunnel) has(isOfKind func(district.RoadClass) bool) bool {
	return slices.ContainsFunc(t.ways, func(w *way) bool { return isOfKind(w.Class) })
}

// measure returns the diagonal of the tunnel's bounds, and how much of its length is under buildings.
func (t *tunnel) measure(houses footprints) (extent district.Length, percentIndoors int) {
	var points []district.Point
	var length, indoors district.Length
	for _, w := range t.ways {
		points = append(points, w.Line...)
		length += lineLength(w.Line)
		indoors += houses.lengthInside(w.Line...)
	}
	bounds := district.Bounds(points...)
	return bounds.Min.Distance(bounds.Max), int(100 * indoors / length)
}

// overhead reports what crosses the tunnel in the open without joining it.
func (t *tunnel) overhead(surface index[*way], houses footprints) (street, bridge bool) {
	for _, w := range t.ways {
		for _, above := range surface.near(w.bounds()) {
			if crossesInTheOpen(w.Line, above.Line, houses) {
				street = street || !above.Bridge
				bridge = bridge || above.Bridge
			}
		}
	}
	return street, bridge
}

func crossesInTheOpen(line, other []district.Point, houses footprints) bool {
	for stretch := range stretchesOf(line) {
		for otherStretch := range stretchesOf(other) {
			if !cross(stretch, otherStretch) {
				continue
			}
			point, _ := stretch.Crossing(otherStretch)
			if !houses.contain(point) {
				return true
			}
		}
	}
	return false
}
