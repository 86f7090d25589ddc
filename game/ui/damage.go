package ui

import "image"

// bounds holds all that a mark paints.
func (m mark) bounds() image.Rectangle {
	if m.shape == lettering {
		return m.rect.Inset(-int(m.size)).Inset(-1).Intersect(m.clip)
	}
	return m.rect.Intersect(m.clip)
}

// changed bounds the marks that are not in both lists, in the same order.
func changed(was, now []mark) (area image.Rectangle) {
	places := map[mark]int{}
	for i, m := range was {
		places[m] = i
	}
	next := 0
	for _, m := range now {
		i, kept := places[m]
		if !kept || i < next {
			area = area.Union(m.bounds())
			continue
		}
		for ; next < i; next++ {
			area = area.Union(was[next].bounds())
		}
		next++
	}
	for _, m := range was[next:] {
		area = area.Union(m.bounds())
	}
	return area
}

// coveredBy returns rectangles that hold every mark, and do not overlap.
func coveredBy(marks []mark, screen image.Rectangle) (runs []image.Rectangle) {
	const cell = 16
	columns, rows := screen.Dx()/cell+2, screen.Dy()/cell+1
	used := make([]bool, columns*rows)
	for _, m := range marks {
		r := m.bounds().Intersect(screen)
		for y := r.Min.Y / cell; y*cell < r.Max.Y; y++ {
			for x := r.Min.X / cell; x*cell < r.Max.X; x++ {
				used[y*columns+x] = true
			}
		}
	}
	for i, first := 0, 0; i < len(used); i++ {
		if !used[i] {
			if first < i {
				runs = append(runs, image.Rect(first%columns*cell, i/columns*cell, i%columns*cell, (i/columns+1)*cell))
			}
			first = i + 1
		}
	}
	return runs
}
