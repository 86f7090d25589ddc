package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/prop"
	"stiny/engine/district"
	"stiny/scene/cars"
	"stiny/scene/mesh"
	"stiny/scene/props"
	"stiny/scene/render"
)

// parkCars leaves them along the right of quiet streets, where people live.
func (b *builder) parkCars(r *road) {
	const narrowestHalf, chanceOfCar, junctionGap, carRadius = 2.4, 0.26, 5, 0.95
	if r.Class != district.Street || r.HalfWidth < narrowestHalf {
		return
	}
	parkingLane := beside(r.line, max(r.HalfWidth-carRadius, 2))
	for at, ahead := range along(parkingLane, spacing{first: 9, step: 6}) {
		dice := diceAt(at)
		use := b.landUse.at(at)
		amongHouses := use == gardenLand || use == townLand
		if !dice.chance(chanceOfCar) || !b.isFurnished(at) || !amongHouses {
			continue
		}
		if b.site.distanceToOtherCarriageway(at, r) < junctionGap {
			continue
		}
		toAxle := ahead.Mul(1.25)
		covered := []vec{at.Sub(toAxle), at, at.Add(toAxle)}
		placed, isSteady := b.onWheels(at, ahead)
		if !isSteady || !b.claim(CarProp, carRadius, covered...) {
			continue
		}
		b.addCar(placed, dice)
		dryPatch := rectangle{centre: at, direction: ahead, halfLength: 1.95, halfWidth: 0.8}
		b.lay(underCar, render.Near, dryPatch.ring()...)
		for _, spot := range covered {
			b.World.LightMap.Disc(shelter(1), spot, 2.1, 7)
		}
	}
}

// onWheels returns the transform of a car that is tilted with the earth. It is not steady where that is too steep or too uneven.
func (b *builder) onWheels(at, ahead vec) (placed mgl32.Mat4, isSteady bool) {
	const steepest, mostWobble = 0.3, 0.12
	wheels := rectangle{centre: at, direction: ahead, halfLength: 1.26, halfWidth: 0.85}.ring()
	for i, wheel := range wheels {
		wheels[i] = b.Land.OnEarth(wheel)
	}
	toFrontLeft := segment{from: wheels[0], to: wheels[2]}
	toRearLeft := segment{from: wheels[1], to: wheels[3]}
	up := toFrontLeft.span().Cross(toRearLeft.span()).Normalize()
	diagonalsApart := segment{from: toFrontLeft.middle(), to: toRearLeft.middle()}
	tilt := mgl32.QuatBetweenVectors(mesh.Up, up).Mat4()
	placed = mesh.Placed(diagonalsApart.middle(), 0, 1).Mul4(tilt).Mul4(mesh.Placed(vec{}, mesh.BearingOf(ahead), 1))
	return placed, onPlan(up).Len() < steepest && diagonalsApart.length() < mostWobble/2
}

// addCar leaves a few under a cover.
func (b *builder) addCar(placed mgl32.Mat4, dice dice) {
	if dice.chance(0.05) {
		props.Place(b.World, prop.CoveredCar, placed)
		return
	}
	color := dice.tint(carColors)
	b.World.Copies = append(b.World.Copies, render.Copy{Model: pick(dice, cars.Models()...), Place: placed, Tint: color})
}
