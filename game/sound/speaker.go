package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"
)

// Connect plays the synth on the default sound device, once in a process. With no
// device it does nothing.
func (s *Synth) Connect() {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   Rate,
		ChannelCount: 1,
		Format:       oto.FormatFloat32LE,
		BufferSize:   60 * time.Millisecond,
	})
	if err != nil {
		return
	}
	<-ready
	player := device.NewPlayer(s)
	// A cue is heard only after what has been read ahead, so that is kept to an eighth of a second.
	player.SetBufferSize(bytesPerSample * Rate / 8)
	player.Play()

	s.mu.Lock()
	defer s.mu.Unlock()
	s.player = player
}
