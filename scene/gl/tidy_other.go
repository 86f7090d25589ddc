//go:build !linux

package gl

func tidy() {}
