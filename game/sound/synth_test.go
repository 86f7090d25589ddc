package sound_test

import (
	"encoding/binary"
	"math"
	"testing"

	"stiny/game/sound"
	"stiny/tools/testenv"
)

func peak(s *sound.Synth) (loudest float64) {
	second := make([]byte, 4*sound.Rate)
	for i := range testenv.Must(s.Read(second)) / 4 {
		loudest = max(loudest, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(second[4*i:])))))
	}
	return loudest
}

func TestCuesStandOutFromTheRainAndNeverClip(t *testing.T) {
	var s sound.Synth
	if s.Play(sound.Theft); peak(&s) != 0 {
		t.Error("it sounds at volume 0")
	}
	s.SetVolume(1)
	rain := peak(&s)
	s.Play(sound.Theft)
	if cue := peak(&s); rain < 0.01 || cue < 2*rain {
		t.Errorf("the rain peaks at %.3f, and a cue at %.3f", rain, cue)
	}
	for range 100 {
		s.Play(sound.Commit)
	}
	if all := peak(&s); all > 1 {
		t.Errorf("many cues peak at %.3f", all)
	}
}
