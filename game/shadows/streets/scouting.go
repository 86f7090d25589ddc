package streets

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/sky"
	"stiny/scene/terrain"
)

// stretchLength is how much of a street a staged scene needs.
const stretchLength = 70 * district.Metre

// photogenicStreet returns a straight stretch with houses on both sides and the sun across it. Rank 0 is the best.
func photogenicStreet(d *district.District, rank int) district.Path {
	type candidate struct {
		path  district.Path
		score float32
	}
	// A district with no street that is long enough still has an edge.
	edge := d.Edges[0]
	anyEdge := district.Path{d.LocationOf(district.At(edge.A)), {Point: d.Nodes[edge.B], Level: edge.Level}}
	candidates := []candidate{{path: anyEdge, score: -1}}
	blocks := blocksOf(d)
	for _, class := range []district.RoadClass{district.Street, district.Mall, district.Service} {
		for _, path := range stretchesOfClass(d, class) {
			candidates = append(candidates, candidate{path: path, score: scoreStretch(d, path, blocks)})
		}
		if len(candidates) > 1 {
			break
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return candidates[rank%len(candidates)].path
}

// stretchesOfClass lists those under the open sky that have room for a scene.
func stretchesOfClass(d *district.District, class district.RoadClass) []district.Path {
	var paths []district.Path
	for _, road := range d.Roads {
		if road.Class != class || road.Passage || terrain.IsDecked(road) {
			continue
		}
		for _, line := range stretchesOf(road.Line) {
			if !hasRoomForAScene(d, line) {
				continue
			}
			var path district.Path
			for _, point := range line {
				path = append(path, district.Location{Point: point})
			}
			paths = append(paths, path)
		}
	}
	return paths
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

func scoreStretch(d *district.District, path district.Path, blocks []district.Point) float32 {
	const (
		step = 10 * district.Metre
		// The camera sees a little beyond the stretch.
		seen = stretchLength + 3*step
		// houseReach is how far to the side a house may stand.
		houseReach = 22 * district.Metre
		blockReach = 45 * district.Metre
		// bestSunAhead is the cosine between the street and the sun at which light falls across it.
		bestSunAhead = 0.45
	)
	var score float32
	for along := step; along < seen; along += step {
		location, ahead := locationAlong(path, along)
		at := location.Point
		for _, aside := range []district.Length{-houseReach, houseReach} {
			if d.Walled(at, beside(at, ahead, aside)) {
				score++
			}
		}
		if slices.ContainsFunc(blocks, func(block district.Point) bool { return block.Within(blockReach, at) }) {
			score--
		}
		sunAhead := mesh.Ground(ahead).Dot(sky.ToSun)
		score += 1 - mgl32.Abs(sunAhead-bestSunAhead)
	}
	return score
}

// blocksOf lists a corner of each tall or long building, which makes a duller street.
func blocksOf(d *district.District) []district.Point {
	const (
		tallestHouse = 13 * district.Metre
		mostLevels   = 3
		largestHouse = 420 * district.Metre * district.Metre
	)
	var corners []district.Point
	for _, building := range d.Buildings {
		outline := building.Outline[0]
		if building.Height > tallestHouse || building.Levels > mostLevels || outline.Area() > largestHouse {
			corners = append(corners, outline[0])
		}
	}
	return corners
}

// beside returns the point so far to the right of another, given the way ahead, a metre long.
func beside(at, ahead district.Point, right district.Length) district.Point {
	return district.Point{
		X: at.X + ahead.Y*right/district.Metre,
		Y: at.Y - ahead.X*right/district.Metre,
	}
}

// wayThrough returns a path along the streets through the spot of a level that is nearest to a location, and how far along it that
// spot is. It heads as nearly along a bearing as the street does, and goes as straight as it can for a stretch before and after.
func wayThrough(d *district.District, near district.Location, bearing float32) (district.Path, district.Length, error) {
	edge, spot, found := nearestEdge(d, near)
	if !found {
		return nil, 0, fmt.Errorf("no street of level %d is within %d m; try another --level", near.Level, searchReach.Metres())
	}
	if directionOf(d, edge.A, edge.B).Dot(mesh.Bearing(bearing)) < 0 {
		edge.A, edge.B = edge.B, edge.A
	}
	behind := straightOn(d, district.Edge{A: edge.B, B: edge.A, Level: edge.Level})
	path := district.Path{d.LocationOf(district.At(behind[len(behind)-1].B))}
	for _, back := range slices.Backward(behind[1:]) {
		path = append(path, district.Location{Point: d.Nodes[back.A], Level: back.Level})
	}
	along := lengthOf(path) + d.Nodes[edge.A].Distance(spot)
	for _, ahead := range straightOn(d, edge) {
		path = append(path, district.Location{Point: d.Nodes[ahead.B], Level: ahead.Level})
	}
	return path, along, nil
}

// searchReach is how far from a chosen spot a street is looked for.
const searchReach = 100 * district.Metre

func nearestEdge(d *district.District, near district.Location) (nearest district.Edge, spot district.Point, found bool) {
	least := searchReach
	for _, edge := range d.Edges {
		point := district.Segment{A: d.Nodes[edge.A], B: d.Nodes[edge.B]}.Nearest(near.Point)
		if distance := point.Distance(near.Point); edge.Level == near.Level && distance < least {
			least = distance
			nearest = edge
			spot = point
			found = true
		}
	}
	return nearest, spot, found
}

// straightOn lists an edge and those that go on from its end B with the least turning, for a stretch. Each leads from A to B.
func straightOn(d *district.District, first district.Edge) []district.Edge {
	const sharpestTurn = -0.5
	edges := []district.Edge{first}
	for walked := district.Length(0); walked < stretchLength; {
		last := edges[len(edges)-1]
		heading := directionOf(d, last.A, last.B)
		best := float32(sharpestTurn)
		var next district.Edge
		for _, edge := range d.Edges {
			if edge.B == last.B {
				edge.A, edge.B = edge.B, edge.A
			}
			if edge.A == last.B && directionOf(d, edge.A, edge.B).Dot(heading) > best {
				best = directionOf(d, edge.A, edge.B).Dot(heading)
				next = edge
			}
		}
		if best == sharpestTurn {
			break
		}
		edges = append(edges, next)
		walked += d.Nodes[next.A].Distance(d.Nodes[next.B])
	}
	return edges
}

func directionOf(d *district.District, from, to district.NodeID) mgl32.Vec3 {
	return mesh.Ground(d.Nodes[to]).Sub(mesh.Ground(d.Nodes[from])).Normalize()
}
