package speech_test

import (
	"math"
	"testing"

	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/tools/testenv"
)

// Whatever a program has written can be kept, read again and turned into lips.
func FuzzSpokenWAV(f *testing.F) {
	hum := make(sound.Clip, 600)
	for i := range hum {
		hum[i] = float32(math.Sin(float64(i) / 9))
	}
	testenv.Fuzz(f, [][]byte{hum.WAV(), sound.Clip{}.WAV()}, func(t *testing.T, file []byte) {
		clip, err := sound.ReadWAV(file)
		if err != nil {
			return
		}
		speech.TrackOf(clip)
		if kept, err := sound.ReadWAV(clip.WAV()); err != nil || len(kept) != len(clip) {
			t.Errorf("%d samples are read back as %d, %v", len(clip), len(kept), err)
		}
	})
}
