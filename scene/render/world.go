package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// crownReach is how far a crown can spread from its vertices, in metres.
const crownReach = 12

type batch struct {
	surface   Surface
	geometry  *geometry
	low, high mgl32.Vec3
}

// SetWorld replaces the world. The renderer keeps no reference to it.
func (r *Renderer) SetWorld(world *World) error {
	return r.context.Do(func() error {
		for _, b := range r.world {
			b.geometry.Delete()
		}
		r.crowns.Delete()
		r.world, r.crowns, r.backdropOf, r.sun.covers = nil, gl.Texture{}, viewpoint{}, shadowPatch{}
		if world.Crowns != nil {
			r.crowns = gl.NewTexture(world.Crowns)
			r.crowns.Bind(crownsUnit)
		}
		for _, b := range world.Batches {
			if len(b.Mesh.Indices) == 0 {
				continue
			}
			low, high := b.Mesh.Bounds()
			if reach := (mgl32.Vec3{crownReach, crownReach, crownReach}); b.Surface == Crown {
				low, high = low.Sub(reach), high.Add(reach)
			}
			r.world = append(r.world, batch{b.Surface, gl.NewGeometry(b.Mesh.Vertices, b.Mesh.Indices), low, high})
		}
		return nil
	})
}

func (r *Renderer) drawWorld(surface Surface, matrix mgl32.Mat4) {
	for _, b := range r.world {
		if b.surface == surface && inView(matrix, b.low, b.high) {
			r.draw(b.geometry)
		}
	}
}

// inView reports whether any of a box may lie within the four sides of a view.
func inView(matrix mgl32.Mat4, low, high mgl32.Vec3) bool {
	w := matrix.Row(3)
	for _, plane := range [...]mgl32.Vec4{w.Add(matrix.Row(0)), w.Sub(matrix.Row(0)), w.Add(matrix.Row(1)), w.Sub(matrix.Row(1))} {
		farthest := plane[3]
		for axis := range 3 {
			farthest += max(plane[axis]*low[axis], plane[axis]*high[axis])
		}
		if farthest < 0 {
			return false
		}
	}
	return true
}
