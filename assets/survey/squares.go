package survey

import (
	"slices"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// touchDistance is how near to a square a node counts as on it.
const touchDistance = district.Metre / 2

// square is an area that people cross.
type square struct {
	name    string
	outline district.Polygon
	// gates are where it opens on other squares.
	gates []district.Point
}

// isSquare is true of an area on the ground that is paved for traffic or for people.
func isSquare(tags osm.Tags) bool {
	isHighwayArea := classOf(tags) != "" && (tags.Has("area") || tags.Is("type", "multipolygon"))
	return isHighwayArea && levelOf(tags) == district.OnGround
}

// squares returns those that may be walked.
func (v *view) squares() []square {
	var squares []square
	for _, area := range v.areas {
		if area.outline != nil && isSquare(area.Tags) && isWalkable(area.Tags) && !isUnderground(area.Tags) {
			squares = append(squares, square{name: nameOf(area.Tags), outline: area.outline})
		}
	}
	addGates(squares)
	return squares
}

// addGates gives two squares that border each other a gate, in the middle of the longest side that they share.
func addGates(squares []square) {
	owners := map[district.Segment]int{}
	for i, s := range squares {
		longest := make(map[int]district.Segment)
		var neighbours []int
		for side := range s.outline.Sides() {
			neighbour, shared := owners[undirected(side)]
			owners[undirected(side)] = i
			if !shared || neighbour == i {
				continue
			}
			best, known := longest[neighbour]
			if !known {
				neighbours = append(neighbours, neighbour)
			}
			if side.A.Distance(side.B) > best.A.Distance(best.B) {
				longest[neighbour] = side
			}
		}
		for _, neighbour := range neighbours {
			gate := middleOf(longest[neighbour])
			squares[i].gates = append(squares[i].gates, gate)
			squares[neighbour].gates = append(squares[neighbour].gates, gate)
		}
	}
}

// obstaclesOf returns all that a path on a square must lead around.
func obstaclesOf(houses footprints, waters []district.Ground, ways []*way) index[district.Polygon] {
	obstacles := slices.Concat(houses.things, rampsOf(ways))
	for _, water := range waters {
		obstacles = append(obstacles, water.Outline)
	}
	return newIndex(obstacles, district.Polygon.Bounds)
}

// rampsOf returns the ground on which tunnels go down and bridges go up. A path has no floor there, or no headroom.
func rampsOf(ways []*way) []district.Polygon {
	const halfWidth, length = 5 * district.Metre / 2, 12 * district.Metre
	onGround := map[district.Point]bool{}
	for _, w := range ways {
		for _, point := range w.Line {
			onGround[point] = onGround[point] || w.Level == district.OnGround
		}
	}
	var ramps []district.Polygon
	for _, w := range ways {
		last := len(w.Line) - 1
		for _, fromEnd := range []district.Segment{{A: w.Line[0], B: w.Line[1]}, {A: w.Line[last], B: w.Line[last-1]}} {
			if w.Level == district.OnGround || !onGround[fromEnd.A] {
				continue
			}
			// The ramp leaves room for a path to reach its foot.
			heading := headingOf(fromEnd.A, fromEnd.B)
			axis := district.Segment{A: stepFrom(fromEnd.A, heading, halfWidth+cornerClearance), B: stepFrom(fromEnd.A, heading, length)}
			ramps = append(ramps, capsuleAround(axis, halfWidth))
		}
	}
	return ramps
}

// crossSquare lays paths between a square's entrances. They join each other and the streets wherever they cross.
func (g *graph) crossSquare(s square, obstacles index[district.Polygon]) {
	if !s.outline.Bounds().Overlaps(g.area) {
		return
	}
	floor := newFloor(s.outline, obstacles.near(s.outline.Bounds()))
	paths := newSquarePaths(g, s)
	entrances := paths.entrances(floor, s.gates)
	if len(entrances) < 2 {
		return
	}
	entrances = entrances[:min(len(entrances), mostEntrances)]
	paths.layShortcuts(floor.crossingsBetween(entrances, g.area))
}
