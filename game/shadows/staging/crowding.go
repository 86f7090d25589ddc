package staging

import (
	"slices"

	"stiny/assets/model"
	"stiny/scene/city"
	"stiny/scene/mesh"
)

// Backdrop is the posts, signs, bins and landmarks that can seem to grow out of someone who stands before them.
type Backdrop struct {
	outlines []column
}

// BackdropOf leaves out fences, cars and leaves, which are broad enough to be a background.
func BackdropOf(props []city.Prop) Backdrop {
	const thickestSignPole, thickestPost = 0.1, 0.45
	var b Backdrop
	add := func(prop city.Prop, radius, bottom, top float32) {
		b.outlines = append(b.outlines, columnAt(prop.At, radius, bottom, top))
	}
	for _, prop := range props {
		switch {
		case prop.Kind == city.TreeProp:
			add(prop, prop.Radius/2, 0, prop.CrownBase)
		case prop.Kind == city.LowProp:
			add(prop, prop.Radius, 0, 1)
		case prop.Kind != city.FurnitureProp:
		case prop.Radius <= thickestSignPole:
			add(prop, prop.Radius, 0, 3)
			// Its plates may point any way.
			add(prop, 0.9, 2.1, 3)
		case prop.Radius < thickestPost:
			add(prop, prop.Radius/2, 0, 5)
		default:
			add(prop, prop.Radius, 0, 1.9)
		}
	}
	return b
}

// Crowds reports whether, from an eye, something behind a head or a hand touches it in the picture.
func (b Backdrop) Crowds(eye, point vec) bool {
	const clearance, depth = 0.17, 16
	distance := mesh.LevelDistance(eye, point)
	beyond := model.Lerp(eye, point, 1+depth/distance)
	return slices.ContainsFunc(b.outlines, func(outline column) bool {
		// A head covers more of what is further behind it.
		margin := clearance * mesh.LevelDistance(eye, outline.at) / distance
		outline.radius += margin
		outline.bottom -= margin
		outline.top += margin
		return margin > clearance && outline.cuts(point, beyond)
	})
}

// countCrowded counts those of some points that it crowds.
func (b Backdrop) countCrowded(eye vec, points []vec) float32 {
	var count float32
	for _, point := range points {
		if b.Crowds(eye, point) {
			count++
		}
	}
	return count
}
