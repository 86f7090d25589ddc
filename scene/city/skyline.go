package city

import (
	"stiny/engine/district"
	"stiny/scene/camera"
)

// Skyline knows where the buildings stand, and how tall they are drawn.
type Skyline struct {
	site    *site
	heights map[*district.Building]float32
}

// Hides reports whether a building stands between a camera and its target. One that the target is passing through does not count.
func (s *Skyline) Hides(c camera.Camera) bool {
	const tallestBuilding = 120
	aroundTarget := s.site.buildingAt(c.Target, 0)
	// The steps grow longer on the way from the target to the eye.
	for back := float32(1); back <= c.Distance+0.5; back += 0.5 + back/100 {
		at := c.Target.Sub(c.Forward().Mul(back))
		if at.Y() > tallestBuilding {
			break
		}
		building := s.site.buildingAt(at, 0)
		if building != nil && building != aroundTarget && at.Y() < s.heights[building] {
			return true
		}
	}
	return false
}

// Clear returns the camera nearest to c that no building is in the way of. It swings a little if that is enough, and otherwise rises.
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
