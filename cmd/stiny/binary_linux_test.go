package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"stiny/tools/testenv"
)

var binaryDir string

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == humanCommand {
		playAsHuman(os.Args[2], os.Args[3])
		return
	}
	binaryDir = testenv.Must(os.MkdirTemp("", "stiny-test-"))
	defer os.RemoveAll(binaryDir)
	m.Run()
}

// binary builds the program once, for the tests that need a process of its own, and returns its path.
var binary = sync.OnceValue(func() string {
	path := filepath.Join(binaryDir, "stiny")
	build := exec.Command("go", "build", "-o", path, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		panic(string(out))
	}
	return path
})
