package gl

import "sync/atomic"

// A software driver sets up each triangle on the calling thread, and queues it. Its other threads fill in the pixels after a flush.

// flushesPerQueue bounds the queue, since the driver is slow to give back the memory of a long one.
const flushesPerQueue = 3

var (
	queuedIndices, unflushedIndices atomic.Int64
	isQueueShort                    atomic.Bool
)

// ShortenQueue has a software driver wait for its threads five times as often, or as usual again. A triangle that is seen takes up to
// a kilobyte of the queue.
func ShortenQueue(short bool) { isQueueShort.Store(short) }

// indicesPerFlush keeps those threads at work during a long draw. Waking them for fewer than usual costs more time than it gains.
func indicesPerFlush() int {
	if isQueueShort.Load() {
		return 3 * 4_000
	}
	return 3 * 20_000
}

// Flush sets a software driver's threads to work on the draws so far, while the next are prepared. A GPU is left alone, since one that
// draws in tiles would have to store and load the whole picture.
func Flush() {
	if driver.software && unflushedIndices.Load() > 0 {
		flush.call()
		unflushedIndices.Store(0)
	}
}

// makeRoomInQueue comes before a draw of so many indices. It waits for the driver to finish, if they would be too many.
func makeRoomInQueue(indices int) {
	more := int64(indices)
	perFlush := int64(indicesPerFlush())
	switch {
	case queuedIndices.Load()+more > flushesPerQueue*perFlush:
		finish.call()
		noteEmptyQueue()
	case unflushedIndices.Load() >= perFlush:
		Flush()
	}
	queuedIndices.Add(more)
	unflushedIndices.Add(more)
}

func noteEmptyQueue() {
	queuedIndices.Store(0)
	unflushedIndices.Store(0)
}
