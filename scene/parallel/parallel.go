// Package parallel spreads the building of a scene over all cores. Each job must write only what is its own, so that the result is the
// same on any number of them.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For does a small job for each index below a count.
func For(count int, job func(index int)) {
	const batch = 256
	var taken atomic.Int64
	var working sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		working.Go(func() {
			for {
				end := int(taken.Add(batch))
				if end-batch >= count {
					return
				}
				for index := end - batch; index < min(end, count); index++ {
					job(index)
				}
			}
		})
	}
	working.Wait()
}

// Do does some large jobs at once.
func Do(jobs ...func()) {
	var working sync.WaitGroup
	for _, job := range jobs {
		working.Go(job)
	}
	working.Wait()
}
