package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// ToSun is the direction of the sun: low in the west-south-west.
var ToSun = mesh.Bearing(mgl32.DegToRad(242)).Add(mesh.Up.Mul(0.42)).Normalize()

// shadowMap is the world's depth from the sun. It is drawn again only when the
// camera leaves its patch.
type shadowMap struct {
	target *gl.Target
	covers shadowPatch
	// matrix maps the scene to the map's texture coordinates and depth.
	matrix mgl32.Mat4
}

type shadowPatch struct {
	centre mgl32.Vec3
	radius float32
	side   int
}

// patchFor snaps to a grid, so that small moves of the camera change nothing.
func patchFor(v viewpoint) shadowPatch {
	const smallest, largest = 150, 1800
	radius := float32(smallest)
	for radius < min(v.camera.Distance*1.1, largest) {
		radius *= 1.52
	}
	snap := func(x float32) float32 { return float32(math.Round(float64(x/radius*4))) * radius / 4 }
	ahead := v.camera.Target.Add(mesh.Bearing(v.camera.Yaw).Mul(radius * max(1-v.camera.Pitch, 0) / 2))
	return shadowPatch{mgl32.Vec3{snap(ahead[0]), 0, snap(ahead[2])}, radius, v.preset.shadowSide}
}

func (r *Renderer) castShadows(v viewpoint) (err error) {
	patch := patchFor(v)
	if patch == r.sun.covers {
		return nil
	}
	if patch.side != r.sun.covers.side {
		r.sun.target.Delete()
		r.sun.covers = shadowPatch{}
		if r.sun.target, err = gl.NewShadowTarget(patch.side); err != nil {
			return err
		}
		r.sun.target.Depth.Bind(shadowUnit)
	}
	const tallest = 70
	across, depth := patch.radius*ToSun[1], patch.radius+4*tallest
	look := mgl32.LookAtV(patch.centre, patch.centre.Sub(ToSun), mesh.Up)
	matrix := mgl32.Scale3D(1, -1, 1).Mul4(mgl32.Ortho(-patch.radius, patch.radius, -across, across+tallest, -depth, depth)).Mul4(look)
	r.view.Set(&viewBlock{Matrix: matrix, Right: look.Row(0), Up: look.Row(1), ToSun: ToSun.Vec4(0)})
	r.sun.target.Clear()
	r.programs.depth.Use(gl.State{})
	for _, surface := range []Surface{Roof, Wall, Plain} {
		r.drawWorld(surface, matrix)
	}
	r.programs.crownDepth.Use(gl.State{TwoSided: true})
	r.drawWorld(Crown, matrix)
	r.sun.covers, r.sun.matrix = patch, mgl32.Translate3D(0.5, 0.5, 0.5).Mul4(mgl32.Scale3D(0.5, 0.5, 0.5)).Mul4(matrix)
	return nil
}
