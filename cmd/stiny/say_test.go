package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"stiny/assets/content"
	"stiny/game/settings"
	"stiny/tools/testenv"
)

func TestSayWritesAFileThatOtherProgramsRead(t *testing.T) {
	testenv.Program(t, "espeak-ng")
	t.Setenv("STINY_PIPER", "")
	s, server := newShell(t, nil)
	path := filepath.Join(s.home, "line.wav")
	if said := s.run("say", "--as", "zofie", "--lang", "cs", "--place", "fire", "--out", path, "Dobrý", "večer."); said.status != 0 {
		t.Fatal(said.stderr)
	}
	entries := "stream=codec_name,sample_rate,channels,duration"
	probed := testenv.Run(t, "ffprobe", "-v", "error", "-show_entries", entries, "-of", "csv=p=0", path)
	if !regexp.MustCompile(`^pcm_s16le,24000,2,[23]\.`).Match(probed) || len(server.Traffic()) > 0 {
		t.Errorf("the file is %s, after %d requests", probed, len(server.Traffic()))
	}

	s.run("say", "--voices", "gemini", "--out", path, "Good evening.")
	if ledger := s.run("ledger").stdout; !strings.Contains(ledger, "gemini-3.8-flash-lite-tts") {
		t.Errorf("the ledger says %s", ledger)
	}
}

func TestVoicesAndSayExplainWhatIsMissing(t *testing.T) {
	s, server := newShell(t, nil)
	t.Setenv("PATH", "")
	t.Setenv("STINY_PIPER", "")
	t.Setenv("GEMINI_API_KEY", "")
	t.Setenv("GOOGLE_API_KEY", "")
	out := "--out=" + filepath.Join(s.home, "line.wav")
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"voices"}, 0, "`stiny voices install` gets it"},
		{[]string{"voices", "install", "--dry-run"}, 0, "GPL-3.0"},
		{[]string{"voices", "install"}, exitFailed, "needs Python"},
		{[]string{"price", "tts"}, 0, "gemini-3.8-flash-tts"},
		{[]string{"say", out, "Hello."}, exitFailed, "no voice could say it"},
		{[]string{"say", out, "--as", "Žofie", "Hello."}, exitFailed, "no voice could say it"},
		{[]string{"say", out, "--voices", "gemini", "Hello."}, exitFailed, "there is no Gemini key"},
		{[]string{"say", out, "--as", "nobody", "Hello."}, exitUsage, `no character called "nobody"`},
		{[]string{"say", out, "--tension", "NaN", "Hello."}, exitUsage, "from 0 to 1"},
		{[]string{"say", out, "?!"}, exitUsage, "no words"},
	} {
		if got := s.run(c.args...); got.status != c.status || !strings.Contains(got.stdout+got.stderr, c.says) {
			t.Errorf("%q: %+v", c.args, got)
		}
	}
	if len(server.Traffic()) > 0 {
		t.Errorf("a server was asked: %s", server.Traffic())
	}
}

func TestSayNamesVoicesThatAreOffAsTheCause(t *testing.T) {
	s, _ := newShell(t, nil)
	silence := func(stored *settings.Settings) { stored.Window.Voices = settings.NoVoices }
	if err := settings.Change(content.Home(s.home), silence); err != nil {
		t.Fatal(err)
	}
	expectRefusal(s, "the voices are off", "say", "--out", filepath.Join(s.home, "line.wav"), "Hello.")
}
