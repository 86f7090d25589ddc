package locale

import "sync"

// recentTexts spares each frame the work of filling in the same labels as the last.
var recentTexts = textCache{texts: map[request]string{}}

const (
	mostRecentTexts = 2048
	// longestRecentText is in bytes. It leaves out what a player has written at length.
	longestRecentText = 400
)

type textCache struct {
	lock  sync.Mutex
	texts map[request]string
}

// find localizes a text unless it has it. When it is full it starts again.
func (c *textCache) find(wanted request) string {
	c.lock.Lock()
	text, found := c.texts[wanted]
	c.lock.Unlock()
	if found {
		return text
	}

	text = wanted.localize()
	if len(text) > longestRecentText {
		return text
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	if len(c.texts) >= mostRecentTexts {
		clear(c.texts)
	}
	c.texts[wanted] = text
	return text
}
