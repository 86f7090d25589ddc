package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"stiny/engine"
)

// progress is a bar on a terminal, and in a log a line now and then.
type progress struct {
	w        *world
	terminal bool
	shown    time.Time
}

func newProgress(w *world) *progress {
	file, _ := w.stderr.(*os.File)
	return &progress{w: w, terminal: file != nil && term.IsTerminal(int(file.Fd()))}
}

func (p *progress) show(done, of int, spent engine.Money) {
	const width = 30
	if done < of && time.Since(p.shown) < map[bool]time.Duration{true: time.Second / 10, false: 10 * time.Second}[p.terminal] {
		return
	}
	p.shown = time.Now()
	filled := width * done / max(of, 1)
	bar := fmt.Sprintf("[%s%s] %d of %d matches, %s", strings.Repeat("#", filled), strings.Repeat(".", width-filled), done, of, spent)
	if p.terminal {
		_, _ = fmt.Fprint(p.w.stderr, "\r", bar, "  ")
	} else {
		p.w.tell("%s", bar)
	}
}

func (p *progress) end() {
	if p.terminal {
		fmt.Fprintln(p.w.stderr)
	}
}
