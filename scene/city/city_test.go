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
	for _, file := range []string{"", "lhotka.osm.pbf", "other/brno-vinohrady.body-skel.json", "other/barcelona.overpass.json", "other/sergiev-posad.josm.osm"} {
		t.Run(file, func(t *testing.T) {
			d := builtin.Practice()
			if file != "" {
				d = testenv.Must(content.Survey(testenv.Content(t, "maps/"+file), content.Cut{})).District
			}
			test(t, d, Build(d, nil))
		})
	}
}

func TestNothingStandsOnARouteAndNoBuildingHidesAWalker(t *testing.T) {
	onEveryMap(t, func(t *testing.T, d *district.District, c *City) {
		kinds := map[PropKind]int{}
		for _, prop := range c.Props {
			kinds[prop.Kind]++
			at, reach := mesh.PointOf(prop.At), district.Length(100*prop.Radius+50)
			for i := 0; i < len(d.Edges) && d.Area.Contains(at); i++ {
				if route := (district.Segment{A: d.Nodes[d.Edges[i].A], B: d.Nodes[d.Edges[i].B]}); at.Within(30*district.Metre, route.A) && at.Within(reach, route.Nearest(at)) {
					t.Fatalf("%+v stands on the route %v", prop, route)
				}
			}
		}
		if kinds[TreeProp] < 100 || kinds[FenceProp] == 0 || kinds[CarProp] == 0 && len(d.Buildings) > 500 {
			t.Errorf("there are only %v", kinds)
		}
		for _, layer := range c.World.Layers {
			for _, tile := range layer.Tiles {
				for _, v := range tile.Mesh.Vertices {
					if !model.Finite(v.Position[:]...) || !model.Finite(v.Normal[:]...) {
						t.Fatalf("a vertex of %s near %v is %v", layer.Surface, tile.Centre, v)
					}
				}
			}
		}
		hidden := 0
		for i := 0; i < len(d.Nodes); i += 7 {
			view := camera.Camera{Target: raised(mesh.Ground(d.Nodes[i]), 1.45), Yaw: float32(i), Pitch: 0.08 + float32(i%2)*0.4, Distance: 6 + float32(i%2)*150}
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
	})
}

func TestTheSameDistrictGivesTheSameCity(t *testing.T) {
	layers := func() []render.Layer { return Build(builtin.Practice(), nil).World.Layers }
	if !reflect.DeepEqual(layers(), layers()) {
		t.Error("two builds differ")
	}
}

func TestTagsOutrankGuesses(t *testing.T) {
	outline := district.Polygon{{{}, {X: 1200}, {X: 1200, Y: 900}, {Y: 900}}}
	s := newSite(&district.District{})
	if d := s.designOf(&district.Building{Outline: outline}, 50); d.style != villa || d.shape == district.Flat {
		t.Errorf("an untagged house is %+v", d)
	}
	tagged := district.Building{Outline: outline, Height: 2400, Levels: 7, RoofHeight: 300, Roof: district.Dome, Brick: true, RoofPaint: 0x0000ff}
	if d := s.designOf(&tagged, 50); d.top != 21 || d.rise != 3 || d.storeys != 7 || d.shape != district.Dome || d.roof.Color[2] < 2*d.roof.Color[0] {
		t.Errorf("a tagged house is %+v", d)
	}
}
