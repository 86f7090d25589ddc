package builtin

import (
	"slices"
	"strings"
	"testing"

	"stiny/assets/survey"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

// A change of the old town's hash is a change of its play: measure its balance again. It also shows a processor that builds another town.
const oldTownHash engine.Hash = "46042c790375f992bf4f6295077673c51a57e3d33d8d1a8ee8a710713daf5c72"

func hashOf(plan district.Plan) engine.Hash {
	return engine.HashOf(testenv.Must((&district.District{Plan: plan}).Encode()))
}

// playedPart has the streets, the places, the starts and the walls.
func playedPart(d *district.District) district.Plan {
	played := district.Plan{Area: d.Area, Nodes: d.Nodes, Edges: d.Edges, Places: d.Places, Starts: d.Starts, Plaques: d.Plaques}
	for _, building := range d.Buildings {
		played.Buildings = append(played.Buildings, district.Building{Outline: building.Outline})
	}
	return played
}

func TestThePracticeDistrictIsPlayedAsBeforeItHadHeights(t *testing.T) {
	// It is that of the copies in users' tournaments, which go on only while the two play alike.
	const stored engine.Hash = "a86641067121db7132c28a3750474972605a5530001a50ebb60896e026f0ade7"
	if got := hashOf(playedPart(Practice())); got != stored {
		t.Errorf("got %s", got)
	}
}

func TestTheOldTownIsTheOneThatWasBalanced(t *testing.T) {
	played := playedPart(OldTown())
	played.Heights = OldTown().Heights
	if got := hashOf(played); got != oldTownHash {
		t.Errorf("got %s", got)
	}
}

func TestEveryBoardIsInventedAndHasHills(t *testing.T) {
	for _, board := range Boards {
		d := board.Open()
		if d.Name != board.Name || !d.Invented || d.Credit != "" {
			t.Errorf("%s is named %s, with the credit %q; invented: %v", board.Name, d.Name, d.Credit, d.Invented)
		}
		covered := district.Bounds(d.Heights.SouthWest, d.Heights.PointOf(len(d.Heights.Altitudes)-1))
		if world := d.Area.Grow(survey.SceneryMargin); !covered.Contains(world.Min) || !covered.Contains(world.Max) {
			t.Errorf("the heights of %s cover only %v", d.Name, covered)
		}
		if lowest, highest := d.Heights.Relief(d.Area); highest-lowest < 40*district.Metre || highest-lowest > 70*district.Metre {
			t.Errorf("%s falls %d m", d.Name, (highest - lowest).Metres())
		}
	}
}

// without is the old town's network less some edges.
func without(isClosed func(district.Edge) bool) *district.Network {
	return district.NewNetwork(OldTown().Nodes, slices.DeleteFunc(slices.Clone(OldTown().Edges), isClosed))
}

func nodeOf(id district.PlaceID) district.NodeID {
	places := OldTown().Places
	return places[slices.IndexFunc(places, func(place district.Place) bool { return place.ID == id })].Node
}

func stretchOf(edge district.Edge) district.Segment {
	return district.Segment{A: OldTown().Nodes[edge.A], B: OldTown().Nodes[edge.B]}
}

func TestJustTwoBridgesJoinTheOldTownsBanks(t *testing.T) {
	for _, closed := range [][]string{{"Kamenný most"}, {"Nový most"}, {"Kamenný most", "Nový most"}} {
		network := without(func(edge district.Edge) bool { return edge.Level.IsBridge() && slices.Contains(closed, edge.Street) })
		joined := network.Between(nodeOf("hall"), nodeOf("castle")) < district.Unreachable
		if joined != (len(closed) == 1) {
			t.Errorf("without %v, the banks are joined: %v", closed, joined)
		}
	}
}

// altitudeNear is that of the nearest point of the grid.
func altitudeNear(point district.Point) district.Length {
	h := OldTown().Heights
	column := (point.X - h.SouthWest.X + h.Step/2) / h.Step
	row := (point.Y - h.SouthWest.Y + h.Step/2) / h.Step
	return h.Altitudes[int(row)*h.Columns+int(column)]
}

func TestTheQuayPassesUnderBothBridgesWithRoomToStand(t *testing.T) {
	var passedUnder []string
	for _, bridge := range OldTown().Roads {
		if !bridge.Bridge {
			continue
		}
		span := district.Segment{A: bridge.Line[0], B: bridge.Line[len(bridge.Line)-1]}
		deck := min(altitudeNear(span.A), altitudeNear(span.B))
		for _, edge := range OldTown().Edges {
			under, crosses := stretchOf(edge).Crossing(span)
			if crosses && edge.Street == "Náplavka" && deck-altitudeNear(under) >= 4*district.Metre {
				passedUnder = append(passedUnder, bridge.Name)
			}
		}
	}
	if !slices.Equal(passedUnder, []string{"Kamenný most", "Nový most"}) {
		t.Errorf("it passes under %v", passedUnder)
	}
}

func TestTheOldTownsWaysKeepOutOfWallsAndWater(t *testing.T) {
	for _, edge := range OldTown().Edges {
		stretch := stretchOf(edge)
		middle := stretch.A.Toward(stretch.B, 1, 2)
		isIndoors := slices.ContainsFunc(OldTown().Buildings, func(building district.Building) bool {
			return building.Blocks() && building.Outline.Bounds().Contains(middle) && building.Outline.Contains(middle)
		})
		if OldTown().Walled(stretch.A, stretch.B) || isIndoors && !edge.Passage {
			t.Errorf("a wall stands across %s at %v", edge.Street, middle)
		}
		isWet := slices.ContainsFunc(OldTown().Grounds, func(ground district.Ground) bool {
			return ground.Cover.IsWater() && ground.Outline.Contains(middle)
		})
		if isWet && !edge.Level.IsBridge() {
			t.Errorf("%s wades at %v", edge.Street, middle)
		}
	}
}

func TestTheTunnelHasRockOverIt(t *testing.T) {
	roads := OldTown().Roads
	line := roads[slices.IndexFunc(roads, func(road district.Road) bool { return road.Level.IsTunnel() })].Line
	start, end := line[0], line[len(line)-1]
	if cover := altitudeNear(start.Toward(end, 1, 2)) - max(altitudeNear(start), altitudeNear(end)); cover < 10*district.Metre {
		t.Errorf("its middle is %d m under the hill", cover.Metres())
	}
}

func TestEachPassageIsAShortCutThroughHouses(t *testing.T) {
	drawn := readDrawing[townDrawing](oldTownFile)
	for _, way := range drawn.joinedWays() {
		if way.Kind != "passage" {
			continue
		}
		isPart := func(edge district.Edge) bool { return edge.Street == way.Name }
		isIndoors := func(edge district.Edge) bool { return isPart(edge) && edge.Passage }
		start := district.NodeID(slices.Index(OldTown().Nodes, way.course[0]))
		end := district.NodeID(slices.Index(OldTown().Nodes, way.course[len(way.course)-1]))
		saved := without(isPart).Between(start, end) - OldTown().Between(start, end)
		if saved < 40*district.Metre || !slices.ContainsFunc(OldTown().Edges, isIndoors) {
			t.Errorf("%s saves %d m, or is under the open sky", way.Name, saved.Metres())
		}
	}
}

func TestNoTwoHousesOfTheOldTownOverlap(t *testing.T) {
	const sharedWall = district.Metre * district.Metre
	earlier := newShapeIndex()
	for _, building := range OldTown().Buildings {
		if building.Part {
			continue
		}
		outline := building.Outline[0]
		for _, other := range earlier.near(building.Outline.Bounds()) {
			shared := outline
			for side := range (district.Polygon{other}).Sides() {
				shared = partOnRight(shared, district.Segment{A: side.B, B: side.A})
			}
			if shared.Area() > sharedWall {
				t.Errorf("two overlap at %v", shared[0])
			}
		}
		earlier.add(outline)
	}
}

func TestEachMemorialOfTheOldTownHasAPlaqueThatNamesIt(t *testing.T) {
	for _, place := range OldTown().PlacesThatAre(district.Memorial) {
		names := func(plaque district.Plaque) bool {
			return plaque.Place == place.ID && strings.Contains(plaque.Text, place.Name)
		}
		if !slices.ContainsFunc(OldTown().Plaques, names) {
			t.Errorf("%s has none", place.Name)
		}
	}
}

func BenchmarkOldTown(b *testing.B) {
	for b.Loop() {
		readDrawing[townDrawing](oldTownFile).build()
	}
}
