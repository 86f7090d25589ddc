package city

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

const gridCell = 16

// grid finds what lies near a point.
type grid[T any] map[[2]int][]T

func cellOf(at vec, side float32) [2]int {
	return [2]int{int(math.Floor(float64(at[0] / side))), int(math.Floor(float64(at[2] / side)))}
}

// add files a thing under every cell within a reach of the box around some points.
func (g grid[T]) add(thing T, reach float32, points ...vec) {
	low, high := mesh.Bounds(points)
	from, to := cellOf(low.Sub(vec{reach, 0, reach}), gridCell), cellOf(high.Add(vec{reach, 0, reach}), gridCell)
	for x := from[0]; x <= to[0]; x++ {
		for z := from[1]; z <= to[1]; z++ {
			g[[2]int{x, z}] = append(g[[2]int{x, z}], thing)
		}
	}
}

func (g grid[T]) near(at vec) []T { return g[cellOf(at, gridCell)] }

type stretch struct {
	a, b vec
}

func (s stretch) nearest(at vec) vec {
	way := s.b.Sub(s.a)
	return s.a.Add(way.Mul(mgl32.Clamp(at.Sub(s.a).Dot(way)/max(way.LenSqr(), 1e-9), 0, 1)))
}

func (s stretch) distance(at vec) float32 { return s.nearest(at).Sub(at).Len() }

type roadStretch struct {
	stretch
	*road
}

type footprint struct {
	*district.Building
	bounds district.Rect
}

// site answers where there is room.
type site struct {
	roads     []*road
	stretches grid[roadStretch]
	routes    grid[stretch]
	buildings grid[footprint]
}

// farAway is the answer when nothing is near. Distances under 6 m are exact.
const farAway = 99

func newSite(d *district.District) *site {
	s := &site{stretches: grid[roadStretch]{}, routes: grid[stretch]{}, buildings: grid[footprint]{}}
	for _, r := range d.Roads {
		road := roadOf(r)
		if len(road.line) < 2 {
			continue
		}
		s.roads = append(s.roads, road)
		for i := 1; i < len(road.line); i++ {
			s.stretches.add(roadStretch{stretch{road.line[i-1], road.line[i]}, road}, road.reach()+6, road.line[i-1:i+1]...)
		}
	}
	for _, e := range d.Edges {
		route := stretch{mesh.Ground(d.Nodes[e.A]), mesh.Ground(d.Nodes[e.B])}
		s.routes.add(route, 6, route.a, route.b)
	}
	for i := range d.Buildings {
		if building := &d.Buildings[i]; !building.Part {
			s.buildings.add(footprint{building, building.Outline.Bounds()}, 6, mesh.GroundLine(building.Outline[0])...)
		}
	}
	return s
}

// elbowRoom is what is kept clear on each side of a route, in metres.
const elbowRoom = 0.9

// free reports whether a disc is clear of routes and buildings.
func (s *site) free(at vec, radius float32) bool {
	for _, route := range s.routes.near(at) {
		if route.distance(at) < radius+elbowRoom {
			return false
		}
	}
	return s.buildingAt(at, radius) == nil
}

func (s *site) buildingAt(at vec, margin float32) *district.Building {
	p, reach := mesh.PointOf(at), district.Length(margin*float32(district.Metre))
	for _, f := range s.buildings.near(at) {
		if !f.bounds.Grow(reach).Contains(p) {
			continue
		}
		if f.Outline.Contains(p) {
			return f.Building
		}
		for side := range f.Outline.Sides() {
			if reach > 0 && p.Within(reach, side.Nearest(p)) {
				return f.Building
			}
		}
	}
	return nil
}

// offRoad is how far a point is from every road and pavement.
func (s *site) offRoad(at vec) float32 {
	least := float32(farAway)
	for _, r := range s.stretches.near(at) {
		least = min(least, r.distance(at)-r.reach())
	}
	return least
}

// offCarriageway is how far a point is from where cars drive, on any road but one.
func (s *site) offCarriageway(at vec, except *road) float32 {
	least := float32(farAway)
	for _, r := range s.stretches.near(at) {
		if r.driven && r.road != except {
			least = min(least, r.distance(at)-r.half)
		}
	}
	return least
}

// kerbside finds the nearest street within some 30 m, or else a path.
func (s *site) kerbside(at vec) (nearest roadStretch, found bool) {
	least := float32(farAway)
	for cell := range 9 {
		for _, r := range s.stretches.near(at.Add(vec{float32(cell%3 - 1), 0, float32(cell/3 - 1)}.Mul(gridCell))) {
			far := r.distance(at)
			if !r.driven {
				far += 20
			}
			if far < least && r.Class != district.Railway && r.Class != district.Stream {
				nearest, least, found = r, far, true
			}
		}
	}
	return nearest, found
}
