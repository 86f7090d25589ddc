package staging

import (
	"math"

	"stiny/scene/mesh"
)

// floorAt has people come from behind.
func (s *surroundings) floorAt(origin vec, bearing float32) floor {
	return floor{land: s.town.Land, grounds: s.town.Grounds, origin: origin, bearing: bearing, entry: math.Pi, runUp: 1}
}

// swings are the angles to try around a wanted one, the nearest first.
func swings(count int) []float32 {
	angles := []float32{0}
	for i := 1; i < count/2; i++ {
		angle := 2 * math.Pi * float32(i) / float32(count)
		angles = append(angles, angle, -angle)
	}
	return append(angles, math.Pi)
}

// inTheOpen lists floors that face about a bearing: on the spot, then a few steps off, and at last with no way in.
func inTheOpen(bearing float32) func(*surroundings) []floor {
	return func(s *surroundings) []floor {
		origins := []vec{s.centre}
		for _, angle := range swings(8) {
			if aside := s.town.Land.Floor(s.centre.Add(mesh.Bearing(bearing + angle).Mul(2.5))); s.leadsTo(aside) {
				origins = append(origins, aside)
			}
		}
		var floors []floor
		for _, origin := range origins {
			for _, angle := range swings(24) {
				floors = append(floors, s.floorAt(origin, bearing+angle))
			}
		}
		for _, angle := range swings(12) {
			cramped := s.floorAt(s.centre, bearing+angle)
			cramped.runUp = 0
			floors = append(floors, cramped)
		}
		return floors
	}
}

// offTheWay lists floors a few steps to either side of a way with a heading, which face it, and then those in the open.
func offTheWay(heading float32) func(*surroundings) []floor {
	return func(s *surroundings) []floor {
		var floors []floor
		for _, distance := range []float32{4, 3, 2} {
			for _, angle := range []float32{math.Pi / 2, -math.Pi / 2, 1, -1, 2.1, -2.1} {
				if origin := s.town.Land.Floor(s.centre.Add(mesh.Bearing(heading + angle).Mul(distance))); s.leadsTo(origin) {
					floors = append(floors, withEntries(s.floorAt(origin, heading+angle+math.Pi), 1.6, -1.6, 2.3, -2.3)...)
				}
			}
		}
		return append(floors, inTheOpen(heading)(s)...)
	}
}

func withEntries(f floor, entries ...float32) []floor {
	floors := make([]floor, len(entries))
	for i, entry := range entries {
		floors[i] = f
		floors[i].entry = entry
	}
	return floors
}
