package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"image"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

// desktop is the real binary on an X server of its own. That is slow, so it is for a few whole journeys and for what
// needs a process, a clipboard or OpenGL. The rest of the screens' tests are in game/window.
type desktop struct {
	windowtest.Driver
	size string
	home string
	env  []string
	// program is empty for this build's.
	program string

	game   *exec.Cmd
	exited chan struct{}
}

func newDesktop(t testing.TB) *desktop { return newDesktopOf(t, "1024x640") }

func newDesktopOf(t testing.TB, size string) *desktop {
	testenv.Program(t, "xdotool")
	d := &desktop{size: size, home: filepath.Join(t.TempDir(), "Žluťoučký kůň")}
	d.Driver = windowtest.Driver{T: t, Window: xWindow{d}}
	if err := os.Mkdir(d.home, 0o755); err != nil {
		t.Fatal(err)
	}
	d.env = append(os.Environ(), "DISPLAY=:"+startXvfb(t, size), "STINY_HOME="+d.home, "STINY_OUTLINE="+d.outlinePath())
	// The picker looks for local servers, and must find only one of the test's own.
	if hasShell := strings.HasPrefix(os.Getenv("STINY_PRICES_URL"), "http://127.0.0.1:"); !hasShell {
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

// startXvfb returns the number of its display.
func startXvfb(t testing.TB, size string) string {
	server := exec.Command(testenv.Program(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size+"x24")
	announcement := testenv.Must(server.StdoutPipe())
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	line := testenv.Must(bufio.NewReader(announcement).ReadString('\n'))
	return strings.TrimSpace(line)
}

func (d *desktop) outlinePath() string { return filepath.Join(d.home, "outline.json") }

// open starts the game in a window that fills the screen, on low quality unless the arguments say otherwise.
func (d *desktop) open(args ...string) {
	if !slices.Contains(args, "--quality") {
		args = append(args, "--quality", "low")
	}
	d.launch(append(args, "--size", d.size)...)
}

// launch starts the game with just these arguments.
func (d *desktop) launch(args ...string) {
	_ = os.Remove(d.outlinePath())
	game := exec.Command(cmp.Or(d.program, binary()), args...)
	game.Env = d.env
	game.Stderr = os.Stderr
	if err := game.Start(); err != nil {
		d.T.Fatal(err)
	}
	exited := make(chan struct{})
	go func() {
		_ = game.Wait()
		close(exited)
	}()
	d.game = game
	d.exited = exited
	d.T.Cleanup(func() {
		_ = game.Process.Kill()
		<-exited
	})
}

// status waits for the game to end.
func (d *desktop) status() int {
	select {
	case <-d.exited:
	case <-time.After(time.Minute):
		d.T.Fatal("the window did not close")
	}
	return d.game.ProcessState.ExitCode()
}

// quit leaves the match whose menu or end screen is open, and then the game, which must end well.
func (d *desktop) quit() {
	d.T.Helper()
	d.Click("leave", "quit")
	if status := d.status(); status != 0 {
		d.T.Errorf("exit status %d", status)
	}
}

func (d *desktop) xdotool(args ...string) {
	command := exec.Command("xdotool", args...)
	command.Env = d.env
	if out, err := command.CombinedOutput(); err != nil {
		d.T.Fatalf("xdotool: %v: %s", err, out)
	}
}

// copy puts a text on the clipboard.
func (d *desktop) copy(text string) {
	owner := exec.Command(testenv.Program(d.T, "xclip"), "-quiet", "-selection", "clipboard")
	owner.Env = d.env
	owner.Stdin = strings.NewReader(text)
	if err := owner.Start(); err != nil {
		d.T.Fatal(err)
	}
	d.T.Cleanup(func() {
		_ = owner.Process.Kill()
		_ = owner.Wait()
	})
}

// runs lists the run folders, oldest first.
func (d *desktop) runs() []string { return windowtest.Runs(d.home) }

// xWindow is the game's window as the driver knows it: it is read from the file of its outline, and acted on by xdotool.
type xWindow struct {
	desktop *desktop
}

// xKeyNames has xdotool's names of the keys that the tests press.
var xKeyNames = map[ui.Key]string{
	ebiten.KeyControlLeft: "ctrl",
	ebiten.KeyEnter:       "Return",
	ebiten.KeyK:           "k",
	ebiten.KeyZ:           "z",
	ebiten.KeySpace:       "space",
	ebiten.KeyTab:         "Tab",
	ebiten.KeyV:           "v",
}

func (w xWindow) Look() (ui.Outline, bool) {
	time.Sleep(15 * time.Millisecond)
	var outline ui.Outline
	data, _ := os.ReadFile(w.desktop.outlinePath())
	err := json.Unmarshal(data, &outline)
	return outline, err == nil
}

func (w xWindow) Click(pixel image.Point) {
	w.desktop.xdotool("mousemove", strconv.Itoa(pixel.X), strconv.Itoa(pixel.Y), "click", "1")
}

func (w xWindow) Press(keys ...ui.Key) {
	var names []string
	for _, key := range keys {
		name, known := xKeyNames[key]
		if !known {
			w.desktop.T.Fatalf("add %v to xKeyNames", key)
		}
		names = append(names, name)
	}
	w.desktop.xdotool("key", strings.Join(names, "+"))
}

func (w xWindow) Type(text string) { w.desktop.xdotool("type", "--delay", "40", text) }

func (w xWindow) Closed() bool {
	select {
	case <-w.desktop.exited:
		return true
	default:
		return false
	}
}
