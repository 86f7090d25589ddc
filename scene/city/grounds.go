package city

import "github.com/go-gl/mathgl/mgl32"

// GroundKind is what someone stands on.
type GroundKind int

// The kinds of ground.
const (
	// Paved is a pavement, a square, a passage or a bridge.
	Paved GroundKind = iota
	Carriageway
	// Unpaved is grass, earth or a trail.
	Unpaved
)

// Grounds tells what the ground of a city is.
type Grounds struct {
	// site has only the land and the roads.
	site    site
	landUse *landMap
}

func groundsOf(s *site, landUse *landMap) *Grounds {
	return &Grounds{site: site{land: s.land, roadSegments: s.roadSegments}, landUse: landUse}
}

// At takes a point on a floor.
func (g *Grounds) At(feet vec) GroundKind {
	const mostRise = 0.3
	at := onPlan(feet)
	_, road := g.site.towardRoad(at)
	isOnPavedWay := g.site.distanceToRoad(at) < 0 && (road == nil || road.paint != dirt)
	isOffTheEarth := mgl32.Abs(feet.Y()-g.site.land.Height(at)) > mostRise
	switch {
	case isOffTheEarth:
		return Paved
	case g.site.distanceToCarriageway(at) < 0:
		return Carriageway
	case isOnPavedWay || g.landUse.isPaved(at):
		return Paved
	}
	return Unpaved
}
