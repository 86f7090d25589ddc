//go:build !linux

package game

// checkDisplay has nothing to check: Windows and macOS always have a desktop.
func checkDisplay() error { return nil }
