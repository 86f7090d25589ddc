// Command dist builds the archives and Debian packages of a release. Its arguments, such as
// linux/amd64, choose among the platforms.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"stiny/game/icon"
)

const (
	programName    = "stiny"
	programPackage = "./cmd/stiny"
)

var allPlatforms = []string{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64"}

func main() {
	outFolder := flag.String("out", "dist", "the folder to write in")
	flag.Parse()
	platforms := allPlatforms
	if flag.NArg() > 0 {
		platforms = flag.Args()
	}
	version := outputOf(exec.Command("git", "log", "-1", "--format=0.0.%cd.%h", "--date=format:%Y%m%d%H%M"))
	check(os.MkdirAll(*outFolder, 0o755))
	for _, name := range platforms {
		system, arch, _ := strings.Cut(name, "/")
		target := platform{system: system, arch: arch}
		for file, data := range target.packages(version) {
			path := filepath.Join(*outFolder, file)
			check(os.WriteFile(path, data, 0o644))
			fmt.Printf("%x  %s\n", sha256.Sum256(data), path)
		}
	}
}

// platform holds values of GOOS and GOARCH.
type platform struct {
	system, arch string
}

// packages returns what is published for the platform.
func (p platform) packages(version string) files {
	program := p.buildProgram()
	documents := p.documents()
	system := strings.Replace(p.system, "darwin", "macos", 1)
	name := fmt.Sprintf("stiny-%s-%s-%s", version, system, p.arch)
	switch p.system {
	case "windows":
		contents := documents.with(files{programName + ".exe": program})
		return files{name + ".zip": contents.under(name).zip()}
	case "darwin":
		contents := documents.with(macOSBundle(program, version))
		return files{name + ".tar.gz": contents.under(name).tarGz()}
	default:
		contents := documents.with(files{programName: program})
		debName := fmt.Sprintf("stiny_%s_%s.deb", version, p.arch)
		return files{
			name + ".tar.gz": contents.under(name).tarGz(),
			debName:          debianPackage(program, documents, version, p.arch),
		}
	}
}

func (p platform) buildProgram() []byte {
	// Optimising these SDKs takes minutes, and they only wait for the network.
	const plainOpenAI = "-gcflags=github.com/openai/openai-go/...=-N -l"
	const plainAnthropic = "-gcflags=github.com/anthropics/anthropic-sdk-go/...=-N -l"
	folder := must(os.MkdirTemp("", "stiny-dist-"))
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, programName)
	p.runGo("build", "-buildvcs=auto", "-trimpath", "-ldflags=-s -w", plainOpenAI, plainAnthropic, "-o", path, programPackage)
	return must(os.ReadFile(path))
}

// runGo returns what the go command prints when it works for the platform.
func (p platform) runGo(args ...string) string {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.arch)
	return outputOf(command)
}

func outputOf(command *exec.Cmd) string {
	command.Stderr = os.Stderr
	output := must(command.Output())
	return strings.TrimSpace(string(output))
}

func iconPNG(side int) []byte {
	var file bytes.Buffer
	check(png.Encode(&file, icon.Of(side)))
	return file.Bytes()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
