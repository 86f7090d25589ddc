// Package sound makes the game's rain, bells and cues from arithmetic.
package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/ebitengine/oto/v3"
)

// Rate is the samples in a second.
const Rate = 24_000

// Cue is a short tune, in semitones from the A above middle C.
type Cue []float64

// The cues.
var (
	Commit   = Cue{-9}
	Alert    = Cue{3, 2}
	Theft    = Cue{7, 3, 7, 3}
	Arrest   = Cue{-5, -12}
	Delivery = Cue{-2, 3, 7}
	Victory  = Cue{-9, -5, -2, 3}
	Defeat   = Cue{-2, -6, -9, -14}
)

// bell is a note that was struck so many samples ago, or is yet to be.
type bell struct {
	hertz, loudness float64
	age             int
}

const bellLife = 2 * Rate

// Synth is an endless stream of little-endian mono float32.
type Synth struct {
	mu sync.Mutex
	// level follows volume slowly, so that a change makes no click.
	volume, level float64
	hiss, rumble  float64
	dice          rand.PCG
	clock         int
	bells         []bell
	// player would stop if nothing held it.
	player *oto.Player
}

// SetVolume takes a share from 0 to 1.
func (s *Synth) SetVolume(volume float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.volume = volume
}

// Play strikes a cue's notes, one after another.
func (s *Synth) Play(cue Cue) {
	s.mu.Lock()
	defer s.mu.Unlock()
	const most = 16
	for i, note := range cue {
		if s.volume > 0 && len(s.bells) < most {
			s.bells = append(s.bells, bell{440 * math.Exp2(note/12), 0.22, -i * Rate / 7})
		}
	}
}

func (s *Synth) Read(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	gust := 1 + 0.3*math.Sin(float64(s.clock)/Rate/2.3)
	for i := 0; i+4 <= len(p); i += 4 {
		noise := float64(int64(s.dice.Uint64())) / math.MaxInt64
		s.hiss, s.rumble, s.level = s.hiss+0.3*(noise-s.hiss), s.rumble+0.012*(noise-s.rumble), s.level+0.0005*(s.volume-s.level)
		sample := gust * (0.035*s.hiss + 0.3*s.rumble)
		// A far church strikes now and then.
		if s.clock++; s.clock%(47*Rate) == 0 {
			s.bells = append(s.bells, bell{hertz: 196, loudness: 0.04})
		}
		for k := range s.bells {
			sample += s.bells[k].ring()
		}
		binary.LittleEndian.PutUint32(p[i:], math.Float32bits(float32(math.Tanh(sample)*s.level*s.level)))
	}
	s.bells = slices.DeleteFunc(s.bells, func(b bell) bool { return b.age > bellLife })
	return len(p) / 4 * 4, nil
}

func (b *bell) ring() float64 {
	if b.age++; b.age < 0 {
		return 0
	}
	t := float64(b.age) / Rate
	phase, decay := 2*math.Pi*b.hertz*t, math.Exp(-3.5*t)
	return b.loudness * min(t*200, 1) * decay * (math.Sin(phase) + 0.35*decay*math.Sin(2.76*phase))
}
