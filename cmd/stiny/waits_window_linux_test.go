package main

import (
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"
	"time"

	"stiny/ai/arena"
	"stiny/engine/district"
	"stiny/game/ui"
	"stiny/game/window"
	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

// processorTime is that of all the threads of a running process.
func processorTime(process *os.Process) time.Duration {
	// The fields are counted from the one after the program's name.
	const userField, systemField, tick = 11, 12, 10 * time.Millisecond
	_, afterName, _ := strings.Cut(read(fmt.Sprintf("/proc/%d/stat", process.Pid)), ") ")
	fields := strings.Fields(afterName)
	ticks := testenv.Must(strconv.Atoi(fields[userField])) + testenv.Must(strconv.Atoi(fields[systemField]))
	return time.Duration(ticks) * tick
}

// timeProcess has the processor time of all that a process does during a step, its work in the background too.
func timeProcess(process *os.Process, step func()) cost {
	before := processorTime(process)
	began := time.Now()
	step()
	return cost{wall: time.Since(began), cpu: processorTime(process) - before}
}

// newDesktop has the content and the maps, and its window leaves a trace.
func (t *trial) newDesktop() *desktop {
	d := newDesktopOf(t, "1280x720")
	d.program = t.program
	// Another build may lack a widget, and is given up on sooner.
	if t.program == binary() {
		d.Patience = 3 * time.Minute
	}
	d.env = append(d.env, "STINY_TRACE="+d.tracePath())
	t.furnish(d.home)
	return d
}

func (d *desktop) time(step func()) cost {
	took := timeProcess(d.game.Process, step)
	took.peakMegabytes = d.megabytes("VmHWM")
	return took
}

// timeStart opens the game, and waits for a widget.
func (d *desktop) timeStart(until ui.ID, args ...string) cost {
	if !slices.Contains(args, "--quality") {
		args = append(args, "--quality", "auto")
	}
	d.open(args...)
	return d.time(func() { d.AwaitWidget(until) })
}

// clickAtOnce leaves out the tenth of a second that xdotool sleeps after a click, which would count as the game's.
func (d *desktop) clickAtOnce(pixel image.Point) {
	d.xdotool("mousemove", strconv.Itoa(pixel.X), strconv.Itoa(pixel.Y), "click", "--delay", "0", "1")
}

// timeClick begins once the widget stands still.
func (d *desktop) timeClick(id ui.ID, until func()) cost {
	pixel := d.AwaitStill(id)
	return d.time(func() {
		d.clickAtOnce(pixel)
		until()
	})
}

// awaitPicture waits for the next picture of the scene.
func (d *desktop) awaitPicture() {
	since := time.Now()
	isNewPicture := func(line window.Trace) bool {
		return line.At.After(since) && (line.Event == window.Moving || line.Event == window.Resting)
	}
	d.Await("a picture", func() bool { return slices.ContainsFunc(d.trace(), isNewPicture) })
}

// timeAnswer waits until the words on the screen have changed.
func (d *desktop) timeAnswer(act func()) cost {
	d.look()
	before := d.Outline.Texts
	return d.time(func() {
		act()
		d.Await("other words", func() bool { return !slices.Equal(d.Outline.Texts, before) })
	})
}

func (t *trial) playInWindow() {
	const turns = 3
	title := t.ownMap().title
	d := t.newDesktop()
	t.note(wait{"Start to menu", byWindow, shortly}, title, d.timeStart("play", "--map", t.ownMap().name, "--seed", waitsSeed))
	t.note(wait{"Menu to its scene", byWindow, aJob}, title, d.time(d.awaitPicture))
	d.Click("play")
	t.note(wait{"Menu to first turn", byWindow, shortly}, title, d.timeClick("start", func() { d.AwaitWidget("commit") }))

	var commits []cost
	for range turns {
		commits = append(commits, d.timeClick("commit", func() { d.AwaitWidget("skip") }))
		d.Await("the next turn", func() bool {
			d.SkipTurn()
			return d.Offers("commit")
		})
	}
	t.note(wait{"A commit", byWindow, atOnce}, title, typical(commits))
	t.note(wait{"The forecast under the pointer", byWindow, atOnce}, title, typical(d.pointAtPlaces()))
}

func (t *trial) startForTheFirstTime() {
	t.forgetShaders()
	d := t.newDesktop()
	d.timeStart("play", "--map", t.ownMap().name, "--seed", waitsSeed)
	t.note(wait{"Menu to its scene, the first time", byWindow, aJob}, t.ownMap().title, d.time(d.awaitPicture))
}

// pointAtPlaces times the preview of a walk to each of some.
func (d *desktop) pointAtPlaces() []cost {
	const most = 7
	var costs []cost
	d.Click("overview")
	d.Await("the places", func() bool {
		_, offered := d.FirstOffered("place.")
		return offered
	})
	for _, id := range slices.Sorted(maps.Keys(d.Outline.Widgets)) {
		isLabel := strings.HasPrefix(string(id), "place.") && !strings.HasSuffix(string(id), string(ui.Spot))
		if isLabel && len(costs) < most {
			pixel := d.AwaitStill(id)
			costs = append(costs, d.timeAnswer(func() { d.xdotool("mousemove", strconv.Itoa(pixel.X), strconv.Itoa(pixel.Y)) }))
		}
	}
	if len(costs) == 0 {
		d.T.Fatalf("no place is offered among %v", d.Outline.Widgets)
	}
	return costs
}

// playCastleInWindow has one size only.
func (t *trial) playCastleInWindow() {
	if t.size == largeInput {
		t.SkipNow()
	}
	d := t.newDesktop()
	d.timeStart("play", "--game", "castle", "--seed", waitsSeed)
	t.note(wait{"Menu to its scene, in the castle", byWindow, aJob}, "the castle", d.time(d.awaitPicture))
	d.Click("play")
	dealt := d.timeClick("start", func() { d.AwaitWidget("begin") })
	t.note(wait{"Menu to the role, in the castle", byWindow, shortly}, "the castle", dealt)
}

func (t *trial) replayInWindow() {
	const timeline = "timeline" + ui.Spot
	run, title := t.usualOrLongRun()
	d := t.newDesktop()
	t.note(wait{"Start to a replay", byWindow, aJob}, title, d.timeStart("pause", "replay", t.copyOf(run)))
	d.ClickAndSee("pause", "Paused")

	middle := d.AwaitStill(timeline)
	var seeks []cost
	for _, pixels := range []int{200, -100, 150, -200, 100} {
		seeks = append(seeks, d.timeAnswer(func() { d.clickAtOnce(middle.Add(image.Pt(pixels, 0))) }))
	}
	t.note(wait{"A seek in a replay", byWindow, atOnce}, title, typical(seeks))

	d.Click("later", "inspect.ada", "ask", "add_recorded")
	t.note(wait{"Ask bots", byWindow, shortly}, title, d.timeClick("put", func() { d.See("5 of 5 answered") }))
}

func (t *trial) libraryInWindow() {
	d := t.newDesktop()
	runs := t.fillLibrary(d.home)
	t.note(wait{"Start to the library, of runs never read before", byWindow, aJob}, runs, d.timeStart("replays"))
	d.kill()
	t.note(wait{"Start to the library", byWindow, shortly}, runs, d.timeStart("replays"))
	opened := d.timeClick("replays", func() {
		d.Await("a run", func() bool {
			_, listed := d.FirstOffered("replay.")
			return listed
		})
	})
	t.note(wait{"The library's first page", byWindow, atOnce}, runs, opened)
}

func (t *trial) fetchPlaceInWindow() {
	streets := bySize(t, 9, 15)
	land := windowtest.NewLand(t, windowtest.Town(district.LatLon{Lat: 48.2, Lon: 17.1}, streets))
	d := t.newDesktop()
	d.copy("48.2, 17.1")
	d.timeStart("own_place", "--overpass", land.Hosts().Overpass, "--terrain", land.Hosts().Terrain, "--quality", "low")
	d.awaitPicture()
	d.Click("own_place", "paste")
	made := d.timeClick("make", func() { d.AwaitWidget("start") })
	t.note(wait{"Fetch a place with its heights", byWindow, aJob}, fmt.Sprintf("%d streets", 2*streets), made)
}

func (t *trial) arenaInWindow() {
	d := t.newDesktop()
	d.timeStart("arena", "--map", smallMap.name, "--quality", "low")
	d.awaitPicture()
	d.Click("arena", bySize[ui.ID](t, "seeds.20", "seeds.100"))
	played := d.timeClick("start", func() { d.AwaitWidget("listing.true") })
	t.note(wait{"An arena and its standings", byWindow, aJob}, bySize(t, "40 matches", "200 matches"), played)
}

// saveFilmInWindow has one size only, since the window makes only the default film.
func (t *trial) saveFilmInWindow() {
	if t.size == smallInput {
		t.SkipNow()
	}
	d := t.newDesktop()
	d.open("watch", "--map", smallMap.name, "--seed", waitsSeed)
	d.Await("the end of the match", func() bool {
		d.SkipTurn()
		return d.Offers("film")
	})
	d.Patience = 10 * time.Minute
	took := d.timeClick("film", func() { d.AwaitWidget("film.close") })
	d.See("The film is saved")
	t.note(wait{"Save film", byWindow, time.Minute}, "the default", took)
}

// dropMap drives the screens in this process, with nothing drawn, since xdotool cannot drop a file. So it cannot time another build.
func (t *trial) dropMap() {
	if t.program != binary() {
		t.SkipNow()
	}
	file := testenv.Content(t, t.ownMap().file)
	dropped := fstest.MapFS{filepath.Base(file): {Data: testenv.Must(os.ReadFile(file))}}
	home := windowtest.NewHome(t, &fake.Server{})
	home.Hosts.Referee = arena.Fairness
	d := home.OpenMenu(windowtest.Match{})
	d.AwaitWidget("play")
	took := timeProcess(testenv.Must(os.FindProcess(os.Getpid())), func() {
		home.Drop(dropped)
		d.AwaitWidget("start")
	})
	t.note(wait{"A dropped map", byScreens, aJob}, bySize(t, smallMap.title, "the middle of Prague"), took)
}
