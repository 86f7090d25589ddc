package render

import (
	"image"

	"stiny/scene/gl"
)

// targets are what frames are drawn on. Each is nil until it is needed.
type targets struct {
	// canvas is drawn on, and has as many samples as the quality asks for.
	canvas *gl.Target
	// resolved has one sample a pixel, so it can be read. A frame with rough edges is drawn straight on it.
	resolved *gl.Target
	// keptCanvas and keptResolved hold the backdrop for those two, while the view rests.
	keptCanvas, keptResolved *gl.Target
	// mirror shows the set as the wet ground reflects it.
	mirror *gl.Target
}

func (t *targets) free() {
	for _, target := range []*gl.Target{t.keptCanvas, t.canvas, t.resolved, t.keptResolved, t.mirror} {
		target.Delete()
	}
	*t = targets{}
}

// fitTarget makes a target, or makes it again if its size or samples have changed.
func fitTarget(target **gl.Target, size image.Point, samples int) (err error) {
	old := *target
	if old != nil && old.Size == size && old.Samples == samples {
		return nil
	}
	old.Delete()
	*target, err = gl.NewTarget(size, samples)
	return err
}

// fitTextureTarget is fitTarget for one that shaders can read.
func fitTextureTarget(target **gl.Target, size image.Point, buffers gl.Buffers) (err error) {
	old := *target
	if old != nil && old.Size == size {
		return nil
	}
	old.Delete()
	*target, err = gl.NewTextureTarget(size, buffers)
	return err
}
