package city

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/cars"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// hillside has a street from west to east, and land that rises by a slope to the east and by another to the north.
func hillside(t *testing.T, eastward, northward float32, edit func(*district.Plan)) *City {
	d := streetDistrict(t, func(plan *district.Plan) {
		altitudeAt := func(p district.Point) district.Length {
			return 2000*district.Metre + district.Length(eastward*float32(p.X)+northward*float32(p.Y))
		}
		plan.Heights = district.SampleHeights(plan.Area.Grow(plantedMargin), 50*district.Metre, altitudeAt)
		plan.Roads[0].Class = district.Street
		edit(plan)
	}, []vec{{-150, 0, 0}, {150, 0, 0}})
	c := Build(d, nil)
	checkEveryRouteCanBeWalked(t, d, c)
	return c
}

// pond covers a rectangle, and comes before a park that is drawn over it.
func pond(west, north, east, south float32) []district.Ground {
	return []district.Ground{
		{Cover: district.Water, Outline: block(west, north, east, south).Outline},
		{Cover: district.Park, Outline: block(west-30, north-30, east+30, south+5).Outline},
	}
}

// topPaint is that of the highest layer of ground at a point.
func topPaint(c *City, at vec) groundPaint {
	ray := segment{from: mesh.AtHeight(at, 500), to: mesh.AtHeight(at, -500)}
	var top groundPaint
	for _, h := range drawnAround(c.World, []segment{{from: at, to: at}}).cast(ray) {
		layer := render.GroundLayerOf(h.paint.Detail)
		if (h.surface == render.Earth || h.surface == render.Ground) && layer >= top.Layer {
			top = groundPaint{Layer: layer, Color: h.paint.Color}
		}
	}
	return top
}

func countProps(c *City, kind PropKind, within district.Building) int {
	count := 0
	for _, prop := range c.Props {
		if prop.Kind == kind && within.Outline.Contains(mesh.PointOf(prop.At)) {
			count++
		}
	}
	return count
}

func TestAHouseOnASlopeMeetsTheGroundAndShowsItsWindows(t *testing.T) {
	for _, slope := range []mgl32.Vec2{{0, 0}, {0.08, 0.1}, {-0.05, -0.3}, {0.1, 0.6}} {
		t.Run(fmt.Sprint(slope), func(t *testing.T) {
			house := block(-9, -30, 9, -12)
			house.Levels = 2
			usual := design{bayWidth: usualBayWidth}
			c := hillside(t, slope.X(), slope.Y(), withBuildings(house))
			for wall := range sidesOf(ringsOf(house.Outline)...) {
				for bay := range usual.bayCountOf(wall) {
					checkBay(t, c, usual.footOfBay(wall, bay), wall.right())
				}
			}
			checkDoorCanBeReached(t, c, vec{1.5, 0, -12})
		})
	}
}

// checkBay wants wall down to the earth, no storey whose windows are in it, and windows above a plinth of at most a storey.
func checkBay(t *testing.T, c *City, foot, outward vec) {
	earth := c.Land.OnEarth(foot)
	look := func(height float32) hit {
		return lookAround(c, mesh.Raised(earth.Add(outward.Mul(0.05)), height), outward.Mul(-0.1))[0]
	}
	if look(-0.001).surface == "" && look(0.001).surface == "" {
		t.Errorf("the wall floats over %v", earth)
	}
	if look(-0.8).surface == render.Wall {
		t.Errorf("a window is buried at %v", earth)
	}
	if look(3.1).surface != render.Wall {
		t.Errorf("there is no facade a storey above %v", earth)
	}
}

func checkDoorCanBeReached(t *testing.T, c *City, door vec) {
	const doorBayByte = 3
	hasDoor := func(v mesh.Vertex) bool { return v.Detail[doorBayByte] != 0 && v.UV.Y() == 0 }
	walls := verticesOf(c, render.Wall)
	first := slices.IndexFunc(walls, hasDoor)
	if first < 0 {
		t.Fatal("there is no door")
	}
	sill := mesh.AtHeight(door.Add(vec{0, 0, 0.1}), walls[first].Position.Y())
	if step := lookAround(c, mesh.Raised(sill, 0.1), vec{0, -0.1 - highestStep, 0})[0]; step.surface == "" {
		t.Errorf("there is nothing to stand on before the door at %v", sill)
	}
}

func TestAHouseInWaterGoesDownToTheBed(t *testing.T) {
	c := hillside(t, 0, 0, func(plan *district.Plan) {
		plan.Grounds = append(plan.Grounds, pond(-40, -80, 40, -20)...)
		plan.Buildings = []district.Building{block(-5, -55, 5, -45)}
	})
	before := vec{0, 0, -44}
	if seen := lookAround(c, mesh.Raised(c.Land.OnEarth(before), 0.05), vec{0, 0, -2})[0]; seen.surface != render.Solid {
		t.Errorf("at the bed there is %+v", seen)
	}
	if seen := lookAround(c, mesh.AtHeight(before, c.Land.Surface(before)+1), vec{0, 0, -2})[0]; seen.surface != render.Wall {
		t.Errorf("over the water there is %+v", seen)
	}
}

func TestThePartsOfABuildingShareItsFloor(t *testing.T) {
	whole, lower, upper := block(-20, -30, 20, -12), block(-20, -30, 0, -12), block(0, -30, 20, -12)
	whole.InParts, lower.Part, upper.Part = true, true, true
	c := hillside(t, 0.1, 0, withBuildings(upper, lower, whole))
	lowerRoof := lookAround(c, vec{-10, 100, -20}, vec{0, -200, 0})[0]
	upperRoof := lookAround(c, vec{10, 100, -20}, vec{0, -200, 0})[0]
	if lowerRoof.surface != render.Solid || mgl32.Abs(lowerRoof.at.Y()-upperRoof.at.Y()) > 0.01 {
		t.Errorf("the roofs are %+v and %+v", lowerRoof, upperRoof)
	}
}

func TestALowHouseKeepsItsWallsUnderAGuessedRoof(t *testing.T) {
	low := block(-15, -30, 15, -12)
	low.Levels, low.Height, low.Use = 0, 4*district.Metre, district.Church
	d := newSite(&district.District{}, nil).designOf(&low, 50)
	if d.top < storeyHeight || d.roofRise == 0 {
		t.Errorf("the walls end at %v m, under a roof of %v m", d.top, d.roofRise)
	}
}

func TestACanopyStandsOnPostsWhateverItsRoof(t *testing.T) {
	for _, roof := range []district.RoofShape{district.Flat, district.Gabled, district.Pyramid} {
		stall := block(-3, -16, 3, -12)
		stall.Levels, stall.Use, stall.Roof = 0, district.Canopy, roof
		c := hillside(t, 0.1, 0.1, withBuildings(stall))
		for _, corner := range ringsOf(stall.Outline)[0] {
			eye := mesh.Raised(c.Land.OnEarth(corner), 0.1).Add(vec{0, 0, 0.3})
			if seen := lookAround(c, eye, vec{0, 0, -0.6})[0]; seen.paint != iron {
				t.Errorf("under a %s roof, the corner %v has %+v", roof, corner, seen)
			}
		}
	}
}

func TestCarsTiltWithTheStreet(t *testing.T) {
	c := hillside(t, 0.15, 0, func(plan *district.Plan) { plan.Grounds[0].Cover = district.Lawn })
	parked := 0
	for _, car := range c.World.Copies {
		if !slices.Contains(cars.Models(), car.Model) {
			continue
		}
		parked++
		// The lowest point of each quarter of a car is a tyre's.
		lowest := map[[2]bool]float32{}
		for _, v := range car.Model.Forms[0].Solid.Vertices {
			quarter := [2]bool{v.Position.X() > 0, v.Position.Z() > 0}
			at := mgl32.TransformCoordinate(v.Position, car.Place)
			lowest[quarter] = min(cmp.Or(lowest[quarter], farAway), at.Y()-c.Land.Height(at))
		}
		for _, height := range lowest {
			if mgl32.Abs(height) > 0.04 {
				t.Errorf("a wheel near %v is %v m over the street", car.Place.Col(3), height)
			}
		}
	}
	if parked == 0 {
		t.Error("no car is parked")
	}
}

func TestTreesKeepOutOfPondsAndSquares(t *testing.T) {
	square := block(-150, 20, -60, 110)
	c := hillside(t, 0.02, 0, func(plan *district.Plan) {
		plan.Grounds = append(pond(-40, -100, 40, -20), district.Ground{Cover: district.Square, Outline: square.Outline})
		plan.Grounds = append(plan.Grounds, district.Ground{Cover: district.Park, Outline: square.Outline})
		plan.Fixtures = []district.Fixture{{Kind: district.Tree, At: pointsOf([]vec{{-100, 0, 60}})}}
	})
	inPond := countProps(c, TreeProp, block(-40, -100, 40, -20))
	inPark := countProps(c, TreeProp, block(-70, -130, 70, -15))
	inSquare := countProps(c, TreeProp, block(-147, 23, -63, 107))
	if inPond != 0 || inPark < 10 || inSquare != 1 {
		t.Errorf("there are %d trees in the pond, %d in the park, and %d on the square with one mapped", inPond, inPark, inSquare)
	}
}

func TestAnOldTownIsPavedBetweenItsHouses(t *testing.T) {
	c := hillside(t, 0.03, 0.02, func(plan *district.Plan) {
		plan.Grounds = []district.Ground{{Cover: district.Park, Outline: block(20, -70, 30, -60).Outline}}
		for x := float32(-120); x < 120; x += 20 {
			for z := float32(-180); z < -10; z += 20 {
				if onSquare := x >= -60 && x < 60 && z >= -140 && z < -40; !onSquare {
					plan.Buildings = append(plan.Buildings, block(x, z, x+17, z+17))
				}
			}
		}
	})
	for name, test := range map[string]struct {
		at   vec
		want groundPaint
	}{
		"a lane":                   {at: vec{-101.5, 0, -90}, want: paving},
		"the middle of the square": {at: vec{0, 0, -90}, want: paving},
		"the park in the square":   {at: vec{25, 0, -65}, want: paintOfCover[district.Park]},
		"the street":               {at: vec{10, 0, 1}, want: asphalt},
		"the country":              {at: vec{0, 0, 100}, want: earth},
	} {
		if got := topPaint(c, test.at); got.Color != test.want.Color {
			t.Errorf("%s has %+v", name, got)
		}
	}
}

func TestRailsInAStreetHaveNoBallast(t *testing.T) {
	c := hillside(t, 0.03, 0, func(plan *district.Plan) {
		for _, south := range []float32{4, 60} {
			plan.Roads = append(plan.Roads, district.Road{Class: district.Railway, Line: pointsOf([]vec{{-90, 0, south}, {90, 0, south}})})
		}
	})
	if got := topPaint(c, vec{7, 0, 5.2}); got.Color != roadSetts.Color {
		t.Errorf("a tramway lies in %+v", got)
	}
	if got := topPaint(c, vec{7, 0, 61.2}); got.Color != ballast.Color {
		t.Errorf("a railway lies in %+v", got)
	}
}

func TestABridgeRunsThroughItsTowerAndHasItsLandmarkOnTheDeck(t *testing.T) {
	d := streetDistrict(t, func(plan *district.Plan) {
		plan.Grounds = append(plan.Grounds, district.Ground{Cover: district.Water, Outline: block(-50, -800, 50, 800).Outline})
		plan.Roads[1].Class, plan.Roads[1].Bridge, plan.Roads[1].Level = district.Mall, true, 1
		plan.Edges[1].Level, plan.Edges[2].Level = 1, 1
		plan.Places[0].Node = 2
		gate := block(-30, -7, -20, 7)
		gate.Levels = 8
		plan.Buildings = []district.Building{gate}
	}, []vec{{-150, 0, 0}, {-60, 0, 0}}, []vec{{-60, 0, 0}, {0, 0, 0}, {60, 0, 0}}, []vec{{60, 0, 0}, {150, 0, 0}})
	c := checkCity(t, d)
	deck := c.Land.Stand(d.LocationOf(district.At(2)))
	if roof := lookAround(c, vec{-25, deck.Y() + 1, 0.5}, vec{0, 10, 0})[0]; roof.paint != passagePlaster {
		t.Errorf("over the bridge in the tower there is %+v", roof)
	}
	landmark := c.Roadsides[d.Places[0].ID]
	floor := lookAround(c, mesh.Raised(landmark, footTolerance), vec{0, -2 * footTolerance, 0})[0]
	if floor.surface != render.Deck || mgl32.Abs(landmark.Z()) < 1.5 {
		t.Errorf("the landmark stands at %v, on %+v", landmark, floor)
	}
}
