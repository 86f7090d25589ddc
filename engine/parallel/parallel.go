// Package parallel spreads work over the cores. A sequence goes in, and the results come out in the same order.
package parallel

import (
	"iter"
	"runtime"
	"sync"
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

// MapSlice is [Map] for many small pieces of work. It gives each core a share of the items.
func MapSlice[Item, Result any](items []Item, work func(Item) Result) []Result {
	// leastShare is about how many are worth a goroutine.
	const leastShare = 256
	share := max(len(items)/runtime.GOMAXPROCS(0)+1, leastShare)
	results := make([]Result, len(items))
	workFrom := func(start int) {
		for i := start; i < min(start+share, len(items)); i++ {
			results[i] = work(items[i])
		}
	}
	var others sync.WaitGroup
	for start := share; start < len(items); start += share {
		others.Go(func() { workFrom(start) })
	}
	workFrom(0)
	others.Wait()
	return results
}
