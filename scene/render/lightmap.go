package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// lightMap shows a set from above: its shelter from the sky, its lamplight, its wet roads and the sun on its ground.
type lightMap struct {
	target *gl.Target
	// scale and offset map X and Z to the texture's coordinates.
	scale  float32
	offset mgl32.Vec2
}

func (r *Renderer) paintLightMap(s *Set, world *World) (err error) {
	m := &s.lightMap
	const texelsPerMetreOfRadius, smallest, largest = 3.6, 512, 2048
	side := min(max(int(world.Radius*texelsPerMetreOfRadius), smallest), largest)
	m.target, err = gl.NewTarget(gl.TargetSpec{Size: image.Pt(side, side), Format: gl.Bytes})
	if err != nil {
		return err
	}
	m.scale = 1 / world.Radius / 2
	m.offset = mgl32.Vec2{0.5 - world.Centre.X()*m.scale, 0.5 - world.Centre.Z()*m.scale}

	block := &viewBlock{ToClip: viewFromAbove(world)}
	block.setSet(s)
	r.view.Set(block)
	s.heightMap.Texture.Bind(heightMapUnit)
	r.pipeline.Clear(m.target)
	strongestWins := gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: gl.Brightest}
	r.drawMesh(&world.LightMap, lightMapPass, strongestWins)
	r.drawMesh(discsOf(world.Lamps), lightMapPass, strongestWins)
	r.drawMesh(blankBorder(world, side), lightMapPass, gl.State{Depth: gl.Anywhere, TwoSided: true})
	return nil
}

// paintSun completes the light map, from the wide shadows.
func (r *Renderer) paintSun(s *Set) {
	r.bindView(&viewpoint{set: s, size: s.lightMap.target.Size})
	// A picture must not be bound for reading while it is drawn on.
	r.white.Bind(lightMapUnit)
	s.lightMap.target.Bind()
	r.use(bakeSunPass, gl.State{Depth: gl.Anywhere, TwoSided: true, KeepColor: true, WriteAlpha: true})
	r.draw(r.screen)
}

// brightestMapped is the strength of a lamp, in lanterns, that fills the light map's range.
const brightestMapped = 1.5

// discsOf returns the light of lamps as discs.
func discsOf(lamps []Lamp) *mesh.Mesh {
	const sides = 12
	var discs mesh.Mesh
	for _, lamp := range lamps {
		// The map holds the root of the light, of which about so much reaches the ground under a lamp.
		const reaching = 0.55
		strength := math.Sqrt(float64(reaching * lamp.Color.Len() / LanternColor.Len() / brightestMapped))
		discs.Disc(LightMapPaint{lamplight: min(float32(strength), 1)}.Pack(), lamp.At, lamp.Reach, sides)
	}
	return &discs
}

// blankBorder covers the light map's outermost texels, whose values reach to the horizon.
func blankBorder(world *World, side int) *mesh.Mesh {
	const halfDiagonal = 1.4142
	width := 8 * world.Radius / float32(side)
	var diamond mesh.Mesh
	diamond.Loop(LightMapPaint{Even: true}.Pack(), mgl32.Vec3{}, halfDiagonal*world.Radius, width, 4)

	toCentre := mgl32.Translate3D(world.Centre.X(), 0, world.Centre.Z())
	var square mesh.Mesh
	square.Append(&diamond, toCentre.Mul4(mgl32.HomogRotate3DY(mgl32.DegToRad(45))))
	return &square
}

// viewFromAbove maps the square that the light map covers to clip space.
func viewFromAbove(world *World) mgl32.Mat4 {
	scale := 1 / world.Radius
	return mgl32.Mat4FromRows(
		mgl32.Vec4{scale, 0, 0, -world.Centre.X() * scale},
		mgl32.Vec4{0, 0, scale, -world.Centre.Z() * scale},
		mgl32.Vec4{},
		mgl32.Vec4{0, 0, 0, 1},
	)
}
