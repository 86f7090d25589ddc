package render

import (
	"cmp"
	"image"
	"strings"

	"stiny/scene/camera"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// Renderer draws frames offscreen. Use it from one goroutine at a time.
type Renderer struct {
	context  *gl.Context
	programs programs
	view     gl.Block[viewBlock]

	world  []batch
	crowns gl.Texture
	sun    shadowMap

	// The world is kept in backdrop while the view rests, and copied to canvas
	// for what moves. A multisampled canvas is resolved to flat.
	backdrop, canvas, flat *gl.Target
	backdropOf             viewpoint

	sky, marks, pieces *geometry
	stats              Stats
}

type geometry = gl.Geometry[mesh.Vertex]

// viewpoint is all that the picture of the world depends on.
type viewpoint struct {
	size   image.Point
	camera camera.Camera
	preset preset
}

// New starts OpenGL and compiles the shaders.
func New() (*Renderer, error) {
	context, err := gl.NewContext()
	if err != nil {
		return nil, err
	}
	r := &Renderer{context: context}
	err = context.Do(func() (err error) {
		r.view = gl.NewBlock[viewBlock](viewBinding)
		screen := []mesh.Vertex{{UV: [2]float32{-1, -1}}, {UV: [2]float32{3, -1}}, {UV: [2]float32{-1, 3}}}
		r.sky = gl.NewGeometry(screen, []uint32{0, 1, 2})
		r.marks, r.pieces = gl.NewGeometry[mesh.Vertex](nil, nil), gl.NewGeometry[mesh.Vertex](nil, nil)
		r.programs, err = compilePrograms()
		return err
	})
	if err != nil {
		context.Close()
		return nil, err
	}
	return r, nil
}

// Close frees everything.
func (r *Renderer) Close() { r.context.Close() }

// Name is the driver's name for itself.
func (r *Renderer) Name() string { return r.context.Renderer }

// Software reports whether the processor does the drawing.
func (r *Renderer) Software() bool {
	name := strings.ToLower(r.Name())
	return strings.Contains(name, "llvmpipe") || strings.Contains(name, "softpipe") || strings.Contains(name, "software")
}

// Draw renders a frame into an image of the frame's size.
func (r *Renderer) Draw(frame *Frame, into *image.RGBA) (Stats, error) {
	quality := cmp.Or(frame.Quality, Auto)
	if quality == Auto {
		if quality = High; r.Software() {
			quality = Low
		}
	}
	r.stats = Stats{}
	err := r.context.Do(func() error {
		v := viewpoint{frame.Size, frame.Camera, presets[quality]}
		if v != r.backdropOf {
			if err := r.drawBackdrop(v); err != nil {
				return err
			}
		}
		r.backdrop.CopyTo(r.canvas)
		r.canvas.Bind()
		r.drawMoving(frame)
		if r.canvas.Samples == 0 {
			r.canvas.Read(into)
			return nil
		}
		r.canvas.CopyTo(r.flat)
		r.flat.Read(into)
		return nil
	})
	return r.stats, err
}

func (r *Renderer) drawBackdrop(v viewpoint) error {
	r.backdropOf = viewpoint{}
	if err := cmp.Or(fit(&r.backdrop, v.size, v.preset.samples), fit(&r.canvas, v.size, v.preset.samples), fit(&r.flat, v.size, 0)); err != nil {
		return err
	}
	if err := r.castShadows(v); err != nil {
		return err
	}
	block := r.viewBlockOf(v)
	r.view.Set(&block)
	r.backdrop.Clear()
	// The ground and sky go last, so that what hides them spares their shading.
	for _, surface := range []Surface{Roof, Wall, Plain, Crown, Ground} {
		r.programs.lit[surface].Use(gl.State{TwoSided: surface == Crown, Cutout: surface == Crown && v.preset.samples > 0})
		r.drawWorld(surface, block.Matrix)
	}
	r.programs.sky.Use(gl.State{TwoSided: true, KeepDepth: true})
	r.draw(r.sky)
	r.backdropOf = v
	return nil
}

func (r *Renderer) drawMoving(frame *Frame) {
	r.marks.Stream(frame.Marks.Vertices, frame.Marks.Indices)
	r.pieces.Stream(frame.Pieces.Vertices, frame.Pieces.Indices)
	r.programs.mark.Use(gl.State{Depth: gl.Anywhere, KeepDepth: true, TwoSided: true, Blend: true})
	r.draw(r.marks)
	r.programs.hidden.Use(gl.State{Depth: gl.Behind, KeepDepth: true, Blend: true})
	r.draw(r.pieces)
	r.programs.lit[Plain].Use(gl.State{})
	r.draw(r.pieces)
}

func (r *Renderer) draw(g *geometry) {
	if triangles := g.Draw(); triangles > 0 {
		r.stats.Triangles += triangles
		r.stats.DrawCalls++
	}
}

// fit remakes a target if its size or samples have changed.
func fit(target **gl.Target, size image.Point, samples int) (err error) {
	if t := *target; t == nil || t.Size != size || t.Samples != samples {
		t.Delete()
		*target, err = gl.NewTarget(size, samples)
	}
	return err
}
