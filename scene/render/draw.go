package render

import (
	"image"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// Draw renders a frame into an image of the frame's size.
func (r *Renderer) Draw(frame *Frame, into *image.RGBA) (stats Stats, err error) {
	err = r.context.Do(func() error {
		view := r.viewpointOf(frame)
		r.stats = Stats{}
		r.shading = shading{fine: view.preset.fine, flames: frame.Light.hasFlames()}
		target, err := r.prepareBackdrop(frame, view)
		if err != nil {
			return err
		}
		target.Bind()
		r.drawMoving(frame)
		r.readBack(target, into)
		stats = r.stats
		return r.shaderError
	})
	return stats, err
}

// prepareBackdrop returns a target with the set on it, and leaves the shaders' inputs ready for the view.
func (r *Renderer) prepareBackdrop(frame *Frame, view viewpoint) (*gl.Target, error) {
	if err := fitTarget(&r.canvas, view.size, view.preset.samples); err != nil {
		return nil, err
	}
	if err := fitTextureTarget(&r.resolved, view.size, gl.ColorAndDepth); err != nil {
		return nil, err
	}
	// A view is kept once it is asked for twice, so a moving camera pays for no copy.
	resting := view == r.lastView || frame.Still
	r.lastView = view
	if view == r.keptView && !frame.Studio {
		return r.restoreBackdrop(view, frame.RoughEdges), nil
	}

	r.keptView = viewpoint{}
	r.stats.Redrawn = true
	if err := r.castNearShadows(frame, view.preset); err != nil {
		return nil, err
	}
	if err := r.drawBackdrop(view); err != nil {
		return nil, err
	}
	if resting && !frame.Studio {
		if err := r.keepBackdrop(view); err != nil {
			return nil, err
		}
	}
	return r.canvas, nil
}

func (r *Renderer) keepBackdrop(view viewpoint) error {
	if err := fitTarget(&r.keptCanvas, view.size, view.preset.samples); err != nil {
		return err
	}
	if err := fitTarget(&r.keptResolved, view.size, 0); err != nil {
		return err
	}
	r.canvas.CopyTo(r.keptCanvas, gl.ColorAndDepth)
	r.canvas.CopyTo(r.keptResolved, gl.ColorAndDepth)
	r.keptView = view
	return nil
}

// restoreBackdrop returns the target that it has copied the kept backdrop to.
func (r *Renderer) restoreBackdrop(view viewpoint, roughEdges bool) *gl.Target {
	kept, target := r.keptCanvas, r.canvas
	if roughEdges {
		kept, target = r.keptResolved, r.resolved
	}
	kept.CopyTo(target, gl.ColorAndDepth)
	r.bindView(view)
	return target
}

// The states of the passes that draw what moves.
var (
	// A shade lies on the floor, so what stands hides it.
	shadeState = gl.State{KeepDepth: true, TwoSided: true, Blend: gl.Over}
	// A mark covers whatever has been drawn.
	markState = gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: gl.Over}
	// An outline is drawn only where something nearer has been.
	outlineState = gl.State{Depth: gl.Behind, KeepDepth: true, Blend: gl.Over}
)

// drawMoving draws all but the set, from the ground up.
func (r *Renderer) drawMoving(frame *Frame) {
	r.drawFigureShadows(frame)
	r.use(floorMarkPass, shadeState)
	r.drawMesh(&frame.FloorMarks)
	r.use(markPass, markState)
	r.drawMesh(&frame.Marks)

	// Outlines come before the things themselves, so that only the set counts as hiding them.
	r.use(hiddenPiecePass, outlineState)
	r.drawMesh(&frame.Pieces)
	r.drawHiddenFigures(frame)

	r.use(solidPass, gl.State{})
	// The pieces are still uploaded.
	r.draw(r.streamed)
	r.drawMesh(&frame.Props)
	r.drawFigures(frame)

	r.use(markPass, markState)
	r.drawMesh(&frame.Overlay)
}

func (r *Renderer) readBack(target *gl.Target, into *image.RGBA) {
	if target.Samples > 0 {
		target.CopyTo(r.resolved, gl.ColorOnly)
		target = r.resolved
	}
	target.Read(into)
}

// drawMesh uploads a mesh to r.streamed, and draws it.
func (r *Renderer) drawMesh(m *mesh.Mesh) {
	r.streamed.Stream(m.Vertices, m.Indices)
	r.draw(r.streamed)
}

// drawable is geometry with any kind of vertex.
type drawable interface {
	Indices() int
	Draw(first, count int)
	Delete()
}

func (r *Renderer) draw(g drawable) {
	if g.Indices() > 0 {
		r.drawIndices(g, 0, g.Indices())
	}
}

func (r *Renderer) drawIndices(g drawable, first, count int) {
	g.Draw(first, count)
	r.stats.Triangles += count / 3
	r.stats.DrawCalls++
}
