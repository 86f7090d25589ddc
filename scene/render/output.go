package render

import (
	"image"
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
		if r.leavesEdgesRough(frame) {
			output.smoothing, err = r.smoother.beginNext(&output.readback, frame.Camera)
		}
		output.stats = r.stats
		output.stats.Submitting = time.Since(began)
		return err
	})
}

// Arrived reports whether [Renderer.Finish] would return at once.
func (r *Renderer) Arrived(output *Output) bool {
	if output.smoothing != nil {
		return output.smoothing.isDone()
	}
	// After a failure it is Finish that says why.
	arrived := true
	_ = r.run(func() { arrived = output.readback.Arrived() })
	return arrived
}

// Finish waits for a frame that has been begun. Its pixels are not copied: they can be read until the output is used again or released,
// or the renderer is closed.
func (r *Renderer) Finish(output *Output) (pixels *image.RGBA, stats Stats, err error) {
	stats = output.stats
	if s := output.smoothing; s != nil {
		<-s.done
		pixels = s.picture
		stats.Submitting += s.took
	}
	err = r.context.Do(func() (err error) {
		if pixels == nil {
			pixels, err = output.readback.Pixels()
		}
		stats.GPU = output.timer.Elapsed()
		return err
	})
	return pixels, stats, err
}

// Release frees an output's memory. It may be used again.
func (r *Renderer) Release(output *Output) {
	_ = r.run(func() {
		r.smoother.wait()
		output.smoothing = nil
		output.readback.Delete()
		output.timer.Delete()
	})
}
