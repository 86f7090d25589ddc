// Package survey is the district builder. A map and a [Site] go in, and a
// playable district comes out. Every map goes through it, real or drawn.
package survey

import (
	"fmt"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// scenery is how far beyond the play area the world is kept.
const scenery = 700 * district.Metre

// Build cuts a site out of a map, and notes in the map the flaws that it finds.
func Build(m *osm.Map, site Site) (*district.District, error) {
	projection := Project(site.Origin)
	plan := district.Plan{
		Name: site.Name, Title: site.Title, Credit: site.Credit, Invented: site.Invented, Origin: site.Origin,
		Area: site.area(),
	}

	plan.Nodes, plan.Edges = walkableNetwork(m.Lines, projection, plan.Area)
	if length := StreetLength(&plan); length < shortestNetwork {
		return nil, fmt.Errorf("it has too few streets: %d m of connected ones in the play area, of the %d m needed; export a built-up area, or choose one with --center",
			length.Metres(), shortestNetwork.Metres())
	}
	network := district.NewNetwork(plan.Nodes, plan.Edges)
	var err error
	if plan.Places, err = settlePlaces(&plan, site); err != nil {
		return nil, err
	}
	if lean(&plan, site.Lean); len(site.Places) == 0 {
		nameAfterStreets(&plan)
	}
	if err = changePlaces(&plan, site); err != nil {
		return nil, err
	}
	if plan.Starts, err = chooseStarts(&plan, network); err != nil {
		return nil, err
	}
	plan.Starts = without(plan.Starts, site.UnevenStarts)
	plan.Plaques = plaquesFor(plan.PlacesThatAre(district.Memorial))
	addScenery(&plan, m, projection, plan.Area.Grow(scenery))
	return district.New(plan)
}

// StreetLength is the length of the walkable network.
func StreetLength(plan *district.Plan) district.Length {
	var total district.Length
	for _, e := range plan.Edges {
		total += plan.Nodes[e.A].Distance(plan.Nodes[e.B])
	}
	return total
}

// BuildingsInPlay counts the buildings whose middle is in the play area.
func BuildingsInPlay(plan *district.Plan) int {
	count := 0
	for _, b := range plan.Buildings {
		if !b.Part && plan.Area.Contains(b.Outline.Bounds().Centre()) {
			count++
		}
	}
	return count
}
