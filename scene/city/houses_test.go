package city

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// checkNoBlankWallFacesAStreet lets a wall be blind only if it is narrow, of bare stone, or hidden by a neighbour.
func checkNoBlankWallFacesAStreet(t *testing.T, d *district.District, c *City) {
	const narrowest, streetReach, corners = 3, 5, 4
	routes := grid[segment]{}
	for _, route := range routeCourses(d) {
		if route.level == district.OnGround && !isInsideHouses(c, route.middle()) {
			routes.add(route.segment, streetReach, route.from, route.to)
		}
	}
	walls := verticesOf(c, render.Wall)
	for i := range len(walls) - corners {
		from, to, upper := walls[i], walls[i+1], walls[i+2]
		isFoot := from.UV.Y() == 0 && to.UV.Y() == 0 && upper.UV.X() == to.UV.X() && from.Normal == to.Normal
		isBlind := render.FacadeOf(from.Detail) == render.BlindFacade && render.MaterialOf(from.Detail) != material.Ashlar
		foot := segment{from: from.Position, to: to.Position}
		if !isFoot || !isBlind || foot.length() < narrowest || upper.Position.Y()-to.Position.Y() < 2*storeyHeight {
			continue
		}
		before := mesh.Raised(foot.middle().Add(from.Normal), 1.5)
		isNear := func(route segment) bool { return route.distance(onPlan(before)) < streetReach }
		if !isInsideHouses(c, before) && slices.ContainsFunc(routes.near(before), isNear) {
			t.Errorf("a blank wall of %.0f m faces the street at %.0fm,%.0fm", foot.length(), before.X(), -before.Z())
		}
	}
}

// isInsideHouses counts a passage as inside.
func isInsideHouses(c *City, at vec) bool {
	return slices.ContainsFunc(c.Skyline.solids.near(at), func(b *bulk) bool { return depthIn(b.rings, onPlan(at)) > -0.3 })
}

func facadesOf(c *City) map[render.Facade]bool {
	facades := map[render.Facade]bool{}
	for _, v := range verticesOf(c, render.Wall) {
		facades[render.FacadeOf(v.Detail)] = true
	}
	return facades
}

// crowd fills the land north of the street with houses of a height, which makes an old town of it.
func crowd(plan *district.Plan, height district.Length) {
	for x := float32(-60); x < 60; x += 12 {
		for z := float32(-66); z < -6; z += 15 {
			house := block(x, z, x+12, z+15)
			house.Levels, house.Height = 0, height
			plan.Buildings = append(plan.Buildings, house)
		}
	}
}

func topAt(c *City, at vec) float32 {
	return lookAround(c, mesh.AtHeight(at, 150), vec{0, -200, 0})[0].at.Y() - c.Land.Height(at)
}

func TestAVillaHasALampANumberAndAnAttic(t *testing.T) {
	villa := block(-6, -24, 6, -13)
	villa.Levels, villa.Roof = 2, district.Hipped
	c := hillside(t, 0, 0, withBuildings(villa))
	isByDoor := func(at vec) bool { return onPlan(at).Sub(vec{1.5, 0, -13}).Len() < 1.6 }
	hasLamp := slices.ContainsFunc(c.World.Lamps, func(lamp render.Lamp) bool { return isByDoor(lamp.At) })
	hasNumber := slices.ContainsFunc(verticesOf(c, render.Sign), func(v mesh.Vertex) bool { return isByDoor(v.Position) })
	if !hasLamp || !hasNumber || !facadesOf(c)[render.AtticFacade] || len(c.Chimneys) != 1 {
		t.Errorf("lamp: %t, number: %t, facades: %v, chimneys: %v", hasLamp, hasNumber, facadesOf(c), c.Chimneys)
	}
}

func TestADefaultHeightDoesNotLayATownHousesRoofOnTheStreet(t *testing.T) {
	c := hillside(t, 0, 0, func(plan *district.Plan) { crowd(plan, 4*district.Metre) })
	onStreet, inYard := topAt(c, vec{3, 0, -6.2}), topAt(c, vec{3, 0, -28})
	if onStreet < 2*storeyHeight || inYard > 2*storeyHeight {
		t.Errorf("the eaves on the street are %v m high, and a roof in the yard %v m", onStreet, inYard)
	}
}

func TestARoofStaysOverTheHillThatItsHouseIsDugInto(t *testing.T) {
	cottage := block(-6, -24, 6, -6)
	cottage.Levels, cottage.Roof, cottage.Use = 5, district.Gabled, district.House
	for _, slope := range []float32{0.3, 0.7, 1.1} {
		c := hillside(t, 0, slope, withBuildings(cottage))
		if eaves := topAt(c, vec{5.9, 0, -23.9}); eaves < 2 {
			t.Errorf("on a slope of %v the eaves are %v m over the hill", slope, eaves)
		}
	}
}

func TestABlockWithACourtyardHasARidgeOverEachWing(t *testing.T) {
	palace := block(-20, -50, 20, -10)
	yard := block(-10, -40, 10, -20).Outline[0]
	slices.Reverse(yard)
	palace.Outline, palace.Roof = append(palace.Outline, yard), district.Hipped
	c := hillside(t, 0, 0, withBuildings(palace))
	eaves := topAt(c, vec{12, 0, -10.1})
	for _, ridge := range []vec{{3, 0, -15}, {3, 0, -45}, {15, 0, -33}, {-15, 0, -33}} {
		if rise := topAt(c, ridge) - eaves; rise < 3 {
			t.Errorf("at %v the roof rises by %v m", ridge, rise)
		}
	}
	if overYard := topAt(c, vec{0, 0, -21}); overYard > 1 {
		t.Errorf("the courtyard is covered at %v m", overYard)
	}
}

func TestAHallBesideATowerIsAChurchAndOnlyInTheNorth(t *testing.T) {
	for latitude, want := range map[float64][]render.Facade{
		50: {render.NaveFacade, render.TowerFacade, render.TownFacade},
		43: {render.TerraceFacade, render.RivieraFacade},
	} {
		c := hillside(t, 0, 0, func(plan *district.Plan) {
			plan.Origin.Lat = latitude
			crowd(plan, 15*district.Metre)
			plan.Buildings[21].Height = 60 * district.Metre
			plan.Buildings[22] = block(0, -36, 24, -21)
			plan.Buildings[22].Levels, plan.Buildings[22].Height = 0, 27*district.Metre
		})
		got := facadesOf(c)
		for _, facade := range []render.Facade{render.NaveFacade, render.TownFacade, render.TerraceFacade, render.RivieraFacade} {
			if got[facade] != slices.Contains(want, facade) {
				t.Errorf("at a latitude of %v the facades are %v, and should include just %v", latitude, got, want)
			}
		}
	}
}

func TestAGreatHouseHasPavilionsOnlyBesideACathedral(t *testing.T) {
	overEavesBeside := func(church district.Length) float32 {
		c := hillside(t, 0, 0, func(plan *district.Plan) {
			plan.Buildings = []district.Building{block(-40, -30, 40, -10), block(-30, 10, 30, 30)}
			house, nave := &plan.Buildings[0], &plan.Buildings[1]
			house.Use, house.Levels, house.Height, house.Roof = "", 0, 24*district.Metre, district.Hipped
			nave.Use, nave.Levels, nave.Height = district.Church, 0, church
		})
		var eaves, highest float32
		for _, v := range verticesOf(c, render.Wall) {
			x, y, z := v.Position.Elem()
			if isOnTheNorthFront := z < -29.5; isOnTheNorthFront {
				highest = max(highest, y)
			}
			if isAtItsCorner := z < -29.5 && x > 39.5; isAtItsCorner {
				eaves = max(eaves, y)
			}
		}
		return highest - eaves
	}
	if plain, palace := overEavesBeside(25*district.Metre), overEavesBeside(55*district.Metre); plain > 3 || palace < 6 {
		t.Errorf("its front rises %.1f m over the eaves beside a church, and %.1f m beside a cathedral", plain, palace)
	}
}

func TestAMappedShopOpensOnTheNearestStreetWall(t *testing.T) {
	c := hillside(t, 0, 0, func(plan *district.Plan) {
		plan.Buildings = []district.Building{block(-20, -20, 20, -6)}
		plan.Shops = []district.Shop{{At: mesh.PointOf(vec{-16, 0, -9}), Trade: district.Pub, Name: "U dubu"}}
	})
	var inn []vec
	for _, v := range verticesOf(c, render.Wall) {
		if render.GroundFloorOf(v.Detail) == render.InnFloor {
			inn = append(inn, v.Position)
		}
	}
	if len(inn) == 0 {
		t.Fatal("there is no inn")
	}
	if low, high := mesh.Bounds(inn); low.Z() != -6 || low.X() > -16 || high.X() > -9 {
		t.Errorf("the inn reaches from %v to %v", low, high)
	}
}

func TestASignboardHasTheShopsNameOnlyIfThatCanBeRead(t *testing.T) {
	inPrague := &builder{district: &district.District{Plan: district.Plan{Origin: district.LatLon{Lat: 50, Lon: 14.4}}}}
	for name, want := range map[string]string{
		"U Žižky <b>%s":           "U Žižky <b>%s",
		"Сергиев":                 "Сергиев",
		"":                        "PIVNICE",
		"two\nlines":              "PIVNICE",
		"\u202eup":                "PIVNICE",
		"居酒屋":                     "PIVNICE",
		strings.Repeat("W", 40):   "PIVNICE",
		strings.Repeat("a", 9999): "PIVNICE",
	} {
		if got := inPrague.signboardOf(district.Shop{Trade: district.Pub, Name: name}).text; got != want {
			t.Errorf("%.20q gives %q", name, got)
		}
	}
	abroad := &builder{district: &district.District{}}
	if got := abroad.signboardOf(district.Shop{Trade: "unheard of"}).text; got != "BAZAR" {
		t.Errorf("an unknown trade gives %q", got)
	}
}

func TestStreetsKeepTheirPlatesWhenThereAreTooManyShops(t *testing.T) {
	var signs []sign
	for i := range 1000 {
		signs = append(signs, sign{plate: enamelPlate(fmt.Sprint("The shop with the number ", i), plateBlue)})
	}
	street := sign{plate: enamelPlate("THE STREET THAT CAME LAST OF ALL", plateRed), namesStreet: true}
	areas, size := packPlates(append(signs, street))
	if _, fits := areas[street.plate]; !fits || len(areas) > len(signs) || size.Y > mostAtlasRows*plateHeight {
		t.Errorf("%d plates take %v, and the street's fits: %t", len(areas), size, fits)
	}
}
