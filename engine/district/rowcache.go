package district

import (
	"sync"
	"sync/atomic"
)

// mostCachedEntries keeps the routes of a large map from filling the memory. An entry takes four bytes.
const mostCachedEntries = 32_000_000

// rowCache is a square table whose rows are worked out when they are first asked for. It is safe for concurrent use.
type rowCache[Entry int32 | NodeID] struct {
	rows []atomic.Pointer[[]Entry]
	find func(NodeID) []Entry

	mu sync.Mutex
	// kept has the index of each row that is held, the oldest first.
	kept []NodeID
}

func newRowCache[Entry int32 | NodeID](size int, find func(NodeID) []Entry) *rowCache[Entry] {
	return &rowCache[Entry]{rows: make([]atomic.Pointer[[]Entry], size), find: find}
}

// row is read only.
func (c *rowCache[Entry]) row(index NodeID) []Entry {
	if cached := c.rows[index].Load(); cached != nil {
		return *cached
	}
	return c.add(index)
}

// add forgets the oldest row if there is no room.
func (c *rowCache[Entry]) add(index NodeID) []Entry {
	found := c.find(index)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.rows[index].CompareAndSwap(nil, &found) {
		c.kept = append(c.kept, index)
	}
	if len(c.kept) > mostCachedEntries/len(c.rows) {
		c.rows[c.kept[0]].Store(nil)
		c.kept = c.kept[1:]
	}
	return found
}
