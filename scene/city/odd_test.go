package city

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"stiny/engine/district"
)

// oddMap throws things on a coarse lattice, so that they overlap, double back, cross themselves, and shrink to a line or a point.
type oddMap struct {
	dice
	plan *district.Plan
}

func (o oddMap) point() district.Point {
	const side, step = 13, 8 * district.Metre
	return district.Point{X: district.Length(o.IntN(side)-side/2) * step, Y: district.Length(o.IntN(side)-side/2) * step}
}

// line has so many points near each other, which are centimetres or metres apart.
func (o oddMap) line(points int) []district.Point {
	origin := o.point()
	step := pick[district.Length](o.dice, 0, 1, 30, 400, 800, 800, 1600)
	line := make([]district.Point, points)
	for i := range line {
		line[i] = district.Point{X: origin.X + district.Length(o.IntN(3))*step, Y: origin.Y + district.Length(o.IntN(3))*step}
	}
	return line
}

func (o oddMap) outline() district.Polygon {
	outline := district.Polygon{o.line(3 + o.IntN(3))}
	if o.chance(0.15) {
		outline = append(outline, o.line(3))
	}
	return outline
}

func (o oddMap) height() district.Length {
	return pick[district.Length](o.dice, 0, 0, 0, 1, 300, 1300, 3000, 6000, district.Tallest)
}

func (o oddMap) addRoad() {
	class := pick(o.dice, district.Main, district.Street, district.Mall, district.Steps, district.Railway, district.Stream, "unknown")
	o.plan.Roads = append(o.plan.Roads, district.Road{
		Name:   pick(o.dice, "", "Odd", "Even"),
		Class:  class,
		Line:   o.line(2 + o.IntN(3)),
		Width:  pick[district.Length](o.dice, 0, 0, -1, 1, 9000),
		Lanes:  pick(o.dice, 0, 0, -1, 1, 500),
		Level:  pick[district.Level](o.dice, 0, 0, 0, 1, -1, 127, -128),
		Bridge: o.chance(0.02),
	})
}

func (o oddMap) addBuilding() {
	roof := pick(o.dice, "", "", district.Flat, district.Hipped, district.Gabled, district.Pyramid, district.Dome, "unknown")
	building := district.Building{
		Outline: o.outline(),
		Height:  o.height(),
		Levels:  pick(o.dice, 0, 0, 1, 5, district.MostLevels),
		Use:     pick(o.dice, "", "", district.House, district.Flats, district.Garage, district.Church, district.Canopy),
		Roof:    roof,
		Part:    o.chance(0.2),
		InParts: o.chance(0.1),
	}
	if o.chance(0.3) {
		building.Base = o.height()
	}
	if o.chance(0.3) {
		building.RoofHeight = o.height()
	}
	if o.chance(0.1) {
		building.Looks.Monument = district.Tower
	}
	o.plan.Buildings = append(o.plan.Buildings, building)
}

func (o oddMap) addDetails() {
	plan := o.plan
	cover := pick(o.dice, district.Water, district.Sea, district.Square, district.Park, district.Lawn, "unknown")
	plan.Grounds = append(plan.Grounds, district.Ground{Cover: cover, Outline: o.outline()})
	fixture := pick(o.dice, district.Tree, district.Lamp, district.Bench, district.BusStop, district.Crossing, district.Hedge,
		district.Fence, district.TreeRow)
	plan.Fixtures = append(plan.Fixtures, district.Fixture{Kind: fixture, At: o.line(1 + o.IntN(3))})
	plan.Shops = append(plan.Shops, district.Shop{At: o.point(), Name: pick(o.dice, "", " ", "Odd")})
	plan.Sights = append(plan.Sights, district.Sight{At: o.point(), Kind: pick(o.dice, district.Statue, district.Bust, district.TramStop)})
	front := &plan.Waterfront
	front.Marinas = append(front.Marinas, o.outline())
	front.Pontoons = append(front.Pontoons, o.line(2+o.IntN(2)))
	front.Moorings = append(front.Moorings, o.line(2))
}

func oddDistrict(t *testing.T, seed uint64) *district.District {
	return streetDistrict(t, func(plan *district.Plan) {
		o := oddMap{dice: dice{Rand: rand.New(rand.NewPCG(seed, 3))}, plan: plan}
		plan.Area = district.Rect{}.Grow(60 * district.Metre)
		plan.Origin.Lat = pick(o.dice, 50.0, 40.0)
		if o.chance(0.5) {
			altitudeAt := func(p district.Point) district.Length { return 300*district.Metre + p.X/5 }
			plan.Heights = district.SampleHeights(plan.Area, 50*district.Metre, altitudeAt)
		}
		for range 12 {
			o.addRoad()
			o.addDetails()
		}
		for range 50 {
			o.addBuilding()
		}
	}, []vec{{-48, 0, 0}, {48, 0, 0}})
}

func TestAnyMapThatOpensGivesAFiniteCity(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkCityIsFinite(t, Build(oddDistrict(t, seed), nil)) })
	}
}
