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
