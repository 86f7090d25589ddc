package city

import (
	"reflect"
	"testing"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/model"
	"stiny/engine/district"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/tools/testenv"
)

func onEveryMap(t *testing.T, test func(*testing.T, *district.District, *City)) {
	const practice = ""
	files := []string{
		practice,
		"lhotka.osm.pbf",
		"other/brno-vinohrady.body-skel.json",
		"other/barcelona.overpass.json",
		"other/sergiev-posad.josm.osm",
	}
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			d := builtin.Practice()
			if file != practice {
				path := testenv.Content(t, "maps/"+file)
				d = testenv.Must(content.Survey(path, content.MapOptions{})).District
			}
			test(t, d, Build(d, nil))
		})
	}
}

func TestNothingStandsOnARouteAndNoBuildingHidesAWalker(t *testing.T) {
	onEveryMap(t, func(t *testing.T, d *district.District, c *City) {
		checkRoutesAreClear(t, d, c)
		checkCityIsFurnished(t, d, c)
		checkVerticesAreFinite(t, c)
		checkWalkersCanBeSeen(t, d, c)
	})
}

func checkRoutesAreClear(t *testing.T, d *district.District, c *City) {
	for _, prop := range c.Props {
		at := mesh.PointOf(prop.At)
		if !d.Area.Contains(at) {
			continue
		}
		clearance := district.Length(100*prop.Radius + 50)
		for _, edge := range d.Edges {
			route := district.Segment{A: d.Nodes[edge.A], B: d.Nodes[edge.B]}
			if edge.Level >= district.OnGround && at.Within(30*district.Metre, route.A) && at.Within(clearance, route.Nearest(at)) {
				t.Fatalf("%+v stands on the route %v", prop, route)
			}
		}
	}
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

func checkVerticesAreFinite(t *testing.T, c *City) {
	for _, layer := range c.World.Layers {
		for _, tile := range layer.Tiles {
			for _, v := range tile.Mesh.Vertices {
				if !model.Finite(v.Position[:]...) || !model.Finite(v.Normal[:]...) {
					t.Fatalf("a vertex of %s near %v is %v", layer.Surface, tile.Centre, v)
				}
			}
		}
	}
}

func checkWalkersCanBeSeen(t *testing.T, d *district.District, c *City) {
	hidden := 0
	for i := 0; i < len(d.Nodes); i += 7 {
		walker := raised(c.Land.Stand(d.LocationOf(district.At(district.NodeID(i)))), 1.45)
		view := camera.Camera{Target: walker, Yaw: float32(i), Pitch: 0.08, Distance: 6}
		if i%2 == 1 {
			view.Pitch += 0.4
			view.Distance += 150
		}
		if c.Skyline.Hides(view) {
			hidden++
		}
		if c.Skyline.Hides(c.Skyline.Clear(view)) {
			t.Errorf("no clear view of %v", view.Target)
		}
	}
	if hidden == 0 {
		t.Error("no view was hidden to begin with")
	}
}

func TestTheSameDistrictGivesTheSameCity(t *testing.T) {
	first := Build(builtin.Practice(), nil)
	second := Build(builtin.Practice(), nil)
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
