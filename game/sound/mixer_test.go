package sound

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"testing"

	"stiny/scene/weather"
)

var (
	full       = Volumes{All: 1, Music: 1, Sounds: 1, Speech: 1}
	onlyMusic  = Volumes{All: 1, Music: 1}
	onlySounds = Volumes{All: 1, Sounds: 1}
)

func mixerAt(volumes Volumes, ambience Ambience) *Mixer {
	m := NewMixer(7)
	m.SetVolumes(volumes)
	m.SetAmbience(ambience)
	return m
}

// listen returns the left ear's next seconds.
func listen(m *Mixer, seconds float64) Clip {
	var heard Clip
	for _, frame := range m.Render(seconds) {
		heard = append(heard, frame[0])
	}
	return heard
}

func tone(hertz, seconds float64) Clip {
	clip := make(Clip, samplesIn(seconds))
	for i := range clip {
		clip[i] = float32(math.Sin(2 * math.Pi * hertz * float64(i) / Rate))
	}
	return clip
}

func peak(clip Clip) float32 { return max(slices.Max(clip), -slices.Min(clip)) }

func crowd(surface Surface) Ambience {
	ambience := Ambience{Weather: weather.Rain, Nearness: 1, Tension: 1}
	for range MostWalkers + 1 {
		ambience.AddSteps(surface, Running)
	}
	return ambience
}

func TestTheMixNeverClips(t *testing.T) {
	m := mixerAt(full, crowd(Cobbles))
	var loudest float32
	for range 3 {
		for _, cue := range slices.Sorted(maps.Keys(cueSounds)) {
			for range 20 {
				m.Play(cue)
			}
			m.Speak(tone(200, 1).Times(3))
			for _, frame := range m.Render(0.1) {
				loudest = max(loudest, peak(frame[:]))
			}
		}
	}
	// The comparison is false for NaN too.
	if inRange := loudest > Ceiling-0.01 && loudest <= Ceiling; !inRange {
		t.Errorf("the mix peaks at %v", loudest)
	}
}

func TestOrdinaryPlayDoesNotNeedTheLimiter(t *testing.T) {
	m := mixerAt(full, crowd(Stone))
	for _, cue := range slices.Sorted(maps.Keys(cueSounds)) {
		m.Play(cue)
		if loudest := peak(listen(m, 1.5)); loudest > Ceiling-0.02 {
			t.Errorf("%s peaks at %.2f", cue, loudest)
		}
	}
}

func TestEachCueStandsOutFromTheTown(t *testing.T) {
	town := slices.Max(listen(mixerAt(full, Ambience{Weather: weather.Rain, Nearness: 1}), 4).Envelope(0.1))
	for cue, made := range cueSounds {
		if loudest := slices.Max(made().Envelope(0.1)); loudest < 1.5*town {
			t.Errorf("%s reaches %.3f, and the town %.3f", cue, loudest, town)
		}
	}
}

func TestRainIsHeardOnlyOutOfDoors(t *testing.T) {
	gainOfRain := func(place Place) float32 {
		loudness := func(w weather.Weather) float32 {
			return listen(mixerAt(Volumes{All: 1, Sounds: 1}, Ambience{Place: place, Weather: w, Nearness: 1}), 2).Loudness()
		}
		return loudness(weather.Rain) / loudness(weather.Clear)
	}
	if town, hall := gainOfRain(Town), gainOfRain(Hall); town < 1.1 || hall != 1 {
		t.Errorf("rain makes the town %.2f times as loud, and the hall %.2f", town, hall)
	}
}

func TestEachVolumeRulesItsOwnSound(t *testing.T) {
	isHeard := func(volumes Volumes, place Place, act func(*Mixer)) bool {
		m := mixerAt(volumes, Ambience{Place: place})
		act(m)
		return peak(listen(m, 0.5)) > 0
	}
	cue := func(m *Mixer) { m.Play(Theft) }
	speak := func(m *Mixer) { m.Speak(tone(200, 1)) }
	both := func(m *Mixer) { cue(m); speak(m) }
	for name, wrong := range map[string]bool{
		"anything at no volume":    isHeard(Volumes{Music: 1, Sounds: 1, Speech: 1}, Town, both),
		"the town or a cue, muted": isHeard(Volumes{All: 1, Speech: 1}, Town, cue),
		"speech, muted":            isHeard(Volumes{All: 1, Music: 1, Sounds: 1}, Studio, speak),
		"no music":                 !isHeard(onlyMusic, Town, both),
		"no cue":                   !isHeard(onlySounds, Studio, cue),
		"no speech":                !isHeard(Volumes{All: 1, Speech: 1}, Studio, speak),
	} {
		if wrong {
			t.Error("heard:", name)
		}
	}
}

func TestMusicAndAmbienceDuckUnderSpeechAndComeBack(t *testing.T) {
	for _, volumes := range []Volumes{onlyMusic, onlySounds} {
		volumes.Speech = 1
		plain, ducked := mixerAt(volumes, Ambience{}), mixerAt(volumes, Ambience{})
		// The speech is silent, so that only what lies under it is measured.
		ducked.Speak(make(Clip, 3*Rate))
		ratio := func(seconds float64) float32 {
			return listen(ducked, seconds).Loudness() / listen(plain, seconds).Loudness()
		}
		ratio(1)
		under := ratio(2)
		ratio(3)
		if after := ratio(1); under > 0.5 || after < 0.9 {
			t.Errorf("%+v: %.2f under speech, and %.2f after it", volumes, under, after)
		}
	}
}

func TestSpeechEndsWithNoClick(t *testing.T) {
	m := mixerAt(full, Ambience{Place: Studio})
	m.Speak(tone(125, 5).Times(0.5))
	heard := listen(m, 0.25)
	m.Speak(nil)
	heard = append(heard, listen(m, 0.1)...)
	for i := 1; i < len(heard); i++ {
		if jump := math.Abs(float64(heard[i] - heard[i-1])); jump > 0.03 {
			t.Fatalf("sample %d jumps by %.2f", i, jump)
		}
	}
	if peak(heard[len(heard)-Rate/20:]) != 0 {
		t.Error("it goes on")
	}
}

func TestTheScoreGrowsWithTension(t *testing.T) {
	var last float32
	for _, tension := range []float32{0, 0.5, 1} {
		loudness := listen(mixerAt(onlyMusic, Ambience{Tension: tension}), 4*chordSeconds).Loudness()
		if loudness < 1.1*last {
			t.Errorf("at %v it is %.4f loud, after %.4f", tension, loudness, last)
		}
		last = loudness
	}
}

func TestTheScoreStaysInKeyAndDoesNotRepeatItself(t *testing.T) {
	s := newScore(1)
	// These stand in for the sound of every note, which leaves only the composing.
	for height := -3 * octave; height <= 2*octave; height++ {
		for _, instrument := range []*timbre{nil, &bass, &drum, &pluck, &piano} {
			s.notes[note{timbre: instrument, pitch: height}] = Clip{float32(height)}
		}
	}
	const phrases = 300
	different := map[string]bool{}
	for phrase := range phrases {
		s.tension = float32(phrase%11) / 10
		var played []rune
		for eighth := range eighthsInPhrase {
			s.playEighth(eighth)
			for _, each := range s.sampler.playing {
				height := pitch(each.rest[0]) + 3*octave
				if !slices.Contains([]pitch{0, 2, 3, 5, 7, 8, 10}, height%octave) {
					t.Fatalf("phrase %d has the note %v", phrase, each.rest[0])
				}
				played = append(played, rune(eighth), rune(height))
			}
			s.sampler.playing = nil
		}
		different[string(played)] = true
	}
	if len(different) < phrases*95/100 {
		t.Errorf("only %d of %d phrases differ", len(different), phrases)
	}
}

func TestTheSameSeedGivesTheSameSoundToADeviceAndAFile(t *testing.T) {
	streamed := make([]Frame, Rate)
	if err := binary.Read(mixerAt(full, crowd(Wood)), binary.LittleEndian, streamed); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(streamed, mixerAt(full, crowd(Wood)).Render(1)) {
		t.Error("they differ")
	}
}

func TestStepsFollowThePaceAndTheSurface(t *testing.T) {
	steps := func(surface Surface, pace Pace, nearness float32) Clip {
		ambience := Ambience{Place: Studio, Nearness: nearness}
		ambience.AddSteps(surface, pace)
		return listen(mixerAt(onlySounds, ambience), 4)
	}
	sneaking, walking, running := steps(Cobbles, Sneaking, 1), steps(Cobbles, Walking, 1), steps(Cobbles, Running, 1)
	if sneaking.Loudness() == 0 || walking.Loudness() < 2*sneaking.Loudness() || running.Loudness() < 1.5*walking.Loudness() {
		t.Error("the paces do not grow louder")
	}
	if peak(steps(Cobbles, Still, 1)) > 0 || peak(steps(Cobbles, Running, 0)) > 0 {
		t.Error("steps are heard of someone who stands, or from high above")
	}
	brightness := func(clip Clip) float32 { return clip.Band(3000, 1).Loudness() / clip.Band(200, 1).Loudness() }
	if gravel, wood := brightness(steps(Gravel, Walking, 1)), brightness(steps(Wood, Walking, 1)); gravel < 4*wood {
		t.Errorf("gravel is %.2f bright, and wood %.2f", gravel, wood)
	}
}

func TestOddAmbiencesLeaveTheMixWhole(t *testing.T) {
	odd := Ambience{Place: 99, Nearness: float32(math.NaN()), Tension: float32(math.Inf(1))}
	odd.AddSteps(99, Walking)
	odd.AddSteps(Wood, 99)
	m := mixerAt(full, odd)
	m.Play("unknown")
	if loudness := listen(m, 1).Loudness(); math.IsNaN(float64(loudness)) || loudness == 0 {
		t.Errorf("it is %v loud", loudness)
	}
}

// BenchmarkMixer reports the share of one core that the busiest ambience takes.
func BenchmarkMixer(b *testing.B) {
	m := mixerAt(full, crowd(Stone))
	second := make([]byte, Rate*bytesPerFrame)
	for b.Loop() {
		_, _ = m.Read(second)
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
}
