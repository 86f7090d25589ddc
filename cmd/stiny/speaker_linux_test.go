package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"stiny/game/sound"
	"stiny/tools/testenv"
)

// plugInSpeaker gives the game a sound device that plays to nowhere, at the pace of a real one. It is ALSA's plug-in for files, on a
// pipe. What it returns becomes true once there has been more than silence.
func (d *desktop) plugInSpeaker() (heard *atomic.Bool) {
	folder := d.T.TempDir()
	pipePath := filepath.Join(folder, "sound")
	if err := syscall.Mkfifo(pipePath, 0o600); err != nil {
		d.T.Fatal(err)
	}
	device := fmt.Sprintf("pcm.default { type file; slave.pcm { type null }; file %q; format raw }", pipePath)
	d.env = append(d.env, "ALSA_CONFIG_PATH="+testenv.Write(d.T, filepath.Join(folder, "alsa.conf"), device))

	// Opened for writing too, it does not end when a game does.
	pipe := testenv.Must(os.OpenFile(pipePath, os.O_RDWR, 0))
	d.T.Cleanup(func() { _ = pipe.Close() })
	heard = &atomic.Bool{}
	go listen(pipe, heard)
	return heard
}

// listen returns when the pipe is closed.
func listen(pipe io.Reader, heard *atomic.Bool) {
	const readsPerSecond, bytesPerFrame = 50, 8
	samples := make([]byte, bytesPerFrame*sound.Rate/readsPerSecond)
	for range time.Tick(time.Second / readsPerSecond) {
		if _, err := io.ReadFull(pipe, samples); err != nil {
			return
		}
		if slices.Max(samples) > 0 {
			heard.Store(true)
		}
	}
}

// hasSpoken reports whether the game has had the system's voice say something.
func (d *desktop) hasSpoken() bool {
	spoken, _ := os.ReadDir(filepath.Join(d.home, "cache", "speech"))
	return len(spoken) > 0
}
