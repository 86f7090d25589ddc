package district_test

import (
	"slices"
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestEachDirectionHasItsEighthOfTheCompass(t *testing.T) {
	here := shadowstest.Spot(100, 100)
	// Each is 20 degrees or so to one side of its direction, clockwise from the north.
	offsets := [][2]district.Length{{4, 10}, {5, 10}, {10, -4}, {10, -5}, {-4, -10}, {-5, -10}, {-10, 4}, {-10, 5}}
	for i, offset := range offsets {
		if got := here.CompassTo(shadowstest.Spot(100+offset[0], 100+offset[1])); got != district.Compasses[i] {
			t.Errorf("%v is to the %s, want %s", offset, got, district.Compasses[i])
		}
	}
	if got := here.CompassTo(here); got != district.North {
		t.Errorf("a point is to the %s of itself", got)
	}
}

func TestHideoutsKeepApartAndLeaveNoNodeOnTheGroundFarFromOne(t *testing.T) {
	const spacing = 120 * district.Metre
	d := shadowstest.Levels()
	hideouts := d.Hideouts(spacing)
	for node, point := range d.Nodes {
		near := slices.DeleteFunc(slices.Clone(hideouts), func(h district.Hideout) bool { return !point.Within(spacing, d.Nodes[h.Node]) })
		isOne := slices.ContainsFunc(near, func(h district.Hideout) bool { return h.Node == district.NodeID(node) })
		onGround := d.LocationOf(district.At(district.NodeID(node))).Level == district.OnGround
		if isOne && (len(near) > 1 || !onGround) || onGround && len(near) == 0 {
			t.Errorf("near %v, which is on the ground (%t), are %v", point, onGround, near)
		}
	}
}

func TestAHideoutsKindFollowsFromItsSurroundings(t *testing.T) {
	d := shadowstest.Levels()
	kinds := map[district.Point]district.HideoutKind{}
	for _, hideout := range d.Hideouts(5 * district.Metre) {
		kinds[d.Nodes[hideout.Node]] = hideout.Kind
	}
	for point, want := range map[district.Point]district.HideoutKind{
		shadowstest.Spot(650, 550): district.Gateway,
		shadowstest.Spot(100, 900): district.Thicket,
		shadowstest.Spot(900, 810): district.Yard,
		shadowstest.Spot(100, 100): district.Doorway,
		shadowstest.Spot(393, 250): "",
		shadowstest.Spot(713, 250): "",
	} {
		if kinds[point] != want {
			t.Errorf("%v is %q, want %q", point, kinds[point], want)
		}
	}
}

func TestAShortcutSavesAWalkAndCrossesNoWater(t *testing.T) {
	const reach = 130 * district.Metre
	from, alley := shadowstest.Node(900, 900), shadowstest.Node(900, 810)
	d := shadowstest.Grid()
	if got := d.Shortcuts(from, reach); !slices.Equal(got, []district.NodeID{alley}) {
		t.Errorf("beside the alley: %v", got)
	}
	if got := d.Shortcuts(shadowstest.Node(300, 300), reach); got != nil {
		t.Errorf("where every near node is a short walk: %v", got)
	}
	if got := d.Shortcuts(shadowstest.Node(300, 300), 150*district.Metre); len(got) != 4 {
		t.Errorf("with the reach to cross each block: %v", got)
	}

	plan := d.Plan
	spot := shadowstest.Spot
	pond := district.Polygon{{spot(880, 840), spot(920, 840), spot(920, 860), spot(880, 860)}}
	plan.Grounds = append(plan.Grounds, district.Ground{Cover: district.Water, Outline: pond})
	if got := testenv.Must(district.New(plan)).Shortcuts(from, reach); got != nil {
		t.Errorf("over a pond: %v", got)
	}
}

func TestNoShortcutBeginsOrEndsOffTheGround(t *testing.T) {
	d := shadowstest.Levels()
	isOnGround := func(node district.NodeID) bool { return d.LocationOf(district.At(node)).Level == district.OnGround }
	found := 0
	for from := range district.NodeID(len(d.Nodes)) {
		for _, to := range d.Shortcuts(from, 130*district.Metre) {
			found++
			if !isOnGround(from) || !isOnGround(to) {
				t.Errorf("from %v to %v", d.Nodes[from], d.Nodes[to])
			}
		}
	}
	if found == 0 {
		t.Error("there are no shortcuts")
	}
}

func TestBusyCornersKeepApartAndClearOfCachesAndExits(t *testing.T) {
	d := shadowstest.Grid()
	all := d.BusyCorners(10_000)
	if few := d.BusyCorners(3); len(all) < 20 || !slices.Equal(few, all[:3]) {
		t.Fatalf("the first three are %v, of %v", few, all)
	}
	for i, corner := range all {
		crowds := func(other district.NodeID) bool { return d.Nodes[corner].Within(130*district.Metre, d.Nodes[other]) }
		if _, onPlace := d.PlaceAt(district.At(corner)); onPlace || d.Degree(corner) < 3 || slices.ContainsFunc(all[:i], crowds) {
			t.Errorf("a corner is at %v", d.Nodes[corner])
		}
	}
	if first, last := escapesThrough(d, all[0]), escapesThrough(d, all[len(all)-1]); first < 3 || last > 0 {
		t.Errorf("%d routes pass the first, and %d the last", first, last)
	}
}

// escapesThrough counts the routes from a cache to an exit that pass a corner.
func escapesThrough(d *district.District, corner district.NodeID) int {
	count := 0
	for _, cache := range d.PlacesThatAre(district.Cache) {
		for _, exit := range d.PlacesThatAre(district.Exit) {
			for node := range d.Way(cache.Node, exit.Node) {
				if node == corner {
					count++
				}
			}
		}
	}
	return count
}

func TestOtherPlacesHaveTheirOwnCornersAndAreas(t *testing.T) {
	d := shadowstest.Grid()
	busiest := d.BusyCorners(1)[0]
	farCorner := shadowstest.Node(1000, 1000)
	before := d.WalksFromArea("market").To(farCorner)
	places := slices.Clone(d.Places)
	places[0].Node = busiest
	places[len(places)-1].Node = farCorner
	moved := testenv.Must(d.WithPlaces(places, d.Starts, d.Plaques))
	if got := moved.BusyCorners(1)[0]; got == busiest {
		t.Error("the busiest corner is now a cache, and was kept")
	}
	if after := moved.WalksFromArea("market").To(farCorner); before == 0 || after != 0 {
		t.Errorf("the walk from the area was %d cm, and is %d", before, after)
	}
}

func TestTheWalkFromAnAreaIsNeverMoreThanFromAnywhereInIt(t *testing.T) {
	d := shadowstest.Levels()
	for _, edge := range d.Edges {
		length := d.Nodes[edge.A].Distance(d.Nodes[edge.B])
		middle := district.Position{From: edge.A, To: edge.B, Along: length / 2}
		walks := d.WalksFromArea(d.AreaOf(d.PointOf(middle)))
		for _, place := range d.Places {
			if got, real := walks.To(place.Node), d.Walk(middle, place.Node); got > real {
				t.Fatalf("from %v to %s: %d cm, though it is %d", d.PointOf(middle), place.ID, got, real)
			}
		}
	}
}

func TestAStreetIsApproachedFromItsEndsAndFromOneBesideIt(t *testing.T) {
	d := shadowstest.Grid()
	node := shadowstest.Node
	walks := map[district.NodeID]int{}
	for _, approach := range d.Approaches(node(900, 800), node(1000, 800), 15*district.Metre) {
		walks[approach.Node] = approach.Walk.Metres()
	}
	for from, want := range map[district.NodeID]int{node(900, 800): 0, node(900, 810): 0, node(900, 700): 85, node(800, 810): 85} {
		if got, listed := walks[from]; !listed || got != want {
			t.Errorf("from %v: %d m (%t), want %d", d.Nodes[from], got, listed, want)
		}
	}
	if _, listed := walks[node(800, 700)]; listed {
		t.Error("a node is listed from which no street leads near")
	}
}
