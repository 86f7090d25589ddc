package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

var binaryDir string

func TestMain(m *testing.M) {
	binaryDir = testenv.Must(os.MkdirTemp("", "stiny-test-"))
	defer os.RemoveAll(binaryDir)
	m.Run()
}

var binary = sync.OnceValue(func() string {
	path := filepath.Join(binaryDir, "stiny")
	build := exec.Command("go", "build", "-o", path, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		panic(string(out))
	}
	return path
})

// desktop is the real binary on an X server of its own. The test reads the
// screen from the window's outline, and acts only by pointer and keys.
type desktop struct {
	t       testing.TB
	size    string
	home    string
	env     []string
	game    *exec.Cmd
	exited  chan struct{}
	outline ui.Outline
}

func newDesktop(t testing.TB) *desktop { return newDesktopOf(t, "1024x640") }

func newDesktopOf(t testing.TB, size string) *desktop {
	testenv.Program(t, "xdotool")
	server := exec.Command(testenv.Program(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size+"x24")
	announcement := testenv.Must(server.StdoutPipe())
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	display := strings.TrimSpace(testenv.Must(bufio.NewReader(announcement).ReadString('\n')))
	d := &desktop{t: t, size: size, home: filepath.Join(t.TempDir(), "Žluťoučký kůň")}
	if err := os.Mkdir(d.home, 0o755); err != nil {
		t.Fatal(err)
	}
	d.env = append(os.Environ(), "DISPLAY=:"+display, "STINY_HOME="+d.home, "STINY_OUTLINE="+filepath.Join(d.home, "outline.json"))
	// The picker looks for local servers, and must find only one of the test's own.
	if !strings.HasPrefix(os.Getenv("STINY_PRICES_URL"), "http://127.0.0.1:") {
		models := httptest.NewServer(&fake.Server{})
		t.Cleanup(models.Close)
		for name, value := range fake.Environment(models.URL, plantedKey) {
			d.env = append(d.env, name+"="+value)
		}
	}
	// There is neither a sound device nor a keyring.
	nowhere := filepath.Join(d.home, "nothing")
	d.env = append(d.env, "PULSE_SERVER=unix:"+nowhere, "ALSA_CONFIG_PATH="+os.DevNull, "DBUS_SESSION_BUS_ADDRESS=unix:path="+nowhere)
	return d
}

func (d *desktop) open(args ...string) {
	if !slices.Contains(args, "--quality") {
		args = append(args, "--quality", "low")
	}
	d.launch(append(args, "--size", d.size)...)
}

func (d *desktop) launch(args ...string) {
	_ = os.Remove(filepath.Join(d.home, "outline.json"))
	game, exited := exec.Command(binary(), args...), make(chan struct{})
	game.Env, game.Stderr = d.env, os.Stderr
	if err := game.Start(); err != nil {
		d.t.Fatal(err)
	}
	go func() {
		_ = game.Wait()
		close(exited)
	}()
	d.game, d.exited = game, exited
	d.t.Cleanup(func() {
		_ = game.Process.Kill()
		<-exited
	})
}

// status waits for the game to end.
func (d *desktop) status() int {
	select {
	case <-d.exited:
	case <-time.After(time.Minute):
		d.t.Fatal("the window did not close")
	}
	return d.game.ProcessState.ExitCode()
}

func (d *desktop) await(what string, met func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(40 * time.Second); ; time.Sleep(15 * time.Millisecond) {
		data, _ := os.ReadFile(filepath.Join(d.home, "outline.json"))
		d.outline = ui.Outline{}
		if json.Unmarshal(data, &d.outline) == nil && met() {
			return
		}
		if time.Now().After(deadline) {
			d.t.Fatalf("waited in vain for %s; the screen says %q", what, d.outline.Texts)
		}
	}
}

func (d *desktop) offers(id ui.ID) bool {
	_, offered := d.outline.Widgets[id]
	return offered
}

func (d *desktop) says(words string) bool {
	return strings.Contains(strings.Join(d.outline.Texts, " "), words)
}

func (d *desktop) sees(words string) {
	d.t.Helper()
	d.await(fmt.Sprintf("%q", words), func() bool { return d.says(words) })
}

func (d *desktop) xdotool(args ...string) {
	command := exec.Command("xdotool", args...)
	command.Env = d.env
	if out, err := command.CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool: %v: %s", err, out)
	}
}

// click waits until a widget has stood still for a moment, and then until the game has taken the click.
func (d *desktop) click(id ui.ID) {
	d.t.Helper()
	var spots []string
	d.await(string(id), func() bool {
		spots = append(spots, fmt.Sprint(d.outline.Widgets[id]))
		return d.offers(id) && len(spots) > 6 && len(slices.Compact(slices.Clone(spots[len(spots)-6:]))) == 1
	})
	at, before := d.outline.Widgets[id], d.outline.Clicks
	d.xdotool("mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y), "click", "1")
	d.await("the click on "+string(id), func() bool {
		select {
		case <-d.exited:
			return true
		default:
			return d.outline.Clicks > before
		}
	})
}

// runs lists the run folders, oldest first.
func (d *desktop) runs() []string {
	return testenv.Must(filepath.Glob(filepath.Join(d.home, "runs", "*")))
}
