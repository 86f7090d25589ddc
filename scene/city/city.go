// Package city builds the world of a district: roads, houses, gardens and what
// stands in the streets. What the map does not give is drawn from the geometry
// itself, so it is the same on every run.
package city

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/sky"
)

type vec = mgl32.Vec3

const (
	// tileSide is the unit of culling and of detail, in metres.
	tileSide = 100
	// furnished is how far beyond the play area there are fences, cars and lamps.
	furnished = 150 * district.Metre
	// nearby is the ranges that small things are seen from.
	nearby = render.Near | render.Middling
)

// City is a world, and where things were put in it.
type City struct {
	World *render.World
	// Props lists what was stood on the ground, other than buildings.
	Props   []Prop
	Skyline *Skyline
	// Roadsides is where each place has room for a landmark.
	Roadsides map[district.PlaceID]vec
}

// Prop is something that nobody could walk through.
type Prop struct {
	Kind   PropKind
	At     vec
	Radius float32
}

// PropKind says what a prop is.
type PropKind string

// The kinds of props.
const (
	TreeProp      PropKind = "tree"
	FenceProp     PropKind = "fence"
	CarProp       PropKind = "car"
	FurnitureProp PropKind = "furniture"
)

type layerKey struct {
	surface render.Surface
	ranges  render.Range
}

type builder struct {
	City
	district *district.District
	layers   map[layerKey]map[[2]int]*mesh.Mesh
	// land is the ground under the roads, which is not cut into tiles.
	land  [groundLayers]mesh.Mesh
	use   *landMap
	site  *site
	homes []home
	taken grid[Prop]
}

// Build returns the city of a district, made of the materials given.
func Build(d *district.District, materials func(material.ID) material.Maps) *City {
	b := &builder{district: d, layers: map[layerKey]map[[2]int]*mesh.Mesh{}, use: newLandMap(d), site: newSite(d), taken: grid[Prop]{}}
	b.World = &render.World{
		Centre: mesh.Ground(d.Area.Centre()), Radius: metres(max(d.Area.Width(), d.Area.Height()))/2 + 450,
		ToSun: sky.ToSun, Crowns: builtin.Crowns(), Material: materials, Misty: true,
	}
	b.Skyline, b.Roadsides = &Skyline{b.site, map[*district.Building]float32{}}, map[district.PlaceID]vec{}
	b.layRoads()
	b.layLand()
	b.raiseBuildings()
	b.furnishStreets()
	b.fencePlots()
	b.plantTrees()
	b.collectLayers()
	return new(b.City)
}

func (b *builder) collectLayers() {
	for _, key := range slices.SortedFunc(maps.Keys(b.layers), func(p, q layerKey) int {
		return cmp.Or(cmp.Compare(p.ranges, q.ranges), cmp.Compare(p.surface, q.surface))
	}) {
		layer := render.Layer{Surface: key.surface, Range: key.ranges}
		for _, cell := range slices.SortedFunc(maps.Keys(b.layers[key]), func(p, q [2]int) int { return cmp.Or(q[1]-p[1], p[0]-q[0]) }) {
			centre := vec{float32(cell[0]) + 0.5, 0, float32(cell[1]) + 0.5}.Mul(tileSide)
			layer.Tiles = append(layer.Tiles, render.Tile{Centre: centre, HalfSide: tileSide / 2, Mesh: b.layers[key][cell]})
		}
		b.World.Layers = append(b.World.Layers, layer)
	}
	// The land is drawn from the top down, so that no pixel is shaded twice.
	land := &mesh.Mesh{}
	for _, layer := range slices.Backward(b.land[:]) {
		land.Merge(&layer)
	}
	b.World.Layers = append(b.World.Layers, render.Layer{Surface: render.Ground, Range: render.Always, Tiles: []render.Tile{{HalfSide: horizon, Mesh: land}}})
}

// meshAt returns the tile of a surface and range near a point.
func (b *builder) meshAt(surface render.Surface, ranges render.Range, at vec) *mesh.Mesh {
	key, cell := layerKey{surface, ranges}, cellOf(at, tileSide)
	if b.layers[key] == nil {
		b.layers[key] = map[[2]int]*mesh.Mesh{}
	}
	if b.layers[key][cell] == nil {
		b.layers[key][cell] = &mesh.Mesh{}
	}
	return b.layers[key][cell]
}

func (b *builder) isFurnished(at vec) bool {
	return b.district.Area.Grow(furnished).Contains(mesh.PointOf(at))
}

// claim notes a prop, unless it would be in the way of a route, a building or
// another prop.
func (b *builder) claim(kind PropKind, radius float32, spots ...vec) bool {
	for _, at := range spots {
		if !b.site.free(at, radius) || slices.ContainsFunc(b.taken.near(at), func(p Prop) bool { return p.At.Sub(at).Len() < p.Radius+radius }) {
			return false
		}
	}
	for _, at := range spots {
		b.Props = append(b.Props, Prop{kind, at, radius})
		b.taken.add(Prop{kind, at, radius}, 3, at)
	}
	return true
}

// The channels of the pool map.
func shelter(strength float32) mesh.Paint {
	return mesh.Paint{Color: mesh.RGB(0xff0000).Shade(strength)}
}
func lamplight(strength float32) mesh.Paint {
	return mesh.Paint{Color: mesh.RGB(0x00ff00).Shade(strength)}
}

var wetRoad = mesh.Paint{Color: mesh.RGB(0x0000ff), Detail: [4]uint8{1}}

func made(of material.ID, color mesh.Color) mesh.Paint {
	return mesh.Paint{Color: color, Detail: [4]uint8{2: uint8(of)}}
}

func metres(l district.Length) float32 { return float32(l) / float32(district.Metre) }

func raised(at vec, height float32) vec { return vec{at[0], height, at[2]} }

// dice is randomness that belongs to a spot.
type dice struct {
	*rand.Rand
}

func diceAt(at vec) dice {
	return dice{rand.New(rand.NewPCG(uint64(math.Float32bits(at[0]))*0x9E3779B97F4A7C15, uint64(math.Float32bits(at[2]))*0xC2B2AE3D27D4EB4F))}
}

func (d dice) between(low, high float32) float32 { return low + (high-low)*d.Float32() }

func (d dice) chance(odds float32) bool { return d.Float32() < odds }

// tint picks a colour from a palette, a little lighter or darker.
func (d dice) tint(palette []uint32) mesh.Color {
	return mesh.RGB(palette[d.IntN(len(palette))]).Shade(d.between(0.9, 1.06))
}
