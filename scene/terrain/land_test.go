package terrain_test

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/terrain"
	"stiny/tools/testenv"
)

type vec = mgl32.Vec3

func point(east, north district.Length) district.Point {
	return district.Point{X: east * district.Metre, Y: north * district.Metre}
}

func at(east, north float32) vec { return vec{east, 0, -north} }

func road(class district.RoadClass, level district.Level, line ...district.Point) district.Road {
	return district.Road{Class: class, Level: level, Bridge: level > 0, Line: line}
}

func lake(cover district.Cover, southWest, northEast district.Point) district.Ground {
	ring := district.Ring{southWest, {X: northEast.X, Y: southWest.Y}, northEast, {X: southWest.X, Y: northEast.Y}}
	return district.Ground{Cover: cover, Outline: district.Polygon{ring}}
}

// landOf gives a plan a route far from its scenery, and altitudes if there is a function for them.
func landOf(plan district.Plan, altitude func(district.Point) district.Length) *terrain.Land {
	plan.Area = district.Rect{}.Grow(200 * district.Metre)
	plan.Nodes = []district.Point{point(-195, -195), point(-185, -195)}
	plan.Edges = []district.Edge{{A: 0, B: 1}}
	plan.Places = []district.Place{{ID: "start"}}
	plan.Starts = []district.Start{{}}
	if altitude != nil {
		plan.Heights = district.SampleHeights(plan.Area.Grow(700*district.Metre), 20*district.Metre, altitude)
	}
	return terrain.New(testenv.Must(district.New(plan)))
}

// risingEastward climbs a metre in five, and is 100 m high at the origin.
func risingEastward(p district.Point) district.Length { return 100*district.Metre + p.X/5 }

func feet(land *terrain.Land, p district.Point, level district.Level) float32 {
	return land.Stand(district.Location{Point: p, Level: level}).Y()
}

func checkNear(t *testing.T, what string, got, want, tolerance float32) {
	t.Helper()
	if mgl32.Abs(got-want) > tolerance {
		t.Errorf("%s is %.2f, and should be %.2f", what, got, want)
	}
}

func TestTheEarthFollowsTheHeightsButARoadIsLevelAcross(t *testing.T) {
	land := landOf(district.Plan{Roads: []district.Road{road(district.Street, 0, point(50, -150), point(50, 150))}}, risingEastward)
	checkNear(t, "the open slope", land.Height(at(-100, 30)), -20, 0.3)
	for _, east := range []float32{45.5, 50, 54.5} {
		checkNear(t, "the road", land.Height(at(east, 7)), 10, 0.1)
	}
	checkNear(t, "the slope along X", land.Slope(land.OnEarth(at(-100, 30))).X(), 0.2, 0.03)
}

func TestWhatIsDrapedLiesOnTheEarthAndLosesOnlyTheWater(t *testing.T) {
	plan := district.Plan{
		Roads:   []district.Road{road(district.Street, 0, point(50, -150), point(40, 150))},
		Grounds: []district.Ground{lake(district.Water, point(0, 0), point(10, 10))},
	}
	land := landOf(plan, risingEastward)
	var m mesh.Mesh
	land.Drape(&m, mesh.Paint{}, at(-20, -20), at(80, -20), at(80, 30), at(-20, 30))
	var area float32
	for i := 0; i < len(m.Indices); i += 3 {
		a, b, c := m.Vertices[m.Indices[i]].Position, m.Vertices[m.Indices[i+1]].Position, m.Vertices[m.Indices[i+2]].Position
		area += mesh.Area([]vec{a, b, c})
		if middle := a.Add(b).Add(c).Mul(1.0 / 3); !land.IsWater(middle) {
			checkNear(t, "a draped triangle", middle.Y(), land.Height(middle), 0.01)
		}
	}
	checkNear(t, "the draped area", area, 100*50-10*10, 0.5)
}

func TestWaterIsLevelAndBelowItsBanks(t *testing.T) {
	// The lake is mapped in two halves.
	halves := []district.Ground{lake(district.Water, point(-40, -60), point(0, 60)), lake(district.Water, point(0, -60), point(40, 60))}
	for name, altitude := range map[string]func(district.Point) district.Length{"flat": nil, "sloping": risingEastward} {
		land := landOf(district.Plan{Grounds: halves}, altitude)
		level := land.Surface(at(-30, 0))
		checkNear(t, name+" land's water", land.Surface(at(30, 50)), level, 0.001)
		var shoreLength float32
		for shore := range land.Shores() {
			shoreLength += mesh.Ground(mesh.PointOf(shore.To.Sub(shore.From))).Len()
			if shore.From.Y() < level+0.1 {
				t.Fatalf("on %s land, a bank at %v is not above the water at %.2f", name, shore.From, level)
			}
		}
		checkNear(t, name+" land's shore", shoreLength, 400, 1)
		if land.IsOpen(at(20, 0), 0.4) || !land.IsOpen(at(80, 0), 0.4) {
			t.Errorf("on %s land, a tree may stand in the water, or not beside it", name)
		}
	}
}

func TestALongRiverRunsDownhill(t *testing.T) {
	river := lake(district.Water, point(-800, -15), point(800, 15))
	gentle := func(p district.Point) district.Length { return 100*district.Metre + p.X/40 }
	land := landOf(district.Plan{Grounds: []district.Ground{river}}, gentle)
	checkNear(t, "the fall over 800 m", land.Surface(at(400, 0))-land.Surface(at(-400, 0)), 20, 1)
}

func TestTheSeaIsAtSeaLevelAndGoesOnToTheHorizon(t *testing.T) {
	sea := lake(district.Sea, point(-900, -900), point(-500, 900))
	land := landOf(district.Plan{Grounds: []district.Ground{sea}}, risingEastward)
	checkNear(t, "the sea", land.Surface(at(-600, 0)), -100, 0.01)
	if !land.IsWater(at(-5000, 0)) || land.IsWater(at(5000, 0)) {
		t.Error("the sea does not go on to the west alone")
	}
}

// crossing has a street from west to east, whose middle part is on a level, and one on the ground that crosses it at a vertex.
func crossing(level district.Level) district.Plan {
	return district.Plan{Roads: []district.Road{
		road(district.Street, 0, point(-150, 0), point(-20, 0)),
		road(district.Street, level, point(-20, 0), point(0, 0), point(20, 0)),
		road(district.Street, 0, point(20, 0), point(150, 0)),
		road(district.Street, 0, point(0, -100), point(0, 100)),
	}}
}

func TestThereIsRoomUnderABridgeAndInATunnelAndARampToThem(t *testing.T) {
	for _, level := range []district.Level{1, -1} {
		land := landOf(crossing(level), nil)
		decked, ground := feet(land, point(0, 0), level), feet(land, point(0, 0), 0)
		if room := (decked - ground) * float32(level); room < 4 {
			t.Errorf("level %d: there are %.2f m between the floors", level, room)
		}
		lower := vec{0, min(decked, ground) + 1, 0}
		upper := vec{0, max(decked, ground) + 1, 0}
		if ceiling, covered := land.Ceiling(lower); !covered || ceiling < lower.Y()+2 {
			t.Errorf("level %d: the ceiling is at %.2f, over a floor at %.2f", level, ceiling, lower.Y()-1)
		}
		if !land.Hides(lower, upper) || land.Hides(upper, upper.Add(vec{5, 1, 0})) {
			t.Errorf("level %d: one level sees the other, or not along itself", level)
		}
		checkNear(t, "the floor nearest to the lower", land.Floor(lower).Y(), lower.Y()-1, 0.01)
		picked, _ := land.Pick(vec{0, 100, 0}, vec{0, -1, 0})
		checkNear(t, "what is picked from above", picked.Y(), upper.Y()-1, 0.03)

		previous := feet(land, point(-150, 0), 0)
		for x := -150 * district.Metre; x < 150*district.Metre; x += 20 {
			onLevel := district.OnGround
			if max(x, -x) < 20*district.Metre {
				onLevel = level
			}
			height := feet(land, district.Point{X: x}, onLevel)
			checkNear(t, "the next stride", height, previous, 0.15)
			previous = height
		}
	}
}

func TestABridgeOfTheFirstFormatCarriesItsRouteOverTheWater(t *testing.T) {
	plan := crossing(0)
	plan.Roads = plan.Roads[:3]
	plan.Roads[1].Bridge = true
	plan.Grounds = []district.Ground{lake(district.Water, point(-18, -300), point(18, 300))}
	land := landOf(plan, nil)
	if above := feet(land, point(0, 0), 0) - land.Surface(at(0, 0)); !land.IsWater(at(0, 0)) || above < 1 {
		t.Errorf("the feet are %.2f m above the water", above)
	}
}

func TestStepsHaveLevelTreads(t *testing.T) {
	steep := func(p district.Point) district.Length { return 500*district.Metre + p.X*2/5 }
	land := landOf(district.Plan{Roads: []district.Road{road(district.Steps, 0, point(0, 0), point(10, 0))}}, steep)
	heights := map[float32]bool{}
	for x := district.Length(50); x < 950; x += 2 {
		heights[feet(land, district.Point{X: x}, 0)] = true
	}
	// Nine metres of it climb 3.6 m.
	if len(heights) < 20 || len(heights) > 30 {
		t.Errorf("the feet stand at %d heights", len(heights))
	}
}

func BenchmarkNew(b *testing.B) {
	for _, board := range builtin.Boards {
		d := board.Open()
		b.Run(board.Name, func(b *testing.B) {
			for b.Loop() {
				terrain.New(d)
			}
		})
	}
}

// Roads of every level and waters are thrown on a coarse lattice, so that they overlap, double back and share points.
func TestAnyTangleOfRoadsAndWaterGivesFiniteFloors(t *testing.T) {
	classes := []district.RoadClass{district.Main, district.Footway, district.Steps, district.Railway}
	for seed := range uint64(12) {
		dice := rand.New(rand.NewPCG(seed, 2))
		somewhere := func() district.Point {
			return point(district.Length(dice.IntN(7))*12, district.Length(dice.IntN(7))*12)
		}
		var plan district.Plan
		for range 10 {
			level := district.Level(dice.IntN(4) - 2)
			plan.Roads = append(plan.Roads, road(classes[dice.IntN(len(classes))], level, somewhere(), somewhere(), somewhere()))
		}
		for _, cover := range []district.Cover{district.Water, district.Water, district.Sea} {
			ring := district.Ring{somewhere(), somewhere(), somewhere(), somewhere()}
			plan.Grounds = append(plan.Grounds, district.Ground{Cover: cover, Outline: district.Polygon{ring}})
		}
		land := landOf(plan, risingEastward)
		for _, r := range plan.Roads {
			// The sea is 100 m below the origin.
			if height := feet(land, r.Line[1], r.Level); !(height > -130 && height < 50) {
				t.Fatalf("seed %d: a floor is at %v", seed, height)
			}
		}
	}
}
