package survey

import (
	"context"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// addLand fills a plan with all that a map says: the scenery of its world, and the network of its play area.
// It notes in the map the flaws that it finds.
func addLand(ctx context.Context, plan *district.Plan, m *osm.Map, projection Projection) error {
	view := newView(m, projection, plan.Area.Grow(SceneryMargin))
	plan.Buildings = view.buildings()
	houses := newFootprints(plan.Buildings)
	if ctx.Err() != nil {
		return ctx.Err()
	}

	ways := settleLayers(view.ways(), houses)
	settleTunnels(ways, houses)
	tieLooseEnds(ways)
	if ctx.Err() != nil {
		return ctx.Err()
	}

	waters := view.waters(ways, houses)
	plan.Grounds = append(view.dryGrounds(), waters...)
	plan.Fixtures = view.fixtures(waters)
	plan.Shops = view.shops()
	plan.Sights = view.sights()
	plan.Waterfront = view.waterfront()
	plan.Roads = roadsOf(ways, houses)
	plan.EnglishNames = view.englishNames()
	if ctx.Err() != nil {
		return ctx.Err()
	}

	network := streetNetwork(ways, view.lifts(), plan.Area)
	obstacles := obstaclesOf(houses, waters, ways)
	for _, square := range view.squares() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		network.crossSquare(square, obstacles)
	}
	network.markPassages(houses)
	network.dropBlindEnds(houses)
	plan.Nodes, plan.Edges = network.largestPart()
	return ctx.Err()
}
