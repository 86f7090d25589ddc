package survey

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/engine/fault"
)

// ErrNoStreets is the error for a map with nothing to walk on.
var ErrNoStreets = fault.New("it has too few streets that can be walked; export a built-up area with its streets")

const (
	// sampleSpacing is how much street each sample stands for.
	sampleSpacing = 25 * district.Metre
	// cellsPerSide divides a site into the cells of the grid on which it is sought.
	cellsPerSide = 10
)

// Densest returns the site, of at most a side, that holds the most streets. Streets among houses count most.
func Densest(m *osm.Map, side district.Length) (Site, error) {
	firstStreet := slices.IndexFunc(m.Lines, func(line osm.Line) bool { return isWalkable(line.Tags) })
	if firstStreet < 0 {
		return Site{}, ErrNoStreets
	}
	anywhere := m.Lines[firstStreet].Points[0]
	projection := Project(district.LatLon{Lat: anywhere.Lat(), Lon: anywhere.Lon()})
	streets := sampleStreets(m, projection)
	if len(streets) == 0 {
		return Site{}, ErrNoStreets
	}
	square := densestSquare(streets, housePoints(m, projection), side)
	area := trimMargins(square, streets)

	centre := projection.LatLonOf(area.Centre())
	origin := district.LatLon{Lat: roundToAboutAMetre(centre.Lat), Lon: roundToAboutAMetre(centre.Lon)}
	return siteOfSize(origin, area.Width(), area.Height()), nil
}

func roundToAboutAMetre(degrees float64) float64 { return math.Round(degrees*1e5) / 1e5 }

// sampleStreets returns evenly spaced points along the streets that can be walked, other than trails.
func sampleStreets(m *osm.Map, projection Projection) []district.Point {
	var samples []district.Point
	for _, line := range m.Lines {
		if !isWalkable(line.Tags) || classOf(line.Tags) == district.Trail {
			continue
		}
		toNextSample := sampleSpacing / 2
		for i := 1; i < len(line.Points); i++ {
			from := projection.point(line.Points[i-1])
			to := projection.point(line.Points[i])
			if isBeyondHorizon(from, to) {
				continue
			}
			length := from.Distance(to)
			for toNextSample < length {
				samples = append(samples, from.Toward(to, toNextSample, length))
				toNextSample += sampleSpacing
			}
			toNextSample -= length
		}
	}
	return samples
}

// housePoints returns one corner of each building.
func housePoints(m *osm.Map, projection Projection) []district.Point {
	var points []district.Point
	for _, area := range m.Areas {
		if area.Tags.Has("building") {
			outline := area.Polygon[0]
			points = append(points, projection.point(outline[0]))
		}
	}
	return points
}

type cell struct {
	x, y int
}

func cellAt(point district.Point, cellSize district.Length) cell {
	x := math.Floor(float64(point.X) / float64(cellSize))
	y := math.Floor(float64(point.Y) / float64(cellSize))
	return cell{x: int(x), y: int(y)}
}

func densestSquare(streets, houses []district.Point, side district.Length) district.Rect {
	cellSize := side / cellsPerSide
	scores := scoreSquares(scoreCells(streets, houses, cellSize))
	corners := slices.Collect(maps.Keys(scores))
	// Ties go by position, so that the order of the map does not matter.
	best := slices.MaxFunc(corners, func(a, b cell) int { return cmp.Or(scores[a]-scores[b], a.x-b.x, a.y-b.y) })
	southWest := district.Point{X: district.Length(best.x) * cellSize, Y: district.Length(best.y) * cellSize}
	return district.Rect{Min: southWest, Max: district.Point{X: southWest.X + side, Y: southWest.Y + side}}
}

// scoreCells counts each cell's samples of street, with a bonus for each of its first few houses.
func scoreCells(streets, houses []district.Point, cellSize district.Length) map[cell]int {
	const maxHouses, bonusPerHouse = 4, 2
	houseCounts := map[cell]int{}
	for _, house := range houses {
		houseCounts[cellAt(house, cellSize)]++
	}
	scores := map[cell]int{}
	for _, sample := range streets {
		here := cellAt(sample, cellSize)
		scores[here] += 1 + bonusPerHouse*min(houseCounts[here], maxHouses)
	}
	return scores
}

// scoreSquares sums the cells of every square that holds any, under the square's south-west cell.
// Its middle counts a little more, which centres a map that is smaller than the square.
func scoreSquares(cellScores map[cell]int) map[cell]int {
	const edgeWeight = 40
	scores := map[cell]int{}
	for scored, score := range cellScores {
		for y := range cellsPerSide {
			for x := range cellsPerSide {
				corner := cell{x: scored.x - x, y: scored.y - y}
				fromEdges := min(x, cellsPerSide-1-x) + min(y, cellsPerSide-1-y)
				scores[corner] += score * (edgeWeight + fromEdges)
			}
		}
	}
	return scores
}

// trimMargins leaves out the margins that only a few long roads run into.
func trimMargins(area district.Rect, streets []district.Point) district.Rect {
	var xs, ys []district.Length
	for _, sample := range streets {
		if area.Contains(sample) {
			xs = append(xs, sample.X)
			ys = append(ys, sample.Y)
		}
	}
	west, east := rangeOfMost(xs, area.Min.X, area.Max.X)
	south, north := rangeOfMost(ys, area.Min.Y, area.Max.Y)
	return district.Rect{Min: district.Point{X: west, Y: south}, Max: district.Point{X: east, Y: north}}
}

// rangeOfMost leaves out the fiftieth of the coordinates at each end, and adds a margin to the rest. The margin
// may pass the limits, so that a street on the border is kept, as long as the range is no wider than they are.
func rangeOfMost(coordinates []district.Length, least, most district.Length) (low, high district.Length) {
	const margin = 40 * district.Metre
	slices.Sort(coordinates)
	outliers := len(coordinates) / 50
	low = coordinates[outliers] - margin
	high = coordinates[len(coordinates)-1-outliers] + margin
	excess := max(high-low-(most-least), 0)
	return low + excess/2, high - (excess+1)/2
}
