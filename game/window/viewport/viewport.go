// Package viewport draws the 3D view on a goroutine of its own, so that a slow frame never holds up a click.
// Scenes go in, and pixels come out some time later. It needs no window.
package viewport

import (
	"image"
	"sync/atomic"
	"time"

	"stiny/game/stage"
	"stiny/scene/render"
)

const (
	// buffers is how many pictures' pixels there are: one is drawn in while the other is copied to the screen.
	buffers = 2
	// patience is how long Receive waits for a frame that is under way.
	patience = 70 * time.Millisecond
)

// Viewport hands scenes to the goroutine that draws, and frames back. Call its methods from one goroutine.
type Viewport struct {
	// Hidden keeps scenes from being drawn, as for a minimised window.
	Hidden bool

	shown *stage.Picture
	asked stage.Scene

	// The rest is shared with the goroutine that draws.
	requests chan stage.Scene
	jobs     chan func(*stage.Stage)
	frames   chan frame
	// freePixels has the buffers that may be drawn in.
	freePixels chan *image.RGBA
	quality    atomic.Pointer[render.Quality]
	// busy is true while a frame is being drawn.
	busy  atomic.Bool
	quick atomic.Bool
}

// frame is a drawn picture, or why there is none. It always has a buffer, to be given back.
type frame struct {
	picture *stage.Picture
	pixels  *image.RGBA
	err     error
	// final is true if drawing the same scene again would not make it sharper.
	final bool
	// quick is true if the whole set was last drawn in the time of a frame.
	quick bool
}

// painter is all that the drawing goroutine does with OpenGL.
type painter interface {
	// paint draws a scene, in pixels if they are of the right size. It is told if the scene is resting: the same as last time.
	paint(scene stage.Scene, quality render.Quality, resting bool, pixels *image.RGBA) frame
	do(job func(*stage.Stage))
	close()
}

// New starts drawing. It takes the stage over, and closes it in the end.
func New(s *stage.Stage, quality render.Quality) *Viewport {
	return start(&stagePainter{stage: s}, quality)
}

func start(p painter, quality render.Quality) *Viewport {
	v := &Viewport{
		shown:      &stage.Picture{},
		requests:   make(chan stage.Scene, 1),
		jobs:       make(chan func(*stage.Stage), 16),
		frames:     make(chan frame, buffers),
		freePixels: make(chan *image.RGBA, buffers),
	}
	for range buffers {
		v.freePixels <- &image.RGBA{}
	}
	v.SetQuality(quality)
	go v.draw(p)
	return v
}

// draw paints each scene that is asked for, again after each job, and once more when it has rested.
func (v *Viewport) draw(p painter) {
	defer close(v.frames)
	defer p.close()
	var scene stage.Scene
	var rested <-chan time.Time
	for {
		resting := false
		v.busy.Store(len(v.requests) > 0)
		select {
		case next, open := <-v.requests:
			if !open {
				return
			}
			scene = next
		case <-rested:
			resting = true
		case job := <-v.jobs:
			p.do(job)
		}
		rested = nil
		if scene == nil {
			continue
		}
		v.busy.Store(true)
		drawn := p.paint(scene, *v.quality.Load(), resting, <-v.freePixels)
		v.quick.Store(drawn.quick)
		v.frames <- drawn
		if !drawn.final {
			rested = time.After(restTime)
		}
	}
}

// SetQuality applies from the next frame on.
func (v *Viewport) SetQuality(quality render.Quality) { v.quality.Store(&quality) }

// Ask has a scene drawn next, in place of any that is waiting. It never blocks. Nil stops the drawing.
func (v *Viewport) Ask(scene stage.Scene) {
	if scene == v.asked || v.Hidden {
		return
	}
	select {
	case <-v.requests:
	default:
	}
	v.asked = scene
	v.requests <- scene
}

// Do runs a job between two frames, and then draws the scene again.
func (v *Viewport) Do(job func(*stage.Stage)) { v.jobs <- job }

// Shown is the picture that was last received. It is empty before the first.
func (v *Viewport) Shown() *stage.Picture { return v.shown }

// Quick is true if frames come fast enough to spend them on scenery.
func (v *Viewport) Quick() bool { return v.quick.Load() }

// Receive gives a finished frame's pixels to show, which must not keep them, and reports whether there was one.
// It waits a little for one that is under way: the window would otherwise show the old one again, which on a
// software renderer takes the processor from the new.
func (v *Viewport) Receive(show func(*image.RGBA)) (arrived bool, err error) {
	if len(v.frames) == 0 && !v.busy.Load() {
		return false, nil
	}
	select {
	case drawn := <-v.frames:
		if drawn.err == nil {
			show(drawn.pixels)
			v.shown = drawn.picture
		}
		v.freePixels <- drawn.pixels
		return drawn.err == nil, drawn.err
	case <-time.After(patience):
		return false, nil
	}
}

// Close waits until the drawing has ended and the stage is closed.
func (v *Viewport) Close() {
	close(v.requests)
	for drawn := range v.frames {
		v.freePixels <- drawn.pixels
	}
}
