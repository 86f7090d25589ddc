package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
)

// Surface is a way of shading. Each has a fragment shader of the same name, and the earth and decks share the ground's.
type Surface string

// The surfaces of a world.
const (
	// Wall takes a [WallPaint].
	Wall Surface = "wall"
	// Solid takes a [SolidPaint].
	Solid Surface = "solid"
	// Sign needs no paint, unless it is [Unglazed]. Its UV is in [World.Signs].
	Sign Surface = "sign"
	// Crown takes cards with a [CrownPaint].
	Crown Surface = "crown"
	// Earth is the bare land, and takes a [GroundPaint] of layer 0. Seen from above, its triangles never overlap.
	Earth Surface = "earth"
	// Ground takes a [GroundPaint]. Each of its triangles lies in the plane of the earth under it, or with no earth is a floor.
	Ground Surface = "ground"
	// Deck is like Ground, for what is walked above or below the earth, such as a bridge, steps or the floor of a tunnel.
	Deck Surface = "deck"
	// Water takes a [WaterPaint].
	Water Surface = "water"
	// Fence takes a [FencePaint].
	Fence Surface = "fence"
	// Halo takes cards with only a colour.
	Halo Surface = "halo"
)

func (s Surface) isCards() bool { return s == Crown || s == Halo }

// Range says from where a tile is drawn. A tile is near, middling or far from the eye, and a range is a set of those. One
// that has Middling must have Near too.
type Range uint8

// The ranges.
const (
	Near Range = 1 << iota
	Middling
	Far
	// FarIfFine is far too, but is left out on the lowest quality.
	FarIfFine
	// OnlyIfFine is added to other ranges, and leaves a layer out of mirrors and of the lowest quality.
	OnlyIfFine
	// OverHaze is added to a far range. The layer is then drawn beyond the haze too, where it stands against the sky.
	OverHaze

	Always = Near | Middling | Far | FarIfFine
)

// World is the part of a scene that never moves.
type World struct {
	// Layers of one surface are drawn in their order. Of those of [Ground], the one that is most covered by others should be last.
	Layers []Layer
	// LightMap is level shapes with a [LightMapPaint].
	LightMap mesh.Mesh
	// Lamps shine as brightly as [Light.Lamps] says. There may be thousands.
	Lamps []Lamp
	// Flames burn all the time.
	Flames []Flame
	// Centre and Radius bound the shadows and the light map.
	Centre mgl32.Vec3
	Radius float32
	ToSun  mgl32.Vec3
	// Misty loses all beyond the radius in mist.
	Misty bool
	// Signs is the picture of that surface. It may be nil.
	Signs *image.NRGBA
	// Copies stand beside the layers, and are drawn only near the eye.
	Copies []Copy
	// Scans may be nil, for a world of what is built in.
	Scans Scans
	// Material gives the maps of each material that a vertex names. It is called from several goroutines.
	Material func(material.ID) material.Maps
}

// Lamp is a light at a point.
type Lamp struct {
	At mgl32.Vec3
	// Color is linear. That of a street lantern is [LanternColor].
	Color mgl32.Vec3
	// Reach is the distance beyond which it lights nothing.
	Reach float32
	// Core is the distance at which it is about half as bright. If it is 0, that is half of the reach.
	Core float32
	// Flicker is the share by which one of [Frame.Lights] wavers with the clock, as a fire does. It is steady on the lowest quality.
	Flicker float32
	// Aim is the unit direction in which it is brightest, or zero if it shines all round. It fades to nothing at Spread from that, in
	// radians.
	Aim    mgl32.Vec3
	Spread float32
	// Housing is 0 for a lamp that casts no shadows. Otherwise it is the distance within which nothing does: that of the lantern's own
	// frame, or of the logs of a fire. Only a few lamps cast at once, and only above the lowest quality: first those of [Frame.Lights],
	// in their order, and then those of the world that are nearest to the camera's target. A frame's are drawn again in every frame.
	Housing float32
}

// LanternColor is the light of a street lantern, 4 m above the road.
var LanternColor = mgl32.Vec3{1, 0.58, 0.24}

// Layer is triangles of one surface and range. Its tiles take one draw call, but for those that are fading.
type Layer struct {
	Surface Surface
	Range   Range
	Tiles   []Tile
}

// Tile is triangles that lie near each other. Its range is judged by its square on the ground, which it shares with the same tile of
// other layers. The centre is at about the height of the ground.
type Tile struct {
	Centre   mgl32.Vec3
	HalfSide float32
	Mesh     *mesh.Mesh
}
