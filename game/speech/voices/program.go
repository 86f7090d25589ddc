package voices

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"stiny/engine"
	"stiny/engine/fault"
	"stiny/game/sound"
)

// longestWait is how long a program may take over a line.
const longestWait = time.Minute

// newCommand is killed when ctx ends, and opens no console.
func newCommand(ctx context.Context, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	// A program's own child could otherwise hold its pipes open.
	command.WaitDelay = time.Second
	hideConsole(command)
	return command
}

// run gives a command its input, and returns what it prints.
func run(command *exec.Cmd, input string) (string, error) {
	var complaints bytes.Buffer
	command.Stdin = strings.NewReader(input)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", programError(command, err, complaints.String())
	}
	return string(output), nil
}

// programError quotes the last line of a program's complaints.
func programError(command *exec.Cmd, err error, complaints string) error {
	const longest = 200
	complaints = strings.TrimSpace(complaints)
	last := complaints[strings.LastIndexByte(complaints, '\n')+1:]
	if last == "" {
		return fault.New("%s failed (%w)", filepath.Base(command.Path), err)
	}
	return fault.New("%s failed (%w): %s", filepath.Base(command.Path), err, engine.Clip(last, longest))
}

// recordToFile runs a command that reads a text on standard input, and writes a WAV file at a path.
func recordToFile(ctx context.Context, text string, commandFor func(ctx context.Context, path string) *exec.Cmd) (sound.Clip, error) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	dir, err := os.MkdirTemp("", "stiny-speech-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "line.wav")
	if _, err := run(commandFor(ctx, path), text+"\n"); err != nil {
		return nil, err
	}
	return readWAV(path)
}

// ask runs a program with no input, and returns what it prints.
func ask(ctx context.Context, program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	return run(newCommand(ctx, program, args...), "")
}

func isInstalled(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}
