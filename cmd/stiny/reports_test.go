package main

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/assets/content"
	"stiny/game/settings"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

func TestAStoryTellsEveryTurnAndQuotesWordsAsText(t *testing.T) {
	sh, _ := newShell(t, func(fake.Request) fake.Reply {
		return fake.Reply{Text: `{"action": {"type": "wait"}, "message": "<b>Here\n## Turn 99", "diary": "Žluťoučký\u001b[2J"}`}
	})
	got := sh.summary(0, classic("--seat", "ada=ollama:small")...)
	page := sh.run("story", got.Run).stdout
	if len(regexp.MustCompile(`(?m)^## Turn`).FindAllString(page, -1)) != got.Turns || strings.Count(page, `\<b\>Here`) != got.Turns ||
		strings.Count(page, "> Žluťoučký") != got.Turns || strings.Contains(page, "\x1b") || !strings.Contains(page, "ollama:small") {
		t.Errorf("after %d turns it prints %s", got.Turns, page)
	}
	paused := sh.summary(exitPaused, classic("--detectives", flashLite, "--budget", "0")...)
	if r := sh.run("story", paused.Run); r.status != 0 || !strings.HasPrefix(r.stdout, "# ") || strings.Contains(r.stdout, "## Turn") {
		t.Errorf("before the first turn: %+v", r)
	}
}

func TestTheDoctorNamesWhatIsWrongAndBuysNothing(t *testing.T) {
	sh, model := newShell(t, nil)
	says := func(r result, rows ...string) {
		t.Helper()
		for _, row := range rows {
			if !regexp.MustCompile(`(?m)^` + row).MatchString(r.stdout) {
				t.Errorf("no %q in %+v", row, r)
			}
		}
	}
	says(sh.run("doctor"), `ok +ledger +\$0.00 of`, "ok +gemini +a key is in the environment, and it offers 1", "ok +openai",
		"ok +anthropic", "ok +openrouter", "ok +ollama +no key", "ok +lmstudio +no key", "ok +prices +from models.dev")
	var asked atomic.Int32
	refusing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked.Add(1)
		http.Error(w, "Unknown key "+plantedKey, http.StatusUnauthorized)
	}))
	defer refusing.Close()
	t.Setenv("OPENAI_BASE_URL", refusing.URL)
	testenv.Write(t, settings.Path(content.Home(sh.home)), "cap = 1")
	says(sh.run("doctor", "--offline"), "ok +openai")
	if asked.Load() > 0 {
		t.Error("it asked while offline")
	}
	r := sh.run("doctor")
	says(r, `FAILED +settings .*unknown key "cap"`, `FAILED +openai .*\[key\].*check OPENAI_API_KEY`)
	if r.status != exitFailed || len(model.Requests()) > 0 {
		t.Errorf("got %+v", r)
	}
}
