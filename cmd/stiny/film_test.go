package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/assets/content"
	"stiny/engine/record"
	"stiny/game/film"
	"stiny/game/games"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/game/story"
	"stiny/tools/testenv"
)

func TestAFilmHasTheLengthAskedFor(t *testing.T) {
	testenv.Program(t, "ffprobe")
	sh, _ := newShell(t, nil)
	var run string
	for game, quality := range map[string]string{"shadows": "auto", "castle": "low"} {
		run = sh.summary(0, "run", "--seed", "2", "--game", game).Run
		out := filepath.Join(sh.home, "-a film: č"+game+".mp4")
		r := sh.run("film", run, "--out", out, "--size", "321x200", "--quality", quality, "--seconds", "8", "--fps", "2", "--no-chances")
		if r.status != 0 {
			t.Fatalf("%+v", r)
		}
		const entries = "stream=codec_type,width,height,color_space,duration,nb_frames"
		got := testenv.Run(t, "ffprobe", "-v", "error", "-show_entries", entries, "-of", "csv=p=0", "file:"+out)
		if !strings.HasPrefix(strings.Join(strings.Fields(string(got)), " "), "video,320,200,bt709,8.000000,16 audio,8.0") {
			t.Errorf("got %s", got)
		}
		if subtitles := read(sh.home, "-a film: č"+game+".srt"); !strings.Contains(subtitles, "--> 00:00:08,000\n[The ") {
			t.Errorf("the subtitles are %q", subtitles)
		}
	}
	t.Setenv("PATH", "")
	if r := sh.run("film", run); r.status != exitFailed || !strings.Contains(r.stderr, "ffmpeg") {
		t.Errorf("with no ffmpeg: %+v", r)
	}
}

// heardLines has no voice, and keeps what it is asked to say.
type heardLines []speech.Line

func (h *heardLines) Record(_ context.Context, line speech.Line) sound.Clip {
	*h = append(*h, line)
	return nil
}

func TestAFilmOfSomeTurnsHasAllTheirWordsInTheirSpeakersMouths(t *testing.T) {
	sh, _ := newShell(t, nil)
	for _, game := range games.All {
		run := sh.summary(0, "run", "--seed", "2", "--game", string(game.Game)).Run
		var heard heardLines
		cut := testenv.Must(film.Prepare(t.Context(), film.Order{
			Format:            film.Format{Size: film.Usual.Size, Rate: 1, Seconds: 600},
			Replay:            testenv.Must(session.OpenReplay(run)),
			Transcript:        testenv.Must(record.ReadTranscript(run)),
			Account:           game.Account,
			NewCutter:         game.CutFilm,
			Voices:            &heard,
			Turns:             &story.Turns{First: 1, Last: 2},
			MayBeShorter:      true,
			StoredChancesOnly: true,
		}))
		said := 0
		for _, event := range storedEvents(t, run) {
			author := event.Fact.Speaker + event.Fact.Author
			if event.Turn > 2 || author == "" || event.Fact.Text == "" {
				continue
			}
			said++
			isThat := func(line speech.Line) bool {
				return string(line.Speaker) == author && line.Text == event.Fact.Text
			}
			if !slices.ContainsFunc(heard, isThat) {
				t.Errorf("%s: nobody says %+v", game.Game, event)
			}
		}
		if lines, unvoiced := cut.Lines(); said == 0 || lines != said || unvoiced != said || cut.Seconds == 600 {
			t.Errorf("%s: %d s have %d lines, %d unvoiced, of the %d that were said", game.Game, cut.Seconds, lines, unvoiced, said)
		}
	}
}

func TestAFilmPaysForVoicesOnlyAtTheFlagAndSaysIfItHasNone(t *testing.T) {
	sh, server := newShell(t, nil)
	home := content.Home(sh.home)
	t.Setenv("PATH", "")
	t.Setenv("STINY_PIPER", "")
	if err := settings.Change(home, func(s *settings.Settings) { s.Window.Voices = settings.GeminiVoices }); err != nil {
		t.Fatal(err)
	}
	command := filmCommand{Turns: "1", Seconds: new(20), FPS: 1, NoChances: true}
	command.Folder = sh.summary(0, "run", "--seed", "2").Run
	prepare := func() string {
		var stderr strings.Builder
		w := &world{ctx: t.Context(), home: home, stderr: &stderr}
		testenv.Must(command.prepare(w, testenv.Must(command.order(w))))
		return stderr.String()
	}
	if told := prepare(); !strings.Contains(told, "no voice could say") || len(server.Traffic()) > 0 {
		t.Errorf("it says %q, after %v", told, server.Traffic())
	}
	command.Voices = settings.GeminiVoices
	if told := prepare(); strings.Contains(told, "no voice") || len(server.Traffic()) == 0 {
		t.Errorf("with the flag it says %q, after %v", told, server.Traffic())
	}
	if r := sh.run("film", command.Folder, "--turns", "99"); r.status != exitUsage || !strings.Contains(r.stderr, "no turn 99") {
		t.Errorf("with a turn too many: %+v", r)
	}
}
