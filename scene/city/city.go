// Package city builds the world of a district: ground, roads, roofed buildings
// and trees. What the map does not give is drawn from the geometry itself, so it
// is the same on every run.
package city

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// tileSide is the size of a batch, in metres: the unit of culling.
const tileSide = 500

type tile struct {
	surface render.Surface
	x, z    int
}

type builder struct {
	district *district.District
	tiles    map[tile]*mesh.Mesh
	// ground holds the layers of the ground, which are drawn from the top down.
	ground [layers]mesh.Mesh
	land   *landMap
}

// Build returns the world of a district.
func Build(d *district.District) *render.World {
	b := &builder{district: d, tiles: map[tile]*mesh.Mesh{}, land: newLandMap(d)}
	b.layGround()
	b.layRoads()
	for _, building := range d.Buildings {
		b.raise(building)
	}
	b.plantTrees()

	world := &render.World{Crowns: builtin.Crowns()}
	for _, t := range slices.SortedFunc(maps.Keys(b.tiles), func(a, b tile) int {
		return cmp.Or(cmp.Compare(a.surface, b.surface), b.z-a.z, a.x-b.x)
	}) {
		world.Batches = append(world.Batches, render.Batch{Surface: t.surface, Mesh: *b.tiles[t]})
	}
	for _, layer := range slices.Backward(b.ground[:]) {
		world.Batches = append(world.Batches, render.Batch{Surface: render.Ground, Mesh: layer})
	}
	return world
}

// meshAt returns the batch for a surface near a point.
func (b *builder) meshAt(surface render.Surface, at mgl32.Vec3) *mesh.Mesh {
	t := tile{surface, int(math.Floor(float64(at[0] / tileSide))), int(math.Floor(float64(at[2] / tileSide)))}
	if b.tiles[t] == nil {
		b.tiles[t] = &mesh.Mesh{}
	}
	return b.tiles[t]
}

// dice is randomness that belongs to a spot.
type dice struct {
	*rand.Rand
}

func diceAt(p district.Point) dice {
	return dice{rand.New(rand.NewPCG(uint64(p.X)*0x9E3779B97F4A7C15, uint64(p.Y)*0xC2B2AE3D27D4EB4F))}
}

func (d dice) between(low, high float32) float32 { return low + (high-low)*d.Float32() }

// tint picks a colour from a palette, a little lighter or darker.
func (d dice) tint(palette []uint32) mesh.Color {
	return mesh.RGB(palette[d.IntN(len(palette))]).Shade(d.between(0.88, 1.08))
}
