//go:build !windows

package gl

// noMessages is for a system that asks nothing of the context's thread, which can then simply wait on its channel of jobs.
type noMessages struct{}

func (noMessages) announceJob() {}

func (noMessages) awaitJob() {}
