package city

import (
	"path/filepath"
	"reflect"
	"testing"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/model"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/tools/testenv"
)

func checkCity(t *testing.T, d *district.District) *City {
	c := Build(d, nil)
	checkEveryRouteCanBeWalked(t, d, c)
	checkRoutesAreClear(t, d, c)
	checkCityIsFinite(t, c)
	checkNoWalkerIsInTheSkyline(t, d, c)
	checkPropsAreOnDryLand(t, c)
	checkEachLayerHasOnePaint(t, c)
	checkNoRoofLiesInAStreet(t, d, c)
	checkNoBlankWallFacesAStreet(t, d, c)
	return c
}

func TestTheBuiltInBoardsCanBeWalked(t *testing.T) {
	for _, board := range builtin.Boards {
		t.Run(board.Name, func(t *testing.T) {
			t.Parallel()
			checkCityIsFurnished(t, board.Open(), checkCity(t, board.Open()))
		})
	}
}

func TestTheHardCasesCanBeWalked(t *testing.T) {
	for _, file := range testenv.Must(filepath.Glob("../../assets/survey/testdata/*.gz")) {
		if filepath.Base(file) == "overture.geojson.gz" {
			// That one is refused.
			continue
		}
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			checkCity(t, testenv.Must(content.Survey(file, content.MapOptions{})).District)
		})
	}
}

func TestRealMapsCanBeWalked(t *testing.T) {
	for _, test := range []struct {
		file       string
		cut        content.MapOptions
		hasHeights bool
	}{
		{file: "lhotka.osm.pbf", hasHeights: true},
		{file: "praha-centrum.osm.pbf", cut: cutAround(50.0868, 14.4125, 1400), hasHeights: true},
		{file: "monaco.osm.pbf", cut: cutAround(43.7355, 7.4235, 1200), hasHeights: true},
		{file: "other/north-bayreuth-large.osm.gz", cut: cutAround(50.0181, 11.5039, 1000), hasHeights: true},
		{file: "other/brno-vinohrady.body-skel.json"},
		{file: "other/barcelona.overpass.json"},
		{file: "other/sergiev-posad.josm.osm"},
	} {
		t.Run(test.file, func(t *testing.T) {
			t.Parallel()
			if test.hasHeights {
				test.cut.Elevation = testenv.Content(t, "elevation")
			}
			d := testenv.Must(content.Survey(testenv.Content(t, "maps/"+test.file), test.cut)).District
			checkCityIsFurnished(t, d, checkCity(t, d))
		})
	}
}

func cutAround(lat, lon float64, sideInMetres district.Length) content.MapOptions {
	return content.MapOptions{Centre: &district.LatLon{Lat: lat, Lon: lon}, Side: sideInMetres * district.Metre}
}

// checkRoutesAreClear lets things stand over a tunnel.
func checkRoutesAreClear(t *testing.T, d *district.District, c *City) {
	const clearance, largestProp = 0.5, 2
	routes := grid[segment]{}
	for _, route := range routeCourses(d) {
		if route.level >= district.OnGround {
			routes.add(route.segment, clearance+largestProp, route.from, route.to)
		}
	}
	for _, prop := range c.Props {
		for _, route := range routes.near(prop.At) {
			if route.distance(onPlan(prop.At)) < prop.Radius+clearance {
				t.Fatalf("%+v stands on the route %v", prop, route)
			}
		}
	}
}

func checkPropsAreOnDryLand(t *testing.T, c *City) {
	for _, prop := range c.Props {
		if c.Land.IsWater(prop.At) {
			t.Fatalf("%+v stands in water", prop)
		}
	}
}

func checkEachLayerHasOnePaint(t *testing.T, c *City) {
	paints := map[uint8]mesh.Paint{}
	for _, v := range verticesOf(c, render.Ground) {
		layer := render.GroundLayerOf(v.Detail)
		paint := mesh.Paint{Color: v.Color, Detail: v.Detail}
		if other, known := paints[layer]; known && other != paint {
			t.Fatalf("%v and %v would flicker in layer %d", paint, other, layer)
		}
		paints[layer] = paint
	}
}

// verticesOf returns those of a surface that are seen from near.
func verticesOf(c *City, surface render.Surface) []mesh.Vertex {
	var vertices []mesh.Vertex
	for _, layer := range c.World.Layers {
		if layer.Surface != surface || layer.Range&render.Near == 0 {
			continue
		}
		for _, tile := range layer.Tiles {
			vertices = append(vertices, tile.Mesh.Vertices...)
		}
	}
	return vertices
}

func checkCityIsFurnished(t *testing.T, d *district.District, c *City) {
	counts := map[PropKind]int{}
	for _, prop := range c.Props {
		counts[prop.Kind]++
	}
	lacksCars := counts[CarProp] == 0 && len(d.Buildings) > 500
	if counts[TreeProp] < 100 || counts[FenceProp] == 0 || lacksCars {
		t.Errorf("there are only %v", counts)
	}
}

func checkCityIsFinite(t *testing.T, c *City) {
	for _, layer := range c.World.Layers {
		for _, tile := range layer.Tiles {
			checkMeshIsFinite(t, string(layer.Surface), tile.Mesh)
		}
	}
	checkMeshIsFinite(t, "the light map", &c.World.LightMap)
	for _, placed := range c.World.Copies {
		if !model.Finite(placed.Place[:]...) {
			t.Fatalf("a copy is placed by %v", placed.Place)
		}
	}
	for _, lamp := range c.World.Lamps {
		if !model.Finite(lamp.At[:]...) || !model.Finite(lamp.Aim[:]...) {
			t.Fatalf("a lamp is %+v", lamp)
		}
	}
}

func checkMeshIsFinite(t *testing.T, name string, m *mesh.Mesh) {
	for _, v := range m.Vertices {
		if !model.Finite(v.Position[:]...) || !model.Finite(v.Normal[:]...) || !model.Finite(v.UV[:]...) {
			t.Fatalf("a vertex of %s is %v", name, v)
		}
	}
}

func checkNoWalkerIsInTheSkyline(t *testing.T, d *district.District, c *City) {
	for node := range d.Nodes {
		head := mesh.Raised(c.Land.Stand(d.LocationOf(district.At(district.NodeID(node)))), headHeight)
		if c.Skyline.Contains(head) {
			t.Errorf("a head at %v is in a building", head)
		}
	}
}

func TestTheSameDistrictGivesTheSameCity(t *testing.T) {
	first := Build(builtin.OldTown(), nil)
	second := Build(builtin.OldTown(), nil)
	if !reflect.DeepEqual(first.World.Layers, second.World.Layers) {
		t.Error("two builds differ")
	}
}

func TestTagsOutrankGuesses(t *testing.T) {
	const latitude = 50
	outline := district.Polygon{{{}, {X: 1200}, {X: 1200, Y: 900}, {Y: 900}}}
	site := newSite(&district.District{}, nil)

	guessed := site.designOf(&district.Building{Outline: outline}, latitude)
	if guessed.facade != render.VillaFacade || guessed.roofShape == district.Flat {
		t.Errorf("an untagged house is %+v", guessed)
	}

	tagged := site.designOf(&district.Building{
		Outline:    outline,
		Height:     2400,
		Levels:     7,
		RoofHeight: 300,
		Roof:       district.Dome,
		Brick:      true,
		RoofPaint:  0x0000ff,
	}, latitude)
	red, blue := tagged.roof.Color[0], tagged.roof.Color[2]
	if tagged.top != 21 || tagged.roofRise != 3 || tagged.storeys != 7 || tagged.roofShape != district.Dome || blue < 2*red {
		t.Errorf("a tagged house is %+v", tagged)
	}
}
