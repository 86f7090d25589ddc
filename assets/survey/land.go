package survey

import (
	"stiny/assets/osm"
	"stiny/engine/district"
)

// addLand fills a plan with all that a map says: the scenery of its world, and the network of its play area.
// It notes in the map the flaws that it finds.
func addLand(plan *district.Plan, m *osm.Map, projection Projection) {
	view := newView(m, projection, plan.Area.Grow(SceneryMargin))
	plan.Buildings = view.buildings()
	houses := newFootprints(plan.Buildings)
	ways := settleLayers(view.ways(), houses)
	settleTunnels(ways, houses)
	tieLooseEnds(ways)

	waters := view.waters(ways, houses)
	plan.Grounds = append(view.dryGrounds(), waters...)
	plan.Fixtures = view.fixtures(waters)
	plan.Roads = roadsOf(ways, houses)
	plan.EnglishNames = view.englishNames()

	network := streetNetwork(ways, view.lifts(), plan.Area)
	obstacles := obstaclesOf(houses, waters, ways)
	for _, square := range view.squares() {
		network.crossSquare(square, obstacles)
	}
	network.markPassages(houses)
	network.dropBlindEnds(houses)
	plan.Nodes, plan.Edges = network.largestPart()
}
