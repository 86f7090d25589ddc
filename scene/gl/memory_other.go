//go:build !linux

package gl

// These are needed only with glibc.

func fixMmapThreshold() {}

func trimCHeap() {}
