package city

import (
	"stiny/engine/district"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// Skyline knows where the buildings stand, and how tall they are drawn.
type Skyline struct {
	site    *site
	heights map[*district.Building]float32
}

// Hides reports whether a building stands between a camera and its target. One
// that the target is passing through does not count.
func (s *Skyline) Hides(c camera.Camera) bool {
	const tallest = 120
	inside := s.site.buildingAt(c.Target, 0)
	for back := float32(1); back <= c.Distance+0.5; back += 0.5 + back/100 {
		at := c.Target.Sub(c.Forward().Mul(back))
		if at[1] > tallest {
			break
		}
		if b := s.site.buildingAt(at, 0); b != nil && b != inside && at[1] < s.heights[b] {
			return true
		}
	}
	return false
}

// Clear returns the camera nearest to c that no building is in the way of. It
// swings a little if that is enough, and otherwise rises.
func (s *Skyline) Clear(c camera.Camera) camera.Camera {
	for rise := float32(0); rise < 1.5; rise += 0.1 {
		for _, swing := range []float32{0, 0.25, -0.25, 0.5, -0.5} {
			if tried := c.Orbit(swing, rise); !s.Hides(tried) {
				return tried
			}
		}
	}
	for swing := float32(0); swing < 6; swing += 0.5 {
		if tried := c.Orbit(swing, 2); !s.Hides(tried) {
			return tried
		}
	}
	return c.Orbit(0, 2)
}

// roadside returns a spot beside the street at a node where a landmark has room.

func (s *site) roadside(node vec) vec {
	for far := float32(2); far < 10; far++ {
		for _, at := range mesh.Circle(node, far, 12) {
			if s.free(at, 0.8) && s.offCarriageway(at, nil) > 0.7 {
				return at
			}
		}
	}
	return node.Add(mesh.Bearing(0).Mul(2))
}
