package survey

import (
	"math"
	"slices"

	"stiny/engine/district"
)

// shore is a stretch of coast with the sea on its left, which is the reverse of how maps draw it.
type shore []district.Point

// sea returns the water that the coastlines bound. With no coast in the world, all of it is land.
func (v *view) sea(ways []*way) []district.Polygon {
	var shores []shore
	for _, line := range v.lines {
		if line.tags.Is("natural", "coastline") {
			shores = append(shores, reversed(line.points))
		}
	}
	shores = bridgeGaps(joinShores(shores), v.world)

	var open []shore
	var seas, islands []district.Ring
	for _, s := range shores {
		switch {
		case !isClosed(s):
			open = append(open, s)
		case ringOf(s).Area() > 0:
			seas = append(seas, ringOf(s))
		default:
			islands = append(islands, ringOf(s))
		}
	}
	extendToEdge(open, ways, v.world)
	seas = append(seas, closeAlongEdge(open, v.world)...)
	if len(seas) == 0 && len(islands) > 0 {
		seas = append(seas, cornersOf(v.world))
	}
	return withIslands(seas, islands)
}

// joinShores joins each shore to the one that begins where it ends.
func joinShores(shores []shore) []shore {
	var joined []shore
	for len(shores) > 0 {
		chain := shores[0]
		shores = shores[1:]
		for !isClosed(chain) {
			if next := slices.IndexFunc(shores, func(s shore) bool { return s[0] == lastOf(chain) }); next >= 0 {
				chain = slices.Concat(chain, shores[next][1:])
				shores = slices.Delete(shores, next, next+1)
			} else if previous := slices.IndexFunc(shores, func(s shore) bool { return lastOf(s) == chain[0] }); previous >= 0 {
				chain = slices.Concat(shores[previous], chain[1:])
				shores = slices.Delete(shores, previous, previous+1)
			} else {
				break
			}
		}
		joined = append(joined, chain)
	}
	return joined
}

// bridgeGaps joins a loose end to a loose beginning, if that is nearer than the edge of the world is to the two.
func bridgeGaps(shores []shore, world district.Rect) []shore {
	for {
		before, after, found := narrowestGap(shores, world)
		if !found {
			return shores
		}
		if before == after {
			shores[before] = append(shores[before], shores[before][0])
			continue
		}
		shores[before] = slices.Concat(shores[before], shores[after])
		shores = slices.Delete(shores, after, after+1)
	}
}

func narrowestGap(shores []shore, world district.Rect) (before, after int, found bool) {
	narrowest := district.Length(math.MaxInt64)
	for i, ending := range shores {
		if isClosed(ending) {
			continue
		}
		for j, beginning := range shores {
			gap := lastOf(ending).Distance(beginning[0])
			// Only a shore that has come most of the way round is an island or a lagoon.
			if isClosed(beginning) || gap >= narrowest || i == j && 4*gap > lineLength(ending) {
				continue
			}
			if gap < distanceToEdge(lastOf(ending), world)+distanceToEdge(beginning[0], world) {
				narrowest = gap
				before, after, found = i, j, true
			}
		}
	}
	return before, after, found
}

func distanceToEdge(point district.Point, world district.Rect) district.Length {
	return min(point.X-world.Min.X, world.Max.X-point.X, point.Y-world.Min.Y, world.Max.Y-point.Y)
}

// extendToEdge continues the shores that an extract has cut short.
func extendToEdge(shores []shore, ways []*way, world district.Rect) {
	for i := range shores {
		// Each of the two rounds extends the last point, and turns the shore round.
		for range 2 {
			if distanceToEdge(lastOf(shores[i]), world) > 0 {
				shores[i] = append(shores[i], continuationOf(shores[i], shores, ways, world))
			}
			slices.Reverse(shores[i])
		}
	}
}

// continuationOf returns a point on the edge of the world. It keeps as near to the shore's course as it can
// without crossing a coast, or if possible a street.
func continuationOf(s shore, shores []shore, ways []*way, world district.Rect) district.Point {
	const headings, courseLength = 24, 500 * district.Metre
	end := lastOf(s)
	behind := len(s) - 2
	for behind > 0 && s[behind].Within(courseLength, end) {
		behind--
	}
	course := headingOf(s[behind], end)
	var clearOfCoasts []district.Point
	for try := range headings {
		// The tries swing ever wider, to the right and to the left in turn.
		swing := 2 * math.Pi * float64((try+1)/2) / headings
		if try%2 == 1 {
			swing = -swing
		}
		ray := district.Segment{A: end, B: edgeToward(end, course+swing, world)}
		if slices.ContainsFunc(shores, func(other shore) bool { return crossesLine(ray, other) }) {
			continue
		}
		if !slices.ContainsFunc(ways, func(w *way) bool { return crossesLine(ray, w.Line) }) {
			return ray.B
		}
		clearOfCoasts = append(clearOfCoasts, ray.B)
	}
	if len(clearOfCoasts) > 0 {
		return clearOfCoasts[0]
	}
	return edgeToward(end, course, world)
}

func crossesLine(s district.Segment, line []district.Point) bool {
	for stretch := range stretchesOf(line) {
		if cross(s, stretch) {
			return true
		}
	}
	return false
}

// edgeToward returns where a ray from inside the world leaves it.
func edgeToward(from district.Point, heading float64, world district.Rect) district.Point {
	ray := district.Segment{A: from, B: stepFrom(from, heading, world.Width()+world.Height())}
	for side := range (district.Polygon{cornersOf(world)}).Sides() {
		if point, crosses := side.Crossing(ray); crosses {
			return point
		}
	}
	return from
}

// closeAlongEdge makes rings of shores that begin and end on the edge of the world. From the end of one,
// the sea follows the edge anticlockwise to the beginning of the next.
func closeAlongEdge(shores []shore, world district.Rect) []district.Ring {
	var rings []district.Ring
	used := make([]bool, len(shores))
	for first := range shores {
		var ring district.Ring
		for i := first; !used[i]; {
			used[i] = true
			end := lastOf(shores[i])
			next := 0
			for j := range shores {
				if alongEdge(end, shores[j][0], world) < alongEdge(end, shores[next][0], world) {
					next = j
				}
			}
			ring = slices.Concat(ring, district.Ring(shores[i]), cornersBetween(end, shores[next][0], world))
			i = next
		}
		if ring.Area() > 0 {
			rings = append(rings, slices.Compact(ring))
		}
	}
	return rings
}

func cornersBetween(from, to district.Point, world district.Rect) district.Ring {
	corners := slices.DeleteFunc(cornersOf(world), func(corner district.Point) bool {
		return alongEdge(from, corner, world) >= alongEdge(from, to, world)
	})
	slices.SortFunc(corners, func(a, b district.Point) int { return int(alongEdge(from, a, world) - alongEdge(from, b, world)) })
	return corners
}

// alongEdge is how far it is from one point on the edge of the world to another, going anticlockwise.
func alongEdge(from, to district.Point, world district.Rect) district.Length {
	perimeter := 2 * (world.Width() + world.Height())
	fromSouthWest := func(point district.Point) district.Length {
		walk := point.X - world.Min.X + point.Y - world.Min.Y
		onSouthOrEast := turn(world.Min, world.Max, point) <= 0
		if onSouthOrEast {
			return walk
		}
		return perimeter - walk
	}
	return (fromSouthWest(to) - fromSouthWest(from) + perimeter) % perimeter
}

func withIslands(seas, islands []district.Ring) []district.Polygon {
	var outlines []district.Polygon
	for _, sea := range seas {
		rings := [][]district.Point{sea}
		for _, island := range islands {
			if (district.Polygon{sea}).Contains(island[0]) {
				rings = append(rings, island)
			}
		}
		if outline := polygonOf(rings...); outline != nil {
			outlines = append(outlines, outline)
		}
	}
	return outlines
}
