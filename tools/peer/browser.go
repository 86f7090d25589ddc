package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"stiny/game/bench"
	"stiny/scene/render"
)

//go:embed page.html
var page []byte

// reply is what the page sends back.
type reply struct {
	Error, Renderer string
	Triangles       int
	// Milliseconds has the time of each frame, and PNG the picture of the last.
	Milliseconds []float64
	PNG          []byte
}

// median leaves out the same first frames as our own measure does.
func (r reply) median() float64 {
	var durations []time.Duration
	for _, milliseconds := range r.Milliseconds[bench.WarmUpFrames:] {
		durations = append(durations, time.Duration(milliseconds*float64(time.Millisecond)))
	}
	return bench.TimesOf(durations).Median
}

// installPage puts the page and three.js in a folder.
func installPage(dir string) {
	check(exec.Command("npm", "install", "--silent", "--prefix", dir, "three@0.188.0").Run())
	check(os.WriteFile(filepath.Join(dir, "page.html"), page, 0o644))
}

// browse has the page draw the take that is in a folder.
func browse(dir string, quality render.Quality) reply {
	replies := make(chan reply, 1)
	server := servePage(dir, replies)

	ctx, stop := context.WithTimeout(context.Background(), 15*time.Minute)
	browser := startBrowser(ctx, dir, server.URL+"/page.html?"+string(quality))
	var answer reply
	select {
	case answer = <-replies:
	case <-ctx.Done():
		answer.Error = "it never answered"
	}
	stop()
	// It has been told to end, so its status says nothing.
	_ = browser.Wait()
	server.Close()
	if answer.Error != "" {
		log.Fatal("the page failed: ", answer.Error)
	}
	return answer
}

func servePage(dir string, replies chan<- reply) *httptest.Server {
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServer(http.Dir(dir)))
	routes.HandleFunc("POST /reply", func(_ http.ResponseWriter, request *http.Request) {
		var answer reply
		check(json.NewDecoder(request.Body).Decode(&answer))
		replies <- answer
	})
	return httptest.NewServer(routes)
}

// startBrowser opens a page with a fresh profile, until the context ends.
func startBrowser(ctx context.Context, dir, url string) *exec.Cmd {
	profile := must(os.MkdirTemp(dir, "profile"))
	browser := exec.CommandContext(ctx, "chromium",
		"--no-sandbox", "--no-first-run", "--user-data-dir="+profile,
		// It reaches nothing but the page's server.
		"--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		// ANGLE's OpenGL back end draws with the same driver as the game.
		"--use-gl=angle", "--use-angle=gl", "--ignore-gpu-blocklist", "--disable-gpu-watchdog",
		"--window-size=400,300", "--app="+url,
	)
	browser.Cancel = func() error { return browser.Process.Signal(syscall.SIGTERM) }
	check(browser.Start())
	return browser
}
