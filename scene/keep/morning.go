package keep

import (
	"math"

	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// MorningSun lights the hall for one shot. As in a film it is set anew for each, since no one sun would show the faces all round a table.
type MorningSun struct {
	// target is what it falls on, within a radius.
	target vec
	radius float32
	// yaw is the camera's, and side is 1 if the sun is to the right of that and otherwise -1.
	yaw, side float32
}

// sunSlope is how far its rays fall in a metre.
const sunSlope = 0.44

var (
	sunGold  = mesh.RGB(0xffc070)
	coolDark = mesh.RGB(0x060a16)
)

// MorningSunFor is on the side of a camera that is away from the fireplace, which then warms the other.
func MorningSunFor(c camera.Camera) MorningSun {
	sun := MorningSun{target: c.Target, radius: 0.9 + 0.42*c.Distance, yaw: c.Yaw, side: 1}
	if c.Right().Dot(Hall.Centre().Add(Fireplace).Sub(c.Target)) > 0 {
		sun.side = -1
	}
	return sun
}

// toward is the level direction to the sun. It is a little behind the camera's side, and so reaches both eyes of a face.
func (s MorningSun) toward() vec { return mesh.Bearing(s.yaw + 1.95*s.side) }

// Lights has first the three that the lowest quality shows: the sun, what it lights throwing it back, and the fireplace.
func (s MorningSun) Lights() []render.Lamp {
	const distance, castsWithin = 9, 3.4
	from := s.target.Add(mesh.Raised(s.toward(), sunSlope).Normalize().Mul(distance))
	sun := beam(from, s.target, vec{1, 0.66, 0.33}.Mul(7.5), s.radius/distance)
	sun.Housing = distance - castsWithin
	beforeTarget := mesh.AtHeight(s.target.Sub(mesh.Bearing(s.yaw).Mul(1.1)), TableTop+0.3)
	thrownBack := render.Lamp{At: beforeTarget, Color: candlelight(0.7), Core: 2.2, Reach: 7}
	fireplace := fireplaceLight()
	fireplace.At = fireplace.At.Add(Hall.Centre())
	// It has the daylight to outshine.
	fireplace.Color = fireplace.Color.Mul(1.8)
	// A shadow may fall on the subject, so the middle of the picture has a little more.
	middle := mesh.Raised(s.target, -0.3)
	accent := beam(middle.Add(mesh.Raised(mesh.Bearing(s.yaw+2.5*s.side), 1).Mul(2)), middle, daylight(3), 0.2)
	accent.Housing = 0
	return []render.Lamp{sun, thrownBack, fireplace, accent}
}

// addShadowOf lays two on the table: one that is dark and close round a dish, and a long one away from the sun. Shadow maps are too
// coarse for a cup, and the lowest quality has none.
func (s MorningSun) addShadowOf(marks *mesh.Mesh, d dish) {
	const sides = 10
	marks.Disc(render.MarkPaint{Color: coolDark.Fade(0.8), Softness: 110}.Pack(), d.foot, 1.25*d.radius+0.012, sides)
	away := s.toward().Mul(-1)
	length := min(d.height/sunSlope+d.radius, toTablesEdge(d.foot, away))
	first := len(marks.Vertices)
	marks.Disc(render.MarkPaint{Color: coolDark.Fade(0.66), Softness: 90}.Pack(), vec{}, 1, sides)
	for i := first; i < len(marks.Vertices); i++ {
		at := &marks.Vertices[i].Position
		*at = d.foot.Add(away.Mul(length * (0.42 - 0.58*at.Z()))).Add(away.Cross(mesh.Up).Mul(1.1 * d.radius * at.X()))
	}
}

// addShadowOfWindow lays the bars of one across the table.
func (s MorningSun) addShadowOfWindow(marks *mesh.Mesh) {
	const apart, width = 0.62, 0.17
	paint := render.MarkPaint{Color: coolDark.Fade(0.6), Softness: 150}.Pack()
	along := s.toward()
	for bar := float32(-2.5); bar < 3; bar++ {
		middle := tablesMiddle.Add(along.Cross(mesh.Up).Mul(apart * bar))
		half := along.Mul(toTablesEdge(middle, along) - width/2)
		marks.Ribbon(paint, []vec{middle.Sub(half), middle.Add(half)}, width)
	}
}

// toTablesEdge is how far it is from a point on the table, along a level direction.
func toTablesEdge(from, way vec) float32 {
	fromMiddle := from.Sub(tablesMiddle)
	ahead := fromMiddle.Dot(way)
	return float32(math.Sqrt(float64(ahead*ahead+tableRadius*tableRadius-fromMiddle.LenSqr()))) - ahead
}
