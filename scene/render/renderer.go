package render

import (
	"cmp"
	"image"

	"stiny/assets/builtin"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// Renderer draws frames offscreen. It is safe for concurrent use.
type Renderer struct {
	context  *gl.Context
	programs map[programKey]gl.Program
	failure  error
	// frugal halves the sides of large textures.
	frugal       bool
	fine, flames bool
	view         gl.Block[viewBlock]
	part         gl.Block[partBlock]
	white        gl.Texture

	// While the view rests, the set is kept in backdrop and copied to canvas for
	// what moves. A multisampled canvas is resolved to flat. For a brisk frame, flat
	// is the canvas, and resolved is its backdrop.
	backdrop, canvas, flat, resolved, mirror *gl.Target
	blurs                                    [6]*gl.Target
	near                                     shadowMap
	kept, last                               viewpoint

	screen, loose *geometry
	stats         Stats
}

type geometry = gl.Geometry[mesh.Vertex]

// New starts OpenGL.
func New() (*Renderer, error) {
	context, err := gl.NewContext()
	if err != nil {
		return nil, err
	}
	r := &Renderer{context: context, programs: map[programKey]gl.Program{}}
	err = context.Do(func() error {
		r.view, r.part = gl.NewBlock[viewBlock](viewBinding), gl.NewBlock[partBlock](partBinding)
		r.part.Set(&partBlock{})
		r.screen = gl.NewGeometry([]mesh.Vertex{{UV: [2]float32{-1, -1}}, {UV: [2]float32{3, -1}}, {UV: [2]float32{-1, 3}}}, []uint32{0, 1, 2})
		r.loose = gl.NewGeometry[mesh.Vertex](nil, nil)
		r.white = gl.NewTexture(image.Pt(1, 1), []byte{255, 255, 255, 255}, gl.Repeated)
		gl.NewTexture(builtin.Clouds().Rect.Size(), builtin.Clouds().Pix, gl.Repeated).Bind(cloudsUnit)
		return nil
	})
	if err != nil {
		context.Close()
		return nil, err
	}
	return r, nil
}

// Economise has what is loaded from now on take less memory, if that is the process's own.
func (r *Renderer) Economise() { r.frugal = r.context.Software() }

// Shed frees the pictures that frames are drawn on, until the next needs them.
func (r *Renderer) Shed() {
	_ = r.context.Do(func() error {
		for _, t := range []**gl.Target{&r.backdrop, &r.canvas, &r.flat, &r.resolved, &r.mirror, &r.near.target} {
			(*t).Delete()
			*t = nil
		}
		r.near.covers, r.kept, r.last = shadowPatch{}, viewpoint{}, viewpoint{}
		// A driver holds what the last draw used, deleted or not, until the next.
		if err := fitTexture(&r.flat, image.Pt(1, 1), true); err != nil {
			return err
		}
		r.flat.Clear()
		r.use(markPass, gl.State{TwoSided: true})
		r.draw(r.screen)
		r.flat.Read(image.NewRGBA(image.Rect(0, 0, 1, 1)))
		return nil
	})
	gl.ReturnMemory()
}

// Close frees everything.
func (r *Renderer) Close() { r.context.Close() }

// Name is the driver's name for itself.
func (r *Renderer) Name() string { return r.context.Renderer }

// Objects counts what the driver holds for it.
func (r *Renderer) Objects() int { return r.context.Objects() }

// Draw renders a frame into an image of the frame's size.
func (r *Renderer) Draw(frame *Frame, into *image.RGBA) (stats Stats, err error) {
	err = r.context.Do(func() error {
		v := viewpoint{frame.Set, frame.Light, frame.Size, frame.Camera, presetOf(frame)}
		if r.frugal {
			v.preset.shadowSide = min(v.preset.shadowSide, 3072)
		}
		r.stats, r.fine, r.flames = Stats{}, v.preset.fine, frame.Light.Flames[0].Reach > 0
		canvas, err := r.prepareCanvas(frame, v)
		if err != nil {
			return err
		}
		canvas.Bind()
		r.drawMoving(frame)
		if stats = r.stats; canvas.Samples > 0 {
			canvas.CopyTo(r.flat, false)
			canvas = r.flat
		}
		canvas.Read(into)
		return r.failure
	})
	return stats, err
}

// prepareCanvas returns a target with the set on it. A view is kept once it is
// asked for twice, so a moving camera pays for no copy.
func (r *Renderer) prepareCanvas(frame *Frame, v viewpoint) (*gl.Target, error) {
	if err := cmp.Or(fit(&r.canvas, v.size, v.preset.samples), fitTexture(&r.flat, v.size, true)); err != nil {
		return nil, err
	}
	defer func() { r.last = v }()
	if v == r.kept && !frame.Studio {
		from, canvas := r.backdrop, r.canvas
		if frame.Brisk {
			from, canvas = r.resolved, r.flat
		}
		from.CopyTo(canvas, true)
		r.bind(v)
		return canvas, nil
	}
	r.kept, r.stats.Redrawn = viewpoint{}, true
	if err := r.castNearShadows(frame, v.preset); err != nil {
		return nil, err
	}
	if err := r.drawBackdrop(v, r.canvas); err != nil || frame.Studio || v != r.last && !frame.Still {
		return r.canvas, err
	}
	if err := cmp.Or(fit(&r.backdrop, v.size, v.preset.samples), fit(&r.resolved, v.size, 0)); err != nil {
		return nil, err
	}
	r.canvas.CopyTo(r.backdrop, true)
	r.canvas.CopyTo(r.resolved, true)
	r.kept = v
	return r.canvas, nil
}

func (r *Renderer) drawMoving(frame *Frame) {
	marks := gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: gl.Over}
	r.drawUnderFigures(frame)
	r.use(markPass, gl.State{KeepDepth: true, TwoSided: true, Blend: gl.Over})
	r.drawMesh(&frame.Shades)
	r.use(markPass, marks)
	r.drawMesh(&frame.Marks)
	r.use(hiddenPass, gl.State{Depth: gl.Behind, KeepDepth: true, Blend: gl.Over})
	r.drawMesh(&frame.Pieces)
	r.drawHiddenFigures(frame)
	r.use(solidPass, gl.State{})
	r.draw(r.loose)
	r.drawMesh(&frame.Props)
	r.drawFigures(frame)
	r.use(markPass, marks)
	r.drawMesh(&frame.Overlay)
}

// drawMesh leaves the mesh in r.loose.
func (r *Renderer) drawMesh(m *mesh.Mesh) {
	r.loose.Stream(m.Vertices, m.Indices)
	r.draw(r.loose)
}

func (r *Renderer) draw(g *geometry) {
	if g.Indices() > 0 {
		g.Draw(0, g.Indices())
		r.count(g.Indices())
	}
}

func (r *Renderer) count(indices int) {
	r.stats.Triangles += indices / 3
	r.stats.DrawCalls++
}

// fit remakes a target if its size or samples have changed.
func fit(target **gl.Target, size image.Point, samples int) (err error) {
	if t := *target; t == nil || t.Size != size || t.Samples != samples {
		t.Delete()
		*target, err = gl.NewTarget(size, samples)
	}
	return err
}

func fitTexture(target **gl.Target, size image.Point, depth bool) (err error) {
	if t := *target; t == nil || t.Size != size {
		t.Delete()
		*target, err = gl.NewTextureTarget(size, depth)
	}
	return err
}
