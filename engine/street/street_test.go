package street_test

import (
	"fmt"
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/engine/street"
)

const metre = district.Metre

var (
	grid = shadowstest.Grid()
	spot = shadowstest.Spot
	node = shadowstest.Node
)

func Example() {
	west, east := node(300, 300), node(500, 300)
	walkers := []street.Walker{
		{Position: district.At(west), Goal: east, Pace: 130 * metre},
		{Position: district.At(east), Goal: west, Pace: 130 * metre},
	}
	street.Walk(grid, walkers)

	eyes := street.Eyesight{Open: 50 * metre, Forest: 25 * metre}
	fmt.Println(street.Met(grid, 15*metre, walkers[0].Track, walkers[1].Track))
	fmt.Println(eyes.LastSaw(grid, walkers[0].Track, walkers[1].Track))
	// Output:
	// 37 true
	// 50 true
}

func TestAWalkerCoversItsPaceExactlyAndStopsAtItsGoal(t *testing.T) {
	for _, c := range []struct {
		name         string
		pace, walked district.Length
		arrived      bool
	}{
		{name: "standing"},
		{name: "a pace that the ticks do not divide", pace: 12_345, walked: 12_345},
		{name: "a pace below one centimetre a tick", pace: 7, walked: 7},
		{name: "more than the route", pace: 300 * metre, walked: 200 * metre, arrived: true},
	} {
		walkers := []street.Walker{{Position: district.At(node(0, 0)), Goal: node(200, 0), Pace: c.pace}}
		street.Walk(grid, walkers)
		walker := walkers[0]
		if walker.Walked != c.walked || walker.Arrived() != c.arrived || len(walker.Track) != street.Ticks+1 {
			t.Fatalf("%s: got %+v", c.name, walker)
		}
		first, last := walker.Track[0].Point, walker.Track[street.Ticks].Point
		if first != spot(0, 0) || last != (district.Point{X: c.walked}) || last != grid.PointOf(walker.Position) {
			t.Errorf("%s: the track leads from %v to %v", c.name, first, last)
		}
	}
}

func TestAWalkerCanBeUsedForTheNextTurn(t *testing.T) {
	walkers := []street.Walker{{Position: district.At(node(0, 0)), Goal: node(200, 0), Pace: 130 * metre}}
	street.Walk(grid, walkers)
	street.Walk(grid, walkers)
	if walker := walkers[0]; !walker.Arrived() || walker.Walked != 70*metre || walker.Track[0].Point != spot(130, 0) {
		t.Errorf("got %+v", walker)
	}
}

func TestBetweenTicksAWalkerCanBeTurnedHaltedOrTakenOffTheStreets(t *testing.T) {
	eastward := street.Walker{Position: district.At(node(0, 0)), Goal: node(1000, 0), Pace: 200 * metre}
	walkers := []street.Walker{eastward, eastward, eastward, {Absent: true}}
	turned, halted, removed, absent := &walkers[0], &walkers[1], &walkers[2], &walkers[3]
	for tick := range street.WalkByTick(grid, walkers) {
		if tick == street.Ticks/2 {
			turned.Goal = node(100, 500)
			halted.Pace = 0
			removed.Absent = true
		}
	}
	if turned.Position != district.At(node(100, 100)) {
		t.Errorf("turned: at %+v", turned.Position)
	}
	if halted.Position != district.At(node(100, 0)) || len(halted.Track) != street.Ticks+1 {
		t.Errorf("halted: at %+v after %d steps", halted.Position, len(halted.Track))
	}
	if removed.Position != district.At(node(100, 0)) || len(removed.Track) != street.Ticks/2+1 {
		t.Errorf("removed: at %+v after %d steps", removed.Position, len(removed.Track))
	}
	if _, met := street.Met(grid, district.LargestArea, absent.Track, halted.Track); met || len(absent.Track) > 0 {
		t.Error("someone who is absent was on the streets")
	}
}

func TestAMeetingNeedsTheSameSpotAtTheSameTick(t *testing.T) {
	walkers := []street.Walker{
		{Position: district.At(node(400, 300)), Goal: node(500, 300), Pace: 130 * metre},
		{Position: district.At(node(500, 300)), Goal: node(1000, 300), Pace: 130 * metre},
	}
	street.Walk(grid, walkers)
	if tick, met := street.Met(grid, 15*metre, walkers[0].Track, walkers[1].Track); met {
		t.Errorf("they met at tick %d", tick)
	}
}

func TestWallsStopReachAndSightAndForestShortensSight(t *testing.T) {
	eyes := street.Eyesight{Open: 100 * metre, Forest: 50 * metre}
	for _, c := range []struct {
		name          string
		a, b          district.Point
		reached, seen bool
	}{
		{name: "15 m", a: spot(500, 300), b: spot(515, 300), reached: true, seen: true},
		{name: "16 m", a: spot(500, 300), b: spot(516, 300), seen: true},
		{name: "100 m", a: spot(500, 300), b: spot(600, 300), seen: true},
		{name: "101 m", a: spot(500, 300), b: spot(601, 300)},
		{name: "10 m through a building", a: spot(850, 800), b: spot(850, 810)},
		{name: "50 m in forest", a: spot(100, 800), b: spot(150, 800), seen: true},
		{name: "51 m in forest", a: spot(100, 800), b: spot(151, 800)},
		{name: "100 m into forest", a: spot(300, 800), b: spot(200, 800)},
	} {
		a := street.Spot{Location: district.Location{Point: c.a}}
		b := street.Spot{Location: district.Location{Point: c.b}}
		if street.InReach(grid, 15*metre, a, b) != c.reached {
			t.Errorf("%s: want in reach %v", c.name, c.reached)
		}
		if eyes.Sees(grid, a, b) != c.seen || eyes.Sees(grid, b, a) != c.seen {
			t.Errorf("%s: want seen %v, both ways", c.name, c.seen)
		}
	}
}

func TestTurnsToWalkIsHowLongAWalkTakes(t *testing.T) {
	const firstPace, laterPace = 221 * metre, 130 * metre
	start := district.At(node(0, 0))
	for goal := range district.NodeID(len(grid.Nodes)) {
		walkers := []street.Walker{{Position: start, Goal: goal, Pace: firstPace}}
		turns := 0
		for !walkers[0].Arrived() {
			street.Walk(grid, walkers)
			walkers[0].Pace = laterPace
			turns++
		}
		if got := street.TurnsToWalk(grid.Walk(start, goal), firstPace, laterPace); got != turns {
			t.Errorf("node %d: got %d turns, and it took %d", goal, got, turns)
		}
	}
}
