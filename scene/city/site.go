package city

import (
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/terrain"
)

// site answers where there is room.
type site struct {
	land *terrain.Land
	// roads are those that lie on the earth.
	roads        []*road
	roadSegments grid[*roadSegment]
	bridges      grid[*roadSegment]
	// routes are the edges that people walk along, other than in tunnels.
	routes       grid[segment]
	ways         grid[*way]
	footprints   grid[footprint]
	oldTown      *mask
	squares      grid[*district.Polygon]
	surroundings map[*district.Building]surroundings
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

func newSite(d *district.District, land *terrain.Land) *site {
	s := &site{
		land:         land,
		roadSegments: grid[*roadSegment]{},
		bridges:      grid[*roadSegment]{},
		routes:       grid[segment]{},
		ways:         waysOf(d, land),
		footprints:   grid[footprint]{},
		squares:      squaresOf(d),
		surroundings: map[*district.Building]surroundings{},
	}
	for _, mapped := range d.Roads {
		s.addRoad(roadOf(mapped))
	}
	for _, edge := range d.Edges {
		if !edge.Level.IsTunnel() {
			route := segment{from: mesh.Ground(d.Nodes[edge.A]), to: mesh.Ground(d.Nodes[edge.B])}
			s.routes.add(route, searchReach, route.from, route.to)
		}
	}
	for i := range d.Buildings {
		building := &d.Buildings[i]
		if building.Part {
			continue
		}
		outer := mesh.GroundLine(building.Outline[0])
		s.footprints.add(footprint{building: building, bounds: building.Outline.Bounds()}, searchReach, outer...)
	}
	s.oldTown = s.findOldTown(d)
	for _, r := range s.roads {
		s.tellTramway(r)
		if !isSouthernLatitude(d.Origin.Lat) {
			s.cobbleOldLane(r)
		}
	}
	return s
}

func (s *site) addRoad(r *road) {
	var segments grid[*roadSegment]
	switch {
	case len(r.line) < 2:
		return
	case !terrain.IsDecked(r.Road):
		s.roads = append(s.roads, r)
		segments = s.roadSegments
	case r.Bridge:
		segments = s.bridges
	default:
		return
	}
	for piece := range segmentsOf(r.line) {
		segments.add(&roadSegment{segment: piece, road: r}, r.Reach()+searchReach, piece.from, piece.to)
	}
}

// isFree reports whether a disc is on open earth, and clear of routes and buildings.
func (s *site) isFree(at vec, radius float32) bool {
	return s.distanceToRoute(at) >= radius+routeClearance && s.buildingAt(at, radius) == nil && s.land.IsOpen(at, radius)
}

func (s *site) distanceToRoute(at vec) float32 {
	least := float32(farAway)
	for _, route := range s.routes.near(at) {
		least = min(least, route.distance(at))
	}
	return least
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
func (s *site) distanceToRoad(at vec) float32 { return distanceToEdge(s.roadSegments, at) }

func (s *site) distanceToBridge(at vec) float32 { return distanceToEdge(s.bridges, at) }

func distanceToEdge(roads grid[*roadSegment], at vec) float32 {
	least := float32(farAway)
	for _, piece := range roads.near(at) {
		least = min(least, piece.distance(at)-piece.road.Reach())
	}
	return least
}

// distanceToCarriageway is how far a point is from where cars or trams drive. It is negative there.
func (s *site) distanceToCarriageway(at vec) float32 { return s.distanceToOtherCarriageway(at, nil) }

func (s *site) distanceToOtherCarriageway(at vec, except *road) float32 {
	least := float32(farAway)
	for _, piece := range s.roadSegments.near(at) {
		if (piece.road.Driven || piece.road.isTramway) && piece.road != except {
			least = min(least, piece.distance(at)-piece.road.HalfWidth)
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
				if !piece.road.Driven {
					distance += pathPenalty
				}
				if distance < least && piece.road.carriesPeople() {
					nearest = *piece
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
		toEdge := toMiddle - piece.road.HalfWidth
		if toEdge < least && toMiddle > 0.01 {
			direction = piece.nearest(at).Sub(at).Normalize()
			nearest = piece.road
			least = toEdge
		}
	}
	return direction, nearest
}
