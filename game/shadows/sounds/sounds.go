// Package sounds says what the pursuit sounds like, for the window and for films. Moments and places go in, and cues and steps come out.
package sounds

import (
	"stiny/engine/district"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/staging"
	"stiny/game/sound"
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

// CueLead is how many seconds before a scene's peak its cue comes.
const CueLead = 0.4

// CueOf is empty for a kind that has none.
func CueOf(kind moment.Kind) sound.Cue { return cues[kind] }

// AddStepsOf adds those of a scene's people at one of its seconds.
func (known Surfaces) AddStepsOf(ambience *sound.Ambience, d *district.District, scene *staging.Scene, second float32) {
	const slowestWalk, slowestRun = 0.3, 2.4
	surface := known.At(d, scene.LocationAt(second))
	for _, speed := range scene.SpeedsAt(second) {
		switch {
		case speed > slowestRun:
			ambience.AddSteps(surface, sound.Running)
		case speed > slowestWalk:
			ambience.AddSteps(surface, sound.Walking)
		}
	}
}

// Surfaces remembers what is underfoot in each square of a few metres, since finding it goes through all the roads.
type Surfaces map[district.Location]sound.Surface

// At is what is underfoot at a location.
func (known Surfaces) At(d *district.District, location district.Location) sound.Surface {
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
