package render

import (
	"image"
	"slices"
	"time"
)

// Quality trades speed for looks.
type Quality string

// The qualities. Auto stands for what a [Governor] chooses.
const (
	Low    Quality = "low"
	Medium Quality = "medium"
	High   Quality = "high"
	Auto   Quality = "auto"
)

// Qualities lists those that can be drawn, the fastest first.
var Qualities = []Quality{Low, Medium, High}

type preset struct {
	// fine adds normal maps, soft near shadows and bloom.
	fine    bool
	samples int
	// reach multiplies the distances at which detail is given up.
	reach float32
	// taps is the anisotropy of materials, and shadowSide the near shadow map's size.
	taps, shadowSide int
	// mirror divides the size of the picture for the wet ground's mirror.
	mirror int
}

var presets = map[Quality]preset{
	Low:    {reach: 1},
	Medium: {fine: true, samples: 4, reach: 3, taps: 1, shadowSide: 2048, mirror: 4},
	High:   {fine: true, samples: 4, reach: 5.4, taps: 8, shadowSide: 4096, mirror: 2},
}

func presetOf(frame *Frame) preset {
	p := presets[frame.Quality]
	if frame.Studio && !p.fine {
		p = presets[Medium]
		p.samples = 0
	}
	if frame.Still {
		p.samples = 4
	}
	return p
}

// Governor keeps a moving picture fluid, from how long its frames take. It chooses
// the quality for Auto, beginning on low. Where even low is slow, as on a software
// renderer, it has low drawn smaller.
type Governor struct {
	Wanted Quality

	// level counts up the qualities, and below zero down the resolutions.
	level int
	// tooSlow counts the qualities from the top that have been given up for good.
	tooSlow int
	recent  []time.Duration
}

// resolutions are percentages of a picture's sides.
var resolutions = []int{100, 70, 50}

// Quality is the present choice.
func (g *Governor) Quality() Quality {
	if g.Wanted != Auto {
		return g.Wanted
	}
	return Qualities[max(g.level, 0)]
}

// Shrink returns the size to draw a moving picture at.
func (g *Governor) Shrink(size image.Point) image.Point {
	return size.Mul(resolutions[max(-g.level, 0)]).Div(100)
}

// Note takes the time of a frame that was drawn whole at the present choice.
func (g *Governor) Note(took time.Duration) {
	const sample, fast, slow = 5, 9 * time.Millisecond, 30 * time.Millisecond
	if g.recent = append(g.recent, took); len(g.recent) < sample {
		return
	}
	slices.Sort(g.recent)
	switch median := g.recent[sample/2]; {
	case median > slow && g.level > 0:
		g.tooSlow, g.level = len(Qualities)-g.level, g.level-1
	case median > slow && g.Quality() == Low:
		g.level = max(g.level-1, 1-len(resolutions))
	case median < fast && (g.level < 0 || g.Wanted == Auto && g.level+1 < len(Qualities)-g.tooSlow):
		g.level++
	}
	g.recent = g.recent[:0]
}
