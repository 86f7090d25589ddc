package city

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	// tileSide is the unit of culling and of detail.
	tileSide = 100
	// horizon is beyond all that is drawn.
	horizon = 30_000
)

// wholeWorld stands for the tile of what is too large or too remote for any other. It is in range from everywhere.
var wholeWorld = cell{z: math.MinInt32}

type layerKey struct {
	surface render.Surface
	ranges  render.Range
}

// MeshAt returns the mesh of the tile that holds a point, for a surface and the ranges that it is seen from.
func (b *builder) MeshAt(surface render.Surface, ranges render.Range, at vec) *mesh.Mesh {
	return b.meshOf(layerKey{surface: surface, ranges: ranges}, cellOf(at, tileSide))
}

// meshUnder is like MeshAt, for a face of any size.
func (b *builder) meshUnder(surface render.Surface, ranges render.Range, corners []vec) *mesh.Mesh {
	low, high := mesh.Bounds(corners)
	diagonal := segment{from: low, to: high}
	isRemote := !b.landUse.bounds.Contains(mesh.PointOf(diagonal.middle()))
	if ranges == render.Always && (isRemote || diagonal.length() > 2*tileSide) {
		return b.meshOf(layerKey{surface: surface, ranges: ranges}, wholeWorld)
	}
	return b.MeshAt(surface, ranges, diagonal.middle())
}

func (b *builder) meshOf(key layerKey, tile cell) *mesh.Mesh {
	meshes := b.tiles[key]
	if meshes == nil {
		meshes = map[cell]*mesh.Mesh{}
		b.tiles[key] = meshes
	}
	m := meshes[tile]
	if m == nil {
		m = &mesh.Mesh{}
		meshes[tile] = m
	}
	return m
}

// collectLayers hands the meshes to the world, in an order that is the same on every run.
func (b *builder) collectLayers() {
	for _, key := range slices.SortedFunc(maps.Keys(b.tiles), compareLayers) {
		layer := render.Layer{Surface: key.surface, Range: key.ranges}
		meshes := b.tiles[key]
		for _, c := range slices.SortedFunc(maps.Keys(meshes), compareCells) {
			layer.Tiles = append(layer.Tiles, b.tileOf(c, meshes[c]))
		}
		b.World.Layers = append(b.World.Layers, layer)
	}
}

func (b *builder) tileOf(c cell, m *mesh.Mesh) render.Tile {
	if c == wholeWorld {
		return render.Tile{Centre: b.World.Centre, HalfSide: horizon, Mesh: m}
	}
	centre := vec{float32(c.x) + 0.5, 0, float32(c.z) + 0.5}.Mul(tileSide)
	return render.Tile{Centre: b.Land.OnEarth(centre), HalfSide: tileSide / 2, Mesh: m}
}

// compareLayers puts the pavements last. Most of each lies under its road, and is not shaded if the road has been drawn.
func compareLayers(a, b layerKey) int {
	pavements := layerKey{surface: render.Ground, ranges: pavementRanges}
	switch {
	case a == b:
		return 0
	case a == pavements:
		return 1
	case b == pavements:
		return -1
	}
	if a.ranges != b.ranges {
		return cmp.Compare(a.ranges, b.ranges)
	}
	return cmp.Compare(a.surface, b.surface)
}

// compareCells puts rows from south to north, and each row from west to east.
func compareCells(a, b cell) int {
	if a.z != b.z {
		return cmp.Compare(b.z, a.z)
	}
	return cmp.Compare(a.x, b.x)
}
