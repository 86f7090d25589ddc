package city

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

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
	railSteel   = groundPaint{Layer: markingLayer, Material: material.Smooth, Color: mesh.RGB(0x84868a), Wet: 235}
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

// layEarth shares the corners of the triangles within each tile.
func (b *builder) layEarth() {
	type vertexKey struct {
		tile   *mesh.Mesh
		corner terrain.Corner
	}
	indexOf := map[vertexKey]uint32{}
	for triangle := range b.Land.Earth() {
		tile := b.meshUnder(render.Earth, render.Always, []vec{triangle[0].Position, triangle[1].Position, triangle[2].Position})
		for _, corner := range triangle {
			key := vertexKey{tile: tile, corner: corner}
			index, known := indexOf[key]
			if !known {
				index = tile.Add(corner.Position, corner.Normal, mgl32.Vec2{}, earth.Pack())
				indexOf[key] = index
			}
			tile.Indices = append(tile.Indices, index)
		}
	}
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

// layCovers lays squares, parks and fields, and paves the old town under them. What lies on top comes first, so that no pixel is shaded
// twice.
func (b *builder) layCovers() {
	for _, ground := range slices.Backward(coversFromBelow(b.district)) {
		points, indices := mesh.Triangulate(ringsOf(ground.Outline))
		for triangle := range slices.Chunk(indices, 3) {
			b.lay(paintOfCover[ground.Cover], render.Always, points[triangle[0]], points[triangle[1]], points[triangle[2]])
		}
	}
	for _, face := range b.site.oldTown.faces() {
		b.lay(onLayer(paving, apronLayer), render.Always, face...)
	}
}

// lay drapes a convex face, anticlockwise, on the earth. Each of its pieces goes to the tile that it lies in.
func (b *builder) lay(paint groundPaint, ranges render.Range, corners ...vec) {
	draped := &b.draped
	draped.Vertices = draped.Vertices[:0]
	draped.Indices = draped.Indices[:0]
	b.Land.Drape(draped, paint.Pack(), corners...)

	type copied struct {
		tile  *mesh.Mesh
		index uint32
	}
	copies := make([]copied, len(draped.Vertices))
	for triangle := range slices.Chunk(draped.Indices, 3) {
		var points [3]vec
		for i, index := range triangle {
			points[i] = draped.Vertices[index].Position
		}
		tile := b.meshUnder(render.Ground, ranges, points[:])
		for _, index := range triangle {
			if copies[index].tile != tile {
				copies[index] = copied{tile: tile, index: uint32(len(tile.Vertices))}
				tile.Vertices = append(tile.Vertices, draped.Vertices[index])
			}
			tile.Indices = append(tile.Indices, copies[index].index)
		}
	}
}

// layBand lays a straight band that is seen from nearby.
func (b *builder) layBand(paint groundPaint, s segment, width float32) {
	corners := s.band(width)
	b.lay(paint, nearby, corners[:]...)
}
