// Package testenv finds what some tests need from the machine: real content,
// programs, OpenGL. A test that lacks something is skipped by name, unless
// STINY_TEST_ALL is set, in which case it fails.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Lack skips or fails a test for want of something.
func Lack(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("STINY_TEST_ALL") != "" {
		t.Fatalf("this test needs %s", what)
	}
	t.Skipf("needs %s", what)
}

// Content returns the path of a file in the folder STINY_TEST_CONTENT.
func Content(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("STINY_TEST_CONTENT")
	if dir == "" {
		Lack(t, "real content in STINY_TEST_CONTENT")
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// Program returns the path of a program.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Lack(t, "the program "+name)
	}
	return path
}

// Must returns a value, and ends the test run on an error in its set-up.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Glob returns the files of STINY_TEST_CONTENT that match a pattern, of which
// there must be some.
func Glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths := Must(filepath.Glob(Content(t, pattern)))
	if len(paths) == 0 {
		t.Fatalf("no content matches %s", pattern)
	}
	return paths
}

// Run runs a program, and returns what it printed.
func Run(t testing.TB, name string, args ...string) []byte {
	t.Helper()
	command := exec.Command(Program(t, name), args...)
	command.Stderr = t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", name, err, out)
	}
	return out
}

// Write makes a file and its folder, and returns its path.
func Write[Data string | []byte](t testing.TB, path string, data Data) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
