package render

import (
	"image"
	"slices"
	"time"
)

// Governor keeps a moving picture fluid, from how long its frames take. It chooses the quality for Auto, beginning on low. Where even
// low is slow, as on a software renderer, it has low drawn smaller.
type Governor struct {
	Wanted Quality

	// quality is an index in Qualities, and shrinking one in sidePercentages. At most one of them is above 0.
	quality, shrinking int
	// givenUp counts the qualities, from the top, that proved too slow and are not tried again.
	givenUp int
	recent  []time.Duration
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

// RecordFrame takes the time of a frame that was drawn whole at the present choice.
func (g *Governor) RecordFrame(took time.Duration) {
	const framesPerVerdict = 5
	const fast, slow = 9 * time.Millisecond, 30 * time.Millisecond
	g.recent = append(g.recent, took)
	if len(g.recent) < framesPerVerdict {
		return
	}
	slices.Sort(g.recent)
	median := g.recent[framesPerVerdict/2]
	g.recent = g.recent[:0]
	switch {
	case median > slow:
		g.stepDown()
	case median < fast:
		g.stepUp()
	}
}

func (g *Governor) stepDown() {
	switch {
	case g.quality > 0:
		g.givenUp = len(Qualities) - g.quality
		g.quality--
	case g.Quality() == Low:
		g.shrinking = min(g.shrinking+1, len(sidePercentages)-1)
	}
}

func (g *Governor) stepUp() {
	switch {
	case g.shrinking > 0:
		g.shrinking--
	case g.Wanted == Auto && g.quality+1 < len(Qualities)-g.givenUp:
		g.quality++
	}
}
