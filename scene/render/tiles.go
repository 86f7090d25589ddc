package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// layer is a [Layer] that has been uploaded. Its tiles share one geometry.
type layer struct {
	surface  Surface
	ranges   Range
	geometry drawable
	tiles    []tile
	groups   []tileGroup
	// clusters is nil unless the set has them.
	clusters []cluster
}

type tile struct {
	// centre and halfSide give its square on the ground, which decides its range.
	centre   mgl32.Vec3
	halfSide float32
	// The box is around its triangles.
	box
	firstIndex, endIndex      int
	hasShops, isOrnate, isWet bool
}

// solidVertex is a smaller [mesh.Vertex]. Solids are most of a world, and need no UV.
type solidVertex struct {
	Position mgl32.Vec3
	Normal   [4]int8
	// UV takes no room. It keeps the later fields at the locations that vertex.glsl reads.
	UV     [0]float32
	Color  mesh.Color
	Detail mesh.Detail
}

// appendSolidVertices converts some vertices.
func appendSolidVertices(solids []solidVertex, vertices []mesh.Vertex) []solidVertex {
	for i := range vertices {
		v := &vertices[i]
		solid := solidVertex{Position: v.Position, Color: v.Color, Detail: v.Detail}
		for axis, n := range v.Normal {
			scaled := math.MaxInt8 * mgl32.Clamp(n, -1, 1)
			solid.Normal[axis] = int8(math.Round(float64(scaled)))
		}
		solids = append(solids, solid)
	}
	return solids
}

func uploadLayer(from Layer) layer {
	if from.Surface != Solid {
		unchanged := func(vertices []mesh.Vertex) []mesh.Vertex { return vertices }
		return uploadTiles(from, unchanged)
	}
	var solids []solidVertex
	return uploadTiles(from, func(vertices []mesh.Vertex) []solidVertex {
		solids = appendSolidVertices(solids[:0], vertices)
		return solids
	})
}

func (l Layer) size() (vertices, indices int) {
	for _, t := range l.Tiles {
		vertices += len(t.Mesh.Vertices)
		indices += len(t.Mesh.Indices)
	}
	return vertices, indices
}

// uploadTiles lets go of each mesh.
func uploadTiles[Vertex solidVertex | mesh.Vertex](from Layer, convert func([]mesh.Vertex) []Vertex) layer {
	geometry := gl.NewGeometry[Vertex](nil, nil)
	geometry.Reserve(from.size())

	uploaded := layer{surface: from.Surface, ranges: from.Range, geometry: geometry}
	for i, t := range from.Tiles {
		if len(t.Mesh.Indices) == 0 {
			continue
		}
		uploaded.tiles = append(uploaded.tiles, tileOf(t, from.Surface, geometry.Indices()))
		geometry.Append(convert(t.Mesh.Vertices), t.Mesh.Indices)
		from.Tiles[i].Mesh = nil
	}
	uploaded.groups = groupsOf(uploaded.tiles)
	return uploaded
}

func tileOf(from Tile, surface Surface, firstIndex int) tile {
	// The shaders spread a card by up to so many metres from its vertices.
	const cardReach = 12
	low, high := from.Mesh.Bounds()
	if surface.isCards() {
		margin := mgl32.Vec3{cardReach, cardReach, cardReach}
		low = low.Sub(margin)
		high = high.Add(margin)
	}
	return tile{
		centre:     from.Centre,
		halfSide:   from.HalfSide,
		box:        box{low: low, high: high},
		firstIndex: firstIndex,
		endIndex:   firstIndex + len(from.Mesh.Indices),
		hasShops:   surface == Wall && slices.ContainsFunc(from.Mesh.Vertices, isOfShop),
		isOrnate:   surface == Wall && slices.ContainsFunc(from.Mesh.Vertices, isOfOrnateWall),
		isWet:      surface == Earth && slices.ContainsFunc(from.Mesh.Vertices, isOfWetGround),
	}
}

func isOfWetGround(v mesh.Vertex) bool { return IsWet(v.Detail) }

func isOfShop(v mesh.Vertex) bool {
	floor := GroundFloorOf(v.Detail)
	return floor == ShopFloor || floor == InnFloor
}

// isOfOrnateWall is true of all that the variant MODEST leaves out. Its twins are in facade.glsl.
func isOfOrnateWall(v mesh.Vertex) bool {
	ornate := [...]Facade{TownFacade, RivieraFacade, NaveFacade, TowerFacade}
	return slices.Contains(ornate[:], FacadeOf(v.Detail)) || isOfShop(v) || GroundFloorOf(v.Detail) == ArcadeFloor
}
