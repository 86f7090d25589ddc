package city

import (
	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// earthRadius reaches beyond the horizon.
const earthRadius = 30_000

// The layers order what lies on the ground, from the bottom.
const (
	earthLayer uint8 = iota
	apronLayer
	fieldLayer
	lawnLayer
	forestLayer
	parkLayer
	pitchLayer
	yardLayer
	squareLayer
	waterLayer
	trailLayer
	pathLayer
	pavementLayer
	footwayLayer
	laneLayer
	streetLayer
	cobbleLayer
	mainRoadLayer
	markingLayer
	underCarLayer
	groundLayerCount
)

type groundPaint = render.GroundPaint

var (
	earth       = groundPaint{Layer: earthLayer, Material: material.Grass, Color: mesh.RGB(0x464f2e), Mottle: 150}
	water       = groundPaint{Layer: waterLayer, Material: material.Smooth, Color: mesh.RGB(0x22384a), Wet: 255, Mottle: 20}
	dirt        = groundPaint{Layer: trailLayer, Material: material.Concrete, Color: mesh.RGB(0x6c5c46), Wet: 120, Mottle: 70}
	ballast     = groundPaint{Layer: pathLayer, Material: material.Concrete, Color: mesh.RGB(0x4a443e), Mottle: 40}
	gardenPath  = groundPaint{Layer: pathLayer, Material: material.Flagstones, Color: mesh.RGB(0x66625a), Wet: 130, Mottle: 40}
	tarredPath  = groundPaint{Layer: pathLayer, Material: material.Asphalt, Color: mesh.RGB(0x4a4a4c), Wet: 190, Mottle: 50}
	paving      = groundPaint{Layer: pavementLayer, Material: material.Pavers, Color: mesh.RGB(0x625e5a), Wet: 165, Mottle: 40}
	footSetts   = groundPaint{Layer: footwayLayer, Material: material.Setts, Color: mesh.RGB(0x5e5a56), Wet: 180, Mottle: 40}
	asphalt     = groundPaint{Layer: streetLayer, Material: material.Asphalt, Color: mesh.RGB(0x414247), Wet: 225, Mottle: 50}
	roadSetts   = groundPaint{Layer: cobbleLayer, Material: material.Setts, Color: mesh.RGB(0x4a4848), Wet: 205, Mottle: 40}
	roadMarking = groundPaint{Layer: markingLayer, Material: material.Asphalt, Color: mesh.RGB(0xb4b0a4), Wet: 150, Mottle: 110}
	underCar    = groundPaint{Layer: underCarLayer, Material: material.Asphalt, Color: mesh.RGB(0x1c1c20)}
)

var paintOfCover = map[district.Cover]groundPaint{
	district.Field:  {Layer: fieldLayer, Material: material.Grass, Color: mesh.RGB(0x5e5238), Mottle: 90},
	district.Lawn:   {Layer: lawnLayer, Material: material.Grass, Color: mesh.RGB(0x44532e), Mottle: 110},
	district.Forest: {Layer: forestLayer, Material: material.Grass, Color: mesh.RGB(0x443620), Mottle: 150},
	district.Park:   {Layer: parkLayer, Material: material.Grass, Color: mesh.RGB(0x42552e), Mottle: 130},
	district.Pitch:  {Layer: pitchLayer, Material: material.Concrete, Color: mesh.RGB(0x6a4634), Wet: 110, Mottle: 30},
	district.Paving: {Layer: yardLayer, Material: material.Asphalt, Color: mesh.RGB(0x484848), Wet: 200, Mottle: 50},
	district.Square: onLayer(footSetts, squareLayer),
	district.Water:  water,
}

func onLayer(paint groundPaint, layer uint8) groundPaint {
	paint.Layer = layer
	return paint
}

// layLand lays the earth, and the fields, parks and water that the map has on it.
func (b *builder) layLand() {
	// The earth is a disc under the district, where its texture is seen and smaller triangles keep it steady, and a ring beyond.
	const sides, overlap = 8, 20
	discRadius := 2 * b.World.Radius
	ringRadius := (earthRadius + discRadius - overlap) / 2
	ringWidth := earthRadius - discRadius + overlap
	b.land[earthLayer].Disc(earth.Pack(), b.World.Centre, discRadius, sides)
	b.land[earthLayer].Loop(earth.Pack(), b.World.Centre, ringRadius, ringWidth, sides)
	for _, ground := range b.district.Grounds {
		if paint, known := paintOfCover[ground.Cover]; known {
			b.land[paint.Layer].Polygon(paint.Pack(), ringsOf(ground.Outline)...)
		}
	}
}
