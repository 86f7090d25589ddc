package voices

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"stiny/assets/web"
	"stiny/engine"
)

// What is installed, and from where.
const (
	// PiperPackage is Python's. It is under the GPL, which is one reason why it stays a separate program.
	PiperPackage      = "piper-tts==1.8.0"
	PiperLicence      = "GPL-3.0-or-later"
	PiperPackageBytes = 230e6
	// PiperPublisher is one revision of the voices' repository, since later ones replace some voices.
	PiperPublisher = "https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413"
)

// A voice is two files.
const modelSuffix, configSuffix = ".onnx", ".onnx.json"

// Pin is what a file must be.
type Pin struct {
	Bytes  int64
	SHA256 string
}

// PiperVoice is one that the game can use.
type PiperVoice struct {
	Voice
	// Folder is where its publisher has it. It is empty for a voice that the user must fetch.
	Folder        string
	Licence       string
	Model, Config Pin
}

const publicRecordings = "made from recordings in the public domain"

// PiperVoices lists them.
var PiperVoices = []PiperVoice{
	{
		Voice:   Voice{Name: "en_US-john-medium", Language: engine.English},
		Folder:  "en/en_US/john/medium",
		Licence: publicRecordings,
		Model:   Pin{63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"},
		Config:  Pin{4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"},
	},
	{
		Voice:   Voice{Name: "en_US-ljspeech-medium", Language: engine.English, Woman: true},
		Folder:  "en/en_US/ljspeech/medium",
		Licence: publicRecordings,
		Model:   Pin{63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"},
		Config:  Pin{4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"},
	},
	{
		Voice:   Voice{Name: "en_GB-cori-high", Language: engine.English, Woman: true},
		Folder:  "en/en_GB/cori/high",
		Licence: publicRecordings,
		Model:   Pin{114_219_352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"},
		Config:  Pin{4963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"},
	},
	{Voice: Voice{Name: "cs_CZ-jirka-medium", Language: engine.Czech}},
}

// Lacks reports whether the program has yet to be installed, and lists the voices that are missing or damaged.
func (p *Piper) Lacks() (program bool, voices []PiperVoice) {
	for _, voice := range PiperVoices {
		path := filepath.Join(p.Dir, voice.Name)
		isWhole := voice.Config.matches(path+configSuffix) && voice.Model.matches(path+modelSuffix)
		if voice.Folder != "" && !isWhole {
			voices = append(voices, voice)
		}
	}
	return os.Getenv(piperVariable) == "" && !isInstalled(p.program()), voices
}

// MissingHalves lists the files that would complete a voice which is added by hand. A browser may save one under another name.
func (p *Piper) MissingHalves() (paths []string) {
	for _, voice := range PiperVoices {
		model := p.modelPath(voice.Name)
		config := filepath.Join(p.Dir, voice.Name+configSuffix)
		_, modelErr := os.Stat(model)
		_, configErr := os.Stat(config)
		switch {
		case voice.Folder != "":
			// Installing mends these.
		case modelErr == nil && configErr != nil:
			paths = append(paths, config)
		case modelErr != nil && configErr == nil:
			paths = append(paths, model)
		}
	}
	return paths
}

// Install gets what is lacking: the program by Python's pip, and the voices from a server that has the publisher's folders.
// It tells onStep of each thing that it begins. A voice that fails costs only that voice.
func (p *Piper) Install(ctx context.Context, server string, onStep func(name string)) error {
	if err := os.MkdirAll(p.Dir, 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(p.Dir, ".lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return err
	}
	if !locked {
		return errors.New("another process is installing the voices; wait for it")
	}
	defer lock.Close()

	lacksProgram, voices := p.Lacks()
	if lacksProgram {
		onStep(PiperPackage)
		if err := p.installProgram(ctx); err != nil {
			return fmt.Errorf("cannot install Piper: %w", err)
		}
	}
	var failures []error
	for _, voice := range voices {
		onStep(voice.Name)
		if err := p.installVoice(ctx, server, voice); err != nil {
			failures = append(failures, fmt.Errorf("cannot install %s: %w", voice.Name, err))
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return errors.Join(failures...)
}

// installProgram leaves nothing behind if it fails, so that half a Piper is never taken for a whole one.
func (p *Piper) installProgram(ctx context.Context) error {
	python, err := findPython(ctx)
	if err != nil {
		return err
	}
	if _, err = run(newCommand(ctx, python, "-I", "-m", "venv", "--clear", p.environmentDir()), ""); err != nil {
		err = fmt.Errorf("%w; on Debian and Ubuntu, install python3-venv", err)
	} else {
		// With only built packages, nothing that is downloaded runs during the installation.
		pip := []string{"-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary", ":all:", PiperPackage}
		_, err = run(newCommand(ctx, p.inEnvironment("python"), pip...), "")
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(p.environmentDir()))
	}
	return nil
}

// findPython tries each name, since Windows has stand-ins that only advertise it.
func findPython(ctx context.Context) (string, error) {
	for _, name := range []string{"python3", "python", "py"} {
		if _, err := ask(ctx, name, "-I", "-c", "import sys; sys.exit(sys.version_info < (3, 9))"); err == nil {
			return name, nil
		}
	}
	return "", errors.New("it needs Python 3.9 or later, and none is on the path")
}

func (p *Piper) installVoice(ctx context.Context, server string, voice PiperVoice) error {
	address := strings.TrimSuffix(server, "/") + "/" + voice.Folder + "/" + voice.Name
	path := filepath.Join(p.Dir, voice.Name)
	if err := voice.Model.download(ctx, address+modelSuffix, path+modelSuffix); err != nil {
		return err
	}
	return voice.Config.download(ctx, address+configSuffix, path+configSuffix)
}

// download goes on where an earlier one stopped, and gives the file its name only once it has been checked.
func (pin Pin) download(ctx context.Context, address, path string) error {
	if pin.matches(path) {
		return nil
	}
	partial := path + ".part"
	if err := web.Download(ctx, address, partial, pin.Bytes, func(int) {}); err != nil {
		return err
	}
	if !pin.matches(partial) {
		return errors.Join(fmt.Errorf("%s does not have its hash, and was dropped", filepath.Base(path)), os.Remove(partial))
	}
	return os.Rename(partial, path)
}

func (pin Pin) matches(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return err == nil && fmt.Sprintf("%x", hash.Sum(nil)) == pin.SHA256
}
