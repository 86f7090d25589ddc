//go:build !linux

package gl

// trimCHeap is needed only with glibc.
func trimCHeap() {}
