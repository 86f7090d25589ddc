//go:build !linux

package gl

// These are needed only with glibc.

func mapBlocksFrom(int32) {}

func trimCHeap() {}
