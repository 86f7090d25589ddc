package streets

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/sky"
)

// stretchLength is how much of a street a staged scene needs.
const stretchLength = 70 * district.Metre

// photogenicStreet returns a straight stretch with houses on both sides and the sun across it. Rank 0 is the best.
func photogenicStreet(d *district.District, rank int) []district.Point {
	type candidate struct {
		line  []district.Point
		score float32
	}
	// A district with no street that is long enough still has an edge.
	edge := d.Edges[0]
	candidates := []candidate{{line: []district.Point{d.Nodes[edge.A], d.Nodes[edge.B]}, score: -1}}
	for _, road := range d.Roads {
		if road.Class != district.Street {
			continue
		}
		for _, line := range stretchesOf(road.Line) {
			if hasRoomForAScene(d, line) {
				candidates = append(candidates, candidate{line: line, score: scoreStretch(d, line)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return candidates[rank%len(candidates)].line
}

// stretchesOf lists the lines from each point of a road to each of its ends.
func stretchesOf(road []district.Point) [][]district.Point {
	var stretches [][]district.Point
	for i := range road {
		backward := slices.Clone(road[:i+1])
		slices.Reverse(backward)
		stretches = append(stretches, road[i:], backward)
	}
	return stretches
}

func hasRoomForAScene(d *district.District, line []district.Point) bool {
	start, end := line[0], line[len(line)-1]
	return d.Area.Grow(-stretchLength).Contains(start) && !start.Within(stretchLength, end)
}

func scoreStretch(d *district.District, line []district.Point) float32 {
	const (
		step = 10 * district.Metre
		// The camera sees a little beyond the stretch.
		seen = stretchLength + 3*step
		// houseReach is how far to the side a house may stand.
		houseReach = 22 * district.Metre
		// bestSunAhead is the cosine between the street and the sun at which light falls across it.
		bestSunAhead = 0.45
	)
	var score float32
	for along := step; along < seen; along += step {
		at, ahead := pointAlong(line, along)
		for _, aside := range []district.Length{-houseReach, houseReach} {
			if d.Walled(at, beside(at, ahead, aside)) {
				score++
			}
		}
		if nearABlock(d, at) {
			score--
		}
		sunAhead := mesh.Ground(ahead).Dot(sky.ToSun)
		score += 1 - mgl32.Abs(sunAhead-bestSunAhead)
	}
	return score
}

// nearABlock reports whether a tall or long building, which makes a duller street, stands near a point.
func nearABlock(d *district.District, at district.Point) bool {
	const (
		reach        = 45 * district.Metre
		tallestHouse = 13 * district.Metre
		mostLevels   = 3
		largestHouse = 420 * district.Metre * district.Metre
	)
	for _, building := range d.Buildings {
		outline := building.Outline[0]
		if !outline[0].Within(reach, at) {
			continue
		}
		if building.Height > tallestHouse || building.Levels > mostLevels || outline.Area() > largestHouse {
			return true
		}
	}
	return false
}

// pointAlong returns the point at a distance along a line, and the way ahead there, a metre long.
func pointAlong(line []district.Point, distance district.Length) (at, ahead district.Point) {
	for len(line) > 2 && distance > line[0].Distance(line[1]) {
		distance -= line[0].Distance(line[1])
		line = line[1:]
	}
	from, to := line[0], line[1]
	length := from.Distance(to)
	way := district.Point{X: to.X - from.X, Y: to.Y - from.Y}
	return from.Toward(to, distance, length), district.Point{}.Toward(way, district.Metre, length)
}

// beside returns the point so far to the right of another, given the way ahead, a metre long.
func beside(at, ahead district.Point, right district.Length) district.Point {
	return district.Point{
		X: at.X + ahead.Y*right/district.Metre,
		Y: at.Y - ahead.X*right/district.Metre,
	}
}
