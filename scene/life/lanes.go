package life

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/terrain"
)

// Lengths are in metres.
const (
	laneSpacing  = 2
	shortestLane = 160
	// servedMargin is how far beyond the play area lanes run, so that traffic comes and goes out of sight.
	servedMargin = 250 * district.Metre
)

// lane is a one-way line that crosses no other, with its vehicles at even intervals.
type lane struct {
	line
	vehicle *vehicle
	// headStart is in seconds.
	headStart float64

	driving driving
}

// layLanes gives the trams theirs first. Buses and cars share the main roads, and only a town with neither has cars in its streets.
func (t *Town) layLanes(tramways []district.Road) {
	area := t.district.Area.Grow(servedMargin)
	low, high := mesh.Bounds([]vec{mesh.Ground(area.Min), mesh.Ground(area.Max)})
	inTheWay := newObstacles(low, high)
	for _, prop := range t.props {
		inTheWay.add(obstacleOf(prop))
	}
	t.layLanesOn(tramways, inTheWay, &tram)
	t.layLanesOn(t.roadsOf(district.Main), inTheWay, &bus, &car)
	if len(t.lanes) == 0 {
		t.layLanesOn(t.roadsOf(district.Street), inTheWay, &car)
	}
}

func (t *Town) roadsOf(class district.RoadClass) []district.Road {
	var roads []district.Road
	for _, road := range t.district.Roads {
		if road.Class == class {
			roads = append(roads, road)
		}
	}
	return roads
}

// layLanesOn takes some kinds of vehicle in turn. It lays the longest lanes first, since those that follow must end where they meet one.
func (t *Town) layLanesOn(roads []district.Road, inTheWay *obstacles, kinds ...*vehicle) {
	const steepest, gapBetween = 0.2, 0.1
	area := t.district.Area.Grow(servedMargin)
	roads = slices.DeleteFunc(slices.Clone(roads), func(road district.Road) bool {
		return len(road.Line) < 2 || road.Level.IsTunnel() || !area.Overlaps(district.Bounds(road.Line...))
	})
	var courses []line
	for _, chain := range chainsOf(roads) {
		courses = append(courses, t.courseOf(chain))
	}
	slices.SortStableFunc(courses, func(a, b line) int { return len(b.points) - len(a.points) })
	for _, course := range courses {
		kind := kinds[len(t.lanes)%len(kinds)]
		run := longestRun(course, steepest, func(at vec) bool {
			return t.hasRoom(inTheWay, at, kind.halfWidth) && at.Y() >= t.land.Surface(at)-0.1
		})
		if run.length() >= shortestLane {
			const unevenly = 17.3
			t.lanes = append(t.lanes, &lane{line: run, vehicle: kind, headStart: unevenly * float64(len(t.lanes))})
			inTheWay.addLine(run.points, kind.halfWidth+gapBetween, true)
		}
	}
}

// courseOf runs along a track, or along the right of a road.
func (t *Town) courseOf(chain []district.Road) line {
	const fromKerb = 1.5
	var points []vec
	passes := 1
	for _, road := range chain {
		var offset float32
		if section := terrain.SectionOf(road); section.Driven {
			offset = max(section.HalfWidth-fromKerb, 0)
			passes = 8
		}
		for _, at := range evenly(beside(mesh.GroundLine(road.Line), offset), laneSpacing) {
			points = append(points, t.floorAt(at, road.Level))
		}
	}
	points = rounded(evenly(points, laneSpacing), laneSpacing, passes)
	for i, at := range points {
		points[i] = t.land.Floor(at)
	}
	return line{points: points, spacing: laneSpacing}
}

// chainsOf joins roads end to end, as straight as it can. Each keeps the direction that it was mapped in, which is that of the traffic
// on a track or a one-way street.
func chainsOf(roads []district.Road) [][]district.Road {
	const sharpestTurn = 0.6
	leaving := map[district.Point][]int{}
	for i, road := range roads {
		leaving[road.Line[0]] = append(leaving[road.Line[0]], i)
	}
	next := map[int]int{}
	isLedTo := map[int]bool{}
	for i, road := range roads {
		last := len(road.Line) - 1
		arriving := directionOf(road.Line[last-1], road.Line[last])
		var straightest float32 = sharpestTurn
		for _, j := range leaving[road.Line[last]] {
			if straightness := arriving.Dot(directionOf(roads[j].Line[0], roads[j].Line[1])); straightness > straightest && !isLedTo[j] {
				straightest = straightness
				next[i] = j
			}
		}
		if j, goesOn := next[i]; goesOn {
			isLedTo[j] = true
		}
	}

	// A closed ring has no first road, and is left out.
	var chains [][]district.Road
	for first := range roads {
		var chain []district.Road
		for i, goesOn := first, !isLedTo[first]; goesOn; i, goesOn = next[i] {
			chain = append(chain, roads[i])
		}
		if chain != nil {
			chains = append(chains, chain)
		}
	}
	return chains
}

func directionOf(from, to district.Point) vec {
	return mesh.Ground(to).Sub(mesh.Ground(from)).Normalize()
}
