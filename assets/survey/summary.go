package survey

import (
	"cmp"
	"slices"

	"stiny/engine/district"
)

// StreetLength is the length of the walkable network.
func StreetLength(plan *district.Plan) district.Length {
	var total district.Length
	for _, edge := range plan.Edges {
		total += plan.Nodes[edge.A].Distance(plan.Nodes[edge.B])
	}
	return total
}

// BuildingsInPlay counts the buildings whose middle is in the play area.
func BuildingsInPlay(plan *district.Plan) int {
	count := 0
	for _, building := range plan.Buildings {
		if !building.Part && plan.Area.Contains(building.Outline.Bounds().Centre()) {
			count++
		}
	}
	return count
}

// Relief is how far the highest spot of the play area is above the lowest.
func Relief(plan *district.Plan) district.Length {
	if plan.Heights == nil {
		return 0
	}
	lowest, highest := plan.Heights.Relief(plan.Area)
	return highest - lowest
}

// WaterInPlay is the area of the sea, rivers and ponds in the play area, in square metres. Where they overlap, it counts once.
func WaterInPlay(plan *district.Plan) float64 {
	const stripWidth = 2 * district.Metre
	var waters []district.Polygon
	for _, ground := range plan.Grounds {
		if ground.Cover.IsWater() && ground.Outline.Bounds().Overlaps(plan.Area) {
			waters = append(waters, ground.Outline)
		}
	}
	var wet district.Length
	for y := plan.Area.Min.Y + stripWidth/2; y < plan.Area.Max.Y; y += stripWidth {
		var spans []wetSpan
		for _, water := range waters {
			spans = append(spans, wetSpansAt(water, y)...)
		}
		wet += lengthOfUnion(spans, plan.Area.Min.X, plan.Area.Max.X)
	}
	return float64(wet*stripWidth) / float64(district.Metre*district.Metre)
}

// wetSpan is a stretch of water along a line from west to east.
type wetSpan struct{ west, east district.Length }

func wetSpansAt(water district.Polygon, y district.Length) []wetSpan {
	var banks []district.Length
	for side := range water.Sides() {
		if (side.A.Y > y) != (side.B.Y > y) {
			banks = append(banks, side.A.Toward(side.B, y-side.A.Y, side.B.Y-side.A.Y).X)
		}
	}
	slices.Sort(banks)
	var spans []wetSpan
	for pair := range slices.Chunk(banks, 2) {
		spans = append(spans, wetSpan{west: pair[0], east: pair[1]})
	}
	return spans
}

func lengthOfUnion(spans []wetSpan, west, east district.Length) district.Length {
	slices.SortFunc(spans, func(a, b wetSpan) int { return cmp.Compare(a.west, b.west) })
	var total district.Length
	reached := west
	for _, span := range spans {
		end := min(span.east, east)
		total += max(end-max(span.west, reached), 0)
		reached = max(reached, end)
	}
	return total
}

// BridgesInPlay counts the bridges that reach into the play area. One is often mapped as a road, its pavements and its rails, in pieces.
func BridgesInPlay(plan *district.Plan) int {
	const widestGap = 12 * district.Metre
	return countStructures(plan, widestGap, func(road district.Road) bool { return road.Bridge })
}

// PassagesInPlay is BridgesInPlay for the ways through buildings.
func PassagesInPlay(plan *district.Plan) int {
	const widestGap = 5 * district.Metre
	return countStructures(plan, widestGap, func(road district.Road) bool { return road.Passage })
}

// countStructures takes roads for one if they share a point, or run side by side on a level within a gap.
func countStructures(plan *district.Plan, gap district.Length, isPart func(district.Road) bool) int {
	var parts []district.Road
	for _, road := range plan.Roads {
		if isPart(road) && road.Class != district.Stream {
			parts = append(parts, road)
		}
	}
	count := 0
	for len(parts) > 0 {
		structure := []district.Road{parts[0]}
		parts = parts[1:]
		for i := 0; i < len(structure); i++ {
			parts = slices.DeleteFunc(parts, func(other district.Road) bool {
				belongs := areOneStructure(structure[i], other, gap)
				if belongs {
					structure = append(structure, other)
				}
				return belongs
			})
		}
		if slices.ContainsFunc(structure, func(part district.Road) bool { return reachesInto(part.Line, plan.Area) }) {
			count++
		}
	}
	return count
}

func areOneStructure(a, b district.Road, gap district.Length) bool {
	if !district.Bounds(a.Line...).Grow(gap).Overlaps(district.Bounds(b.Line...)) {
		return false
	}
	if slices.ContainsFunc(a.Line, func(point district.Point) bool { return slices.Contains(b.Line, point) }) {
		return true
	}
	return a.Level == b.Level && (runsBeside(a.Line, b.Line, gap) || runsBeside(b.Line, a.Line, gap))
}

// runsBeside reports whether most of a line is within a gap of another, and abreast of it.
func runsBeside(line, other []district.Point, gap district.Length) bool {
	points := pointsEveryMetre(line)
	beside := 0
	for _, point := range points {
		for stretch := range stretchesOf(other) {
			nearest := stretch.Nearest(point)
			if point.Within(gap, nearest) && nearest != other[0] && nearest != lastOf(other) {
				beside++
				break
			}
		}
	}
	return 2*beside > len(points)
}

func reachesInto(line []district.Point, area district.Rect) bool {
	return slices.ContainsFunc(pointsEveryMetre(line), area.Contains)
}

func pointsEveryMetre(line []district.Point) []district.Point {
	var points []district.Point
	for stretch := range stretchesOf(line) {
		length := stretch.A.Distance(stretch.B)
		for along := district.Length(0); along < length; along += district.Metre {
			points = append(points, stretch.A.Toward(stretch.B, along, length))
		}
	}
	return points
}
