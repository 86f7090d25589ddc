package city

import (
	"math"

	"stiny/assets/flora"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/plants"
	"stiny/scene/render"
)

// growth says how likely a spot is to have a tree, which kinds grow there, and how large.
type growth struct {
	chance            float32
	species           []flora.Species
	smallest, largest float32
}

var (
	streetTrees = []flora.Species{flora.Lime, flora.Lime, flora.Ash}
	gardenTrees = []flora.Species{
		flora.Cherry, flora.Cherry, flora.Cherry, flora.Birch, flora.Birch, flora.Lime, flora.Lime, flora.Ash, flora.Spruce, flora.Pine,
	}
	parkTrees   = []flora.Species{flora.Lime, flora.Lime, flora.Oak, flora.Oak, flora.Ash, flora.Birch, flora.Spruce}
	forestTrees = []flora.Species{flora.Oak, flora.Oak, flora.Oak, flora.Lime, flora.Ash, flora.Birch, flora.Spruce, flora.Pine}
)

var growthOn = [...]growth{
	openLand:   {chance: 0.03, species: parkTrees, smallest: 0.8, largest: 1.1},
	gardenLand: {chance: 0.5, species: gardenTrees, smallest: 0.8, largest: 1.2},
	parkland:   {chance: 0.45, species: parkTrees, smallest: 0.85, largest: 1.2},
	woodland:   {chance: 0.8, species: forestTrees, smallest: 1.1, largest: 1.5},
	townLand:   {chance: 0.04, species: streetTrees, smallest: 0.7, largest: 0.9},
	barredLand: {},
}

// tree picks one that has no place yet.
func (g growth) tree(dice dice) plants.Tree {
	species := pick(dice, g.species...)
	t := plants.Tree{Species: species, Scale: dice.between(g.smallest, g.largest), Bearing: dice.bearing()}
	t.Color = dice.tint(plants.AutumnColors[species])
	return t
}

// planting is a grid of squares, each of which may get one tree.
type planting struct {
	side, treeScale float32
	// furnished chooses the part of the city that it covers.
	furnished bool
}

// Far away, fewer and larger trees look the same and cost less.
var plantings = []planting{
	{side: 9, treeScale: 1, furnished: true},
	{side: 20, treeScale: 1.75, furnished: false},
}

// plantTrees sets those of the map first, and then fills the land.
func (b *builder) plantTrees() {
	for _, at := range b.fixtureSpots(district.Tree) {
		b.plantTree(growthOn[townLand].tree(diceAt(at)), at)
	}
	for _, row := range b.fixtures(district.TreeRow) {
		for at := range along(row, spacing{first: 1, step: 8}) {
			b.plantTree(growthOn[townLand].tree(diceAt(at)), at)
		}
	}
	southWest := mesh.Ground(b.landUse.bounds.Min)
	northEast := mesh.Ground(b.landUse.bounds.Max)
	for _, p := range plantings {
		for z := northEast.Z(); z < southWest.Z(); z += p.side {
			for x := southWest.X(); x < northEast.X(); x += p.side {
				corner := vec{x, 0, z}
				if b.isFurnished(corner) == p.furnished {
					b.plantSquare(corner, p)
				}
			}
		}
	}
}

func (b *builder) plantSquare(corner vec, p planting) {
	dice := diceAt(corner)
	at := corner.Add(vec{dice.Float32(), 0, dice.Float32()}.Mul(p.side))
	use := b.landUse.at(at)
	if use == openLand && !p.furnished && inCopse(at) {
		use = woodland
	}
	growth := growthOn[use]
	if !dice.chance(growth.chance) {
		if use == gardenLand || use == parkland {
			b.plantShrub(at, dice)
		}
		return
	}
	t := growth.tree(dice)
	t.Scale *= p.treeScale
	b.plantClearOfWalls(t, at)
}

// plantClearOfWalls is for a tree that the map does not have. It keeps off the roads too.
func (b *builder) plantClearOfWalls(t plants.Tree, at vec) {
	// A spruce has branches down to the ground.
	gapToRoad := float32(1.2)
	if t.Species == flora.Spruce {
		gapToRoad = 0.8 * t.Radius()
	}
	if b.site.distanceToRoad(at) > gapToRoad && b.site.buildingAt(at, min(t.Radius()*0.85, 5)) == nil {
		b.plantTree(t, at)
	}
}

// frontGarden has the trees that lean over a pavement.
var frontGarden = growth{chance: 0.07, species: []flora.Species{flora.Lime, flora.Birch, flora.Cherry}, smallest: 0.85, largest: 1.1}

// plantFrontGarden may add a tree or a shrub behind a panel of a fence.
func (b *builder) plantFrontGarden(panel segment, inward vec) {
	dice := diceAt(panel.to)
	at := panel.middle().Add(inward.Mul(dice.between(1.2, 2)))
	switch {
	case !b.isInPlay(at):
	case dice.chance(frontGarden.chance):
		b.plantClearOfWalls(frontGarden.tree(dice), at)
	case dice.chance(0.3):
		b.plantShrub(at, dice)
	}
}

// inCopse makes winding woods where the map ends.
func inCopse(at vec) bool {
	x, z := float64(at.X()), float64(at.Z())
	return math.Sin(x/95+2*math.Sin(z/170))+math.Sin(z/80+2*math.Sin(x/140)) > 0.1
}

// plantTree stands one at a point of the plan, if there is room.
func (b *builder) plantTree(t plants.Tree, at vec) {
	const smallestSeenFromAfar = 3
	if b.site.distanceToBridge(at) < t.Radius() || !b.claim(TreeProp, 0.4, at) {
		return
	}
	t.Foot = b.Land.OnEarth(at)
	claimed := &b.Props[len(b.Props)-1]
	claimed.CrownRadius = t.Radius()
	claimed.Sheds = t.Sheds()
	claimed.CrownBase = t.Clearance()
	b.World.LightMap.Disc(shelter(0.55), at, t.Radius()*1.4, 7)
	if !b.isFurnished(at) {
		t.PlantCard(b.MeshAt(render.Crown, render.Always, at))
		return
	}
	ranges := render.Always
	if t.Sheds() && t.Radius() < smallestSeenFromAfar {
		ranges = nearby | render.FarIfFine
	}
	t.Plant(b.World, b.MeshAt(render.Crown, ranges, at))
	t.AddPost(b.MeshAt(render.Solid, nearby, at))
	b.dropLeaves(t, diceAt(at))
}
