package gl

import "sync/atomic"

// A software driver sets up each triangle on the calling thread, and queues it. Its other threads fill in the pixels after a flush.

const (
	// mostQueuedIndices bounds the queue, since the memory of the longest so far is never given back.
	mostQueuedIndices = 3 * 60_000
	// indicesPerFlush keeps those threads at work during a long draw. Waking them for fewer would cost more than it gains.
	indicesPerFlush = 3 * 20_000
)

var queuedIndices, unflushedIndices atomic.Int64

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
	switch {
	case queuedIndices.Load()+more > mostQueuedIndices:
		finish.call()
		noteEmptyQueue()
	case unflushedIndices.Load() >= indicesPerFlush:
		Flush()
	}
	queuedIndices.Add(more)
	unflushedIndices.Add(more)
}

func noteEmptyQueue() {
	queuedIndices.Store(0)
	unflushedIndices.Store(0)
}
