package ui

import "image"

// bounds holds all that a mark paints.
func (m mark) bounds() image.Rectangle {
	if m.shape == textLine {
		// A text's rectangle is only its baseline.
		return m.rect.Inset(-int(m.size)).Inset(-1).Intersect(m.clip)
	}
	return m.rect.Intersect(m.clip)
}

// changed bounds the marks that are not in both lists, in the same order.
func changed(was, now []mark) image.Rectangle {
	// Most are the same from tick to tick, and those at either end need no look-up.
	for len(was) > 0 && len(now) > 0 && was[0] == now[0] {
		was, now = was[1:], now[1:]
	}
	for len(was) > 0 && len(now) > 0 && was[len(was)-1] == now[len(now)-1] {
		was, now = was[:len(was)-1], now[:len(now)-1]
	}
	oldIndex := make(map[mark]int, len(was))
	for i, m := range was {
		oldIndex[m] = i
	}
	var area image.Rectangle
	// next is the first of the old marks that is not yet accounted for.
	next := 0
	for _, m := range now {
		i, kept := oldIndex[m]
		if !kept || i < next {
			area = area.Union(m.bounds())
			continue
		}
		for _, gone := range was[next:i] {
			area = area.Union(gone.bounds())
		}
		next = i + 1
	}
	for _, gone := range was[next:] {
		area = area.Union(gone.bounds())
	}
	return area
}

// coveredBy returns rectangles that hold every mark, and do not overlap. Each is a run of cells in a row of a grid.
func coveredBy(marks []mark, screen image.Rectangle) []image.Rectangle {
	const cell = 16
	// A spare column that is never used ends the last run of each row.
	columns := screen.Dx()/cell + 2
	rows := screen.Dy()/cell + 1
	used := make([]bool, columns*rows)
	for _, m := range marks {
		r := m.bounds().Intersect(screen)
		for y := r.Min.Y / cell; y*cell < r.Max.Y; y++ {
			for x := r.Min.X / cell; x*cell < r.Max.X; x++ {
				used[y*columns+x] = true
			}
		}
	}

	var runs []image.Rectangle
	first := 0
	for i, inUse := range used {
		if inUse {
			continue
		}
		if first < i {
			row := i / columns
			runs = append(runs, image.Rect(first%columns*cell, row*cell, i%columns*cell, (row+1)*cell))
		}
		first = i + 1
	}
	return runs
}
