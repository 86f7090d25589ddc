package main

import (
	"context"
	"io"
	"strings"
	"testing"

	"stiny/assets/content"
)

func TestCtrlCEndsACommandAndIsCalledAnInterrupt(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := sh.summary(0, classic()...).Run
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	// Nothing is ever typed here.
	keyboard, typist := io.Pipe()
	defer typist.Close()
	for _, args := range [][]string{{"key", "gemini"}, {"chances", run}, {"story", run, "--brief", "--chances"}} {
		var stderr strings.Builder
		status := execute(args, &world{ctx: ctx, home: content.Home(sh.home), stdin: keyboard, stdout: io.Discard, stderr: &stderr})
		if status != exitPaused || !strings.Contains(stderr.String(), "interrupted") {
			t.Errorf("%v: status %d, and %q", args, status, stderr.String())
		}
	}
}
