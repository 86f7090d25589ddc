package ways

import (
	"slices"

	"stiny/engine/district"
)

// Hidden lists the edges on the ground that cannot be seen from above: those under trees, and lanes between close walls.
// It is never nil.
func Hidden(d *district.District) []district.Edge {
	var woods []wood
	for _, ground := range d.Grounds {
		if ground.Cover == district.Forest || ground.Cover == district.Park {
			woods = append(woods, wood{outline: ground.Outline, bounds: ground.Outline.Bounds()})
		}
	}
	hidden := []district.Edge{}
	for _, edge := range d.Edges {
		if edge.Level != district.OnGround || edge.Passage {
			continue
		}
		from, to := d.Nodes[edge.A], d.Nodes[edge.B]
		isAround := func(w wood) bool { return w.contains(from) || w.contains(to) || w.contains(from.Toward(to, 1, 2)) }
		if slices.ContainsFunc(woods, isAround) || isLane(d, from, to) {
			hidden = append(hidden, edge)
		}
	}
	return hidden
}

type wood struct {
	outline district.Polygon
	bounds  district.Rect
}

func (w wood) contains(p district.Point) bool { return w.bounds.Contains(p) && w.outline.Contains(p) }

// isLane is true if there is a wall close by on both sides of the middle of a way.
func isLane(d *district.District, from, to district.Point) bool {
	const reach = 8 * district.Metre
	length := from.Distance(to)
	if length == 0 {
		return false
	}
	middle := from.Toward(to, 1, 2)
	aside := district.Point{X: (to.Y - from.Y) * reach / length, Y: (from.X - to.X) * reach / length}
	left := district.Point{X: middle.X - aside.X, Y: middle.Y - aside.Y}
	right := district.Point{X: middle.X + aside.X, Y: middle.Y + aside.Y}
	return d.Walled(middle, left) && d.Walled(middle, right)
}
