package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"stiny/assets/content"
	"stiny/engine/harmless"
	"stiny/game/film"
)

// progress is a bar on a terminal, and in a log a line now and then.
type progress struct {
	w *world
	// terminal is nil for a log. It is written to directly, since w.stderr would escape the carriage return.
	terminal *os.File

	mu    sync.Mutex
	shown time.Time
	// step is that of the map that is being made.
	step content.MapStep
	// width is that of the unfinished line on the terminal, or 0.
	width int
}

func newProgress(w *world) *progress { return &progress{w: w, terminal: terminalOf(w.stderr)} }

// terminalOf returns the terminal that a stream leads to, or nil.
func terminalOf(stream io.Writer) *os.File {
	if guarded, is := stream.(*harmless.Writer); is {
		stream = guarded.Unwrap()
	}
	file, isFile := stream.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	return file
}

// showMatches tells of a tournament.
func (p *progress) showMatches(done, of int, spent string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if done >= of || p.isDue() {
		p.draw(float64(done)/float64(max(of, 1)), fmt.Sprintf("%d of %d matches, %s", done, of, spent))
	}
}

var mapStepWords = map[content.MapStep]string{
	content.FetchingMap:    "fetching the map",
	content.ReadingMap:     "reading the map",
	content.PlacingPlaces:  "laying out the places",
	content.ReadingHeights: "reading the heights",
}

// showMap tells of a map that is being made.
func (p *progress) showMap(now content.MapProgress) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Step != p.step || p.isDue() {
		p.step = now.Step
		p.draw(now.Done, fmt.Sprintf("%3.0f%% %s", 100*now.Done, mapStepWords[now.Step]))
	}
}

// showImport tells of a folder of content that is being installed.
func (p *progress) showImport(now content.Progress) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.terminal != nil || p.isDue() {
		p.draw(float64(now.Done)/float64(now.Total), fmt.Sprintf("%d of %d items, %s", now.Done, now.Total, now.Group))
	}
}

// showPhotos tells of the photographs of a run.
func (p *progress) showPhotos(done, of int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if done >= of || p.terminal != nil || p.isDue() {
		p.draw(float64(done)/float64(of), fmt.Sprintf("%d of %d photographs", done, of))
	}
}

// showFilm tells how many frames of a film are done.
func (p *progress) showFilm(done int, format film.Format) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if done == format.Frames() || p.isDue() {
		p.draw(float64(done)/float64(format.Frames()), fmt.Sprintf("%d of %d seconds are shot", done/format.Rate, format.Seconds))
	}
}

// showPlayouts tells a terminal how far the chances have been worked out. A log is told nothing, since they take only seconds.
func (p *progress) showPlayouts(share float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.terminal != nil && p.isDue() {
		p.draw(share, "bots are playing on")
	}
}

func (p *progress) isDue() bool {
	interval := 10 * time.Second
	if p.terminal != nil {
		interval = time.Second / 10
	}
	return time.Since(p.shown) >= interval
}

func (p *progress) draw(share float64, words string) {
	const cells = 30
	p.shown = time.Now()
	filled := min(max(int(cells*share), 0), cells)
	line := fmt.Sprintf("[%s%s] %s", strings.Repeat("#", filled), strings.Repeat(".", cells-filled), words)
	if p.terminal == nil {
		p.w.tell("%s", line)
		return
	}
	p.width = max(p.width, len(line))
	_, _ = fmt.Fprintf(p.terminal, "\r%-*s", p.width, line)
}

// end leaves the bar on the terminal.
func (p *progress) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.width > 0 {
		fmt.Fprintln(p.terminal)
	}
	p.width = 0
}

// erase takes the bar off the terminal, to make room for a line. It comes back when there is news.
func (p *progress) erase() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.width > 0 {
		_, _ = fmt.Fprintf(p.terminal, "\r%*s\r", p.width, "")
	}
	p.width = 0
}
