package city

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

// landmarkRadius is the room that a place's shrine or memorial takes.
const landmarkRadius = 0.8

// Gate is where an exit's gate stands over its post box, clear of the road.
type Gate struct {
	At      vec
	Bearing float32
}

// reserveLandmarks keeps a lit spot beside each place that has a part in the game. The landmarks themselves are drawn with each frame.
func (b *builder) reserveLandmarks() {
	for _, place := range b.district.Places {
		location := b.district.LocationOf(district.At(place.Node))
		street := b.Land.Stand(location)
		hasRoadsideGate := place.Is(district.Exit) && b.wouldGateBarTraffic(location)
		if place.Is(district.Cache) || !hasRoadsideGate {
			b.reserveRoadside(place, b.site.roadside(street))
		}
		if hasRoadsideGate {
			b.RoadsideGates[place.ID] = b.reserveGate(street)
		}
		if hasRoadsideGate && !place.Is(district.Cache) {
			b.reserveRoadside(place, b.RoadsideGates[place.ID].At)
		}
		if place.Is(district.Memorial) && len(place.Roles) > 1 {
			b.reserveMemorial(place, street)
		}
	}
}

func (b *builder) reserveRoadside(place district.Place, at vec) {
	const lampHeight = 2.6
	b.Roadsides[place.ID] = at
	if len(place.Roles) > 0 {
		b.claim(FurnitureProp, landmarkRadius, onPlan(at))
		b.AddLamp(landmarkLamp.at(mesh.Raised(at, lampHeight)))
	}
}

const gatePillarRadius = 0.3

// wouldGateBarTraffic reports whether a gate across the way could have a pillar where cars or trams drive, on any level.
func (b *builder) wouldGateBarTraffic(at district.Location) bool {
	const reach = actor.GateHalfWidth + gatePillarRadius
	point := mesh.Ground(at.Point)
	for _, mapped := range b.district.Roads {
		if mapped.Level != at.Level || !district.Bounds(mapped.Line...).Grow(gridCellSide*district.Metre).Contains(at.Point) {
			continue
		}
		r := roadOf(mapped)
		for piece := range segmentsOf(r.line) {
			if (r.Driven || r.Class == district.Railway) && piece.distance(point) < r.HalfWidth+reach {
				return true
			}
		}
	}
	return false
}

// reserveGate keeps the room for two pillars beside a street. Where there is none, the gate stands along the edge of the way.
func (b *builder) reserveGate(street vec) Gate {
	for at := range b.site.roadsides(street) {
		toRoad, _ := b.site.towardRoad(onPlan(at))
		toPillar := rightOf(toRoad).Mul(actor.GateHalfWidth)
		pillars := []vec{onPlan(at.Add(toPillar)), onPlan(at.Sub(toPillar))}
		isUnfit := func(pillar vec) bool {
			return b.site.distanceToCarriageway(pillar) < gatePillarRadius || mgl32.Abs(b.Land.Height(pillar)-at.Y()) > footing
		}
		if !slices.ContainsFunc(pillars, isUnfit) && b.isClearOfProps(at) && b.claim(FurnitureProp, gatePillarRadius, pillars...) {
			return Gate{At: at, Bearing: mesh.BearingOf(toRoad)}
		}
	}
	edge := b.site.edgeOfWay(street)
	return Gate{At: edge, Bearing: mesh.BearingOf(street.Sub(edge))}
}

// reserveMemorial gives one a spot of its own, where its place has a shrine or a gate too.
func (b *builder) reserveMemorial(place district.Place, street vec) {
	const radius = 0.5
	for at := range b.site.roadsides(street) {
		if b.isClearOfProps(at) && b.claim(FurnitureProp, radius, onPlan(at)) {
			b.Memorials[place.ID] = at
			b.AddLamp(smallLamp.at(mesh.Raised(at, 2.4)))
			return
		}
	}
}

// isClearOfProps leaves room to walk between a landmark and what stands already.
func (b *builder) isClearOfProps(at vec) bool {
	const leastGap = 3
	return !slices.ContainsFunc(b.claimed.near(at), func(other Prop) bool { return other.At.Sub(onPlan(at)).Len() < leastGap })
}

// roadside returns a spot where a landmark has room, beside a point of a street and on the same floor.
func (s *site) roadside(street vec) vec {
	for at := range s.roadsides(street) {
		return at
	}
	return s.edgeOfWay(street)
}

// roadsides yields such spots on the open earth, the nearest first.
func (s *site) roadsides(street vec) iter.Seq[vec] {
	const nearest, farthest, mostRise = 2, 10, 1
	return func(yield func(vec) bool) {
		if mgl32.Abs(street.Y()-s.land.Height(street)) > mostRise {
			return
		}
		for distance := float32(nearest); distance < farthest; distance++ {
			for _, at := range mesh.Circle(onPlan(street), distance, 12) {
				hasRoom := s.isFree(at, landmarkRadius) && s.distanceToCarriageway(at) > 0.7
				if hasRoom && mgl32.Abs(s.land.Height(at)-street.Y()) < mostRise && !yield(s.land.OnEarth(at)) {
					return
				}
			}
		}
	}
}

// edgeOfWay is for a bridge, a tunnel or a lane with no room beside it. It returns the spot on the same floor that is farthest from
// where people walk.
func (s *site) edgeOfWay(street vec) vec {
	const step, farthest, mostRise, margin = 0.3, 6, 0.6, 0.4
	best := street
	var bestClearance float32
	for _, direction := range mesh.Circle(vec{}, 1, 16) {
		for distance := float32(step); distance < farthest; distance += step {
			beyond := street.Add(direction.Mul(distance + margin))
			entersBuilding := s.buildingAt(beyond, 0) != nil && distance+margin > routeHalfWidth
			if entersBuilding || mgl32.Abs(s.land.Floor(beyond).Y()-street.Y()) > mostRise {
				break
			}
			at := s.land.Floor(street.Add(direction.Mul(distance)))
			if clearance := min(s.distanceToWalker(at), distance); clearance > bestClearance {
				best = at
				bestClearance = clearance
			}
		}
	}
	return best
}
