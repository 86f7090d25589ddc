package staging

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/engine/district"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

// Landmarks is where the things of a place stand in the street. The picture and the scenes both go by it.
type Landmarks struct {
	district.Place
	// Street is the place's own spot.
	Street vec
	// Each of these matters only if the place has that role. They face the street.
	Shrine, Memorial, PostBox vec
	// Gate is over an exit's post box if there is room, and else spans the way in.
	Gate        vec
	GateBearing float32
}

// LandmarksOf gives the roadside to the shrine, or else to the post box, and stands the rest beside it.
func LandmarksOf(town *stage.Town, place district.Place) Landmarks {
	const apart = 1.4
	street := town.Land.Stand(town.District.LocationOf(district.At(place.Node)))
	roadside := roadsideOf(town, place.ID, street)
	along := model.Unit(roadside.Sub(street).Cross(mesh.Up)).Mul(apart)
	l := Landmarks{Place: place, Street: street, Shrine: roadside, Memorial: roadside, PostBox: roadside}
	if place.Is(district.Cache) || place.Is(district.Exit) {
		l.Memorial = town.Land.Floor(roadside.Add(along))
	}
	if place.Is(district.Cache) {
		l.PostBox = town.Land.Floor(roadside.Sub(along))
	}
	if place.Is(district.Exit) {
		l.Gate = street
		l.GateBearing = gateBearing(town.District, place)
	}
	if gate, hasRoom := town.RoadsideGates[place.ID]; hasRoom {
		const beyondPillar = actor.GateHalfWidth + 0.9
		l.PostBox = gate.At
		l.Gate = gate.At
		l.GateBearing = gate.Bearing
		l.Memorial = town.Land.Floor(gate.At.Add(mesh.Bearing(gate.Bearing + math.Pi/2).Mul(beyondPillar)))
	}
	if at, hasRoom := town.Memorials[place.ID]; hasRoom {
		l.Memorial = at
	}
	return l
}

// roadsideOf allows for a bridge or a quay, where there may be no floor beside the road. A landmark then stands at the edge of the way.
func roadsideOf(town *stage.Town, place district.PlaceID, street vec) vec {
	const edgeOfTheWay, mostRise = 0.8, 1.5
	offset := mesh.AtHeight(town.Roadsides[place].Sub(street), 0)
	if roadside := town.Land.Floor(street.Add(offset)); mgl32.Abs(roadside.Y()-street.Y()) < mostRise {
		return roadside
	}
	return town.Land.Floor(street.Add(model.Unit(offset).Mul(edgeOfTheWay)))
}

func gateBearing(d *district.District, exit district.Place) float32 {
	inside := d.Places[0].Node
	if inside == exit.Node {
		inside = d.Places[1].Node
	}
	aStepInside := d.Advance(district.At(exit.Node), inside, district.Metre)
	return bearingFrom(d.Nodes[exit.Node], d.PointOf(aStepInside))
}

// Facing is the bearing from a landmark to the street.
func (l Landmarks) Facing(foot vec) float32 { return mesh.BearingOf(l.Street.Sub(foot)) }

// Seal is where one lies in the shrine.
func (l Landmarks) Seal() vec { return mesh.Raised(l.Shrine, actor.ShrineShelf) }

func (l Landmarks) columns() []column {
	var columns []column
	if l.Is(district.Cache) {
		// A shrine is open between its shelf and its roof, but for the wall at its back.
		columns = append(columns, columnAt(l.Shrine, 0.44, -1, actor.ShrineShelf), columnAt(l.Shrine, 0.5, 1.85, 2.7))
		for _, aside := range []float32{-0.2, 0, 0.2} {
			wall := floor{origin: l.Shrine, bearing: l.Facing(l.Shrine)}.level(mark{right: aside, ahead: -0.22})
			columns = append(columns, columnAt(wall, 0.14, actor.ShrineShelf, 1.85))
		}
	}
	if l.Is(district.Memorial) {
		columns = append(columns, columnAt(l.Memorial, 0.32, -1, 1.7))
	}
	if l.Is(district.Exit) {
		toPillar := mesh.Bearing(l.GateBearing + math.Pi/2).Mul(actor.GateHalfWidth)
		columns = append(columns, columnAt(l.PostBox, 0.26, -1, actor.PostBoxTop))
		columns = append(columns, columnAt(l.Gate.Add(toPillar), 0.38, -1, 3.1), columnAt(l.Gate.Sub(toPillar), 0.38, -1, 3.1))
	}
	return columns
}

// reserves reports of a place whether the room at a spot is kept for its landmark.
func (s *surroundings) reserves(at vec) func(district.Place) bool {
	return func(place district.Place) bool {
		memorial, standsApart := s.town.Memorials[place.ID]
		return mesh.LevelDistance(s.town.Roadsides[place.ID], at) < 0.01 || standsApart && mesh.LevelDistance(memorial, at) < 0.01
	}
}
