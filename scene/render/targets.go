package render

import (
	"image"

	"stiny/scene/gl"
)

// targets are what frames are drawn on. Each is nil until it is needed. All but the last hold linear light, unless the frame is
// drawn directly.
type targets struct {
	// canvas is drawn on, and has as many samples as the quality asks for.
	canvas *gl.Target
	// resolved has one sample a pixel. What moves in a frame with rough edges is drawn on it.
	resolved *gl.Target
	// keptCanvas and keptResolved hold the backdrop for those two, while the view rests.
	keptCanvas, keptResolved *gl.Target
	// The mirrors show the set as the wet ground and the water reflect it.
	groundMirror, waterMirror *gl.Target
	// roughMirror is the ground's, drawn out into streaks.
	roughMirror *gl.Target
	bloom       [len(bloomDivisors)]*gl.Target
	// roofMap is described in roofs.go.
	roofMap *gl.Target
	// depth is a copy of the canvas's, from which shadeAndGlow is made.
	depth, shadeAndGlow *gl.Target
	// sight has a number for each block of the canvas. occlusion.go and blanks.go read it back.
	sight *gl.Target
	// shown holds the screen's values, and is read back.
	shown *gl.Target
}

func (t *targets) free() {
	others := []*gl.Target{
		t.keptCanvas, t.canvas, t.resolved, t.keptResolved, t.groundMirror, t.waterMirror, t.roughMirror, t.depth, t.shadeAndGlow, t.shown,
	}
	for _, target := range append(others, t.bloom[:]...) {
		target.Delete()
	}
	t.roofMap.Delete()
	t.sight.Delete()
	*t = targets{}
}

// resolvedSpec is the canvas's, with one sample a pixel.
func (t *targets) resolvedSpec() gl.TargetSpec {
	spec := t.canvas.TargetSpec
	spec.Samples = 0
	return spec
}

// fitTarget makes a target, or makes it again if it has been made to another spec.
func fitTarget(target **gl.Target, spec gl.TargetSpec) (err error) {
	old := *target
	if old != nil && old.TargetSpec == spec {
		return nil
	}
	old.Delete()
	*target, err = gl.NewTarget(spec)
	return err
}

// sceneSpec is that of a target with one sample a pixel, which a scene is drawn on.
func sceneSpec(size image.Point) gl.TargetSpec {
	return gl.TargetSpec{Size: size, Format: gl.Light, Depth: true}
}

// divided is never empty, however small the size.
func divided(size image.Point, divisor int) image.Point {
	return image.Pt(max(size.X/divisor, 1), max(size.Y/divisor, 1))
}
