package district

import (
	"errors"
	"fmt"
	"slices"
)

// Limits of a plan. They keep every product of coordinates inside an int64.
const (
	// LargestArea is the longest side of a play area.
	LargestArea = 3000 * Metre
	// Horizon is how far from the origin anything may lie.
	Horizon = 5000 * Metre
	// Tallest is the greatest height of a building.
	Tallest = 400 * Metre
	// MostLevels is the most storeys of a building, and lanes of a road.
	MostLevels = 120
	mostPlaces = 64
)

var errDisconnected = errors.New("its streets are not all connected")

// check makes a plan from any file safe to index, play and draw.
func (p *Plan) check() error {
	world := Rect{}.Grow(Horizon)
	longestSide := max(p.Area.Width(), p.Area.Height())
	if !world.Contains(p.Area.Min) || !world.Contains(p.Area.Max) || longestSide > LargestArea {
		return fmt.Errorf("its play area is larger than %d m or far from its origin", LargestArea.Metres())
	}
	if len(p.Nodes) == 0 || !allInside(p.Area, p.Nodes) {
		return errors.New("its streets are missing or outside its play area")
	}
	for _, edge := range p.Edges {
		if !p.hasNodes(edge.A, edge.B) || p.Nodes[edge.A] == p.Nodes[edge.B] {
			return fmt.Errorf("the street from node %d to node %d does not join two points", edge.A, edge.B)
		}
	}
	if err := p.checkPlaces(); err != nil {
		return err
	}
	if p.Heights != nil {
		if err := p.Heights.check(world); err != nil {
			return err
		}
	}
	return p.checkScenery(world)
}

func (p *Plan) checkPlaces() error {
	if len(p.Places) == 0 || len(p.Places) > mostPlaces || len(p.Starts) == 0 {
		return fmt.Errorf("it needs 1 to %d places and a start", mostPlaces)
	}
	for i, place := range p.Places {
		clashes := func(other Place) bool { return other.ID == place.ID || other.Node == place.Node }
		if place.ID == "" || !p.hasNodes(place.Node) || slices.ContainsFunc(p.Places[:i], clashes) {
			return fmt.Errorf("the place %q needs an id and a node of its own", place.ID)
		}
	}
	for i, start := range p.Starts {
		if !p.hasNodes(start.Detectives[:]...) || !p.hasNodes(start.Shadows[:]...) {
			return fmt.Errorf("start %d is off the streets", i+1)
		}
	}
	return nil
}

func (p *Plan) checkScenery(world Rect) error {
	for i, road := range p.Roads {
		if len(road.Line) < 2 || !allInside(world, road.Line) {
			return fmt.Errorf("road %d is not a line near the district", i+1)
		}
	}
	for i, building := range p.Buildings {
		if !isDrawable(building.Outline, world) || !hasPossibleHeights(building) {
			return fmt.Errorf("building %d has an impossible outline or height", i+1)
		}
	}
	for i, fixture := range p.Fixtures {
		if len(fixture.At) == 0 || !allInside(world, fixture.At) {
			return fmt.Errorf("fixture %d is not near the district", i+1)
		}
	}
	for i, shop := range p.Shops {
		if !world.Contains(shop.At) {
			return fmt.Errorf("shop %d is not near the district", i+1)
		}
	}
	for i, sight := range p.Sights {
		if !world.Contains(sight.At) {
			return fmt.Errorf("sight %d is not near the district", i+1)
		}
	}
	if !p.Waterfront.isDrawable(world) {
		return errors.New("a marina, a pontoon or a mooring is not near the district")
	}
	for i, ground := range p.Grounds {
		if !isDrawable(ground.Outline, world) {
			return fmt.Errorf("ground %d has an impossible outline", i+1)
		}
	}
	return nil
}

func isDrawable(outline Polygon, world Rect) bool {
	for _, ring := range outline {
		if len(ring) < 3 || !allInside(world, ring) {
			return false
		}
	}
	return len(outline) > 0
}

func hasPossibleHeights(building Building) bool {
	heights := []Length{building.Height, building.Base, building.RoofHeight}
	return slices.Min(heights) >= 0 && slices.Max(heights) <= Tallest && building.Levels >= 0 && building.Levels <= MostLevels
}

func (p *Plan) hasNodes(ids ...NodeID) bool {
	for _, id := range ids {
		if id < 0 || int(id) >= len(p.Nodes) {
			return false
		}
	}
	return true
}

func allInside(r Rect, points []Point) bool {
	for _, p := range points {
		if !r.Contains(p) {
			return false
		}
	}
	return true
}
