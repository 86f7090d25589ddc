package city

import (
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// site answers where there is room.
type site struct {
	roads        []*road
	roadSegments grid[roadSegment]
	// routes are the edges that people walk along.
	routes     grid[segment]
	footprints grid[footprint]
}

type roadSegment struct {
	segment
	road *road
}

type footprint struct {
	building *district.Building
	bounds   district.Rect
}

const (
	// searchReach is the distance up to which a site's answers are exact.
	searchReach = 6
	// farAway is the distance that it gives when nothing is near.
	farAway = 99
	// routeClearance is what is kept clear on each side of a route.
	routeClearance = 0.9
)

func newSite(d *district.District) *site {
	s := &site{roadSegments: grid[roadSegment]{}, routes: grid[segment]{}, footprints: grid[footprint]{}}
	for _, mapped := range d.Roads {
		r := roadOf(mapped)
		if len(r.line) < 2 {
			continue
		}
		s.roads = append(s.roads, r)
		for piece := range segmentsOf(r.line) {
			s.roadSegments.add(roadSegment{segment: piece, road: r}, r.reach()+searchReach, piece.from, piece.to)
		}
	}
	for _, edge := range d.Edges {
		route := segment{from: mesh.Ground(d.Nodes[edge.A]), to: mesh.Ground(d.Nodes[edge.B])}
		s.routes.add(route, searchReach, route.from, route.to)
	}
	for i := range d.Buildings {
		building := &d.Buildings[i]
		if building.Part {
			continue
		}
		outer := mesh.GroundLine(building.Outline[0])
		s.footprints.add(footprint{building: building, bounds: building.Outline.Bounds()}, searchReach, outer...)
	}
	return s
}

// isFree reports whether a disc is clear of routes and buildings.
func (s *site) isFree(at vec, radius float32) bool {
	for _, route := range s.routes.near(at) {
		if route.distance(at) < radius+routeClearance {
			return false
		}
	}
	return s.buildingAt(at, radius) == nil
}

// buildingAt returns a building within a margin of a point, or nil.
func (s *site) buildingAt(at vec, margin float32) *district.Building {
	point := mesh.PointOf(at)
	reach := district.Length(margin * float32(district.Metre))
	for _, f := range s.footprints.near(at) {
		if !f.bounds.Grow(reach).Contains(point) {
			continue
		}
		if f.building.Outline.Contains(point) {
			return f.building
		}
		if reach <= 0 {
			continue
		}
		for side := range f.building.Outline.Sides() {
			if point.Within(reach, side.Nearest(point)) {
				return f.building
			}
		}
	}
	return nil
}

// distanceToRoad counts paths and pavements too. It is negative on one.
func (s *site) distanceToRoad(at vec) float32 {
	least := float32(farAway)
	for _, piece := range s.roadSegments.near(at) {
		least = min(least, piece.distance(at)-piece.road.reach())
	}
	return least
}

// distanceToCarriageway is how far a point is from where cars drive. It is negative there.
func (s *site) distanceToCarriageway(at vec) float32 { return s.distanceToOtherCarriageway(at, nil) }

func (s *site) distanceToOtherCarriageway(at vec, except *road) float32 {
	least := float32(farAway)
	for _, piece := range s.roadSegments.near(at) {
		if piece.road.driven && piece.road != except {
			least = min(least, piece.distance(at)-piece.road.halfWidth)
		}
	}
	return least
}

// nearestStreet finds one within some 30 m, or else a path.
func (s *site) nearestStreet(at vec) (nearest roadSegment, found bool) {
	const pathPenalty = 20
	least := float32(farAway)
	for z := -1; z <= 1; z++ {
		for x := -1; x <= 1; x++ {
			toCell := vec{float32(x), 0, float32(z)}.Mul(gridCellSide)
			for _, piece := range s.roadSegments.near(at.Add(toCell)) {
				distance := piece.distance(at)
				if !piece.road.driven {
					distance += pathPenalty
				}
				if distance < least && piece.road.carriesPeople() {
					nearest = piece
					least = distance
					found = true
				}
			}
		}
	}
	return nearest, found
}

// towardRoad returns the road whose edge is nearest to a point, and the direction to it. With none near, they are nil and north.
func (s *site) towardRoad(at vec) (direction vec, nearest *road) {
	least := float32(farAway)
	direction = mesh.Bearing(0)
	for _, piece := range s.roadSegments.near(at) {
		toMiddle := piece.distance(at)
		toEdge := toMiddle - piece.road.halfWidth
		if toEdge < least && toMiddle > 0.01 {
			direction = piece.nearest(at).Sub(at).Normalize()
			nearest = piece.road
			least = toEdge
		}
	}
	return direction, nearest
}

// landmarkRadius is the room that a place's shrine or memorial takes.
const landmarkRadius = 0.8

// roadside returns a spot beside the street at a node where a landmark has room.
func (s *site) roadside(node vec) vec {
	const nearest, farthest = 2, 10
	for distance := float32(nearest); distance < farthest; distance++ {
		for _, at := range mesh.Circle(node, distance, 12) {
			if s.isFree(at, landmarkRadius) && s.distanceToCarriageway(at) > 0.7 {
				return at
			}
		}
	}
	return node.Add(mesh.Bearing(0).Mul(nearest))
}
