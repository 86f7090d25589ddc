package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"stiny/assets/content"
	"stiny/game/session"
	"stiny/tools/testenv"
)

// outcome runs a command of the real binary, and returns its status and all that it printed.
func (s shell) outcome(command *exec.Cmd) (int, string) {
	command.Env = append(command.Environ(), "STINY_HOME="+s.home)
	out, _ := command.CombinedOutput()
	return command.ProcessState.ExitCode(), string(out)
}

func TestAMatchThatFillsTheDiskIsResumedWhole(t *testing.T) {
	sh, _ := newShell(t, nil)
	want := sh.summary(0, "run", "--game", "castle", "--seed", "1")
	for _, room := range []string{"20000", "33000", "45000"} {
		dir := filepath.Join(sh.home, room)
		args := []string{"--fsize=" + room, binary(), "run", "--game", "castle", "--seed", "1", "--out", dir}
		status, out := sh.outcome(exec.Command(testenv.Program(t, "prlimit"), args...))
		explained := strings.Contains(out, "file too large") && strings.Contains(out, "stiny resume")
		if status != exitFailed || !explained || sh.summary(0, "resume", dir).StateHash != want.StateHash {
			t.Errorf("with room for %s bytes: %d, %s", room, status, out)
		}
	}
}

func TestAReadOnlyHomeIsNamedAndItsRunsStillOpen(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := sh.summary(0, classic()...).Run
	testenv.Run(t, "chmod", "-R", "a=rX", sh.home, filepath.Dir(binary()))
	testenv.Run(t, "chmod", "a+x", filepath.Dir(sh.home), filepath.Dir(filepath.Dir(sh.home)))
	defer testenv.Run(t, "chmod", "-R", "u+w", sh.home, filepath.Dir(binary()))
	cases := []struct {
		args   []string
		status int
	}{
		{args: []string{"run"}, status: exitFailed},
		{args: []string{"arena"}, status: exitFailed},
		{args: []string{"ledger", "--match-cap", "1"}, status: exitFailed},
		{args: []string{"verify", run}},
		{args: []string{"story", run}},
	}
	for _, c := range cases {
		command := exec.Command(binary(), c.args...)
		if os.Getuid() == 0 {
			command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		status, out := sh.outcome(command)
		explained := strings.Contains(out, "permission denied") && strings.Count(out, "\n") == 1
		if status != c.status || status != 0 && !explained {
			t.Errorf("%v: %d, %s", c.args, status, out)
		}
	}
}

func TestEachDamagedFileOfARunIsNamedOrMadeAgain(t *testing.T) {
	sh, _ := newShell(t, nil)
	want := sh.summary(0, classic()...)
	derived := []string{"state.json", "diaries/ada.md"}
	for _, name := range append([]string{"protocol.json", "district.json", "record.jsonl", "events.jsonl"}, derived...) {
		remade := slices.Contains(derived, name)
		whole := read(want.Run, name)
		damaged := whole[:len(whole)/3] + "\x00\x00\n{" + whole[len(whole)/2:]
		testenv.Write(t, filepath.Join(want.Run, name), damaged)
		if listed := len(session.OpenLibrary(content.Home(sh.home)).Runs); remade && listed != 1 {
			t.Errorf("with a damaged %s the run is not listed", name)
		}
		r := sh.run("resume", want.Run)
		mended := r.status == 0 && read(want.Run, name) == whole
		refused := r.status == exitFailed && strings.Contains(r.stderr, name) && read(want.Run, name) == damaged
		if remade && !mended || !remade && !refused {
			t.Errorf("%s: %+v", name, r)
		}
		testenv.Write(t, filepath.Join(want.Run, name), whole)
	}
	testenv.Write(t, filepath.Join(want.Run, "protocol.json"), `{"format": 2, "game": 7}`)
	for _, command := range []string{"verify", "resume", "story", "replay"} {
		if r := sh.run(command, want.Run); r.status != exitFailed || !strings.Contains(r.stderr, "run format 2") {
			t.Errorf("%s: %+v", command, r)
		}
	}
}

func TestAStrangersRunIsOnlyData(t *testing.T) {
	theirs := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("the stranger's server was asked for %s", r.URL)
	}))
	defer theirs.Close()
	sh, model := newShell(t, nil)
	dir := sh.summary(exitPaused, classic("--seat", "ada="+flashLite, "--budget", "0.016")...).Run
	asked := len(model.Requests())
	clean := read(dir, "protocol.json")
	edit := func(player string) {
		named := fmt.Sprintf(`"endpoint": %q, "base_url": %[1]q, "player": %s, "was"`, theirs.URL, testenv.Must(json.Marshal(player)))
		edited := strings.Replace(clean, `"player"`, named, 1)
		edited = strings.Replace(edited, `"live_research": false`, `"live_research": true`, 1)
		testenv.Write(t, filepath.Join(dir, "protocol.json"), edited)
	}
	for _, player := range []string{flashLite + "?base_url=" + theirs.URL, "openai:" + theirs.URL + "/x", "gemini:../../x"} {
		edit(player)
		if sh.run("resume", dir, "--budget", "1").status != exitFailed {
			t.Errorf("it seated %s", player)
		}
	}
	edit(flashLite + "?prompt=" + testenv.Write(t, filepath.Join(sh.home, "private.txt"), "a private note"))
	before := sh.ledger().Used
	d := newDesktop(t)
	d.open("replay", dir)
	d.ClickAndSee("later", "Turn 2 of 28")
	readable := sh.run("story", dir).status == 0 && sh.run("verify", dir).status == 0
	if !readable || len(model.Requests()) != asked || sh.ledger().Used != before {
		t.Errorf("reading it made %d requests", len(model.Requests())-asked)
	}
	const warning = "stiny: It goes on with gemini-3.5-flash-lite, under a cap of $1.00"
	if r := sh.run("resume", dir, "--budget", "1"); r.status != 0 || !strings.HasPrefix(r.stderr, warning) {
		t.Errorf("resuming it: %+v", r)
	}
	if strings.Contains(fmt.Sprint(model.Requests()), "a private note") {
		t.Error("a file that the run names was sent")
	}
	elsewhere := t.TempDir()
	if err := errors.Join(os.RemoveAll(filepath.Join(dir, "diaries")), os.Symlink(elsewhere, filepath.Join(dir, "diaries"))); err != nil {
		t.Fatal(err)
	}
	if r := sh.run("resume", dir); !strings.Contains(r.stderr, "diaries is a link") || len(testenv.Must(os.ReadDir(elsewhere))) > 0 {
		t.Errorf("with a link: %+v", r)
	}
}

func TestWithoutOpenGL33ThePicturesAreRefusedAndAMatchStillRuns(t *testing.T) {
	sh, _ := newShell(t, nil)
	t.Setenv("MESA_GL_VERSION_OVERRIDE", "2.1")
	shot := exec.Command(binary(), "shot", "--out", filepath.Join(sh.home, "a.png"))
	if status, out := sh.outcome(shot); status != exitFailed || !strings.Contains(out, "cannot start OpenGL 3.3") {
		t.Errorf("%d, %s", status, out)
	}
	if status, out := sh.outcome(exec.Command(binary(), classic()...)); status != 0 {
		t.Errorf("%d, %s", status, out)
	}
}
