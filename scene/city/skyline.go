package city

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// Skyline knows what can hide a view: the land, and the buildings as they are drawn.
type Skyline struct {
	site  *site
	bulks map[*district.Building]*bulk
	// solids are the bulks that are drawn.
	solids grid[*bulk]
	// highest is the greatest top.
	highest float32
}

// bulk is the space that a building fills over its footprint.
type bulk struct {
	rings       [][]vec
	bottom, top float32
	hollows     []mesh.Convex
}

func (b *bulk) contains(at vec) bool {
	opens := func(hollow mesh.Convex) bool { return hollow.Contains(at) }
	return at.Y() > b.bottom && at.Y() < b.top && depthIn(b.rings, onPlan(at)) > 0 && !slices.ContainsFunc(b.hollows, opens)
}

func newSkyline(s *site) *Skyline {
	return &Skyline{site: s, bulks: map[*district.Building]*bulk{}, solids: grid[*bulk]{}}
}

func (s *Skyline) add(d *design) {
	const parapetHeight = 0.6
	top := d.top + max(d.roofRise, parapetHeight)
	whole := &bulk{rings: d.rings, bottom: d.bottom, top: top, hollows: hollowsOf(d.passages)}
	s.bulks[d.Building] = whole
	if !d.InParts {
		s.solids.add(whole, 0, d.outer()...)
	}
	s.highest = max(s.highest, top)
}

// Contains reports whether a point in space is inside a building as it is drawn. A passage is outside.
func (s *Skyline) Contains(at vec) bool {
	return slices.ContainsFunc(s.solids.near(at), func(b *bulk) bool { return b.contains(at) })
}

// Hides reports whether the land or a building stands between a camera and its target. A building that the target is passing through
// does not count, nor does the land if the target is under a bridge or in a tunnel.
func (s *Skyline) Hides(c camera.Camera) bool {
	land := s.site.land
	if _, covered := land.Ceiling(c.Target); !covered && land.Hides(c.Target, c.Eye()) {
		return true
	}
	aroundTarget := s.site.buildingAt(c.Target, 0)
	forward := c.Forward()
	// The steps grow longer on the way from the target to the eye.
	for back := float32(1); back <= c.Distance+0.5; back += 0.5 + back/100 {
		at := c.Target.Sub(forward.Mul(back))
		if at.Y() > s.highest {
			break
		}
		building := s.site.buildingAt(at, 0)
		if building != nil && building != aroundTarget && s.bulks[building].contains(at) {
			return true
		}
	}
	return false
}

// Clear returns the camera nearest to c that nothing is in the way of. It swings a little if that is enough, and otherwise rises.
func (s *Skyline) Clear(c camera.Camera) camera.Camera {
	for rise := float32(0); rise < 1.5; rise += 0.1 {
		for _, swing := range []float32{0, 0.25, -0.25, 0.5, -0.5} {
			if tried := c.Orbit(swing, rise); !s.Hides(tried) {
				return tried
			}
		}
	}
	// As a last resort it goes all the way round, as high as a camera can.
	const fullRise = 2
	for swing := float32(0); swing < 6; swing += 0.5 {
		if tried := c.Orbit(swing, fullRise); !s.Hides(tried) {
			return tried
		}
	}
	return c.Orbit(0, fullRise)
}
