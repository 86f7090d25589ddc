package street_test

import (
	"slices"
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/engine/street"
)

var levels = shadowstest.Levels()

func spotOn(level district.Level) func(east, north district.Length) street.Spot {
	return func(east, north district.Length) street.Spot {
		return street.SpotAt(levels, shadowstest.On(levels, level, east, north))
	}
}

var (
	bridge = spotOn(1)
	ground = spotOn(district.OnGround)
	tunnel = spotOn(-1)
)

func TestLevelsAndPassagesDecideWhoIsReachedSeenAndHeard(t *testing.T) {
	eyes := street.Eyesight{Open: 100 * metre, Forest: 50 * metre}
	for _, c := range []struct {
		name                 string
		a, b                 street.Spot
		reached, seen, heard bool
	}{
		{name: "on and under a bridge", a: bridge(400, 250), b: ground(400, 250), seen: true, heard: true},
		{name: "at a bridge's end", a: bridge(365, 250), b: ground(350, 250), reached: true, seen: true, heard: true},
		{name: "a step too far from its end", a: bridge(366, 250), b: ground(350, 250), seen: true, heard: true},
		{name: "on a bridge over a shed", a: bridge(413, 250), b: bridge(427, 250), reached: true, seen: true, heard: true},
		{name: "from a bridge to behind the shed", a: bridge(430, 250), b: ground(400, 255), heard: true},
		{name: "in and over a tunnel", a: tunnel(700, 250), b: ground(700, 250)},
		{name: "in a tunnel under a house", a: tunnel(665, 250), b: tunnel(675, 250), reached: true, seen: true, heard: true},
		{name: "far along a tunnel", a: tunnel(660, 250), b: tunnel(750, 250), seen: true, heard: true},
		{name: "round a tunnel's corner", a: tunnel(743, 250), b: tunnel(750, 257), heard: true},
		{name: "just at that corner", a: tunnel(747, 250), b: tunnel(750, 253), reached: true, seen: true, heard: true},
		{name: "at a tunnel's mouth", a: tunnel(658, 250), b: ground(645, 250), reached: true, seen: true, heard: true},
		{name: "straight into a tunnel", a: tunnel(720, 250), b: ground(640, 250), seen: true, heard: true},
		{name: "from beside its mouth", a: tunnel(660, 250), b: ground(600, 250), heard: true},
		{name: "into a passage", a: ground(605, 550), b: ground(618, 550), reached: true, seen: true, heard: true},
		{name: "through a passage from street to street", a: ground(600, 550), b: ground(700, 550), seen: true, heard: true},
		{name: "through the wall beside a passage", a: ground(600, 555), b: ground(700, 555), heard: true},
		{name: "into a passage from the side", a: ground(650, 500), b: ground(650, 550), heard: true},
	} {
		for _, pair := range [][2]street.Spot{{c.a, c.b}, {c.b, c.a}} {
			reached := street.InReach(levels, 15*metre, pair[0], pair[1])
			seen := eyes.Sees(levels, pair[0], pair[1])
			heard := street.Near(levels, 160*metre, pair[0], pair[1])
			if reached != c.reached || seen != c.seen || heard != c.heard {
				t.Errorf("%s: reached %v, seen %v, heard %v", c.name, reached, seen, heard)
			}
		}
	}
}

func TestSprintersWhoPassOnOneWayAlwaysMeet(t *testing.T) {
	for _, way := range [][2]street.Spot{
		{bridge(350, 250), bridge(450, 250)},
		{ground(640, 250), tunnel(750, 280)},
		{ground(605, 550), ground(695, 550)},
	} {
		one, other := way[0].Position, way[1].Position
		for headStart := district.Length(0); headStart < 90*metre; headStart += 70 {
			walkers := []street.Walker{
				{Position: levels.Advance(one, other.To, headStart), Goal: other.To, Pace: 221 * metre},
				{Position: other, Goal: one.To, Pace: 221 * metre},
			}
			street.Walk(levels, walkers)
			if _, met := street.Met(levels, 15*metre, walkers[0].Track, walkers[1].Track); !met {
				t.Errorf("from %v, with a start of %d cm, they passed", way[0].Point, headStart)
			}
		}
	}
}

func TestAShortWalkIsAsLongAsTheRoute(t *testing.T) {
	from := district.NodeID(slices.Index(levels.Nodes, spot(713, 250)))
	for to := range district.NodeID(len(levels.Nodes)) {
		route := levels.Between(from, to)
		a, b := district.At(from), district.At(to)
		if !levels.WithinWalk(route, a, b) || levels.WithinWalk(route-1, a, b) {
			t.Errorf("the walk to %v is not %d cm", levels.Nodes[to], route)
		}
	}
}

func TestAPathHasEachCornerAndTheLevelThatLeadsToIt(t *testing.T) {
	start, end := tunnel(745, 250), tunnel(750, 280)
	want := district.Path{start.Location, {Point: spot(750, 250), Level: -1}, {Point: spot(750, 280), Level: -1}}
	if got := levels.ShortPath(start.Position, end.Position, 35*metre); !slices.Equal(got, want) {
		t.Errorf("the short path is %v", got)
	}
	if got := levels.PathTo(start.Position, end.Position.To, district.Unreachable); !slices.Equal(got, want) {
		t.Errorf("the route is %v", got)
	}
}
