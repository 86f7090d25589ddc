package main

import (
	"path/filepath"
	"strings"
	"testing"

	"stiny/tools/testenv"
)

func TestAFilmHasTheLengthAskedFor(t *testing.T) {
	testenv.Program(t, "ffprobe")
	sh, _ := newShell(t, nil)
	var run string
	for _, game := range []string{"shadows", "castle"} {
		run = sh.summary(0, "run", "--seed", "2", "--game", game).Run
		out := filepath.Join(sh.home, "-a film: č"+game+".mp4")
		r := sh.run("film", run, "--out", out, "--size", "321x200", "--quality", "low", "--seconds", "8", "--fps", "2")
		if r.status != 0 {
			t.Fatalf("%+v", r)
		}
		const entries = "stream=width,height,color_space,duration,nb_frames"
		got := testenv.Run(t, "ffprobe", "-v", "error", "-show_entries", entries, "-of", "csv=p=0", "file:"+out)
		if strings.TrimSpace(string(got)) != "320,200,bt709,8.000000,16" {
			t.Errorf("got %s", got)
		}
	}
	t.Setenv("PATH", "")
	if r := sh.run("film", run); r.status != exitFailed || !strings.Contains(r.stderr, "ffmpeg") {
		t.Errorf("with no ffmpeg: %+v", r)
	}
}
