package render

import (
	"image"
	"sync/atomic"
	"time"

	"stiny/scene/gl"
)

// Output is where a frame arrives, some time after it was begun. The zero value is ready for use. It belongs to the first renderer that
// it is given to, and holds memory until it is released or that is closed.
type Output struct {
	readback gl.Readback
	timer    gl.Timer
	stats    Stats
	// smoothing is nil unless its edges needed that.
	smoothing *smoothing
	// pixels is nil until they and the GPU's time have been collected.
	pixels atomic.Pointer[image.RGBA]
}

// Begin sets the GPU to work on a frame, and does not wait for it. The output's last pixels must no longer be in use.
func (r *Renderer) Begin(frame *Frame, output *Output) error {
	return r.context.Do(func() error {
		began := time.Now()
		output.timer.Start()
		shown, err := r.drawFrame(frame)
		output.timer.Stop()
		if err != nil {
			return err
		}
		r.smoother.wait()
		output.readback.Start(shown)
		output.smoothing = nil
		output.pixels.Store(nil)
		if r.leavesEdgesRough(frame) {
			output.smoothing, err = r.smoother.beginNext(&output.readback, frame.Camera)
		}
		output.stats = r.stats
		output.stats.Submitting = time.Since(began)
		if err != nil {
			return err
		}
		return r.collectLast(output)
	})
}

// collectLast takes the pixels of the frame before this one, if they have arrived. That spares [Renderer.Finish] a wait for OpenGL's thread.
func (r *Renderer) collectLast(begun *Output) error {
	last := r.lastBegun
	r.lastBegun = begun
	if last == nil || last == begun || !last.readback.Arrived() || !last.timer.IsDone() {
		return nil
	}
	return last.collect()
}

// collect waits for the GPU.
func (o *Output) collect() error {
	if o.pixels.Load() != nil {
		return nil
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
		output.pixels.Store(nil)
		if r.lastBegun == output {
			r.lastBegun = nil
		}
		output.readback.Delete()
		output.timer.Delete()
	})
}
