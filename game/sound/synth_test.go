package sound_test

import (
	"encoding/binary"
	"math"
	"testing"

	"stiny/game/sound"
)

// peak listens for a second.
func peak(t *testing.T, s *sound.Synth) (loudest float64) {
	second := make([]float32, sound.Rate)
	if err := binary.Read(s, binary.LittleEndian, second); err != nil {
		t.Fatal(err)
	}
	for _, sample := range second {
		loudest = max(loudest, math.Abs(float64(sample)))
	}
	return loudest
}

func TestCuesStandOutFromTheRainAndNeverClip(t *testing.T) {
	var s sound.Synth
	s.Play(sound.Theft)
	if peak(t, &s) != 0 {
		t.Error("it sounds at volume 0")
	}
	s.SetVolume(1)
	rain := peak(t, &s)
	s.Play(sound.Theft)
	if cue := peak(t, &s); rain < 0.01 || cue < 2*rain {
		t.Errorf("the rain peaks at %.3f, and a cue at %.3f", rain, cue)
	}
	for range 100 {
		s.Play(sound.Commit)
	}
	if all := peak(t, &s); all > 1 {
		t.Errorf("many cues peak at %.3f", all)
	}
}
