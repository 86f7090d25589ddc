package window

import (
	"runtime/debug"
	"time"
)

// A software renderer's pictures share the process's memory, and garbage would double the heap beside them.
// These are the most that it may add, in percent.
const (
	// garbageInMotion is more, since each collection slows a frame. It also holds until the first picture, while the heap is small.
	garbageInMotion = 28
	// garbageAtRest is for when memory is at its peak: while a set loads, and under a still picture.
	garbageAtRest = 12
)

// garbageLimit tells Go's collector how often to run. It is nil on a GPU, and then its methods do nothing.
type garbageLimit struct {
	percent int
	// lastPicture is when the last arrived, and wasStill whether its camera rested.
	lastPicture time.Time
	wasStill    bool
}

func (g *garbageLimit) notePicture(now time.Time, isStill bool) {
	if g != nil {
		g.lastPicture = now
		g.wasStill = isStill
	}
}

// apply is called in each tick.
func (g *garbageLimit) apply(now time.Time) {
	if g == nil {
		return
	}
	if due := g.percentDue(now); due != g.percent {
		g.percent = due
		debug.SetGCPercent(due)
	}
}

func (g *garbageLimit) percentDue(now time.Time) int {
	const longestFrame = 400 * time.Millisecond
	isInMotion := !g.wasStill && now.Sub(g.lastPicture) < longestFrame
	if g.lastPicture.IsZero() || isInMotion {
		return garbageInMotion
	}
	return garbageAtRest
}
