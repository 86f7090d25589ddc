package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// upright is a point of a wall, or of a plane like one. It faces to the right of its direction.
type upright struct {
	foot, direction vec
}

func (u upright) outward() vec { return rightOf(u.direction) }

// at returns a point of the plane.
func (u upright) at(across, up float32) vec {
	return mesh.Raised(u.foot.Add(u.direction.Mul(across)), up)
}

func (u upright) point(p mgl32.Vec2) vec { return u.at(p.X(), p.Y()) }

func (u upright) moved(across, up float32) upright {
	return upright{foot: u.at(across, up), direction: u.direction}
}

// forward returns the plane moved outward.
func (u upright) forward(distance float32) upright {
	return upright{foot: u.foot.Add(u.outward().Mul(distance)), direction: u.direction}
}

// reversed faces the other way.
func (u upright) reversed() upright { return upright{foot: u.foot, direction: u.direction.Mul(-1)} }

func (u upright) points(outline []mgl32.Vec2) []vec {
	points := make([]vec, len(outline))
	for i, p := range outline {
		points[i] = u.point(p)
	}
	return points
}
