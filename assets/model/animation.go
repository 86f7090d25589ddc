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

// The values of a key of a cubic spline, in the order that they are stored in.
const (
	splineTangentIn = iota
	splineValue
	splineTangentOut
	splineValuesPerKey
)

// Duration is the time of the last key.
func (a *Animation) Duration() float32 {
	var last float32
	for _, channel := range a.Channels {
		last = max(last, channel.Times[len(channel.Times)-1])
	}
	return last
}

// Sample returns each node's transform at a time.
func (m *Model) Sample(animation *Animation, time float32) []Transform {
	locals := m.Rest()
	for _, channel := range animation.Channels {
		value := channel.valueAt(time)
		local := &locals[channel.Node]
		switch channel.Path {
		case Translation:
			local.Translation = value.Vec3()
		case Rotation:
			local.Rotation = QuatOf(value).Normalize()
		case Scale:
			local.Scale = value.Vec3()
		}
	}
	return locals
}

// valueAt holds the first value before the first key, and the last after the last.
func (c *Channel) valueAt(time float32) mgl32.Vec4 {
	next, onKey := slices.BinarySearch(c.Times, time)
	if onKey || next == 0 {
		return c.keyValue(next)
	}
	previous := next - 1
	if next == len(c.Times) || c.Interpolation == Step {
		return c.keyValue(previous)
	}
	span := c.Times[next] - c.Times[previous]
	part := (time - c.Times[previous]) / span
	from := c.keyValue(previous)
	to := c.keyValue(next)
	switch {
	case c.Interpolation == CubicSpline:
		tangentOut := c.Values[splineValuesPerKey*previous+splineTangentOut]
		tangentIn := c.Values[splineValuesPerKey*next+splineTangentIn]
		eased := from.Add(to.Sub(from).Mul(part * part * (3 - 2*part)))
		leaving := tangentOut.Mul(span * part * (part - 1) * (part - 1))
		arriving := tangentIn.Mul(span * part * part * (part - 1))
		return eased.Add(leaving).Add(arriving)
	case c.Path == Rotation:
		return XYZW(Slerp(QuatOf(from), QuatOf(to), part))
	default:
		return from.Add(to.Sub(from).Mul(part))
	}
}

func (c *Channel) keyValue(key int) mgl32.Vec4 {
	if c.Interpolation == CubicSpline {
		return c.Values[splineValuesPerKey*key+splineValue]
	}
	return c.Values[key]
}
