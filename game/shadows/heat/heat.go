// Package heat draws where the pursuit's matches went. Their events go in; a map of each team's
// routes and one of the arrests come out.
package heat

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sync"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/chart"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/story"
)

// side is the width of a map in pixels.
const side = 760

// stretch is the street between two neighbouring nodes, the lower node first.
type stretch = [2]district.Point

// Maps counts walks and arrests in one district.
type Maps struct {
	district *district.District
	// bounds holds every street.
	bounds  district.Rect
	matches int
	walks   map[engine.Team]map[stretch]int
	arrests map[district.Point]int
	// nodes remembers the nearest node to each point that a walk began or ended at.
	nodes map[district.Point]district.NodeID
}

// New returns maps with nothing counted.
func New(d *district.District) *Maps {
	return &Maps{
		district: d,
		bounds:   district.Bounds(d.Nodes...),
		walks:    map[engine.Team]map[stretch]int{shadows.Detectives: {}, shadows.Shadows: {}},
		arrests:  map[district.Point]int{},
		nodes:    map[district.Point]district.NodeID{},
	}
}

// Add counts a match. It passes over the walks of anyone who is on neither team, and arrests that are off the map.
func (m *Maps) Add(history engine.History) {
	m.matches++
	walksOf := map[engine.SeatID]map[stretch]int{}
	for _, seat := range history.Seats {
		walksOf[seat.ID] = m.walks[seat.Team]
	}
	for _, event := range history.Events {
		switch fact := event.Fact.(type) {
		case shadows.Moved:
			if walks := walksOf[fact.Who]; walks != nil {
				m.countWalk(walks, fact)
			}
		case shadows.Seized:
			if m.bounds.Contains(fact.Point) {
				m.arrests[snapToGrid(fact.Point)]++
			}
		}
	}
}

// countWalk takes the shortest way between a walk's ends, since only those are stored.
func (m *Maps) countWalk(walks map[stretch]int, moved shadows.Moved) {
	at := m.nodeNear(moved.From)
	end := m.nodeNear(moved.To)
	for at != end {
		next := m.district.Next(at, end)
		walks[stretch{m.district.Nodes[min(at, next)], m.district.Nodes[max(at, next)]}]++
		at = next
	}
}

func (m *Maps) nodeNear(point district.Point) district.NodeID {
	if node, known := m.nodes[point]; known {
		return node
	}
	var nearest district.NodeID
	least := point.Distance(m.district.Nodes[nearest])
	for i, node := range m.district.Nodes {
		if point.Within(least, node) {
			nearest = district.NodeID(i)
			least = point.Distance(node)
		}
	}
	m.nodes[point] = nearest
	return nearest
}

// snapToGrid lets arrests that are close together count as one spot.
func snapToGrid(point district.Point) district.Point {
	const cell = 25 * district.Metre
	snap := func(length district.Length) district.Length {
		return district.Length(math.Round(float64(length)/float64(cell))) * cell
	}
	return district.Point{X: snap(point.X), Y: snap(point.Y)}
}

// Draw returns the three maps, or none if no match was added.
func (m *Maps) Draw() []chart.Titled {
	if m.matches == 0 {
		return nil
	}
	plan := chart.New(m.district, side)
	drawn := make([]chart.Titled, 3)
	var drawing sync.WaitGroup
	drawing.Go(func() { drawn[0] = m.drawRoutes(plan.Copy(), shadows.Detectives) })
	drawing.Go(func() { drawn[1] = m.drawRoutes(plan.Copy(), shadows.Shadows) })
	drawing.Go(func() { drawn[2] = m.drawArrests(plan.Copy()) })
	drawing.Wait()
	return drawn
}

// drawRoutes makes a street wider and brighter the more often a team walked it.
func (m *Maps) drawRoutes(c *chart.Chart, team engine.Team) chart.Titled {
	const topLevel = 8
	walks := m.walks[team]
	most := greatestCount(walks)
	var levels [topLevel + 1][]stretch
	for street, count := range walks {
		level := int(topLevel * heatOf(count, most))
		levels[level] = append(levels[level], street)
	}
	for level, streets := range levels {
		// The order of a map is random, and the picture must not be.
		slices.SortFunc(streets, compareStretches)
		strength := float32(level+1) / (topLevel + 1)
		ink := stage.TeamColor(team).Shade(0.7 + 0.7*strength).Fade(0.15 + 0.85*strength)
		width := 0.004 + 0.011*strength
		c.Draw(streets, ink, width)
	}
	return chart.Titled{Title: locale.Fill("arena.routes", locale.Args{Who: story.TeamName(team)}), Image: c.Image}
}

// drawArrests gives each spot a disc whose area grows with its arrests.
func (m *Maps) drawArrests(c *chart.Chart) chart.Titled {
	most := greatestCount(m.arrests)
	for _, spot := range slices.SortedFunc(maps.Keys(m.arrests), comparePoints) {
		radius := 0.004 + 0.03*float32(heatOf(m.arrests[spot], most))
		c.Spot(spot, stage.Gold.Fade(0.7), radius)
	}
	return chart.Titled{Title: locale.Fill("arena.arrests", locale.Args{Count: most}), Image: c.Image}
}

// heatOf runs from 0 to 1. The root keeps small counts visible.
func heatOf(count, most int) float64 { return math.Sqrt(float64(count) / float64(most)) }

// greatestCount is at least 1.
func greatestCount[Key comparable](counts map[Key]int) int {
	most := 1
	for _, count := range counts {
		most = max(most, count)
	}
	return most
}

func compareStretches(a, b stretch) int {
	return slices.CompareFunc(a[:], b[:], comparePoints)
}

func comparePoints(a, b district.Point) int {
	return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
}
