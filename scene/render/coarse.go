package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/scene/mesh"
)

// coarseEarth returns a world's earth as one mesh with a fifth of the triangles, or nil if it has few. A software renderer lays the
// baked ground on it, since from that far it spends more on the edges of small triangles than on their insides.
func coarseEarth(world *World) *mesh.Mesh {
	const divisor, fewTriangles = 5, 10_000
	var whole model.Welder
	for _, l := range world.Layers {
		if l.Surface != Earth {
			continue
		}
		for _, t := range l.Tiles {
			for _, index := range t.Mesh.Indices {
				v := &t.Mesh.Vertices[index]
				color := mgl32.Vec4{float32(v.Color[0]), float32(v.Color[1]), float32(v.Color[2])}
				whole.Add(model.Vertex{Position: v.Position, Normal: v.Normal, Color: color})
			}
		}
	}
	triangles := len(whole.Indices) / 3
	if triangles < fewTriangles {
		return nil
	}

	simplified := whole.Simplify(triangles / divisor)
	coarse := &mesh.Mesh{Indices: simplified.Indices}
	for _, v := range simplified.Vertices {
		color := mesh.Color{uint8(v.Color[0]), uint8(v.Color[1]), uint8(v.Color[2]), 255}
		coarse.Add(v.Position, v.Normal, mgl32.Vec2{}, mesh.Paint{Color: color})
	}
	return coarse
}
