// Package city builds the world of a district: roads, houses, gardens and what stands in the streets. A map goes in; a renderer's
// world comes out. What the map does not give is drawn from dice that are seeded by position, so it is the same on every run.
//
// Things are laid out on the plan, where every point has a height of 0, and are stood on the land as their triangles are made.
// Lengths are in metres. A box's size is its extent along its direction, up, and across.
package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/engine/parallel"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/sky"
	"stiny/scene/terrain"
	"stiny/scene/works"
)

type vec = mgl32.Vec3

const (
	// litMargin is how far beyond the play area there are shadows.
	litMargin = 450
	// furnishedMargin is how far beyond the play area there are fences, cars and lamps.
	furnishedMargin = 150 * district.Metre
	// playMargin is how far beyond the play area a camera can come down to the street.
	playMargin = 30 * district.Metre
	// nearby is the ranges that small things are seen from.
	nearby = render.Near | render.Middling
	// footing is how far things reach into the earth, so that no gap shows under them on a slope.
	footing = 0.3
)

// City is a world, and where things were put in it.
type City struct {
	World *render.World
	Land  *terrain.Land
	// Props lists what was stood on the ground, other than buildings.
	Props   []Prop
	Skyline *Skyline
	Grounds *Grounds
	// Roadsides is where each place has room for a landmark, on the floor of its street.
	Roadsides map[district.PlaceID]vec
	// RoadsideGates has each exit's gate that stands beside a road. The others span the way.
	RoadsideGates map[district.PlaceID]Gate
	// Memorials has each that stands apart from the other landmarks of its place.
	Memorials map[district.PlaceID]vec
	// Chimneys has the top of each.
	Chimneys []vec
	// Tramways are the railways that run along streets.
	Tramways []district.Road
	// VillaShare is how many of its buildings are villas, from 0 to 1.
	VillaShare float32
}

// Prop is something that nobody could walk through.
type Prop struct {
	Kind PropKind
	// At is on the earth.
	At     vec
	Radius float32
	// CrownRadius is that of a tree's leaves, which begin at the height CrownBase.
	CrownRadius, CrownBase float32
	// Sheds is true of a tree that drops its leaves.
	Sheds bool
}

// PropKind says what a prop is.
type PropKind string

// The kinds of props.
const (
	TreeProp      PropKind = "tree"
	ShrubProp     PropKind = "shrub"
	FenceProp     PropKind = "fence"
	CarProp       PropKind = "car"
	FurnitureProp PropKind = "furniture"
	// LowProp is furniture that can be seen over, such as a bin or a bollard.
	LowProp PropKind = "low furniture"
)

// builder is a city in the making.
type builder struct {
	City
	district *district.District
	site     *site
	landUse  *landMap

	tiles map[layerKey]map[cell]*mesh.Mesh
	quilt *quilt

	homes   []home
	signs   []sign
	claimed grid[Prop]
	// lamps are the street lamps, on the plan.
	lamps        grid[vec]
	passageLamps grid[vec]
}

// Build returns the city of a district, made of the materials given.
func Build(d *district.District, materials func(material.ID) material.Maps) *City {
	b := newBuilder(d, materials)
	var designs []*design
	parallel.Do(func() { designs = b.designBuildings() }, b.layRoadsAndCovers)
	raising := append(b.raisingJobs(designs), (*builder).buildWorks)
	b.withCrews(func() { b.finishAllPassages(designs) }, raising...)
	// The order matters: what comes first takes the room that it needs.
	b.furnishStreets()
	b.fencePlots()
	b.withCrews(b.layEarth, (*builder).plantTrees, (*builder).coverRoadsides, (*builder).fillHarbours)
	b.paintSigns()
	b.collectLayers()
	b.raiseHills()
	b.Grounds = groundsOf(b.site, b.landUse)
	b.Chimneys = chimneysOf(designs)
	b.Tramways = b.findTramways()
	b.VillaShare = float32(len(b.homes)) / float32(max(len(designs), 1))
	// A copy lets the builder be freed.
	return new(b.City)
}

func (b *builder) layRoadsAndCovers() {
	b.layRoads()
	b.layCovers()
}

func (b *builder) buildWorks() {
	statues := b.addBridgeStatues()
	works.Build(b.Land, b, statues)
}

func newBuilder(d *district.District, materials func(material.ID) material.Maps) *builder {
	land := terrain.New(d)
	var site *site
	var landUse *landMap
	var quilt *quilt
	surveySite := func() {
		site = newSite(d, land)
		landUse = newLandMap(d, site.oldTown)
	}
	parallel.Do(surveySite, func() { quilt = newQuilt(land, d.Area.Grow(plantedMargin)) })
	world := &render.World{
		Centre:   mesh.Ground(d.Area.Centre()),
		Radius:   mesh.Metres(max(d.Area.Width(), d.Area.Height()))/2 + litMargin,
		ToSun:    sky.ToSun,
		Misty:    true,
		Material: materials,
	}
	return &builder{
		City: City{
			World:         world,
			Land:          land,
			Skyline:       newSkyline(),
			Roadsides:     map[district.PlaceID]vec{},
			RoadsideGates: map[district.PlaceID]Gate{},
			Memorials:     map[district.PlaceID]vec{},
		},
		district:     d,
		site:         site,
		landUse:      landUse,
		tiles:        map[layerKey]map[cell]*mesh.Mesh{},
		quilt:        quilt,
		claimed:      grid[Prop]{},
		lamps:        grid[vec]{},
		passageLamps: grid[vec]{},
	}
}

// isInPlay is true where a camera can come down to the street.
func (b *builder) isInPlay(at vec) bool {
	return b.district.Area.Grow(playMargin).Contains(mesh.PointOf(at))
}

func (b *builder) isFurnished(at vec) bool {
	return b.district.Area.Grow(furnishedMargin).Contains(mesh.PointOf(at))
}

// isLit reports whether the light map covers a point.
func (b *builder) isLit(at vec) bool {
	offset := at.Sub(b.World.Centre)
	return max(mgl32.Abs(offset.X()), mgl32.Abs(offset.Z())) < b.World.Radius
}

// claim takes the room for a prop at each of some spots, and reports whether it could. It takes none if any would be in the way of
// a route, a building or another prop, or has no open earth to stand on.
func (b *builder) claim(kind PropKind, radius float32, spots ...vec) bool {
	const largestPair = 3
	for _, at := range spots {
		overlaps := func(other Prop) bool { return other.At.Sub(at).Len() < other.Radius+radius }
		if !b.site.isFree(at, radius) || slices.ContainsFunc(b.claimed.near(at), overlaps) {
			return false
		}
	}
	for _, at := range spots {
		b.Props = append(b.Props, Prop{Kind: kind, At: b.Land.OnEarth(at), Radius: radius})
		b.claimed.add(Prop{Kind: kind, At: at, Radius: radius}, largestPair, at)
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
