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
	// buffers is how many frames can be under way. The GPU draws one while the next is prepared, and the last is copied to the screen.
	buffers = 3
	// pollTime is how often the GPU is asked whether it has finished.
	pollTime = time.Millisecond
	// softwarePatience is how long Receive waits for a frame that a software renderer is drawing.
	softwarePatience = 70 * time.Millisecond
	// longestAwaited is the age beyond which a frame is taken to be loading something, and is not waited for.
	longestAwaited = 150 * time.Millisecond
)

// Viewport hands scenes to the goroutine that draws, and frames back. Call its methods from one goroutine.
type Viewport struct {
	// Hidden keeps scenes from being drawn, as for a minimised window.
	Hidden bool

	shown *stage.Picture
	asked stage.Scene
	// clearings counts the calls of Clear, and shownAfter those before the shown picture was asked for.
	clearings, shownAfter int
	// patience is how long Receive waits for a frame that is under way.
	patience time.Duration

	// The rest is shared with the goroutine that draws.
	requests chan request
	jobs     jobQueue
	frames   chan frame
	// freeOutputs has those that may be drawn to.
	freeOutputs chan *render.Output
	quality     atomic.Pointer[render.Quality]
	// busySince is when the frame or the jobs under way were begun, or nil.
	busySince atomic.Pointer[time.Time]
	quick     atomic.Bool
}

// request is a scene, and how often the viewport had been cleared when it was asked for.
type request struct {
	scene     stage.Scene
	clearings int
}

// frame is a picture, or why there is none. It always has an output, to be given back.
type frame struct {
	picture *stage.Picture
	output  *render.Output
	// pixels is nil until the frame is finished.
	pixels *image.RGBA
	err    error
	// clearings is that of its request.
	clearings int
	// shrunk is true if it is drawn smaller than it is shown.
	shrunk bool
	// final is true if drawing the same scene again would not make it sharper.
	final bool
	// quick is true if the whole set was last drawn in the time of a frame.
	quick bool
}

// painter is all that the drawing goroutine does with OpenGL.
type painter interface {
	// begin starts on a scene. It is told if the scene is resting: the same as last time.
	begin(scene stage.Scene, quality render.Quality, resting bool, output *render.Output) frame
	// arrived reports whether finish would return at once. Neither is given a frame that has failed.
	arrived(*frame) bool
	finish(*frame)
	do(job func(*stage.Stage))
	close()
}

// New starts drawing. It takes the stage over, and closes it in the end.
func New(s *stage.Stage, quality render.Quality) *Viewport {
	v := start(&stagePainter{stage: s, planner: planner{software: s.Renderer.Software()}}, quality)
	if s.Renderer.Software() {
		v.patience = softwarePatience
	}
	return v
}

func start(p painter, quality render.Quality) *Viewport {
	v := &Viewport{
		shown:       &stage.Picture{},
		requests:    make(chan request, 1),
		jobs:        jobQueue{waiting: make(chan struct{}, 1)},
		frames:      make(chan frame, buffers),
		freeOutputs: make(chan *render.Output, buffers),
	}
	for range buffers {
		v.freeOutputs <- &render.Output{}
	}
	v.SetQuality(quality)
	go (&drawer{Viewport: v, painter: p}).run()
	return v
}

// SetQuality applies from the next frame on.
func (v *Viewport) SetQuality(quality render.Quality) { v.quality.Store(&quality) }

// Ask has a scene drawn next, in place of any that is waiting. It never blocks. Nil stops the drawing.
func (v *Viewport) Ask(scene stage.Scene) {
	if scene == v.asked || v.Hidden {
		return
	}
	v.request(scene)
}

// Clear takes the picture off the screen until a scene that is asked for later has been drawn. [Viewport.Shown] still tells what is loaded.
func (v *Viewport) Clear() {
	v.clearings++
	v.request(nil)
	unlabelled := *v.shown
	unlabelled.Labels = nil
	v.shown = &unlabelled
}

// IsClear is true while the pixels that were last received must not be shown.
func (v *Viewport) IsClear() bool { return v.shownAfter != v.clearings }

func (v *Viewport) request(scene stage.Scene) {
	select {
	case <-v.requests:
	default:
	}
	v.asked = scene
	v.requests <- request{scene: scene, clearings: v.clearings}
}

// Do runs a job between two frames, and then draws the scene again. It never blocks.
func (v *Viewport) Do(job func(*stage.Stage)) { v.jobs.add(job) }

// Shown is the picture that was last received. It is empty before the first.
func (v *Viewport) Shown() *stage.Picture { return v.shown }

// Quick is true if frames come fast enough to spend them on scenery.
func (v *Viewport) Quick() bool { return v.quick.Load() }

// Toils is true while a software renderer is loading, or is long over a frame. It then needs the processor more than the window does.
func (v *Viewport) Toils() bool {
	began := v.busySince.Load()
	return v.patience > 0 && began != nil && time.Since(*began) > longestAwaited
}

// Receive gives the newest finished frame's pixels to show, which must not keep them, and reports whether there was one.
func (v *Viewport) Receive(show func(*image.RGBA)) (arrived bool, err error) {
	drawn, found := v.awaitFrame()
	if !found {
		return false, nil
	}
	for drawn.err == nil && len(v.frames) > 0 {
		v.freeOutputs <- drawn.output
		drawn = <-v.frames
	}
	arrived = drawn.err == nil && drawn.clearings == v.clearings
	if arrived {
		show(drawn.pixels)
		v.shown = drawn.picture
		v.shownAfter = drawn.clearings
	}
	v.freeOutputs <- drawn.output
	return arrived, drawn.err
}

// awaitFrame waits a little on a software renderer. The window would otherwise show the old frame again, and so take the processor
// from the new.
func (v *Viewport) awaitFrame() (drawn frame, found bool) {
	began := v.busySince.Load()
	if len(v.frames) > 0 {
		return <-v.frames, true
	}
	if v.patience == 0 || began == nil || time.Since(*began) > longestAwaited {
		return frame{}, false
	}
	select {
	case drawn = <-v.frames:
		return drawn, true
	case <-time.After(v.patience):
		return frame{}, false
	}
}

// Close waits until the jobs are done, the drawing has ended and the stage is closed.
func (v *Viewport) Close() {
	close(v.requests)
	for drawn := range v.frames {
		v.freeOutputs <- drawn.output
	}
}
