// Command peer draws the same city, people and camera paths with this renderer and with three.js
// in Chromium, and prints the times of docs/measurements.md. It needs npm, chromium and a display.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/bench"
	"stiny/game/shadows/streets"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/render"
)

var (
	place  = flag.String("map", "", "an installed map or a file")
	frames = flag.Int("frames", 20, "the frames of each view and quality")
	out    = flag.String("out", "peer", "the folder for the pictures, ours on the left")

	size = image.Pt(1280, 720)
	//go:embed page.html
	page []byte
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// reply is what the page sends back.
type reply struct {
	Error, Renderer string
	Triangles       int
	Milliseconds    []float64
	PNG             []byte
}

// browse has the page draw the take that is in a folder.
func browse(dir string, quality render.Quality) reply {
	replies, routes := make(chan reply, 1), http.NewServeMux()
	routes.Handle("GET /", http.FileServer(http.Dir(dir)))
	routes.HandleFunc("POST /reply", func(_ http.ResponseWriter, request *http.Request) {
		var r reply
		must(0, json.NewDecoder(request.Body).Decode(&r))
		replies <- r
	})
	server := httptest.NewServer(routes)
	defer server.Close()
	ctx, stop := context.WithTimeout(context.Background(), 15*time.Minute)
	// ANGLE's OpenGL back end draws with the same driver as the game.
	browser := exec.CommandContext(ctx, "chromium", "--no-sandbox", "--no-first-run", "--user-data-dir="+must(os.MkdirTemp(dir, "profile")), "--disable-background-networking",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--use-gl=angle", "--use-angle=gl", "--ignore-gpu-blocklist", "--disable-gpu-watchdog", "--window-size=400,300", "--app="+server.URL+"/page.html?"+string(quality))
	browser.Cancel = func() error { return browser.Process.Signal(syscall.SIGTERM) }
	must(0, browser.Start())
	var r reply
	select {
	case r = <-replies:
	case <-ctx.Done():
		r.Error = "it never answered"
	}
	stop()
	if _ = browser.Wait(); r.Error != "" {
		must(0, errors.New("the page failed: "+r.Error))
	}
	return r
}

func sideBySide(name string, ours *image.RGBA, theirs []byte) {
	both := image.NewRGBA(image.Rect(0, 0, 2*size.X, size.Y))
	draw.Draw(both, ours.Rect, ours, image.Point{}, draw.Src)
	draw.Draw(both, ours.Rect.Add(image.Pt(size.X, 0)), must(png.Decode(bytes.NewReader(theirs))), image.Point{}, draw.Src)
	must(0, shot.Save(filepath.Join(*out, name+".png"), both))
}

func main() {
	flag.Parse()
	home, dir := content.FindHome(), must(os.MkdirTemp("", "stiny-peer-"))
	defer os.RemoveAll(dir)
	must(exec.Command("npm", "install", "--silent", "--prefix", dir, "three@0.188.0").Output())
	must(0, os.WriteFile(filepath.Join(dir, "page.html"), page, 0o644))
	g, s := engine.Setup{District: must(home.Map(*place, nil)), Rules: shadows.Night()}, must(stage.New(home))
	defer s.Close()
	writeCity(dir, home, g.District)
	fmt.Println("| View | Quality | Stíny, ms | three.js, ms | Share | Triangles | three.js's |\n|---|---|---|---|---|---|---|")
	var theirs reply
	for _, angle := range streets.Shots {
		last := writeTake(dir, home, s, must(angle.Script(g, size, bench.WarmUpFrames+*frames)))
		for _, quality := range []render.Quality{render.Low, render.Medium} {
			ours := must(bench.Measure(s, angle, g, quality, size, *frames))
			theirs = browse(dir, quality)
			var took []time.Duration
			for _, ms := range theirs.Milliseconds[bench.WarmUpFrames:] {
				took = append(took, time.Duration(ms*float64(time.Millisecond)))
			}
			median, picture := bench.TimesOf(took).Median, image.NewRGBA(image.Rectangle{Max: size})
			fmt.Printf("| %s | %s | %.0f | %.0f | %.2f | %d | %d |\n", angle.Name, quality, ours.Median, median, ours.Median/median, ours.Triangles, theirs.Triangles)
			last.Quality = quality
			must(s.Renderer.Draw(last, picture))
			sideBySide(fmt.Sprint(angle.Name, "-", quality), picture, theirs.PNG)
		}
	}
	fmt.Printf("\nStíny drew on %s, and three.js on %s.\n", s.Renderer.Name(), theirs.Renderer)
}
