package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/assets/prop"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/plants"
	"stiny/scene/props"
)

var (
	grassColors  = palette{0x5c6c38, 0x687238, 0x747840, 0x54663a}
	litterColors = palette{0xa07c30, 0x94642c, 0xa88c38}
)

// stripOnEarth stands a short piece of the plan on the earth, and reports whether that is open and even under it.
func (b *builder) stripOnEarth(strip segment) (segment, bool) {
	const mostSag, steepest = 0.03, 0.35
	middle := strip.middle()
	if !b.isInPlay(middle) || strip.length() < plants.StripLength/3 {
		return strip, false
	}
	strip = segment{from: b.Land.OnEarth(strip.from), to: b.Land.OnEarth(strip.to)}
	isEven := mgl32.Abs(strip.middle().Y()-b.Land.Height(middle)) < mostSag && !strip.isSteeperThan(steepest)
	return strip, isEven && b.Land.IsOpen(middle, 0.3) && b.site.buildingAt(middle, 0) == nil
}

// coverRoadsides lets grass grow where a road ends, and leaves gather in its gutters.
func (b *builder) coverRoadsides() {
	for _, r := range b.site.roads {
		if !r.carriesPeople() || r.Class == district.Highway {
			continue
		}
		for _, side := range r.sides() {
			verge := beside(r.line, side.sign*(r.HalfWidth+side.pavementWidth+0.1))
			for strip := range segmentsOf(subdivide(verge, plants.StripLength)) {
				b.sowVerge(strip)
			}
			gutter := beside(r.line, side.sign*(r.HalfWidth-0.3))
			for strip := range segmentsOf(subdivide(gutter, plants.StripLength)) {
				b.fillGutter(strip, r)
			}
		}
	}
}

func (b *builder) sowVerge(strip segment) {
	middle := strip.middle()
	if !b.isInPlay(middle) {
		return
	}
	dice := diceAt(middle)
	isClear := b.site.distanceToRoad(strip.from) > 0 && b.site.distanceToRoad(strip.to) > 0
	if !isClear || b.landUse.isPaved(middle) || !dice.chance(0.85) {
		return
	}
	strip, isEven := b.stripOnEarth(strip)
	if !isEven {
		return
	}
	plants.SowGrass(b.World, strip.from, strip.to, dice.between(0.25, 0.5), dice.tint(grassColors))
	if dice.chance(0.05) {
		props.Place(b.World, prop.Weeds, mesh.Placed(strip.from, dice.bearing(), dice.between(0.8, 1.2)))
	}
}

func (b *builder) fillGutter(strip segment, r *road) {
	middle := strip.middle()
	if !b.isInPlay(middle) {
		return
	}
	dice := diceAt(middle)
	chance := float32(0.8)
	if b.landUse.isPaved(middle) {
		chance = 0.1
	}
	if !dice.chance(chance) || b.site.distanceToOtherCarriageway(middle, r) < 0.5 {
		return
	}
	if strip, isEven := b.stripOnEarth(strip); isEven {
		plants.FillGutter(b.World, strip.from, strip.to, dice.tint(litterColors))
	}
}

// dropLeaves scatters leaves under a tree, if there is a road near to see them from.
func (b *builder) dropLeaves(t plants.Tree, dice dice) {
	const patchesPerMetre, mostSag = 2.4, 0.025
	if !t.Sheds() || !b.isInPlay(t.Foot) || b.site.distanceToRoad(onPlan(t.Foot)) > searchReach+t.Radius() {
		return
	}
	for i := range int(patchesPerMetre * t.Radius()) {
		at := b.Land.OnEarth(t.Foot.Add(mesh.Bearing(mesh.GoldenAngle * float32(i)).Mul(t.Radius() * dice.between(0.2, 1.6))))
		slope := b.Land.Slope(at)
		isEven := true
		for _, aside := range []vec{{plants.LitterRadius, 0, 0}, {0, 0, plants.LitterRadius}} {
			across := b.Land.Height(at.Add(aside)) + b.Land.Height(at.Sub(aside))
			isEven = isEven && mgl32.Abs(across/2-at.Y()) < mostSag
		}
		if isEven && b.Land.IsOpen(at, plants.LitterRadius) && b.site.buildingAt(at, 0) == nil {
			plants.DropLeaves(b.World, at, slope, dice.bearing(), dice.tint(litterColors))
		}
	}
}

// plantShrub adds one in a garden, if there is room.
func (b *builder) plantShrub(at vec, dice dice) {
	shrub := plants.Tree{Species: flora.Shrub, Scale: dice.between(0.7, 1.4), Bearing: dice.bearing()}
	shrub.Color = dice.tint(plants.AutumnColors[flora.Shrub])
	if !b.isInPlay(at) || b.site.distanceToRoad(at) < 0.8*shrub.Radius() || !b.claim(ShrubProp, 0.8*shrub.Radius(), at) {
		return
	}
	// It is set deep, so that its lowest leaves touch the ground.
	shrub.Foot = mesh.Raised(b.Land.OnEarth(at), -0.3*shrub.Scale)
	shrub.PlantModel(b.World)
	b.World.LightMap.Disc(shelter(0.5), at, 1.5*shrub.Radius(), 5)
}
