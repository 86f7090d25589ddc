package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

// landmarkRadius is the room that a place's shrine or memorial takes.
const landmarkRadius = 0.8

// reserveLandmarks keeps a lit spot beside each place that has a part in the game. The landmark itself is drawn with each frame.
func (b *builder) reserveLandmarks() {
	const lampHeight = 2.6
	for _, place := range b.district.Places {
		at := b.site.roadside(b.Land.Stand(b.district.LocationOf(district.At(place.Node))))
		b.Roadsides[place.ID] = at
		if place.Is(district.Exit) && !place.Is(district.Cache) {
			b.reserveGate(place, at)
		}
		if len(place.Roles) > 0 {
			b.claim(FurnitureProp, landmarkRadius, onPlan(at))
			b.AddLamp(landmarkLamp.at(mesh.Raised(at, lampHeight)))
		}
	}
}

// reserveGate keeps the room for two pillars beside an exit's roadside, so that its gate need not stand where cars drive.
func (b *builder) reserveGate(exit district.Place, roadside vec) {
	const pillarRadius = 0.4
	at := onPlan(roadside)
	toRoad, _ := b.site.towardRoad(at)
	toPillar := rightOf(toRoad).Mul(actor.GateHalfWidth)
	pillars := []vec{at.Add(toPillar), at.Sub(toPillar)}
	isUnfit := func(pillar vec) bool {
		return b.site.distanceToCarriageway(pillar) < pillarRadius || mgl32.Abs(b.Land.Height(pillar)-roadside.Y()) > footing
	}
	isDriven := b.site.distanceToCarriageway(mesh.Ground(b.district.Nodes[exit.Node])) < 0
	if isDriven && !slices.ContainsFunc(pillars, isUnfit) && b.claim(FurnitureProp, pillarRadius, pillars...) {
		b.RoadsideGates[exit.ID] = mesh.BearingOf(toRoad)
	}
}

// roadside returns a spot where a landmark has room, beside a point of a street and on the same floor.
func (s *site) roadside(street vec) vec {
	const nearest, farthest, mostRise = 2, 10, 1
	if mgl32.Abs(street.Y()-s.land.Height(street)) > mostRise {
		return s.edgeOfWay(street)
	}
	for distance := float32(nearest); distance < farthest; distance++ {
		for _, at := range mesh.Circle(onPlan(street), distance, 12) {
			hasRoom := s.isFree(at, landmarkRadius) && s.distanceToCarriageway(at) > 0.7
			if hasRoom && mgl32.Abs(s.land.Height(at)-street.Y()) < mostRise {
				return s.land.OnEarth(at)
			}
		}
	}
	return s.edgeOfWay(street)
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
