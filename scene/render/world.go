package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
)

// Surface is a way of shading. Each has a fragment shader of the same name.
type Surface string

// The surfaces of a world.
const (
	// Wall takes a [WallPaint].
	Wall Surface = "wall"
	// Solid takes a [SolidPaint].
	Solid Surface = "solid"
	// Sign needs no paint. Its UV is in [World.Signs].
	Sign Surface = "sign"
	// Crown takes cards with a [CrownPaint].
	Crown Surface = "crown"
	// Ground takes a [GroundPaint], and must be level at a height of 0.
	Ground Surface = "ground"
	// Fence takes a [FencePaint].
	Fence Surface = "fence"
	// Halo takes cards with only a colour.
	Halo Surface = "halo"
)

// Range says from where a tile is drawn. A tile is near, middling or far from the eye, and a range is a set of those.
type Range uint8

// The ranges.
const (
	Near Range = 1 << iota
	Middling
	Far
	// FarIfFine is far too, but is left out on the lowest quality.
	FarIfFine

	Always = Near | Middling | Far | FarIfFine
)

// World is the part of a scene that never moves.
type World struct {
	// Layers of one surface are drawn in their order.
	Layers []Layer
	// LightMap is level shapes with a [LightMapPaint].
	LightMap mesh.Mesh
	// Centre and Radius bound the shadows and the light map.
	Centre mgl32.Vec3
	Radius float32
	ToSun  mgl32.Vec3
	// Misty loses all beyond the radius in mist.
	Misty bool
	// Crowns and Signs are the pictures of those surfaces. They may be nil.
	Crowns, Signs *image.NRGBA
	// Material gives the maps of each material that a vertex names. It is called from several goroutines.
	Material func(material.ID) material.Maps
}

// Layer is triangles of one surface and range. Tiles that follow each other and are all in view take one draw call.
type Layer struct {
	Surface Surface
	Range   Range
	Tiles   []Tile
}

// Tile is triangles that lie near each other. Its range is judged by its square on the ground, which it shares with the same tile of
// other layers.
type Tile struct {
	Centre   mgl32.Vec3
	HalfSide float32
	Mesh     *mesh.Mesh
}
