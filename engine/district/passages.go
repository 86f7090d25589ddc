package district

import "slices"

const (
	// halfOpening is how much of a wall is open on each side of a passage.
	halfOpening = 2 * Metre
	// doorstep is how near to a wall a passage may end, and still open it.
	doorstep = Metre / 2
)

// passageIndex knows the edges that run through buildings.
type passageIndex struct {
	// edges has each in both directions.
	edges map[[2]NodeID]bool
	lines sideIndex
}

func newPassageIndex(plan Plan) passageIndex {
	x := passageIndex{edges: map[[2]NodeID]bool{}, lines: newSideIndex(plan.Area)}
	for _, edge := range plan.Edges {
		if edge.Passage {
			x.edges[[2]NodeID{edge.A, edge.B}] = true
			x.edges[[2]NodeID{edge.B, edge.A}] = true
			x.lines.add(Segment{A: plan.Nodes[edge.A], B: plan.Nodes[edge.B]})
		}
	}
	return x
}

// InPassage reports whether a position is inside a passage. A node where one meets another street is not.
func (d *District) InPassage(pos Position) bool {
	if len(d.passages.edges) == 0 {
		return false
	}
	if pos.Along > 0 {
		return d.passages.edges[[2]NodeID{pos.From, pos.To}]
	}
	leadsOut := func(l link) bool { return !d.passages.edges[[2]NodeID{pos.From, l.to}] }
	return !slices.ContainsFunc(d.links[pos.From], leadsOut)
}

// standingParts returns the pieces of a wall that the passages leave standing.
func (x *passageIndex) standingParts(wall Segment) []Segment {
	length := wall.A.Distance(wall.B)
	openings := x.openingsIn(wall)
	if len(openings) == 0 {
		return []Segment{wall}
	}
	var pieces []Segment
	keep := func(from, to Length) {
		if from < to {
			pieces = append(pieces, Segment{A: wall.A.Toward(wall.B, from, length), B: wall.A.Toward(wall.B, to, length)})
		}
	}
	var start Length
	for _, middle := range openings {
		keep(start, middle-halfOpening)
		start = middle + halfOpening
	}
	keep(start, length)
	return pieces
}

// openingsIn lists, in order, how far along a wall each passage meets it. One may be listed twice.
func (x *passageIndex) openingsIn(wall Segment) []Length {
	var openings []Length
	for cell := range x.lines.cellsUnder(Bounds(wall.A, wall.B).Grow(doorstep)) {
		for _, passage := range x.lines.cells[cell] {
			if crossing, crosses := wall.Crossing(passage); crosses {
				openings = append(openings, wall.A.Distance(crossing))
			}
			for _, end := range []Point{passage.A, passage.B} {
				if door := wall.Nearest(end); door.Within(doorstep, end) {
					openings = append(openings, wall.A.Distance(door))
				}
			}
		}
	}
	slices.Sort(openings)
	return openings
}
