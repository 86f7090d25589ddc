package survey

import "stiny/engine/district"

func (v *view) waterfront() district.Waterfront {
	var w district.Waterfront
	for _, area := range v.areas {
		if area.outline != nil && area.Tags.Is("leisure", "marina") {
			w.Marinas = append(w.Marinas, area.outline)
		}
	}
	for _, line := range v.lines {
		if line.tags.Is("man_made", "pier") && !line.tags.Has("highway") && !isClosed(line.points) {
			w.Pontoons = append(w.Pontoons, line.points)
		}
		if line.tags.IsMooring() {
			w.Moorings = append(w.Moorings, line.points)
		}
	}
	return w
}
