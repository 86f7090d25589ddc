package render

import (
	"image"
	"slices"
	"time"
)

// Governor keeps a moving picture fluid, from how long its frames take. It chooses the quality for Auto, beginning on low. Where even
// low is slow, as on a software renderer, it has low drawn smaller. A machine may be slow only for a while, so a step down is
// tried again, each time after a longer wait.
type Governor struct {
	Wanted Quality

	// quality is an index in Qualities, and shrinking one in sidePercentages. At most one of them is above 0.
	quality, shrinking int
	// setbacks counts the steps down, and calm the verdicts in a row that left time to spare.
	setbacks, calm int
	recent         []time.Duration
}

var sidePercentages = []int{100, 70, 50}

// Quality is the present choice.
func (g *Governor) Quality() Quality {
	if g.Wanted != Auto {
		return g.Wanted
	}
	return Qualities[g.quality]
}

// Shrink returns the size to draw a moving picture at.
func (g *Governor) Shrink(size image.Point) image.Point {
	return size.Mul(sidePercentages[g.shrinking]).Div(100)
}

// RecordFrame takes the [Stats.Cost] of a frame that was drawn whole at the present choice.
func (g *Governor) RecordFrame(took time.Duration) {
	const framesPerVerdict = 5
	const fast, easy, slow = 9 * time.Millisecond, 15 * time.Millisecond, 30 * time.Millisecond
	g.recent = append(g.recent, took)
	if len(g.recent) < framesPerVerdict {
		return
	}
	slices.Sort(g.recent)
	median := g.recent[framesPerVerdict/2]
	g.recent = g.recent[:0]
	g.calm++
	if median > easy {
		g.calm = 0
	}
	switch {
	case median > slow:
		g.stepDown()
	case median < fast && (g.setbacks == 0 || g.shrinking > 0), g.calm > g.patience():
		g.stepUp()
	}
}

// patience is how many calm verdicts come before a step up that may be too far. At 60 frames a second it runs from 2 s to 2 minutes.
func (g *Governor) patience() int {
	const shortest, mostDoublings = 24, 6
	return shortest << min(g.setbacks, mostDoublings)
}

func (g *Governor) stepDown() {
	switch {
	case g.Wanted == Auto && g.quality > 0:
		g.quality--
		g.setbacks++
	case g.Quality() == Low && g.shrinking+1 < len(sidePercentages):
		g.shrinking++
	}
}

func (g *Governor) stepUp() {
	g.calm = 0
	switch {
	case g.shrinking > 0:
		g.shrinking--
	case g.Wanted == Auto && g.quality+1 < len(Qualities):
		g.quality++
	}
}
