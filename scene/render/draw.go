package render

import (
	"errors"
	"image"
	"time"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// Draw renders a frame into an image of the frame's size, and waits for it. A stream of frames should use [Renderer.Begin].
func (r *Renderer) Draw(frame *Frame, into *image.RGBA) (stats Stats, err error) {
	err = r.context.Do(func() error {
		began := time.Now()
		shown, err := r.drawFrame(frame)
		if err != nil {
			return err
		}
		shown.Read(into)
		if r.leavesEdgesRough(frame) {
			r.smoother.wait()
			r.smoother.Smooth(into)
		}
		stats = r.stats
		stats.Submitting = time.Since(began)
		return nil
	})
	return stats, err
}

// drawsDirectly reports whether each pass tone maps its own pixels, onto a canvas of bytes. The picture is all but the same. It is for the
// quickest frames of a software renderer, which would spend a fifth of its time on packing floats and on the tone pass. One that saves
// memory draws its still frames on low so too, with the same programs.
func (r *Renderer) drawsDirectly(p preset) bool { return r.Software() && !p.fine && p.samples == 0 }

// drawsQuickly is true of those quickest frames alone, which also have simpler figures and a simpler sky.
func (r *Renderer) drawsQuickly(frame *Frame) bool { return r.drawsDirectly(presetOf(frame)) }

// drawFrame returns the target that holds the screen's values.
func (r *Renderer) drawFrame(frame *Frame) (*gl.Target, error) {
	if comesToRest := r.quick && frame.Still; comesToRest && r.saveMemory {
		if err := r.releaseOldDraws(); err != nil {
			return nil, err
		}
		r.isUntidy = true
	}
	view := r.viewpointOf(frame)
	r.stats = Stats{}
	r.programsBeforeFrame = len(r.programs)
	defer r.tidyAfterFrame()
	r.shading = view.shading()
	r.direct = r.drawsDirectly(view.preset)
	r.quick = r.drawsQuickly(frame)
	// The triangles of a street take several times the room of those that are seen from above.
	gl.ShortenQueue(r.saveMemory && (!r.quick || r.cullsHidden(&view)))
	r.findCloseLight(&view)
	r.sendParts(frame, &view)
	if err := r.paintRoofMap(frame); err != nil {
		return nil, err
	}
	target, err := r.prepareBackdrop(frame, &view)
	if err != nil {
		return nil, err
	}
	target.Bind()
	r.drawMoving(frame)
	if !r.direct {
		target, err = r.toneMap(target, &view)
	}
	return target, errors.Join(r.refused, err)
}

// prepareBackdrop returns a target with the set on it, and leaves the shaders' inputs ready for the view.
func (r *Renderer) prepareBackdrop(frame *Frame, view *viewpoint) (*gl.Target, error) {
	spec := sceneSpec(view.size)
	spec.Samples = view.preset.samples
	if r.direct {
		spec.Format = gl.Bytes
		spec.Staggered = true
	}
	if err := fitTarget(&r.canvas, spec); err != nil {
		return nil, err
	}
	restless := view.clock != 0 && frame.Clock != r.lastClock
	r.lastClock = frame.Clock
	if *view == r.keptView {
		return r.restoreBackdrop(view, frame.RoughEdges)
	}

	r.keptView = viewpoint{}
	if r.saveMemory && !frame.KeepBackdrop {
		r.keptCanvas.Delete()
		r.keptCanvas = nil
	}
	r.stats.Redrawn = true
	if err := r.castNearShadows(frame, view.preset); err != nil {
		return nil, err
	}
	if err := r.castLampShadows(frame, view); err != nil {
		return nil, err
	}
	if err := r.drawBackdrop(view); err != nil {
		return nil, err
	}
	if frame.KeepBackdrop && !view.hasFiguresInShadowMaps() && !restless {
		return r.canvas, r.keepBackdrop(view)
	}
	return r.canvas, nil
}

func (r *Renderer) keepBackdrop(view *viewpoint) error {
	if err := fitTarget(&r.keptCanvas, r.canvas.TargetSpec); err != nil {
		return err
	}
	r.canvas.CopyTo(r.keptCanvas)
	if r.canvas.Samples > 0 {
		if err := fitTarget(&r.keptResolved, r.resolvedSpec()); err != nil {
			return err
		}
		r.canvas.CopyTo(r.keptResolved)
	}
	r.keptView = *view
	return nil
}

// restoreBackdrop returns the target that it has copied the kept backdrop to.
func (r *Renderer) restoreBackdrop(view *viewpoint, roughEdges bool) (*gl.Target, error) {
	kept, target := r.keptCanvas, r.canvas
	if roughEdges && kept.Samples > 0 {
		if err := fitTarget(&r.resolved, r.resolvedSpec()); err != nil {
			return nil, err
		}
		kept, target = r.keptResolved, r.resolved
	}
	kept.CopyTo(target)
	r.bindView(view)
	return target, nil
}

// The states of the passes that draw what moves.
var (
	// A shade lies on the floor, so what stands hides it.
	shadeState = gl.State{KeepDepth: true, TwoSided: true, Blend: gl.Premultiplied}
	// A mark covers whatever has been drawn.
	markState = gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: gl.Premultiplied}
	// An outline is drawn only where something nearer has been.
	outlineState = gl.State{Depth: gl.Behind, KeepDepth: true, Blend: gl.Premultiplied}
)

// drawMoving draws all but the set, from the ground up.
func (r *Renderer) drawMoving(frame *Frame) {
	r.drawShades()
	r.drawMesh(&frame.FloorMarks, floorMarkPass, shadeState)
	r.drawMesh(&frame.Marks, markPass, markState)

	// Outlines come before the things themselves, so that only the set counts as hiding them.
	r.drawMesh(&frame.Pieces, hiddenPiecePass, outlineState)
	r.drawLandmarks(hiddenLandmarkPass, outlineState)
	r.drawHiddenFigures()

	if len(frame.Pieces.Indices) > 0 {
		// They are still uploaded.
		r.use(solidPass, gl.State{})
		r.draw(r.streamed)
	}
	r.drawLandmarks(landmarkPass, gl.State{})
	r.drawMesh(&frame.Props, solidPass, gl.State{})
	r.drawThings()
	gl.Flush()
	r.drawFigures(frame)
	r.drawAirborne(frame)

	r.drawMesh(&frame.Overlay, markPass, markState)
}

// drawMesh uploads a mesh, and draws it.
func (r *Renderer) drawMesh(m *mesh.Mesh, p pass, state gl.State) {
	if len(m.Indices) == 0 {
		return
	}
	r.streamed.Stream(m.Vertices, m.Indices)
	r.use(p, state)
	r.draw(r.streamed)
}

// drawable is geometry with any kind of vertex.
type drawable interface {
	Indices() int
	Draw(first, count int)
	DrawRuns(*gl.Runs)
	Record(attribute uint32)
	Delete()
}

func (r *Renderer) draw(g drawable) {
	if g.Indices() > 0 {
		r.drawIndices(g, 0, g.Indices())
	}
}

func (r *Renderer) drawIndices(g drawable, first, count int) {
	r.beforeDraw()
	g.Draw(first, count)
	r.count(count)
}

// count adds a draw call to the frame's stats.
func (r *Renderer) count(indices int) {
	r.stats.Triangles += indices / 3
	r.stats.DrawCalls++
}
