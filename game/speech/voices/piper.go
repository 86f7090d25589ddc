package voices

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"stiny/engine/fault"
	"stiny/game/sound"
)

// piperVariable names a Piper of the user's own.
const piperVariable = "STINY_PIPER"

// Piper is a neural speech program on this machine. It takes seconds to load a voice, so each is kept running.
type Piper struct {
	// Dir has its voices, and the program unless STINY_PIPER names one.
	Dir string

	running map[string]*piperProcess
}

// Name is what a user knows it by.
func (*Piper) Name() string { return "Piper" }

// environmentDir is the Python environment that holds the program.
func (p *Piper) environmentDir() string { return filepath.Join(p.Dir, "piper") }

func (p *Piper) inEnvironment(program string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(p.environmentDir(), "Scripts", program+".exe")
	}
	return filepath.Join(p.environmentDir(), "bin", program)
}

// program is never looked for on the path, where a tool for mice has the same name.
func (p *Piper) program() string {
	if own := os.Getenv(piperVariable); own != "" {
		return own
	}
	return p.inEnvironment("piper")
}

func (p *Piper) modelPath(voice string) string { return filepath.Join(p.Dir, voice+modelSuffix) }

// Voices lists those of [PiperVoices] whose files are there.
func (p *Piper) Voices(context.Context) ([]Voice, error) {
	if !isInstalled(p.program()) {
		if os.Getenv(piperVariable) != "" {
			return nil, fault.New("%s names no program", piperVariable)
		}
		return nil, nil
	}
	var voices []Voice
	for _, known := range PiperVoices {
		model, modelErr := os.Stat(p.modelPath(known.Name))
		_, configErr := os.Stat(filepath.Join(p.Dir, known.Name+configSuffix))
		if modelErr == nil && configErr == nil {
			voice := known.Voice
			voice.Version = fmt.Sprint(model.Size(), model.ModTime().Unix())
			voices = append(voices, voice)
		}
	}
	return voices, nil
}

// Record starts the voice if it is not running. One that fails is ended, and started afresh for the next line.
func (p *Piper) Record(ctx context.Context, request Request) (sound.Clip, error) {
	isFirst := len(p.running) == 0
	process, err := p.start(request.Voice.Name)
	if err != nil {
		return nil, err
	}
	clip, err := process.say(ctx, request.Text)
	if err != nil {
		process.end()
		delete(p.running, request.Voice.Name)
		return nil, err
	}
	if isFirst {
		p.startOthers(ctx, request.Voice)
	}
	return clip, nil
}

// startOthers lets the rest of a language's voices load while the first line is heard.
func (p *Piper) startOthers(ctx context.Context, first Voice) {
	// A voice that cannot be started says why when it is needed.
	voices, _ := p.Voices(ctx)
	for _, voice := range voices {
		if voice.Language == first.Language {
			_, _ = p.start(voice.Name)
		}
	}
}

func (p *Piper) start(voice string) (*piperProcess, error) {
	if process := p.running[voice]; process != nil {
		return process, nil
	}
	process, err := startPiper(p.program(), p.modelPath(voice))
	if err != nil {
		return nil, err
	}
	if p.running == nil {
		p.running = map[string]*piperProcess{}
	}
	p.running[voice] = process
	return process, nil
}

// Close ends every voice.
func (p *Piper) Close() {
	for _, process := range p.running {
		process.end()
	}
	p.running = nil
}
