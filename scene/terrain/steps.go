package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// proud is how far a tread stands over the highest of the ramp under it.
const proud = 0.015

// Flight is a way with steps. It is a ramp, on which treads stand wherever it is steep enough.
type Flight struct {
	Way    *Way
	Treads []Tread
}

// Tread is the level top of a step.
type Tread struct {
	// Corners are anticlockwise: left and right at its beginning, then right and left at its end.
	Corners [4]vec
}

type treadShape struct {
	outline *shape
	height  float32
}

func (l *Land) addFlights() {
	l.treads = newGrid[treadShape](l.world)
	for _, way := range l.network.ways {
		if way.Road.Class != district.Steps {
			continue
		}
		flight := Flight{Way: way}
		if district.Bounds(way.Road.Line...).Overlaps(l.network.detailed) {
			flight.Treads = l.treadsOf(way)
		}
		l.flights = append(l.flights, flight)
		for _, tread := range flight.Treads {
			// It is asked as it is drawn, in two triangles, since at a sharp bend it may cross itself.
			for _, other := range []vec{tread.Corners[1], tread.Corners[3]} {
				half := newShape(district.Polygon{ringOf(tread.Corners[0], other, tread.Corners[2])})
				l.treads.add(treadShape{outline: half, height: other.Y()}, half.bounds)
			}
		}
	}
}

// treadsOf begins a new tread each time that the ramp has risen or fallen by a step. It leaves the roads at its ends clear.
func (l *Land) treadsOf(way *Way) []Tread {
	const stationSpacing, riser, shortestTread, longestTread = 0.05, 0.13, 0.2, 2.5
	var stations, toRight []vec
	line := way.plan()
	for i := 1; i < len(line); i++ {
		for _, at := range subdivide(line[i-1], line[i], stationSpacing) {
			share := mesh.LevelDistance(line[i-1], at) / mesh.LevelDistance(line[i-1], line[i])
			stations = append(stations, mesh.AtHeight(at, l.floorOfLevel(pointOf(at), way.level)))
			toRight = append(toRight, model.Lerp(mesh.Mitre(line, i-1), mesh.Mitre(line, i), share).Mul(way.HalfWidth))
		}
	}
	var treads []Tread
	first := 0
	for i, station := range stations {
		length := mesh.LevelDistance(stations[first], station)
		low, high := mesh.Bounds(stations[first : i+1])
		switch {
		case length > longestTread || l.network.isOnRoad(station, way.level):
			first = i
		case high.Y()-low.Y() >= riser && length >= shortestTread:
			from := mesh.AtHeight(stations[first], high.Y()+proud)
			to := mesh.AtHeight(station, high.Y()+proud)
			corners := [4]vec{from.Sub(toRight[first]), from.Add(toRight[first]), to.Add(toRight[i]), to.Sub(toRight[i])}
			if high.Y()-low.Y() < highestStep && !l.isOverAnother(way, from, to) {
				treads = append(treads, Tread{Corners: corners})
			}
			first = i
		}
	}
	return treads
}

// isOnRoad reports whether a point is on a way of a level that has no steps.
func (n *network) isOnRoad(at vec, level district.Level) bool {
	return slices.ContainsFunc(n.near(at), func(s *stretch) bool {
		along, _ := s.measure(at)
		isAbreast := along >= 0 && along <= s.length
		return isAbreast && s.way.level == level && s.way.Road.Class != district.Steps && s.isWithin(s.way.Reach(), at)
	})
}

// isOverAnother reports whether a tread between two points would be too high a step for another way that it lies across.
func (l *Land) isOverAnother(own *Way, from, to vec) bool {
	middle := model.Lerp(from, to, 0.5)
	ahead := to.Sub(from).Normalize()
	halfLength := mesh.LevelDistance(from, to) / 2
	return slices.ContainsFunc(l.network.near(middle), func(s *stretch) bool {
		if s.way == own || !s.isWithin(own.HalfWidth+halfLength+aisle, middle) {
			return false
		}
		_, _, found := s.partWhere(func(at vec) bool {
			offset := mesh.AtHeight(at.Sub(middle), 0)
			along := mgl32.Abs(offset.Dot(ahead))
			aside := offset.Cross(ahead).Len()
			if along > halfLength+fineSpacing || aside > own.HalfWidth+fineSpacing {
				return false
			}
			rise := middle.Y() - l.floorOfLevel(pointOf(at), s.way.level)
			return rise > highestStep && rise < leastHeadroom
		})
		return found
	})
}
