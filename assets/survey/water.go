package survey

import (
	"slices"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
	"stiny/engine/district"
)

const flooding osm.Flaw = "waters left out as their shores are incomplete, and they would flood the town"

// isCovered is true of water that runs in a pipe or lies under a roof.
func isCovered(tags osm.Tags) bool {
	return tags.Has("tunnel", "covered") || tags.Is("location", "underground")
}

// waters returns the sea, lakes and rivers, less the piers that stand in them. It notes in the map those that it has to leave out.
func (v *view) waters(ways []*way, houses footprints) []district.Ground {
	piers := v.piers()
	var waters []district.Ground
	add := func(cover district.Cover, outlines []district.Polygon) {
		for _, outline := range outlines {
			for _, piece := range subtract(outline, piers) {
				waters = append(waters, district.Ground{Cover: cover, Outline: piece})
			}
		}
	}
	add(district.Sea, v.withoutFloods(v.sea(ways), houses))
	for _, area := range v.areas {
		if area.outline == nil || coverOf(area.Tags) != district.Water {
			continue
		}
		pieces := v.piecesInWorld(area)
		if area.Mended {
			pieces = v.withoutFloods(pieces, houses)
		}
		add(district.Water, pieces)
	}
	add(district.Water, v.wideRivers(ways, waters))
	return waters
}

func (v *view) piers() []district.Polygon {
	var piers []district.Polygon
	for _, area := range v.areas {
		if area.outline != nil && area.Tags.IsPier() {
			piers = append(piers, area.outline)
		}
	}
	return piers
}

// piecesInWorld splits water that leaves the world and comes back. Its outline would join the pieces along the edge.
func (v *view) piecesInWorld(area viewedArea) []district.Polygon {
	// The whole shore of a great lake would take seconds to cut.
	const mostCorners = 20_000
	if v.bound.Union(area.Polygon.Bound()) == v.bound || len(area.Polygon[0]) > mostCorners {
		return []district.Polygon{area.outline}
	}
	nearRings := slices.DeleteFunc(slices.Clone(area.Polygon), func(ring orb.Ring) bool { return !ring.Bound().Intersects(v.bound) })
	pieces, done := intersect(v.outlineOf(nearRings), v.world)
	if !done {
		return []district.Polygon{area.outline}
	}
	return pieces
}

// withoutFloods checks outlines that were partly guessed. A few houses may stand in water, but not a quarter of the town.
func (v *view) withoutFloods(outlines []district.Polygon, houses footprints) []district.Polygon {
	const fewHouses = 10
	return slices.DeleteFunc(outlines, func(outline district.Polygon) bool {
		drowned := 0
		for _, house := range houses.near(outline.Bounds()) {
			if outline.Contains(house.Bounds().Centre()) {
				drowned++
			}
		}
		floods := drowned > max(fewHouses, len(houses.things)/4)
		if floods {
			v.source.Note(flooding)
		}
		return floods
	})
}

// isWideRiver is true of a waterway that is drawn as water between banks, and not as a line.
func (w *way) isWideRiver() bool {
	const narrowest = 6 * district.Metre
	return w.Class == district.Stream && w.Width >= narrowest && !w.Bridge
}

// wideRivers gives banks to the rivers that have only a line and a width, wherever the map has no water yet.
func (v *view) wideRivers(ways []*way, mapped []district.Ground) []district.Polygon {
	var reaches []district.Polygon
	for _, w := range ways {
		if !w.isWideRiver() {
			continue
		}
		for stretch := range stretchesOf(w.Line) {
			if !isInWater(middleOf(stretch), mapped) {
				reaches = append(reaches, capsuleAround(stretch, w.Width/2))
			}
		}
	}
	var rivers []district.Polygon
	for _, river := range unite(reaches) {
		pieces, _ := intersect(river, v.world)
		rivers = append(rivers, pieces...)
	}
	return rivers
}
