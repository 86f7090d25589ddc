// Command peer draws the same city, people and camera paths with this renderer and with three.js
// in Chromium, and prints the times of docs/measurements.md. It needs npm, chromium and a display.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"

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
	mapName = flag.String("map", "", "an installed map or a file")
	frames  = flag.Int("frames", 20, "the frames of each view and quality")
	out     = flag.String("out", "peer", "the folder for the pictures, ours on the left")
)

var size = image.Pt(1280, 720)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// comparison is what both renderers draw from.
type comparison struct {
	home  content.Home
	setup engine.Setup
	stage *stage.Stage
	// dir has the page and all that it loads.
	dir string
}

func main() {
	flag.Parse()
	home := content.FindHome()
	d := must(home.Map(*mapName, nil))
	c := comparison{
		home:  home,
		setup: engine.Setup{District: d, Rules: shadows.Night()},
		stage: must(stage.New(home)),
		dir:   must(os.MkdirTemp("", "stiny-peer-")),
	}
	defer os.RemoveAll(c.dir)
	defer c.stage.Close()
	installPage(c.dir)
	c.writeCity()

	fmt.Println("| View | Quality | Stíny, ms | three.js, ms | Share | Triangles | three.js's |")
	fmt.Println("|---|---|---|---|---|---|---|")
	var theirRenderer string
	for _, view := range streets.Shots {
		if view.Unmeasured {
			continue
		}
		scenes := must(view.TimedScript()(c.setup, size, bench.WarmUpFrames+*frames))
		lastFrame := c.writeTake(scenes)
		for _, quality := range []render.Quality{render.Low, render.Medium} {
			theirs := c.printRow(view, quality)
			theirRenderer = theirs.Renderer
			lastFrame.Quality = quality
			c.saveSideBySide(fmt.Sprintf("%s-%s.png", view.Name, quality), lastFrame, theirs.PNG)
		}
	}
	fmt.Printf("\nStíny drew on %s, and three.js on %s.\n", c.stage.Renderer.Name(), theirRenderer)
}

// printRow times both renderers on a view whose take has been written.
func (c comparison) printRow(view shot.View, quality render.Quality) reply {
	ours := must(bench.Measure(c.stage, view, c.setup, quality, size, *frames))
	theirs := browse(c.dir, quality)
	theirMedian := theirs.median()
	fmt.Printf("| %s | %s | %.0f | %.0f | %.2f | %d | %d |\n",
		view.Name, quality, ours.Median, theirMedian, ours.Median/theirMedian, ours.Triangles, theirs.Triangles)
	return theirs
}

func (c comparison) saveSideBySide(name string, frame *render.Frame, theirPNG []byte) {
	ours := image.NewRGBA(image.Rectangle{Max: size})
	must(c.stage.Renderer.Draw(frame, ours))
	theirs := must(png.Decode(bytes.NewReader(theirPNG)))

	left := ours.Rect
	right := left.Add(image.Pt(size.X, 0))
	both := image.NewRGBA(left.Union(right))
	draw.Draw(both, left, ours, image.Point{}, draw.Src)
	draw.Draw(both, right, theirs, image.Point{}, draw.Src)
	check(shot.Save(filepath.Join(*out, name), both))
}
