package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// Renderer draws frames offscreen. It is safe for concurrent use.
type Renderer struct {
	context *gl.Context
	// saveMemory halves the sides of large textures.
	saveMemory bool

	programs map[programKey]gl.Program
	// shading chooses among the programs of a pass.
	shading shading
	// shaderError is the first failure to compile.
	shaderError error

	view  gl.Block[viewBlock]
	part  gl.Block[partBlock]
	white gl.Texture
	// screen is one triangle that covers any target.
	screen *geometry
	// streamed holds the mesh that drawMesh drew last.
	streamed *geometry

	targets
	bloomTargets [len(bloomDivisors)]*gl.Target
	nearShadow   shadowMap
	// keptView is what the kept targets show, and lastView what the last frame showed.
	keptView, lastView viewpoint

	// batches is scratch space for drawSurface.
	batches []batch
	stats   Stats
}

type geometry = gl.Geometry[mesh.Vertex]

// New starts OpenGL.
func New() (*Renderer, error) {
	context, err := gl.NewContext()
	if err != nil {
		return nil, err
	}
	r := &Renderer{context: context, programs: map[programKey]gl.Program{}}
	if err := r.run(r.createShared); err != nil {
		context.Close()
		return nil, err
	}
	return r, nil
}

// run does a job on OpenGL's thread. Its error is OpenGL's.
func (r *Renderer) run(job func()) error {
	return r.context.Do(func() error {
		job()
		return nil
	})
}

// createShared makes what every frame uses, whatever its set.
func (r *Renderer) createShared() {
	r.view = gl.NewBlock[viewBlock](viewBinding)
	r.part = gl.NewBlock[partBlock](partBinding)
	// Every shader declares this block, so it needs values even when no figure is drawn.
	r.part.Set(&partBlock{})

	corners := []mesh.Vertex{{UV: mgl32.Vec2{-1, -1}}, {UV: mgl32.Vec2{3, -1}}, {UV: mgl32.Vec2{-1, 3}}}
	r.screen = gl.NewGeometry(corners, []uint32{0, 1, 2})
	r.streamed = gl.NewGeometry[mesh.Vertex](nil, nil)

	r.white = gl.NewTexture(image.Pt(1, 1), []byte{255, 255, 255, 255}, gl.Repeated)
	clouds := builtin.Clouds()
	gl.NewTexture(clouds.Rect.Size(), clouds.Pix, gl.Repeated).Bind(cloudsUnit)
}

// SaveMemory makes textures smaller from now on, if the driver is a software one, which keeps them in this process's memory.
func (r *Renderer) SaveMemory() { r.saveMemory = r.context.Software() }

// FreeTargets frees the targets that frames are drawn on. The next frame makes them again.
func (r *Renderer) FreeTargets() {
	_ = r.context.Do(func() error {
		r.free()
		r.nearShadow.free()
		r.keptView = viewpoint{}
		r.lastView = viewpoint{}
		return r.drawOnePixel()
	})
	gl.ReturnMemory()
}

// drawOnePixel makes the driver let go of what the last draw used, which it holds until the next, even if that has been deleted.
func (r *Renderer) drawOnePixel() error {
	size := image.Pt(1, 1)
	if err := fitTextureTarget(&r.resolved, size, gl.ColorAndDepth); err != nil {
		return err
	}
	r.resolved.Clear()
	r.use(markPass, gl.State{TwoSided: true})
	r.draw(r.screen)
	r.resolved.Read(image.NewRGBA(image.Rectangle{Max: size}))
	return nil
}

// Close frees everything.
func (r *Renderer) Close() { r.context.Close() }

// Name is the driver's name for itself.
func (r *Renderer) Name() string { return r.context.Renderer }

// Objects counts what the driver holds for it.
func (r *Renderer) Objects() int { return r.context.Objects() }
