// Package parallel spreads work over the cores. Results come out in the order of their items. Each job must write only what is its own,
// so that the outcome is the same on any number of cores.
package parallel

import (
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
)

// mostAhead bounds the memory of the results that wait for their turn, however many cores there are.
const mostAhead = 16

// Map works on a few items ahead of the one that it yields, each on a goroutine of its own. The items are
// taken on the caller's goroutine. No work goes on once the loop over the results has ended.
func Map[Item, Result any](items iter.Seq[Item], work func(Item) Result) iter.Seq[Result] {
	ahead := min(2*runtime.GOMAXPROCS(0), mostAhead)
	return func(yield func(Result) bool) {
		var queue []chan Result
		next := func() Result {
			result := <-queue[0]
			queue = queue[1:]
			return result
		}
		defer func() {
			for len(queue) > 0 {
				next()
			}
		}()

		for item := range items {
			result := make(chan Result, 1)
			go func() { result <- work(item) }()
			queue = append(queue, result)
			if len(queue) > ahead && !yield(next()) {
				return
			}
		}
		for len(queue) > 0 {
			if !yield(next()) {
				return
			}
		}
	}
}

// MapSlice is [Map] for many small pieces of work.
func MapSlice[Item, Result any](items []Item, work func(Item) Result) []Result {
	results := make([]Result, len(items))
	For(len(items), func(i int) { results[i] = work(items[i]) })
	return results
}

// For does a small job for each index below a count. A few are all done on the caller's goroutine.
func For(count int, job func(index int)) {
	// batch is about how many are worth a goroutine.
	const batch = 256
	var taken atomic.Int64
	work := func() {
		for {
			start := int(taken.Add(batch)) - batch
			if start >= count {
				return
			}
			for index := start; index < min(start+batch, count); index++ {
				job(index)
			}
		}
	}
	batches := (count + batch - 1) / batch
	var others sync.WaitGroup
	for range min(batches, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}

// Do does some large jobs at once.
func Do(jobs ...func()) {
	var working sync.WaitGroup
	for _, job := range jobs {
		working.Go(job)
	}
	working.Wait()
}
