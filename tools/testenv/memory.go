package testenv

import (
	"runtime"
	"runtime/debug"
	"time"
)

// Allocated returns the bytes that some work asks for.
func Allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// PeakMegabytes returns the most memory that the process holds during some work.
func PeakMegabytes(work func()) (peak float64) {
	debug.FreeOSMemory()
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		peak = max(peak, float64(stats.Sys-stats.HeapReleased)/1e6)
		select {
		case <-done:
			return peak
		case <-time.After(5 * time.Millisecond):
		}
	}
}
