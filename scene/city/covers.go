package city

import (
	"cmp"
	"slices"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// The layers order what lies on the ground, from the bottom. Each has one paint, since two in a layer would flicker.
const (
	earthLayer uint8 = iota
	apronLayer
	fieldLayer
	lawnLayer
	forestLayer
	parkLayer
	pitchLayer
	yardLayer
	passageLayer
	squareLayer
	waterLayer
	trailLayer
	ballastLayer
	gardenPathLayer
	pathLayer
	pavementLayer
	footwayLayer
	tramwayLayer
	laneLayer
	streetLayer
	cobbleLayer
	mainRoadLayer
	markingLayer
	grooveLayer
	railLayer
	underCarLayer
)

type groundPaint = render.GroundPaint

var (
	earth       = groundPaint{Layer: earthLayer, Material: material.Grass, Color: mesh.RGB(0x464f2e), Mottle: 150}
	water       = groundPaint{Layer: waterLayer, Material: material.Smooth, Color: mesh.RGB(0x22384a), Wet: 255, Mottle: 20}
	dirt        = groundPaint{Layer: trailLayer, Material: material.Concrete, Color: mesh.RGB(0x6c5c46), Wet: 120, Mottle: 70}
	ballast     = groundPaint{Layer: ballastLayer, Material: material.Concrete, Color: mesh.RGB(0x4a443e), Mottle: 40}
	gardenPath  = groundPaint{Layer: gardenPathLayer, Material: material.Flagstones, Color: mesh.RGB(0x66625a), Wet: 130, Mottle: 40}
	tarredPath  = groundPaint{Layer: pathLayer, Material: material.Asphalt, Color: mesh.RGB(0x4a4a4c), Wet: 190, Mottle: 50}
	paving      = groundPaint{Layer: pavementLayer, Material: material.Pavers, Color: mesh.RGB(0x625e5a), Wet: 165, Mottle: 40}
	footSetts   = groundPaint{Layer: footwayLayer, Material: material.Setts, Color: mesh.RGB(0x5e5a56), Wet: 180, Mottle: 40}
	asphalt     = groundPaint{Layer: streetLayer, Material: material.Asphalt, Color: mesh.RGB(0x414247), Wet: 225, Mottle: 50}
	roadSetts   = groundPaint{Layer: cobbleLayer, Material: material.Setts, Color: mesh.RGB(0x4a4848), Wet: 205, Mottle: 40}
	railSteel   = groundPaint{Layer: railLayer, Material: material.Smooth, Color: mesh.RGB(0x56585c), Wet: 250}
	railGroove  = groundPaint{Layer: grooveLayer, Material: material.Smooth, Color: mesh.RGB(0x18181a)}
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
}

func onLayer(paint groundPaint, layer uint8) groundPaint {
	paint.Layer = layer
	return paint
}

// coversFromBelow lists the map's dry ground in the order of its layers.
func coversFromBelow(d *district.District) []district.Ground {
	covers := slices.DeleteFunc(slices.Clone(d.Grounds), func(g district.Ground) bool {
		_, isDry := paintOfCover[g.Cover]
		return !isDry
	})
	slices.SortStableFunc(covers, func(p, q district.Ground) int {
		return cmp.Compare(paintOfCover[p.Cover].Layer, paintOfCover[q.Cover].Layer)
	})
	return covers
}

// layCovers lays squares, parks and fields, and paves the old town under them.
func (b *builder) layCovers() {
	for _, ground := range b.district.Grounds {
		paint, isDry := paintOfCover[ground.Cover]
		if !isDry || b.isRemoteLawn(ground) {
			continue
		}
		points, indices := mesh.Triangulate(ringsOf(ground.Outline))
		for triangle := range slices.Chunk(indices, 3) {
			b.lay(paint, render.Always, points[triangle[0]], points[triangle[1]], points[triangle[2]])
		}
	}
	for _, face := range b.site.oldTown.faces() {
		b.lay(onLayer(paving, apronLayer), render.Always, face...)
	}
}

// isRemoteLawn reports whether a cover is only grass on grass, too far away for its shade to be missed.
func (b *builder) isRemoteLawn(ground district.Ground) bool {
	if ground.Cover != district.Lawn || b.district.Area.Grow(furnishedMargin).Overlaps(ground.Outline.Bounds()) {
		return false
	}
	return !slices.ContainsFunc(mesh.GroundLine(ground.Outline[0]), b.site.oldTown.covers)
}
