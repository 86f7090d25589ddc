package shadowstest

import (
	"slices"

	"stiny/engine/district"
)

// Levels returns the [Grid] with three more ways, each joined to it at both ends.
//
// A bridge leads from (350, 250) to (450, 250), over the street at 400 and a shed at 420. A tunnel leads from (650, 250) under
// a house at 680 and the street at 700, and turns north at (750, 250) to end at (750, 280). A passage runs through the grid's
// house from (610, 550) to (690, 550). The land rises by a tenth toward the north.
func Levels() *district.District {
	plan := Grid().Plan
	for _, road := range []district.Road{
		{Line: []district.Point{Spot(300, 200), Spot(350, 250)}},
		{Line: []district.Point{Spot(350, 250), Spot(360, 250), Spot(393, 250), Spot(450, 250)}, Level: 1, Bridge: true},
		{Line: []district.Point{Spot(450, 250), Spot(500, 200)}},
		{Line: []district.Point{Spot(600, 200), Spot(640, 250), Spot(650, 250)}},
		{Line: []district.Point{Spot(650, 250), Spot(660, 250), Spot(713, 250), Spot(750, 250), Spot(750, 280)}, Level: -1},
		{Line: []district.Point{Spot(750, 280), Spot(800, 300)}},
		{Line: []district.Point{Spot(600, 500), Spot(605, 550), Spot(610, 550)}},
		{Line: []district.Point{Spot(610, 550), Spot(650, 550), Spot(690, 550)}, Passage: true},
		{Line: []district.Point{Spot(690, 550), Spot(695, 550), Spot(700, 600)}},
	} {
		road.Class = district.Service
		addWay(&plan, road)
	}
	for _, east := range []district.Length{400, 700} {
		plan.Roads = append(plan.Roads, district.Road{Class: district.Street, Line: []district.Point{Spot(east, 200), Spot(east, 293)}})
	}
	plan.Buildings = append(plan.Buildings,
		district.Building{Outline: box(415, 240, 425, 260), Height: 2 * district.Metre},
		district.Building{Outline: box(670, 235, 690, 265)},
	)
	plan.Heights = district.SampleHeights(plan.Area, 100*district.Metre, func(p district.Point) district.Length { return p.Y / 10 })
	d, err := district.New(plan)
	if err != nil {
		panic(err)
	}
	return d
}

// addWay adds a road, with its nodes and edges.
func addWay(plan *district.Plan, road district.Road) {
	plan.Roads = append(plan.Roads, road)
	for i, point := range road.Line {
		if !slices.Contains(plan.Nodes, point) {
			plan.Nodes = append(plan.Nodes, point)
		}
		if i > 0 {
			from := district.NodeID(slices.Index(plan.Nodes, road.Line[i-1]))
			to := district.NodeID(slices.Index(plan.Nodes, point))
			plan.Edges = append(plan.Edges, district.Edge{A: from, B: to, Level: road.Level, Passage: road.Passage})
		}
	}
}

// On returns the position at a spot, in metres, on a street of a level. There must be one.
func On(d *district.District, level district.Level, east, north district.Length) district.Position {
	spot := Spot(east, north)
	for _, edge := range d.Edges {
		a, b := d.Nodes[edge.A], d.Nodes[edge.B]
		switch {
		case edge.Level != level:
		case spot == a:
			return district.At(edge.A)
		case spot == b:
			return district.At(edge.B)
		case a.Distance(spot)+spot.Distance(b) == a.Distance(b):
			return district.Position{From: edge.A, To: edge.B, Along: a.Distance(spot)}
		}
	}
	panic("no street of that level passes the spot")
}
