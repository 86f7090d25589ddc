package survey

import (
	"cmp"
	"slices"

	"stiny/engine/district"
)

// A square gets a path between two entrances only if the walk is otherwise longer than this, which keeps its paths few.
const (
	longestWalkPercent = 150
	negligibleDetour   = 10 * district.Metre
)

// squarePaths is the part of the network on and around one square.
type squarePaths struct {
	*graph
	name string
	// local has the numbers of its edges.
	local []int
	// walks has the distances from each entrance. New paths may have shortened them since.
	walks map[district.NodeID]map[district.NodeID]district.Length
}

func newSquarePaths(g *graph, s square) *squarePaths {
	const margin = 30 * district.Metre
	surroundings := s.outline.Bounds().Grow(margin)
	paths := &squarePaths{graph: g, name: s.name, walks: map[district.NodeID]map[district.NodeID]district.Length{}}
	for i, edge := range g.edges {
		if surroundings.Overlaps(boundsOf(g.segmentOf(edge))) {
			paths.local = append(paths.local, i)
		}
	}
	return paths
}

func (p *squarePaths) groundNodeAt(point district.Point) district.NodeID {
	return p.nodeAt(district.Location{Point: point, Level: district.OnGround})
}

// entrances returns the gates, and the nodes on the square at which a street leaves it or ends.
func (p *squarePaths) entrances(floor *floor, gates []district.Point) []district.Point {
	degrees := map[district.NodeID]int{}
	for _, number := range p.local {
		degrees[p.edges[number].A]++
		degrees[p.edges[number].B]++
	}
	entrances := slices.DeleteFunc(slices.Clone(gates), func(gate district.Point) bool { return !p.area.Contains(gate) })
	for _, number := range p.local {
		edge := p.edges[number]
		for _, node := range endsOf(edge) {
			point := p.nodes[node]
			groundNode, found := p.ids[district.Location{Point: point, Level: district.OnGround}]
			if !found || groundNode != node || !floor.touches(point) || slices.Contains(entrances, point) {
				continue
			}
			otherEnd := p.nodes[edge.A+edge.B-node]
			leaves := edge.Level != district.OnGround || !floor.touches(otherEnd)
			// A bridge that ends on another, or a tunnel on another, is not on the square.
			if (leaves || degrees[node] == 1) && p.reachesGround(node, degrees[node]) {
				entrances = append(entrances, point)
			}
		}
	}
	return entrances
}

// reachesGround is true of a node that has an edge on the ground, or is where a bridge or a tunnel ends.
func (p *squarePaths) reachesGround(node district.NodeID, degree int) bool {
	return degree == 1 || slices.ContainsFunc(p.local, func(number int) bool {
		edge := p.edges[number]
		return edge.Level == district.OnGround && (edge.A == node || edge.B == node)
	})
}

// layShortcuts lays those crossings that save a detour. First come the few steps between neighbours, such as a pavement and its
// street, then the two longest, and then the rest from the shortest up. In that order most of the long ones are never needed.
func (p *squarePaths) layShortcuts(crossings []crossing) {
	const fewSteps, mainPaths = 15 * district.Metre, 2
	slices.SortStableFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.length, b.length) })
	for _, c := range crossings {
		if c.length <= fewSteps {
			p.layIfNeeded(c)
		}
	}
	laid := 0
	for _, c := range slices.Backward(crossings) {
		if laid < mainPaths && p.layIfNeeded(c) {
			laid++
		}
	}
	for _, c := range crossings {
		p.layIfNeeded(c)
	}
}

func (p *squarePaths) layIfNeeded(c crossing) (laid bool) {
	if p.canWalk(c.line[0], lastOf(c.line), c.length*longestWalkPercent/100+negligibleDetour) {
		return false
	}
	p.lay(c.line)
	return true
}

// canWalk reports whether one can already walk between two points within a length.
func (p *squarePaths) canWalk(from, to district.Point, within district.Length) bool {
	start := p.groundNodeAt(from)
	goal := p.groundNodeAt(to)
	if walk, found := p.walks[start][goal]; found && walk <= within {
		return true
	}
	links := map[district.NodeID][]link[district.NodeID]{}
	for _, number := range p.local {
		edge := p.edges[number]
		length := p.nodes[edge.A].Distance(p.nodes[edge.B])
		links[edge.A] = append(links[edge.A], link[district.NodeID]{to: edge.B, cost: length})
		links[edge.B] = append(links[edge.B], link[district.NodeID]{to: edge.A, cost: length})
	}
	p.walks[start], _ = shortestWalks(links, start)
	walk, found := p.walks[start][goal]
	return found && walk <= within
}

// lay adds a path, with a junction wherever it meets an edge on the ground.
func (p *squarePaths) lay(line []district.Point) {
	for stretch := range stretchesOf(line) {
		for piece := range stretchesOf(p.junctionsOn(stretch)) {
			// A path that runs along an earlier one shares its edges.
			if p.canWalk(piece.A, piece.B, piece.A.Distance(piece.B)+2*touchDistance) {
				continue
			}
			edgesBefore := len(p.edges)
			p.addStretch(district.Location{Point: piece.A}, district.Location{Point: piece.B}, district.Edge{Street: p.name})
			p.adopt(edgesBefore)
		}
	}
}

// adopt makes the edges local that were added since there were so many.
func (p *squarePaths) adopt(edgesBefore int) {
	for number := edgesBefore; number < len(p.edges); number++ {
		p.local = append(p.local, number)
	}
}

// junctionsOn returns the ends of a stretch, and between them a node wherever it meets an edge on the ground.
func (p *squarePaths) junctionsOn(stretch district.Segment) []district.Point {
	isPassed := func(node district.Point) bool { return stretch.Nearest(node).Within(touchDistance, node) }
	var junctions []district.Point
	for _, number := range p.local {
		if p.edges[number].Level != district.OnGround {
			continue
		}
		edge := p.segmentOf(p.edges[number])
		if isPassed(edge.A) {
			junctions = append(junctions, edge.A)
		}
		if isPassed(edge.B) {
			junctions = append(junctions, edge.B)
		}
		if !isPassed(edge.A) && !isPassed(edge.B) && cross(stretch, edge) {
			point, _ := edge.Crossing(stretch)
			p.split(number, point)
			junctions = append(junctions, point)
		}
	}
	sortAlong(stretch, junctions)
	return slices.Compact(slices.Concat([]district.Point{stretch.A}, junctions, []district.Point{stretch.B}))
}

// split puts a node into an edge.
func (p *squarePaths) split(number int, point district.Point) {
	first, second := p.edges[number], p.edges[number]
	delete(p.joined, endsOf(first))
	first.B = p.groundNodeAt(point)
	second.A = first.B
	p.edges[number] = first
	p.joined[endsOf(first)] = true
	edgesBefore := len(p.edges)
	p.addEdge(second)
	p.adopt(edgesBefore)
}
