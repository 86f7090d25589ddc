package city

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// Skyline knows the space that the buildings fill.
type Skyline struct {
	bulks map[*district.Building]*bulk
	// solids are the bulks that are drawn.
	solids grid[*bulk]
}

// bulk is the space that a building fills over its footprint.
type bulk struct {
	rings       [][]vec
	bottom, top float32
	hollows     []mesh.Convex
}

func (b *bulk) contains(at vec) bool {
	opens := func(hollow mesh.Convex) bool { return hollow.Contains(at) }
	return at.Y() > b.bottom && at.Y() < b.top && encloses(b.rings, at) && !slices.ContainsFunc(b.hollows, opens)
}

func newSkyline() *Skyline {
	return &Skyline{bulks: map[*district.Building]*bulk{}, solids: grid[*bulk]{}}
}

func (s *Skyline) add(d *design) {
	const parapetHeight = 0.6
	top := d.top + max(d.roofRise, parapetHeight)
	whole := &bulk{rings: d.rings, bottom: d.bottom, top: top, hollows: hollowsOf(d.passages)}
	s.bulks[d.Building] = whole
	if !d.InParts {
		s.solids.add(whole, 0, d.outer()...)
	}
}

// Contains reports whether a point in space is inside a building as it is drawn. A passage is outside.
func (s *Skyline) Contains(at vec) bool {
	return slices.ContainsFunc(s.solids.near(at), func(b *bulk) bool { return b.contains(at) })
}
