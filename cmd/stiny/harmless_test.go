package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode"

	"stiny/tools/fake"
	"stiny/tools/testenv"
)

const (
	// commanding would clear a terminal, colour it and reverse the rest of the line.
	commanding = "\x1b[2J\u009b31m\u202egnp\u2066"
	// ordinaryWriting has a joiner and a right-to-left word, which must come through unchanged.
	ordinaryWriting = "👩\u200d🚀שלום"
)

func checkHarmless(t *testing.T, where, text string) {
	t.Helper()
	at := strings.IndexFunc(text, func(r rune) bool {
		return r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	})
	if at >= 0 {
		t.Errorf("%s holds %.40q", where, text[at:])
	}
}

func TestNoNameOrReplyCommandsTheTerminalOrReordersAReport(t *testing.T) {
	words := commanding + ordinaryWriting
	quoted := testenv.Must(json.Marshal(words))
	reply := fmt.Sprintf(`{"action": {"type": "wait"}, "message": %s, "diary": %[1]s}`, quoted)
	sh, _ := newShell(t, func(fake.Request) fake.Reply { return fake.Reply{Text: reply, Revision: words} })
	out := filepath.Join(sh.home, words)
	if runtime.GOOS == "windows" {
		// Windows allows no escape character in a folder's name.
		out = strings.ReplaceAll(out, "\x1b", "")
	}
	name := "a\u202eb" + ordinaryWriting
	rules := testenv.Write(t, filepath.Join(sh.home, "rules.toml"), "turns = 2")
	entry := testenv.Write(t, filepath.Join(sh.home, "tournament.toml"), fmt.Sprintf(
		"matches = 1\nrules_file = %q\n[[player]]\nname = %q\nplay = %q\n[[player]]\nname = 'bot'\nplay = 'bot:greedy'\n",
		rules, name, flashLite))
	if r := sh.run("arena", entry, "--out", out); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	run := filepath.Dir(testenv.Must(filepath.Glob(filepath.Join(sh.home, "*", "runs", "*", "protocol.json")))[0])

	for _, args := range [][]string{
		{"arena", entry, "--out", out},
		{"arena", entry, "--out", out, "--json"},
		{"story", run},
		{"story", run, "--json"},
		{"story", run, "--brief"},
		{"verify", run, "--json"},
		{"verify", filepath.Join(out, "nothing")},
		{words},
	} {
		r := sh.run(args...)
		checkHarmless(t, fmt.Sprintf("%q", args), r.stdout+r.stderr)
		if !strings.Contains(r.stdout+r.stderr, ordinaryWriting) {
			t.Errorf("%q lost ordinary writing: %+v", args, r)
		}
	}

	for _, file := range []string{"results.csv", "report.md", "report.html"} {
		checkHarmless(t, file, read(out, file))
		if !strings.Contains(read(out, file), ordinaryWriting) {
			t.Errorf("%s lost ordinary writing", file)
		}
	}
	diaries := ""
	for _, diary := range testenv.Must(filepath.Glob(filepath.Join(sh.home, "*", "runs", "*", "diaries", "*.md"))) {
		diaries += read(diary)
	}
	checkHarmless(t, "a diary", diaries)
	if !strings.Contains(diaries, ordinaryWriting) {
		t.Error("the diaries lost ordinary writing")
	}

	if got := sh.summary(0, "verify", run); got.Run != run {
		t.Errorf("JSON changed the folder's name to %q", got.Run)
	}
	if !strings.Contains(read(run, "events.jsonl"), "\u202egnp") {
		t.Error("the events do not hold what was said")
	}
}
