package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/terrain"
)

// welder adds each corner of the earth to a tile only once for each paint.
type welder map[weldKey]uint32

type weldKey struct {
	tile   *mesh.Mesh
	corner terrain.Corner
	paint  mesh.Paint
}

func (w welder) addTriangle(tile *mesh.Mesh, paint mesh.Paint, corners [3]terrain.Corner) {
	for _, corner := range corners {
		tile.Indices = append(tile.Indices, w.add(tile, paint, corner))
	}
}

// add returns the index of a corner's vertex.
func (w welder) add(tile *mesh.Mesh, paint mesh.Paint, corner terrain.Corner) uint32 {
	key := weldKey{tile: tile, corner: corner, paint: paint}
	index, known := w[key]
	if !known {
		index = tile.Add(corner.Position, corner.Normal, mgl32.Vec2{}, paint)
		w[key] = index
	}
	return index
}
