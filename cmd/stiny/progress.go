package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"stiny/engine"
	"stiny/engine/harmless"
)

// progress is a bar on a terminal, and in a log a line now and then.
type progress struct {
	w *world
	// terminal is nil for a log. It is written to directly, since w.stderr would escape the carriage return.
	terminal *os.File
	shown    time.Time
}

func newProgress(w *world) *progress {
	stream := w.stderr
	if guarded, is := stream.(*harmless.Writer); is {
		stream = guarded.Unwrap()
	}
	file, isFile := stream.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return &progress{w: w}
	}
	return &progress{w: w, terminal: file}
}

func (p *progress) show(done, of int, spent engine.Money) {
	const width = 30
	interval := 10 * time.Second
	if p.terminal != nil {
		interval = time.Second / 10
	}
	if done < of && time.Since(p.shown) < interval {
		return
	}
	p.shown = time.Now()
	filled := width * done / max(of, 1)
	bar := fmt.Sprintf("[%s%s] %d of %d matches, %s", strings.Repeat("#", filled), strings.Repeat(".", width-filled), done, of, spent)
	if p.terminal != nil {
		_, _ = fmt.Fprint(p.terminal, "\r", bar, "  ")
	} else {
		p.w.tell("%s", bar)
	}
}

func (p *progress) end() {
	if p.terminal != nil {
		fmt.Fprintln(p.terminal)
	}
}
