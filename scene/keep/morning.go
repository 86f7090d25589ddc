package keep

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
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

// AddShafts shows the dust in the rays of the windows on the sun's side.
func (s MorningSun) AddShafts(life *render.Life, eye vec) {
	const rays = 4
	// They come from farther ahead than the light on the faces, so that their windows are in the picture.
	toSun := mesh.Bearing(s.yaw + 1.05*s.side)
	way := mesh.Raised(toSun, sunSlope).Normalize().Mul(-1)
	for _, share := range hallsWindows {
		sunward := curve.Smoothstep(0.1, 0.6, mesh.Bearing(turn(share)).Dot(toSun))
		if sunward == 0 {
			continue
		}
		glare := Hall.Centre().Add(mesh.Raised(around(turn(share), hallRadius-0.6), 2.6))
		life.Glows.Card(mesh.Paint{Color: sunGold.Fade(0.75 * sunward)}, glare, 1.7, 0)
		for ray := range rays {
			across := 0.35 * hallWindow.width * curve.Sin(0.38*float32(ray))
			height := hallWindow.foot.Y() + 0.3 + 0.8*hallWindow.height*float32(ray)/rays
			from := Hall.Centre().Add(mesh.Raised(aroundAndRight(turn(share), hallRadius-0.1, across), height))
			addRay(&life.Glows, from, way.Mul(min(height/-way.Y(), 9)), eye, 1.55-0.65*float32(ray%2), 0.95*sunward)
		}
	}
}

// addRay adds a band of glowing dust that faces an eye. It fades toward its end, and near the eye, where it would fog the whole picture.
func addRay(glows *mesh.Mesh, from, along, eye vec, width, opacity float32) {
	// Its UV passes by the middle of a glow, whose bright core would make it a streak.
	const pieces, offCore = 6, 0.2
	aside := along.Cross(eye.Sub(from)).Normalize().Mul(width / 2)
	for i := range pieces + 1 {
		share := float32(i) / pieces
		at := from.Add(along.Mul(share))
		paint := mesh.Paint{Color: sunGold.Fade(opacity * min(float32(i), 1-share*share) * curve.Smoothstep(3, 5.5, at.Sub(eye).Len()))}
		// With no radius in its normal, a glow's vertex stays where it is.
		left := glows.Add(at.Sub(aside), vec{}, mgl32.Vec2{-1, offCore}, paint)
		right := glows.Add(at.Add(aside), vec{}, mgl32.Vec2{1, offCore}, paint)
		if i > 0 {
			glows.Join(left-2, right-2, right, left)
		}
	}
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
