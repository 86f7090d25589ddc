package render

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// paintPools draws the pool map from straight above.
func (r *Renderer) paintPools(s *Set, world *World) (err error) {
	side := min(max(int(world.Radius*3.6), 512), 2048)
	if s.pools, err = gl.NewTextureTarget(image.Pt(side, side), false); err != nil {
		return err
	}
	scale, c := 1/world.Radius, world.Centre
	s.poolArea = mgl32.Vec4{scale / 2, scale / 2, 0.5 - c[0]*scale/2, 0.5 - c[2]*scale/2}
	// The outermost texels stay dark, since they reach to the horizon.
	var frame mesh.Mesh
	frame.Loop(mesh.Paint{Color: mesh.RGB(0), Detail: [4]uint8{1}}, mgl32.Vec3{}, 1.4142*world.Radius, 8*world.Radius/float32(side), 4)
	var edge mesh.Mesh
	edge.Append(&frame, mgl32.Translate3D(c[0], 0, c[2]).Mul4(mgl32.HomogRotate3DY(mgl32.DegToRad(45))))
	r.view.Set(&viewBlock{Matrix: above(world)})
	s.pools.Clear()
	r.use(poolPass, gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: gl.Brightest})
	r.drawMesh(&world.LightMap)
	r.use(poolPass, gl.State{Depth: gl.Anywhere, TwoSided: true})
	r.drawMesh(&edge)

	return r.failure
}

// above looks straight down on what has shadows and pools.
func above(world *World) mgl32.Mat4 {
	scale, c := 1/world.Radius, world.Centre
	return mgl32.Mat4FromRows(mgl32.Vec4{scale, 0, 0, -c[0] * scale}, mgl32.Vec4{0, 0, scale, -c[2] * scale}, mgl32.Vec4{}, mgl32.Vec4{0, 0, 0, 1})
}

const chartSide = 1536

// chart is the ground and the light on it as two pictures, laid on a plain.
type chart struct {
	colors, exposure *gl.Target
	plain            *geometry
}

// paintChart needs the pools and the wide shadows.
func (r *Renderer) paintChart(s *Set, world *World) (err error) {
	var plain mesh.Mesh
	plain.Disc(mesh.Paint{}, world.Centre, 30*world.Radius, 6)
	c, size := &chart{plain: gl.NewGeometry(plain.Vertices, plain.Indices)}, image.Pt(chartSide, chartSide)
	s.chart = c
	if err := cmp.Or(fitTexture(&c.colors, size, true), fitTexture(&c.exposure, size.Mul(2).Div(3), false)); err != nil {
		return err
	}
	defer c.colors.DropDepth()
	block := r.bind(viewpoint{set: s, size: size})
	block.Matrix, r.fine = above(world), false
	r.view.Set(block)
	c.colors.Clear()
	r.use(chartPass, gl.State{TwoSided: true, Alpha: true})
	r.drawSurface(s, Ground, sight{matrix: block.Matrix, limit: math.MaxFloat32, only: Always})
	c.exposure.Clear()
	r.use(exposurePass, gl.State{Depth: gl.Anywhere, TwoSided: true})
	r.draw(c.plain)
	c.colors.Texture.Mipmap()
	c.exposure.Texture.Mipmap()
	return r.failure
}

func (r *Renderer) drawChart(c *chart) {
	c.colors.Texture.Bind(pictureUnit)
	c.exposure.Texture.Bind(exposureUnit)
	r.use(chartedPass, gl.State{})
	r.draw(c.plain)
}

func (c *chart) free() {
	if c != nil {
		c.colors.Delete()
		c.exposure.Delete()
		c.plain.Delete()
	}
}
