package main

import (
	"context"
	"embed"
	"encoding/json"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"syscall"
	"time"

	"stiny/game/bench"
)

//go:embed page
var page embed.FS

// reply is what the page sends back.
type reply struct {
	Error, Renderer      string
	Triangles, DrawCalls int
	// Milliseconds has the time of each frame, and PNG the picture of the last.
	Milliseconds []float64
	PNG          []byte
	// work is the processor time that the browser took for the frames that count.
	work time.Duration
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
	check(os.CopyFS(dir, page))
}

// browse has the page draw the take that is in a folder.
func browse(dir string) reply {
	replies := make(chan reply, 1)
	// The page marks the start and the end of the frames that count.
	marks := make(chan time.Duration, 2)
	server := servePage(dir, replies, marks)

	ctx, stop := context.WithTimeout(context.Background(), 15*time.Minute)
	browser := startBrowser(ctx, dir, server.URL+"/page/")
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
	began := <-marks
	answer.work = <-marks - began
	return answer
}

func servePage(dir string, replies chan<- reply, marks chan<- time.Duration) *httptest.Server {
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServer(http.Dir(dir)))
	routes.HandleFunc("POST /mark", func(http.ResponseWriter, *http.Request) {
		// The browser is this process's child, and nothing else here is at work.
		marks <- processorTime(os.Getpid())
	})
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
