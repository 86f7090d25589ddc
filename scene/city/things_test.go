package city

import (
	"slices"
	"testing"

	"stiny/assets/prop"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

func TestAMappedStatueStandsOnItsPedestalAndAStopLeavesTheRoad(t *testing.T) {
	statue, stop := vec{20, 0, 30}, vec{-30, 0, 0}
	c := hillside(t, 0.02, 0, func(plan *district.Plan) {
		plan.Sights = []district.Sight{{At: mesh.PointOf(statue), Kind: district.Statue}, {At: mesh.PointOf(stop), Kind: district.TramStop}}
	})
	originOf := func(isWanted func(*render.Model) bool) vec {
		t.Helper()
		i := slices.IndexFunc(c.World.Copies, func(placed render.Copy) bool { return isWanted(placed.Model) })
		if i < 0 {
			t.Fatal("it is missing")
		}
		return c.World.Copies[i].Place.Col(3).Vec3()
	}
	figure := originOf(func(m *render.Model) bool { return m.Prop == prop.Statue })
	if figure.Sub(mesh.Raised(c.Land.OnEarth(statue), pedestalHeight)).Len() > 0.02 {
		t.Errorf("the statue is at %v", figure)
	}
	post := originOf(func(m *render.Model) bool { return m == stopPost() })
	if c.Grounds.At(post) == Carriageway || onPlan(post).Sub(stop).Len() > 6 {
		t.Errorf("the stop is at %v", post)
	}
}

func TestGroundsTellARoadFromASquareAndALawn(t *testing.T) {
	c := hillside(t, 0.02, 0, func(plan *district.Plan) {
		plan.Grounds[0].Cover = district.Lawn
		plan.Grounds = append(plan.Grounds, district.Ground{Cover: district.Square, Outline: block(-150, 20, -60, 110).Outline})
	})
	for at, want := range map[vec]GroundKind{{10, 0, 0.5}: Carriageway, {-100, 0, 60}: Paved, {40, 0, 40}: Unpaved} {
		if got := c.Grounds.At(c.Land.OnEarth(at)); got != want {
			t.Errorf("the ground at %v is %d, not %d", at, got, want)
		}
	}
}
