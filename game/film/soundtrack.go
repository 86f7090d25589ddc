package film

import "stiny/game/sound"

// soundtrack mixes the whole film's sound. A film is played at a volume of its own, so the settings have no say.
func (f *Film) soundtrack() []sound.Frame {
	// step holds a whole number of samples, so the sound never drifts from the picture.
	const step, settlingSeconds = 1.0 / 64, 12
	mixer := sound.NewMixer(uint64(f.seed))
	mixer.SetVolumes(sound.Volumes{All: 1, Music: 1, Sounds: 1, Speech: 1})
	// The score is well under way by the time that the film begins.
	mixer.SetAmbience(f.takes[0].Ambience(f.takes[0].instantAt(0)))
	mixer.Render(settlingSeconds)

	track := make([]sound.Frame, 0, f.Seconds*sound.Rate)
	for clock := 0.0; clock < float64(f.Seconds); clock += step {
		t := f.takeAt(clock)
		now := t.instantAt(clock)
		isDue := func(second float64) bool { return now.Second >= second && now.Second < second+step }
		mixer.SetAmbience(t.Ambience(now))
		if isDue(t.CueProgress * t.length) {
			mixer.Play(t.Cue)
		}
		if isDue(leadIn) && len(t.voice.clip) > 0 {
			mixer.Speak(t.voice.clip)
		}
		track = append(track, mixer.Render(step)...)
	}
	fadeEnds(track)
	return track
}

func fadeEnds(track []sound.Frame) {
	const rising, falling = sound.Rate / 2, sound.Rate * 3 / 2
	for i := range track {
		gain := min(float32(i)/rising, float32(len(track)-1-i)/falling, 1)
		track[i][0] *= gain
		track[i][1] *= gain
	}
}
