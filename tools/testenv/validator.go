package testenv

import (
	_ "embed"
	"os/exec"
	"testing"
)

//go:embed validate.js
var validateScript string

// ValidateGLB fails a test for each error that Khronos's validator finds.
func ValidateGLB(t testing.TB, paths ...string) {
	t.Helper()
	probe := exec.Command(Program(t, "node"), "-e", `require("gltf-validator")`)
	if err := probe.Run(); err != nil {
		Lack(t, "the npm package gltf-validator in NODE_PATH")
	}
	args := append([]string{"-e", validateScript}, paths...)
	faults := Run(t, "node", args...)
	if len(faults) > 0 || len(paths) == 0 {
		t.Errorf("in %d files: %s", len(paths), faults)
	}
}
