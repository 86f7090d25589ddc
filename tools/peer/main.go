// Command peer draws the same streets, people and camera paths with this renderer and with three.js in Chromium, and prints the times of
// docs/measurements.md. The page follows the renderer's own [render.Plan], so both draw the same detail with the same effects. It needs
// Linux, npm, chromium and a display.
package main

import (
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"stiny/assets/content"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/bench"
	"stiny/game/shadows/streets"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/city"
	"stiny/scene/render"
)

var (
	mapName   = flag.String("map", "", "an installed map or a file")
	frames    = flag.Int("frames", 6, "the frames of each view and quality")
	width     = flag.Int("width", 1280, "in pixels")
	height    = flag.Int("height", 720, "in pixels")
	views     = flag.String("views", "overview,street,chase", "a list")
	qualities = flag.String("qualities", "low,medium", "a list")
	out       = flag.String("out", "peer", "the folder for the pictures, ours on the left")
)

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
	setup engine.Setup
	size  image.Point
	stage *stage.Stage
	// world is built a second time, since the stage's is emptied as it is loaded.
	world *render.World
	// models has that of each body that the stage has loaded.
	models map[*render.Body]*model.Model
	// dir has the page and all that it loads.
	dir string
}

func main() {
	flag.Parse()
	if min(*frames, *width, *height) < 1 {
		log.Fatal("-frames, -width and -height must each be at least 1")
	}
	chosenViews, chosenQualities := chooseViews(), chooseQualities()
	c := newComparison()
	defer os.RemoveAll(c.dir)
	defer c.stage.Close()
	installPage(c.dir)
	pictures := c.writePictures()

	fmt.Println("| View | Quality | Stíny, ms | three.js, ms | Share | Processor's share | Triangles | three.js's | Draws | three.js's |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|---|")
	var pairs []image.Image
	var theirRenderer string
	for _, view := range chosenViews {
		for _, quality := range chosenQualities {
			ours := c.writeTake(view, quality, pictures)
			theirs := c.printRow(view, quality)
			theirRenderer = theirs.Renderer
			pairs = append(pairs, saveSideBySide(fmt.Sprintf("%s-%s.png", view.Name, quality), ours, theirs.PNG))
		}
	}
	saveSheet(pairs, len(chosenQualities))
	fmt.Printf("\nStíny drew on %s, and three.js on %s.\n", c.stage.Renderer.Name(), theirRenderer)
}

func chooseViews() (chosen []shot.View) {
	for name := range strings.SplitSeq(*views, ",") {
		i := slices.IndexFunc(streets.Shots, func(view shot.View) bool { return string(view.Name) == name })
		if i < 0 {
			log.Fatalf("the pursuit has no view %q", name)
		}
		chosen = append(chosen, streets.Shots[i])
	}
	return chosen
}

func chooseQualities() (chosen []render.Quality) {
	for name := range strings.SplitSeq(*qualities, ",") {
		if !slices.Contains(render.Qualities, render.Quality(name)) {
			log.Fatalf("the quality %q is none of %v", name, render.Qualities)
		}
		chosen = append(chosen, render.Quality(name))
	}
	return chosen
}

func newComparison() comparison {
	home := content.FindHome()
	d := must(home.Map(*mapName, nil))
	c := comparison{
		setup:  engine.Setup{District: d, Rules: shadows.Night()},
		size:   image.Pt(*width, *height),
		stage:  must(stage.New(home)),
		world:  city.Build(d, home.Material).World,
		models: map[*render.Body]*model.Model{},
		dir:    must(os.MkdirTemp("", "stiny-peer-")),
	}
	c.world.Scans = home
	c.stage.Renderer.OnLoadBody = c.keepModel
	return c
}

// printRow times both renderers on a view whose take has been written.
// The processor's time holds on a busy machine, as the clock's does not. Ours is a mean that includes the frames of the warm-up.
func (c comparison) printRow(view shot.View, quality render.Quality) reply {
	// The garbage of the take is no part of a frame.
	debug.FreeOSMemory()
	before := processorTime(os.Getpid())
	ours := must(bench.Measure(c.stage, view, c.setup, quality, c.size, *frames))
	ourWork := (processorTime(os.Getpid()) - before) / time.Duration(bench.WarmUpFrames+*frames)

	theirs := browse(c.dir)
	theirMedian := theirs.median()
	theirWork := theirs.work / time.Duration(*frames)
	fmt.Printf("| %s | %s | %.0f | %.0f | %.2f | %.2f (%d / %d ms) | %d | %d | %d | %d |\n",
		view.Name, quality, ours.Median, theirMedian, ours.Median/theirMedian,
		ourWork.Seconds()/theirWork.Seconds(), ourWork.Milliseconds(), theirWork.Milliseconds(),
		ours.Triangles, theirs.Triangles, ours.DrawCalls, theirs.DrawCalls)
	return theirs
}
