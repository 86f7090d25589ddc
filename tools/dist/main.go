// Command dist builds the archives and Debian packages of a release. Its arguments, such as
// linux/amd64, choose among the platforms.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"image/png"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"stiny/game/icon"
)

var platforms = []string{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64"}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// target is one platform.
type target struct{ system, arch string }

func (t target) run(program string, args ...string) string {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch), os.Stderr
	return strings.TrimSpace(string(must(command.Output())))
}

func (t target) program() []byte {
	folder := must(os.MkdirTemp("", "stiny-dist-"))
	defer os.RemoveAll(folder)
	// Optimising that SDK takes minutes, and it only waits for the network.
	t.run("go", "build", "-buildvcs=auto", "-trimpath", "-ldflags=-s -w", "-gcflags=github.com/openai/openai-go/...=-N -l", "-o", filepath.Join(folder, "stiny"), "./cmd/stiny")
	return must(os.ReadFile(filepath.Join(folder, "stiny")))
}

// papers are the manual, and the licences of all that is in the program.
func (t target) papers() files {
	var licences bytes.Buffer
	modules := t.run("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./cmd/stiny") + "\nGo " + t.run("go", "env", "GOROOT")
	for _, module := range slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n"))) {
		name, dir, _ := strings.Cut(module, " ")
		for _, entry := range must(os.ReadDir(dir)) {
			if slices.ContainsFunc([]string{"LICEN", "COPYING", "NOTICE"}, func(s string) bool { return strings.HasPrefix(strings.ToUpper(entry.Name()), s) }) && !entry.IsDir() {
				fmt.Fprintf(&licences, "==== %s, %s\n\n%s\n\n", name, entry.Name(), must(os.ReadFile(filepath.Join(dir, entry.Name()))))
			}
		}
	}
	all, names := files{"THIRD-PARTY.txt": licences.Bytes()}, []string{"README.md", "CHANGELOG.md", "LICENSE"}
	for _, name := range slices.Concat(names, must(fs.Glob(os.DirFS("."), "docs/*.md")), must(fs.Glob(os.DirFS("."), "docs/pictures/*"))) {
		all[name] = must(os.ReadFile(name))
	}
	return all
}

func iconFile(side int) []byte {
	var file bytes.Buffer
	must(0, png.Encode(&file, icon.Of(side)))
	return file.Bytes()
}

// packages returns what is published for the platform.
func (t target) packages(version string) files {
	program, papers, name := t.program(), t.papers(), fmt.Sprintf("stiny-%s-%s-%s", version, strings.Replace(t.system, "darwin", "macos", 1), t.arch)
	switch t.system {
	case "windows":
		return files{name + ".zip": papers.with(files{"stiny.exe": program}).under(name).zip()}
	case "darwin":
		return files{name + ".tar.gz": papers.with(bundle(program, version)).under(name).tarGz()}
	}
	return files{
		name + ".tar.gz": papers.with(files{"stiny": program}).under(name).tarGz(),
		fmt.Sprintf("stiny_%s_%s.deb", version, t.arch): deb(program, papers, version, t.arch),
	}
}

func main() {
	out := flag.String("out", "dist", "the folder to write in")
	flag.Parse()
	if flag.NArg() > 0 {
		platforms = flag.Args()
	}
	version := target{}.run("git", "log", "-1", "--format=0.0.%cd.%h", "--date=format:%Y%m%d%H%M")
	must(0, os.MkdirAll(*out, 0o755))
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		for name, data := range (target{system, arch}).packages(version) {
			must(0, os.WriteFile(filepath.Join(*out, name), data, 0o644))
			fmt.Printf("%x  %s\n", sha256.Sum256(data), filepath.Join(*out, name))
		}
	}
}
