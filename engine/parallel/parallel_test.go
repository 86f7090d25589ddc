package parallel_test

import (
	"slices"
	"sync/atomic"
	"testing"

	"stiny/engine/parallel"
)

func TestResultsKeepTheirOrderThoughALaterOneIsReadyFirst(t *testing.T) {
	secondIsDone := make(chan struct{})
	double := func(number int) int {
		switch number {
		case 1:
			<-secondIsDone
		case 2:
			close(secondIsDone)
		}
		return 2 * number
	}
	var numbers, want []int
	for number := 1; number <= 100; number++ {
		numbers = append(numbers, number)
		want = append(want, 2*number)
	}
	if got := slices.Collect(parallel.Map(slices.Values(numbers), double)); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestALoopThatEndsEarlyTakesFewItemsAndWaitsForThem(t *testing.T) {
	var taken int64
	var finished atomic.Int64
	endless := func(yield func(int64) bool) {
		for taken++; yield(taken); taken++ {
		}
	}
	for range parallel.Map(endless, func(int64) int64 { return finished.Add(1) }) {
		break
	}
	if taken > 17 || finished.Load() != taken {
		t.Errorf("%d items were taken, and %d finished", taken, finished.Load())
	}
}

func TestEachItemOfASliceIsWorkedOnOnce(t *testing.T) {
	for _, count := range []int{0, 1, 256, 257, 5001} {
		items := make([]int, count)
		for i := range items {
			items[i] = i + 1
		}
		var calls atomic.Int64
		got := parallel.MapSlice(items, func(item int) int {
			calls.Add(1)
			return item
		})
		if !slices.Equal(got, items) || calls.Load() != int64(count) {
			t.Errorf("%d items give %d results in %d calls", count, len(got), calls.Load())
		}
	}
}

func TestLargeJobsRunAtOnceAndAreWaitedFor(t *testing.T) {
	handOver := make(chan int)
	var received int
	parallel.Do(func() { received = <-handOver }, func() { handOver <- 7 })
	if received != 7 {
		t.Errorf("got %d", received)
	}
}
