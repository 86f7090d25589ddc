package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Animation moves nodes over time.
type Animation struct {
	Name     string
	Channels []Channel
	// Stride is the ground that one loop covers, for a clip whose root motion was
	// taken out.
	Stride float32
}

// Path is the part of a transform that a channel moves.
type Path string

// The paths.
const (
	Translation Path = "translation"
	Rotation    Path = "rotation"
	Scale       Path = "scale"
)

// Interpolation is how a channel gets from key to key.
type Interpolation string

// The interpolations.
const (
	Step        Interpolation = "STEP"
	Linear      Interpolation = "LINEAR"
	CubicSpline Interpolation = "CUBICSPLINE"
)

// Channel is keys for one path of one node. Times are in seconds and do not
// decrease. A cubic spline has three values a key: the tangent in, the value and
// the tangent out. A rotation is x, y, z, w.
type Channel struct {
	Node          int
	Path          Path
	Interpolation Interpolation
	Times         []float32
	Values        []mgl32.Vec4
}

// Duration is the time of the last key.
func (a *Animation) Duration() float32 {
	var last float32
	for _, c := range a.Channels {
		last = max(last, c.Times[len(c.Times)-1])
	}
	return last
}

// Sample returns each node's transform at a time.
func (m *Model) Sample(a *Animation, time float32) []Transform {
	locals := m.Rest()
	for _, c := range a.Channels {
		switch value := c.at(time); c.Path {
		case Translation:
			locals[c.Node].Translation = value.Vec3()
		case Rotation:
			locals[c.Node].Rotation = QuatOf(value).Normalize()
		case Scale:
			locals[c.Node].Scale = value.Vec3()
		}
	}
	return locals
}

// QuatOf reads x, y, z, w.
func QuatOf(v mgl32.Vec4) mgl32.Quat { return mgl32.Quat{V: v.Vec3(), W: v[3]} }

// XYZW is the inverse of QuatOf.
func XYZW(q mgl32.Quat) mgl32.Vec4 { return q.V.Vec4(q.W) }

func (c *Channel) at(time float32) mgl32.Vec4 {
	next, exact := slices.BinarySearch(c.Times, time)
	key := max(next-1, 0)
	if exact {
		key = next
	}
	held := exact || next == 0 || next == len(c.Times) || c.Interpolation == Step
	switch {
	case held && c.Interpolation == CubicSpline:
		return c.Values[3*key+1]
	case held:
		return c.Values[key]
	}
	span := c.Times[next] - c.Times[key]
	t := (time - c.Times[key]) / span
	switch {
	case c.Interpolation == CubicSpline:
		from, out, in, to := c.Values[3*key+1], c.Values[3*key+2], c.Values[3*next], c.Values[3*next+1]
		return from.Add(to.Sub(from).Mul(t * t * (3 - 2*t))).Add(out.Mul(span * t * (t - 1) * (t - 1))).Add(in.Mul(span * t * t * (t - 1)))
	case c.Path == Rotation:
		return XYZW(Mix(QuatOf(c.Values[key]), QuatOf(c.Values[next]), t))
	}
	return c.Values[key].Add(c.Values[next].Sub(c.Values[key]).Mul(t))
}
