package render

import (
	"image"
	"sync/atomic"
	"time"

	"stiny/scene/camera"
	"stiny/scene/gl"
)

// Output is where a frame arrives, some time after it was begun. The zero value is ready for use. It belongs to the first renderer that
// it is given to, and holds memory until it is released or that is closed.
type Output struct {
	readback gl.Readback
	timer    gl.Timer
	stats    Stats
	// shown is the target that its frame is on, and seenFrom that frame's camera.
	shown    *gl.Target
	seenFrom camera.Camera
	isRough  bool
	began    time.Time

	// isAskedFor is false between Begin and the end of [Renderer.askForPixels], which sets the two fields below it.
	isAskedFor atomic.Bool
	err        error
	// smoothing is nil unless its edges are rough.
	smoothing *smoothing
	// pixels is nil until they and the GPU's time have been collected.
	pixels atomic.Pointer[image.RGBA]
}

// Begin sets the GPU to work on a frame, and returns as soon as it has no more use for the frame itself. The output's last pixels must
// no longer be in use.
func (r *Renderer) Begin(frame *Frame, output *Output) error {
	return r.context.DoAndGoOn(
		func() error { return r.submit(frame, output) },
		func() { r.askForPixels(output) },
	)
}

func (r *Renderer) submit(frame *Frame, output *Output) (err error) {
	output.isAskedFor.Store(false)
	output.pixels.Store(nil)
	output.began = time.Now()
	output.timer.Start()
	output.shown, err = r.drawFrame(frame)
	output.timer.Stop()
	if err != nil {
		return err
	}
	output.stats = r.stats
	output.seenFrom = frame.Camera
	output.isRough = r.leavesEdgesRough(frame)
	return r.collectLast(output)
}

// askForPixels is quick on a GPU. Any other driver waits here for all of the drawing, and then copies them.
func (r *Renderer) askForPixels(output *Output) {
	r.smoother.wait()
	output.readback.Start(output.shown)
	output.smoothing = nil
	var err error
	if output.isRough {
		output.smoothing, err = r.smoother.beginNext(&output.readback, output.seenFrom)
	}
	output.err = r.context.Check(err)
	output.stats.Submitting = time.Since(output.began)
	output.isAskedFor.Store(true)
}

// collectLast takes the pixels of the frame before this one, if they have arrived.
// That spares [Renderer.Finish] a wait for OpenGL's thread.
func (r *Renderer) collectLast(begun *Output) error {
	last := r.lastBegun
	r.lastBegun = begun
	// The last frame's own error is for whoever finishes it.
	isUnderWay := last != nil && last != begun && last.isAskedFor.Load() && last.err == nil
	if isUnderWay && last.readback.Arrived() && last.timer.IsDone() {
		return last.collect()
	}
	return nil
}

// collect waits for the GPU.
func (o *Output) collect() error {
	if o.pixels.Load() != nil || o.err != nil {
		return o.err
	}
	o.stats.GPU = o.timer.Elapsed()
	if o.smoothing != nil {
		o.pixels.Store(o.smoothing.picture)
		return nil
	}
	pixels, err := o.readback.Pixels()
	o.pixels.Store(pixels)
	return err
}

// Arrived reports whether [Renderer.Finish] would return at once.
func (r *Renderer) Arrived(output *Output) bool {
	if !output.isAskedFor.Load() {
		return false
	}
	if output.smoothing != nil {
		return output.smoothing.isDone()
	}
	if output.pixels.Load() != nil {
		return true
	}
	// After a failure it is Finish that says why.
	arrived := true
	_ = r.run(func() { arrived = output.readback.Arrived() })
	return arrived
}

// Finish waits for a frame that has been begun. Its pixels are not copied: they can be read until the output is used again or released,
// or the renderer is closed.
func (r *Renderer) Finish(output *Output) (*image.RGBA, Stats, error) {
	if output.pixels.Load() == nil {
		if err := r.context.Do(output.collect); err != nil {
			return nil, output.stats, err
		}
	}
	stats := output.stats
	if s := output.smoothing; s != nil {
		<-s.done
		stats.Submitting += s.took
	}
	return output.pixels.Load(), stats, nil
}

// Release frees an output's memory. It may be used again.
func (r *Renderer) Release(output *Output) {
	_ = r.run(func() {
		r.smoother.wait()
		output.smoothing = nil
		output.shown = nil
		output.pixels.Store(nil)
		if r.lastBegun == output {
			r.lastBegun = nil
		}
		output.readback.Delete()
		output.timer.Delete()
	})
}
