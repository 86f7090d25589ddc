package screen

import (
	"stiny/engine/district"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/streets"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

var cues = map[moment.Kind]sound.Cue{
	moments.Theft:      sound.Theft,
	moments.Alarm:      sound.Theft,
	moments.Pass:       sound.Pass,
	moments.Delivery:   sound.Delivery,
	moments.Mark:       sound.Mark,
	moments.Climb:      sound.Barking,
	moments.Arrest:     sound.Arrest,
	moments.Closure:    sound.Alert,
	moments.Diversion:  sound.Diversion,
	moments.Find:       sound.Find,
	moments.FalseTrail: sound.Mark,
	moments.Hiding:     sound.Hiding,
	moments.Sighting:   sound.Sighting,
	moments.NearMiss:   sound.NearMiss,
	moments.BrokenPact: sound.BrokenPact,
}

// ambience goes by the turn that has been shown, so the score does not give away the one that is moving.
func (s *matchScreen) ambience() sound.Ambience {
	return sound.Ambience{Place: sound.Town, Weather: s.match.Weather, Tension: moments.Tension(s.settledView(), s.rules)}
}

// setAmbience has the steps of those who are near a camera in the street.
func (s *matchScreen) setAmbience(instant streets.Instant) {
	ambience := s.ambience()
	ambience.Nearness = sound.NearnessAt(instant.Camera.Distance)
	if instant.Camera.Distance <= stage.StreetDistance && !s.match.Playback.Frozen() {
		for _, figure := range instant.View.Figures {
			spot, known := instant.Locate(figure.ID)
			if known && instant.IsWalking(spot) && spot.At.Sub(instant.Camera.Target).Len() < stage.StreetDistance {
				underfoot := district.Location{Point: mesh.PointOf(spot.At), Level: spot.Level}
				ambience.AddSteps(s.surfaces.at(s.match.District, underfoot), sound.Running)
			}
		}
	}
	s.match.Speaker.SetAmbience(ambience)
}

func (s *matchScreen) setAmbienceOfCut() {
	const slowestWalk, slowestRun = 0.3, 2.4
	c := &s.cuts
	ambience := s.ambience()
	ambience.Nearness = 1
	surface := s.surfaces.at(s.match.District, c.playing.LocationAt(c.second))
	for _, speed := range c.playing.SpeedsAt(c.second) {
		switch {
		case s.match.Playback.Frozen():
		case speed > slowestRun:
			ambience.AddSteps(surface, sound.Running)
		case speed > slowestWalk:
			ambience.AddSteps(surface, sound.Walking)
		}
	}
	s.match.Speaker.SetAmbience(ambience)
}

// surfaces remembers what is underfoot in each square of a few metres, since finding it goes through all the roads.
type surfaces map[district.Location]sound.Surface

func (known surfaces) at(d *district.District, location district.Location) sound.Surface {
	const side = 6 * district.Metre
	square := district.Location{Point: district.Point{X: location.Point.X / side, Y: location.Point.Y / side}, Level: location.Level}
	if _, isKnown := known[square]; !isKnown {
		known[square] = surfaceOf(nearestRoad(d, location))
	}
	return known[square]
}

func nearestRoad(d *district.District, location district.Location) (nearest district.Road) {
	least := district.Unreachable
	for _, road := range d.Roads {
		for i := 1; i < len(road.Line) && road.Level == location.Level; i++ {
			onRoad := district.Segment{A: road.Line[i-1], B: road.Line[i]}.Nearest(location.Point)
			if location.Point.Within(least, onRoad) {
				least = location.Point.Distance(onRoad)
				nearest = road
			}
		}
	}
	return nearest
}

func surfaceOf(road district.Road) sound.Surface {
	switch {
	case road.Passage || road.Level.IsTunnel():
		return sound.Stone
	case road.Surfacing == district.Cobbled || road.Surfacing == district.Paved:
		return sound.Cobbles
	case road.Surfacing == district.Unpaved || road.Class == district.Trail:
		return sound.Gravel
	}
	return sound.Asphalt
}
