package screen

import (
	"stiny/engine/district"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/streets"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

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
				ambience.AddSteps(s.surfaces.At(s.match.District, underfoot), sound.Running)
			}
		}
	}
	s.match.Speaker.SetAmbience(ambience)
}

func (s *matchScreen) setAmbienceOfCut() {
	c := &s.cuts
	ambience := s.ambience()
	ambience.Nearness = 1
	if !s.match.Playback.Frozen() {
		s.surfaces.AddStepsOf(&ambience, s.match.District, c.playing, c.second)
	}
	s.match.Speaker.SetAmbience(ambience)
}
