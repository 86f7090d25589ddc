//go:build !linux

package window

// CheckDisplay has nothing to check: Windows and macOS always have a desktop.
func CheckDisplay() error { return nil }
