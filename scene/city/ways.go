package city

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/terrain"
)

const (
	longestWay = 6
	// wayReach is the distance up to which ways are found.
	wayReach = 3
	// bodyClearance is how near to the middle of a route a wall may stand.
	bodyClearance = 0.3
	// leastHeadroom is what is kept open over every way.
	leastHeadroom = 2.6
	// routeHalfWidth is that of a passage where there is only a route. It fits inside that of any road.
	routeHalfWidth = 1.05
)

// way is a short straight piece of a route or a road, which needs room over its floor.
type way struct {
	// segment is on the plan, and floor is the same in space.
	segment
	floor segment
	opening
	isRoute bool
	level   district.Level
	// joints are at its start and its end.
	joints [2]joint
}

// opening is the size of the passage that a way should have.
type opening struct {
	halfWidth, height float32
}

// joint is how a way goes on.
type joint struct {
	isDeadEnd bool
	// mitre is how far a side has to run on to close the outside of the bend, in half widths.
	mitre float32
}

// course is a whole straight stretch, before it is cut into ways.
type course struct {
	segment
	opening
	level district.Level
}

// waysOf finds the ways in the furnished part of a district.
func waysOf(d *district.District, land *terrain.Land) grid[*way] {
	ways := grid[*way]{}
	for _, w := range cutIntoWays(routeCourses(d), land) {
		w.isRoute = true
		ways.add(w, wayReach, w.from, w.to)
	}
	for _, w := range cutIntoWays(roadCourses(d), land) {
		// The land has no floor for a tunnel that is never seen.
		isUnseen := w.level.IsTunnel() && w.floor.middle().Y() > land.Height(w.middle())-footing
		if !isUnseen {
			ways.add(w, wayReach, w.from, w.to)
		}
	}
	return ways
}

func routeCourses(d *district.District) []course {
	var courses []course
	for _, edge := range d.Edges {
		courses = append(courses, course{
			segment: segment{from: mesh.Ground(d.Nodes[edge.A]), to: mesh.Ground(d.Nodes[edge.B])},
			opening: opening{halfWidth: routeHalfWidth, height: 2.75},
			level:   edge.Level,
		})
	}
	return courses
}

func roadCourses(d *district.District) []course {
	furnished := d.Area.Grow(furnishedMargin)
	var courses []course
	for _, r := range d.Roads {
		if r.Class == district.Stream {
			continue
		}
		for s := range segmentsOf(mesh.GroundLine(r.Line)) {
			if furnished.Overlaps(district.Bounds(mesh.PointOf(s.from), mesh.PointOf(s.to))) {
				courses = append(courses, course{segment: s, opening: openingOf(r), level: r.Level})
			}
		}
	}
	return courses
}

func openingOf(r district.Road) opening {
	const margin, narrowestHalf, widestHalf, lowest, highest = 0.2, 1.25, 5, 2.9, 5.2
	halfWidth := mgl32.Clamp(terrain.SectionOf(r).HalfWidth+margin, narrowestHalf, widestHalf)
	if r.Class == district.Railway {
		return opening{halfWidth: halfWidth, height: highest}
	}
	return opening{halfWidth: halfWidth, height: mgl32.Clamp(2+0.7*halfWidth, lowest, highest)}
}

func cutIntoWays(courses []course, land *terrain.Land) []*way {
	leaving := map[vec][]vec{}
	for _, c := range courses {
		if c.length() > 0 {
			leaving[c.from] = append(leaving[c.from], c.direction())
			leaving[c.to] = append(leaving[c.to], c.direction().Mul(-1))
		}
	}
	var ways []*way
	for _, c := range courses {
		first := len(ways)
		for s := range segmentsOf(subdivide(c.line(), longestWay)) {
			ways = append(ways, c.waysAlong(s, land)...)
		}
		if len(ways) > first {
			ways[first].joints[0] = jointOf(c.direction().Mul(-1), leaving[c.from])
			ways[len(ways)-1].joints[1] = jointOf(c.direction(), leaving[c.to])
		}
	}
	return ways
}

// waysAlong halves a part of the course until the floor of each piece is an even slope.
func (c course) waysAlong(s segment, land *terrain.Land) []*way {
	const tolerance, shortest = 0.15, 1
	onFloor := func(p vec) vec {
		return mesh.AtHeight(p, land.Stand(district.Location{Point: mesh.PointOf(p), Level: c.level}).Y())
	}
	floor := segment{from: onFloor(s.from), to: onFloor(s.to)}
	middle := s.middle()
	if s.length() < 2*shortest || mgl32.Abs(onFloor(middle).Y()-floor.middle().Y()) < tolerance {
		return []*way{{segment: s, floor: floor, opening: c.opening, level: c.level}}
	}
	return append(c.waysAlong(segment{from: s.from, to: middle}, land), c.waysAlong(segment{from: middle, to: s.to}, land)...)
}

// jointOf takes the direction in which a way arrives at a point, and all that leave it, the way back included.
func jointOf(arriving vec, leaving []vec) joint {
	if len(leaving) < 2 {
		return joint{isDeadEnd: true}
	}
	// A bend that is sharper than a right angle gets a square end.
	var cosine float32
	for _, direction := range leaving {
		cosine = mgl32.Clamp(arriving.Dot(direction), cosine, 1)
	}
	return joint{mitre: float32(math.Sqrt(float64((1 - cosine) / (1 + cosine))))}
}

// floorNear returns the height of the floor where the way is nearest to a point.
func (w *way) floorNear(p vec) float32 {
	share := w.nearest(onPlan(p)).Sub(w.from).Len() / w.length()
	return w.floor.at(share).Y()
}

// floorRange returns the heights of the floor's lower and higher end.
func (w *way) floorRange() (lowest, highest float32) {
	return min(w.floor.from.Y(), w.floor.to.Y()), max(w.floor.from.Y(), w.floor.to.Y())
}

// reachesDepth reports whether the way comes farther inside some rings than a depth, which is negative for a margin outside.
func (w *way) reachesDepth(rings [][]vec, depth float32) bool {
	const shortestStep = 0.1
	length := w.length()
	for along := float32(0); ; {
		lacking := depth - depthIn(rings, w.at(along/length))
		if lacking < 0 {
			return true
		}
		if along == length {
			return false
		}
		along = min(along+max(lacking, shortestStep), length)
	}
}

// distanceToWalker is how far on the plan a point of a floor is from the nearest route on that floor.
func (s *site) distanceToWalker(at vec) float32 {
	least := float32(wayReach)
	for _, w := range s.ways.near(at) {
		if w.isRoute && mgl32.Abs(at.Y()-w.floorNear(at)) < leastHeadroom {
			least = min(least, w.distance(onPlan(at)))
		}
	}
	return least
}

// isInTheWay reports whether a walker would touch something of a radius that stands on a point in space.
func (s *site) isInTheWay(at vec, radius, height float32) bool {
	return s.land.IsInTheWay(terrain.Obstacle{At: at, Radius: radius + bodyClearance, Bottom: at.Y(), Top: at.Y() + height})
}
