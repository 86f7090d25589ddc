// Package city builds the world of a district: roads, houses, gardens and what stands in the streets. A map goes in; a renderer's
// world comes out. What the map does not give is drawn from dice that are seeded by position, so it is the same on every run.
//
// Lengths are in metres. A box's size is its extent along its direction, up, and across.
package city

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/sky"
	"stiny/scene/terrain"
)

type vec = mgl32.Vec3

const (
	// tileSide is the unit of culling and of detail.
	tileSide = 100
	// litMargin is how far beyond the play area there are shadows and lamplight.
	litMargin = 450
	// furnishedMargin is how far beyond the play area there are fences, cars and lamps.
	furnishedMargin = 150 * district.Metre
	// nearby is the ranges that small things are seen from.
	nearby = render.Near | render.Middling
)

// City is a world, and where things were put in it.
type City struct {
	World *render.World
	Land  *terrain.Land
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

// builder is a city in the making.
type builder struct {
	City
	district *district.District
	site     *site
	landUse  *landMap

	tiles map[layerKey]map[cell]*mesh.Mesh
	// land is the ground under the roads, which is not cut into tiles.
	land [groundLayerCount]mesh.Mesh

	homes   []home
	claimed grid[Prop]
	lamps   grid[vec]
}

type layerKey struct {
	surface render.Surface
	ranges  render.Range
}

// Build returns the city of a district, made of the materials given.
func Build(d *district.District, materials func(material.ID) material.Maps) *City {
	b := newBuilder(d, materials)
	// The order matters: what comes first takes the room that it needs.
	b.layRoads()
	b.layLand()
	b.raiseBuildings()
	b.furnishStreets()
	b.fencePlots()
	b.plantTrees()
	b.collectLayers()
	// A copy lets the builder be freed.
	return new(b.City)
}

func newBuilder(d *district.District, materials func(material.ID) material.Maps) *builder {
	site := newSite(d)
	world := &render.World{
		Centre:   mesh.Ground(d.Area.Centre()),
		Radius:   metres(max(d.Area.Width(), d.Area.Height()))/2 + litMargin,
		ToSun:    sky.ToSun,
		Misty:    true,
		Crowns:   builtin.Crowns(),
		Material: materials,
	}
	return &builder{
		City: City{
			World:     world,
			Land:      terrain.New(d),
			Skyline:   &Skyline{site: site, heights: map[*district.Building]float32{}},
			Roadsides: map[district.PlaceID]vec{},
		},
		district: d,
		site:     site,
		landUse:  newLandMap(d),
		tiles:    map[layerKey]map[cell]*mesh.Mesh{},
		claimed:  grid[Prop]{},
		lamps:    grid[vec]{},
	}
}

// collectLayers hands the meshes to the world, in an order that is the same on every run.
func (b *builder) collectLayers() {
	for _, key := range slices.SortedFunc(maps.Keys(b.tiles), compareLayers) {
		layer := render.Layer{Surface: key.surface, Range: key.ranges}
		meshes := b.tiles[key]
		for _, c := range slices.SortedFunc(maps.Keys(meshes), compareCells) {
			centre := vec{float32(c.x) + 0.5, 0, float32(c.z) + 0.5}.Mul(tileSide)
			layer.Tiles = append(layer.Tiles, render.Tile{Centre: centre, HalfSide: tileSide / 2, Mesh: meshes[c]})
		}
		b.World.Layers = append(b.World.Layers, layer)
	}
	// The land is drawn from the top down, so that no pixel is shaded twice.
	land := render.Tile{HalfSide: earthRadius, Mesh: &mesh.Mesh{}}
	for _, layer := range slices.Backward(b.land[:]) {
		land.Mesh.Merge(&layer)
	}
	b.World.Layers = append(b.World.Layers, render.Layer{Surface: render.Ground, Range: render.Always, Tiles: []render.Tile{land}})
}

func compareLayers(a, b layerKey) int {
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

// meshAt returns the mesh of the tile that holds a point, for a surface and the ranges that it is seen from.
func (b *builder) meshAt(surface render.Surface, ranges render.Range, at vec) *mesh.Mesh {
	key := layerKey{surface: surface, ranges: ranges}
	if b.tiles[key] == nil {
		b.tiles[key] = map[cell]*mesh.Mesh{}
	}
	tile := cellOf(at, tileSide)
	if b.tiles[key][tile] == nil {
		b.tiles[key][tile] = &mesh.Mesh{}
	}
	return b.tiles[key][tile]
}

func (b *builder) isFurnished(at vec) bool {
	return b.district.Area.Grow(furnishedMargin).Contains(mesh.PointOf(at))
}

// claim takes the room for a prop at each of some spots, and reports whether it could. It takes none if any would be in the way of
// a route, a building or another prop.
func (b *builder) claim(kind PropKind, radius float32, spots ...vec) bool {
	const largestPair = 3
	for _, at := range spots {
		overlaps := func(other Prop) bool { return other.At.Sub(at).Len() < other.Radius+radius }
		if !b.site.isFree(at, radius) || slices.ContainsFunc(b.claimed.near(at), overlaps) {
			return false
		}
	}
	for _, at := range spots {
		prop := Prop{Kind: kind, At: at, Radius: radius}
		b.Props = append(b.Props, prop)
		b.claimed.add(prop, largestPair, at)
	}
	return true
}

// fixtures returns the points of each of the map's fixtures of a kind.
func (b *builder) fixtures(kind district.FixtureKind) [][]vec {
	var found [][]vec
	for _, f := range b.district.Fixtures {
		if f.Kind == kind {
			found = append(found, mesh.GroundLine(f.At))
		}
	}
	return found
}

// fixtureSpots is for the kinds of fixture that stand at one point.
func (b *builder) fixtureSpots(kind district.FixtureKind) []vec {
	var spots []vec
	for _, points := range b.fixtures(kind) {
		spots = append(spots, points[0])
	}
	return spots
}
