package window_test

import (
	"path/filepath"
	"testing"

	"stiny/game/locale"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

func TestTheEndScreenBeginsAFilmThatCanBeCancelledAndSaysIfFFmpegIsMissing(t *testing.T) {
	ffmpeg := testenv.Program(t, "ffmpeg")
	home := newHome(t)
	d := home.OpenMatch(windowtest.Match{Rules: "classic", Seed: 1, Human: "ada", Players: bothTeams("bot:greedy")})
	d.EndAllTurns()

	t.Setenv("PATH", "")
	d.Click("film")
	d.SeeWhole("ffmpeg, which was not found")
	d.Click("film.close")

	// This window has no stage, so the shooting never gets under way.
	t.Setenv("PATH", filepath.Dir(ffmpeg))
	d.Click("film")
	d.See(locale.Fill("film.shooting", locale.Args{}))
	d.Click("film.cancel")
	d.AwaitWidget("again")
	if left := testenv.Must(filepath.Glob(filepath.Join(home.Runs()[0], "*film*"))); len(left) > 0 {
		t.Errorf("%v are left", left)
	}
}
