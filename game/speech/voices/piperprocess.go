package voices

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"stiny/engine/fault"
	"stiny/game/sound"
)

// piperProcess is one running voice. For each line on its standard input it writes a file in dir, and says so on its
// standard error. It ends when its input does, so it cannot outlive the game even if that is killed.
type piperProcess struct {
	command *exec.Cmd
	input   io.WriteCloser
	log     io.ReadCloser
	lines   *bufio.Scanner
	dir     string
}

func startPiper(program, model string) (*piperProcess, error) {
	dir, err := os.MkdirTemp("", "stiny-piper-")
	if err != nil {
		return nil, err
	}
	p := &piperProcess{dir: dir}
	p.command = newCommand(context.Background(), program, "--model", model, "--output-dir", dir, "--sentence-silence", "0.2")
	// The library that runs the voice could otherwise report its use to its maker.
	p.command.Env = append(os.Environ(), "PYTHONUTF8=1", "ORT_DISABLE_TELEMETRY=1")
	if err := p.start(); err != nil {
		return nil, errors.Join(err, os.Remove(dir))
	}
	return p, nil
}

func (p *piperProcess) start() (err error) {
	if p.input, err = p.command.StdinPipe(); err != nil {
		return err
	}
	if p.log, err = p.command.StderrPipe(); err != nil {
		return err
	}
	p.lines = bufio.NewScanner(p.log)
	return p.command.Start()
}

// say needs a text with no line break. After an error the process must be ended.
func (p *piperProcess) say(ctx context.Context, text string) (sound.Clip, error) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	stopWatching := context.AfterFunc(ctx, p.kill)
	defer stopWatching()
	// If it has ended, its log says why.
	_, _ = io.WriteString(p.input, text+"\n")
	last := ""
	for p.lines.Scan() {
		last = p.lines.Text()
		if strings.Contains(last, ":Wrote ") {
			return p.takeFile()
		}
	}
	if ctx.Err() != nil {
		return nil, programError(p.command, ctx.Err(), "")
	}
	return nil, programError(p.command, fault.New("it ended"), last)
}

// takeFile looks in the folder, so that no path is taken from the log.
func (p *piperProcess) takeFile() (sound.Clip, error) {
	files, err := os.ReadDir(p.dir)
	if err != nil {
		return nil, err
	}
	if len(files) != 1 {
		return nil, fault.New("it did not write one file for a line")
	}
	path := filepath.Join(p.dir, files[0].Name())
	defer os.Remove(path)
	return readWAV(path)
}

// kill also closes the pipes, in case a child of the program holds them. It fails only at what has ended already.
func (p *piperProcess) kill() {
	_ = p.input.Close()
	_ = p.command.Process.Kill()
	_ = p.log.Close()
}

func (p *piperProcess) end() {
	p.kill()
	_ = p.command.Wait()
	_ = os.RemoveAll(p.dir)
}
