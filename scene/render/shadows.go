package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// shadowMap is a patch of a set's depth from the sun. Each set has a wide one,
// drawn once. The renderer has a near one, drawn again when the camera leaves it.
type shadowMap struct {
	target *gl.Target
	covers shadowPatch
	// matrix maps the scene to the map's texture coordinates and depth.
	matrix mgl32.Mat4
}

type shadowPatch struct {
	set    *Set
	centre mgl32.Vec3
	radius float32
	side   int
}

// texel is the width of a texel in metres, or 0 for an empty map.
func (m *shadowMap) texel() float32 { return 2 * m.covers.radius / float32(max(m.covers.side, 1)) }

func (r *Renderer) castWideShadows(s *Set, world *World) error {
	patch := shadowPatch{s, world.Centre, world.Radius, min(max(int(world.Radius*5), 1024), 4096)}
	return r.cast(&s.wide, patch, 0, nil)
}

// castNearShadows snaps to a grid, so that small moves of the camera change nothing.
func (r *Renderer) castNearShadows(frame *Frame, p preset) error {
	const smallest, largest, studio = 60, 500, 4.5
	c, radius := frame.Camera, float32(smallest)
	for radius < c.Distance {
		radius *= 1.7
	}
	snap := func(x float32) float32 { return float32(math.Round(float64(x/radius*4))) * radius / 4 }
	ahead := c.Target.Add(mesh.Bearing(c.Yaw).Mul(radius * max(1-c.Pitch, 0) / 2))
	patch := shadowPatch{frame.Set, mgl32.Vec3{snap(ahead[0]), 0, snap(ahead[2])}, radius, p.shadowSide}
	switch {
	case !p.fine || frame.Light.Sun == mgl32.Vec3{} || radius > largest && !frame.Studio:
		r.near.covers = shadowPatch{}
	case frame.Studio:
		return r.cast(&r.near, shadowPatch{frame.Set, mgl32.Vec3{c.Target[0], 0, c.Target[2]}, min(1+c.Distance/2, studio), p.shadowSide / 2}, 0, frame.Figures)
	case patch != r.near.covers:
		return r.cast(&r.near, patch, 2*radius, nil)
	}
	return nil
}

// cast draws the tiles within a reach of the patch's centre in their near form.
func (r *Renderer) cast(m *shadowMap, patch shadowPatch, reach float32, figures []Figure) (err error) {
	s := patch.set
	across, tallest := patch.radius*s.toSun[1], min(70, max(patch.radius/2, 2.4))
	size := image.Pt(patch.side, min(int(float32(patch.side)*(across+tallest/2)/patch.radius), patch.side))
	if m.covers = (shadowPatch{}); m.target == nil || m.target.Size != size {
		m.target.Delete()
		if m.target, err = gl.NewShadowTarget(size); err != nil {
			return err
		}
	}
	depth := patch.radius + 4*tallest
	look := mgl32.LookAtV(patch.centre, patch.centre.Sub(s.toSun), mesh.Up)
	matrix := mgl32.Scale3D(1, -1, 1).Mul4(mgl32.Ortho(-patch.radius, patch.radius, -across, across+tallest, -depth, depth)).Mul4(look)
	r.view.Set(&viewBlock{Matrix: matrix, Right: look.Row(0), Up: look.Row(1), Forward: mgl32.Vec4{3: 1}})
	gl.Texture{}.Bind(wideUnit)
	gl.Texture{}.Bind(nearUnit)
	m.target.Clear()
	v := sight{matrix: matrix, eye: patch.centre, near: reach, middling: math.MaxFloat32, only: Always}
	r.use(depthPass, gl.State{})
	r.drawSurface(s, Solid, v)
	r.drawSurface(s, Wall, v)
	s.crowns.Bind(pictureUnit)
	r.use(crownDepthPass, gl.State{TwoSided: true})
	r.drawSurface(s, Crown, v)
	for _, f := range figures {
		r.drawParts(f, 1, figureDepthPass, gl.State{})
	}
	m.covers, m.matrix = patch, mgl32.Translate3D(0.5, 0.5, 0.5).Mul4(mgl32.Scale3D(0.5, 0.5, 0.5)).Mul4(matrix)
	return r.failure
}
