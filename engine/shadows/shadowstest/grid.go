// Package shadowstest holds what tests of the pursuit share: a district simple
// enough to reason about, random play, the invariants, and the redrawing of
// whatever a seat cannot know.
package shadowstest

import (
	"slices"

	"stiny/engine/district"
)

// Spot is a point in whole metres.
func Spot(east, north district.Length) district.Point {
	return district.Point{X: east * district.Metre, Y: north * district.Metre}
}

// Node returns the grid's node at a spot, which must be one.
func Node(east, north district.Length) district.NodeID {
	return district.NodeID(slices.Index(gridNodes(), Spot(east, north)))
}

// side is how many nodes each street has, and block the metres between them.
const (
	side  = 11
	block = 100
)

// gridNodes lists the crossings row by row from the south-west, and then the alley's two ends.
func gridNodes() []district.Point {
	var nodes []district.Point
	for row := range district.Length(side) {
		for column := range district.Length(side) {
			nodes = append(nodes, Spot(column*block, row*block))
		}
	}
	return append(nodes, Spot(800, 810), Spot(900, 810))
}

func gridEdges() []district.Edge {
	edges := []district.Edge{{A: Node(800, 800), B: Node(800, 810)}, {A: Node(800, 810), B: Node(900, 810)}}
	for node := range district.NodeID(side * side) {
		if node%side > 0 {
			edges = append(edges, district.Edge{A: node - 1, B: node})
		}
		if node >= side {
			edges = append(edges, district.Edge{A: node - side, B: node})
		}
	}
	return edges
}

func box(west, south, east, north district.Length) district.Polygon {
	return district.Polygon{{Spot(west, south), Spot(east, south), Spot(east, north), Spot(west, north)}}
}

// Grid returns a square kilometre with a street every 100 m.
//
// An alley runs 10 m north of the street from (800, 800) to (900, 800), joined
// to it at the west end, with a thin building between them from 820 east. A house
// fills the block north-east of (600, 500), and forest covers the north-west.
func Grid() *district.District {
	memorial := []district.Role{district.Cache, district.Memorial}
	cache := []district.Role{district.Cache}
	exit := []district.Role{district.Exit}
	plan := district.Plan{
		Name:     "grid",
		Title:    "Grid",
		Invented: true,
		Area:     district.Bounds(Spot(0, 0), Spot(1000, 1000)),
		Nodes:    gridNodes(),
		Edges:    gridEdges(),
		Places: []district.Place{
			{ID: "ales", Name: "Alšovy sady", Node: Node(500, 500), Roles: memorial},
			{ID: "sulicka", Name: "Sulická", Node: Node(500, 700), Roles: memorial},
			{ID: "veverka", Name: "Veverka", Node: Node(300, 500), Roles: memorial},
			{ID: "north", Name: "North", Node: Node(500, 1000), Roles: exit},
			{ID: "south", Name: "South", Node: Node(500, 0), Roles: exit},
			{ID: "east", Name: "East", Node: Node(1000, 500), Roles: exit},
			{ID: "west", Name: "West", Node: Node(0, 500), Roles: exit},
			{ID: "park", Name: "Park", Node: Node(200, 800), Roles: cache},
			{ID: "library", Name: "Library", Node: Node(800, 200), Roles: cache},
			{ID: "market", Name: "Market", Node: Node(200, 200), Roles: cache},
		},
		Starts: []district.Start{
			{
				Detectives: [3]district.NodeID{Node(1000, 0), Node(900, 0), Node(1000, 100)},
				Shadows:    [3]district.NodeID{Node(300, 700), Node(400, 600), Node(300, 600)},
			},
			{
				Detectives: [3]district.NodeID{Node(0, 0), Node(100, 0), Node(0, 100)},
				Shadows:    [3]district.NodeID{Node(600, 700), Node(600, 600), Node(700, 700)},
			},
		},
		Plaques: []district.Plaque{
			{Place: "ales", Title: "The bench", Text: "The lamplighters met at Alšovy sady every dusk. They left a key."},
			{Place: "sulicka", Title: "The tram", Text: "Rails were promised to Sulická for forty years."},
			{Place: "veverka", Title: "The walnut", Text: "Two gardeners quarrelled at Veverka for eleven autumns."},
			{Title: "The bell", Text: "A bell once called a ferry, far from here."},
			{Title: "The clock", Text: "A clock in a mountain town ran backwards."},
		},
		Buildings: []district.Building{{Outline: box(820, 803, 910, 807)}, {Outline: box(610, 510, 690, 590)}},
		Grounds:   []district.Ground{{Cover: district.Forest, Outline: box(-50, 750, 250, 1050)}},
	}
	d, err := district.New(plan)
	if err != nil {
		panic(err)
	}
	return d
}
