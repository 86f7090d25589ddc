package terrain

import (
	"runtime"
	"sync"
)

// inParallel does a job for each index below a count, on all cores. Each must write only what is its own.
func inParallel(count int, job func(index int)) {
	const batch = 512
	workers := runtime.GOMAXPROCS(0)
	var working sync.WaitGroup
	for worker := range workers {
		working.Go(func() {
			for first := worker * batch; first < count; first += workers * batch {
				for index := first; index < min(first+batch, count); index++ {
					job(index)
				}
			}
		})
	}
	working.Wait()
}
