// Package render turns a scene into pixels. A [World] that never moves is given
// once, then a [Frame] for each picture. It knows no rules.
package render

import (
	"image"

	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// Surface is a way of shading. Each has a fragment shader of the same name,
// which says what it reads from a vertex.
type Surface string

// The surfaces of a world.
const (
	Wall   Surface = "wall"
	Roof   Surface = "roof"
	Plain  Surface = "plain"
	Crown  Surface = "crown"
	Ground Surface = "ground"
)

// Batch is triangles of one surface that lie near each other.
type Batch struct {
	Surface Surface
	Mesh    mesh.Mesh
}

// World is the part of a scene that never moves.
type World struct {
	Batches []Batch
	// Crowns is the texture of the crown surface.
	Crowns *image.NRGBA
}

// Quality trades speed for looks.
type Quality string

// The qualities. Auto is low on a software renderer and high on any other.
const (
	Low    Quality = "low"
	Medium Quality = "medium"
	High   Quality = "high"
	Auto   Quality = "auto"
)

type preset struct {
	samples    int
	shadowSide int
}

var presets = map[Quality]preset{
	Low:    {samples: 0, shadowSide: 2048},
	Medium: {samples: 4, shadowSide: 2048},
	High:   {samples: 4, shadowSide: 4096},
}

// Frame is one picture of the world, with what moves in it.
type Frame struct {
	Size    image.Point
	Camera  camera.Camera
	Quality Quality
	// Marks are routes and rings: unlit, and drawn over the world.
	Marks mesh.Mesh
	// Pieces are lit like the plain surface, and show through what hides them.
	Pieces mesh.Mesh
}

// Stats counts the work of a frame.
type Stats struct {
	Triangles, DrawCalls int
}
