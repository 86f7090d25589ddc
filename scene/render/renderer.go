package render

import (
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/face"
	"stiny/assets/model"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// Renderer draws frames offscreen. It is safe for concurrent use.
type Renderer struct {
	// OnLoadBody, if it is set, is told the model of each body, which the renderer does not keep. Set it before any is loaded.
	OnLoadBody func(*Body, *model.Model)

	context *gl.Context
	// saveMemory is described at [Renderer.SaveMemory].
	saveMemory bool

	pipeline gl.Pipeline
	// programs is empty until the first set is loaded.
	programs map[programKey]gl.Program
	// refused is the error of a program that could not be built.
	refused error
	// isBuilding is true from the making of a program until it has drawn, and isUntidy until the driver's freed memory is given back.
	isBuilding, isUntidy bool
	// programsBeforeFrame is how many there were when the present frame began.
	programsBeforeFrame int
	// tidied is when that memory was last given back after a frame.
	tidied time.Time
	// shading, direct and omitted choose among the programs of a pass.
	shading shading
	direct  bool
	omitted omission
	// closeLight is described in outlying.go.
	closeLight []circle
	// quick is [Renderer.drawsQuickly] of the present frame.
	quick bool
	// pass, state and key are those of the next draw.
	pass  pass
	state gl.State
	key   programKey

	view         gl.Block[viewBlock]
	white, waves gl.Texture
	// hasQuickWaves is how those are filtered at present.
	hasQuickWaves bool
	// sharpClouds is for the quick sky.
	sharpClouds gl.Texture
	standIns    standIns
	// screen is one triangle that covers any target, and screenGrid is many.
	screen, screenGrid *geometry
	// streamed holds the mesh that drawMesh drew last.
	streamed *geometry

	// parts holds the poses of the figures and the places of the landmarks, in the present frame.
	parts          *gl.BlockList[partBlock]
	faces          *gl.BlockList[face.Pose]
	figures        []posedFigure
	posedParts     []posedPart
	landmarks      []placedLandmark
	landmarkMeshes map[*mesh.Mesh]landmarkMesh
	copies         copyDrawer
	things         []placedThing

	// cards are those of every swarm.
	cards     *geometry
	swarm     gl.Block[swarmBlock]
	nextSwarm swarmBlock
	// flameCards keeps its room from frame to frame.
	flameCards mesh.Mesh
	roofs      roofsShown

	targets
	nearShadow  shadowMap
	lampShadows lampShadows
	// keptView is what the kept targets show.
	keptView  viewpoint
	lastClock float64

	shell  shell
	blanks blanks
	// patches is room for those of one draw.
	patches patches
	fading  []fadingTile
	// faded is the value of fadedAttribute.
	faded    float32
	smoother edgeSmoother
	// lastBegun is the output of the last frame, or nil.
	lastBegun *Output

	// These are scratch space.
	depthRows []uint32
	nextView  viewBlock
	batches   []batch
	runs      gl.Runs
	nextPart  partBlock
	stats     Stats
}

type geometry = gl.Geometry[mesh.Vertex]

// New starts OpenGL.
func New() (*Renderer, error) {
	context, err := gl.NewContext()
	if err != nil {
		return nil, err
	}
	r := &Renderer{context: context, programs: map[programKey]gl.Program{}, landmarkMeshes: map[*mesh.Mesh]landmarkMesh{}}
	if err := context.Do(r.createShared); err != nil {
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
func (r *Renderer) createShared() error {
	r.view = gl.NewBlock[viewBlock](viewBinding)
	r.parts = gl.NewBlockList[partBlock](partBinding)
	r.faces = gl.NewBlockList[face.Pose](faceBinding)
	r.copies.blocks = gl.NewBlockList[copiesBlock](copiesBinding)
	// Every shader declares these blocks, so they need values even when no figure is drawn.
	r.parts.Send()
	r.faces.Send()
	r.copies.blocks.Send()

	corners := []mesh.Vertex{{UV: mgl32.Vec2{-1, -1}}, {UV: mgl32.Vec2{3, -1}}, {UV: mgl32.Vec2{-1, 3}}}
	r.screen = gl.NewGeometry(corners, []uint32{0, 1, 2})
	r.screenGrid = newScreenGrid()
	r.streamed = gl.NewGeometry[mesh.Vertex](nil, nil)
	r.cards = newParticleCards()
	r.swarm = gl.NewBlock[swarmBlock](swarmBinding)

	r.white = gl.NewTexture(image.Pt(1, 1), []byte{255, 255, 255, 255}, gl.Repeated)
	r.white.Bind(morphTableUnit)
	r.waves = newWaves()
	clouds := builtin.Clouds()
	gl.NewTexture(clouds.Rect.Size(), clouds.Pix, gl.Repeated).Bind(cloudsUnit)
	r.sharpClouds = gl.NewSharpTexture(clouds.Rect.Size(), clouds.Pix, gl.Repeated)
	return r.standIns.create()
}

// Software reports whether the processor does the drawing, in this process's memory.
func (r *Renderer) Software() bool { return r.context.Software() }

// SaveMemory does nothing unless the driver is a software one, which keeps all that it holds in this process's memory. From then on
// large textures have half their sides, there are fewer programs, and only the studio has more than one sample a pixel.
func (r *Renderer) SaveMemory() { r.saveMemory = r.Software() }

// FreeTargets frees the targets that frames are drawn on, and the programs too if memory is being saved. The next frame
// makes them again.
func (r *Renderer) FreeTargets() {
	_ = r.context.Do(func() error {
		r.free()
		r.nearShadow.free()
		r.lampShadows.free()
		r.keptView = viewpoint{}
		r.roofs = roofsShown{}
		r.smoother.wait()
		r.smoother = edgeSmoother{}
		r.freeLandmarkMeshes()
		// These would keep the last frame and its bodies in memory.
		r.figures = nil
		err := r.releaseOldDraws()
		if r.saveMemory {
			// Building the next set needs their room, and the driver has them cached on disk.
			r.deletePrograms(func(programKey) bool { return true })
		}
		gl.ReturnDriverMemory()
		return err
	})
	gl.ReturnMemory()
}

// releaseOldDraws makes the driver let go of what earlier draws used, which it holds even if that has been deleted. Any driver holds what
// the last used. Mesa's software one has a list of jobs, takes the first that is free, and empties a job only when it takes it again.
// So this hands it more jobs at once than a frame ever has.
func (r *Renderer) releaseOldDraws() error {
	const jobs, side = 32, 256
	if len(r.programs) == 0 {
		return nil
	}
	size := image.Pt(side, side)
	if err := fitTarget(&r.shown, gl.TargetSpec{Size: size, Format: gl.Bytes}); err != nil {
		return err
	}
	r.white.Bind(pictureUnit)
	for range jobs {
		r.cover(r.shown, blurPass)
		gl.Flush()
	}
	r.shown.Read(image.NewRGBA(image.Rectangle{Max: size}))
	return nil
}

// Close frees everything.
func (r *Renderer) Close() {
	_ = r.run(r.smoother.wait)
	r.context.Close()
}

// Name is the driver's name for itself.
func (r *Renderer) Name() string { return r.context.Renderer }

// Objects counts what the driver holds for it.
func (r *Renderer) Objects() int { return r.context.Objects() }
